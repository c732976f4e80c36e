package main

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-set-map-order-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Sets and map keys iterate in sorted byte order, never in insertion or integer-key order.
	zones := tf.ConfigOr(ctx, "zones", tf.Convert[tf.Set[string]]([]string{"west", "East", "north", "west", "10", "9"}))

	ports := tf.ConfigOr(ctx, "ports", tf.Convert[tf.Set[float64]]([]int{8080, 443, 80, 443}))

	weights := tf.ConfigOr(ctx, "weights", map[string]float64{
		"zeta":  1,
		"20":    2,
		"Alpha": 3,
		"3":     4,
		"beta":  5,
	})

	ctx.Export("zone_list", pulumi.ToStringArray(tf.ToList[string](zones)))

	zonePairs := pulumi.StringArray{}
	for _, v := range zones {
		zonePairs = append(zonePairs, pulumi.String(v+"="+v))
	}
	ctx.Export("zone_pairs", zonePairs)

	portList := pulumi.Float64Array{}
	for _, p := range ports {
		portList = append(portList, pulumi.Float64(p))
	}
	ctx.Export("port_list", portList)

	portsSortedAsText := []string{}
	for _, p := range ports {
		portsSortedAsText = append(portsSortedAsText, tf.ToString(p))
	}
	ctx.Export("ports_sorted_as_text", pulumi.ToStringArray(tf.Sort(portsSortedAsText)))

	ctx.Export("weight_keys", pulumi.ToStringArray(tf.Keys(weights)))
	ctx.Export("weight_values", pulumi.ToFloat64Array(tf.Values(weights)))

	weightText := []string{}
	for k, v := range tf.Sorted(weights) {
		weightText = append(weightText, k+":"+tf.ToString(v))
	}
	ctx.Export("weight_text", pulumi.String(strings.Join(weightText, ",")))

	ctx.Export("united", pulumi.String(strings.Join(tf.SetUnion(zones, []string{"central"}), ",")))

	return nil
}
