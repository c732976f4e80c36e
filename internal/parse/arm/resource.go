package arm

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// placementMembers are the members of a resource that speak to the deployment engine, and are not sent on.
func placementMembers() []string {
	return []string{"type", "apiVersion", "name", "condition", "copy", "dependsOn", "resources", "scope", "resourceGroup", "subscriptionId", "existing", "comments", "metadata"}
}

func (t *template) readResources(root *ir.Object) {
	first := len(t.module.Declarations)
	s := scope{template: t}
	if symbolic, ok := root.Member("resources").(*ir.Object); ok {
		for _, item := range symbolic.Items {
			s.resource(item.Node, item.Name, item.Value, nil)
		}
	} else {
		s.resources(root.Member("resources"), nil)
	}
	nameResources(t.module.Declarations[first:])
}

func (s scope) resources(list ir.Expr, parent *ir.Resource) {
	for i, entry := range s.asList(list, "resources") {
		node := ir.Node{Range: entry.Where()}
		if comments := list.(*ir.List).Comments; comments != nil {
			node.Comments = comments[i]
		}
		s.resource(node, "", entry, parent)
	}
}

// resource adds a resource and then, under their full types and names, those declared inside it.
func (s scope) resource(node ir.Node, symbol string, e ir.Expr, parent *ir.Resource) {
	declared := s.asObject(e, "a resource")
	if declared == nil || s.stopped() {
		return
	}
	if declared.Member("import") != nil || declared.Member("extension") != nil {
		s.gap(node.Range, "the resource belongs to an extension of the deployment engine", "Move it out of the template.")
		return
	}
	if !s.require(declared, "type", "name") {
		return
	}
	r := &ir.Resource{Node: withRemarks(node, declared), Name: symbol, Placement: &ir.Placement{}}
	if parent != nil {
		r.Count = parent.Count
	}
	if loop := s.asObject(declared.Member("copy"), "a resource's copy"); loop != nil && s.require(loop, "name", "count") {
		if r.Count != nil {
			s.fail(loop.Range, "a resource inside a copy loop cannot have a loop of its own", "Declare it at the top level.")
		}
		s.loop, _ = ir.TextOf(loop.Member("name"))
		r.Count, r.Placement.Loop = s.value(loop.Member("count")), s.loop
		if mode, _ := ir.TextOf(loop.Member("mode")); strings.EqualFold(mode, "serial") {
			r.Placement.BatchSize = cmp.Or[ir.Expr](s.value(loop.Member("batchSize")), ir.Number(1))
		}
		s.index = &ir.Context{Range: loop.Range, Kind: ir.CountIndex}
	}
	if !s.place(r, declared, parent) {
		return
	}
	waiting := s
	waiting.inDependsOn = true
	if list, ok := declared.Member("dependsOn").(*ir.List); ok {
		r.DependsOn = waiting.value(list).(*ir.List).Items
	} else if e := declared.Member("dependsOn"); !isAbsent(e) {
		r.DependsOn = []ir.Expr{waiting.value(e)}
	}
	s.add(r, declared)
	s.resources(declared.Member("resources"), r)
}

func (s scope) add(r *ir.Resource, declared *ir.Object) {
	if strings.EqualFold(r.Type, azure.DeploymentType) && r.Mode == ir.Managed {
		if moduleCall := s.nestedDeployment(r, declared); moduleCall != nil {
			s.module.Declarations = append(s.module.Declarations, moduleCall)
			return
		}
	}
	r.Body = s.object(without(declared, placementMembers()...))
	s.module.Declarations = append(s.module.Declarations, r)
}

// withRemarks adds a resource's comments member and description to its comments.
func withRemarks(node ir.Node, declared *ir.Object) ir.Node {
	remark, _ := ir.TextOf(declared.Member("comments"))
	lines := strings.FieldsFunc(remark+"\n"+descriptionOf(declared), isLineBreak)
	if len(lines) > 0 {
		comments := *cmp.Or(node.Comments, &ir.Comments{})
		comments.Above = slices.Concat(comments.Above, lines)
		node.Comments = &comments
	}
	return node
}

func (s scope) place(r *ir.Resource, declared *ir.Object, parent *ir.Resource) bool {
	p := r.Placement
	read := func(name string) ir.Expr {
		if e := declared.Member(name); !isAbsent(e) {
			return s.value(e)
		}
		return nil
	}
	p.Name, p.Condition, p.Scope = s.value(declared.Member("name")), read("condition"), read("scope")
	p.Group, p.Subscription = read("resourceGroup"), read("subscriptionId")
	var plain bool
	if r.APIVersion, plain = ir.TextOf(read("apiVersion")); !plain {
		p.Version = read("apiVersion")
	}
	if existing, ok := declared.Member("existing").(*ir.Literal); ok && existing.Value.RawEquals(ir.Bool(true).Value) {
		r.Mode = ir.Lookup
	}
	if r.Type, plain = s.constantText(read("type"), 0); !plain {
		s.gap(r.Range, "the resource's type is computed", "Write the type as plain text.")
		return false
	}
	r.Type = strings.TrimRight(r.Type, "/")
	if namespace, _, _ := strings.Cut(r.Type, "/"); parent != nil && !strings.Contains(namespace, ".") {
		r.Type, p.Name = parent.Type+"/"+r.Type, call(p.Name.Where(), "concat", parent.Placement.Name, literal(p.Name.Where(), "/"), p.Name)
		p.Scope = cmp.Or(p.Scope, parent.Placement.Scope)
	}
	if !strings.Contains(r.Type, "/") {
		s.fail(r.Range, "the resource's type has no namespace", "Write it in full, such as Microsoft.Storage/storageAccounts.")
		return false
	}
	return true
}

// constantText computes text that is joined from literals and variables.
func (s scope) constantText(e ir.Expr, depth int) (string, bool) {
	const deepest = 4
	switch e := e.(type) {
	case *ir.Ref:
		if local, ok := e.Target.(*ir.Local); ok && depth < deepest {
			return s.constantText(local.Value, depth+1)
		}
	case *ir.Call:
		var text strings.Builder
		for _, arg := range e.Args {
			part, ok := s.constantText(arg, depth)
			if text.WriteString(part); !ok || text.Len() > 1000 {
				return "", false
			}
		}
		return text.String(), e.Function.ARMName() == "concat"
	}
	return ir.TextOf(e)
}

// nameResources names those that have no symbolic name: after their type where it is the only one, and
// else after the words in their own name.
func nameResources(declarations []ir.Declaration) {
	kinds, taken := map[string]int{}, azure.Names{}
	kindOf := func(r *ir.Resource) string { return azure.Snake(azure.Singular(path.Base(r.Type))) }
	for _, d := range declarations {
		if r, ok := d.(*ir.Resource); ok {
			kinds[kindOf(r)]++
		}
	}
	for _, d := range declarations {
		switch d := d.(type) {
		case *ir.Resource:
			name := kindOf(d)
			if words := wordsOf(d.Placement.Name); kinds[name] > 1 && words != "" {
				if last := name[strings.LastIndex(name, "_")+1:]; !strings.Contains(words, last) {
					words += "_" + name
				}
				name = words
			}
			d.Name = taken.Claim(cmp.Or(d.Name, name))
		case *ir.ModuleCall:
			d.Name = taken.Claim(cmp.Or(d.Name, wordsOf(d.Placement.Name), "deployment"))
			d.Module.Name = cmp.Or(d.Module.Name, d.Name)
		}
	}
}

// wordsOf picks the last part of a name that says something: a literal, or the name of what it reads.
func wordsOf(name ir.Expr) (words string) {
	ir.Walk(name, func(e ir.Expr) bool {
		text, _ := ir.TextOf(e)
		switch e := e.(type) {
		case *ir.Ref:
			_, text, _ = strings.Cut(e.Target.Address(), ".")
		case *ir.Call:
			return e.Function.ARMName() != "uniqueString"
		}
		text = strings.Trim(text[strings.LastIndex(text, "/")+1:], "{}0123456789-_")
		if found := strings.TrimSuffix(azure.Snake(text), "_name"); len(text) > 1 && len(found) < 48 {
			words = found
		}
		return true
	})
	return words
}
