package lower

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// provisioners makes a chain of commands that follow a resource, and returns the last, which its dependents wait for.
func (s *scope) provisioners(d *ir.Resource, r repetition) (last []plan.Expr) {
	// Pulumi deletes in reverse, so those that run on destruction are chained backwards.
	onCreate := slices.DeleteFunc(slices.Clone(d.Provisioners), func(p *ir.Provisioner) bool { return p.OnDestroy })
	onDestroy := slices.DeleteFunc(slices.Clone(d.Provisioners), func(p *ir.Provisioner) bool { return !p.OnDestroy })
	slices.Reverse(onDestroy)
	number := 0
	for _, provisioner := range append(onCreate, onDestroy...) {
		for _, body := range s.commandBodies(d, provisioner) {
			number++
			name := d.Name + "-provisioner"
			if s.provisioned[d.Name] > 1 {
				name = d.Name + "-" + d.Type + "-provisioner"
			}
			if number > 1 {
				name += itoa(number)
			}
			s.takeover.noteCommand(d, name, provisioner)
			command := s.alongside(d, r, func(key plan.Expr) plan.Expr {
				s.after = slices.Clone(last)
				return s.command(d, provisioner, body, s.logicalName("", name, key))
			})
			last = []plan.Expr{read(s.define(partOf(d, provisioner.Node), command, d.Name+"_provisioner"))}
		}
	}
	return last
}

func (s *scope) command(d *ir.Resource, provisioner *ir.Provisioner, body *ir.Object, name plan.Expr) plan.Expr {
	class := s.commandClass(provisioner.Type)
	command := &plan.New{Typed: typed(resourceType(class)), Name: name, Args: s.arguments(body, class)}
	for i, argument := range command.Args.Entries {
		if argument.Name == "source" {
			source := s.operand(body.Get("source"), stringType)
			helper := map[bool]string{true: plan.HelperPathAsset, false: plan.HelperStringAsset}[provisioner.Body.Get("source") != nil]
			command.Args.Entries[i].Value = source.with(call(helper, assetType, source.Expr)).settle()
		}
	}
	if provisioner.Type == remoteCopy { // nothing but a new resource copies again
		command.Options.IgnoreChanges = []string{"source", "remotePath"}
	}
	command.Options.DependsOn, command.Options.CreateBeforeDelete = s.after, s.createdFirst[d]
	return command
}

func irText(s string) ir.Expr { return &ir.Literal{Value: cty.StringVal(s)} }

func irCall(name string, args ...ir.Expr) ir.Expr {
	return &ir.Call{Function: ir.LookupFunction(name), Args: args}
}

// bodyBuilder gathers the arguments of a command from those of a provisioner.
type bodyBuilder struct{ ir.Object }

func (b *bodyBuilder) set(name string, value ir.Expr) {
	if value != nil {
		b.Items = append(b.Items, &ir.Item{Node: ir.Node{Range: b.Range}, Name: name, Value: value})
	}
}

// runScript runs what it is given on standard input as a program of its own, as Terraform runs a script.
const runScript = `script=$(mktemp) && cat >"$script" && chmod +x "$script" && "$script"`

// commandBodies gives the arguments of the commands that do what a provisioner does.
func (s *scope) commandBodies(d *ir.Resource, p *ir.Provisioner) (bodies []*ir.Object) {
	known := map[string]string{
		localCommand: "command working_dir interpreter environment quiet", remoteCommand: "inline script scripts", remoteCopy: "source content destination",
	}[p.Type]
	if known == "" || p.Type == remoteCopy && (p.OnDestroy || p.ContinueOnFailure) || p.ContinueOnFailure && p.Body.Get("interpreter") != nil {
		s.gap(p.Range, fmt.Sprintf("Pulumi has no command that does what this %s provisioner does", p.Type), byHand)
		return nil
	}
	s.refuseOthers(p.Body, known, "this provisioner")
	add := func(command ir.Expr, settings map[string]ir.Expr) {
		b := &bodyBuilder{ir.Object{Range: p.Range}}
		if p.Type != localCommand {
			b.set("connection", s.connection(p, d.Connection))
		}
		if command != nil && p.ContinueOnFailure {
			command = &ir.Template{Parts: []ir.Expr{irText("(\n"), command, irText("\n) || exit 0")}}
		}
		b.set(map[bool]string{true: "delete", false: "create"}[p.OnDestroy], command)
		if command != nil && !p.OnDestroy {
			b.set("update", irText(""))
			b.Items[len(b.Items)-1].Comments = &ir.Comments{Beside: "runs only when the resource is created"}
		}
		for _, name := range slices.Sorted(maps.Keys(settings)) {
			b.set(name, settings[name])
		}
		id := &ir.Attr{Range: p.Range, Of: &ir.Context{Range: p.Range, Kind: ir.Self}, Name: "id"}
		b.set("triggers", &ir.List{Items: []ir.Expr{id}})
		bodies = append(bodies, &b.Object)
	}
	get := p.Body.Get
	scripts, listed := get("scripts").(*ir.List)
	switch {
	case p.Type == localCommand:
		add(get("command"), map[string]ir.Expr{"dir": get("working_dir"), "interpreter": get("interpreter"), "environment": get("environment")})
	case p.Type == remoteCopy:
		add(nil, map[string]ir.Expr{"source": cmp.Or(get("source"), get("content")), "remote_path": get("destination")})
	case get("inline") != nil:
		add(irCall("join", irText("\n"), get("inline")), nil)
	case get("script") != nil:
		add(irText(runScript), map[string]ir.Expr{"stdin": irCall("file", get("script"))})
	case listed:
		for _, script := range scripts.Items {
			add(irText(runScript), map[string]ir.Expr{"stdin": irCall("file", script)})
		}
	default:
		s.gap(p.Range, "the scripts of this provisioner are not listed in place", "List them, and convert again.")
	}
	return bodies
}

func (s *scope) refuseOthers(body *ir.Object, known, what string) {
	for _, item := range body.Items {
		if !slices.Contains(strings.Fields(known), item.Name) && hasValue(item.Value) {
			s.gap(item.Range, fmt.Sprintf("Pulumi's commands have nothing for %s of %s", item.Name, what), byHand)
		}
	}
}

// dialSeconds is how long Pulumi gives one attempt to connect.
const dialSeconds = 15

// connection merges a provisioner's connection over its resource's, in the form of Pulumi's.
func (s *scope) connection(p *ir.Provisioner, shared *ir.Object) ir.Expr {
	const login = "host user password port private_key host_key"
	get := func(name string) ir.Expr {
		if own := p.Connection.Get(name); own != nil {
			return own
		}
		return shared.Get(name)
	}
	for _, settings := range []*ir.Object{p.Connection, shared} {
		if settings != nil {
			s.refuseOthers(settings, "type timeout agent script_path "+login+strings.ReplaceAll(" "+login, " ", " bastion_"), "a connection")
		}
	}
	if kind, _ := ir.TextOf(get("type")); get("type") != nil && kind != "ssh" {
		s.gap(get("type").Where(), "Pulumi's commands connect only by SSH", byHand)
	}
	direct, proxy := &bodyBuilder{ir.Object{Range: p.Range}}, &bodyBuilder{ir.Object{Range: p.Range}}
	for name := range strings.FieldsSeq(login) {
		direct.set(name, get(name))
		if own := get("bastion_" + name); own != nil || name == "host_key" {
			proxy.set(name, own)
		} else {
			proxy.set(name, get(name))
		}
	}
	timeout := 5 * time.Minute
	if written, ok := ir.TextOf(get("timeout")); ok {
		if parsed, err := time.ParseDuration(written); err == nil {
			timeout = parsed
		}
	} else if get("timeout") != nil {
		s.note(get("timeout").Where(), "this connection is tried for five minutes, since its timeout is not a constant", "Set dialErrorLimit to try for longer.")
	}
	direct.set("dial_error_limit", &ir.Literal{Value: cty.NumberIntVal(max(1, int64(timeout.Seconds())/dialSeconds))})
	if get("bastion_host") != nil {
		direct.set("proxy", &proxy.Object)
	}
	return &direct.Object
}
