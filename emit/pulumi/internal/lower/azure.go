package lower

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

// nativeType gives the class or function of a resource whose type is a key of the azure-native catalog, or nil.
func nativeType(d *ir.Resource) *native.Member {
	member := native.Find(d.Type)
	if member != nil && member.Lookup != nil && d.Mode == ir.Lookup {
		return member.Lookup
	}
	return member
}

func (s *scope) nativeResource(d *ir.Resource) {
	member := nativeType(d)
	if member == nil {
		s.leaveOut(d, "azure-native has no "+d.Type, byHand, d.Name)
		return
	}
	sdk := &plan.SDK{Package: s.use(native.Package), Type: member.Type, Block: member.Type.Body, Lookup: d.Mode == ir.Lookup}
	if !sdk.Lookup {
		// The provider itself deletes a named resource before it replaces it.
		defer func(manages bool) { s.manages = manages }(s.manages)
		s.afterCreating(d, s.managed(d, &d.Lifecycle, sdk, d.Body))
		return
	}
	// Most names and locations come from these two, which as outputs would put much of a program within an apply.
	if member == native.ClientConfig() {
		defer func(ordered bool) { s.ordered = ordered }(s.ordered)
		s.ordered, s.demanded[d] = false, true
	} else if member.Type.Member == "getResourceGroup" {
		s.demanded[d] = true
	}
	s.lookupOf(d, sdk, d.Body)
}

func (p *planner) nativeProvider() *plan.SDK {
	class := native.Provider()
	return &plan.SDK{Package: p.use(native.Package), Type: class, Block: class.Body}
}

// armFunction lowers the functions of a template that the common ones cannot stand for.
func (s *scope) armFunction(e *ir.Call) value {
	switch e.Function.ARMName() {
	case "uniqueString":
		return s.invokeFunction(e, &ir.Function{Name: plan.HelperUniqueString, Rest: cty.String}, stringType)
	case "givenWithKeys":
		return s.invokeFunction(e, &ir.Function{Name: plan.HelperGivenWithKeys, Params: []cty.Type{cty.DynamicPseudoType}, Rest: cty.String}, boolType)
	case "fail":
		return s.invokeFunction(e, &ir.Function{Name: plan.HelperFail, Rest: cty.String}, nothingType)
	}
	return plain(s.gap(e.Range, "Pulumi has no function "+e.Function.ARMName(), byHand))
}
