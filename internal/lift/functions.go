package lift

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// looseChoice recognises a conditional that goes through JSON so that its branches keep their types.
func looseChoice(c *ir.Call) ir.Expr {
	if args := argumentsOf(c, "jsondecode"); args != nil {
		if choice, ok := args[0].(*ir.Conditional); ok {
			if then, otherwise := argumentsOf(choice.Then, "jsonencode"), argumentsOf(choice.Else, "jsonencode"); then != nil && otherwise != nil {
				return &ir.Conditional{Test: choice.Test, Then: then[0], Else: otherwise[0], Loose: true}
			}
		}
	}
	return nil
}

func (s scope) call(c *ir.Call) ir.Expr {
	if choice := looseChoice(c); choice != nil {
		return s.lift(choice)
	}
	if slices.Contains([]string{"keys", "values", "sort", "tolist", "tomap", "toset", "distinct"}, c.Function.Name) {
		if value, ok := s.constant(c); ok {
			return ir.Constant(value)
		} else if mixesTypes(s.typeOf(c.Args[0])) && c.Function.Name != "keys" && c.Function.Name != "values" {
			return s.gap("a template does not give the items of "+c.Function.Name+" one type", "Convert each item with tostring.")
		} else if !strings.HasPrefix(c.Function.Name, "to") && c.Function.Name != "distinct" || s.kindOf(c.Args[0]) == setKind {
			s.noteOrder()
		}
	}
	lifted := s.byForm(c)
	if lifted == nil {
		args := make([]ir.Expr, len(c.Args))
		for i, arg := range c.Args {
			args[i] = s.as(kindOfType(c.Function.Param(i)), arg)
		}
		if lifted = s.spread(c, args); !c.Spread && c.Function.Provider == "" {
			lifted = s.byValue(c, args)
		}
	}
	if lifted == nil {
		return s.gap("a template has no function like "+c.Function.Name+", as it is used here", "Pass its result in as a variable.")
	}
	return lifted
}

// mixesTypes reports whether a tuple or object has both text and other simple values.
func mixesTypes(t cty.Type) bool {
	types := memberTypes(t)
	return slices.ContainsFunc(types, cty.String.Equals) && (slices.ContainsFunc(types, cty.Number.Equals) || slices.ContainsFunc(types, cty.Bool.Equals))
}

func (s scope) noteOrder() {
	s.note(s.at, "Azure sorts these keys or texts as a dictionary does, where Terraform puts all capitals first", "Check this if they mix letter case or punctuation, and their order matters.")
}

// byForm lifts the calls whose arguments must have a certain form. Like the two after it, it returns nil for any other.
func (s scope) byForm(c *ir.Call) ir.Expr {
	if len(c.Args) == 0 || c.Spread {
		return nil
	}
	first := c.Args[0]
	fixed, isFixed := ir.TextOf(s.inlined(first))
	switch c.Function.Name {
	case "unique_string":
		if parts, ok := first.(*ir.List); ok {
			return arm("uniqueString", each(parts.Items, func(e ir.Expr) ir.Expr { return s.as(textKind, e) })...)
		}
		return arm("uniqueString", arm("join", s.lift(first), ir.Text("-")))
	case "uuidv5":
		if fixed == azure.GUIDNamespace {
			return arm("guid", s.as(textKind, c.Args[1]))
		}
	case "format":
		if isFixed {
			return s.format(fixed, c.Args[1:])
		}
	case "floor", "ceil":
		return s.rounded(first, c.Function.Name == "ceil")
	case "try":
		return s.attempt(c.Args)
	case "can":
		return s.present(first)
	case "jsonencode":
		if sorted := s.withSortedKeys(s.inlined(first)); sorted != nil {
			text := arm("string", s.lift(sorted))
			for _, c := range "<>&" {
				text = arm("replace", text, ir.Text(string(c)), ir.Text(`\u00`+strconv.FormatInt(int64(c), 16)))
			}
			return text
		}
	case "replace":
		if inner, old := argumentsOf(first, "urlencode"), s.key(&ir.List{Items: c.Args[1:]}); inner != nil && old == s.key(&ir.List{Items: []ir.Expr{ir.Text("+"), ir.Text("%20")}}) {
			return arm("uriComponent", s.as(textKind, inner[0]))
		}
	case "length":
		if read, ok := first.(*ir.Ref); ok && repetitionOf(read.Target).Repeated() {
			return s.instances(read.Target).length
		}
	}
	return nil
}

func (s scope) spread(c *ir.Call, args []ir.Expr) ir.Expr {
	if !c.Spread {
		return nil
	}
	all := args[len(args)-1]
	if len(args) > 1 {
		all = arm("concat", &ir.List{Items: args[:len(args)-1]}, all)
	}
	if name := map[string]string{"merge": "shallowMerge", "concat": "flatten", "min": "min", "max": "max"}[c.Function.Name]; name != "" {
		return arm(name, all)
	}
	return nil
}

func (s scope) byValue(c *ir.Call, args []ir.Expr) ir.Expr {
	name := c.Function.Name
	same := map[string]string{
		"lower": "toLower", "upper": "toUpper", "trimspace": "trim", "base64encode": "base64", "base64decode": "base64ToString", "jsondecode": "json",
		"length": "length", "concat": "concat", "min": "min", "max": "max", "strcontains": "contains", "contains": "contains", "keys": "objectKeys",
	}
	if same[name] != "" {
		return arm(same[name], args...)
	}
	if len(args) == 0 {
		return nil
	}
	if text := s.textFunction(c, args); text != nil {
		return text
	}
	a := args[0]
	switch name {
	case "sensitive", "nonsensitive", "tolist", "tomap":
		return a
	case "tostring":
		if s.kindOf(c.Args[0]) == anyKind {
			return arm("string", a)
		}
		return s.as(textKind, c.Args[0])
	case "tonumber":
		return arm("int", a)
	case "tobool":
		return arm("bool", a)
	case "abs":
		return arm("max", a, arm("sub", ir.Number(0), a))
	case "toset":
		return s.asSet(a, !elementOf(s.typeOf(c.Args[0])).IsObjectType())
	case "distinct":
		return arm("union", a, &ir.List{})
	case "sort":
		return s.sorted(a)
	case "values":
		return arm("map", arm("items", a), s.lambda("entry", func(entry ir.Expr) ir.Expr { return attr(entry, "value") }))
	case "merge":
		return arm("shallowMerge", &ir.List{Items: each(args, func(e ir.Expr) ir.Expr { return arm("coalesce", e, &ir.Object{}) })})
	case "lookup":
		return s.lookup(args)
	case "element":
		return &ir.Index{Of: a, Key: arm("mod", args[1], arm("length", a))}
	case "one":
		return arm("first", a)
	case "slice":
		return arm("skip", arm("take", a, args[2]), args[1])
	case "reverse":
		return arm("map", arm("range", ir.Number(1), arm("length", a)), s.lambda("place", func(i ir.Expr) ir.Expr { return &ir.Index{Of: a, Key: arm("sub", arm("length", a), i)} }))
	case "index":
		return arm("indexOf", args...)
	case "compact":
		return arm("filter", a, s.lambda("item", func(item ir.Expr) ir.Expr { return arm("not", arm("empty", item)) }))
	case "alltrue":
		return arm("not", arm("contains", a, ir.Bool(false)))
	case "anytrue":
		return arm("contains", a, ir.Bool(true))
	case "coalesce":
		return arm("coalesce", each(c.Args, func(e ir.Expr) ir.Expr {
			value := s.as(s.kindOf(c), e)
			return arm("if", arm("equals", value, ir.Text("")), ir.Null(), value)
		})...)
	case "range":
		if len(args) == 1 {
			return arm("range", ir.Number(0), a)
		} else if len(args) == 2 {
			return arm("range", a, arm("sub", args[1], a))
		}
	case "cidrsubnet":
		return arm("cidrSubnet", a, arm("add", attr(arm("parseCidr", a), "cidr"), args[1]), args[2])
	case "cidrhost":
		if host, ok := s.constant(c.Args[1]); ok && s.kindOf(c.Args[1]) == numberKind && host.AsBigFloat().Sign() > 0 {
			return arm("cidrHost", a, arm("sub", args[1], ir.Number(1)))
		}
	}
	return nil
}

func (s scope) lookup(args []ir.Expr) ir.Expr {
	found := &ir.Index{Of: args[0], Key: args[1]}
	if len(args) == 2 {
		return found
	}
	return arm("if", arm("contains", args[0], args[1]), found, args[2])
}

func (s scope) textFunction(c *ir.Call, args []ir.Expr) ir.Expr {
	a, b := args[0], args[min(1, len(args)-1)]
	ending := arm("skip", a, arm("sub", arm("length", a), arm("length", b)))
	starts, ends := arm("equals", arm("take", a, arm("length", b)), b), arm("equals", ending, b)
	switch c.Function.Name {
	case "startswith":
		return starts
	case "endswith":
		return ends
	case "trimprefix":
		return arm("if", starts, arm("skip", a, arm("length", b)), a)
	case "trimsuffix":
		return arm("if", ends, arm("take", a, arm("sub", arm("length", a), arm("length", b))), a)
	case "split":
		return arm("split", b, a)
	case "join":
		if len(args) == 2 {
			return arm("join", b, a)
		}
	case "urlencode":
		return arm("replace", arm("uriComponent", a), ir.Text("%20"), ir.Text("+"))
	case "replace":
		if old, ok := ir.TextOf(s.inlined(c.Args[1])); ok && old != "" && (len(old) < 2 || old[0] != '/' || !strings.HasSuffix(old, "/")) {
			return arm("replace", args...)
		}
	case "substr":
		rest := arm("skip", a, s.ifNegative(c.Args[1], arm("add", arm("length", a), b), b))
		return s.ifNegative(c.Args[2], rest, arm("take", rest, args[2]))
	}
	return nil
}

func (s scope) ifNegative(number, then, otherwise ir.Expr) ir.Expr {
	value, ok := s.constant(number)
	switch {
	case !ok || s.kindOf(number) != numberKind || value.IsNull():
		return arm("if", arm("less", s.as(numberKind, number), ir.Number(0)), then, otherwise)
	case value.AsBigFloat().Sign() < 0:
		return then
	}
	return otherwise
}

// format knows %s, %d and %v, with a width.
func (s scope) format(layout string, args []ir.Expr) ir.Expr {
	var parts []ir.Expr
	for _, piece := range regexp.MustCompile(`%(0?)(\d{0,3})(.?)|[^%]+`).FindAllStringSubmatch(layout, -1) {
		switch verb := piece[3]; {
		case piece[0][0] != '%' || piece[0] == "%%":
			parts = append(parts, ir.Text(strings.Replace(piece[0], "%%", "%", 1)))
		case len(args) == 0 || !strings.ContainsAny(verb, "sdv") || s.kindOf(args[0]) >= listKind:
			return nil
		default:
			part := s.text(args[0])
			if width, err := strconv.Atoi(piece[2]); err == nil {
				part = arm("padLeft", part, ir.Number(width), ir.Text((piece[1] + " ")[:1]))
			}
			if width, _ := strconv.Atoi(piece[2]); piece[1] != "" && verb == "d" && width > 1 {
				value := s.as(numberKind, args[0])
				negative := arm("format", ir.Text("{0:D"+strconv.Itoa(width-1)+"}"), value)
				part = arm("if", arm("less", value, ir.Number(0)), negative, part)
			}
			parts, args = append(parts, part), args[1:]
		}
	}
	return joined(parts)
}

// rounded rounds a quotient down or up. ARM's own division rounds toward zero.
func (s scope) rounded(e ir.Expr, up bool) ir.Expr {
	quotient, ok := e.(*ir.Binary)
	if !ok || quotient.Op != ir.Divide {
		return nil
	}
	a, b := s.as(numberKind, quotient.Left), s.as(numberKind, quotient.Right)
	test, step := "less", -1
	if up {
		test, step = "greater", 1
	}
	return arm("add", arm("div", a, b), arm("if", arm(test, arm("mul", arm("mod", a, b), b), ir.Number(0)), ir.Number(step), ir.Number(0)))
}

// attempt lifts try, where all that can fail is a missing member or item.
func (s scope) attempt(args []ir.Expr) ir.Expr {
	if len(args) == 1 {
		return s.lift(args[0])
	}
	test, otherwise := s.present(args[0]), s.attempt(args[1:])
	if test == nil || otherwise == nil {
		return nil
	}
	return arm("if", test, s.lift(args[0]), otherwise)
}

// present tests whether a chain of members and items leads to a value. It returns nil for any other expression.
func (s scope) present(e ir.Expr) ir.Expr {
	var of, has ir.Expr
	switch e := e.(type) {
	case *ir.Attr:
		if found := s.instanceOf(e.Of); found != nil {
			return s.present(e.Of)
		}
		of, has = e.Of, arm("contains", arm("coalesce", s.lift(e.Of), &ir.Object{}), ir.Text(e.Name))
	case *ir.Index:
		if read, ok := e.Of.(*ir.Ref); ok && repetitionOf(read.Target).Count != nil {
			return arm("less", s.lift(e.Key), s.instances(read.Target).length)
		}
		of, has = e.Of, arm("contains", arm("coalesce", s.lift(e.Of), &ir.Object{}), s.as(textKind, e.Key))
		if s.kindOf(e.Of) != mapKind && s.kindOf(e.Key) == numberKind {
			has = arm("less", s.lift(e.Key), arm("length", arm("coalesce", s.lift(e.Of), &ir.List{})))
		}
	case *ir.Ref, *ir.SymbolRef, *ir.Context, *ir.Literal:
		return ir.Bool(true)
	default:
		return nil
	}
	switch before := s.present(of).(type) {
	case nil:
		return nil
	case *ir.Literal:
		return has
	default:
		return arm("if", before, has, ir.Bool(false))
	}
}

// withSortedKeys gives a list or object that is written out down to simple values the order that Terraform encodes it in, or else nil.
func (s scope) withSortedKeys(e ir.Expr) ir.Expr {
	known := true
	var sorted func(ir.Expr) ir.Expr
	sorted = func(e ir.Expr) ir.Expr {
		switch e.(type) {
		case *ir.List, *ir.Object:
			e = ir.RewriteWithin(e, sorted)
		default:
			t := s.typeOf(e)
			known = known && (isNull(e) || t.IsPrimitiveType() || t.IsListType() && t.ElementType().IsPrimitiveType())
		}
		if object, ok := e.(*ir.Object); ok {
			known = known && !slices.ContainsFunc(object.Items, func(item *ir.Item) bool { return item.Key != nil })
			slices.SortFunc(object.Items, func(a, b *ir.Item) int { return strings.Compare(a.Name, b.Name) })
		}
		return e
	}
	if e = sorted(e); !known || s.kindOf(e) < listKind {
		return nil
	}
	return e
}
