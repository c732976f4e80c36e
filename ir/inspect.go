package ir

import "github.com/zclconf/go-cty/cty"

// TextOf returns the text of a string literal. It reports false for any other expression.
func TextOf(e Expr) (string, bool) {
	if literal, ok := e.(*Literal); ok && literal.Value.Type() == cty.String && !literal.Value.IsNull() {
		return literal.Value.AsString(), true
	}
	return "", false
}

// TargetOf returns the declaration that a chain of attributes and indexes starts from, or nil.
func TargetOf(e Expr) Declaration {
	switch e := e.(type) {
	case *Ref:
		return e.Target
	case *Attr:
		return TargetOf(e.Of)
	case *Index:
		return TargetOf(e.Of)
	}
	return nil
}
