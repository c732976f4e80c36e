package hcl

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

var blockTypes = [...]string{ir.Managed: "resource", ir.Lookup: "data", ir.Ephemeral: "ephemeral", ir.Action: "action"}

func (b *builder) resource(d *ir.Resource) *element {
	if d.APIVersion != "" {
		return b.gap(d.Range, d.Name+" has the ARM type "+d.Type+", which is not a type of a Terraform provider", "Write it as an azapi_resource.")
	}
	e := block(blockTypes[d.Mode], []string{d.Type, d.Name}, attribute("count", evaluated, d.Count), attribute("for_each", evaluated, d.ForEach))
	if d.ProviderStated {
		e.add(providerAttribute(d.Provider))
	}
	e.add(references("depends_on", d.DependsOn))
	members := b.members(d.Body, b.resourceShape(d), evaluated)
	if d.Mode == ir.Action && len(members) > 0 {
		members = []*element{block("config", nil, members...)}
	}
	reserved := []string{"count", "for_each", "provider", "depends_on", "lifecycle", "locals"}
	if d.Mode == ir.Managed {
		reserved = append(reserved, "connection", "provisioner")
	}
	e.addParagraph(escapeReserved(members, reserved...)...)
	e.add(b.connection(d.Connection)).add(each(d.Provisioners, b.provisioner)...).add(lifecycle(&d.Lifecycle))
	e.opaque = d.Opaque
	return e.commented(bodyComments(d.Body))
}

// schemaOf finds a provider of the module in the catalog. It returns nil if there is none.
func (b *builder) schemaOf(name string) *catalog.Provider {
	if required := b.module.Requirement(name); required != nil {
		return b.catalog.Provider(required.Source)
	}
	return nil
}

func (b *builder) resourceShape(d *ir.Resource) *catalog.Block {
	kinds := [...]catalog.Kind{ir.Managed: catalog.Resource, ir.Lookup: catalog.DataSource, ir.Ephemeral: catalog.Ephemeral}
	if provider := b.schemaOf(d.Provider.Name); provider != nil && d.Mode != ir.Action && needsShape(d.Body) {
		return bodyOf(provider.Type(kinds[d.Mode], d.Type))
	}
	return nil
}

func (b *builder) providerShape(d *ir.Provider) *catalog.Block {
	if provider := b.schemaOf(d.Name); provider != nil && needsShape(d.Body) {
		return bodyOf(provider.Settings())
	}
	return nil
}

// needsShape reports whether a body has anything whose spelling depends on its schema, which is slow to decode.
func needsShape(body *ir.Object) bool {
	return body != nil && slices.ContainsFunc(body.Items, func(item *ir.Item) bool {
		list, isList := item.Value.(*ir.List)
		return item.Block || isList && isRecord(list)
	})
}

func bodyOf(t *catalog.Type) *catalog.Block {
	if t == nil {
		return nil
	}
	return t.Body
}

func lifecycle(l *ir.Lifecycle) *element {
	e := block("lifecycle", nil, flag("create_before_destroy", l.CreateBeforeDestroy, cty.True), flag("prevent_destroy", l.PreventDestroy, cty.True))
	if l.IgnoreAllChanges {
		e.add(attribute("ignore_changes", static, keyword("all")))
	} else {
		e.add(references("ignore_changes", each(l.IgnoreChanges, pathExpr)))
	}
	e.add(references("replace_triggered_by", l.ReplaceTriggeredBy))
	e.add(conditions("precondition", l.Preconditions)...).add(conditions("postcondition", l.Postconditions)...)
	for _, trigger := range l.ActionTriggers {
		e.add(block("action_trigger", nil, references("events", each(trigger.Events, keyword)), references("actions", trigger.Actions),
			attribute("condition", evaluated, trigger.Condition)).commented(trigger.Comments))
	}
	return e.unlessEmpty()
}

func pathExpr(path cty.Path) (e ir.Expr) {
	for _, step := range path {
		switch step := step.(type) {
		case cty.GetAttrStep:
			if e == nil {
				e = keyword(step.Name)
			} else {
				e = &ir.Attr{Of: e, Name: step.Name}
			}
		case cty.IndexStep:
			e = &ir.Index{Of: e, Key: &ir.Literal{Value: step.Key}}
		}
	}
	return e
}

func (b *builder) connection(body *ir.Object) *element {
	if body == nil {
		return nil
	}
	return block("connection", nil, b.members(body, nil, evaluated)...).commented(body.Comments)
}

func (b *builder) provisioner(p *ir.Provisioner) *element {
	e := block("provisioner", []string{p.Type}).commented(joinComments(p.Comments, bodyComments(p.Body)))
	if p.OnDestroy {
		e.add(attribute("when", static, keyword("destroy")))
	}
	if p.ContinueOnFailure {
		e.add(attribute("on_failure", static, keyword("continue")))
	}
	e.ordered = true
	return e.addParagraph(b.members(p.Body, nil, evaluated)...).add(b.connection(p.Connection))
}
