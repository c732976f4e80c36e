package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-templatefile-path-module-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// path.module is the child's folder; templatefile renders with run-time values and file does not render.
	backends := tf.ConfigOr(ctx, "backends", map[string]float64{"web_b": 8081, "web_a": 8080})

	proxy, err := NewProxy(ctx, "proxy", ProxyArgs{Backends: backends})
	if err != nil {
		return err
	}

	ctx.Export("rendered", pulumi.String(proxy.Rendered))
	ctx.Export("raw", pulumi.String(proxy.Raw))

	return nil
}
