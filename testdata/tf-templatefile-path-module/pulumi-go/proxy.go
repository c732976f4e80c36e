package main

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-templatefile-path-module-stack/internal/tf"
)

// ProxyArgs are the arguments of NewProxy.
type ProxyArgs struct {
	Backends map[string]float64
}

// Proxy is the component for the module in proxy.
type Proxy struct {
	pulumi.ResourceState

	Rendered string
	Raw      string
}

// NewProxy creates the component and all that is in it.
func NewProxy(ctx *pulumi.Context, componentName string, args ProxyArgs, opts ...pulumi.ResourceOption) (_ *Proxy, err error) {
	defer tf.Catch(&err)

	component := &Proxy{}
	if err := ctx.RegisterComponentResource("tf-templatefile-path-module:index:Proxy", componentName, component, opts...); err != nil {
		return nil, err
	}

	backends := args.Backends

	component.Rendered = renderPool(PoolVars{PoolMembers: backends})
	component.Raw = tf.File("proxy/files/pool.tftpl")

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{
		"rendered": pulumi.String(component.Rendered),
		"raw":      pulumi.String(component.Raw),
	})
}

// renderPool: Renders the template that was proxy/files/pool.tftpl.
func renderPool(vars PoolVars) string {
	var text strings.Builder
	for name, port := range tf.Sorted(vars.PoolMembers) {
		text.WriteString(fmt.Sprintf("  member %s:%s\n", strings.ToUpper(name), tf.ToString(port)))
	}
	return fmt.Sprintf(`pool size=%d home=${HOME} pid=$$ \d
%sjson %s
`, len(vars.PoolMembers), text.String(), tf.JSONEncode(vars.PoolMembers))
}

type PoolVars struct {
	PoolMembers map[string]float64 `pulumi:"pool_members"`
}
