package main

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-string-escapes-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Template escapes yield literal text, and target-language metacharacters stay inert.
	name := tf.ConfigOr(ctx, "name", "app")

	ctx.Export("dollar_brace", pulumi.String("${HOME}/"+name))
	ctx.Export("percent_brace", pulumi.String("%{if} "+name+" 100%"))
	ctx.Export("dollars_without_brace", pulumi.String(name+":$LATEST $$ %% %s %d"))
	ctx.Export("dollar_before_value", pulumi.String("$"+name))
	ctx.Export("braces", pulumi.String("{"+name+"} {{x}} {0}"))
	ctx.Export("backticks", pulumi.String("`"+name+"` \\`"))
	ctx.Export("backslashes", pulumi.String(`C:\new\`+name+`\`))
	ctx.Export("quotes", pulumi.String(fmt.Sprintf(`"%s" '%s' """`, name, name)))
	ctx.Export("controls", pulumi.String("a\tb\r\n"+name+"é🚀"))
	ctx.Export("quote_inside_call", pulumi.String("<"+strings.Join([]string{name, "}"}, "\"\n")+">"))

	ctx.Export("arm_lookalike", pulumi.StringArray{
		pulumi.String("[" + name + "]"),
		pulumi.String("[literal]"),
		pulumi.String("[open"),
	})

	ctx.Export("yaml_lookalike", pulumi.StringArray{
		pulumi.String(name),
		pulumi.String("no"),
		pulumi.String("null"),
		pulumi.String("1e3"),
		pulumi.String("010"),
		pulumi.String("~"),
		pulumi.String("a: b"),
		pulumi.String("# c"),
	})

	return nil
}
