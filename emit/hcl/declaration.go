package hcl

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// declaration gives the block for a declaration, or for a local its attribute.
func (b *builder) declaration(d ir.Declaration) *element {
	var e *element
	switch d := d.(type) {
	case *ir.Input:
		e = b.input(d)
	case *ir.Local:
		e = attribute(d.Name, evaluated, d.Value)
		e.spaced = d.Spaced
	case *ir.Resource:
		e = b.resource(d)
	case *ir.ModuleCall:
		e = b.moduleCall(d)
	case *ir.Provider:
		e = b.provider(d)
	case *ir.Output:
		e = output(d)
	case *ir.Check:
		e = b.check(d)
	case *ir.Move:
		e = block("moved", nil, address("from", d.From), address("to", d.To))
	case *ir.Import:
		e = block("import", nil, attribute("for_each", evaluated, d.ForEach))
		if d.Provider != nil {
			e.add(providerAttribute(*d.Provider))
		}
		e.addParagraph(address("to", d.To), attribute("id", evaluated, d.ID), attribute("identity", evaluated, d.Identity))
	case *ir.Removal:
		e = block("removed", nil, address("from", d.From), block("lifecycle", nil, flag("destroy", true, cty.BoolVal(d.Destroy))))
		e.add(b.connection(d.Connection)).add(each(d.Provisioners, b.provisioner)...)
	case *ir.Unconverted:
		e = b.gap(d.Range, d.Reason, d.Advice)
	default:
		panic(fmt.Sprintf("hcl: %T is not a declaration of the IR", d))
	}
	e.origin, e.comments = d, joinComments(d.Info().Comments, e.comments)
	return e
}

// gap reports something that is not carried over, and gives the block that fails every plan in its place.
func (b *builder) gap(where ir.Range, reason, advice string) *element {
	b.report(ir.SeverityGap, where, reason, advice)
	b.gaps++
	message := "Not converted: " + reason
	if where.Start.Line > 0 {
		message = "Not converted, from " + where.Place() + ": " + reason
	}
	// Terraform refuses a condition that reads nothing.
	never := &ir.Binary{Op: ir.Equal, Left: &ir.Context{Kind: ir.Workspace}, Right: text("")}
	stop := condition("precondition", &ir.Condition{Test: never, Message: text(message)})
	above := []string{"TODO: " + reason, advice, "This block stops every plan until you remove it."}
	return block("resource", []string{"terraform_data", "not_converted_" + strconv.Itoa(b.gaps)}, block("lifecycle", nil, stop)).
		commented(&ir.Comments{Above: above})
}

func (b *builder) input(d *ir.Input) *element {
	e := block("variable", []string{d.Name}, setting("description", d.Description))
	if !d.Untyped {
		e.add(attribute("type", static, typeExpr(d.Type, d.TypeDefaults)))
	}
	if b.withheld[d] && d.Default != nil {
		was := printer{scope: scope{}, flat: true}
		was.expr(d.Default)
		e.comments = &ir.Comments{Above: []string{
			"A sensitive value for this variable was not copied, so it has to be given. Without it the default was:",
			string(was.text),
		}}
	} else {
		e.add(attribute("default", constant, d.Default))
	}
	e.add(flag("nullable", d.NonNull, cty.False), flag("sensitive", d.Sensitive, cty.True), flag("ephemeral", d.Ephemeral, cty.True),
		flag("const", d.Const, cty.True), setting("deprecated", d.Deprecated))
	return e.add(conditions("validation", d.Validations)...)
}

func output(d *ir.Output) *element {
	e := block("output", []string{d.Name}, references("depends_on", d.DependsOn)).addParagraph(setting("description", d.Description))
	if d.Type != cty.NilType {
		e.add(attribute("type", static, typeExpr(d.Type, d.TypeDefaults)))
	}
	e.add(attribute("value", evaluated, d.Value), flag("sensitive", d.Sensitive, cty.True), flag("ephemeral", d.Ephemeral, cty.True),
		setting("deprecated", d.Deprecated))
	return e.add(conditions("precondition", d.Preconditions)...)
}

func (b *builder) check(d *ir.Check) *element {
	e := block("check", []string{d.Name})
	for _, lookup := range ir.All[*ir.Resource](b.module) {
		if lookup.Scope == d {
			e.add(b.declaration(lookup))
			e.opaque = e.opaque || lookup.Opaque
		}
	}
	return e.add(conditions("assert", d.Asserts)...)
}

func condition(name string, c *ir.Condition) *element {
	return block(name, nil, attribute("condition", evaluated, c.Test), attribute("error_message", evaluated, c.Message)).commented(c.Comments)
}

func conditions(name string, all []*ir.Condition) []*element {
	return each(all, func(c *ir.Condition) *element { return condition(name, c) })
}

func (b *builder) moduleCall(d *ir.ModuleCall) *element {
	source := d.Source
	if isCopied(d) {
		source = relativeSource(b.module.Dir, d.Module.Dir)
	}
	e := block("module", []string{d.Name}, setting("source", source), setting("version", d.Version))
	e.addParagraph(attribute("count", evaluated, d.Count), attribute("for_each", evaluated, d.ForEach), references("depends_on", d.DependsOn))
	if d.Providers != nil {
		passes := each(d.Providers, func(pass ir.ProviderPass) *ir.Item {
			return &ir.Item{Key: keyword(pass.Inside.String()), Value: keyword(pass.Outside.String())}
		})
		e.addParagraph(attribute("providers", static, &ir.Object{Items: passes}))
	}
	arguments := b.members(d.Arguments, nil, evaluated)
	return e.addParagraph(escapeReserved(arguments, "source", "version", "count", "for_each", "depends_on", "providers")...).
		commented(bodyComments(d.Arguments))
}

func (b *builder) provider(d *ir.Provider) *element {
	members := b.members(d.Body, b.providerShape(d), evaluated)
	e := block("provider", []string{d.Name}, setting("alias", d.Alias)).add(escapeReserved(members, "alias")...)
	e.opaque = d.Opaque
	return e.commented(bodyComments(d.Body))
}

func bodyComments(body *ir.Object) *ir.Comments {
	if body == nil {
		return nil
	}
	return body.Comments
}

func providerAttribute(ref ir.ProviderRef) *element {
	return attribute("provider", static, keyword(ref.String()))
}

func address(name string, steps ir.Address) *element {
	var e ir.Expr
	member := func(name string) {
		if e == nil {
			e = keyword(name)
		} else {
			e = &ir.Attr{Of: e, Name: name}
		}
	}
	for _, step := range steps {
		member(cmp.Or(step.Type, "module"))
		member(step.Name)
		if step.Key != nil {
			e = &ir.Index{Of: e, Key: step.Key}
		}
	}
	return attribute(name, static, e)
}

// settings gives the module's terraform block, or nil if it needs none.
func (b *builder) settings() *element {
	required := block("required_providers", nil)
	for _, r := range b.module.Requirements {
		if r.Implied {
			continue
		}
		entry := &ir.Object{Items: []*ir.Item{{Name: "source", Value: text(r.Source)}}}
		if r.Constraint != "" {
			entry.Items = append(entry.Items, &ir.Item{Name: "version", Value: text(r.Constraint)})
		}
		if len(r.Aliases) > 0 {
			aliases := each(r.Aliases, func(alias string) ir.Expr { return keyword(ir.ProviderRef{Name: r.Name, Alias: alias}.String()) })
			entry.Items = append(entry.Items, &ir.Item{Name: "configuration_aliases", Value: &ir.List{Items: aliases}})
		}
		required.add(attribute(r.Name, constant, entry).commented(r.Comments))
	}
	members := b.members(b.module.Settings, nil, constant)
	firstBlock := slices.IndexFunc(members, func(e *element) bool { return e.value == nil })
	if firstBlock < 0 {
		firstBlock = len(members)
	}
	e := block("terraform", nil, slices.Insert(members, firstBlock, required.unlessEmpty())...).commented(bodyComments(b.module.Settings))
	if e.comments != nil {
		return e
	}
	return e.unlessEmpty()
}
