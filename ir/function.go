package ir

import (
	"math"

	"github.com/zclconf/go-cty/cty"
)

// Function is an operation with one meaning in every source and target.
type Function struct {
	Name string
	// Provider is the local name of the provider that defines the function, which then has no signature here.
	Provider string
	// Params are the types that arguments are converted to. cty.DynamicPseudoType leaves one as it is.
	Params []cty.Type
	// Rest is the type of any further arguments, or cty.NilType.
	Rest cty.Type
	// Result has cty.DynamicPseudoType where it depends on the arguments.
	Result cty.Type
	// MinArgs and MaxArgs bound the number of arguments.
	MinArgs, MaxArgs int
	// User is set for a function that an ARM template defines.
	User *UserFunction

	// fold is nil for a function that is never evaluated at conversion time.
	fold folder
}

// Unlimited is the MaxArgs of a function that takes any number of arguments.
const Unlimited = math.MaxInt

// Param returns the type of the argument at index i, or cty.DynamicPseudoType where none is declared.
func (f *Function) Param(i int) cty.Type {
	switch {
	case i < len(f.Params):
		return f.Params[i]
	case f.Rest != cty.NilType:
		return f.Rest
	}
	return cty.DynamicPseudoType
}
