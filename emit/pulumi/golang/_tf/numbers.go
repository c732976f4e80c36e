package tf

import (
	"math"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// Number is either of the types that hold numbers.
type Number interface{ int | float64 }

// Count gives a number of instances, which must be whole and not negative.
func Count[T Number](count T) int {
	if count < 0 {
		panic(failure("count must not be negative"))
	}
	return Int(float64(count))
}

// Divide is Terraform's /. Dividing by zero gives infinity, but 0 / 0 fails.
func Divide(dividend, divisor float64) float64 {
	return call[float64](stdlib.DivideFunc, dividend, divisor)
}

// Modulo is Terraform's %. The result has the dividend's sign, and a zero divisor gives the dividend.
func Modulo[T Number](dividend, divisor T) T {
	return call[T](stdlib.ModuloFunc, dividend, divisor)
}

// Abs gives a number without its sign.
func Abs[T Number](number T) T {
	return max(number, -number)
}

// Ceil gives the least whole number that is not less than the number.
func Ceil[T Number](number float64) T {
	return call[T](stdlib.CeilFunc, number)
}

// Floor gives the greatest whole number that is not more than the number.
func Floor[T Number](number float64) T {
	return As[T](math.Floor(number))
}

// Log gives the logarithm of a number in a base.
func Log(number, base float64) float64 {
	return call[float64](stdlib.LogFunc, number, base)
}

// Max gives the greatest of the numbers.
func Max[T Number](numbers ...T) T {
	return call[T](stdlib.MaxFunc, boxed(numbers)...)
}

// Min gives the least of the numbers.
func Min[T Number](numbers ...T) T {
	return call[T](stdlib.MinFunc, boxed(numbers)...)
}

// ParseInt reads a whole number in a base from 2 to 62.
func ParseInt[T Number](digits any, base int) T {
	return call[T](stdlib.ParseIntFunc, digits, base)
}

// Pow raises a number to a power.
func Pow(number, power float64) float64 {
	return call[float64](stdlib.PowFunc, number, power)
}

// Range gives up to 1024 numbers. Its bounds are a limit, a start and a limit, or those and a step.
func Range[T Number](bounds ...T) []T {
	return call[[]T](stdlib.RangeFunc, boxed(bounds)...)
}

// Signum gives the sign of a whole number: -1, 0 or 1.
func Signum(number int) int {
	return call[int](stdlib.SignumFunc, number)
}

// Sum adds up a list that is not empty.
func Sum[T Number](list any) T {
	terms := As[[]float64](List(list))
	if len(terms) == 0 {
		panic(failure("the list is empty"))
	}
	total := cty.Zero
	for _, term := range terms {
		total = total.Add(toCty(term))
	}
	return As[T](fromCty(total))
}
