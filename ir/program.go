// Package ir is Stackferry's neutral form of an infrastructure program.
//
// Parsers build it, scripts may inspect or edit it, and emitters read it without changing it.
// References are pointers, so renaming a declaration renames every use.
package ir

import "github.com/zclconf/go-cty/cty"

// Program is one deployable unit: a root module with all that it calls and reads.
type Program struct {
	// Name suggests a name for the generated project.
	Name string
	// Modules holds each module once, however often it is called. The root is first.
	Modules []*Module
	// Values are the input values that came with the source. The set with no name applies
	// to every deployment, and each named set is laid over it.
	Values []*ValueSet
	// Assets are the files that the program reads when it runs.
	Assets []*Asset
	// Sources holds the text of the files that ranges point into, by file name.
	Sources map[string][]byte
}

// Root returns the module that a deployment starts from.
func (p *Program) Root() *Module { return p.Modules[0] }

// ValueSet gives values to inputs of the root module.
type ValueSet struct {
	Name   string
	Values []*InputValue
}

// InputValue is one input's value, as written: it is not yet converted to the input's type.
type InputValue struct {
	Node
	Input *Input
	// Value is cty.NilVal for a sensitive input, whose value never leaves the parser.
	Value cty.Value
	// Reference is set, and Value is not, for a secret in a Key Vault: an object of vault_id, name and version.
	Reference cty.Value
}

// Asset is a file that is copied into the output.
type Asset struct {
	// Path is where the file belongs, relative to the root module. It never leaves that folder.
	Path       string
	Data       []byte
	Executable bool
}

// Module is a scope of declarations.
type Module struct {
	// Name suggests a name for generated code.
	Name string
	// Dir is the value of path.module, and where the module's assets are: "." for the root. It never
	// leaves the root module's folder, so a module from outside is given a place beneath it.
	Dir string
	// Declarations are in source order.
	Declarations []Declaration
	// Requirements name the providers that the module uses, whether it declares them or not.
	Requirements []*Requirement
	// Settings is the body of the terraform blocks, less required_providers. It may be nil.
	Settings *Object
	// Deployment is set where the module is an ARM template.
	Deployment *Deployment
}

// Requirement ties a module's local name for a provider to its source.
type Requirement struct {
	Node
	Name   string // "aws"
	Source string // "hashicorp/aws", with a host only if it is not the public registry
	// Implied is set where the module uses the provider without declaring it.
	Implied    bool
	Constraint string
	// Locked is the version in the dependency lock file, if there is one.
	Locked string
	// Aliases are the configurations that callers must pass in.
	Aliases []string
}

// Requirement finds a provider by its local name. It returns nil if the module does not use it.
func (m *Module) Requirement(name string) *Requirement {
	for _, r := range m.Requirements {
		if r.Name == name {
			return r
		}
	}
	return nil
}

// All returns the module's declarations of one kind, in order: All[*Resource](m).
func All[T Declaration](m *Module) []T {
	var found []T
	for _, d := range m.Declarations {
		if t, ok := d.(T); ok {
			found = append(found, t)
		}
	}
	return found
}
