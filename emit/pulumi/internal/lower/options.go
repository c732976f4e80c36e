package lower

import (
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

func (s *scope) resourceOptions(d *ir.Resource, lifecycle *ir.Lifecycle, sdk *plan.SDK, key plan.Expr) plan.Options {
	options := plan.Options{
		Provider:           s.configurations[d.Provider],
		Protect:            lifecycle.PreventDestroy,
		CreateBeforeDelete: s.createdFirst[d],
		ReplacementTrigger: s.replacementTrigger(lifecycle.ReplaceTriggeredBy),
		Timeouts:           s.timeouts(d, sdk),
		Aliases:            s.formerNames(d.Type, d.Name, key),
		Import:             s.importID(d),
	}
	if lifecycle.IgnoreAllChanges {
		options.IgnoreChanges = []string{"*"}
	}
	for _, path := range lifecycle.IgnoreChanges {
		if property, ok := s.propertyPath(sdk, path); ok {
			options.IgnoreChanges = append(options.IgnoreChanges, property)
		}
	}
	options.DependsOn = s.after
	return options
}

// propertyPath spells a path as Pulumi does. It fails for one that names nothing that the program could change.
func (s *scope) propertyPath(sdk *plan.SDK, path cty.Path) (string, bool) {
	var spelled strings.Builder
	block, keyed, single := sdk.Block, false, false
	for _, step := range path {
		name, isName := stepName(step)
		switch {
		case !isName && single:
			single = false
		case !isName:
			spelled.WriteString("[" + name + "]")
		case block == nil || keyed:
			keyed = false
			spelled.WriteString(keyStep(name))
		default:
			field := block.Field(name)
			if field == nil {
				s.missingField(s.at, sdkObject(sdk, block, true).SDK, name)
			}
			if field == nil || !field.Input {
				return "", false
			}
			spelled.WriteString("." + field.Pulumi)
			block, keyed, single = nil, field.Nesting == catalog.NestMap, field.Single
			if field.Nesting != catalog.NestNone {
				block = field.Nested()
			}
		}
	}
	return strings.TrimPrefix(spelled.String(), "."), spelled.Len() > 0
}

func keyStep(key string) string {
	if key != "" && strings.TrimFunc(key, func(r rune) bool { return r == '_' || r|32 >= 'a' && r|32 <= 'z' }) == "" {
		return "." + key
	}
	return `["` + strings.ReplaceAll(key, `"`, `\"`) + `"]`
}

// stepName gives an attribute or a key, or else the digits of an index.
func stepName(step cty.PathStep) (name string, isName bool) {
	switch step := step.(type) {
	case cty.GetAttrStep:
		return step.Name, true
	case cty.IndexStep:
		if step.Key.Type() == cty.String {
			return step.Key.AsString(), true
		}
		index, _ := step.Key.AsBigFloat().Int64()
		return strconv.FormatInt(index, 10), false
	}
	return "", false
}

// replacementTrigger lists what replace_triggered_by watches. A whole resource
// changes when it is replaced, which changes its id, or when one of its settings does.
func (s *scope) replacementTrigger(triggers []ir.Expr) plan.Expr {
	if len(triggers) == 0 {
		return nil
	}
	var watched []plan.Expr
	for _, trigger := range triggers {
		names := map[string]bool{"id": true}
		ir.Walk(trigger, func(e ir.Expr) bool {
			if ref, ok := e.(*ir.Ref); ok {
				if resource, ok := ref.Target.(*ir.Resource); ok {
					for _, item := range resource.Body.Items {
						names[item.Name] = true
					}
				}
			}
			return true
		})
		watched = append(watched, &plan.Cast{Typed: typed(anyType), Value: s.project(s.access(trigger).value, names).settle()})
	}
	return listWith(anyType, watched...)
}

func (s *scope) timeouts(d *ir.Resource, sdk *plan.SDK) plan.Expr {
	item, field := itemNamed(d.Body, "timeouts"), sdk.Block.Field("timeouts")
	if item == nil || field == nil || field.Input && field.Pulumi != "" {
		return nil
	}
	var fields []plan.Field
	for _, operation := range []string{"create", "delete", "read", "update"} {
		fields = append(fields, plan.Field{Name: operation, Type: nullable(stringType), Optional: true})
	}
	want := objectOf(fields)
	v := s.beforeDeploying(item.Value, func() value {
		if !item.Block {
			return s.knownAs(item.Value, want)
		}
		blocks := s.knownAs(item.Value, listOf(want))
		return blocks.with(one(blocks.Expr))
	})
	switch {
	case v.eventual():
		s.gap(item.Range, "Pulumi needs a timeout before anything is deployed", "Set it from a variable, and convert again.")
		return nil
	case isNull(v.Expr):
		return nil
	}
	return fit(v.Expr, withNull(want, v.Type().Nullable))
}
