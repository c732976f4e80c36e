package ir

import (
	"errors"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Fold returns the value of an expression that reads nothing outside itself. It reports false for
// any other, and for one that fails, calls a function that is not folded, or costs more than FoldBudget.
func Fold(e Expr) (cty.Value, bool) {
	if literal, ok := e.(*Literal); ok {
		return literal.Value, true
	}
	value, err := (&Evaluator{Budget: FoldBudget}).Value(e)
	return value, err == nil
}

// The reasons why an expression has no value at conversion time. Any other error is the expression's own failure.
var (
	ErrNotConstant = errors.New("the value is not known at conversion time")
	ErrBudget      = errors.New("the value takes too much work to compute")
)

// Evaluator computes expressions at conversion time, with Terraform's meaning.
type Evaluator struct {
	// Bind, if set, is asked first about every node, and may give its value. That may hold unknown
	// values, which lists, objects and indexes pass on, and which are ErrNotConstant elsewhere.
	Bind func(Expr) (cty.Value, bool)
	// Budget is the number of steps left.
	Budget int

	symbols map[*Symbol]cty.Value
}

// Value computes e.
func (ev *Evaluator) Value(e Expr) (value cty.Value, err error) {
	// cty panics on some operands, such as infinity in a remainder.
	defer func() {
		if recover() != nil {
			value, err = cty.NilVal, ErrNotConstant
		}
	}()
	if value, err = ev.value(e); err != nil {
		return cty.NilVal, err
	}
	return value, nil
}

func undecided(err error) bool { return errors.Is(err, ErrNotConstant) || errors.Is(err, ErrBudget) }

func (ev *Evaluator) value(e Expr) (cty.Value, error) {
	if err := ev.spend(1); err != nil {
		return cty.NilVal, err
	}
	if ev.Bind != nil {
		if value, ok := ev.Bind(e); ok {
			return value, ev.charge(value)
		}
	}
	switch e := e.(type) {
	case *Literal:
		return e.Value, ev.charge(e.Value)
	case *SymbolRef:
		if value, ok := ev.symbols[e.Symbol]; ok {
			return value, ev.charge(value)
		}
	case *Template:
		return ev.with(joinText, e.Parts...)
	case *List:
		return ev.with(func(items []cty.Value) (cty.Value, error) { return cty.TupleVal(items), nil }, e.Items...)
	case *Object:
		return ev.object(e)
	case *Attr:
		return ev.with(func(v []cty.Value) (cty.Value, error) { return checked(hcl.GetAttr(v[0], e.Name, nil)) }, e.Of)
	case *Index:
		return ev.with(func(v []cty.Value) (cty.Value, error) { return index(v[0], v[1]) }, e.Of, e.Key)
	case *Splat:
		return ev.splat(e)
	case *For:
		return ev.loop(e)
	case *Conditional:
		return ev.conditional(e)
	case *Unary:
		return ev.unary(e)
	case *Binary:
		return ev.binary(e)
	case *Call:
		return ev.call(e)
	}
	return cty.NilVal, ErrNotConstant
}

// with applies a function to the values of operands.
func (ev *Evaluator) with(apply folder, operands ...Expr) (cty.Value, error) {
	values := make([]cty.Value, len(operands))
	for i, operand := range operands {
		var err error
		if values[i], err = ev.value(operand); err != nil {
			return cty.NilVal, err
		}
	}
	return apply(values)
}

// primitive computes e as a known value of the given type that is not null.
func (ev *Evaluator) primitive(e Expr, want cty.Type) (cty.Value, error) {
	value, err := ev.value(e)
	if err != nil {
		return cty.NilVal, err
	}
	return toPrimitive(value, want)
}

func toPrimitive(value cty.Value, want cty.Type) (cty.Value, error) {
	switch {
	case !value.IsKnown():
		return cty.NilVal, ErrNotConstant
	case value.IsNull():
		return cty.NilVal, errors.New("the value is null")
	}
	return convert.Convert(value, want)
}

func checked(value cty.Value, diags hcl.Diagnostics) (cty.Value, error) {
	if diags.HasErrors() {
		return cty.NilVal, errors.New(diags[0].Summary)
	}
	return value, nil
}

func index(collection, key cty.Value) (cty.Value, error) {
	return checked(hcl.Index(collection, key, nil))
}

func joinText(parts []cty.Value) (cty.Value, error) {
	var text strings.Builder
	for _, part := range parts {
		part, err := toPrimitive(part, cty.String)
		if err != nil {
			return cty.NilVal, err
		}
		text.WriteString(part.AsString())
	}
	return cty.StringVal(text.String()), nil
}

func (ev *Evaluator) object(e *Object) (cty.Value, error) {
	attributes := make(map[string]cty.Value, len(e.Items))
	for _, item := range e.Items {
		name := item.Name
		if item.Key != nil {
			key, err := ev.primitive(item.Key, cty.String)
			if err != nil {
				return cty.NilVal, err
			}
			name = key.AsString()
		}
		value, err := ev.value(item.Value)
		if err != nil {
			return cty.NilVal, err
		}
		attributes[name] = value
	}
	return cty.ObjectVal(attributes), nil
}

func (ev *Evaluator) set(symbol *Symbol, value cty.Value) {
	if ev.symbols == nil {
		ev.symbols = map[*Symbol]cty.Value{}
	}
	ev.symbols[symbol] = value
}

func (ev *Evaluator) splat(e *Splat) (cty.Value, error) {
	of, err := ev.value(e.Of)
	if err != nil {
		return cty.NilVal, err
	}
	isList := of.Type().IsListType() || of.Type().IsSetType()
	isSequence := isList || of.Type().IsTupleType()
	switch {
	case !of.IsKnown():
		return cty.NilVal, ErrNotConstant
	case of.IsNull() && isSequence:
		return cty.NilVal, errors.New("splat of a null sequence")
	case of.IsNull():
		return cty.EmptyTupleVal, nil
	case !isSequence:
		of = cty.TupleVal([]cty.Value{of})
	}
	defer func() { delete(ev.symbols, e.Element) }()
	elements := of.AsValueSlice()
	isEmptyList := isList && len(elements) == 0
	if isEmptyList {
		elements = []cty.Value{cty.UnknownVal(of.Type().ElementType())}
	}
	for i, element := range elements {
		ev.set(e.Element, element)
		if elements[i], err = ev.value(e.Each); err != nil {
			return cty.NilVal, err
		}
	}
	switch {
	case isEmptyList:
		return cty.ListValEmpty(elements[0].Type()), nil
	case isList:
		return cty.ListVal(elements), nil
	}
	return cty.TupleVal(elements), nil
}

func (ev *Evaluator) loop(e *For) (cty.Value, error) {
	collection, err := ev.value(e.Collection)
	switch {
	case err != nil:
		return cty.NilVal, err
	case !collection.IsKnown():
		return cty.NilVal, ErrNotConstant
	case collection.IsNull() || !collection.CanIterateElements():
		return cty.NilVal, errors.New("the value is not a collection")
	}
	defer func() { delete(ev.symbols, e.KeySymbol); delete(ev.symbols, e.ValueSymbol) }()
	groups := map[string][]cty.Value{} // a list or text is one group with no name
	for key, element := range collection.Elements() {
		ev.set(e.KeySymbol, key)
		ev.set(e.ValueSymbol, element)
		if err := ev.iterate(e, groups); err != nil {
			return cty.NilVal, err
		}
	}
	if e.Kind == ForList {
		return cty.TupleVal(groups[""]), nil
	}
	if e.Kind == ForText {
		return joinText(groups[""])
	}
	attributes := make(map[string]cty.Value, len(groups))
	for name, group := range groups {
		switch {
		case e.Kind == ForGroups:
			attributes[name] = cty.TupleVal(group)
		case len(group) > 1:
			return cty.NilVal, errors.New("two items have the same key")
		default:
			attributes[name] = group[0]
		}
	}
	return cty.ObjectVal(attributes), nil
}

func (ev *Evaluator) iterate(e *For, groups map[string][]cty.Value) error {
	if e.Filter != nil {
		if keep, err := ev.primitive(e.Filter, cty.Bool); err != nil || keep.False() {
			return err
		}
	}
	name := ""
	if e.Key != nil {
		key, err := ev.primitive(e.Key, cty.String)
		if err != nil {
			return err
		}
		name = key.AsString()
	}
	value, err := ev.value(e.Value)
	groups[name] = append(groups[name], value)
	return err
}

func asSyntax(value cty.Value) hclsyntax.Expression { return &hclsyntax.LiteralValueExpr{Val: value} }

// conditional needs both branches, because the one that is not taken has a say in the type.
func (ev *Evaluator) conditional(e *Conditional) (cty.Value, error) {
	test, err := ev.primitive(e.Test, cty.Bool)
	if err != nil {
		return cty.NilVal, err
	}
	if e.Loose && test.True() {
		return ev.value(e.Then)
	} else if e.Loose {
		return ev.value(e.Else)
	}
	then, thenErr := ev.value(e.Then)
	otherwise, elseErr := ev.value(e.Else)
	takenErr, other := thenErr, e.Else
	if test.False() {
		takenErr, other = elseErr, e.Then
	}
	switch failure := errors.Join(thenErr, elseErr); {
	case takenErr != nil:
		return cty.NilVal, takenErr
	case undecided(failure):
		return cty.NilVal, failure
	case failure != nil && !failsUntyped(other):
		return cty.NilVal, ErrNotConstant
	case thenErr != nil:
		then = cty.DynamicVal
	case elseErr != nil:
		otherwise = cty.DynamicVal
	}
	choice := hclsyntax.ConditionalExpr{Condition: asSyntax(test), TrueResult: asSyntax(then), FalseResult: asSyntax(otherwise)}
	return checked(choice.Value(nil))
}

// failsUntyped reports whether HCL gives e no type when it fails. A template, say, is still a string.
func failsUntyped(e Expr) bool {
	switch e.(type) {
	case *Attr, *Index, *Call:
		return true
	}
	return false
}

func (ev *Evaluator) unary(e *Unary) (cty.Value, error) {
	operation := hclsyntax.OpNegate
	if e.Op == Not {
		operation = hclsyntax.OpLogicalNot
	}
	operand, err := ev.primitive(e.Operand, operation.Type)
	if err != nil {
		return cty.NilVal, err
	}
	return operation.Impl.Call([]cty.Value{operand})
}

func (ev *Evaluator) binary(e *Binary) (cty.Value, error) {
	if e.Op == And || e.Op == Or {
		return ev.logical(e)
	}
	return ev.with(func(operands []cty.Value) (cty.Value, error) {
		for i, operand := range operands {
			if e.Op == Equal || e.Op == NotEqual {
				break
			}
			var err error
			if operands[i], err = toPrimitive(operand, cty.Number); err != nil {
				return cty.NilVal, err
			}
			if !InRange(operands[i]) {
				return cty.NilVal, ErrBudget
			}
		}
		result, err := Operation(e.Op).Impl.Call(operands)
		if err != nil {
			return cty.NilVal, err
		}
		return result, ev.charge(result)
	}, e.Left, e.Right)
}

// logical leaves a failing left side undecided: HCL forgives some where the right side settles the result.
func (ev *Evaluator) logical(e *Binary) (cty.Value, error) {
	left, err := ev.primitive(e.Left, cty.Bool)
	if err != nil {
		return cty.NilVal, ErrNotConstant
	}
	if left.True() == (e.Op == Or) {
		return left, nil
	}
	right, err := ev.primitive(e.Right, cty.Bool)
	if err != nil {
		return cty.NilVal, ErrNotConstant
	}
	return right, nil
}

func (ev *Evaluator) call(e *Call) (cty.Value, error) {
	f := e.Function
	switch {
	case f.Provider != "":
	case (f.Name == "try" || f.Name == "can") && !e.Spread:
		return ev.attempt(e)
	case f.fold != nil:
		return ev.with(func(args []cty.Value) (cty.Value, error) { return ev.apply(f, args, e.Spread) }, e.Args...)
	}
	return cty.NilVal, ErrNotConstant
}

func (ev *Evaluator) attempt(e *Call) (cty.Value, error) {
	isCan := e.Function.Name == "can"
	for _, arg := range e.Args {
		value, err := ev.value(arg)
		switch {
		case undecided(err):
			return cty.NilVal, err
		case err == nil && !value.IsWhollyKnown():
			return cty.NilVal, ErrNotConstant
		case isCan:
			return cty.BoolVal(err == nil), nil
		case err == nil:
			return value, nil
		}
	}
	return cty.NilVal, errors.New("no argument of try succeeded")
}

func (ev *Evaluator) apply(f *Function, args []cty.Value, spread bool) (cty.Value, error) {
	if slices.ContainsFunc(args, func(arg cty.Value) bool { return !arg.IsWhollyKnown() }) {
		return cty.NilVal, ErrNotConstant
	}
	if spread {
		last := args[len(args)-1]
		if last.IsNull() || !last.CanIterateElements() || last.Type().IsMapType() || last.Type().IsObjectType() {
			return cty.NilVal, errArgument
		}
		args = append(args[:len(args)-1], last.AsValueSlice()...)
	}
	if len(args) < f.MinArgs || len(args) > f.MaxArgs {
		return cty.NilVal, errArgument
	}
	for i := range args {
		var err error
		if args[i], err = convert.Convert(args[i], f.Param(i)); err != nil {
			return cty.NilVal, err
		}
		if err := ev.charge(args[i]); err != nil {
			return cty.NilVal, err
		}
	}
	if err := ev.afford(f.Name, args); err != nil {
		return cty.NilVal, err
	}
	result, err := f.fold(args)
	switch {
	case err != nil:
		return cty.NilVal, err
	case !result.IsWhollyKnown():
		return cty.NilVal, ErrNotConstant
	}
	return result, ev.charge(result)
}
