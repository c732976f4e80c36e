package lower

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/suggest"
	"github.com/stackferry/stackferry/ir"
)

// unordered names the type of a list that an SDK has for a set.
const unordered = "unordered"

func readable(field *catalog.Field) bool {
	return field.Pulumi != "" && field.Output && field.Asset == catalog.NoAsset
}

func sdkObject(sdk *plan.SDK, block *catalog.Block, args bool) *plan.Type {
	nested := *sdk
	nested.Block, nested.Args = block, args
	return complete(&plan.Type{Kind: plan.Object, SDK: &nested})
}

// fieldType gives the type of a field, with a list where the SDK has a single element.
func fieldType(sdk *plan.SDK, field *catalog.Field, args bool) *plan.Type {
	if field.Nesting != catalog.NestNone {
		t := sdkObject(sdk, field.Nested(), args)
		for _, nesting := range slices.Backward(append([]catalog.Nesting{field.Nesting}, field.Inner...)) {
			if nesting == catalog.NestMap {
				t = mapOf(t)
			} else if nesting != catalog.NestSingle {
				t = listOf(t)
				t.Name = map[bool]string{true: unordered}[nesting == catalog.NestSet]
			}
		}
		return t
	}
	t := attributeType(field.Type, field.Int)
	if field.Type.IsSetType() {
		t.Name = unordered
	}
	if !args && t.Elem != nil {
		t.Collection = true
	}
	return t
}

func attributeType(t cty.Type, integers bool) *plan.Type {
	switch {
	case t == cty.Number && integers:
		return wholeType
	case t.IsListType() || t.IsSetType():
		return listOf(attributeType(t.ElementType(), integers))
	case t.IsMapType():
		return mapOf(attributeType(t.ElementType(), integers))
	case t.IsPrimitiveType():
		return declaredType(t, "", nil)
	}
	return anyType
}

type typedField struct {
	field *catalog.Field
	sdk   *catalog.Type
	args  bool
}

func (p *planner) cachedFieldType(sdk *plan.SDK, field *catalog.Field, args bool) *plan.Type {
	key := typedField{field, sdk.Type, args}
	if p.fieldTypes[key] == nil {
		p.fieldTypes[key] = fieldType(sdk, field, args)
	}
	return p.fieldTypes[key]
}

// slot gives the type that an argument is converted to.
func (p *planner) slot(sdk *plan.SDK, field *catalog.Field) *plan.Type {
	return p.cachedFieldType(sdk, field, true)
}

// propertyType gives the type in which the SDK returns a field.
func (p *planner) propertyType(sdk *plan.SDK, field *catalog.Field) *plan.Type {
	t := p.cachedFieldType(sdk, field, false)
	if field.SDKType != cty.NilType {
		t = attributeType(field.SDKType, field.Int)
	} else if field.Single {
		t = t.Elem
	}
	return withNull(t, field.OutputOptional)
}

// ownProperty gives the property that holds a field. That of an id which the schema itself declares is not Pulumi's ID.
func (p *planner) ownProperty(field *catalog.Field) *catalog.Field {
	if field == nil || field.Renamed == "" {
		return field
	}
	if p.renamed[field] == nil {
		renamed := *field
		renamed.Pulumi, renamed.Renamed = field.Renamed, ""
		p.renamed[field] = &renamed
	}
	return p.renamed[field]
}

// arguments lowers a body, or an object that stands for one.
func (s *scope) arguments(body *ir.Object, sdk *plan.SDK) *plan.ObjectOf {
	args := &plan.ObjectOf{Typed: typed(sdkObject(sdk, sdk.Block, true)), Entries: make([]plan.Entry, 0, len(body.Items))}
	outer := s.at
	for _, item := range body.Items {
		s.at = item.Range
		field := s.ownProperty(sdk.Block.Field(item.Name))
		if literal, ok := item.Value.(*ir.Literal); ok && literal.Value.IsNull() && item.Comments == nil {
			continue
		}
		if field == nil || !field.Input || field.Pulumi == "" {
			s.refuseArgument(item, sdk, field)
			continue
		}
		next := s.property(sdk, field, s.argument(item, sdk, field))
		next.Comments, next.Spaced = item.Comments, item.Spaced
		if !isNull(next.Value) || next.Comments != nil {
			args.Entries = append(args.Entries, next)
		}
	}
	s.at = outer
	if body.Start.Line > 0 {
		defer func() { s.at = outer }()
		s.at = body.Range
	}
	return s.withRequired(args)
}

func (s *scope) refuseArgument(item *ir.Item, sdk *plan.SDK, field *catalog.Field) {
	switch {
	case field == nil:
		s.missingField(item.Range, sdk, item.Name)
	case item.Name == "timeouts" && sdk.Block == sdk.Type.Body: // an option in Pulumi
	case !field.Required && !field.Optional && !field.IsBlock && sdk.Block != sdk.Type.Body:
		// Terraform has every attribute of an object set, and ignores those that only the provider fills in.
	default:
		s.gap(item.Range, fmt.Sprintf("Pulumi's %s does not take the argument %q", sdk.Type.Member, item.Name), cmp.Or(s.removalOf(sdk, item.Name), byHand))
	}
}

// missingField reports an attribute that the provider does not have, with the cause if it is known.
func (s *scope) missingField(at ir.Range, sdk *plan.SDK, name string) plan.Expr {
	summary := fmt.Sprintf("%s has no attribute %q", sdk.Type.Name, name)
	provider := s.providers[sdk.Package.Name]
	if provider == nil {
		return s.gap(at, summary+" in Pulumi", byHand)
	}
	summary += fmt.Sprintf(" in %s %s", provider.Source, provider.Version)
	if cause := s.removalOf(sdk, name); cause != "" {
		return s.gap(at, summary, cause)
	}
	names := make([]string, len(sdk.Block.Fields))
	for i, field := range sdk.Block.Fields {
		names[i] = field.Name
	}
	advice := upgradeAdvice
	if near := suggest.DidYouMean(name, names); near != "" {
		advice = near + " " + advice
	}
	return s.gap(at, summary, advice)
}

func kindOfSDK(sdk *plan.SDK) catalog.Kind {
	return map[bool]catalog.Kind{true: catalog.DataSource, false: catalog.Resource}[sdk.Lookup]
}

// removalOf says when an attribute was removed and what took its place, or is empty if that is not known.
func (s *scope) removalOf(sdk *plan.SDK, name string) string {
	provider := s.providers[sdk.Package.Name]
	if provider == nil {
		return ""
	}
	return provider.Removal(kindOfSDK(sdk), sdk.Type.Name, append(pathTo(sdk.Type.Body, sdk.Block, 0), name))
}

// pathTo gives the names that lead from a block to one nested in it, as deep as the upgrade guides go.
func pathTo(from, to *catalog.Block, depth int) []string {
	if from == to || depth > 3 {
		return nil
	}
	for _, field := range from.Fields {
		if field.Nesting == catalog.NestNone {
			continue
		}
		if rest := pathTo(field.Nested(), to, depth+1); rest != nil || field.Nested() == to {
			return append([]string{field.Name}, rest...)
		}
	}
	return nil
}

func (s *scope) argument(item *ir.Item, sdk *plan.SDK, field *catalog.Field) value {
	want := s.slot(sdk, field)
	switch {
	case !item.Block:
		if field.Single && field.Computed && isEmptyList(item.Value) {
			return plain(s.gap(item.Range, fmt.Sprintf("Pulumi cannot tell an empty %q from one that is left as it is", item.Name), byHand))
		}
		return s.as(item.Value, want)
	case field.Nesting == catalog.NestNone:
		return plain(s.gap(item.Range, fmt.Sprintf("%q is an argument of %s, not a block", item.Name, sdk.Type.Name), "Write it with an equals sign, and convert again."))
	case field.Nesting == catalog.NestMap:
		return s.labelledBlocks(item, want)
	case field.Nesting == catalog.NestSingle:
		blocks := s.top(s.as(item.Value, listOf(want)))
		return blocks.with(one(blocks.Expr))
	}
	blocks := s.as(item.Value, want)
	if _, static := item.Value.(*ir.List); !static && !field.IsBlock && !field.Single {
		// No blocks leave such an attribute unset, where an empty list would clear it.
		blocks = s.top(blocks)
		return blocks.with(moving(plan.HelperNonEmpty, nullable(blocks.Type()), elementType(blocks.Type()), blocks.Expr))
	}
	return blocks
}

func (s *scope) labelledBlocks(item *ir.Item, want *plan.Type) value {
	blocks, ok := item.Value.(*ir.List)
	if !ok {
		return plain(s.gap(item.Range, "dynamic blocks with labels are not converted", byHand))
	}
	byLabel := &ir.Object{Range: item.Range}
	for _, block := range blocks.Items {
		if body, ok := block.(*ir.Object); ok && len(body.Labels) == 1 {
			byLabel.Items = append(byLabel.Items, &ir.Item{Name: body.Labels[0], Value: body})
		} else {
			s.gap(block.Where(), fmt.Sprintf("a %s block needs one label", item.Name), "Give it one, and convert again.")
		}
	}
	return s.as(byLabel, want)
}

// property turns a value that has been converted to a field's slot into the entry that the SDK takes.
func (s *scope) property(sdk *plan.SDK, field *catalog.Field, v value) plan.Entry {
	slot := s.slot(sdk, field)
	switch {
	case stops(v.Expr) || isNull(v.Expr):
	case field.SDKType != cty.NilType:
		slot = attributeType(field.SDKType, field.Int)
		v = s.convert(v, slot)
	case field.Single:
		v, slot = s.top(v), slot.Elem
		if v.Type().Nullable {
			v = v.with(orElse(v.Expr, listWith(nothingType)))
		}
		v = v.with(one(v.Expr))
	case field.Asset != catalog.NoAsset:
		helper := map[catalog.Asset]string{catalog.FileAsset: plan.HelperFileAsset, catalog.FileArchive: plan.HelperFileArchive}[field.Asset]
		if resolved(v.Type()).Kind != plan.Asset {
			v = s.top(v)
			v = v.with(unlessNull(v.Expr, func(path plan.Expr) plan.Expr { return call(helper, assetType, path) }))
		}
		slot = assetType
	}
	e := v.settle()
	if field.TerraformDefault != "" && mayBeNull(e.Type()) {
		v = s.top(plain(e))
		e = v.with(orElse(v.Expr, text(field.TerraformDefault))).settle()
	}
	s.sawOutput = s.sawOutput || e.Type().Waits
	optional := !field.InputRequired
	accepted := acceptedAs(e.Type(), slot, optional, optional && sdk.Package.NullableInputs)
	checkedBySDK := field.InputRequired && sdk.Block == sdk.Type.Body && !sdk.Lookup
	if !checkedBySDK || !mayBeUnset(e) {
		return plan.Entry{Member: plan.Member{Name: field.Name, Property: field}, Value: fit(e, accepted)}
	}
	// An SDK refuses a missing argument, but not an output of one. Whether it may be null is for the provider to say, as under Terraform.
	return plan.Entry{Member: plan.Member{Name: field.Name, Property: field}, Value: output(fit(e, accepted))}
}

// mayBeUnset reports whether a value is null in the ordinary course of things, and not only where untyped data says so outright.
func mayBeUnset(e plan.Expr) bool {
	switch converted := plan.Uncast(e).(type) {
	case *plan.Call:
		if converted.Name == primitives[converted.T.Kind].function {
			return mayBeUnset(converted.Args[0])
		}
	case *plan.Convert:
		return mayBeUnset(converted.Value)
	case *plan.Index:
		return converted.T.Kind != plan.Any && converted.T.Nullable
	case *plan.Default:
		return mayBeUnset(converted.Fallback)
	}
	return plan.Uncast(e).Type().Nullable
}

// acceptedAs gives the type in which an SDK's slot takes a value of type t. A null that the slot's type has no
// room for is passed on all the same, as Terraform does: the provider drops it or refuses it.
func acceptedAs(t, slot *plan.Type, null, nullInside bool) *plan.Type {
	switch {
	case t.Kind == plan.Nothing:
		return withNull(slot, null && t.Nullable)
	case t.Kind == plan.Eventual:
		return derive(t, func(t *plan.Type) {
			t.Nullable, t.Elem = t.Nullable && null, acceptedAs(t.Elem, slot, nullInside, false)
		})
	case slot.Kind == plan.Any:
		return t
	case t.Elem != nil && slot.Elem != nil:
		return derive(t, func(t *plan.Type) {
			t.Nullable, t.Elem = t.Nullable && null, acceptedAs(t.Elem, slot.Elem, false, false)
		})
	}
	return withNull(slot, null && t.Nullable)
}

// withRequired adds what Terraform would send for unset fields, and reports those that must be set.
func (s *scope) withRequired(args *plan.ObjectOf) *plan.ObjectOf {
	sdk := args.T.SDK
	for _, field := range sdk.Block.Fields {
		if !field.InputRequired && field.TerraformDefault == "" || !field.Input ||
			slices.ContainsFunc(args.Entries, func(e plan.Entry) bool { return e.Name == field.Name }) {
			continue
		}
		var unset plan.Expr
		switch {
		case field.TerraformDefault != "":
			unset = text(field.TerraformDefault)
		case field.Required:
			unset = s.gap(s.at, fmt.Sprintf("%s needs the argument %q", sdk.Type.Name, field.Name), "Set it, and convert again.")
		case field.IsBlock && field.Nesting != catalog.NestSingle && !field.Single:
			unset = listWith(nothingType)
		default:
			unset = null()
		}
		args.Entries = append(args.Entries, s.property(sdk, field, plain(unset)))
	}
	return args
}
