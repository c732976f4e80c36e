package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-null-vs-falsy-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// false, 0, "" and [] override a default; null overrides it too unless nullable = false.
	enabled := tf.ConfigOr(ctx, "enabled", true)

	retries := tf.ConfigOr(ctx, "retries", 3.0)
	suffix := tf.ConfigOr(ctx, "suffix", "-x")
	zones := tf.ConfigOr(ctx, "zones", []string{"a"})
	note := tf.Config[*string](ctx, "note")

	child, err := NewChild(ctx, "child", ChildArgs{Strict: note, Relaxed: tf.Given(note)})
	if err != nil {
		return err
	}

	ctx.Export("inputs", tf.Any([]any{enabled, retries, suffix, zones, note}))
	ctx.Export("note_is_null", pulumi.Bool(note == nil))
	ctx.Export("child", tf.Any(child.Seen))

	return nil
}
