package typescript

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// expression is the printer's state within a statement.
type expression struct {
	depth int
	// fresh is set where an empty line would be one too many.
	fresh bool
	// facts are what TypeScript has learnt from the tests around the expression.
	facts []fact
	// aliases has the variables that are another by a second name.
	aliases map[*plan.Var]*plan.Var
	// unbroken is set where lines are not broken, as within a template literal.
	unbroken bool
	// sdk is that of the resource or look-up that is being written, and enum stands for string in the type that is being written.
	sdk  *plan.SDK
	enum string
	// promises is set where asynchronous creations are awaited together.
	promises bool
}

// precedence orders JavaScript's operators.
type precedence uint8

const (
	lowest precedence = iota
	coalescing
	disjunction
	conjunction
	equality
	comparison
	sum
	product
	prefix
	postfix
)

// value writes an expression where TypeScript knows what type is wanted.
func (p *printer) value(e plan.Expr) { p.node(e, lowest) }

// expr writes an expression that must have its type by itself, as an operand of the given precedence.
func (p *printer) expr(e plan.Expr, within precedence) {
	if infers(e) {
		p.node(e, within)
		return
	}
	p.parenthesized(within > lowest, func() {
		p.node(e, prefix)
		p.Text(" as ")
		p.typeName(e.Type())
	})
}

func (p *printer) parenthesized(needed bool, content func()) {
	if needed {
		p.Text("(")
	}
	content()
	if needed {
		p.Text(")")
	}
}

func (p *printer) soft(flat string) {
	if p.unbroken {
		p.Text(flat)
	} else {
		p.Soft(flat)
	}
}

func (p *printer) helper(name string) string {
	p.used[name] = true
	return name
}

func (p *printer) variable(v *plan.Var) string {
	if same := p.aliases[v]; same != nil {
		v = same
	}
	return p.names.Name(v)
}

func (p *printer) node(e plan.Expr, within precedence) {
	switch e := e.(type) {
	case *plan.Literal:
		p.literal(e, within)
	case *plan.Text:
		p.text(e)
	case *plan.ListOf:
		p.entries("[", "]", e.Items, false)
	case *plan.ObjectOf:
		p.parenthesized(within == postfix || within == comparison, func() { // it might be taken for a block
			p.entries("{", "}", e.Entries, e.T.SDK != nil && len(e.Entries) > 2)
		})
	case *plan.Read:
		p.Text(p.variable(e.Var))
	case *plan.Get:
		p.get(e, ".")
	case *plan.Index:
		p.generic("at", e.T, infers(e.Of), e.Of, e.Key)
	case *plan.Loop:
		p.loop(e, within)
	case *plan.Cond:
		p.conditional(e, within)
	case *plan.Default:
		p.orElse(e, within)
	case *plan.Try:
		p.try(e, within)
	case *plan.Can:
		p.Text(p.helper("can"), "(")
		p.lambda("()", e.Value, p.value)
		p.Text(")")
	case *plan.IsNull:
		p.parenthesized(within > equality, func() {
			p.node(e.Value, comparison)
			p.Text(map[bool]string{true: " != null", false: " == null"}[e.Not])
		})
	case *plan.Unary:
		p.parenthesized(within > prefix, func() {
			p.Text(string(e.Op))
			p.node(e.Operand, postfix)
		})
	case *plan.Binary:
		p.binary(e, within)
	case *plan.Call:
		p.call(e)
	case *plan.Use:
		p.Text(p.names.Name(e.Function.Name), "(")
		if e.Arg != nil {
			p.value(e.Arg)
		}
		p.Text(")")
	case *plan.Cast:
		p.cast(e, within)
	case *plan.NotNull:
		if p.isPresent(e.Value) {
			p.node(e.Value, within)
		} else {
			p.Text(p.helper("notNull"), "(")
			p.expr(e.Value, lowest)
			p.Text(")")
		}
	case *plan.Convert:
		p.convert(e)
	case *plan.Apply:
		p.apply(e)
	default:
		p.deployment(e, within)
	}
}

func (p *printer) literal(e *plan.Literal, within precedence) {
	switch v := e.Value; {
	case v.IsNull() && !e.T.Nullable:
		p.Text("undefined!")
	case v.IsNull():
		p.Text("undefined")
	case v.Type() == cty.Bool:
		p.Text(map[bool]string{true: "true", false: "false"}[v.True()])
	case v.Type() == cty.Number:
		digits := number(v)
		p.parenthesized(within == postfix && digits[0] == '-', func() { p.Text(digits) })
	case strings.Count(v.AsString(), "\n") > 1:
		p.Verbatim("`" + escape(v.AsString(), '`') + "`")
	default:
		p.Text(quote(v.AsString()))
	}
}

func (p *printer) text(e *plan.Text) {
	if e.T.Kind == plan.Eventual {
		p.Text("pulumi.interpolate")
	}
	outer := p.unbroken
	p.unbroken = true
	p.Text("`")
	for _, part := range e.Parts {
		if literal, ok := part.(*plan.Literal); ok && literal.Value.Type() == cty.String {
			p.Verbatim(escape(literal.Value.AsString(), '`'))
			continue
		}
		p.Text("${")
		p.value(part)
		p.Text("}")
	}
	p.Text("`")
	p.unbroken = outer
}

// bracketed writes items on one line if they fit, and otherwise on a line each.
func (p *printer) bracketed(opening, closing string, count int, item func(i int)) {
	p.commented(opening, closing, count, item, nil)
}

func (p *printer) commented(opening, closing string, count int, item func(i int), entries []plan.Entry) {
	if count == 0 {
		p.Text(opening, closing)
		return
	}
	padding := map[bool]string{true: " "}[opening == "{"]
	p.Open()
	p.Text(opening)
	p.IndentIfBroken()
	for i := range count {
		var entry plan.Entry
		if entries != nil {
			entry = entries[i]
		}
		switch {
		case i == 0:
			p.soft(padding)
		case entry.Spaced && entry.Comments != nil:
			p.Newline()
			p.Newline()
		case entries != nil && entries[i-1].Comments != nil || entry.Comments != nil:
			p.Newline()
		default:
			p.soft(" ")
		}
		p.commentsAbove(entry.Comments)
		item(i)
		if i < count-1 {
			p.Text(",")
		} else if !p.unbroken {
			p.IfBroken(",")
		}
		p.commentsAfter(entry.Comments)
	}
	p.Dedent()
	if entries != nil && entries[count-1].Comments != nil {
		p.Newline()
	} else {
		p.soft(padding)
	}
	p.Text(closing)
	p.Close()
}

func (p *printer) entries(opening, closing string, entries []plan.Entry, broken bool) {
	// The one object of a list shares its lines with the brackets.
	if len(entries) == 1 && opening == "[" && entries[0].Comments == nil && !entries[0].Spread {
		if object, ok := entries[0].Value.(*plan.ObjectOf); ok {
			p.Text("[")
			p.value(object)
			p.Text("]")
			return
		}
	}
	p.commented(opening, closing, len(entries), func(i int) {
		entry := entries[i]
		if broken && !p.unbroken {
			p.Break()
		}
		switch {
		case entry.Spread:
			p.Text("...")
			p.node(entry.Value, prefix)
		case opening == "[":
			p.value(entry.Value)
		case entry.Key != nil:
			p.Text("[")
			p.value(entry.Key)
			p.Text("]: ")
			p.value(entry.Value)
		case entry.Property != nil && entry.Property.Narrow && !isNull(entry.Value) && !isEnumValue(entry):
			p.enumerated(entry)
		default:
			p.keyed(p.memberName(entry.Member), entry.Value)
		}
	}, entries)
}

func isEnumValue(entry plan.Entry) bool {
	literal, ok := plan.Uncast(entry.Value).(*plan.Literal)
	return ok && literal.Value.Type() == cty.String && slices.Contains(entry.Property.EnumValues, literal.Value.AsString())
}

// enumerated writes an argument whose strings the SDK declares as an enum. The provider checks them, as it does for Terraform.
func (p *printer) enumerated(entry plan.Entry) {
	p.Text(entry.Property.Pulumi, ": ")
	p.node(entry.Value, prefix)
	if _, isVariable := plan.Uncast(entry.Value).(*plan.Read); !isVariable { // forget what TypeScript knows of the strings
		p.Text(" as ")
		p.typeName(entry.Value.Type())
	}
	p.Text(" as ")
	p.enum = "never"
	if entry.Property.Enum != "" {
		p.enum = importName(p.sdk.Package) + ".types.enums." + entry.Property.Enum
	}
	p.typeName(entry.Value.Type())
	p.enum = ""
}

func (p *printer) keyed(name string, value plan.Expr) {
	read, isVariable := value.(*plan.Read)
	if cast, ok := value.(*plan.Cast); ok && assignable(cast.Value.Type(), cast.T) {
		read, isVariable = cast.Value.(*plan.Read)
	}
	if isVariable && p.variable(read.Var) == name {
		p.Text(name)
		return
	}
	p.Text(propertyKey(name), ": ")
	p.value(value)
}

func (p *printer) memberName(member plan.Member) string {
	switch {
	case member.Property != nil:
		return member.Property.Pulumi
	case member.Port != nil:
		return p.ports[member.Port]
	}
	return member.Name
}

// get reads an attribute, with dot as "." or "?.".
func (p *printer) get(e *plan.Get, dot string) {
	of := e.Of
	if cast, ok := of.(*plan.Cast); ok && cast.Value.Type().Kind != plan.Any && isListIndex(cast.Value) {
		of = cast.Value
		dot = "!" + dot
	}
	if index, ok := of.(*plan.Index); ok && isListIndex(index) { // reading an attribute of nothing fails by itself
		p.expr(index.Of, postfix)
		p.Text("[")
		p.value(index.Key)
		p.Text("]")
	} else {
		p.expr(of, postfix)
	}
	p.step(e, dot)
}

func isListIndex(e plan.Expr) bool {
	index, ok := e.(*plan.Index)
	return ok && index.Of.Type().Kind == plan.List
}

func (p *printer) step(e *plan.Get, dot string) {
	name := p.memberName(e.Member)
	switch {
	case e.Of.Type().Kind == plan.Eventual && (e.Property.OutputOptional || outputMembers[name]):
		p.Text(dot, "apply((result) => result.", name, ")")
	case isIdentifier(name):
		p.Text(dot, name)
	case dot == "?.":
		p.Text("?.[", quote(name), "]")
	default:
		p.Text(strings.TrimSuffix(dot, "."), "[", quote(name), "]")
	}
}

func (p *printer) cast(e *plan.Cast, within precedence) {
	from := e.Value.Type()
	if p.isPresent(e.Value) {
		from = present(from)
	}
	switch {
	case isAny(from) && !isAny(e.T):
		p.expr(e.Value, within)
	case assignable(from, e.T):
		p.node(e.Value, within)
	case assignable(present(from), e.T):
		p.node(e.Value, postfix)
		p.Text("!")
	default:
		p.parenthesized(within > lowest, func() {
			p.node(e.Value, prefix)
			if !(relation{ignoresNull: true}).assignable(from, e.T) {
				p.Text(" as unknown")
			}
			p.Text(" as ")
			p.typeName(e.T)
		})
	}
}

func (p *printer) convert(e *plan.Convert) {
	if e.T.Waits {
		p.Text(p.helper("convertInputs"), "<")
		p.typeName(e.T)
		p.Text(">")
	} else {
		p.Text(p.helper("convert"))
	}
	described := func(i int) {
		if i == 0 {
			p.value(e.Value)
		} else {
			p.descriptor(e.T)
		}
	}
	if elem := e.T.Elem; e.T.Kind != plan.Object && (elem == nil || elem.Kind != plan.Object) {
		p.bracketed("(", ")", 2, described)
		return
	}
	p.inline(2, described)
}

// inline writes arguments that break only within themselves.
func (p *printer) inline(count int, argument func(i int)) {
	p.Text("(")
	for i := range count {
		if i > 0 {
			p.Text(", ")
		}
		argument(i)
	}
	p.Text(")")
}
