package ir

import (
	"errors"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// folder computes a function from known arguments that have their parameters' types.
// Those in this file are the ones where Terraform differs from cty's standard library.
type folder func(args []cty.Value) (cty.Value, error)

var errArgument = errors.New("invalid argument")

func foldText(apply func(string) string) folder {
	return func(args []cty.Value) (cty.Value, error) {
		if args[0].IsNull() {
			return cty.NilVal, errArgument
		}
		return cty.StringVal(apply(args[0].AsString())), nil
	}
}

func foldTest(test func(string, string) bool) folder {
	return func(args []cty.Value) (cty.Value, error) {
		if slices.ContainsFunc(args, cty.Value.IsNull) {
			return cty.NilVal, errArgument
		}
		return cty.BoolVal(test(args[0].AsString(), args[1].AsString())), nil
	}
}

func foldTo(want cty.Type) folder {
	return func(args []cty.Value) (cty.Value, error) { return convert.Convert(args[0], want) }
}

func foldLength(args []cty.Value) (cty.Value, error) {
	switch value := args[0]; {
	case value.Type() == cty.String:
		return stdlib.Strlen(value)
	case value.IsNull() || !value.CanIterateElements():
		return cty.NilVal, errArgument
	default:
		return cty.NumberIntVal(int64(value.LengthInt())), nil
	}
}

func foldLookup(args []cty.Value) (cty.Value, error) {
	from, key := args[0], args[1]
	if from.IsNull() || key.IsNull() || !from.Type().IsMapType() && !from.Type().IsObjectType() {
		return cty.NilVal, errArgument
	}
	found, err := index(from, key)
	if len(args) == 2 {
		return found, err
	}
	fallback := args[2]
	if from.Type().IsMapType() {
		var unfit error
		if fallback, unfit = convert.Convert(fallback, from.Type().ElementType()); unfit != nil {
			return cty.NilVal, unfit
		}
	}
	if err != nil {
		return fallback, nil
	}
	return found, nil
}

func foldCoalesce(args []cty.Value) (cty.Value, error) {
	types := make([]cty.Type, len(args))
	for i, arg := range args {
		types[i] = arg.Type()
	}
	common, _ := convert.UnifyUnsafe(types)
	if common == cty.NilType {
		return cty.NilVal, errArgument
	}
	for _, arg := range args {
		value, err := convert.Convert(arg, common)
		if err != nil || !value.IsNull() && !value.RawEquals(cty.StringVal("")) {
			return value, err
		}
	}
	return cty.NilVal, errArgument
}

func foldReplace(args []cty.Value) (cty.Value, error) {
	if args[1].IsNull() {
		return cty.NilVal, errArgument
	}
	if old := args[1].AsString(); len(old) > 1 && strings.HasPrefix(old, "/") && strings.HasSuffix(old, "/") {
		return stdlib.RegexReplace(args[0], cty.StringVal(old[1:len(old)-1]), args[2])
	}
	return stdlib.Replace(args[0], args[1], args[2])
}

func foldSum(args []cty.Value) (cty.Value, error) {
	terms, err := convert.Convert(args[0], cty.List(cty.Number))
	if err != nil || terms.IsNull() || terms.LengthInt() == 0 {
		return cty.NilVal, errArgument
	}
	total := cty.Zero
	for _, term := range terms.Elements() {
		if term.IsNull() || !InRange(term) {
			return cty.NilVal, ErrNotConstant
		}
		total = total.Add(term)
	}
	return total, nil
}
