package resolve

import (
	"slices"

	"github.com/stackferry/stackferry/ir"
)

// markSecretOutputs makes each output secret that a secret goes into, whatever type the template gives it.
func (r *resolver) markSecretOutputs() {
	for _, m := range r.modules {
		secrets := map[ir.Declaration]bool{}
		for _, output := range ir.All[*ir.Output](m.result) {
			output.Sensitive = output.Sensitive || r.isSecret(output.Value, m, secrets)
		}
	}
}

// isSecret remembers its answer for each declaration.
func (r *resolver) isSecret(e ir.Expr, m *module, secrets map[ir.Declaration]bool) bool {
	return reads(e, func(e ir.Expr) bool {
		var d ir.Declaration
		if output := outputRead(e); output != nil {
			d = output
		} else if read, ok := e.(*ir.Ref); ok {
			d = read.Target
		}
		if secret, known := secrets[d]; known || d == nil {
			return secret
		}
		secrets[d] = false
		switch d := d.(type) {
		case *ir.Local:
			secrets[d] = r.isSecret(d.Value, m, secrets)
		case *ir.Output:
			secrets[d] = d.Sensitive || r.isSecret(d.Value, r.byResult[ir.TargetOf(e).(*ir.ModuleCall).Module], secrets)
		case *ir.Resource:
			secrets[d] = d.Location == nil || d.Location.Action != ""
		case *ir.Input:
			secrets[d] = d.Sensitive || slices.ContainsFunc(m.calls, func(call *ir.ModuleCall) bool {
				caller := r.modules[slices.IndexFunc(r.modules, func(m *module) bool { return slices.Contains(m.result.Declarations, ir.Declaration(call)) })]
				return r.isSecret(call.Arguments.Get(d.Name), caller, secrets)
			})
		}
		return secrets[d]
	})
}
