package terraform

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/ir"
)

// Formula reads an expression in which a, b, c and so on stand for the operands. It lets a pass
// write what it builds in Terraform's syntax. The text is part of Stackferry, so a fault in it panics.
func Formula(text string, operands ...ir.Expr) ir.Expr {
	f := &file{text: []byte(text)}
	s := &scope{parser: &parser{}, module: &module{result: &ir.Module{}}, file: f, within: &ir.Range{}, template: &ir.TemplateFile{}}
	parsed, diags := hclsyntax.ParseExpression([]byte("("+text+")"), "", hcl.Pos{Line: 1, Byte: -1})
	if diags.HasErrors() {
		panic(diags)
	}
	body := s.expr(parsed.(*hclsyntax.ParenthesesExpr).Expression)
	if len(s.diagnostics) > 0 {
		panic(s.diagnostics)
	}
	values := map[*ir.Symbol]ir.Expr{}
	for _, symbol := range s.template.Symbols {
		values[symbol] = operands[symbol.Name[0]-'a']
	}
	return ir.Rewrite(body, func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.SymbolRef); ok {
			return values[ref.Symbol]
		}
		return nil
	})
}
