package arm

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/internal/suggest"
	"github.com/stackferry/stackferry/ir"
)

// nestedDeployment reads a deployment as a module call. It returns nil where the template is not to be had.
func (s scope) nestedDeployment(r *ir.Resource, declared *ir.Object) *ir.ModuleCall {
	properties, _ := declared.Member("properties").(*ir.Object)
	options, _ := properties.Member("expressionEvaluationOptions").(*ir.Object)
	evaluation, stated := ir.TextOf(options.Member("scope"))
	nested, isNested := properties.Member("template").(*ir.Object)
	moduleCall := &ir.ModuleCall{Node: r.Node, Repetition: r.Repetition, Name: r.Name, DependsOn: r.DependsOn, Placement: r.Placement, Arguments: &ir.Object{}}
	switch {
	case !isNested:
		if moduleCall.Module = s.linked(properties); moduleCall.Module == nil {
			return nil
		}
	case strings.EqualFold(evaluation, "inner") || !stated && s.module.Deployment.Symbolic:
		moduleCall.Module = s.newTemplate(s.file).read(nested)
	default:
		inner := s.newTemplate(s.file)
		inner.caller, inner.captures, inner.functions = &s, moduleCall.Arguments, s.functions
		inner.moved = r.Placement.Group != nil || r.Placement.Subscription != nil || r.Placement.Scope != nil
		moduleCall.Module = inner.read(nested)
		inner.dropUnreadCaptures()
	}
	if !moduleCall.Module.Deployment.Outer {
		s.passParameters(moduleCall, properties)
	}
	if r.APIVersion != "" {
		r.Placement.Version = literal(r.Range, r.APIVersion)
	}
	r.Placement.Options = s.object(without(declared, append(placementMembers(), "properties")...))
	r.Placement.Options.Items = append(r.Placement.Options.Items, &ir.Item{Name: "properties", Value: s.object(without(properties, "template", "parameters"))})
	return moduleCall
}

func (s scope) passParameters(moduleCall *ir.ModuleCall, properties *ir.Object) {
	given, ok := s.value(properties.Member("parameters")).(*ir.Object)
	if !ok && properties.Member("parameters") != nil || properties.Member("parametersLink") != nil {
		s.gap(moduleCall.Range, "the parameters of the deployment are not written out one by one", `Write "parameters" as an object with a member for each.`)
		return
	}
	inputs := ir.All[*ir.Input](moduleCall.Module)
	for _, item := range itemsOf(given) {
		if input := inputNamed(inputs, item.Name); input != nil {
			moduleCall.Arguments.Items = append(moduleCall.Arguments.Items, &ir.Item{Node: item.Node, Name: input.Name, Value: argument(item.Value)})
		} else {
			s.fail(item.Range, fmt.Sprintf("the deployment's template has no parameter %q", item.Name), suggestInput(inputs, item.Name))
		}
	}
	for _, input := range inputs {
		if input.Default == nil && input.NonNull && moduleCall.Arguments.Get(input.Name) == nil {
			s.fail(moduleCall.Range, fmt.Sprintf("the deployment gives no value for the parameter %q", input.Name), "")
		}
	}
}

func inputNamed(inputs []*ir.Input, name string) *ir.Input {
	if i := slices.IndexFunc(inputs, func(input *ir.Input) bool { return strings.EqualFold(input.Name, name) }); i >= 0 {
		return inputs[i]
	}
	return nil
}

func suggestInput(inputs []*ir.Input, name string) string {
	names := make([]string, len(inputs))
	for i, input := range inputs {
		names[i] = input.Name
	}
	return suggest.DidYouMean(name, names)
}

// argument unwraps {"value": ...} and {"reference": ...}, which Bicep may build with functions.
func argument(e ir.Expr) ir.Expr {
	if c, ok := e.(*ir.Call); ok && c.Function.ARMName() == "if" {
		return call(c.Range, "if", c.Args[0], argument(c.Args[1]), argument(c.Args[2]))
	}
	if value := memberOf(e, "value"); value != nil {
		return value
	}
	reference := memberOf(e, "reference")
	vault, name := memberOf(memberOf(reference, "keyVault"), "id"), memberOf(reference, "secretName")
	if vault == nil || name == nil {
		return &ir.Attr{Range: e.Where(), Of: e, Name: "value"}
	}
	secret := call(e.Where(), ir.KeyVaultSecret, vault, name)
	if version := memberOf(reference, "secretVersion"); version != nil {
		secret.Args = append(secret.Args, version)
	}
	return secret
}

// memberOf finds a member of an object or of a call of createObject.
func memberOf(e ir.Expr, name string) ir.Expr {
	if c, ok := e.(*ir.Call); ok && c.Function.ARMName() == "createObject" {
		for pair := range slices.Chunk(c.Args, 2) {
			if key, _ := ir.TextOf(pair[0]); len(pair) == 2 && strings.EqualFold(key, name) {
				return pair[1]
			}
		}
	}
	object, _ := e.(*ir.Object)
	return object.Member(name)
}

// linked reads the template that a deployment links to, if it is on disk.
func (s scope) linked(properties *ir.Object) *ir.Module {
	link := properties.Member("templateLink")
	if link == nil {
		return nil
	}
	if relative, ok := ir.TextOf(s.value(memberOf(link, "relativePath"))); ok {
		return s.readLinked(link.Where(), path.Join(path.Dir(s.file), relative))
	}
	if file := s.localCopy(s.value(memberOf(link, "uri"))); file != "" {
		s.note(link.Where(), "the linked template is read from "+file, "Check that this file is the one that the link serves.")
		return s.readLinked(link.Where(), file)
	}
	return nil
}

// localCopy finds the file that an address ends in, where the address can only name one.
func (s scope) localCopy(address ir.Expr) string {
	var names []string
	seen, pattern := map[ir.Declaration]bool{}, regexp.MustCompile(`[\w./-]*\w\.json\b`)
	var visit func(ir.Expr) bool
	visit = func(e ir.Expr) bool {
		if text, ok := ir.TextOf(e); ok {
			names = append(names, pattern.FindAllString(text, -1)...)
		}
		if local, ok := ir.TargetOf(e).(*ir.Local); ok && !seen[local] {
			seen[local] = true
			ir.Walk(local.Value, visit)
		}
		return true
	}
	if ir.Walk(address, visit); len(names) != 1 {
		return ""
	}
	for tail := names[0]; tail != ""; _, tail, _ = strings.Cut(tail, "/") {
		file := path.Join(path.Dir(s.file), tail)
		if _, err := fs.Stat(s.fsys, file); err == nil && file != s.file && file != s.root {
			return file
		}
	}
	return ""
}

func (p *parser) readLinked(at ir.Range, file string) *ir.Module {
	module, seen := p.linkedModules[file]
	if seen && module == nil {
		p.fail(at, "the template "+file+" links to itself, or cannot be read", "")
	}
	if seen {
		return module
	}
	p.linkedModules[file] = nil
	root := p.readObject(at, file)
	if root == nil {
		return nil
	}
	module = p.newTemplate(file).read(root)
	module.Name = stem(file)
	if module.Deployment.Path = file; path.Dir(p.root) != "." {
		module.Deployment.Path = relativeTo(path.Dir(p.root), file)
	}
	p.linkedModules[file] = module
	return module
}

func relativeTo(folder, file string) string {
	if inside, ok := strings.CutPrefix(file, folder+"/"); ok || folder == "." {
		return inside
	}
	return "../" + relativeTo(path.Dir(folder), file)
}

// capture makes something of the caller's scope an input of a template that is evaluated there.
func (s scope) capture(name string, outside ir.Expr) ir.Expr {
	var key any = outside
	if ref, ok := outside.(*ir.Ref); ok {
		key = ref.Target
	}
	input := s.captured[key]
	if input == nil {
		name = s.captureNames.Claim(name)
		input = untypedInput(outside.Where(), name)
		s.captured[key] = input
		s.captures.Items = append(s.captures.Items, &ir.Item{Node: input.Node, Name: name, Value: outside})
		s.module.Declarations = append(s.module.Declarations, input)
	}
	return &ir.Ref{Range: outside.Where(), Target: input}
}

// dropUnreadCaptures removes the inputs that only a call has read which was then captured itself.
func (t *template) dropUnreadCaptures() {
	read := map[ir.Declaration]bool{}
	for _, d := range t.module.Declarations {
		for _, target := range ir.References(d) {
			read[target] = true
		}
	}
	t.module.Declarations = slices.DeleteFunc(t.module.Declarations, func(d ir.Declaration) bool {
		input, ok := d.(*ir.Input)
		if ok && !read[d] {
			t.captures.Items = slices.DeleteFunc(t.captures.Items, func(item *ir.Item) bool { return item.Name == input.Name })
		}
		return ok && !read[d]
	})
}

// inCallerScope captures a call whose result depends on the deployment that evaluates it.
func (s scope) inCallerScope(c *ir.Call) ir.Expr {
	name := c.Function.ARMName()
	isPlace := slices.Contains([]string{"resourceGroup", "subscription", "resourceId", "subscriptionResourceId"}, name)
	isRead := slices.Contains([]string{"deployment", "reference", "references", "parameters", "variables"}, name) || c.Function.IsAction()
	if s.caller == nil || !isRead && (!isPlace || !s.moved || s.inDependsOn) {
		return c
	}
	outside := ir.Rewrite(c, func(e ir.Expr) ir.Expr {
		switch e := e.(type) {
		case *ir.Ref:
			if input, ok := e.Target.(*ir.Input); ok {
				return s.captures.Get(input.Name)
			}
		case *ir.SymbolRef, *ir.Context:
			s.gap(c.Range, name+" reads a loop of the nested template, but is evaluated by the caller",
				`Set the deployment's expressionEvaluationOptions to {"scope": "inner"}, and pass it parameters.`)
			return null(c.Range)
		}
		return nil
	})
	return s.capture("outer_"+name, s.caller.inCallerScope(outside.(*ir.Call)))
}

// narrowed passes in only the member that is read of what a captured call gives.
func (s scope) narrowed(e ir.Expr) ir.Expr {
	member, ok := e.(*ir.Attr)
	if !ok || s.caller == nil {
		return e
	}
	read, ok := member.Of.(*ir.Ref)
	if !ok {
		return e
	}
	input := read.Target.(*ir.Input)
	passed := s.captures.Items[slices.IndexFunc(s.captures.Items, func(item *ir.Item) bool { return item.Name == input.Name })]
	if ir.TargetOf(passed.Value) != nil {
		return e // a parameter or variable, which has one input for all its uses
	}
	input.Name = s.captureNames.Claim("outer_" + azure.Snake(member.Name))
	passed.Name, passed.Value = input.Name, &ir.Attr{Range: member.Range, Of: passed.Value, Name: member.Name}
	return read
}
