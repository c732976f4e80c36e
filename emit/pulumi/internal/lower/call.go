package lower

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

func (s *scope) call(e *ir.Call, n need) value {
	if e.Function.Provider != "" {
		return s.providerFunction(e)
	}
	if e.Function.ARMName() != "" {
		return s.armFunction(e)
	}
	e = withoutFixedSpread(e)
	if v, ok := s.collectionFunction(e, n); ok {
		return v
	}
	switch name := e.Function.Name; name {
	case "try":
		if e.Spread { // the list has been evaluated, so its first element cannot fail
			return s.expr(&ir.Index{Range: e.Range, Of: e.Args[0], Key: &ir.Literal{Value: cty.Zero}})
		}
		return s.try(e, n.want)
	case "can":
		return s.can(e)
	case "tostring", "tonumber", "tobool":
		return s.as(e.Args[0], declaredType(e.Function.Result, "", nil))
	case "convert":
		if t, ok := e.Args[1].(*ir.TypeLiteral); ok {
			declared := declaredType(t.Type, "converted", t.Defaults)
			v := s.as(e.Args[0], declared)
			if _, done := v.Expr.(*plan.Convert); !done && !stops(v.Expr) && contains(declared, needsFilling) {
				v = v.with(converted(v.Expr, declared))
			}
			return v
		}
	case "sensitive", "nonsensitive", "issensitive":
		return s.secrecy(name, s.as(e.Args[0], n.want))
	case "ephemeralasnull":
		if !s.readsEphemeral(e.Args[0]) {
			return s.lower(e.Args[0], n)
		}
		return plain(s.gap(e.Range, "Pulumi does not track which parts of a value are ephemeral", "Write null for those parts, and convert again."))
	case "templatefile", "templatestring":
		if name == "templatefile" {
			return s.render(e)
		}
		if len(e.Templates) > 0 {
			return s.convert(s.render(e), stringType)
		}
	case "format":
		if parts, ok := formatAsTemplate(e); ok {
			return s.template(parts, n.known)
		}
	}
	return s.invokeFunction(e, e.Function, s.resultType(e))
}

// withoutFixedSpread spells out the arguments that a spread list gives to fixed parameters.
func withoutFixedSpread(e *ir.Call) *ir.Call {
	if !e.Spread {
		return e
	}
	spread, last := *e, len(e.Args)-1
	spread.Args = slices.Clone(e.Args[:last])
	if list, ok := e.Args[last].(*ir.List); ok {
		spread.Args, spread.Spread = append(spread.Args, list.Items...), false
		return &spread
	}
	number := func(n int) ir.Expr { return &ir.Literal{Range: e.Range, Value: cty.NumberIntVal(int64(n))} }
	builtin := func(name string, args ...ir.Expr) ir.Expr {
		return &ir.Call{Range: e.Range, Function: ir.LookupFunction(name), Args: args}
	}
	list, taken := e.Args[last], max(0, len(e.Function.Params)-last)
	for i := range taken {
		spread.Args = append(spread.Args, &ir.Index{Range: e.Range, Of: list, Key: number(i)})
	}
	if spread.Spread = e.Function.Rest != cty.NilType; spread.Spread {
		if taken > 0 {
			list = builtin("slice", list, number(taken), builtin("length", list))
		}
		spread.Args = append(spread.Args, list)
	}
	return &spread
}

// invokeFunction calls a function that needs the values of all its arguments.
func (s *scope) invokeFunction(e *ir.Call, function *ir.Function, result *plan.Type) value {
	var whole value
	lowered := &plan.Call{Typed: typed(result), Name: function.Name, Spread: e.Spread}
	for i, arg := range e.Args {
		want := parameterType(function.Param(i))
		if e.Spread && i == len(e.Args)-1 {
			want = listOf(want)
		}
		v := s.knownAs(arg, want)
		if want.Kind != plan.Any {
			v = s.checked(v)
		}
		if want.Elem != nil && v.Type().Elem != nil && v.Type().Elem.Nullable && !e.Spread {
			want = holding(want.Kind, nullable(want.Elem))
		}
		lowered.Args, whole = append(lowered.Args, fit(v.Expr, want)), whole.with(nil, v)
	}
	return whole.with(lowered)
}

func parameterType(t cty.Type) *plan.Type {
	if t.IsListType() {
		return listOf(parameterType(t.ElementType()))
	}
	return declaredType(t, "", nil)
}

func (s *scope) resultType(e *ir.Call) *plan.Type {
	switch e.Function.Name {
	case "index", "signum", "timecmp", "floor", "ceil":
		return wholeType
	case "pow", "log", "parseint":
		return extremeType
	case "csvdecode":
		return collectionOf(plan.List, mapOf(stringType))
	case "templatestring":
		return stringType
	case "regex":
		return matchType(e.Args[0])
	case "regexall":
		return collectionOf(plan.List, matchType(e.Args[0]))
	}
	return declaredType(e.Function.Result, "", nil)
}

// matchType gives the type of one match of a pattern, which its groups decide.
func matchType(pattern ir.Expr) *plan.Type {
	source, ok := ir.TextOf(pattern)
	if !ok {
		return anyType
	}
	if !strings.Contains(source, "(") {
		return stringType
	}
	compiled, err := regexp.Compile(source)
	switch {
	case err != nil:
		return anyType
	case compiled.NumSubexp() == 0:
		return stringType
	case compiled.SubexpNames()[1] == "":
		return listOf(nullable(stringType))
	}
	return mapOf(nullable(stringType))
}

// formatAsTemplate gives the parts of a call of format whose only verb is %s.
func formatAsTemplate(e *ir.Call) (parts []ir.Expr, ok bool) {
	format, ok := ir.TextOf(e.Args[0])
	pieces := strings.Split(format, "%s")
	if !ok || e.Spread || len(pieces) != len(e.Args) || strings.Count(format, "%") != len(pieces)-1 {
		return nil, false
	}
	for i, piece := range pieces {
		if i > 0 {
			parts = append(parts, e.Args[i])
		}
		parts = append(parts, &ir.Literal{Range: e.Range, Value: cty.StringVal(piece)})
	}
	return parts, true
}

func (s *scope) secrecy(function string, v value) value {
	e := v.settle()
	switch {
	case function == "sensitive":
		return plain(secret(e))
	case function == "issensitive" && e.Type().Kind == plan.Eventual:
		return plain(call(plan.HelperIsSecret, outputOf(boolType), output(e)))
	case function == "issensitive":
		return plain(boolean(false))
	case e.Type().Kind == plan.Eventual:
		e = output(e)
		return plain(call(plan.HelperUnsecret, e.Type(), e))
	}
	return plain(e)
}

func secret(e plan.Expr) plan.Expr {
	if isCall(e, plan.HelperSecret) {
		return e
	}
	t := outputOf(resolved(e.Type()))
	t.Definite = !t.Elem.Nullable
	return call(plan.HelperSecret, t, e)
}

func (s *scope) readsEphemeral(e ir.Expr) (found bool) {
	s.upstream(s.unit, e, func(_ *unit, d ir.Declaration) bool {
		switch d := d.(type) {
		case *ir.Input:
			found = found || d.Ephemeral
		case *ir.Output:
			found = found || d.Ephemeral
		case *ir.Resource:
			found = found || d.Mode == ir.Ephemeral
			return false
		}
		return true
	})
	return found
}

func (s *scope) providerFunction(e *ir.Call) value {
	name, source := e.Function.Name, s.providerSource(e.Function.Provider)
	parts := []string{"account_id", "partition", "region", "resource", "service"}
	arity := map[string]int{plan.HelperArnParse: 1, plan.HelperTrimIAMRolePath: 1, plan.HelperArnBuild: len(parts)}[name]
	if source != "hashicorp/aws" || arity != len(e.Args) || arity == 0 || e.Spread {
		return plain(s.gap(e.Range, fmt.Sprintf("Pulumi has no function %s of the provider %s", name, source), byHand))
	}
	result := stringType
	if name == plan.HelperArnParse {
		fields := make([]plan.Field, len(parts))
		for i, part := range parts {
			fields[i] = plan.Field{Name: part, Type: stringType}
		}
		result = objectOf(fields)
	}
	return s.invokeFunction(e, &ir.Function{Name: name, Rest: cty.String}, result)
}
