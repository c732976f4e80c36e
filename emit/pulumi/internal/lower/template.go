package lower

import (
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// render lowers a call of templatefile or templatestring to calls of the functions that its templates become.
func (s *scope) render(e *ir.Call) value {
	if len(e.Templates) == 0 {
		return plain(s.gap(e.Range, "the template that this renders cannot be found before the program runs",
			"Give the path of a file within the configuration, and convert again."))
	}
	variables := s.checked(s.knownAs(e.Args[1], anyType))
	if e.Templates[0].Path == "" {
		return variables.with(s.useTemplate(e.Templates[0], variables.Expr))
	}
	file := s.operand(e.Args[0], stringType)
	if _, fixed := stringOf(s.literalBehind(file.Expr)); fixed && len(e.Templates) == 1 {
		return variables.with(s.useTemplate(e.Templates[0], variables.Expr))
	}
	absolute := func(e plan.Expr) plan.Expr { return call("abspath", stringType, e) }
	var result plan.Expr = call(plan.HelperGap, nothingType, text(s.place()+": this template was not there to be converted; add a function for it"))
	for _, template := range slices.Backward(e.Templates) {
		test := &plan.Binary{Typed: typed(boolType), Op: ir.Equal, Left: absolute(file.Expr), Right: absolute(text(template.Path))}
		result = s.either(test, s.useTemplate(template, variables.Expr), result)
	}
	return file.with(result, variables)
}

func (s *scope) literalBehind(e plan.Expr) plan.Expr {
	if r, ok := e.(*plan.Read); ok && s.literals[r.Var] != nil {
		return s.literals[r.Var]
	}
	return e
}

type templateUse struct {
	template *ir.TemplateFile
	function *plan.Function
}

// useTemplate calls the function that a template becomes for variables of this type.
func (s *scope) useTemplate(template *ir.TemplateFile, variables plan.Expr) plan.Expr {
	if len(template.Symbols) == 0 {
		variables = nil
	}
	index := slices.IndexFunc(s.templates, func(use templateUse) bool {
		return (use.template == template || template.Path != "" && use.template.Path == template.Path) &&
			(variables == nil || plan.Same(use.function.Param.Type, variables.Type()))
	})
	if index < 0 {
		function := s.templateFunction(template, variables)
		index, s.templates = len(s.templates), append(s.templates, templateUse{template, function})
	}
	function := s.templates[index].function
	return &plan.Use{Typed: typed(function.Body.Type()), Function: function, Arg: variables}
}

func (s *scope) templateFunction(template *ir.TemplateFile, variables plan.Expr) *plan.Function {
	name, _, _ := strings.Cut(path.Base(template.Path), ".")
	function := &plan.Function{Name: newVar(nil, "render_"+name)}
	if template.Path != "" {
		function.Doc = "Renders the template that was " + template.Path + "."
	}
	inner := s.detached()
	inner.at = template.Body.Where()
	if variables != nil {
		t := variables.Type()
		if t.Kind == plan.Object && t.Name == "" {
			t = derive(t, func(t *plan.Type) { t.Name = name + "_vars" })
		}
		function.Param = newVar(t, "vars")
		for _, symbol := range template.Symbols {
			inner.bound[symbol] = inner.attribute(plain(read(function.Param)), symbol.Name)
		}
	}
	function.Body = inner.expr(template.Body).settle()
	s.plan.Functions = append(s.plan.Functions, function)
	return function
}
