package ir

// DeploymentScope is what an ARM template is deployed into.
type DeploymentScope string

// The scopes, named as a template's schema names them.
const (
	GroupScope           DeploymentScope = "resourceGroup"
	SubscriptionScope    DeploymentScope = "subscription"
	ManagementGroupScope DeploymentScope = "managementGroup"
	TenantScope          DeploymentScope = "tenant"
)

// The context values of a deployment to Azure: those of whoever deploys.
const (
	SubscriptionID ContextKind = "azure.subscription_id"
	TenantID       ContextKind = "azure.tenant_id"
	DeployerID     ContextKind = "azure.object_id"
)

// Deployment is what a module has because it is an ARM template. The expressions of such a module
// have ARM's meaning: Attr and Index ignore case, a For is a copy loop, and all else is a Call of an ARM function.
type Deployment struct {
	Scope DeploymentScope
	// Header has the members that hold no expressions, as written: contentVersion, languageVersion, metadata, definitions.
	Header *Object
	// Symbolic is set where resources are declared by a name of their own, as in language version 2.0.
	Symbolic bool
	// Outer is set for a nested template that is evaluated in its caller's scope. Its inputs stand for what it reads there.
	Outer bool
	// Path is the file of a linked template, relative to the root template. It is empty for a nested one.
	Path      string
	Functions []*UserFunction
}

// UserFunction is a function that a template defines.
type UserFunction struct {
	Node
	Namespace, Name string
	Params          []*Symbol
	// ParamSchemas and ResultSchema are the declarations as written, less names and the value.
	ParamSchemas []*Object
	ResultSchema *Object
	Body         Expr
}

// Placement says where an ARM resource or a nested deployment stands in Azure.
type Placement struct {
	// Name is the full name, with a segment for each level of the type: "network/subnet".
	Name Expr
	// Subscription, Group and Scope are nil unless the template states them.
	// Scope names the resource that an extension resource is attached to.
	Subscription, Group, Scope Expr
	// Version computes the API version, where the template does not write it as plain text. A deployment has it either way.
	Version Expr
	// Condition decides for each instance whether it is deployed. It may be nil.
	Condition Expr
	// Loop is the name of the copy loop whose size is the declaration's Count.
	Loop string
	// BatchSize is set where no more than so many instances are deployed at a time.
	BatchSize Expr
	// Options has a nested deployment's further members, such as location, as written.
	Options *Object
}

// Location says where an ARM resource stands in Azure, in a program whose expressions have the common meaning.
type Location struct {
	// Names has the name for each level of the type. It is nil for a look-up of which only the ID is known.
	Names []Expr
	// Group is the name of the resource group, and nil for what is in none.
	Group Expr
	// Subscription is nil for that of whoever deploys.
	Subscription Expr
	// Scope is the id of what an extension resource is attached to, and nil for any other.
	Scope Expr
	// Parent is the instance that this one is a child of, or the group that it is in, if the module declares that.
	Parent Expr
	// ParentID is the id of the parent, scope, group or subscription. It is nil where Names is.
	ParentID Expr
	// ID is the resource's own id. That of a managed resource reads no other managed resource.
	ID Expr
	// Version is set where an input decides the API version. APIVersion then has what the defaults give.
	Version Expr
	// Action is set for a look-up that posts its Body to the resource, such as "listKeys". Its output is secret.
	Action string
	// Serial is set where the instances must not be deployed at the same time.
	Serial bool
	// Update is set for a resource that exists already: Azure makes it with its parent, or the program deploys it twice.
	Update bool
}

func (p *Placement) expressions() []Expr {
	if p == nil {
		return nil
	}
	return []Expr{p.Name, p.Subscription, p.Group, p.Scope, p.Version, p.Condition, p.BatchSize, p.Options}
}

func (l *Location) expressions() []Expr {
	if l == nil {
		return nil
	}
	return append([]Expr{l.Group, l.Subscription, l.Scope, l.Parent, l.ParentID, l.ID, l.Version}, l.Names...)
}
