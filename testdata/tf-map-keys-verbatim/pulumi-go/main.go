package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-map-keys-verbatim-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Keys of user data are never re-cased, and mean the same by dot, index, lookup and keys().
	env := tf.ConfigOr(ctx, "env", "prod_eu")

	tags := tf.ConfigOr(ctx, "tags", map[string]string{
		"Name":                "web",
		"cost_center":         "42",
		"app.example/part-of": "shop",
	})

	sizes := Sizes{ProdEu: SizesProdEu{MaxSize: 9, MinSize: 3}, DevTest: SizesProdEu{MaxSize: 2, MinSize: 1}}
	localEnv := "key_from_local"

	ctx.Export("by_dot", pulumi.Int(tf.Get(tf.As[map[string]SizesProdEu](sizes), env).MaxSize))
	ctx.Export("by_index", pulumi.Int(tf.Get(tf.As[map[string]SizesProdEu](sizes), env).MaxSize))
	ctx.Export("by_lookup", pulumi.Int(tf.Get(tf.As[map[string]SizesProdEu](sizes), env).MinSize))
	ctx.Export("inner_keys", pulumi.ToStringArray(tf.Keys(tf.Get(tf.As[map[string]SizesProdEu](sizes), env))))

	ctx.Export("tags", pulumi.ToStringMap(tf.Merge(tags, map[string]string{"owner/" + env: "yes"}, map[string]string{"snake_key": env})))

	ctx.Export("bare_vs_computed", pulumi.ToIntMap(tf.Merge(map[string]int{"env": 1}, map[string]int{localEnv: 2}, map[string]int{env: 3})))

	builtinMemberNames := pulumi.StringArray{}
	for _, k := range []string{"toString", "items", "__proto__"} {
		builtinMemberNames = append(builtinMemberNames, pulumi.String(tf.Lookup(tags, k, "absent")))
	}
	ctx.Export("builtin_member_names", builtinMemberNames)

	ctx.Export("proto_key", pulumi.ToStringArray(tf.Keys(map[string]any{"__proto__": env, "length": 1})))

	return nil
}

type Sizes struct {
	ProdEu  SizesProdEu `pulumi:"prod_eu"`
	DevTest SizesProdEu `pulumi:"dev_test"`
}

type SizesProdEu struct {
	MaxSize int `pulumi:"max_size"`
	MinSize int `pulumi:"MinSize"`
}
