// This script splits a configuration while it converts it. It hands the buckets over to another team's
// code, and gives the resources that stay better names, without destroying or replacing anything.
//
//	go run ./examples/scripts/go examples/web-service web-service-compute
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"slices"

	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

const handedOver = "aws_s3_bucket"

var newNames = map[string]string{
	"aws_autoscaling_group.web": "frontend",
	"aws_launch_template.web":   "frontend",
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: go run ./examples/scripts/go INPUT OUTPUT")
	}
	if err := migrate(context.Background(), os.Args[1], os.Args[2], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func migrate(ctx context.Context, input, output string, messages io.Writer) error {
	opts := transpile.Options{To: transpile.HCL}
	program, diagnostics := transpile.Parse(ctx, os.DirFS(input), opts)
	if program == nil {
		return diagnostics
	}
	if err := handOver(program.Root(), messages); err != nil {
		return err
	}
	rename(program.Root(), messages)

	result, err := transpile.Emit(ctx, program, opts)
	if err != nil {
		return err
	}
	// Each stage has findings of its own. A gap is no error, so it has to be looked for.
	diagnostics = append(diagnostics, result.Diagnostics...)
	for _, d := range diagnostics {
		fmt.Fprintln(messages, d)
	}
	if diagnostics.Has(ir.SeverityGap) {
		return fmt.Errorf("%s does not convert completely", input)
	}
	return result.Write(output)
}

// handOver filters out the buckets, and the outputs that read them.
func handOver(module *ir.Module, messages io.Writer) error {
	isBucket := func(d ir.Declaration) bool {
		resource, ok := d.(*ir.Resource)
		return ok && resource.Mode == ir.Managed && resource.Type == handedOver
	}
	var kept []ir.Declaration
	for _, d := range module.Declarations {
		_, isOutput := d.(*ir.Output)
		switch readsBucket := slices.ContainsFunc(ir.References(d), isBucket); {
		case isBucket(d):
			// A resource that only vanished from the code would be destroyed.
			kept = append(kept, &ir.Removal{Node: ir.Node{Spaced: true}, From: addressOf(d.(*ir.Resource)), Destroy: false})
			fmt.Fprintln(messages, "handed over", d.Address())
		case readsBucket && isOutput:
			fmt.Fprintln(messages, "dropped", d.Address())
		case readsBucket:
			return fmt.Errorf("%s: %s still needs a bucket", d.Info().Place(), d.Address())
		default:
			kept = append(kept, d)
		}
	}
	module.Declarations = kept
	return nil
}

// rename sets only the names, as references are pointers. The moves keep the resources deployed.
func rename(module *ir.Module, messages io.Writer) {
	for _, resource := range ir.All[*ir.Resource](module) {
		if name, ok := newNames[resource.Address()]; ok {
			from := addressOf(resource)
			resource.Name = name
			module.Declarations = append(module.Declarations, &ir.Move{Node: ir.Node{Spaced: true}, From: from, To: addressOf(resource)})
			fmt.Fprintln(messages, "renamed", from, "to", resource.Address())
		}
	}
}

func addressOf(resource *ir.Resource) ir.Address {
	return ir.Address{{Type: resource.Type, Name: resource.Name}}
}
