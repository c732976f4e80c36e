package plan

// Config reads a key of the project's stack config. The value is a String, a Number, a Bool or an Any,
// and the type says the rest: it is Eventual for a secret, and not nullable where the key is required.
type Config struct {
	Typed
	Key      string
	Required bool
	// Loose is set for an Any that may be bare text. Any other is JSON.
	Loose bool
}

// Argument reads an argument of the component that is being built.
type Argument struct {
	Typed
	Port *Port
}

// Given tells whether the caller passed an argument at all, be it null.
type Given struct {
	Typed
	Port *Port
}

// OwnName is the name of the component that is being built.
type OwnName struct{ Typed }

// Inherited stands, in DependsOn, for all that the component being built was told to depend on.
type Inherited struct{ Typed }

// Known waits for an output and gives its plain value. It fails in a preview that does not know the value yet.
// It never stands within a Loop's body, an Apply or a Try.
type Known struct {
	Typed
	Value Expr
	// What names the need in the source's terms, for the failure's message.
	What string
	// Keys is set for the keys of a for_each. Terraform may know those where an output, being known whole or
	// not at all, is not. A preview then logs a warning and goes on with no keys, instead of failing.
	Keys bool
}

// New creates a resource or a provider, of the class that its type names.
type New struct {
	Typed
	Name    Expr
	Args    *ObjectOf
	Options Options
}

// Instantiate creates a component, of the module that its type names.
type Instantiate struct {
	Typed
	Name    Expr
	Args    *ObjectOf
	Options Options
}

// Invoke looks something up. It gives an output, unless it is Direct, which has plain arguments and no DependsOn.
type Invoke struct {
	Typed
	Function *SDK
	Args     *ObjectOf
	Direct   bool
	Options  Options
}

// Options are Pulumi's resource and invoke options. Within a component, the parent is always that component.
type Options struct {
	Provider  Expr
	Providers []Expr
	// DependsOn has resources and components, which may be null; lists and maps of them; outputs, or
	// collections of outputs, that must resolve first; and Inherited.
	DependsOn []Expr
	Protect   bool
	// CreateBeforeDelete sets deleteBeforeReplace to false, against HelperDeleteFirst.
	CreateBeforeDelete bool
	IgnoreChanges      []string
	// ReplacementTrigger is a list of Any.
	ReplacementTrigger Expr
	// Timeouts is a nullable Object with some of the nullable strings create, update, delete and read.
	Timeouts Expr
	// Aliases are the names that the resource had before. They are strings.
	Aliases []Expr
	// Import is the id, a nullable string, of what to adopt.
	Import Expr
}

// Creation gives the New, Instantiate or Invoke that a definition's value evaluates, or nil.
func Creation(e Expr) Expr {
	switch e := Uncast(e).(type) {
	case *New, *Instantiate, *Invoke:
		return e
	case *Loop:
		return Creation(e.Body)
	case *Cond:
		return Creation(e.Then)
	}
	return nil
}
