package main

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-optional-defaults-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// optional() defaults fill missing and null attributes at every depth; undeclared ones are dropped.
	services := tf.ConfigOr(ctx, "services", tf.Convert[map[string]Service](map[string]any{
		"api":    map[string]any{"port": nil, "probe": map[string]any{"max_retries": 0}},
		"worker": map[string]any{"public": false, "routes": []any{map[string]any{"prefix": "/jobs"}}},
	}))

	ctx.Export("services", tf.Any(services))

	probes := pulumi.StringArray{}
	for _, s := range tf.Sorted(services) {
		probes = append(probes, pulumi.String(fmt.Sprintf("%s:%sx%s", s.Probe.Path, tf.ToString(s.Port), tf.ToString(s.Probe.MaxRetries))))
	}
	ctx.Export("probes", probes)

	unowned := pulumi.StringArray{}
	for k, s := range tf.Sorted(services) {
		if s.Owner == nil {
			unowned = append(unowned, pulumi.String(k))
		}
	}
	ctx.Export("unowned", unowned)

	return nil
}

type Service struct {
	Owner  *string        `pulumi:"owner" optional:"true"`
	Port   float64        `pulumi:"port" default:"80"`
	Probe  ServiceProbe   `pulumi:"probe" default:"{}"`
	Public bool           `pulumi:"public" default:"true"`
	Routes []ServiceRoute `pulumi:"routes" default:"[]"`
}

type ServiceProbe struct {
	MaxRetries float64 `pulumi:"max_retries" default:"3"`
	Path       string  `pulumi:"path" default:"/health"`
}

type ServiceRoute struct {
	Prefix string  `pulumi:"prefix"`
	Weight float64 `pulumi:"weight" default:"1"`
}
