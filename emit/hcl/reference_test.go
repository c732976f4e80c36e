package hcl_test

import (
	"fmt"
	"strings"

	hcl2 "github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// reference builds the tree that HCL evaluates from an IR expression. Every symbol gets a name of its own.
type reference struct {
	names    map[*ir.Symbol]string
	elements map[*ir.Symbol]*hclsyntax.AnonSymbolExpr
}

func newReference() *reference {
	return &reference{names: map[*ir.Symbol]string{}, elements: map[*ir.Symbol]*hclsyntax.AnonSymbolExpr{}}
}

var operations = map[ir.Operator]*hclsyntax.Operation{
	ir.Add: hclsyntax.OpAdd, ir.Subtract: hclsyntax.OpSubtract, ir.Multiply: hclsyntax.OpMultiply,
	ir.Divide: hclsyntax.OpDivide, ir.Modulo: hclsyntax.OpModulo, ir.Equal: hclsyntax.OpEqual,
	ir.NotEqual: hclsyntax.OpNotEqual, ir.Less: hclsyntax.OpLessThan, ir.LessOrEqual: hclsyntax.OpLessThanOrEqual,
	ir.Greater: hclsyntax.OpGreaterThan, ir.GreaterOrEqual: hclsyntax.OpGreaterThanOrEqual,
	ir.And: hclsyntax.OpLogicalAnd, ir.Or: hclsyntax.OpLogicalOr,
}

func (r *reference) name(symbol *ir.Symbol) string {
	if symbol != nil && r.names[symbol] == "" {
		r.names[symbol] = fmt.Sprint("symbol", len(r.names))
	}
	return r.names[symbol]
}

func (r *reference) trees(exprs []ir.Expr) (trees []hclsyntax.Expression) {
	for _, e := range exprs {
		trees = append(trees, r.tree(e))
	}
	return trees
}

func traversal(dotted string) hclsyntax.Expression {
	root, member, hasMember := strings.Cut(dotted, ".")
	steps := hcl2.Traversal{hcl2.TraverseRoot{Name: root}}
	if hasMember {
		steps = append(steps, hcl2.TraverseAttr{Name: member})
	}
	return &hclsyntax.ScopeTraversalExpr{Traversal: steps}
}

func (r *reference) tree(e ir.Expr) hclsyntax.Expression {
	switch e := e.(type) {
	case *ir.Literal:
		return &hclsyntax.LiteralValueExpr{Val: e.Value}
	case *ir.Template:
		return &hclsyntax.TemplateExpr{Parts: r.trees(e.Parts)}
	case *ir.List:
		return &hclsyntax.TupleConsExpr{Exprs: r.trees(e.Items)}
	case *ir.Object:
		object := &hclsyntax.ObjectConsExpr{}
		for _, item := range e.Items {
			key := item.Key
			if key == nil {
				key = literal(cty.StringVal(item.Name))
			}
			object.Items = append(object.Items, hclsyntax.ObjectConsItem{KeyExpr: r.tree(key), ValueExpr: r.tree(item.Value)})
		}
		return object
	case *ir.Ref:
		return traversal(e.Target.Address())
	case *ir.Context:
		return traversal(string(e.Kind))
	case *ir.SymbolRef:
		if element := r.elements[e.Symbol]; element != nil {
			return element
		}
		return traversal(r.name(e.Symbol))
	case *ir.Attr:
		return &hclsyntax.RelativeTraversalExpr{Source: r.tree(e.Of), Traversal: hcl2.Traversal{hcl2.TraverseAttr{Name: cty.NormalizeString(e.Name)}}}
	case *ir.Index:
		return &hclsyntax.IndexExpr{Collection: r.tree(e.Of), Key: r.tree(e.Key)}
	case *ir.Splat:
		r.elements[e.Element] = &hclsyntax.AnonSymbolExpr{}
		return &hclsyntax.SplatExpr{Source: r.tree(e.Of), Item: r.elements[e.Element], Each: r.tree(e.Each)}
	case *ir.For:
		return r.loop(e)
	case *ir.Conditional:
		return &hclsyntax.ConditionalExpr{Condition: r.tree(e.Test), TrueResult: r.tree(e.Then), FalseResult: r.tree(e.Else)}
	case *ir.Unary:
		if e.Op == ir.Not {
			return &hclsyntax.UnaryOpExpr{Op: hclsyntax.OpLogicalNot, Val: r.tree(e.Operand)}
		}
		return &hclsyntax.UnaryOpExpr{Op: hclsyntax.OpNegate, Val: r.tree(e.Operand)}
	case *ir.Binary:
		return &hclsyntax.BinaryOpExpr{Op: operations[e.Op], LHS: r.tree(e.Left), RHS: r.tree(e.Right)}
	case *ir.Call:
		return &hclsyntax.FunctionCallExpr{Name: e.Function.Name, Args: r.trees(e.Args), ExpandFinal: e.Spread}
	}
	return nil
}

func (r *reference) loop(e *ir.For) hclsyntax.Expression {
	loop := &hclsyntax.ForExpr{
		KeyVar: r.name(e.KeySymbol), ValVar: r.name(e.ValueSymbol), CollExpr: r.tree(e.Collection),
		KeyExpr: r.tree(e.Key), ValExpr: r.tree(e.Value), CondExpr: r.tree(e.Filter), Group: e.Kind == ir.ForGroups,
	}
	if e.Kind == ir.ForText {
		return &hclsyntax.TemplateJoinExpr{Tuple: loop}
	}
	return loop
}
