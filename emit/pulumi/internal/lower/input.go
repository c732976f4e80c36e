package lower

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

func (s *scope) input(d *ir.Input) {
	statement := &plan.Define{Origin: s.originOf(d)}
	doc := describe(d.Description, d.Deprecated)
	if s.isRoot() {
		statement.Value, statement.Doc = s.fromConfig(d), doc
	} else {
		port := &plan.Port{Origin: statement.Origin, Name: d.Name, Doc: doc, Optional: d.Default != nil}
		statement.Comments, statement.Spaced = nil, false
		statement.Value = s.fromArgument(d, port)
		s.plan.Inputs = append(s.plan.Inputs, port)
	}
	statement.Var = newVar(statement.Value.Type(), d.Name, d.Name+"_input")
	s.emit(statement)
	s.symbols[d] = &symbol{variable: statement.Var}
	if s.isRoot() && (d.Sensitive || d.Ephemeral) && s.defaultOf(d) != nil {
		s.requireSecret(d)
	}
}

func (s *scope) validate(d ir.Declaration) {
	if input, ok := d.(*ir.Input); ok {
		s.early = false
		gates := s.check(d, input.Validations, false)
		s.symbols[d].after = gates
	}
}

func hasValue(e ir.Expr) bool {
	literal, isLiteral := e.(*ir.Literal)
	return e != nil && (!isLiteral || !literal.Value.IsNull())
}

// fromArgument reads a component's input, and gives its port a type.
func (s *scope) fromArgument(d *ir.Input, port *plan.Port) plan.Expr {
	declared, given := declaredType(d.Type, d.Name, d.TypeDefaults), s.given[d]
	passesNull := given != nil && given.Nullable
	if given == nil {
		given = beforeDefaults(declared)
	}
	port.Type = withNull(given, given.Nullable || port.Optional)
	var e plan.Expr = &plan.Argument{Typed: typed(port.Type), Port: port}
	switch {
	case hasValue(d.Default):
		fallback := s.as(d.Default, beforeDefaults(declared)).settle()
		v := plain(e)
		if d.NonNull && given.Kind == plan.Eventual && given.Elem.Nullable {
			v = s.top(v)
		}
		t := overlay(beforeDefaults(declared), join(withNull(v.Type(), passesNull && !d.NonNull), fallback.Type()))
		if passesNull && !d.NonNull {
			e = &plan.Cond{Typed: typed(t), Test: &plan.Given{Typed: typed(boolType), Port: port}, Then: fit(e, t), Else: fit(fallback, t)}
		} else {
			e = v.with(orElseAs(t, v.Expr, fallback)).settle()
		}
	case d.NonNull:
		e = required(e)
	}
	if contains(declared, needsFilling) {
		e = converted(e, declared)
	}
	if d.Sensitive || d.Ephemeral {
		if e.Type().Nullable && plan.IsPath(e) && e.Type().Kind != plan.Any {
			return choose(isNotNull(e), secret(present(e)), null())
		}
		return secret(e)
	}
	return e
}

// needsFilling reports whether conversion to a type does more than its callers' types can say.
func needsFilling(t *plan.Type) bool {
	return t.Elem != nil && contains(t.Elem, isAny) || slices.ContainsFunc(t.Fields, func(f plan.Field) bool { return f.Optional })
}

// fromConfig reads an input of the root module.
func (s *scope) fromConfig(d *ir.Input) plan.Expr {
	declared := declaredType(d.Type, d.Name, d.TypeDefaults)
	fallback := s.defaultOf(d)
	if declared.Kind == plan.Any {
		declared = s.impliedType(d)
	}
	for _, set := range s.program.Values {
		if given := s.valueIn(set, d); given != nil && given.Value != cty.NilVal {
			declared = overlay(declared, s.configValue(given).Type())
		}
	}
	optional := d.Default != nil || declared.Nullable && declared.Kind != plan.Any || s.isSetToNull(d)
	config := &plan.Config{Key: d.Name, Required: !optional, Loose: declared.Kind == plan.Any}
	config.T = anyType
	if declared.Primitive() {
		config.T = nonNull(declared)
	}
	isSecret := d.Sensitive || d.Ephemeral
	if isSecret {
		config.T = outputOf(config.T)
		config.T.Definite = true
	}
	config.T = withNull(config.T, optional)
	var e plan.Expr = config
	if fallback != nil {
		want := declared
		if !declared.Primitive() {
			want = nil
		}
		value := s.as(fallback, want).Expr
		declared = overlay(declared, value.Type())
		if value = fit(value, resolved(nonNull(config.T))); isSecret {
			value = secret(value)
		}
		e = orElseAs(nonNull(config.T), e, value)
		if declared.Extreme {
			e = &plan.Cast{Typed: typed(overlay(declared, e.Type())), Value: e}
		}
	}
	if declared.Primitive() || declared.Kind == plan.Any {
		return e
	}
	t := withNull(declared, optional && fallback == nil)
	if isSecret {
		t = derive(outputOf(nonNull(t)), func(output *plan.Type) { output.Nullable, output.Definite = t.Nullable, true })
	}
	return &plan.Convert{Typed: typed(t), Value: e}
}

// impliedType gives the primitive type of an input of any type where its values, or else its uses, all agree on one.
// Config is text, so without a type "1.10" could not be told from 1.1.
func (s *scope) impliedType(d *ir.Input) *plan.Type {
	t := nothingType
	for _, set := range s.program.Values {
		if given := s.valueIn(set, d); given != nil && given.Value != cty.NilVal {
			t = join(t, constant(given.Value).Type())
		}
	}
	// One that is declared as any means it, so its default alone says nothing.
	if hasValue(d.Default) && (d.Untyped || t.Kind != plan.Nothing) {
		t = join(t, s.expr(d.Default).Type())
	}
	switch {
	case t.Kind == plan.Number && !t.Extreme:
		return numberType
	case t.Primitive():
		return nonNull(t)
	case t.Kind == plan.Nothing && !hasValue(d.Default) && s.usedOnlyAsText(d):
		return stringType
	}
	return anyType
}
