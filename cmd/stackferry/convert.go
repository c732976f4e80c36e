package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/tree"
	"github.com/stackferry/stackferry/transpile"
)

type converter struct {
	input
	out    string
	state  string
	force  bool
	json   bool
	many   manyFlags
	result *transpile.Result
}

func convertCommand() *cobra.Command {
	c := &converter{}
	cmd := &cobra.Command{
		Use:   "convert [PATH] --to TARGET",
		Short: "Convert a configuration",
		Long: `Convert the configuration at PATH: a folder, a file, or - for standard input. The default is ".".

What cannot be carried over is a gap. It is reported, and the output stops on it before it changes anything.

Exit status: 0 complete, 1 error and nothing written, 2 wrong usage, 3 written with gaps.`,
		Example: `  stackferry convert infra --to pulumi-ts --out infra-pulumi
  stackferry convert infra --to pulumi-ts --out infra-pulumi --var-file prod.tfvars
  stackferry convert . --recursive --to pulumi-ts --dry-run
  stackferry convert - --to pulumi-ts < main.tf`,
		Args: cobra.MaximumNArgs(1),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	addChoice(cmd, &c.opts.To, "to", "the `target` to write", transpile.Targets())
	flags.StringVarP(&c.out, "out", "o", "", "the `folder` for a complete project (default: print the source)")
	flags.BoolVar(&c.force, "force", false, "write into a folder that is not empty, replacing files of the same names")
	flags.StringArrayVar(&c.flags.varFiles, "var-file", nil, "a `file` of variable values, which becomes a stack (may be repeated)")
	flags.BoolVar(&c.opts.TidyNames, "tidy-names", false, "replace CDKTF's hashed names, and write the moves that keep the state")
	flags.StringVar(&c.state, "state", "", "a Terraform state `file`, or - for standard input, whose resources the first 'pulumi up' imports")
	flags.BoolVar(&c.opts.Adopt, "adopt", false, "import the resources that an ARM template has deployed, and make none again")
	c.many.addTo(cmd)
	c.flags.addTo(cmd)
	flags.BoolVar(&c.json, "json", false, "print the result as JSON")
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	return cmd
}

func (c *converter) run(cmd *cobra.Command, args []string) error {
	if err := c.checkState(cmd, args); err != nil {
		return err
	}
	switch {
	case c.opts.To == "":
		return fmt.Errorf("--to is missing: the choices are %s", strings.Join(wordsOf(transpile.Targets()), ", "))
	case c.out == "" && cmd.Flag("out").Changed:
		return errors.New("--out is empty")
	case c.out == "" && c.force:
		return errors.New("--force needs --out")
	}
	if c.many.recursive || c.many.dryRun {
		return c.runMany(cmd, args)
	}
	if err := c.convert(cmd, args); err != nil {
		c.abandon(err)
	}
	stderr := report.New(cmd.ErrOrStderr())
	c.show(stderr, c.result.Diagnostics, c.result.Sources)

	var err error
	if c.json {
		err = c.printJSON(cmd.OutOrStdout())
	} else if c.out == "" {
		err = printSources(cmd.OutOrStdout(), c.result.Files)
	}
	if err != nil {
		return fail(cmd, err)
	}
	if !c.json {
		c.summarise(stderr)
	}
	return c.status()
}

// convert leaves the faults of the configuration in the result, and returns any others.
func (c *converter) convert(cmd *cobra.Command, args []string) error {
	c.result = &transpile.Result{}
	if err := c.load(args, cmd.InOrStdin()); err != nil {
		return err
	}
	if err := c.loadState(cmd.InOrStdin()); err != nil {
		return err
	}
	if err := c.transpile(cmd.Context()); err != nil || c.out == "" || c.status() == statusError {
		return err
	}
	return c.write(cmd.Context())
}

func (c *converter) transpile(ctx context.Context) error {
	return c.read(ctx, func(fsys fs.FS, opts transpile.Options) bool {
		c.result, _ = transpile.Convert(ctx, fsys, opts) // the diagnostics hold the error
		return c.result.Complete()
	})
}

func untilInterrupt(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

func (c *converter) write(ctx context.Context) error {
	if name := c.sourceInTheWay(); name != "" {
		return fmt.Errorf("the output would replace %s, which is part of the input", name)
	}
	// Until now an interrupt could simply end the process.
	ctx, stop := untilInterrupt(ctx)
	defer stop()
	return c.result.WriteContext(ctx, c.out, transpile.WriteOptions{Force: c.force})
}

// sourceInTheWay returns a file of the configuration that writing the result would replace.
func (c *converter) sourceInTheWay() string {
	out, err := tree.Resolve(c.out)
	if err != nil || !c.force {
		return ""
	}
	for _, file := range c.result.Files {
		if file.Role != emit.Asset && c.isInput(filepath.Join(out, filepath.FromSlash(file.Path)), c.result.Sources) {
			return filepath.Join(c.out, file.Path)
		}
	}
	return ""
}

// abandon makes the result that of a conversion that wrote nothing.
func (c *converter) abandon(err error) {
	advice := ""
	if errors.Is(err, transpile.ErrNotEmpty) {
		advice = "Name another folder, or add --force to write into this one."
	}
	c.result = &transpile.Result{Diagnostics: append(c.result.Diagnostics, diagnosticOf(err, advice)), Sources: c.result.Sources}
}

func (c *converter) status() status { return statusOf(c.result.Diagnostics) }
