package ir

// Walk calls visit on e and, for as long as visit returns true, on the expressions within it.
// It does not enter the bodies of template files. A nil e is not visited.
func Walk(e Expr, visit func(Expr) bool) {
	if object, isObject := e.(*Object); e == nil || isObject && object == nil || !visit(e) {
		return
	}
	switch e := e.(type) {
	case *Template:
		walkAll(visit, e.Parts...)
	case *List:
		walkAll(visit, e.Items...)
	case *Object:
		for _, item := range e.Items {
			walkAll(visit, item.Key, item.Value)
		}
	case *Attr:
		Walk(e.Of, visit)
	case *Index:
		walkAll(visit, e.Of, e.Key)
	case *Splat:
		walkAll(visit, e.Of, e.Each)
	case *For:
		walkAll(visit, e.Collection, e.Key, e.Value, e.Filter)
	case *Conditional:
		walkAll(visit, e.Test, e.Then, e.Else)
	case *Unary:
		Walk(e.Operand, visit)
	case *Binary:
		walkAll(visit, e.Left, e.Right)
	case *Call:
		walkAll(visit, e.Args...)
	}
}

func walkAll(visit func(Expr) bool, exprs ...Expr) {
	for _, e := range exprs {
		Walk(e, visit)
	}
}

// WalkDeclaration walks every expression of a declaration.
func WalkDeclaration(d Declaration, visit func(Expr) bool) {
	switch d := d.(type) {
	case *Input:
		Walk(d.Default, visit)
		walkConditions(visit, d.Validations)
	case *Local:
		Walk(d.Value, visit)
	case *Resource:
		walkAll(visit, d.Count, d.ForEach, d.Body, d.Connection)
		walkAll(visit, d.Placement.expressions()...)
		walkAll(visit, d.Location.expressions()...)
		walkAll(visit, d.DependsOn...)
		walkAll(visit, d.Lifecycle.ReplaceTriggeredBy...)
		walkConditions(visit, d.Lifecycle.Preconditions)
		walkConditions(visit, d.Lifecycle.Postconditions)
		for _, trigger := range d.Lifecycle.ActionTriggers {
			Walk(trigger.Condition, visit)
			walkAll(visit, trigger.Actions...)
		}
		walkProvisioners(visit, d.Provisioners)
	case *ModuleCall:
		walkAll(visit, d.Count, d.ForEach, d.Arguments)
		walkAll(visit, d.Placement.expressions()...)
		walkAll(visit, d.DependsOn...)
	case *Provider:
		Walk(d.Body, visit)
	case *Output:
		walkAll(visit, d.Value, d.Condition)
		walkAll(visit, d.DependsOn...)
		walkConditions(visit, d.Preconditions)
	case *Check:
		walkConditions(visit, d.Asserts)
	case *Import:
		walkAll(visit, d.ForEach, d.ID, d.Identity)
		for _, step := range d.To {
			Walk(step.Key, visit)
		}
	case *Removal:
		Walk(d.Connection, visit)
		walkProvisioners(visit, d.Provisioners)
	}
}

func walkConditions(visit func(Expr) bool, conditions []*Condition) {
	for _, c := range conditions {
		walkAll(visit, c.Test, c.Message)
	}
}

func walkProvisioners(visit func(Expr) bool, provisioners []*Provisioner) {
	for _, p := range provisioners {
		walkAll(visit, p.Body, p.Connection)
	}
}

// References returns the declarations that d reads, each once, in the order of first use.
func References(d Declaration) []Declaration {
	var found []Declaration
	seen := map[Declaration]bool{}
	WalkDeclaration(d, func(e Expr) bool {
		if ref, ok := e.(*Ref); ok && !seen[ref.Target] {
			seen[ref.Target] = true
			found = append(found, ref.Target)
		}
		return true
	})
	return found
}
