package lower

import (
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

func (u *unit) isRoot() bool { return u.plan.Token == "" }

func (p *planner) module(u *unit) {
	*u.plan = plan.Module{Name: u.plan.Name, Dir: u.plan.Dir, Token: u.plan.Token}
	u.lowered, u.standsIn = true, false
	b := &body{
		planner: p, unit: u, symbols: make(map[ir.Declaration]*symbol, len(u.source.Declarations)),
		configurations: map[ir.ProviderRef]plan.Expr{}, literals: map[*plan.Var]plan.Expr{},
		respellings: map[*catalog.Block]*plan.Function{}, neighbours: findNeighbours(u.source),
	}
	b.noteSettings()
	steps := b.order()
	b.providerArguments()
	for _, next := range steps {
		if p.ctx.Err() != nil {
			return
		}
		s := b.scopeAt(next.Info().Range)
		s.early = p.demanded[next.Declaration]
		if next.validates {
			s.validate(next.Declaration)
		} else {
			statements := len(u.plan.Body) + len(u.plan.Outputs)
			if s.declare(next.Declaration); statements == len(u.plan.Body)+len(u.plan.Outputs) {
				b.keepComments(next.Info().Comments)
			}
		}
		b.resolveDeferred()
	}
}

func (s *scope) declare(d ir.Declaration) {
	switch d := d.(type) {
	case *ir.Input:
		s.input(d)
	case *ir.Local:
		e := s.expr(d.Value).settle()
		v := s.define(s.originOf(d), e, d.Name, "local_"+d.Name)
		if _, isLiteral := e.(*plan.Literal); isLiteral {
			s.literals[v] = e
		}
		s.symbols[d] = &symbol{variable: v, after: s.after}
	case *ir.Resource:
		s.early = false
		s.resource(d)
	case *ir.ModuleCall:
		s.moduleCall(d)
	case *ir.Provider:
		s.provider(d)
	case *ir.Output:
		s.output(d)
	case *ir.Check:
		s.check(d, d.Asserts, true)
	case *ir.Import:
		s.adopt(d)
	case *ir.Move:
		s.noteMove(d)
	case *ir.Removal:
		s.removal(d)
	case *ir.Unconverted:
		s.leaveOut(d, d.Reason, d.Advice)
	}
}

// leaveOut makes a gap of a whole declaration, with its source as a comment to work from.
func (s *scope) leaveOut(d ir.Declaration, summary, advice string, names ...string) {
	origin := s.originOf(d)
	comments := ir.Comments{}
	if origin.Comments != nil {
		comments = *origin.Comments
	}
	if source := s.program.Sources[origin.File]; origin.End.Byte <= len(source) && origin.Start.Byte < origin.End.Byte {
		quoted := strings.ReplaceAll(string(source[origin.Start.Byte:origin.End.Byte]), "\r\n", "\n")
		comments.Above = append(append([]string{}, comments.Above...), strings.Split(quoted, "\n")...)
	}
	origin.Comments, origin.Spaced = &comments, true
	stop := s.gap(origin.Range, summary, advice)
	if stop, ok := stop.(*plan.Call); ok && len(names) == 0 {
		s.emit(&plan.Do{Origin: origin, Call: stop})
		return
	}
	s.symbols[d] = &symbol{variable: s.define(origin, stop, names...)}
}

func (s *scope) output(d *ir.Output) {
	s.dependOn(s.check(d, d.Preconditions, false)...)
	s.waitFor(d.DependsOn)
	var want *plan.Type
	if d.Type != cty.NilType {
		want = declaredType(d.Type, d.Name, d.TypeDefaults)
	}
	v := s.as(d.Value, want)
	if s.isRoot() {
		v = s.convert(v, anyType)
	}
	e := v.settle()
	if e.Type().Kind == plan.Nothing {
		e = fit(e, anyType)
	}
	switch {
	case len(s.after) == 0 || s.isRoot():
	case s.early:
		s.standsIn = true
	default:
		e = waitingFor(e, s.after)
	}
	if d.Sensitive || d.Ephemeral {
		e = secret(e)
	}
	port := &plan.Port{Origin: s.originOf(d), Name: d.Name, Doc: describe(d.Description, d.Deprecated), Type: e.Type(), Value: e}
	s.takeOrphans(&port.Origin)
	s.plan.Outputs = append(s.plan.Outputs, port)
}

func waitingFor(e plan.Expr, others []plan.Expr) plan.Expr {
	if len(others) == 0 {
		return e
	}
	return call(plan.HelperWaitFor, outputOf(resolved(e.Type())), append([]plan.Expr{e}, others...)...)
}

func describe(description, deprecation string) string {
	if deprecation != "" {
		description += "\n\nDeprecated: " + deprecation
	}
	return strings.TrimSpace(description)
}

// check states conditions. It returns those that cannot be decided at once, for others to wait for.
func (s *scope) check(owner ir.Declaration, conditions []*ir.Condition, warn bool) (gates []plan.Expr) {
	for _, condition := range conditions {
		origin := partOf(owner, condition.Node)
		test, message := s.conditionParts(condition)
		if test.Type().Waits || message.Type().Waits {
			helper := map[bool]string{true: plan.HelperAdvise, false: plan.HelperEnsure}[warn]
			name := owner.Address()[strings.LastIndexByte(owner.Address(), '.')+1:]
			gates = append(gates, read(s.define(origin, gate(helper, test, message), name+"_check")))
		} else {
			s.emit(&plan.Require{Origin: origin, Test: test, Message: message, Warn: warn})
		}
	}
	return gates
}

func (s *scope) conditionParts(c *ir.Condition) (test, message plan.Expr) {
	return s.condition(c.Test).settle(), s.operand(c.Message, stringType).settle()
}

func gate(helper string, test, message plan.Expr) *plan.Call {
	return call(helper, outputOf(boolType), fit(test, inputOf(boolType)), fit(message, inputOf(stringType)))
}

// noteSettings says what becomes of the terraform block.
func (b *body) noteSettings() {
	if b.source.Settings == nil {
		return
	}
	b.keepComments(b.source.Settings.Comments)
	for _, item := range b.source.Settings.Items {
		if b.isRoot() && (item.Name == "backend" || item.Name == "cloud") {
			b.note(item.Range, "Pulumi keeps its state where it is logged in, not where the program says",
				"Choose the place with `pulumi login`. The new stack starts empty.")
		}
	}
}
