package main

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-regex-dialect-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Patterns are RE2; capture groups decide the result shape; replace is global and literal unless /wrapped/.
	image := tf.ConfigOr(ctx, "image", "repo.example/app-one:1.20.3")

	line := tf.ConfigOr(ctx, "line", "abc\n")

	ctx.Export("no_groups", pulumi.String(tf.Regex[string]("[0-9]+", image)))
	ctx.Export("unnamed_groups", tf.Any(tf.Regex[[]*string](`([0-9]+)\.([0-9]+)`, image)))
	ctx.Export("named_groups", tf.Any(tf.Regex[map[string]*string]("(?P<short_name>[a-z-]+):(?P<tag>.+)$", image)))
	ctx.Export("unmatched_group", tf.Any(tf.Regex[[]*string]("^([a-z]+)(_x)?", image)))
	ctx.Export("posix_class", pulumi.ToStringArray(tf.RegexAll[string]("[[:digit:]]+", image)))
	ctx.Export("inline_flag", pulumi.Int(len(tf.RegexAll[string]("(?i)APP", image))))
	ctx.Export("dollar_is_end_of_text", pulumi.Bool(tf.Can(func() any { return tf.Regex[string]("^[a-z]+$", line) })))
	ctx.Export("literal_replace", pulumi.String(strings.ReplaceAll(image, ".", "$&")))
	ctx.Export("lone_slash_is_literal", pulumi.String(strings.ReplaceAll(image, "/", "_")))
	ctx.Export("regex_replace", pulumi.String(tf.Replace(image, "/([a-z]+)-([a-z]+)/", "$2-${1}x")))
	ctx.Export("greedy_group_name", pulumi.String(tf.Replace(image, "/([0-9]+)/", "$1x")))

	return nil
}
