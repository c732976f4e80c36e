package ir

// Rewrite returns a copy of e in which replace has had its say about each node, from the outside in.
// Where replace returns nil the node is kept and those within it are rewritten. A nil e stays nil.
func Rewrite(e Expr, replace func(Expr) Expr) Expr {
	if object, isObject := e.(*Object); e == nil || isObject && object == nil {
		return e
	}
	if replacement := replace(e); replacement != nil {
		return replacement
	}
	return RewriteWithin(e, func(inner Expr) Expr { return Rewrite(inner, replace) })
}

// RewriteWithin returns a copy of e with change applied to each expression directly within it.
func RewriteWithin(e Expr, change func(Expr) Expr) Expr {
	one := func(inner Expr) Expr {
		if inner == nil {
			return nil
		}
		return change(inner)
	}
	all := func(inner []Expr) []Expr {
		changed := make([]Expr, len(inner))
		for i := range inner {
			changed[i] = change(inner[i])
		}
		return changed
	}
	switch e := e.(type) {
	case *Template:
		return &Template{Range: e.Range, Parts: all(e.Parts)}
	case *List:
		return &List{Range: e.Range, Items: all(e.Items), Comments: e.Comments}
	case *Object:
		return edited(e, func(o *Object) {
			o.Items = make([]*Item, len(e.Items))
			for i, item := range e.Items {
				o.Items[i] = edited(item, func(item *Item) { item.Key, item.Value = one(item.Key), one(item.Value) })
			}
		})
	case *Attr:
		return &Attr{Range: e.Range, Of: one(e.Of), Name: e.Name}
	case *Index:
		return &Index{Range: e.Range, Of: one(e.Of), Key: one(e.Key)}
	case *Splat:
		return edited(e, func(s *Splat) { s.Of, s.Each = one(s.Of), one(s.Each) })
	case *For:
		return edited(e, func(f *For) {
			f.Collection, f.Key, f.Value, f.Filter = one(f.Collection), one(f.Key), one(f.Value), one(f.Filter)
		})
	case *Conditional:
		return edited(e, func(c *Conditional) { c.Test, c.Then, c.Else = one(c.Test), one(c.Then), one(c.Else) })
	case *Unary:
		return edited(e, func(u *Unary) { u.Operand = one(u.Operand) })
	case *Binary:
		return edited(e, func(b *Binary) { b.Left, b.Right = one(b.Left), one(b.Right) })
	case *Call:
		return edited(e, func(c *Call) { c.Args = all(c.Args) })
	}
	return e
}

func edited[T any](original *T, edit func(*T)) *T {
	clone := *original
	edit(&clone)
	return &clone
}

// RewriteDeclaration changes the expressions of a declaration in place. It covers what the passes for
// Azure make: no provisioners, connections or lifecycle. Change must give an object for an object.
func RewriteDeclaration(d Declaration, change func(Expr) Expr) {
	all := func(places ...*Expr) {
		for _, place := range places {
			if *place != nil {
				*place = change(*place)
			}
		}
	}
	switch d := d.(type) {
	case *Input:
		all(&d.Default)
		for _, rule := range d.Validations {
			all(&rule.Test, &rule.Message)
		}
	case *Local:
		all(&d.Value)
	case *Resource:
		all(&d.Count, &d.ForEach)
		d.Body = change(d.Body).(*Object)
		if l := d.Location; l != nil {
			all(&l.Group, &l.Subscription, &l.Scope, &l.Parent, &l.ParentID, &l.ID, &l.Version)
			l.Names = append([]Expr(nil), l.Names...)
			for i := range l.Names {
				all(&l.Names[i])
			}
		}
	case *ModuleCall:
		all(&d.Count, &d.ForEach)
		d.Arguments = change(d.Arguments).(*Object)
	case *Output:
		all(&d.Value)
	case *Import:
		all(&d.ForEach, &d.ID)
	}
}
