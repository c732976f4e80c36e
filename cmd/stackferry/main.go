// Stackferry converts infrastructure code from one language to another.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/ir"
)

// status is an exit status. As an error it says that the cause has been reported.
type status int

const (
	statusComplete status = iota
	statusError
	statusUsage
	statusGaps
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func statusOf(diagnostics ir.Diagnostics) status {
	switch {
	case diagnostics.Has(ir.SeverityError):
		return statusError
	case diagnostics.Has(ir.SeverityGap):
		return statusGaps
	}
	return statusComplete
}

// version is set by the linker in a release.
var version string

func main() {
	os.Exit(int(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) status {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteC()
	if err == nil {
		return statusComplete
	}
	if reported, ok := errors.AsType[status](err); ok {
		return reported
	}
	fmt.Fprintf(stderr, "error: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
	return statusUsage
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "stackferry",
		Short:         "Convert infrastructure code from one language to another",
		Example:       "  stackferry convert infra --to pulumi-ts --out infra-pulumi",
		Version:       currentVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("stackferry {{.Version}}\n")
	root.AddCommand(convertCommand(), graphCommand(), &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run:   func(cmd *cobra.Command, _ []string) { fmt.Fprintln(cmd.OutOrStdout(), "stackferry", root.Version) },
	})
	return root
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// diagnosticOf gives an error of the command's own the form of a conversion's.
func diagnosticOf(err error, advice string) ir.Diagnostic {
	return ir.Diagnostic{Severity: ir.SeverityError, Summary: err.Error(), Advice: advice}
}

// fail reports an error that is not one of usage.
func fail(cmd *cobra.Command, err error) status {
	report.New(cmd.ErrOrStderr()).Diagnostic(diagnosticOf(err, ""), nil)
	return statusError
}
