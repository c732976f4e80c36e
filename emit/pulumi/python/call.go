package python

import (
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
	"github.com/stackferry/stackferry/ir"
)

// callee gives the function that a call goes to.
func (p *printer) callee(e *plan.Call) *syntax.Expr {
	switch e.Name {
	case "abs":
		return syntax.Name(e.Name)
	case "max", "min":
		if len(e.Args) > 1 && !e.Spread {
			return syntax.Name(e.Name)
		}
		return p.helper(e.Name + "_")
	case "range", "sum": // the helpers need Python's own functions of these names
		return p.helper(e.Name + "_")
	case plan.HelperFail:
		return p.helper("invalid")
	case plan.HelperStack:
		return p.pulumi("get_stack")
	case plan.HelperUnsecret:
		return p.pulumi("Output.unsecret")
	case plan.HelperFileAsset, plan.HelperFileArchive, plan.HelperStringAsset:
		return p.pulumi(plan.PascalCase(plan.Words(e.Name)))
	}
	return p.helper(e.Name)
}

func (p *printer) call(e *plan.Call) *syntax.Expr {
	if code := p.idiom(e); code != nil {
		return code
	}
	function := ir.LookupFunction(e.Name)
	args := make([]syntax.Item, len(e.Args))
	for i, arg := range e.Args {
		switch {
		case e.Spread && i == len(args)-1:
			args[i] = syntax.Item{Prefix: "*", Value: p.subject(arg)}
		case function != nil && function.Param(i).IsPrimitiveType(), function == nil && passesTypes(e.Name):
			args[i].Value = p.typed(arg)
		case function != nil && function.Param(i).IsListType():
			args[i].Value = p.data(elementsOf(arg))
		default:
			args[i].Value = p.data(arg)
		}
	}
	code := p.callee(e).CallWith(args)
	return untypedIf(returnsAny(e, function), code)
}

// passesTypes reports whether a helper of the plan declares the types of its parameters.
func passesTypes(helper string) bool {
	switch helper {
	case plan.HelperToList, plan.HelperNonEmpty, plan.HelperInstances, plan.HelperOutput, plan.HelperSecret,
		plan.HelperIsSecret, plan.HelperWaitFor, plan.HelperEnsure, plan.HelperAdvise:
		return false
	}
	return true
}

// returnsAny reports whether a helper is declared to return Any, or a list, a dict or an output of that.
func returnsAny(e *plan.Call, function *ir.Function) bool {
	switch e.Name {
	case "tostring", "tonumber", "tobool":
		return e.Name != "tostring" || !e.Args[0].Type().Primitive()
	case "pow", "sum", "range", plan.HelperFail, plan.HelperGap, plan.HelperArnParse, plan.HelperPathAsset:
		return true
	case plan.HelperIsSecret, plan.HelperEnsure, plan.HelperAdvise, "templatestring":
		return false
	}
	if function == nil {
		return !passesTypes(e.Name)
	}
	return function.Result.HasDynamicTypes()
}

// idiom writes a call as Python's own construct, where that means exactly the same. Otherwise it returns nil.
func (p *printer) idiom(e *plan.Call) *syntax.Expr {
	if e.Spread || len(e.Args) == 0 {
		return nil
	}
	first, last := plan.Uncast(e.Args[0]), plan.Uncast(e.Args[len(e.Args)-1])
	holds := func(e plan.Expr, kind plan.Kind) bool {
		t := p.typeOf(e)
		return t.Sequence() && !t.Nullable && t.Elem.Kind == kind && !t.Elem.Nullable
	}
	_, isLiteralList := last.(*plan.ListOf)
	switch t := e.Args[0].Type(); e.Name {
	case "length":
		if keys, ok := first.(*plan.Call); ok && keys.Name == "keys" && keys.Args[0].Type().Kind == plan.Map {
			return syntax.Name("len").Call(p.spread(keys.Args[0], anywhere))
		}
		if t.Sequence() || t.Kind == plan.Map {
			return syntax.Name("len").Call(p.spread(e.Args[0], anywhere))
		}
	case "keys":
		if t.Kind == plan.Map {
			return syntax.Name("sorted").Call(p.subject(e.Args[0]))
		}
	case "lookup":
		if t.Kind == plan.Map && len(e.Args) == 3 && !p.isLoose(last) && p.assignable(first.Type(), t) {
			of := p.subject(e.Args[0])
			if isNull(last) {
				return untypedIf(e.T.Kind == plan.Any, of.Dot("get").Call(p.typed(e.Args[1])))
			}
			if e.T.Primitive() {
				return of.Dot("get").Call(p.typed(e.Args[1]), p.typed(e.Args[2]))
			}
		}
	case "contains":
		if holds(first, plan.String) && last.Type().Kind == plan.String && !last.Type().Nullable {
			return syntax.Binary(p.data(last), "in", p.data(first))
		}
	case "alltrue", "anytrue":
		if holds(first, plan.Bool) && !canFail(first) {
			return syntax.Name(strings.TrimSuffix(e.Name, "true")).Consuming(p.data(first))
		}
	case "join":
		if len(e.Args) == 2 && holds(last, plan.String) && !isLiteralList {
			return p.typed(e.Args[0]).Dot("join").Consuming(p.typed(last))
		}
	case "split":
		if _, isFixed := literalOf(last); !isFixed && fixedText(first) != "" {
			return p.typed(e.Args[1]).Dot("split").Call(p.typed(first))
		}
	case "replace":
		if search := fixedText(e.Args[1]); search != "" && (search[0] != '/' || search == "/") {
			return p.typed(e.Args[0]).Dot("replace").Call(p.typed(e.Args[1]), p.typed(e.Args[2]))
		}
	case "startswith", "endswith":
		if fixedText(last) != "" {
			return p.typed(e.Args[0]).Dot(e.Name).Call(p.typed(last))
		}
	}
	return nil
}

// canFail reports whether a list is a loop, which all and any would cut short before an element that fails.
func canFail(list plan.Expr) bool {
	_, isLoop := list.(*plan.Loop)
	return isLoop
}

// fixedText gives a literal string of ASCII, which is the same in every normal form, or else "".
func fixedText(e plan.Expr) string {
	value, ok := literalOf(e)
	if !ok || value.IsNull() || value.Type() != cty.String || strings.ContainsFunc(value.AsString(), func(r rune) bool { return r > '~' }) {
		return ""
	}
	return value.AsString()
}
