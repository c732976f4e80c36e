package main

import (
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/transpile"
	"github.com/stackferry/stackferry/transpile/graph"
)

type grapher struct {
	input
	format string
}

func graphCommand() *cobra.Command {
	g := &grapher{format: "mermaid"}
	cmd := &cobra.Command{
		Use:     "graph [PATH]",
		Short:   "Print which resources depend on which",
		Example: "  stackferry graph infra --format dot | dot -Tsvg > infra.svg",
		Args:    cobra.MaximumNArgs(1),
		RunE:    g.run,
	}
	addChoice(cmd, &g.format, "format", "the `language` to print", []string{"mermaid", "dot", "json"})
	g.flags.addTo(cmd)
	return cmd
}

func (g *grapher) run(cmd *cobra.Command, args []string) error {
	if err := g.load(args, cmd.InOrStdin()); err != nil {
		return fail(cmd, err)
	}
	var result *transpile.Result
	err := g.read(cmd.Context(), func(fsys fs.FS, opts transpile.Options) bool {
		result, _ = transpile.Check(cmd.Context(), fsys, opts) // the diagnostics hold the error
		return result.Complete()
	})
	if err != nil {
		return fail(cmd, err)
	}
	g.show(report.New(cmd.ErrOrStderr()), result.Diagnostics, result.Sources)
	if result.Program != nil {
		if err := g.print(cmd.OutOrStdout(), graph.Of(result.Program)); err != nil {
			return fail(cmd, err)
		}
	}
	return statusOf(result.Diagnostics)
}

func (g *grapher) print(out io.Writer, resources *graph.Graph) (err error) {
	switch g.format {
	case "mermaid":
		_, err = io.WriteString(out, resources.Mermaid())
	case "dot":
		_, err = io.WriteString(out, resources.DOT())
	default:
		for i := range resources.Nodes {
			resources.Nodes[i].Source = g.fromHere(resources.Nodes[i].Source)
		}
		err = writeJSON(out, resources)
	}
	return err
}
