package ir

import "strings"

// Address is a path through module calls to a module call or a managed resource. It is made of
// names, not pointers, because what it names may no longer be declared.
type Address []AddressStep

// AddressStep is a module call, or in the last place a resource.
type AddressStep struct {
	// Type is the resource's type. It is empty for a module call.
	Type string
	Name string
	// Key picks one instance. It may be nil.
	Key Expr
}

// String gives the address without its keys.
func (a Address) String() string {
	steps := make([]string, len(a))
	for i, step := range a {
		steps[i] = step.Type + "." + step.Name
		if step.Type == "" {
			steps[i] = "module." + step.Name
		}
	}
	return strings.Join(steps, ".")
}
