package graph

import (
	"fmt"
	"strings"
	"unicode"
)

// group is the run of nodes that belong to one module.
type group struct {
	module     string
	first, end int
}

func (g group) isRoot() bool { return g.module == "." }

// groups also returns the first node of each module that has any.
func (g *Graph) groups() (groups []group, first map[string]int) {
	first = map[string]int{}
	for i, node := range g.Nodes {
		if i == 0 || node.Module != g.Nodes[i-1].Module {
			groups, first[node.Module] = append(groups, group{module: node.Module, first: i}), i
		}
		groups[len(groups)-1].end = i + 1
	}
	return groups, first
}

func (n Node) label() string {
	if n.Repeated {
		return n.Address + "[*]"
	}
	return n.Address
}

// Mermaid returns the graph as a Mermaid flowchart. Node i has the id n<i>.
func (g *Graph) Mermaid() string {
	var b strings.Builder
	b.WriteString("flowchart RL\n")
	groups, first := g.groups()
	for _, group := range groups {
		indent := "  "
		if !group.isRoot() {
			fmt.Fprintf(&b, "  subgraph m%d[\"%s\"]\n", group.first, mermaidText(group.module))
			indent = "    "
		}
		for i := group.first; i < group.end; i++ {
			fmt.Fprintf(&b, "%sn%d"+mermaidShape(g.Nodes[i].Kind)+"\n", indent, i, mermaidText(g.Nodes[i].label()))
		}
		if !group.isRoot() {
			b.WriteString("  end\n")
		}
	}
	for _, edge := range g.Edges {
		fmt.Fprintf(&b, "  n%d --> n%d\n", edge.From, edge.To)
	}
	for i, node := range g.Nodes {
		if to, ok := first[node.Calls]; ok {
			fmt.Fprintf(&b, "  n%d -.-> m%d\n", i, to)
		}
	}
	return b.String()
}

func mermaidShape(kind Kind) string {
	switch kind {
	case Resource:
		return `["%s"]`
	case ModuleCall:
		return `[["%s"]]`
	}
	return `(["%s"])`
}

// mermaidText writes as an entity code all that Mermaid could take for syntax, HTML or Markdown.
func mermaidText(text string) string {
	runes := []rune(text)
	isWord := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	var b strings.Builder
	for i, r := range runes {
		if isWord(i) || strings.ContainsRune("_-./", r) && isWord(i-1) && isWord(i+1) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return b.String()
}

// DOT returns the graph in Graphviz's language. Node i has the id n<i>.
func (g *Graph) DOT() string {
	var b strings.Builder
	b.WriteString("digraph {\n  rankdir=RL;\n  compound=true;\n")
	groups, first := g.groups()
	for _, group := range groups {
		indent := "  "
		if !group.isRoot() {
			fmt.Fprintf(&b, "  subgraph cluster_%d {\n    label=\"%s\";\n", group.first, dotText(group.module))
			indent = "    "
		}
		for i := group.first; i < group.end; i++ {
			fmt.Fprintf(&b, "%sn%d [label=\"%s\", shape=%s];\n", indent, i, dotText(g.Nodes[i].label()), dotShape(g.Nodes[i].Kind))
		}
		if !group.isRoot() {
			b.WriteString("  }\n")
		}
	}
	for _, edge := range g.Edges {
		fmt.Fprintf(&b, "  n%d -> n%d;\n", edge.From, edge.To)
	}
	for i, node := range g.Nodes {
		if to, ok := first[node.Calls]; ok {
			fmt.Fprintf(&b, "  n%d -> n%d [lhead=cluster_%d, style=dashed];\n", i, to, to)
		}
	}
	b.WriteString("}\n")
	return b.String()
}

func dotShape(kind Kind) string {
	switch kind {
	case Resource:
		return "box"
	case ModuleCall:
		return "component"
	}
	return "ellipse"
}

// dotText escapes a label, in which Graphviz expands both backslash codes and HTML entities.
func dotText(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '&' || !unicode.IsPrint(r):
			fmt.Fprintf(&b, "&#%d;", r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
