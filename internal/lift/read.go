package lift

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azapi"
	"github.com/stackferry/stackferry/ir"
)

// instance is one instance of a resource or module call. Its index is one of ARM's expressions.
type instance struct {
	declaration ir.Declaration
	index       ir.Expr
}

// instances goes through a declaration that has count or for_each.
func (s scope) instances(d ir.Declaration) sequence {
	repetition, own := repetitionOf(d), scope{module: s.module, at: s.at}
	all := sequence{length: own.as(numberKind, repetition.Count), at: func(i ir.Expr) *binding { return &binding{key: i} }}
	if repetition.ForEach != nil {
		all = own.sequence(repetition.ForEach)
	}
	keyed := all.at
	all.at = func(i ir.Expr) *binding {
		return &binding{key: keyed(i).key, valueType: cty.DynamicPseudoType, instance: &instance{d, i}}
	}
	return all
}

// within is the scope of an instance's own expressions.
func (s scope) within(of *instance) scope {
	own := scope{module: s.module, at: s.at, index: of.index}
	if repetition := repetitionOf(of.declaration); repetition.ForEach != nil {
		own.each = own.sequence(repetition.ForEach).at(of.index)
	} else if conditionOf(repetition) != nil {
		own.index = ir.Number(0)
	}
	return own
}

// instanceOf returns nil unless the expression is one instance of a resource or module call.
func (s scope) instanceOf(e ir.Expr) *instance {
	switch e := e.(type) {
	case *ir.Ref:
		_, isResource := e.Target.(*ir.Resource)
		if _, isCall := e.Target.(*ir.ModuleCall); (isResource || isCall) && !repetitionOf(e.Target).Repeated() {
			return &instance{declaration: e.Target}
		}
	case *ir.SymbolRef:
		if b := s.bound[e.Symbol]; b != nil {
			return b.instance
		}
	case *ir.Context:
		if e.Kind == ir.EachValue && s.each != nil {
			return s.each.instance
		}
	case *ir.Index:
		if whole, ok := e.Of.(*ir.Ref); ok && repetitionOf(whole.Target).Count != nil {
			return &instance{whole.Target, s.as(numberKind, e.Key)}
		} else if ok && repetitionOf(whole.Target).ForEach != nil {
			return &instance{whole.Target, arm("indexOf", s.instances(whole.Target).keys, s.as(textKind, e.Key))}
		}
	}
	return nil
}

// symbolOf names an instance for reference.
func (s scope) symbolOf(of *instance) ir.Expr {
	if repetition := repetitionOf(of.declaration); !repetition.Repeated() || conditionOf(repetition) != nil {
		return ir.Text(s.symbols[of.declaration])
	}
	return arm("format", ir.Text(s.symbols[of.declaration]+"[{0}]"), of.index)
}

// resourceRead lifts a chain of attributes that starts at an instance. It returns nil for anything else.
func (s scope) resourceRead(e ir.Expr) ir.Expr {
	if context, ok := e.(*ir.Context); ok && context.Kind == ir.SubscriptionID {
		return attr(arm("subscription"), "subscriptionId")
	}
	read, ok := e.(*ir.Attr)
	if !ok {
		return nil
	}
	if first, ok := read.Of.(*ir.Index); ok {
		if block, ok := first.Of.(*ir.Attr); ok && block.Name == "identity" && s.instanceOf(block.Of) != nil && strings.HasSuffix(read.Name, "_id") {
			return attr(s.lift(attr(block.Of, "output")), "identity", strings.TrimSuffix(read.Name, "_id")+"Id")
		}
	}
	found := s.instanceOf(read.Of)
	if found == nil {
		return nil
	}
	if r, ok := found.declaration.(*ir.Resource); ok {
		return s.attribute(found, r, read.Name)
	}
	call := found.declaration.(*ir.ModuleCall)
	if call.Module != nil && !s.outer {
		for _, output := range ir.All[*ir.Output](s.child(call).result) {
			if output.Name == read.Name {
				return outputOf(s.symbolOf(found), output)
			}
		}
	}
	return s.gap("the output "+read.Name+" of the module "+call.Name+" cannot be read here", "")
}

func outputOf(deployment ir.Expr, output *ir.Output) ir.Expr {
	if output.Sensitive {
		return attr(arm("listOutputsWithSecureValues", deployment, ir.Text("2025-04-01")), output.Name)
	}
	entry := attr(arm("reference", deployment), "outputs", output.Name)
	if output.Schema.Get("nullable") != nil {
		return arm("tryGet", entry, ir.Text("value"))
	}
	return attr(entry, "value")
}

func (s scope) attribute(of *instance, r *ir.Resource, name string) ir.Expr {
	own := s.within(of)
	switch {
	case !isAzAPI(r):
		s.at = r.Range
		return s.foreign(r)
	case r.Type == azapi.ClientConfigType:
		if path, ok := map[string][2]string{
			"subscription_id": {"subscription", "subscriptionId"}, "subscription_resource_id": {"subscription", "id"},
			"tenant_id": {"subscription", "tenantId"}, "object_id": {"deployer", "objectId"},
		}[name]; ok {
			return attr(arm(path[0]), path[1])
		}
	case !slices.Contains([]string{azapi.ResourceType, azapi.UpdateType, azapi.ActionType}, r.Type):
		return s.foreign(r)
	case name == "id":
		return own.liftID(own.idOf(r))
	case name == "output" || name == "sensitive_output":
		return own.output(of, r)
	case r.Body.Get(name) != nil && name != "identity":
		return own.lift(r.Body.Get(name))
	case name == "name":
		return arm("last", arm("split", own.liftID(own.idOf(r)), ir.Text("/")))
	case name == "location" || name == "tags":
		return attr(own.output(of, r), name)
	}
	return s.gap("a template cannot read "+name+" of "+r.Address(), "")
}

func (s scope) output(of *instance, r *ir.Resource) ir.Expr {
	_, version := s.versionedType(r)
	action, _ := ir.TextOf(r.Body.Get("action"))
	switch {
	case version == nil:
		return s.gap("the type of "+r.Address()+" is computed", "Write it as plain text.")
	case writtenOut(r.Body.Get("response_export_values")) != nil || writtenOut(r.Body.Get("sensitive_response_export_values")) != nil:
		return s.gap("a template cannot run the queries that "+r.Address()+" exports", "List the paths instead.")
	case r.Type == azapi.ActionType && (r.Mode == ir.Managed || !strings.HasPrefix(action, "list")):
		return s.gap("a template runs only the actions whose names start with list", "")
	case r.Type == azapi.ActionType:
		args := []ir.Expr{s.liftID(s.idOf(r)), s.lift(version), s.lift(r.Body.Get("body"))}
		return arm(action, slices.DeleteFunc(args, func(e ir.Expr) bool { return e == nil })...)
	case s.sameID(s.idOf(r), s.home):
		return arm("resourceGroup")
	case r.Mode == ir.Managed && (!s.inner || !s.isOutside(r)):
		return arm("reference", s.symbolOf(of), s.lift(version), ir.Text("full"))
	}
	return arm("reference", s.liftID(s.idOf(r)), s.lift(version), ir.Text("full"))
}
