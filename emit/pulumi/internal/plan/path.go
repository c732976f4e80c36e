package plan

// Path identifies a chain of attributes and constant indexes, which is cheap to evaluate twice.
type Path struct {
	// Root is nil where the chain starts from an Argument.
	Root  *Var
	Steps string
}

// PathOf gives the path that an expression reads, if it is no more than that.
func PathOf(e Expr) (Path, bool) {
	switch e := e.(type) {
	case *Read:
		return Path{Root: e.Var}, true
	case *Argument:
		return Path{Steps: e.Port.Name}, true
	case *Cast:
		return PathOf(e.Value)
	case *NotNull:
		return PathOf(e.Value)
	case *Get:
		path, ok := PathOf(e.Of)
		return Path{path.Root, path.Steps + "." + e.Name}, ok
	case *Index:
		if step, isLiteral := Uncast(e.Key).(*Literal); isLiteral {
			path, ok := PathOf(e.Of)
			return Path{path.Root, path.Steps + "[" + step.Value.GoString()}, ok
		}
	}
	return Path{}, false
}

// SamePath reports whether two expressions are paths that read the same value.
func SamePath(a, b Expr) bool {
	first, isPath := PathOf(a)
	if !isPath {
		return false
	}
	second, isPath := PathOf(b)
	return isPath && first == second
}

// Uncast gives the expression beneath any casts.
func Uncast(e Expr) Expr {
	for {
		cast, ok := e.(*Cast)
		if !ok {
			return e
		}
		e = cast.Value
	}
}

// IsPath reports whether an expression is no more than a path.
func IsPath(e Expr) bool {
	_, ok := PathOf(e)
	return ok
}
