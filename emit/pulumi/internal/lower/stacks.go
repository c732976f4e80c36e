package lower

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

const (
	// defaultStack has the values that Terraform loads by itself, and stands for its default workspace.
	defaultStack = "dev"
	workspaceKey = "terraform_workspace"
)

// valueIn finds what a set, which may be nil, gives an input.
func (p *planner) valueIn(set *ir.ValueSet, input *ir.Input) *ir.InputValue {
	if set != nil && p.values[set] == nil {
		p.values[set] = make(map[*ir.Input]*ir.InputValue, len(set.Values))
		for _, given := range set.Values {
			p.values[set][given.Input] = given
		}
	}
	return p.values[set][input]
}

// A stackSource is a stack, and the value sets that apply to it, the later over the earlier.
type stackSource struct {
	name string
	sets [2]*ir.ValueSet
}

func (p *planner) valueFor(stack stackSource, input *ir.Input) *ir.InputValue {
	return cmp.Or(p.valueIn(stack.sets[1], input), p.valueIn(stack.sets[0], input))
}

func (p *planner) stackSources() []stackSource {
	var base *ir.ValueSet
	var sources []stackSource
	taken := func(name string) bool {
		return slices.ContainsFunc(sources, func(s stackSource) bool { return strings.EqualFold(s.name, name) })
	}
	if i := slices.IndexFunc(p.program.Values, func(set *ir.ValueSet) bool { return set.Name == "" }); i >= 0 {
		base = p.program.Values[i]
	}
	for _, set := range p.program.Values {
		if set.Name == "" {
			continue
		}
		name := stackName(set.Name)
		for n := 2; taken(name); n++ {
			name = stackName(set.Name) + "-" + itoa(n)
		}
		sources = append(sources, stackSource{name, [2]*ir.ValueSet{base, set}})
	}
	if !taken(defaultStack) {
		sources = slices.Insert(sources, 0, stackSource{defaultStack, [2]*ir.ValueSet{base}})
	}
	return sources
}

func stackName(name string) string {
	return strings.Map(func(r rune) rune {
		if r < 128 && (r == '.' || r == '_' || r >= '0' && r <= '9' || r|32 >= 'a' && r|32 <= 'z') {
			return r
		}
		return '-'
	}, name)
}

func (p *planner) stacks() (stacks []*plan.Stack) {
	for _, source := range p.stackSources() {
		stack := &plan.Stack{Name: source.name}
		for _, input := range ir.All[*ir.Input](p.program.Root()) {
			given, isSecret := p.valueFor(source, input), input.Sensitive || input.Ephemeral
			switch {
			case isSecret && (given != nil || input.Default == nil):
				stack.Secrets = append(stack.Secrets, input.Name)
			case given != nil:
				if !given.Value.IsNull() {
					stack.Settings = append(stack.Settings, plan.Setting{Key: input.Name, Value: asDeclared(given.Value, input)})
				}
			case input.Default == nil:
				stack.Missing = append(stack.Missing, input.Name)
			case hasValue(input.Default) && p.defaultOf(input) == nil:
				if fallback, ok := ir.Fold(input.Default); ok {
					stack.Settings = append(stack.Settings, plan.Setting{Key: input.Name, Value: asDeclared(fallback, input)})
				}
			}
		}
		stacks = append(stacks, stack)
	}
	return stacks
}

// asDeclared converts a primitive, which the program reads without converting it again.
func asDeclared(v cty.Value, input *ir.Input) cty.Value {
	if input.Type.IsPrimitiveType() {
		if converted, err := convert.Convert(v, input.Type); err == nil {
			return converted
		}
	}
	return v
}

func (p *planner) isSetToNull(input *ir.Input) bool {
	return slices.ContainsFunc(p.program.Values, func(set *ir.ValueSet) bool {
		given := p.valueIn(set, input)
		return given != nil && given.Value != cty.NilVal && given.Value.IsNull()
	})
}

// defaultOf gives the default that the program falls back on, or nil. Config cannot hold a null, so where a
// values file sets one, an unset key means null and the default moves into the config of the other stacks.
func (p *planner) defaultOf(input *ir.Input) ir.Expr {
	if !hasValue(input.Default) || !input.NonNull && p.isSetToNull(input) {
		return nil
	}
	return input.Default
}

// configValue gives a value of a values file as an expression, and reports the numbers in it that a double cannot hold.
func (s *scope) configValue(given *ir.InputValue) plan.Expr {
	_ = cty.Walk(given.Value, func(_ cty.Path, v cty.Value) (bool, error) { // the callback gives no error
		if v.Type() == cty.Number && given.Input.Type != cty.String {
			s.literal(v, given.Range)
		}
		return true, nil
	})
	return constant(given.Value)
}

// requireSecret keeps a default from silently taking the place of a sensitive value, which is not written to the stack's config.
func (s *scope) requireSecret(input *ir.Input) {
	var test plan.Expr = isNotNull(&plan.Config{Typed: typed(nullable(outputOf(stringType))), Key: input.Name})
	sources := s.stackSources()
	var stacks []plan.Expr
	for _, source := range sources {
		if s.valueFor(source, input) != nil {
			stacks = append(stacks, text(source.name))
		}
	}
	if len(stacks) == 0 {
		return
	}
	if s.valueIn(sources[0].sets[0], input) == nil {
		other := not(call("contains", boolType, listWith(stringType, stacks...), call(plan.HelperStack, stringType)))
		test = &plan.Binary{Typed: typed(boolType), Op: ir.Or, Left: other, Right: test}
	}
	s.emit(&plan.Require{Origin: partOf(input, ir.Node{Range: input.Range}), Test: test,
		Message: text("This stack had a value of its own. Set it with: pulumi config set --secret " + input.Name)})
}

// workspaceName stands for terraform.workspace.
func (s *scope) workspaceName(at ir.Range) *plan.Var {
	if s.workspaceVar != nil {
		return s.workspaceVar
	}
	stack := func() plan.Expr { return call(plan.HelperStack, stringType) }
	isDefault := &plan.Binary{Typed: typed(boolType), Op: ir.Equal, Left: stack(), Right: text(defaultStack)}
	name := orElse(&plan.Config{Typed: typed(nullable(stringType)), Key: workspaceKey}, choose(isDefault, text("default"), stack()))
	s.workspaceVar = newVar(stringType, "workspace", workspaceKey)
	s.plan.Body = slices.Insert(s.plan.Body, 0, plan.Stmt(&plan.Define{Var: s.workspaceVar, Value: name,
		Doc: "What was terraform.workspace: the stack's name, where " + defaultStack + " stands for the default workspace."}))
	s.note(at, `terraform.workspace is the stack's name, and "default" in the stack `+defaultStack,
		"To give a stack another workspace's name, set its config key "+workspaceKey+".")
	return s.workspaceVar
}
