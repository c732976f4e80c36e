package main

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-unicode-length-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Strings are NFC-normalised and measured in grapheme clusters; hashes and base64 use UTF-8.
	text := tf.ConfigOr(ctx, "text", "é👍🏽zß")

	ctx.Export("length", pulumi.Int(tf.Length(text)))
	ctx.Export("middle", pulumi.String(tf.Substr(text, 1, 1)))
	ctx.Export("from_end", pulumi.String(tf.Substr(text, -2, -1)))
	ctx.Export("past_end", pulumi.String(tf.Substr(text, 2, 50)))
	ctx.Export("reversed", pulumi.String(tf.StrRev(text)))
	ctx.Export("upper", pulumi.String(strings.ToUpper(text)))
	ctx.Export("starts_with_composed", pulumi.Bool(strings.HasPrefix(text, "é")))
	ctx.Export("base64", pulumi.String(tf.Base64Encode(text)))
	ctx.Export("md5", pulumi.String(tf.MD5(text)))
	ctx.Export("url", pulumi.String(tf.URLEncode(text+" *~")))

	return nil
}
