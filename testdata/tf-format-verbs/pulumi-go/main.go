package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-format-verbs-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// format verbs follow Terraform's rules, which differ from Go, Python and JavaScript.
	n := tf.ConfigOr(ctx, "n", 7.0)

	ratio := tf.ConfigOr(ctx, "ratio", 2.5)
	word := tf.ConfigOr(ctx, "word", "node")

	ctx.Export("padded", pulumi.String(tf.Format("%s-%03d|%-6s|%6s|%+d", word, n, word, word, n)))
	ctx.Export("bases", pulumi.String(tf.Format("%x %X %o %b", n*30, n*30, n*30, n)))
	ctx.Export("floats", pulumi.String(tf.Format("%.2f %.0f %e", ratio, ratio, ratio)))
	ctx.Export("reordered", pulumi.String(tf.Format("%[2]s/%[1]s/%[2]s", word, "x")))
	ctx.Export("converted", pulumi.String(tf.Format("%s %d %t", n, tf.ToString(n)+"0", n > 10)))
	ctx.Export("quoted_and_percent", pulumi.String(tf.Format("%q %.2s %d%%", word, word, n)))
	ctx.Export("any_value", pulumi.String(tf.Format("%v %v %#v", ratio, []any{word, n}, map[string]any{"k": word})))
	ctx.Export("broadcast", pulumi.ToStringArray(tf.FormatList("%s:%02d", word, tf.Range(n, n+2))))

	return nil
}
