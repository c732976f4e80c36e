package ir

import (
	"strings"

	"github.com/zclconf/go-cty/cty"
)

const (
	// FoldBudget is the work that Fold does at most, in steps. A step is a node, an element or 16 bytes of text.
	FoldBudget   = 1 << 20
	bytesPerStep = 16
	// maxExponent is the largest binary exponent of a number. Writing out a larger one takes too long.
	maxExponent = 4096
)

// InRange reports whether a known number is small enough, and far enough from zero, to be written in digits.
func InRange(number cty.Value) bool {
	exponent := number.AsBigFloat().MantExp(nil)
	return -maxExponent <= exponent && exponent <= maxExponent
}

func (ev *Evaluator) spend(steps int) error {
	if ev.Budget -= steps; ev.Budget < 0 {
		return ErrBudget
	}
	return nil
}

// charge spends a value's full size, so that one which shares its parts cannot grow unseen.
func (ev *Evaluator) charge(value cty.Value) error {
	switch {
	case !value.IsKnown() || value.IsNull():
	case value.Type() == cty.String:
		return ev.spend(1 + len(value.AsString())/bytesPerStep)
	case value.Type() == cty.Number && !InRange(value):
		return ErrBudget
	case value.CanIterateElements():
		for _, element := range value.Elements() {
			if err := ev.charge(element); err != nil {
				return err
			}
		}
	}
	return ev.spend(1)
}

// afford refuses a call whose result could be far larger than its arguments and the budget.
func (ev *Evaluator) afford(function string, args []cty.Value) error {
	steps := 1.0
	switch function {
	case "setproduct":
		for _, arg := range args {
			steps *= extent(arg)
		}
	case "distinct":
		steps = extent(args[0]) * extent(args[0])
	case "indent":
		if !args[0].IsNull() {
			spaces, _ := args[0].AsBigFloat().Float64()
			steps = spaces * extent(args[1]) / bytesPerStep
		}
	case "replace", "join":
		steps = extent(args[0]) * extent(args[len(args)-1]) / bytesPerStep
	case "format", "formatlist":
		if args[0].IsNull() {
			break
		}
		widest := widestVerb(args[0].AsString())
		for _, arg := range args[1:] {
			steps += float64(strings.Count(args[0].AsString(), "%")) * widest * extent(arg) / bytesPerStep
		}
	}
	if steps > float64(ev.Budget) {
		return ErrBudget
	}
	return nil
}

// extent is the length of a string or collection, and at least 1.
func extent(value cty.Value) float64 {
	switch {
	case value.IsNull():
	case value.Type() == cty.String:
		return float64(1 + len(value.AsString()))
	case value.CanIterateElements():
		return float64(1 + value.LengthInt())
	}
	return 1
}

// widestVerb is the largest width or precision in a format string, and at least 1.
func widestVerb(format string) float64 {
	widest, number, inVerb := 1.0, 0.0, false
	for _, c := range format {
		if inVerb && '0' <= c && c <= '9' {
			number = number*10 + float64(c-'0')
			widest = max(widest, number)
			continue
		}
		number, inVerb = 0, c == '%' || inVerb && strings.ContainsRune("#+- .[]", c)
	}
	return widest
}
