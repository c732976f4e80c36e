package arm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/suggest"
	"github.com/stackferry/stackferry/ir"
)

// scope is what an expression can read where it stands.
type scope struct {
	*template
	// loop is the name of the resource's copy loop, and index what copyIndex() gives there or in an output's loop.
	loop  string
	index ir.Expr
	// loops, lambdas and arguments hold symbols, the innermost last.
	loops, lambdas, arguments []*ir.Symbol
	inFunction                bool
	// inDependsOn is set where an id names a resource of this template, whichever scope evaluates it.
	inDependsOn bool
}

func null(at ir.Range) ir.Expr {
	return &ir.Literal{Range: at, Value: cty.NullVal(cty.DynamicPseudoType)}
}

func call(at ir.Range, name string, args ...ir.Expr) *ir.Call {
	return &ir.Call{Range: at, Function: ir.ARMFunction(name), Args: args}
}

func literal(at ir.Range, text string) ir.Expr {
	return &ir.Literal{Range: at, Value: cty.StringVal(text)}
}

// value reads the expressions and copy loops in a piece of JSON. A nil one stays nil.
func (s scope) value(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Literal:
		if text, ok := ir.TextOf(e); ok && strings.HasPrefix(text, "[") {
			return s.text(e.Range, text)
		}
	case *ir.List:
		return ir.RewriteWithin(e, s.value)
	case *ir.Object:
		return s.object(e)
	}
	return e
}

func (s scope) text(at ir.Range, text string) ir.Expr {
	plain, evaluated := isExpression(text)
	if !evaluated {
		if _, again := isExpression(plain); again && s.caller != nil {
			s.gap(at, "the escaped expression would be evaluated by the nested deployment, after its caller has evaluated the rest",
				`Set the deployment's expressionEvaluationOptions to {"scope": "inner"}, and pass it parameters.`)
		}
		return literal(at, plain)
	}
	e, err := readExpression(at, text[1:len(text)-1])
	if err != nil {
		s.fail(err.at, err.message, "To write text that stands in brackets, start it with [[.")
		return null(at)
	}
	return s.bind(e)
}

func (s scope) object(o *ir.Object) *ir.Object {
	read := &ir.Object{Range: o.Range, Items: make([]*ir.Item, 0, len(o.Items))}
	for _, item := range o.Items {
		if loops := copyLoops(item); loops != nil {
			for _, loop := range loops {
				name, _ := ir.TextOf(loop.Member("name"))
				read.Items = slices.DeleteFunc(read.Items, func(other *ir.Item) bool { return other.Name == name })
				read.Items = append(read.Items, &ir.Item{Node: ir.Node{Range: loop.Range}, Name: name, Value: s.copyLoop(name, loop)})
			}
			continue
		}
		member := &ir.Item{Node: item.Node, Name: item.Name, Value: s.value(item.Value)}
		if strings.HasPrefix(item.Name, "[") {
			key := s.text(item.Range, item.Name)
			var plain bool
			if member.Name, plain = ir.TextOf(key); !plain {
				member.Key = key
			}
		}
		read.Items = append(read.Items, member)
	}
	return read
}

// copyLoops returns the loops of a member named copy, or nil if it is an ordinary member.
func copyLoops(item *ir.Item) (loops []*ir.Object) {
	list, ok := item.Value.(*ir.List)
	if !ok || !strings.EqualFold(item.Name, "copy") {
		return nil
	}
	for _, entry := range list.Items {
		loop, _ := entry.(*ir.Object)
		if _, named := ir.TextOf(loop.Member("name")); !named || loop.Member("count") == nil || loop.Member("input") == nil {
			return nil
		}
		loops = append(loops, loop)
	}
	return loops
}

// copyLoop reads the loop of a property or variable, or with no name that of an output.
func (s scope) copyLoop(name string, loop *ir.Object) ir.Expr {
	symbol := &ir.Symbol{Name: name}
	indexes := call(loop.Range, "range", &ir.Literal{Range: loop.Range, Value: cty.Zero}, s.value(loop.Member("count")))
	s.loops = append(slices.Clip(s.loops), symbol)
	if name == "" {
		s.index = &ir.SymbolRef{Range: loop.Range, Symbol: symbol}
	}
	return &ir.For{Range: loop.Range, ValueSymbol: symbol, Collection: indexes, Value: s.value(loop.Member("input"))}
}

// bind ties the names in an expression to what they stand for.
func (s scope) bind(e ir.Expr) ir.Expr {
	written, ok := e.(*ir.Call)
	if !ok {
		return s.narrowed(ir.RewriteWithin(e, s.bind))
	}
	at, function := written.Range, s.function(written)
	switch {
	case function == nil:
		return null(at)
	case function.ARMName() == "lambda":
		return s.lambda(written)
	}
	bound := &ir.Call{Range: at, Function: function, Args: make([]ir.Expr, len(written.Args))}
	for i, arg := range written.Args {
		bound.Args[i] = s.bind(arg)
	}
	var name string
	var named bool
	if len(bound.Args) > 0 {
		name, named = ir.TextOf(bound.Args[0])
	}
	switch kind := function.ARMName(); {
	case kind == "true" || kind == "false":
		return &ir.Literal{Range: at, Value: cty.BoolVal(kind == "true")}
	case kind == "null":
		return null(at)
	case kind == "copyIndex":
		return s.copyIndex(bound, name, named)
	case kind == "lambdaVariables":
		return s.symbol(at, "lambda variable", name, s.lambdas)
	case kind == "parameters" && s.inFunction:
		return s.symbol(at, "parameter of the function", name, s.arguments)
	case (kind == "parameters" || kind == "variables") && named:
		return s.declared(at, kind, name)
	case kind == "json" && named:
		if value, err := readJSON(at.File, []byte(name)); err == nil {
			return placed(at, value)
		}
	}
	return s.inCallerScope(bound)
}

// placed gives every node of a tree of JSON the same range.
func placed(at ir.Range, tree ir.Expr) ir.Expr {
	ir.Walk(tree, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Literal:
			e.Range = at
		case *ir.List:
			e.Range = at
		case *ir.Object:
			e.Range = at
			for _, item := range e.Items {
				item.Range = at
			}
		}
		return true
	})
	return tree
}

func (s scope) function(written *ir.Call) *ir.Function {
	name, given := written.Function.Name, len(written.Args)
	function := s.functions[strings.ToLower(name)]
	if !strings.Contains(name, ".") {
		function = ir.ARMFunction(name)
	}
	switch {
	case function == nil:
		s.fail(written.Range, fmt.Sprintf("there is no function named %q", name), suggest.DidYouMean(name, ir.ARMFunctionNames()))
	case given < function.MinArgs:
		s.fail(written.Range, fmt.Sprintf("%s needs at least %d arguments, and is given %d", name, function.MinArgs, given), "")
	case given > function.MaxArgs:
		s.fail(written.Range, fmt.Sprintf("%s takes at most %d arguments, and is given %d", name, function.MaxArgs, given), "")
	default:
		return function
	}
	return nil
}

// lambda gives a call whose arguments are its symbols and then its body.
func (s scope) lambda(written *ir.Call) ir.Expr {
	bound, last := call(written.Range, "lambda"), len(written.Args)-1
	for _, arg := range written.Args[:last] {
		name, ok := ir.TextOf(arg)
		if !ok {
			s.fail(written.Range, "the name of a lambda variable must be plain text", "")
		}
		symbol := &ir.Symbol{Name: name}
		s.lambdas = append(slices.Clip(s.lambdas), symbol)
		bound.Args = append(bound.Args, &ir.SymbolRef{Range: written.Range, Symbol: symbol})
	}
	bound.Args = append(bound.Args, s.bind(written.Args[last]))
	return bound
}

func findSymbol(at ir.Range, name string, symbols []*ir.Symbol) ir.Expr {
	for _, symbol := range slices.Backward(symbols) {
		if strings.EqualFold(symbol.Name, name) {
			return &ir.SymbolRef{Range: at, Symbol: symbol}
		}
	}
	return nil
}

func (s scope) symbol(at ir.Range, what, name string, symbols []*ir.Symbol) ir.Expr {
	if found := findSymbol(at, name, symbols); found != nil {
		return found
	}
	s.fail(at, fmt.Sprintf("there is no %s named %q", what, name), "")
	return null(at)
}

func (s scope) copyIndex(written *ir.Call, name string, named bool) ir.Expr {
	index, offset := s.loopIndex(written.Range, name), written.Args
	if named {
		offset = offset[1:]
	}
	switch {
	case index == nil && named:
		s.fail(written.Range, fmt.Sprintf("copyIndex stands in no copy loop named %q", name), "")
	case index == nil:
		s.fail(written.Range, "copyIndex stands in no copy loop of a resource or an output", "In the loop of a property or variable, give it the loop's name.")
	case len(offset) > 0:
		return call(written.Range, "add", index, offset[0])
	default:
		return index
	}
	return null(written.Range)
}

func (s scope) loopIndex(at ir.Range, name string) ir.Expr {
	if found := findSymbol(at, name, s.loops); found != nil {
		return found
	}
	if s.index != nil && (name == "" || strings.EqualFold(name, s.loop)) {
		return s.index
	}
	if s.caller != nil {
		if index := s.caller.loopIndex(at, name); index != nil {
			return s.capture("copyIndex", index)
		}
	}
	if name == "" && len(s.loops) > 0 {
		return &ir.SymbolRef{Range: at, Symbol: s.loops[len(s.loops)-1]}
	}
	return nil
}

// declared reads a parameter or a variable.
func (s scope) declared(at ir.Range, kind, name string) ir.Expr {
	if s.caller != nil {
		outside := s.caller.declared(at, kind, name)
		return s.capture(name, outside)
	}
	if target := s.names[kind][strings.ToLower(name)]; target != nil && !s.inFunction {
		return &ir.Ref{Range: at, Target: target}
	}
	var known []string
	for _, d := range s.names[kind] {
		_, spelled, _ := strings.Cut(d.Address(), ".")
		known = append(known, spelled)
	}
	// Azure only fails on it where it is evaluated, so the rest of the template may well be in use.
	s.gap(at, fmt.Sprintf("the %s %q is not declared here", strings.TrimSuffix(kind, "s"), name), suggest.DidYouMean(name, known))
	return null(at)
}
