package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-encode-bytes-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// jsonencode sorts keys, has no spaces and escapes < > &; yamlencode quotes keys and strings.
	query := tf.ConfigOr(ctx, "query", "a<b && c>d é")

	limit := tf.ConfigOr(ctx, "limit", 2.0)

	doc := Doc{
		ZoneName: query,
		Version:  "2012-10-17",
		Value10:  []any{limit / 2, 1.5, true},
		Value9: Doc9{
			EmptyList: []any{},
			EmptyMap:  map[string]any{},
			Nothing:   nil,
		},
	}

	ctx.Export("json", pulumi.String(tf.JSONEncode(doc)))
	ctx.Export("json_digest", pulumi.String(tf.SHA256(tf.JSONEncode(doc))))
	ctx.Export("round_trip", tf.Any(tf.At(tf.JSONDecode(tf.JSONEncode(doc)), "zone_name")))
	ctx.Export("yaml", pulumi.String(tf.YAMLEncode(doc)))

	return nil
}

type Doc struct {
	ZoneName string `pulumi:"zone_name"`
	Version  string `pulumi:"Version"`
	Value10  []any  `pulumi:"10"`
	Value9   Doc9   `pulumi:"9"`
}

type Doc9 struct {
	EmptyList []any          `pulumi:"empty_list"`
	EmptyMap  map[string]any `pulumi:"empty_map"`
	Nothing   any            `pulumi:"nothing"`
}
