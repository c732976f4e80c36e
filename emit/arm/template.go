package arm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// extended gives a copy of an object, which may be nil, to add members to.
func extended(o *ir.Object) *ir.Object {
	if o == nil {
		return &ir.Object{}
	}
	return &ir.Object{Items: slices.Clone(o.Items)}
}

func unlessEmpty(o *ir.Object) ir.Expr {
	if len(o.Items) == 0 {
		return nil
	}
	return o
}

func (b *builder) template(s scope) *ir.Object {
	s.symbols = map[*ir.Symbol]string{}
	deployment := s.module.Deployment
	root := &ir.Object{}
	for _, item := range header(schemaOf(deployment.Scope)).Items {
		root.Add(item.Name, cmp.Or(deployment.Header.Member(item.Name), item.Value))
	}
	for _, item := range extended(deployment.Header).Items {
		if root.Member(item.Name) == nil {
			root.Items = append(root.Items, item)
		}
	}
	parameters, variables, resources, outputs := &ir.Object{}, &ir.Object{}, &ir.Object{}, &ir.Object{}
	var locals []ir.Declaration
	add := func(section *ir.Object, d ir.Declaration, name string, value ir.Expr) {
		section.Items, b.origins[value] = append(section.Items, &ir.Item{Node: *d.Info(), Name: name, Value: value}), origin{s.module, d}
	}
	for _, d := range s.module.Declarations {
		switch d := d.(type) {
		case *ir.Input:
			if s.caller == nil {
				add(parameters, d, d.Name, extended(d.Schema).Add("defaultValue", s.value(d.Default)))
			}
		case *ir.Local:
			variables.Items, locals = append(variables.Items, &ir.Item{Node: d.Node, Name: d.Name, Value: d.Value}), append(locals, d)
		case *ir.Resource:
			add(resources, d, d.Name, s.resource(d))
		case *ir.ModuleCall:
			add(resources, d, d.Name, b.deployment(s, d))
		case *ir.Output:
			add(outputs, d, d.Name, s.output(d))
		case *ir.Unconverted:
			// Azure computes every variable before it deploys anything.
			stop := &ir.Call{Function: ir.ARMFunction("fail"), Args: []ir.Expr{ir.Text(d.Place() + ": " + d.Reason)}}
			variables.Add(fmt.Sprint("notConverted", len(variables.Items)+1), stop)
			locals = append(locals, d)
			b.output.Diagnostics = append(b.output.Diagnostics, ir.Diagnostic{Severity: ir.SeverityGap, Range: d.Range, Summary: d.Reason, Advice: d.Advice})
		}
	}
	written := s.object(variables)
	for i, d := range locals {
		if value := written.Get(variables.Items[i].Name); value != nil {
			b.origins[value] = origin{s.module, d}
		}
	}
	root.Add("functions", s.functions()).Add("parameters", unlessEmpty(parameters)).Add("variables", unlessEmpty(written))
	return root.Add("resources", resourceSection(resources, deployment.Symbolic)).Add("outputs", unlessEmpty(outputs))
}

// resourceSection moves the comments on each resource into its member for them.
func resourceSection(resources *ir.Object, symbolic bool) ir.Expr {
	listed := &ir.List{}
	for _, item := range resources.Items {
		if c := item.Comments; c != nil {
			lines := slices.Concat(slices.Concat(c.Detached...), c.Above, []string{c.Beside}, c.Below)
			if remark := strings.TrimSpace(strings.Join(lines, "\n")); remark != "" {
				r := item.Value.(*ir.Object)
				r.Items = slices.Insert(r.Items, 0, &ir.Item{Name: "comments", Value: ir.Text(escaped(remark))})
			}
		}
		item.Comments, listed.Items = nil, append(listed.Items, item.Value)
	}
	if symbolic {
		return resources
	}
	return listed
}

func (s scope) functions() ir.Expr {
	var groups []ir.Expr
	members := map[string]*ir.Object{}
	for _, f := range s.module.Deployment.Functions {
		if members[f.Namespace] == nil {
			members[f.Namespace] = &ir.Object{}
			groups = append(groups, (&ir.Object{}).Add("namespace", ir.Text(f.Namespace)).Add("members", members[f.Namespace]))
		}
		parameters := &ir.List{}
		for i, symbol := range f.Params {
			s.symbols[symbol] = "parameters(" + quoted(symbol.Name) + ")"
			parameters.Items = append(parameters.Items, extended(f.ParamSchemas[i]).Add("name", ir.Text(symbol.Name)))
		}
		declared := (&ir.Object{}).Add("parameters", parameters).Add("output", extended(f.ResultSchema).Add("value", s.value(f.Body)))
		members[f.Namespace].Items = append(members[f.Namespace].Items, &ir.Item{Node: f.Node, Name: f.Name, Value: declared})
	}
	if groups == nil {
		return nil
	}
	return &ir.List{Items: groups}
}

func (s scope) output(d *ir.Output) ir.Expr {
	written := extended(d.Schema).Add("condition", s.value(d.Condition))
	if loop, ok := d.Value.(*ir.For); ok {
		return written.Add("copy", s.copyLoop("", loop))
	}
	return written.Add("value", s.value(d.Value))
}

// placed writes what resources and deployments share.
func (s scope) placed(kind string, version ir.Expr, name string, count ir.Expr, p *ir.Placement, dependsOn []ir.Expr) *ir.Object {
	written := &ir.Object{}
	if count != nil {
		loop := (&ir.Object{}).Add("name", ir.Text(loopName(name, p))).Add("count", s.value(count))
		if p.BatchSize != nil {
			loop.Add("mode", ir.Text("serial")).Add("batchSize", s.value(p.BatchSize))
		}
		written.Add("copy", loop)
	}
	written.Add("condition", s.value(p.Condition)).Add("type", ir.Text(kind)).Add("apiVersion", s.value(version))
	written.Add("subscriptionId", s.value(p.Subscription)).Add("resourceGroup", s.value(p.Group)).Add("scope", s.value(p.Scope)).Add("name", s.value(p.Name))
	if len(dependsOn) > 0 {
		written.Add("dependsOn", s.value(&ir.List{Items: dependsOn}))
	}
	return written
}

// loopName makes one up for a child, which has its parent's loop.
func loopName(resource string, p *ir.Placement) string { return cmp.Or(p.Loop, resource+"_loop") }

func versionOf(text string, p *ir.Placement) ir.Expr {
	if text == "" {
		return p.Version
	}
	return ir.Text(text)
}

func (s scope) resource(d *ir.Resource) *ir.Object {
	written := s.placed(d.Type, versionOf(d.APIVersion, d.Placement), d.Name, d.Count, d.Placement, d.DependsOn)
	if d.Mode == ir.Lookup {
		written.Add("existing", &ir.Literal{Value: cty.True})
	}
	written.Items = append(written.Items, s.object(d.Body).Items...)
	return written
}

func (b *builder) deployment(s scope, d *ir.ModuleCall) *ir.Object {
	p, inner := d.Placement, scope{module: d.Module}
	written := s.placed(azure.DeploymentType, cmp.Or[ir.Expr](p.Version, ir.Text(azure.DeploymentVersion)), d.Name, d.Count, p, d.DependsOn)
	written.Items = append(written.Items, s.object(p.Options).Items...)
	properties := written.Member("properties").(*ir.Object)
	if d.Module.Deployment.Outer {
		if inner.caller, inner.arguments = &s, d.Arguments; d.Count != nil {
			s.loop = loopName(d.Name, p)
		}
	} else {
		parameters := &ir.Object{}
		for _, item := range d.Arguments.Items {
			parameters.Items = append(parameters.Items, &ir.Item{Node: item.Node, Name: item.Name, Value: s.value(parameterEntry(item.Value))})
		}
		properties.Add("parameters", unlessEmpty(parameters))
	}
	if b.isFile(d.Module) {
		return written
	}
	if d.Module.Deployment.Path != "" {
		properties.Items = slices.DeleteFunc(properties.Items, func(item *ir.Item) bool {
			return strings.EqualFold(item.Name, "templateLink") || strings.EqualFold(item.Name, "expressionEvaluationOptions")
		})
		properties.Add("expressionEvaluationOptions", (&ir.Object{}).Add("scope", ir.Text("inner")))
	}
	properties.Add("template", b.template(inner))
	return written
}

// parameterEntry wraps an argument. A secret in a Key Vault, which one branch of a condition may be, has a form of its own.
func parameterEntry(e ir.Expr) ir.Expr {
	c, _ := e.(*ir.Call)
	hasSecret := false
	ir.Walk(e, func(e ir.Expr) bool {
		inner, ok := e.(*ir.Call)
		hasSecret = hasSecret || ok && inner.Function.ARMName() == ir.KeyVaultSecret
		return ok
	})
	switch {
	case !hasSecret:
		return (&ir.Object{}).Add("value", e)
	case c.Function.ARMName() == "if":
		return &ir.Call{Function: c.Function, Args: []ir.Expr{c.Args[0], parameterEntry(c.Args[1]), parameterEntry(c.Args[2])}}
	}
	return secretReference(c.Args[0], c.Args[1], append(slices.Clip(c.Args), nil)[2])
}
