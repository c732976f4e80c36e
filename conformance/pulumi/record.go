package pulumi

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
)

// Unknown stands for a value that a preview does not know.
const Unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"

// Run is all that a program was seen to do. Values are plain: a secret is given as its value, and
// an asset or archive as its path or text.
type Run struct {
	// Err is set if the config was refused, the program failed, or it logged an error.
	Err error
	// Resources has custom resources, providers and components, but not the stack, in the order of their URNs.
	Resources []*Resource
	// Invokes are in the order of their tokens and arguments.
	Invokes []*Invoke
	Logs    []Log
	// Printed is the program's standard output and standard error.
	Printed string
	// Config is what the program and the default providers were given, by full key.
	Config map[string]string
	// Deployment has the stack's outputs, and the resources as Terraform spells them.
	cloud.Deployment
}

// Resource is one registration.
type Resource struct {
	URN, Type, Name string
	// Order counts the registrations that came before this one.
	Order int
	// Custom is false for a component.
	Custom bool
	// Parent is nil for a child of the stack, and Provider is nil for the default provider.
	Parent, Provider *Resource
	Inputs           cloud.Object
	// SecretInputs names the inputs that hold a secret at any depth, in order.
	SecretInputs []string
	// Outputs are those that the engine gave a custom resource, or that a component registered.
	Outputs cloud.Object
	// Dependencies come from both the inputs and dependsOn, in the order of their URNs.
	Dependencies []*Resource
	Options
}

// Options are a registration's resource options.
type Options struct {
	Protect, RetainOnDelete bool
	// DeleteBeforeReplace is nil where it is left to the provider.
	DeleteBeforeReplace     *bool
	IgnoreChanges           []string
	ReplaceOnChanges        []string
	AdditionalSecretOutputs []string
	// Aliases are the former URNs.
	Aliases  []string
	ImportID string
	// Timeouts has those of create, update, delete and read that are set.
	Timeouts           map[string]string
	ReplacementTrigger any
	ReplaceWith        []*Resource
	DeletedWith        *Resource
}

// Invoke is one call of a provider's function.
type Invoke struct {
	Token      string
	Args       cloud.Object
	SecretArgs []string
	// Provider is nil for the default provider.
	Provider *Resource
	// After counts the registrations that came before the call.
	After int
}

// Severity is the level of a log message.
type Severity string

// The severities. Debug messages are not kept.
const (
	Info    Severity = "INFO"
	Warning Severity = "WARNING"
	Error   Severity = "ERROR"
)

// Log is one message of the program's.
type Log struct {
	Severity Severity
	Message  string
}

// Logged returns the messages of one severity.
func (r *Run) Logged(severity Severity) (messages []string) {
	for _, log := range r.Logs {
		if log.Severity == severity {
			messages = append(messages, log.Message)
		}
	}
	return messages
}

// OfType returns the resources with a type token.
func (r *Run) OfType(token string) (found []*Resource) {
	for _, resource := range r.Resources {
		if resource.Type == token {
			found = append(found, resource)
		}
	}
	return found
}

// Named returns the resource with a name. The test fails unless there is exactly one.
func (r *Run) Named(t testing.TB, name string) *Resource {
	t.Helper()
	var found []*Resource
	for _, resource := range r.Resources {
		if resource.Name == name {
			found = append(found, resource)
		}
	}
	require.Len(t, found, 1, "resources named %q among %q", name, Names(r.Resources))
	return found[0]
}

// Names returns the names of resources.
func Names(resources []*Resource) []string {
	names := make([]string, len(resources))
	for i, resource := range resources {
		names[i] = resource.Name
	}
	return names
}
