package arm

import (
	"strings"
	"unicode"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// scope is where an expression is written.
type scope struct {
	module *ir.Module
	// loop is the name of the resource's copy loop, where copyIndex has to give it.
	loop string
	// symbols has how to read each symbol. It is shared by all scopes of a template.
	symbols map[*ir.Symbol]string
	// caller and arguments are set in a template that is evaluated in its caller's scope.
	caller    *scope
	arguments *ir.Object
}

// value gives the JSON for an expression: its own structure as far as it has one, and else a string in brackets.
func (s scope) value(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case nil:
		return nil
	case *ir.Literal:
		if text, ok := ir.TextOf(e); ok {
			return ir.Text(escaped(text))
		}
		return e
	case *ir.List:
		return ir.RewriteWithin(e, s.value)
	case *ir.Object:
		return s.object(e)
	}
	return ir.Text("[" + s.expr(e) + "]")
}

func escaped(text string) string {
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") && text != "[]" {
		return "[" + text
	}
	return text
}

func (s scope) object(o *ir.Object) *ir.Object {
	written, loops := &ir.Object{}, &ir.List{}
	for _, item := range o.Items {
		if loop, ok := item.Value.(*ir.For); ok && item.Key == nil {
			if len(loops.Items) == 0 {
				written.Add("copy", loops)
			}
			loops.Items = append(loops.Items, s.copyLoop(item.Name, loop))
			continue
		}
		name := escaped(item.Name)
		if item.Key != nil {
			name = "[" + s.expr(item.Key) + "]"
		}
		written.Items = append(written.Items, &ir.Item{Node: item.Node, Name: name, Value: s.value(item.Value)})
	}
	return written
}

// copyLoop writes the loop of a property or variable, or with no name that of an output.
func (s scope) copyLoop(name string, loop *ir.For) *ir.Object {
	written := &ir.Object{}
	if s.symbols[loop.ValueSymbol] = "copyIndex()"; name != "" {
		s.symbols[loop.ValueSymbol] = "copyIndex(" + quoted(name) + ")"
		written.Add("name", ir.Text(name))
	}
	return written.Add("count", s.value(loop.Collection.(*ir.Call).Args[1])).Add("input", s.value(loop.Value))
}

func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

func (s scope) expr(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.Literal:
		return literal(e)
	case *ir.List:
		return s.call("createArray", e.Items...)
	case *ir.Object:
		var args []ir.Expr
		for _, item := range e.Items {
			if args = append(args, item.Key, item.Value); item.Key == nil {
				args[len(args)-2] = ir.Text(item.Name)
			}
		}
		return s.call("createObject", args...)
	case *ir.Ref:
		return s.reference(e.Target)
	case *ir.SymbolRef:
		return s.symbols[e.Symbol]
	case *ir.Attr:
		if isWord(e.Name) {
			return s.expr(e.Of) + "." + e.Name
		}
		return s.expr(e.Of) + "[" + quoted(e.Name) + "]"
	case *ir.Index:
		return s.expr(e.Of) + "[" + s.expr(e.Key) + "]"
	case *ir.For:
		// A loop where no copy can stand.
		lambda := &ir.Call{Function: ir.ARMFunction("lambda"), Args: []ir.Expr{&ir.SymbolRef{Symbol: e.ValueSymbol}, e.Value}}
		return s.call("map", e.Collection, lambda)
	case *ir.Call:
		return s.function(e)
	case *ir.Context:
		if s.loop != "" {
			return "copyIndex(" + quoted(s.loop) + ")"
		}
		return "copyIndex()"
	}
	panic("an ARM template holds an expression that is not one of ARM's")
}

func isWord(name string) bool {
	return name != "" && !unicode.IsDigit(rune(name[0])) &&
		!strings.ContainsFunc(name, func(c rune) bool {
			return c > unicode.MaxASCII || c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c)
		})
}

func literal(e *ir.Literal) string {
	if text, ok := ir.TextOf(e); ok {
		return quoted(text)
	}
	if e.Value.IsNull() || e.Value.Type() != cty.Number {
		return scalar(e.Value) + "()"
	}
	if _, accuracy := e.Value.AsBigFloat().Int64(); accuracy != 0 || !e.Value.AsBigFloat().IsInt() {
		return "json(" + quoted(scalar(e.Value)) + ")"
	}
	return scalar(e.Value)
}

func (s scope) reference(target ir.Declaration) string {
	if local, ok := target.(*ir.Local); ok {
		return "variables(" + quoted(local.Name) + ")"
	}
	name := target.(*ir.Input).Name
	if s.caller != nil {
		return s.caller.expr(s.arguments.Get(name))
	}
	return "parameters(" + quoted(name) + ")"
}

func (s scope) call(name string, args ...ir.Expr) string {
	written := make([]string, len(args))
	for i, arg := range args {
		written[i] = s.expr(arg)
	}
	return name + "(" + strings.Join(written, ", ") + ")"
}

func (s scope) function(c *ir.Call) string {
	name, args := c.Function.ARMName(), c.Args
	switch name {
	case "lambda":
		args = make([]ir.Expr, len(c.Args))
		last := copy(args, c.Args) - 1
		for i, arg := range args[:last] {
			symbol := arg.(*ir.SymbolRef).Symbol
			s.symbols[symbol], args[i] = "lambdaVariables("+quoted(symbol.Name)+")", ir.Text(symbol.Name)
		}
	case "add":
		return withOffset(s.expr(args[0]), s.expr(args[1]), isIndex(args[0]))
	}
	return s.call(name, args...)
}

func isIndex(e ir.Expr) bool {
	switch e.(type) {
	case *ir.Context, *ir.SymbolRef:
		return true
	}
	return false
}

// withOffset adds two numbers, as copyIndex's own offset where the first is such an index.
func withOffset(first, second string, mayBeIndex bool) string {
	switch {
	case first == "copyIndex()":
		return "copyIndex(" + second + ")"
	case mayBeIndex && strings.HasPrefix(first, "copyIndex("):
		return strings.TrimSuffix(first, ")") + ", " + second + ")"
	}
	return "add(" + first + ", " + second + ")"
}
