package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-try-can-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// try/can catch missing keys, bad indexes and failed conversions, but a null result is a success.
	settings := tf.Or[any](tf.LooseConfig[any](ctx, "settings"), map[string]any{
		"name":    nil,
		"port":    "abc",
		"enabled": false,
		"hosts":   []any{},
	})

	position := tf.ConfigOr(ctx, "position", float64(-1))

	ctx.Export("missing_key", tf.Any(tf.TryOr[any](func() any { return tf.At(settings, "region") }, "fallback")))

	ctx.Export(
		"missing_deep",
		tf.Any(tf.Try(
			func() any { return tf.At(settings, "tls", "version") },
			func() any { return tf.At(settings, "tls_version") },
			func() any { return "1.2" },
		)),
	)

	ctx.Export("null_is_kept", tf.Any([]any{tf.TryOr[any](func() any { return tf.At(settings, "name") }, "fallback")}))
	ctx.Export("false_is_kept", tf.Any(tf.TryOr[any](func() any { return tf.At(settings, "enabled") }, true)))
	ctx.Export("empty_list_index", tf.Any(tf.TryOr[any](func() any { return tf.At(settings, "hosts", 0) }, "no-host")))

	ctx.Export("negative_index", pulumi.String(tf.TryOr(func() string { return []string{"a", "b"}[tf.Int(position)] }, "out-of-range")))

	ctx.Export("bad_number", tf.Any(tf.TryOr(func() *float64 { return tf.Convert[*float64](tf.At(settings, "port")) }, new(float64(-1)))))

	ctx.Export("null_in_template", pulumi.String(tf.TryOr(func() string {
		return "name-" + tf.ToString(tf.At(settings, "name"))
	}, "unnamed")))

	ctx.Export("can_regex", pulumi.Bool(tf.Can(func() any {
		return tf.Regex[string]("^[0-9]+$", tf.ToString(tf.At(settings, "port")))
	})))

	ctx.Export("can_inherited_name", pulumi.Bool(tf.Can(func() any { return tf.At(settings, "constructor") })))

	guardedBranch := new("none")
	if tf.Length(tf.At(settings, "hosts")) > 0 {
		guardedBranch = tf.Convert[*string](tf.At(settings, "hosts", 0))
	}
	ctx.Export("guarded_branch", tf.Any(guardedBranch))

	return nil
}
