package lower

import (
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// maxRespellings bounds the functions for one module: a few types nest blocks by the hundred thousand.
const maxRespellings = 400

// asData gives a resource, a component or an SDK's object, none of them null, as the object that Terraform has for it.
func (s *scope) asData(e plan.Expr) plan.Expr {
	t := e.Type()
	switch {
	case t.Partial:
		if s.region != nil {
			s.region.needsAll = true
		}
		return &plan.Cast{Typed: typed(anyType), Value: e}
	case t.Kind == plan.Component:
		var entries []plan.Entry
		for _, port := range t.Module.Outputs {
			entries = append(entries, entry(port.Name, s.attribute(plain(e), port.Name).settle()))
		}
		return record(entries)
	}
	function := s.respellings[t.SDK.Block]
	if function == nil {
		if len(s.respellings) >= maxRespellings {
			return s.gap(s.at, "this uses a whole "+t.SDK.Type.Name+" as a value, and it has too many nested blocks to write out",
				"Pick the attributes that are needed, and convert again.")
		}
		function = s.respelling(t)
	}
	return &plan.Use{Typed: typed(function.Body.Type()), Function: function, Arg: e}
}

func (s *scope) respelling(t *plan.Type) *plan.Function {
	name := t.SDK.Block.Name
	if t.SDK.Block == t.SDK.Type.Body {
		name = t.SDK.Type.Member
	}
	function := &plan.Function{
		Name:  newVar(nil, name+"_attributes"),
		Doc:   "Gives the attributes under the names that Terraform has for them.",
		Param: newVar(t, "value"),
	}
	s.respellings[t.SDK.Block] = function
	inner := s.detached()
	elem := anyType
	if t.Kind == plan.Resource {
		elem = inputOf(anyType)
	}
	attributes := &plan.ObjectOf{Typed: typed(mapOf(elem))}
	for _, field := range t.SDK.Block.Fields {
		if readable(field) {
			part := inner.attribute(plain(read(function.Param)), field.Name)
			attributes.Entries = append(attributes.Entries, entry(field.Name, inner.conform(part, elem)))
		}
	}
	function.Body = attributes
	s.plan.Functions = append(s.plan.Functions, function)
	return function
}
