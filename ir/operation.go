package ir

import (
	"sync"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

var operations = sync.OnceValues(func() (map[Operator]*hclsyntax.Operation, map[*hclsyntax.Operation]Operator) {
	forward := map[Operator]*hclsyntax.Operation{
		Add: hclsyntax.OpAdd, Subtract: hclsyntax.OpSubtract, Multiply: hclsyntax.OpMultiply,
		Divide: hclsyntax.OpDivide, Modulo: hclsyntax.OpModulo,
		Equal: hclsyntax.OpEqual, NotEqual: hclsyntax.OpNotEqual,
		Less: hclsyntax.OpLessThan, LessOrEqual: hclsyntax.OpLessThanOrEqual,
		Greater: hclsyntax.OpGreaterThan, GreaterOrEqual: hclsyntax.OpGreaterThanOrEqual,
		And: hclsyntax.OpLogicalAnd, Or: hclsyntax.OpLogicalOr, Not: hclsyntax.OpLogicalNot,
	}
	backward := map[*hclsyntax.Operation]Operator{hclsyntax.OpNegate: Subtract}
	for operator, operation := range forward {
		backward[operation] = operator
	}
	return forward, backward
})

// Operation returns the HCL operation that defines an operator. Subtract is the binary one.
func Operation(operator Operator) *hclsyntax.Operation {
	forward, _ := operations()
	return forward[operator]
}

// OperatorOf returns the operator for an HCL operation.
func OperatorOf(operation *hclsyntax.Operation) Operator {
	_, backward := operations()
	return backward[operation]
}
