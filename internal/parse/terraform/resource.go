package terraform

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

func (s *scope) decodeResource(d *ir.Resource, b *member) {
	d.ConstructPath = b.constructPath
	d.Provider.Name, _, _ = strings.Cut(d.Type, "_")
	if given := b.get("provider"); given != nil && !isNull(given.value) {
		s.file = given.file
		d.Provider, d.ProviderStated = s.configuredProvider(given.value), true
	}
	requirement := s.module.require(d.Provider.Name, b.head)
	d.DependsOn = s.references(b.get("depends_on"))
	d.Repetition = s.repetition(b)
	if d.Mode == ir.Action {
		d.Body = &ir.Object{Range: b.Range}
		if config := b.block("config"); config != nil {
			s.conform(config, nestedShape)
			d.Body, d.Opaque = s.body(config, s.withJSONBlocks(config.members, nil), nil), hasJSON(config.members)
		}
		return
	}
	kind := [...]catalog.Kind{ir.Managed: catalog.Resource, ir.Lookup: catalog.DataSource, ir.Ephemeral: catalog.Ephemeral}[d.Mode]
	d.Body, d.Opaque = s.providerBody(b, requirement, func(p *catalog.Provider) *catalog.Type { return p.Type(kind, d.Type) })
	if lifecycle := b.block("lifecycle"); lifecycle != nil {
		s.decodeLifecycle(&d.Lifecycle, lifecycle)
	}
	if d.Mode == ir.Managed {
		d.Connection, d.Provisioners = s.provisioning(b)
	}
}

// providerBody reads the part of a top-level block that a provider defines. Only JSON syntax needs the catalog.
func (s *scope) providerBody(b *member, provider *ir.Requirement, find func(*catalog.Provider) *catalog.Type) (body *ir.Object, opaque bool) {
	members := fileShape.block(b.name).payload(b)
	var schema *catalog.Block
	if hasJSON(members) {
		if s.options.Catalog == nil {
			s.options.Catalog = catalog.Builtin()
		}
		if known := s.options.Catalog.Provider(provider.Source); known != nil {
			if found := find(known); found != nil {
				schema = found.Body
			}
		}
		opaque = schema == nil
	}
	body = s.body(b, s.withJSONBlocks(members, schema), schema)
	// The types that are built into Terraform have no nested blocks.
	return body, (opaque || s.mayHideBlocks) && provider.Source != builtinProviderSource
}

// repetition reads count and for_each, and brings count.index or each into scope.
func (s *scope) repetition(b *member) ir.Repetition {
	r := ir.Repetition{Count: s.argument(b.get("count")), ForEach: s.argument(b.get("for_each"))}
	s.hasCount, s.hasEach = r.Count != nil, r.ForEach != nil
	if s.hasCount && s.hasEach {
		s.fail(b.get("for_each").head, "count and for_each cannot both be set", "Keep one of them.")
	}
	return r
}

func (s *scope) decodeLifecycle(l *ir.Lifecycle, b *member) {
	l.CreateBeforeDestroy = s.flag(b.get("create_before_destroy"), false)
	l.PreventDestroy = s.flag(b.get("prevent_destroy"), false)
	if given := b.get("ignore_changes"); given != nil {
		l.IgnoreAllChanges = hcl.ExprAsKeyword(given.value) == "all" || jsonText(given.value) == "all"
		if !l.IgnoreAllChanges {
			for _, element := range s.elements(given) {
				l.IgnoreChanges = append(l.IgnoreChanges, s.attributePath(element))
			}
		}
	}
	l.ReplaceTriggeredBy = s.references(b.get("replace_triggered_by"))
	s.requireMode(l.ReplaceTriggeredBy, ir.Managed, "only a managed resource can trigger a replacement")
	l.Preconditions = s.conditions(b.all("precondition"))
	for _, trigger := range b.all("action_trigger") {
		l.ActionTriggers = append(l.ActionTriggers, s.actionTrigger(trigger))
	}
	s.hasSelf = true
	l.Postconditions = s.conditions(b.all("postcondition"))
}

func (s *scope) requireMode(references []ir.Expr, mode ir.Mode, rule string) {
	for _, reference := range references {
		target := ir.TargetOf(reference)
		if resource, ok := target.(*ir.Resource); target != nil && (!ok || resource.Mode != mode) {
			s.fail(reference.Where(), rule, "")
		}
	}
}

func (s *scope) attributePath(e hclsyntax.Expression) cty.Path {
	var path cty.Path
	for _, step := range s.traversal(e, "the name of an attribute") {
		switch step := step.(type) {
		case hcl.TraverseRoot:
			path = append(path, cty.GetAttrStep{Name: step.Name})
		case hcl.TraverseAttr:
			path = append(path, cty.GetAttrStep{Name: step.Name})
		case hcl.TraverseIndex:
			path = append(path, cty.IndexStep{Key: step.Key})
		}
	}
	return path
}

func (s *scope) actionTrigger(b *member) *ir.ActionTrigger {
	trigger := &ir.ActionTrigger{Actions: s.references(s.required(b, "actions")), Condition: s.argument(b.get("condition"))}
	s.requireMode(trigger.Actions, ir.Action, "expected a reference to an action")
	for _, event := range s.elements(s.required(b, "events")) {
		trigger.Events = append(trigger.Events, s.keyword(event, "before_create", "after_create", "before_update", "after_update"))
	}
	trigger.Node = b.place()
	return trigger
}

// provisioning reads the connection and the provisioners of a resource or a removed block.
func (s *scope) provisioning(b *member) (*ir.Object, []*ir.Provisioner) {
	s.hasSelf = true
	connection := s.connection(b)
	var provisioners []*ir.Provisioner
	for _, block := range b.all("provisioner") {
		if !block.isBlock() {
			continue
		}
		p := &ir.Provisioner{Type: block.labels[0]}
		if !slices.Contains([]string{"local-exec", "remote-exec", "file"}, p.Type) {
			s.gap(block.Range, fmt.Sprintf("the provisioner %q is not built into Terraform", p.Type), "Use local-exec, remote-exec or file.")
			continue
		}
		if when := block.get("when"); when != nil {
			p.OnDestroy = s.keyword(when.value, "create", "destroy") == "destroy"
		}
		if onFailure := block.get("on_failure"); onFailure != nil {
			p.ContinueOnFailure = s.keyword(onFailure.value, "continue", "fail") == "continue"
		}
		p.Body, p.Connection = s.body(block, provisionerShape.payload(block), nil), s.connection(block)
		p.Node = block.place()
		provisioners = append(provisioners, p)
	}
	return connection, provisioners
}

func (s *scope) connection(parent *member) *ir.Object {
	if b := parent.block("connection"); b != nil {
		return s.nested(b, nil)
	}
	return nil
}
