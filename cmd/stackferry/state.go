package main

import (
	"errors"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"
)

// checkState refuses what --state cannot go with.
func (c *converter) checkState(cmd *cobra.Command, args []string) error {
	switch {
	case !cmd.Flag("state").Changed:
	case c.state == "":
		return errors.New("--state is empty")
	case c.many.recursive || c.many.dryRun:
		return errors.New("--state belongs to one project, and cannot go with --recursive or --dry-run")
	case c.out == "":
		return errors.New("--state needs --out, as the program reads files beside it")
	case c.state == "-" && slices.Contains(args, "-"):
		return errors.New("the configuration and the state cannot both come from standard input")
	}
	return nil
}

func (c *converter) loadState(stdin io.Reader) (err error) {
	switch c.state {
	case "":
	case "-":
		c.opts.State, err = io.ReadAll(stdin)
	default:
		c.opts.State, err = os.ReadFile(c.state)
	}
	if err != nil {
		return cannotRead(c.state, err)
	}
	return nil
}
