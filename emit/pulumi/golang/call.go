package golang

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// standard are the functions that Go's and Pulumi's own libraries have with exactly Terraform's meaning.
var standard = map[string]string{
	"basename":             "filepath.Base(path string) string",
	"dirname":              "filepath.Dir(path string) string",
	"endswith":             "strings.HasSuffix(text, suffix string) bool",
	"lower":                "strings.ToLower(text string) string",
	"startswith":           "strings.HasPrefix(text, prefix string) bool",
	"strcontains":          "strings.Contains(text, part string) bool",
	"trim":                 "strings.Trim(text, cutset string) string",
	"trimprefix":           "strings.TrimPrefix(text, prefix string) string",
	"trimspace":            "strings.TrimSpace(text string) string",
	"trimsuffix":           "strings.TrimSuffix(text, suffix string) string",
	"upper":                "strings.ToUpper(text string) string",
	plan.HelperFileAsset:   "pulumi.NewFileAsset(path string) pulumi.Asset",
	plan.HelperFileArchive: "pulumi.NewFileArchive(path string) pulumi.Archive",
	plan.HelperStringAsset: "pulumi.NewStringAsset(text string) pulumi.Asset",
}

// signature is a function's head, with T or O for its type parameter.
type signature struct {
	name, parameter, result string
	params                  []string
	variadic                bool
}

// parseSignature reads "Name[T any](a, b []T, rest ...int) T".
func parseSignature(head string) signature {
	var s signature
	before, rest, _ := strings.Cut(head, "(")
	params, result, _ := strings.Cut(rest, ")")
	s.name, s.parameter, _ = strings.Cut(before, "[")
	s.parameter, _, _ = strings.Cut(s.parameter, " ")
	s.result = strings.TrimSpace(result)
	names := 0
	for param := range strings.SplitSeq(params, ", ") {
		_, typeName, typed := strings.Cut(param, " ")
		if names++; typed {
			typeName, s.variadic = strings.CutPrefix(typeName, "...")
			for ; names > 0; names-- {
				s.params = append(s.params, typeName)
			}
		}
	}
	return s
}

// resolve gives the type that a part of a signature names, with t for its type parameter.
func (s signature) resolve(pattern string, t *goType) *goType {
	if elem, ok := strings.CutPrefix(pattern, "[]"); ok {
		return sliceOf(s.resolve(elem, t))
	}
	if elem, ok := strings.CutPrefix(pattern, "map[string]"); ok {
		return mapOf(s.resolve(elem, t))
	}
	if elem, ok := strings.CutPrefix(pattern, "Set["); ok {
		return setOf(s.resolve(strings.TrimSuffix(elem, "]"), t))
	}
	for _, known := range []*goType{anyType, stringType, boolType, intType, floatType, outputOf(boolType, "pulumi.Bool")} {
		if pattern == known.name {
			return known
		}
	}
	if pattern == s.parameter {
		return t
	}
	return &goType{form: formHandle, name: pattern}
}

// bind gives the type argument with which the function's result is, or comes nearest to, the wanted type.
func (s signature) bind(want *goType) *goType {
	for range strings.Count(s.result, "[") {
		if want.form != formSlice && want.form != formMap {
			return anyType
		}
		want = want.elem
	}
	return want
}

func (p *printer) call(e *plan.Call, want *goType) value {
	if v := p.idiom(e, want); v.code != nil {
		return v
	}
	p.checks = p.checks || e.Name == plan.HelperEnsure || e.Name == plan.HelperAdvise
	head, isStandard := standard[e.Name]
	if !isStandard {
		head = helperHead(e.Name)
	}
	s := parseSignature(head)
	var t *goType
	if s.parameter != "" {
		t = p.typeArgument(e, s, want)
	}
	args, inferred := p.arguments(e, s, t)
	if fixed := len(s.params) - 1; e.Spread && len(args) > fixed+1 { // Go spreads a list only as all of the further arguments
		rest, last := sliceOf(s.resolve(s.params[fixed], t)), len(args)-1
		args = append(args[:fixed:fixed], call("tf.Concat", composite(rest.name, listed(args[fixed:last])), args[last]))
	}
	if t != nil && !inferred {
		s.name += "[" + t.name + "]"
	}
	c := call(s.name, args...)
	if e.Spread {
		c = compound(shapeCall, c.head, "...", c.items)
	}
	// Most helpers fail on some input, and none of Go's own does.
	c.fails = c.fails || !isStandard && e.Name != plan.HelperNonEmpty && e.Name != plan.HelperSecret && e.Name != "merge"
	return value{code: c, typ: s.resolve(s.result, t)}
}

func (p *printer) typeArgument(e *plan.Call, s signature, want *goType) *goType {
	stops := e.Name == plan.HelperFail || e.Name == plan.HelperGap
	if want != nil && (stops || e.Name == "one" && holdsArguments(e.T)) {
		return want
	}
	return s.bind(p.typeOf(e.T))
}

// arguments gives a call's arguments, and reports whether Go infers the type argument from them.
func (p *printer) arguments(e *plan.Call, s signature, t *goType) (args []*code, inferred bool) {
	if len(s.params) > 0 && s.params[0] == "*pulumi.Context" {
		args, s.params = append(args, p.context()), s.params[1:]
	}
	misleading := false
	for i, arg := range e.Args {
		pattern := s.params[min(i, len(s.params)-1)]
		want := s.resolve(pattern, t)
		if e.Spread && i == len(e.Args)-1 {
			want = sliceOf(want)
		}
		v := p.argument(e.Name, arg, want)
		if args = append(args, v.code); t == nil || !strings.HasSuffix(pattern, s.parameter) || v.typ.form == formNil {
			continue
		}
		if v.typ.name == want.name || v.typ.form == formSlice && want.form == formSlice {
			inferred = true
		} else if !v.untyped || t.form != formFloat {
			misleading = true
		}
	}
	return args, inferred && !misleading
}

// refusingSets are the functions that take a list, but no set.
var refusingSets = []string{"coalescelist", "concat", "element", "slice", "zipmap"}

func (p *printer) argument(function string, arg plan.Expr, want *goType) value {
	given, takesNull := plan.Uncast(arg), function == "merge" || function == "coalescelist"
	switch kind := arg.Type().Kind; {
	case want.form != formSlice && want.form != formMap:
	case slices.Contains(refusingSets, function) && (kind == plan.Set || kind == plan.Any && !takesNull):
		return coerce(value{code: failing(call("tf.Sequence", p.value(arg, anyType).code)), typ: sliceOf(anyType)}, want)
	case !takesNull && (given.Type().Nullable || isNullLiteral(given)):
		return coerce(p.needed(given), want)
	}
	return p.value(arg, want)
}

// idiom gives a call that Go has a way of its own to say, or no code.
func (p *printer) idiom(e *plan.Call, want *goType) value {
	text := func(i int) *code { return p.value(e.Args[i], stringType).code }
	texts := func(i int) *code { return p.argument(e.Name, e.Args[i], sliceOf(stringType)).code }
	switch e.Name {
	case "tostring", "tonumber", "tobool":
		return p.convert(e.Args[0], e.T)
	case plan.HelperToList:
		elem, v := p.typeOf(e.T).elem, p.value(plan.Uncast(e.Args[0]), nil)
		if v.typ.form == formStruct && v.typ.sdk != nil {
			return value{code: call("tf.Blocks", v.code), typ: sliceOf(v.typ)}
		}
		return value{code: helper("Splat", elem, v.code).code, typ: sliceOf(elem)}
	case plan.HelperStack:
		return value{code: method(p.context(), "Stack"), typ: stringType}
	case plan.HelperOutput:
		if want != nil && want.form == formInput {
			return p.value(e.Args[0], want)
		}
		return p.value(e.Args[0], p.typeOf(e.T))
	case plan.HelperNonEmpty:
		if want != nil && want.form == formInput && holdsArguments(e.T) {
			return p.nonEmpty(e.Args[0], want)
		}
	case "split":
		return value{code: call("strings.Split", text(1), text(0)), typ: sliceOf(stringType)}
	case "join":
		if len(e.Args) == 2 && !e.Spread {
			return value{code: call("strings.Join", texts(1), text(0)), typ: stringType}
		}
	case "replace":
		if old, ok := stringLiteral(e.Args[1]); ok && (len(old) < 2 || old[0] != '/' || old[len(old)-1] != '/') {
			return value{code: call("strings.ReplaceAll", text(0), text(1), text(2)), typ: stringType}
		}
	case "length":
		if t := plan.Uncast(e.Args[0]).Type(); t.Sequence() || t.Kind == plan.Map {
			return value{code: call("len", p.argument(e.Name, plan.Uncast(e.Args[0]), p.typeOf(t)).code), typ: intType}
		}
	case "contains":
		list, item := plan.Uncast(e.Args[0]).Type(), plan.Uncast(e.Args[1]).Type()
		if list.Sequence() && list.Elem.Kind == plan.String && !list.Elem.Nullable && item.Kind == plan.String {
			return value{code: call("slices.Contains", texts(0), text(1)), typ: boolType}
		}
	}
	return value{}
}

// nonEmpty leaves an argument unset where it has no blocks. Pulumi sends nothing for a nil array.
func (p *printer) nonEmpty(blocks plan.Expr, want *goType) value {
	v := p.value(blocks, want)
	if v.typ.form != formWrapped {
		return helper("Arg", want, call("tf.NonEmpty", call("tf.List", v.code)))
	}
	if v.shape != shapeName {
		v = p.bind(v)
	}
	return value{code: call("tf.If["+want.name+"]", binary(call("len", v.code), ">", constant("0")), v.code, name("nil")), typ: want}
}
