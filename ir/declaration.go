package ir

import (
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"
)

// Declaration is a top-level member of a module: *Input, *Local, *Resource, *ModuleCall,
// *Provider, *Output, *Check, *Move, *Import, *Removal or *Unconverted.
type Declaration interface {
	Info() *Node
	// Address names the declaration within its module, as Terraform does: "var.zones", "aws_vpc.main".
	Address() string
}

// Input is a value that a module is given.
type Input struct {
	Node
	Name        string
	Description string
	// Type may have optional attributes. It is cty.DynamicPseudoType for any, and where Untyped is set.
	Type    cty.Type
	Untyped bool
	// TypeDefaults are the defaults of optional attributes, or nil.
	TypeDefaults *typeexpr.Defaults
	// Default is as written, not yet converted to Type. It is nil for a required input.
	Default Expr
	// NonNull is set where a null is replaced by the default, or refused.
	NonNull     bool
	Sensitive   bool
	Ephemeral   bool
	Deprecated  string
	Const       bool
	Validations []*Condition
	// Schema is an ARM parameter's declaration as written, less its default. Once resolved, it has only the type.
	Schema *Object
}

// Condition is a rule that must hold for a deployment to go on.
type Condition struct {
	Node
	Test    Expr
	Message Expr
}

// Local is a named expression.
type Local struct {
	Node
	Name  string
	Value Expr
}

// Mode says what a program does with a resource.
type Mode uint8

// The modes.
const (
	Managed   Mode = iota // creates, updates and deletes it
	Lookup                // only reads it
	Ephemeral             // opens it for the length of a run
	Action                // runs it when something triggers it
)

// Repetition is how a resource or module call makes many instances. At most one field is set.
type Repetition struct {
	Count   Expr
	ForEach Expr
}

// Repeated reports whether there may be any number of instances, not exactly one.
func (r *Repetition) Repeated() bool { return r.Count != nil || r.ForEach != nil }

// ProviderRef names a provider configuration by its module's local name and alias.
type ProviderRef struct {
	Name  string
	Alias string
}

// String gives the reference as Terraform writes it.
func (p ProviderRef) String() string {
	if p.Alias == "" {
		return p.Name
	}
	return p.Name + "." + p.Alias
}

// Resource is a managed resource, a look-up, an ephemeral resource or an action.
type Resource struct {
	Node
	Repetition
	Mode Mode
	// Type is a Terraform type, or an ARM type where APIVersion is set.
	Type       string
	APIVersion string
	Name       string
	// Provider is always set for a Terraform type. ProviderStated tells whether the source spells it out.
	Provider       ProviderRef
	ProviderStated bool
	Body           *Object
	// Opaque is set where Body came from JSON and the schema is missing, or lacks a property that may
	// be a block, so that blocks cannot be told from attributes.
	Opaque bool
	// DependsOn holds references to resources and module calls, with any index or attribute that the source has.
	DependsOn    []Expr
	Lifecycle    Lifecycle
	Connection   *Object
	Provisioners []*Provisioner
	// Scope is the check that a look-up is declared in, or nil.
	Scope *Check
	// ConstructPath is where CDKTF had the resource in its construct tree.
	ConstructPath string
	// Placement is set for a resource of an ARM template, and Location once that template is resolved.
	Placement *Placement
	Location  *Location
}

// Lifecycle changes how a resource is created, updated and deleted.
type Lifecycle struct {
	CreateBeforeDestroy bool
	PreventDestroy      bool
	IgnoreAllChanges    bool
	IgnoreChanges       []cty.Path
	ReplaceTriggeredBy  []Expr
	Preconditions       []*Condition
	Postconditions      []*Condition
	ActionTriggers      []*ActionTrigger
}

// ActionTrigger runs actions at points in a resource's life.
type ActionTrigger struct {
	Node
	Events    []string
	Actions   []Expr
	Condition Expr // may be nil
}

// Provisioner is a command or a file copy that runs when a resource is created or destroyed.
type Provisioner struct {
	Node
	Type              string // "local-exec", "remote-exec" or "file"
	Body              *Object
	Connection        *Object
	OnDestroy         bool
	ContinueOnFailure bool
}

// ModuleCall makes instances of a module.
type ModuleCall struct {
	Node
	Repetition
	Name string
	// Source and Version are as written.
	Source  string
	Version string
	// Module is nil where the source has not been fetched.
	Module *Module
	// Arguments has an item for each input that is given.
	Arguments     *Object
	Providers     []ProviderPass
	DependsOn     []Expr
	ConstructPath string
	// Placement is set for a nested deployment of an ARM template.
	Placement *Placement
}

// ProviderPass hands one of the caller's provider configurations to a module.
type ProviderPass struct {
	Inside  ProviderRef
	Outside ProviderRef
}

// Provider is one configuration of a provider.
type Provider struct {
	Node
	ProviderRef
	Body   *Object
	Opaque bool
}

// Output is a value that a module gives back.
type Output struct {
	Node
	Name        string
	Description string
	Value       Expr
	// Type is cty.NilType unless the source states one, to which Value is then converted.
	Type          cty.Type
	TypeDefaults  *typeexpr.Defaults
	Sensitive     bool
	Ephemeral     bool
	Deprecated    string
	DependsOn     []Expr
	Preconditions []*Condition
	// Schema is an ARM output's declaration as written, less its value and Condition.
	Schema *Object
	// Condition, in an ARM template, decides whether there is such an output. It may be nil.
	Condition Expr
}

// Check holds rules whose failure is only a warning.
type Check struct {
	Node
	Name    string
	Asserts []*Condition
}

// Move says that what is deployed at one address now belongs to another.
type Move struct {
	Node
	From, To Address
}

// Import adopts something that exists already.
type Import struct {
	Node
	To      Address
	ForEach Expr
	// One of ID and Identity is set.
	ID       Expr
	Identity Expr
	Provider *ProviderRef
}

// Removal says what becomes of something that is deployed but no longer declared.
type Removal struct {
	Node
	From         Address
	Destroy      bool
	Connection   *Object
	Provisioners []*Provisioner
}

// Unconverted is a part of the source that the IR has no form for. It is a gap in every target.
type Unconverted struct {
	Node
	Reason string
	Advice string
}

// Address implements Declaration.
func (d *Input) Address() string { return "var." + d.Name }

// Address implements Declaration.
func (d *Local) Address() string { return "local." + d.Name }

// Address implements Declaration.
func (d *Resource) Address() string {
	return [...]string{"", "data.", "ephemeral.", "action."}[d.Mode] + d.Type + "." + d.Name
}

// Address implements Declaration.
func (d *ModuleCall) Address() string { return "module." + d.Name }

// Address implements Declaration.
func (d *Provider) Address() string { return "provider." + d.String() }

// Address implements Declaration.
func (d *Output) Address() string { return "output." + d.Name }

// Address implements Declaration.
func (d *Check) Address() string { return "check." + d.Name }

// Address implements Declaration.
func (d *Move) Address() string { return "moved." + d.To.String() }

// Address implements Declaration.
func (d *Import) Address() string { return "import." + d.To.String() }

// Address implements Declaration.
func (d *Removal) Address() string { return "removed." + d.From.String() }

// Address implements Declaration.
func (d *Unconverted) Address() string { return d.Place() }
