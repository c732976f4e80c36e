package lower

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// usedOnlyAsText reports whether every use of an input converts it to a string at once.
func (b *body) usedOnlyAsText(input *ir.Input) bool {
	if b.otherUses == nil {
		b.otherUses = map[ir.Declaration]int{}
		b.countOtherUses()
	}
	return b.otherUses[input] == 0
}

// countOtherUses counts the references to each declaration, less those that stand where a string is wanted.
func (b *body) countOtherUses() {
	asText := func(e ir.Expr) {
		if ref, ok := e.(*ir.Ref); ok {
			b.otherUses[ref.Target]--
		}
	}
	var inBody func(e ir.Expr, block *catalog.Block)
	inBody = func(e ir.Expr, block *catalog.Block) {
		switch e := e.(type) {
		case *ir.List:
			for _, item := range e.Items {
				inBody(item, block)
			}
		case *ir.Object:
			for _, item := range e.Items {
				if field := block.Field(item.Name); field != nil && field.Nesting != catalog.NestNone {
					inBody(item.Value, field.Nested())
				} else if field != nil && field.Type == cty.String {
					asText(item.Value)
				}
			}
		}
	}
	for _, d := range b.source.Declarations {
		ir.WalkDeclaration(d, func(e ir.Expr) bool {
			switch e := e.(type) {
			case *ir.Ref:
				b.otherUses[e.Target]++
			case *ir.Template:
				for _, part := range e.Parts {
					asText(part)
				}
			case *ir.Call:
				for i, arg := range e.Args {
					if e.Function.Param(i) == cty.String && !e.Spread {
						asText(arg)
					}
				}
			}
			return true
		})
		if body, t := b.shapeOf(d); t != nil && body != nil {
			inBody(body, t.Body)
		}
	}
}

func (b *body) shapeOf(d ir.Declaration) (*ir.Object, *catalog.Type) {
	switch d := d.(type) {
	case *ir.Provider:
		if provider := b.catalog.Provider(b.providerSource(d.Name)); provider != nil {
			return d.Body, provider.Settings()
		}
	case *ir.Resource:
		if provider := b.catalog.Provider(b.providerSource(d.Provider.Name)); provider != nil {
			return d.Body, provider.Type(kindOf(d), d.Type)
		}
	}
	return nil, nil
}

func kindOf(d *ir.Resource) catalog.Kind {
	if d.Mode == ir.Lookup {
		return catalog.DataSource
	}
	return catalog.Resource
}

// isRead reports whether anything reads a resource's value, and does not only wait for it.
func (b *body) isRead(resource *ir.Resource) bool {
	if b.reads != nil {
		return b.reads[resource] > 0
	}
	b.reads = map[ir.Declaration]int{}
	for _, d := range b.source.Declarations {
		count := func(step int) func(ir.Expr) bool {
			return func(e ir.Expr) bool {
				if ref, ok := e.(*ir.Ref); ok {
					b.reads[ref.Target] += step
				} else if context, ok := e.(*ir.Context); ok && context.Kind == ir.Self {
					b.reads[d] += step
				}
				return true
			}
		}
		ir.WalkDeclaration(d, count(1))
		if reader, ok := d.(*ir.Resource); ok {
			ir.Walk(&ir.List{Items: reader.DependsOn}, count(-1))
		}
	}
	return b.reads[resource] > 0
}
