package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// A region is an expression that stands whole inside one apply, because an output decides its control flow:
// what a try catches, or what a loop keeps. All that it reads from outside is resolved first, which cannot fail.
type region struct {
	// names are the attributes that the expression mentions, and so all that it can need of a resource.
	names map[string]bool
	// needsAll is set where a resource turns out to be used as a whole.
	needsAll bool
	outer    value
	resolved map[plan.Path]plan.Expr
}

// resolving lowers e as a region.
func (s *scope) resolving(e ir.Expr, lower func() value) value {
	if s.region != nil {
		return lower()
	}
	defer func() { s.region = nil }()
	s.region = &region{names: mentionedAttributes(e), resolved: map[plan.Path]plan.Expr{}}
	v := lower()
	if s.region.needsAll || contains(v.Type(), func(t *plan.Type) bool { return t.Partial }) {
		s.region = &region{resolved: map[plan.Path]plan.Expr{}}
		v = lower()
	}
	return s.region.outer.with(v.Expr, v)
}

func mentionedAttributes(e ir.Expr) map[string]bool {
	names := map[string]bool{}
	ir.Walk(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Attr:
			names[e.Name] = true
		case *ir.Literal:
			if name, ok := ir.TextOf(e); ok {
				names[name] = true
			}
		}
		return true
	})
	return names
}

// enter brings a value from outside into the current region, if there is one.
func (s *scope) enter(v value) value {
	r := s.region
	if r == nil || !v.Type().Waits && !v.Type().Live && len(v.pending) == 0 {
		return v
	}
	key, isPath := plan.PathOf(v.Expr)
	if known := r.resolved[key]; isPath && known != nil {
		return plain(known)
	}
	s.region = nil
	outside := v
	if r.names != nil {
		outside = s.project(v, r.names)
	} else if v.Type().Live {
		outside = s.convert(v, anyType)
	}
	inside := s.await(outside)
	if len(inside.pending) == 1 && inside.pending[0].Source != v.Expr {
		inside.pending[0].Param.Names = namesFor(v.Expr)
	}
	s.region, r.outer = r, r.outer.with(nil, inside)
	if isPath {
		r.resolved[key] = inside.Expr
	}
	return plain(inside.Expr)
}

// project replaces each resource and component within a value by an object of the named attributes.
func (s *scope) project(v value, names map[string]bool) value {
	if !v.Type().Live {
		return v
	}
	v = s.top(v)
	t := v.Type()
	if t.Kind != plan.Resource && t.Kind != plan.Component {
		return v.with(s.eachPart(v.Expr, func(part value) plan.Expr { return s.project(part, names).settle() }))
	}
	return v.with(unlessNull(v.Expr, func(e plan.Expr) plan.Expr {
		partial := &plan.ObjectOf{}
		var fields []plan.Field
		for _, name := range attributeNames(t) {
			if names[name] {
				part := s.rawAttribute(plain(e), name)
				item := s.project(part.value, names).settle()
				partial.Entries = append(partial.Entries, entry(name, item))
				fields = append(fields, plan.Field{Name: name, Type: item.Type(), Mirrors: part.property})
			}
		}
		partial.T = complete(&plan.Type{Kind: plan.Object, Fields: fields, Partial: true})
		return partial
	}))
}

// try lowers a call of try. An argument that would fail inside an apply could not be caught from outside it.
func (s *scope) try(e *ir.Call, want *plan.Type) value {
	attempt := func() (args []plan.Expr, escapes bool) {
		for i, arg := range e.Args {
			last, before := i == len(e.Args)-1, s.awaits
			var lowered plan.Expr
			s.catching(!last, func() {
				if last || isConstructor(arg) {
					lowered = s.as(arg, want).settle()
				} else {
					lowered = s.expr(arg).settle()
				}
			})
			escapes = escapes || !last && s.awaits != before
			if last || !isCall(lowered, plan.HelperFail) {
				args = append(args, lowered)
			}
		}
		return args, escapes
	}
	if args, escapes := attempt(); !escapes || s.region != nil {
		return s.firstSuccess(args)
	}
	return s.resolving(e, func() value {
		args, _ := attempt()
		return s.firstSuccess(args)
	})
}

func isConstructor(e ir.Expr) bool {
	switch e.(type) {
	case *ir.Literal, *ir.List, *ir.Object:
		return true
	}
	return false
}

func (s *scope) firstSuccess(args []plan.Expr) value {
	if sure := slices.IndexFunc(args, cannotFail); sure >= 0 {
		args = args[:sure+1]
	}
	if len(args) == 1 {
		return plain(args[0])
	}
	t := nothingType
	for _, arg := range args {
		t = join(t, arg.Type())
	}
	for i, arg := range args {
		args[i] = s.conform(plain(arg), t)
	}
	return plain(&plan.Try{Typed: typed(t), Args: args})
}

func cannotFail(e plan.Expr) bool {
	switch plan.Uncast(e).(type) {
	case *plan.Literal, *plan.Read:
		return true
	}
	return false
}

func (s *scope) can(e *ir.Call) value {
	attempt := func() (result plan.Expr) {
		s.catching(true, func() { result = &plan.Can{Typed: typed(boolType), Value: s.expr(e.Args[0]).settle()} })
		return result
	}
	before := s.awaits
	if result := attempt(); s.awaits == before {
		return plain(result)
	}
	return s.resolving(e, func() value { return plain(attempt()) })
}

// catching runs lower, for code whose failures are caught if caught is set.
func (s *scope) catching(caught bool, lower func()) {
	outer := s.caught
	s.caught = outer || caught
	lower()
	s.caught = outer
}
