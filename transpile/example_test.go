package transpile_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"testing/fstest"

	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
	"github.com/stackferry/stackferry/transpile/graph"
)

func ExampleConvert() {
	fsys := fstest.MapFS{"cdk.tf.json": {Data: []byte(`{
		"variable": {"name": {"type": "string"}},
		"output": {"greeting": {"value": "Hello, ${var.name}"}}
	}`)}}

	result, err := transpile.Convert(context.Background(), fsys, transpile.Options{To: transpile.HCL})
	if err != nil {
		log.Fatal(err)
	}
	for _, file := range result.Files {
		fmt.Printf("# %s\n%s", file.Path, file.Data)
	}
	// Output:
	// # variables.tf
	// variable "name" {
	//   type = string
	// }
	// # outputs.tf
	// output "greeting" {
	//   value = "Hello, ${var.name}"
	// }
}

func ExampleConvert_errors() {
	fsys := fstest.MapFS{"main.tf": {Data: []byte(`output "zone" { value = var.zone }`)}}

	result, err := transpile.Convert(context.Background(), fsys, transpile.Options{To: transpile.HCL})
	fmt.Println(err)
	fmt.Println(len(result.Files), "files")
	// Output:
	// main.tf:1: error: var.zone is not declared
	// 0 files
}

func ExampleResult_Write() {
	result, err := transpile.Convert(context.Background(), os.DirFS("../examples"), transpile.Options{
		To:       transpile.HCL,
		Path:     "web-service",
		VarFiles: []string{"web-service/prod.tfvars"},
	})
	if err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "web-service")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	fmt.Println(result.Complete(), result.Write(dir))
	// Output: true <nil>
}

// A script may change the program between reading and writing it. References follow a renamed declaration.
func ExampleEmit() {
	ctx, opts := context.Background(), transpile.Options{To: transpile.HCL}
	fsys := fstest.MapFS{"main.tf": {Data: []byte(`
resource "aws_s3_bucket" "this" {}

output "arn" {
  value = aws_s3_bucket.this.arn
}
`)}}

	program, diagnostics := transpile.Parse(ctx, fsys, opts)
	if program == nil {
		log.Fatal(diagnostics)
	}
	for _, resource := range ir.All[*ir.Resource](program.Root()) {
		resource.Name = "logs"
		resource.Lifecycle.PreventDestroy = true
	}
	result, err := transpile.Emit(ctx, program, opts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", result.Files[0].Data)
	// Output:
	// resource "aws_s3_bucket" "logs" {
	//   lifecycle {
	//     prevent_destroy = true
	//   }
	// }
	//
	// output "arn" {
	//   value = aws_s3_bucket.logs.arn
	// }
}

func ExampleCheck() {
	fsys := fstest.MapFS{"main.tf": {Data: []byte(`
resource "aws_vpc" "main" {}
resource "aws_subnet" "a" { vpc_id = aws_vpc.main.id }
`)}}

	result, err := transpile.Check(context.Background(), fsys, transpile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(graph.Of(result.Program).Mermaid())
	// Output:
	// flowchart RL
	//   n0["aws_vpc.main"]
	//   n1["aws_subnet.a"]
	//   n1 --> n0
}
