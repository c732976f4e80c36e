package tf

import (
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty/function/stdlib"
)

// Chomp removes the line breaks at the end of a text.
func Chomp(text string) string {
	return call[string](stdlib.ChompFunc, text)
}

// Format is Terraform's format, whose verbs convert their arguments.
func Format(layout string, args ...any) string {
	return call[string](stdlib.FormatFunc, append([]any{layout}, args...)...)
}

// FormatList formats once for each element of the arguments that are lists.
func FormatList(layout string, args ...any) []string {
	return call[[]string](stdlib.FormatListFunc, append([]any{layout}, args...)...)
}

// Indent adds spaces to the start of every line but the first.
func Indent(spaces int, text string) string {
	return call[string](stdlib.IndentFunc, spaces, text)
}

// Join puts a separator between the elements of one or more lists.
func Join(separator string, lists ...[]string) string {
	if len(lists) == 0 {
		panic(failure("join needs at least one list"))
	}
	return strings.Join(Concat(lists...), separator)
}

// Regex gives the first match: its text, or its groups as a list or by name. It fails if there is none.
func Regex[T any](pattern, text string) T {
	return call[T](stdlib.RegexFunc, pattern, text)
}

// RegexAll gives every match, each as Regex does.
func RegexAll[T any](pattern, text string) []T {
	return call[[]T](stdlib.RegexAllFunc, pattern, text)
}

// Replace replaces every occurrence of a text, or every match of a /pattern/.
func Replace(text, old, replacement string) string {
	if len(old) > 1 && old[0] == '/' && old[len(old)-1] == '/' {
		return must(regexp.Compile(old[1:len(old)-1])).ReplaceAllString(text, replacement)
	}
	return strings.ReplaceAll(text, old, replacement)
}

// StrRev reverses the characters of a text as a reader sees them.
func StrRev(text string) string {
	return call[string](stdlib.ReverseFunc, text)
}

// Substr cuts out characters as a reader sees them. A negative offset counts from the end, and length -1 takes the rest.
func Substr(text string, offset, length int) string {
	return call[string](stdlib.SubstrFunc, text, offset, length)
}

// TemplateString renders a template that is only known at run time. The template cannot call functions.
func TemplateString(template string, variables any) string {
	parsed, diagnostics := hclsyntax.ParseTemplate([]byte(template), "template", hcl.InitialPos)
	if diagnostics.HasErrors() {
		panic(diagnostics)
	}
	calls := hclsyntax.VisitAll(parsed, func(node hclsyntax.Node) hcl.Diagnostics {
		_, isCall := node.(*hclsyntax.FunctionCallExpr)
		return If(isCall, hcl.Diagnostics{{}}, nil)
	})
	if len(calls) > 0 {
		panic(gap{failure("a template that is only known at run time cannot call functions: write it as code")})
	}
	result, diagnostics := parsed.Value(&hcl.EvalContext{Variables: toCty(Map(variables)).AsValueMap()})
	if diagnostics.HasErrors() {
		panic(diagnostics)
	}
	return ToString(fromCty(result))
}

// Title puts the first letter of each word in upper case.
func Title(text string) string {
	return call[string](stdlib.TitleFunc, text)
}
