package azurenative

import (
	"github.com/stackferry/stackferry/ir"
)

func isNull(e ir.Expr) bool {
	literal, ok := e.(*ir.Literal)
	return ok && literal.Value.IsNull()
}

func call(function string, args ...ir.Expr) ir.Expr {
	return &ir.Call{Range: args[0].Where(), Function: ir.LookupFunction(function), Args: args}
}

func fail(at ir.Range, message string) ir.Expr {
	return &ir.Call{Range: at, Function: ir.ARMFunction("fail"), Args: []ir.Expr{ir.Text(at.Place() + ": " + message)}}
}

func attr(of ir.Expr, names ...string) ir.Expr {
	for _, name := range names {
		of = &ir.Attr{Range: of.Where(), Of: of, Name: name}
	}
	return of
}

func index(of, key ir.Expr) ir.Expr { return &ir.Index{Range: of.Where(), Of: of, Key: key} }

// unlessNull gives null where e is null, and otherwise the result.
func unlessNull(e, result ir.Expr) ir.Expr {
	return &ir.Conditional{Range: e.Where(), Test: &ir.Binary{Op: ir.Equal, Left: e, Right: ir.Null()}, Then: ir.Null(), Else: result}
}

// joined puts slashes between the parts of a path.
func joined(parts ...ir.Expr) ir.Expr {
	template := &ir.Template{}
	pending := ""
	for i, part := range parts {
		if i > 0 {
			pending += "/"
		}
		if fixed, ok := ir.TextOf(part); ok {
			pending += fixed
			continue
		}
		template.Parts, pending = append(template.Parts, ir.Text(pending), part), ""
	}
	if template.Parts == nil {
		return ir.Text(pending)
	}
	template.Parts = append(template.Parts, ir.Text(pending))
	return template
}

// mentions reports whether any part of e passes a test.
func mentions(e ir.Expr, test func(ir.Expr) bool) (found bool) {
	ir.Walk(e, func(part ir.Expr) bool {
		found = found || test(part)
		return !found
	})
	return found
}
