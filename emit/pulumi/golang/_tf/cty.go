package tf

import (
	"math"
	"strconv"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"
)

// call runs one of the functions that Terraform itself takes from the cty library.
func call[T any](f function.Function, args ...any) T {
	values, params := each(args, toCty), f.Params()
	for i := range values {
		param := f.VarParam()
		if i < len(params) {
			param = &params[i]
		}
		if param != nil {
			values[i] = must(convert.Convert(values[i], param.Type))
		}
	}
	return As[T](fromCty(must(f.Call(values))))
}

// boxed gives a list as the arguments of call.
func boxed[T any](items []T) []any {
	return each(items, func(item T) any { return item })
}

func toCty(value any) cty.Value {
	switch value := plain(value).(type) {
	case nil:
		return cty.NullVal(cty.DynamicPseudoType)
	case string:
		return cty.StringVal(value)
	case bool:
		return cty.BoolVal(value)
	case float64:
		if math.IsInf(value, 0) {
			return cty.NumberFloatVal(value)
		}
		// Going through the decimal digits makes 0.1 the number that Terraform reads.
		return must(cty.ParseNumberVal(strconv.FormatFloat(value, 'g', -1, 64)))
	case []any, Set[any]:
		return cty.TupleVal(each(List(value), toCty))
	case map[string]any:
		attributes := make(map[string]cty.Value, len(value))
		for key, item := range value {
			attributes[key] = toCty(item)
		}
		return cty.ObjectVal(attributes)
	default:
		panic(failure("data is required, not a %T", value))
	}
}

func fromCty(value cty.Value) any {
	switch t := value.Type(); {
	case value.IsNull():
		return nil
	case t == cty.String:
		return value.AsString()
	case t == cty.Bool:
		return value.True()
	case t == cty.Number:
		number, _ := value.AsBigFloat().Float64()
		return number
	case t.IsObjectType(), t.IsMapType():
		entries := map[string]any{}
		for key, item := range value.AsValueMap() {
			entries[key] = fromCty(item)
		}
		return entries
	}
	return each(value.AsValueSlice(), fromCty)
}
