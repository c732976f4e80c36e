package typescript

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// builtins are the functions that JavaScript or Pulumi has with exactly the same meaning.
var builtins = map[string]string{
	"abs": "Math.abs", "ceil": "Math.ceil", "floor": "Math.floor", "max": "Math.max", "min": "Math.min",
	plan.HelperOutput: "pulumi.output", plan.HelperSecret: "pulumi.secret", plan.HelperUnsecret: "pulumi.unsecret",
	plan.HelperStack: "pulumi.getStack", plan.HelperWorkingDir: "process.cwd",
	plan.HelperFileAsset: "new pulumi.asset.FileAsset", plan.HelperFileArchive: "new pulumi.asset.FileArchive",
	plan.HelperStringAsset: "new pulumi.asset.StringAsset",
}

// methods are the functions that are methods of their first argument.
var methods = map[string]string{"startswith": "startsWith", "endswith": "endsWith", "strcontains": "includes"}

// ownTypes are the helpers whose result has the type of their first argument, which must therefore have one by itself.
var ownTypes = setOf("output secret unsecret wait_for configured non_empty")

func (p *printer) call(e *plan.Call) {
	if p.idiom(e) {
		return
	}
	name := builtins[e.Name]
	if name == "" || e.Spread {
		name = p.helper(plan.CamelCase(strings.Split(e.Name, "_")))
	}
	p.Text(name)
	switch {
	case ownTypes[e.Name] || e.Name == "keys":
		p.inline(len(e.Args), func(i int) { p.expr(e.Args[i], lowest) })
		return
	case e.Name == "regex":
		p.typeArgument(e.T, isAny(e.T))
	case e.Name == "regexall":
		p.typeArgument(e.T.Elem, isAny(e.T.Elem))
	case e.Element != nil:
		p.typeArgument(e.Element, infersTypeArgument(e))
	}
	p.arguments(e.Spread, e.Args...)
}

// infersTypeArgument reports whether TypeScript can tell from a call's arguments what type its elements have.
func infersTypeArgument(e *plan.Call) bool {
	switch e.Name {
	case "flatten", "setproduct":
		return isAny(e.Element)
	case "zipmap":
		return infers(e.Args[1])
	case "coalesce":
		return e.Element.Primitive() && !e.Spread && !slices.ContainsFunc(e.Args, func(arg plan.Expr) bool { return !infers(arg) || isAny(arg.Type()) })
	case "lookup":
		elem := plan.Uncast(e.Args[0]).Type().Elem
		return infers(e.Args[0]) && (isAny(e.Element) || elem != nil && assignable(present(e.Element), elem))
	case plan.HelperToList:
		return infers(e.Args[0])
	}
	// Of several collections, TypeScript takes the type from the first, and a cast may hide a narrower one.
	for i, arg := range e.Args {
		isCollection := i == 0 || arg.Type().Kind != plan.Number
		if isCollection && (!infers(arg) || isAny(arg.Type()) && !isAny(e.Element) || i > 0 && !plan.Same(plan.Uncast(arg).Type(), plan.Uncast(e.Args[0]).Type())) {
			return false
		}
	}
	return !e.Spread
}

func (p *printer) typeArgument(t *plan.Type, inferred bool) {
	if !inferred && !takesArgs(t) {
		p.Text("<")
		p.typeName(t)
		p.Text(">")
	}
}

func (p *printer) generic(helper string, t *plan.Type, inferred bool, args ...plan.Expr) {
	p.Text(p.helper(helper))
	p.typeArgument(t, inferred)
	p.arguments(false, args...)
}

func (p *printer) arguments(spread bool, args ...plan.Expr) {
	argument := func(i int) {
		if spread && i == len(args)-1 {
			p.Text("...")
		}
		p.value(args[i])
	}
	last := len(args) - 1
	isShort := last == 1 && plan.IsPath(args[0]) && (plan.IsPath(args[1]) || isSmall(args[1]))
	if last < 0 || isShort || last == 0 && !isChoice(args[0]) || opensLines(args[last]) && !slices.ContainsFunc(args[:last], opensLines) {
		p.inline(len(args), argument)
		return
	}
	p.bracketed("(", ")", len(args), argument)
}

func isChoice(e plan.Expr) bool {
	_, ok := plan.Uncast(e).(*plan.Cond)
	return ok
}

// idiom writes a call as TypeScript's own construct, where that means exactly the same.
func (p *printer) idiom(e *plan.Call) bool {
	if e.Spread || len(e.Args) == 0 {
		return false
	}
	method := func(receiver plan.Expr, name string, args ...plan.Expr) bool {
		p.expr(receiver, postfix)
		p.Text(".", name)
		p.arguments(false, args...)
		return true
	}
	first, last := e.Args[0], e.Args[len(e.Args)-1]
	isSolid := func(t *plan.Type) bool { return t.Primitive() && !t.Nullable }
	switch t := first.Type(); {
	case methods[e.Name] != "":
		return method(first, methods[e.Name], last)
	case e.Name == "length" && t.Sequence():
		p.expr(first, postfix)
		p.Text(".length")
		return true
	case e.Name == "join" && len(e.Args) == 2 && isSolid(last.Type().Elem):
		return method(last, "join", first)
	case e.Name == "split" && isNonEmptyText(first):
		return method(last, "split", first)
	case e.Name == "contains" && t.Sequence() && isSolid(t.Elem) && t.Elem.Kind == plan.String && plan.Same(t.Elem, last.Type()):
		return method(first, "includes", last)
	case e.Name == plan.HelperIsSecret:
		p.Text("pulumi.output(pulumi.isSecret(")
		p.value(first)
		p.Text("))")
		return true
	}
	return false
}

func isNonEmptyText(e plan.Expr) bool {
	literal, ok := e.(*plan.Literal)
	return ok && literal.Value.Type() == cty.String && literal.Value.AsString() != ""
}
