package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// body is a module while it is being lowered.
type body struct {
	*planner
	*unit
	symbols map[ir.Declaration]*symbol
	// configurations are the providers that resources name. One that is missing is inherited, or the default.
	configurations map[ir.ProviderRef]plan.Expr
	deferred       []*deferral
	literals       map[*plan.Var]plan.Expr
	templates      []templateUse
	respellings    map[*catalog.Block]*plan.Function
	workspaceVar   *plan.Var
	// reads and otherUses count references, once something asks.
	reads, otherUses map[ir.Declaration]int
	// headed is the declaration whose headings have been written above a statement that leads up to it.
	headed ir.Declaration
	// orphans are comments that wait for a statement to stand on.
	orphans [][]string
	neighbours
}

// A symbol is what a declaration became.
type symbol struct {
	variable *plan.Var
	// single is set where a count of one or none is held as a value or null.
	single bool
	// handle is what to depend on to wait for it, or nil where there is nothing.
	handle *plan.Var
	// after is what those who read it must also wait for, beyond what its value carries.
	after []plan.Expr
}

// scope is where an expression stands.
type scope struct {
	*body
	// at is the nearest place in the source, for messages.
	at    ir.Range
	bound map[*ir.Symbol]value
	// contexts gives count.index, each.key, each.value and self.
	contexts map[ir.ContextKind]func() value

	bindings map[plan.Path]*plan.Binding
	// known are the bindings of the applies that the expression will stand in.
	known  []*plan.Binding
	region *region
	// awaits counts what has been put off until an output is known.
	awaits    int
	sawOutput bool
	// caught is set within a try or a can.
	caught bool
	// early is set where the value is needed before anything is deployed.
	early        bool
	settingsRead int
	// after gathers what the declaration must wait for, beyond what its values carry.
	after []plan.Expr
}

func (b *body) scopeAt(at ir.Range) *scope {
	return &scope{body: b, at: at, bound: map[*ir.Symbol]value{}, bindings: map[plan.Path]*plan.Binding{}}
}

// detached gives a scope for the body of a function, which sees nothing of this one.
func (s *scope) detached() *scope {
	inner := s.scopeAt(s.at)
	inner.caught = s.caught
	return inner
}

func (s *scope) place() string { return s.at.Place() }

func (b *body) emit(statement plan.Stmt) {
	b.takeOrphans(statement.Source())
	b.plan.Body = append(b.plan.Body, statement)
}

// keepComments saves the comments of what becomes no statement, for the next one.
func (b *body) keepComments(comments *ir.Comments) {
	if comments != nil {
		b.orphans = append(append(b.orphans, comments.Detached...), comments.Above, comments.Below)
		if comments.Beside != "" {
			b.orphans = append(b.orphans, []string{comments.Beside})
		}
		b.orphans = slices.DeleteFunc(b.orphans, func(lines []string) bool { return len(lines) == 0 })
	}
}

func (b *body) takeOrphans(origin *plan.Origin) {
	if len(b.orphans) == 0 {
		return
	}
	comments := ir.Comments{}
	if origin.Comments != nil {
		comments = *origin.Comments
	}
	comments.Detached = slices.Concat(b.orphans, comments.Detached)
	origin.Comments, origin.Spaced, b.orphans = &comments, true, nil
}

// define names a value.
func (b *body) define(origin plan.Origin, e plan.Expr, names ...string) *plan.Var {
	if e.Type().Kind == plan.Nothing {
		e = fit(e, anyType)
	}
	v := newVar(e.Type(), names...)
	b.emit(&plan.Define{Origin: origin, Var: v, Value: e})
	return v
}

func (b *body) originOf(d ir.Declaration) plan.Origin {
	origin := plan.Origin{Node: *d.Info(), Address: d.Address()}
	if b.headed == d {
		rest := *origin.Comments
		rest.Detached, origin.Comments = nil, &rest
	}
	return origin
}

// partOf is the origin of a further statement that a declaration needs.
func partOf(d ir.Declaration, node ir.Node) plan.Origin {
	return plan.Origin{Node: node, Address: d.Address()}
}

func (s *scope) dependOn(others ...plan.Expr) {
	for _, other := range others {
		if !slices.ContainsFunc(s.after, func(e plan.Expr) bool { return e == other || plan.SamePath(e, other) }) {
			s.after = append(s.after, other)
		}
	}
}

func (s *scope) reference(e *ir.Ref) raw {
	target := s.symbols[e.Target]
	if target == nil || target.variable == nil {
		return raw{value: plain(s.gap(e.Range, e.Target.Address()+" cannot be read here", byHand))}
	}
	s.dependOn(target.after...)
	v := plain(read(target.variable))
	if resource, ok := e.Target.(*ir.Resource); ok && resource.Mode == ir.Managed && target.handle == target.variable {
		v.instance = &instance{resource: resource}
	}
	return raw{value: v, single: target.single}
}

// waitFor makes the declaration wait for all instances of what depends_on names.
func (s *scope) waitFor(dependencies []ir.Expr) {
	for _, dependency := range dependencies {
		ir.Walk(dependency, func(e ir.Expr) bool {
			if ref, ok := e.(*ir.Ref); ok && s.symbols[ref.Target] != nil {
				target := s.symbols[ref.Target]
				if target.handle != nil {
					s.dependOn(read(target.handle))
				} else if target.variable != nil && (target.variable.Type.Waits || target.variable.Type.Live) {
					s.dependOn(read(target.variable))
				}
				s.dependOn(target.after...)
			}
			return true
		})
	}
}

func (s *scope) context(e *ir.Context) value {
	switch e.Kind {
	case ir.ModulePath:
		return plain(text(s.source.Dir))
	case ir.RootPath:
		return plain(text("."))
	case ir.WorkingDir:
		return plain(call(plan.HelperWorkingDir, stringType))
	case ir.Workspace:
		return plain(read(s.workspaceName(e.Range)))
	default:
	}
	if get := s.contexts[e.Kind]; get != nil {
		return get()
	}
	return plain(s.gap(e.Range, "Pulumi has no "+string(e.Kind)+" here", byHand))
}
