package lower

import (
	"math"
	"math/big"
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

func itoa(n int) string { return strconv.Itoa(n) }

func typed(t *plan.Type) plan.Typed { return plan.Typed{T: t} }

func text(s string) *plan.Literal {
	return &plan.Literal{Typed: typed(stringType), Value: cty.StringVal(s)}
}

func whole(n int64) *plan.Literal {
	return &plan.Literal{Typed: typed(wholeType), Value: cty.NumberIntVal(n)}
}

func boolean(b bool) *plan.Literal {
	return &plan.Literal{Typed: typed(boolType), Value: cty.BoolVal(b)}
}

func null() *plan.Literal {
	return &plan.Literal{Typed: typed(nullType), Value: cty.NullVal(cty.DynamicPseudoType)}
}

// constant makes the expression of a value that is known.
func constant(v cty.Value) plan.Expr {
	switch t := v.Type(); {
	case v.IsNull():
		return null()
	case t == cty.String:
		return &plan.Literal{Typed: typed(stringType), Value: v}
	case t == cty.Bool:
		return &plan.Literal{Typed: typed(boolType), Value: v}
	case t == cty.Number:
		return &plan.Literal{Typed: typed(typeOfNumber(v.AsBigFloat())), Value: v}
	case t.IsMapType() || t.IsObjectType():
		var entries []plan.Entry
		for it := v.ElementIterator(); it.Next(); {
			key, item := it.Element()
			entries = append(entries, plan.Entry{Member: plan.Member{Name: key.AsString()}, Value: constant(item)})
		}
		return record(entries)
	}
	list := &plan.ListOf{}
	elem := nothingType
	for _, item := range v.AsValueSlice() {
		list.Items = append(list.Items, plan.Entry{Value: constant(item)})
		elem = join(elem, list.Items[len(list.Items)-1].Value.Type())
	}
	return refitList(list, listOf(elem))
}

func typeOfNumber(n *big.Float) *plan.Type {
	f, _ := n.Float64()
	switch size := math.Abs(f); {
	case n.IsInt() && size <= 1<<53:
		return wholeType
	case size >= 1e16 || size < 1e-4:
		return extremeType
	}
	return numberType
}

// fitsDouble reports whether a double that is read from the number's digits prints as the same digits.
func fitsDouble(n *big.Float) bool {
	f, accuracy := n.Float64()
	if accuracy == big.Exact && math.Abs(f) <= 1<<53 {
		return true
	}
	again, err := cty.ParseNumberVal(strconv.FormatFloat(f, 'e', -1, 64))
	return err == nil && again.AsBigFloat().Text('e', 40) == n.Text('e', 40)
}

// record makes an object of entries whose names are known and distinct.
func record(entries []plan.Entry) *plan.ObjectOf {
	if len(entries) == 0 {
		return &plan.ObjectOf{Typed: typed(mapOf(nothingType))}
	}
	fields := make([]plan.Field, len(entries))
	for i, entry := range entries {
		fields[i] = plan.Field{Name: entry.Name, Type: entry.Value.Type()}
	}
	return &plan.ObjectOf{Typed: typed(objectOf(fields)), Entries: entries}
}

func entry(name string, value plan.Expr) plan.Entry {
	return plan.Entry{Member: plan.Member{Name: name}, Value: value}
}

// listWith makes a list of items that have one type.
func listWith(elem *plan.Type, items ...plan.Expr) *plan.ListOf {
	list := &plan.ListOf{Typed: typed(listOf(elem))}
	for _, item := range items {
		list.Items = append(list.Items, plan.Entry{Value: fit(item, elem)})
	}
	return list
}

func call(name string, result *plan.Type, args ...plan.Expr) *plan.Call {
	return &plan.Call{Typed: typed(result), Name: name, Args: args}
}

// moving calls a function that only moves values of type elem about.
func moving(name string, result, elem *plan.Type, args ...plan.Expr) *plan.Call {
	return &plan.Call{Typed: typed(result), Name: name, Args: args, Element: elem}
}

func failure(message string) *plan.Call { return call(plan.HelperFail, nothingType, text(message)) }

func isCall(e plan.Expr, name string) bool {
	c, ok := e.(*plan.Call)
	return ok && c.Name == name
}

func stops(e plan.Expr) bool { return isCall(e, plan.HelperFail) || isCall(e, plan.HelperGap) }

func newVar(t *plan.Type, names ...string) *plan.Var { return &plan.Var{Names: names, Type: t} }

func read(v *plan.Var) *plan.Read {
	v.Used = true
	return &plan.Read{Var: v}
}

func isNotNull(e plan.Expr) *plan.IsNull {
	return &plan.IsNull{Typed: typed(boolType), Value: e, Not: true}
}

func not(e plan.Expr) plan.Expr {
	switch e := e.(type) {
	case *plan.IsNull:
		return &plan.IsNull{Typed: e.Typed, Value: e.Value, Not: !e.Not}
	case *plan.Unary:
		return e.Operand
	case *plan.Binary:
		opposite := map[ir.Operator]ir.Operator{ir.Equal: ir.NotEqual, ir.NotEqual: ir.Equal}[e.Op]
		if opposite != "" {
			return &plan.Binary{Typed: e.Typed, Op: opposite, Left: e.Left, Right: e.Right}
		}
	}
	return &plan.Unary{Typed: typed(boolType), Op: ir.Not, Operand: e}
}

// choose makes a conditional of branches that need no conversion.
func choose(test, then, otherwise plan.Expr) plan.Expr {
	return chooseAs(join(then.Type(), otherwise.Type()), test, then, otherwise)
}

func chooseAs(t *plan.Type, test, then, otherwise plan.Expr) plan.Expr {
	if check, ok := test.(*plan.IsNull); ok {
		kept, fallback := then, otherwise
		if !check.Not {
			kept, fallback = otherwise, then
		}
		if plan.SamePath(plan.Uncast(kept), check.Value) {
			return orElseAs(withNull(t, fallback.Type().Nullable && t.Nullable), plan.Uncast(kept), fallback)
		}
	}
	return &plan.Cond{Typed: typed(t), Test: test, Then: fit(then, t), Else: fit(otherwise, t)}
}

// orElse gives value, or where it is null a fallback that needs no conversion.
func orElse(value, fallback plan.Expr) plan.Expr {
	return orElseAs(join(nonNull(value.Type()), fallback.Type()), value, fallback)
}

func orElseAs(t *plan.Type, value, fallback plan.Expr) plan.Expr {
	if isNull(fallback) {
		return fit(value, t)
	}
	return &plan.Default{Typed: typed(t), Value: fit(value, nullable(t)), Fallback: fit(fallback, t)}
}

func literalOf(e plan.Expr) (cty.Value, bool) {
	if literal, ok := plan.Uncast(e).(*plan.Literal); ok {
		return literal.Value, true
	}
	return cty.NilVal, false
}

func isNull(e plan.Expr) bool {
	v, ok := literalOf(e)
	return ok && v.IsNull()
}

func stringOf(e plan.Expr) (string, bool) {
	if v, ok := literalOf(e); ok && !v.IsNull() && v.Type() == cty.String {
		return v.AsString(), true
	}
	return "", false
}

// concatenation joins plain parts as text, with neighbouring literals run together.
func concatenation(parts ...plan.Expr) plan.Expr { return textOf(stringType, parts) }

func textOf(t *plan.Type, parts []plan.Expr) plan.Expr {
	var merged []plan.Expr
	for _, part := range parts {
		pieces := []plan.Expr{part}
		if nested, ok := part.(*plan.Text); ok {
			pieces = nested.Parts
		}
		for _, piece := range pieces {
			s, isText := stringOf(piece)
			if isText && len(merged) > 0 {
				if before, ok := stringOf(merged[len(merged)-1]); ok {
					merged[len(merged)-1] = text(before + s)
					continue
				}
			}
			if !isText || s != "" {
				merged = append(merged, piece)
			}
		}
	}
	switch {
	case len(merged) == 0:
		return text("")
	case len(merged) == 1 && plan.Same(merged[0].Type(), t):
		return merged[0]
	}
	return &plan.Text{Typed: typed(t), Parts: merged}
}
