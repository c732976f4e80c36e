package terraform

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

func (s *scope) call(e *hclsyntax.FunctionCallExpr) ir.Expr {
	at := s.at(e.Range())
	if s.constant {
		s.fail(at, "a function cannot be called here", "Write the value out.")
		return invalid(at)
	}
	s.keepComments(e.Range(), e.Args...)
	call := &ir.Call{Range: at, Function: s.function(e), Args: make([]ir.Expr, len(e.Args)), Spread: e.ExpandFinal}
	for i, arg := range e.Args {
		switch name := strings.TrimPrefix(e.Name, "core::"); {
		case name == "convert" && i == 1:
			constraint, defaults := s.typeConstraint(arg)
			call.Args[i] = &ir.TypeLiteral{Range: s.at(arg.Range()), Type: constraint, Defaults: defaults}
		case name == "try" || name == "can":
			call.Args[i] = s.guarded(arg)
		default:
			call.Args[i] = s.expr(arg)
		}
	}
	if call.Function == nil {
		return invalid(at)
	}
	s.checkArity(call)
	return call
}

// function finds what a call names. It is nil after an error.
func (s *scope) function(e *hclsyntax.FunctionCallExpr) *ir.Function {
	if f := ir.LookupFunction(strings.TrimPrefix(e.Name, "core::")); f != nil {
		return f
	}
	at := s.at(e.NameRange)
	switch parts := strings.Split(e.Name, "::"); {
	case len(parts) == 3 && parts[0] == "provider":
		if r := s.module.result.Requirement(parts[1]); r != nil && !r.Implied {
			return &ir.Function{Name: parts[2], Provider: parts[1], Result: cty.DynamicPseudoType, MaxArgs: ir.Unlimited}
		}
		s.fail(at, fmt.Sprintf("the provider %q of this function is not declared", parts[1]), "Add it to the module's required_providers.")
	case e.Name == "list":
		s.fail(at, "Terraform no longer has the function list", "Write tolist([a, b]).")
	case e.Name == "map":
		s.fail(at, "Terraform no longer has the function map", "Write tomap({ a = b }).")
	default:
		s.unknown(at, fmt.Sprintf("there is no function named %q", e.Name), e.Name, ir.FunctionNames())
	}
	return nil
}

func (s *scope) checkArity(call *ir.Call) {
	f, given := call.Function, len(call.Args)
	if call.Spread && given-1 <= f.MaxArgs || f.MinArgs <= given && given <= f.MaxArgs {
		return
	}
	wanted := fmt.Sprintf("%d to %d arguments", f.MinArgs, f.MaxArgs)
	if f.MinArgs == f.MaxArgs || f.MaxArgs == ir.Unlimited {
		wanted = fmt.Sprintf("%d argument", f.MinArgs)
		if f.MinArgs != 1 {
			wanted += "s"
		}
	}
	if f.MaxArgs == ir.Unlimited {
		wanted = "at least " + wanted
	}
	s.fail(call.Range, fmt.Sprintf("%s takes %s, not %d", f.Name, wanted, given), "")
}
