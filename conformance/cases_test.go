package conformance

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/pulumi"
	"github.com/stackferry/stackferry/conformance/terraform"
	"github.com/stackferry/stackferry/internal/testcases"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

// scenarios returns the ways to deploy a case, by name: with each set of values, and with each
// file of values beneath the first set.
func scenarios(c testcases.Case) map[string]terraform.Settings {
	all := map[string]terraform.Settings{}
	for i, values := range c.Values {
		all[fmt.Sprintf("values-%d", i+1)] = terraform.Settings{Values: values}
	}
	for _, name := range c.VarFiles {
		stack, _, _ := strings.Cut(name, ".tfvars")
		all[name] = terraform.Settings{VarFile: name, Values: c.Values[0], Workspace: stack}
	}
	return all
}

// requireSameAsSource compares a deployment with the one that Terraform makes of the case's input.
func requireSameAsSource(t *testing.T, c testcases.Case, settings terraform.Settings, got *cloud.Deployment) {
	t.Helper()
	want, err := terraform.Apply(t, c.Input, settings)
	require.NoError(t, err, "Terraform cannot deploy the source")
	require.NotZero(t, len(want.Resources)+len(want.Outputs), "the case deploys nothing")
	if found := cloud.Differences(want, got); len(found) > 0 {
		t.Fatalf("the deployments differ:\n%s", strings.Join(found, "\n"))
	}
}

// checkPulumi runs each case in each scenario, and type-checks all of the projects at once.
func checkPulumi(t *testing.T, language pulumi.Language, cases []testcases.Case) {
	convert := func(t *testing.T, c testcases.Case) *pulumi.Project {
		return pulumi.Convert(t, language, os.DirFS(c.Input), transpile.Options{VarFiles: c.VarFiles, Name: c.Name})
	}
	t.Run("types", func(t *testing.T) {
		t.Parallel()
		projects := make([]*pulumi.Project, len(cases))
		for i, c := range cases {
			projects[i] = convert(t, c)
		}
		failures := pulumi.Check(t, projects...)
		for i, c := range cases {
			assert.NoError(t, failures[projects[i]], c.Name)
		}
	})
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			project := convert(t, c)
			require.True(t, project.Result.Complete(), "%v", []ir.Diagnostic(project.Result.Diagnostics))
			for name, settings := range scenarios(c) {
				if slices.Contains(slices.Collect(maps.Values(settings.Values)), nil) {
					continue // stack config cannot hold a null
				}
				t.Run(name, func(t *testing.T) {
					run := project.Deploy(t, stackOf(t, c, settings))
					requireSameAsSource(t, c, settings, &run.Deployment)
				})
			}
		})
	}
}

// stackOf gives a scenario's values to a stack as its user would: those of sensitive variables as secrets.
func stackOf(t *testing.T, c testcases.Case, settings terraform.Settings) pulumi.Settings {
	program, diagnostics := transpile.Parse(t.Context(), os.DirFS(c.Input), transpile.Options{})
	require.NotNil(t, program, diagnostics)
	stack := pulumi.Settings{Stack: settings.Workspace, Config: maps.Clone(settings.Values), Secrets: map[string]any{}}
	for _, input := range ir.All[*ir.Input](program.Root()) {
		if value, given := stack.Config[input.Name]; given && input.Sensitive {
			stack.Secrets[input.Name] = value
			delete(stack.Config, input.Name)
		}
	}
	return stack
}
