package main

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"main-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	service := tf.ConfigOr(ctx, "service", "web")

	ctx.Export("all_indented", pulumi.String("  one\r\n  "+service+"\r\n"))

	ctx.Export(
		"escapes",
		pulumi.String(fmt.Sprintf(`echo ${HOME} %%{x} \d C:\new
  %s
`, service)),
	)

	ctx.Export("holds_delimiters", pulumi.String("cat <<EOF\n"+service+"\nEOF\nEOT\n"))

	ctx.Export(
		"no_final_newline",
		pulumi.String(fmt.Sprintf(`rule "%s" {
  allow = ["read"]
}`, service)),
	)

	return nil
}
