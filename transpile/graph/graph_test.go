package graph_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/transpile"
	"github.com/stackferry/stackferry/transpile/graph"
)

func graphOf(t *testing.T, root, child string) *graph.Graph {
	t.Helper()
	fsys := fstest.MapFS{"main.tf": {Data: []byte(root)}, "child/main.tf": {Data: []byte(child)}}
	result, err := transpile.Check(t.Context(), fsys, transpile.Options{})
	require.NoError(t, err)
	return graph.Of(result.Program)
}

func edges(g *graph.Graph) (list []string) {
	for _, edge := range g.Edges {
		list = append(list, g.Nodes[edge.From].Address+" -> "+g.Nodes[edge.To].Address)
	}
	return list
}

func TestEdgesGoThroughLocalsAndProviders(t *testing.T) {
	g := graphOf(t, `
variable "name" {
  validation {
    condition     = var.name != ""
    error_message = "Give a name."
  }
}
data "aws_region" "here" {}
provider "aws" {
  alias  = "other"
  region = data.aws_region.here.region
}
resource "aws_vpc" "main" {
  provider = aws.other
  tags     = { Name = var.name }
}
locals {
  id   = aws_vpc.main.id
  same = local.id
}
resource "aws_subnet" "a" {
  vpc_id = local.same
  tags   = { Network = aws_vpc.main.id }
}
resource "aws_eip" "late" { depends_on = [aws_subnet.a] }
`, "")
	assert.Equal(t, []string{"aws_vpc.main -> data.aws_region.here", "aws_subnet.a -> aws_vpc.main", "aws_eip.late -> aws_subnet.a"}, edges(g))
}

func TestLocalsThatDoubleAreVisitedOnce(t *testing.T) {
	var source strings.Builder
	source.WriteString("resource \"aws_vpc\" \"main\" {}\nresource \"aws_subnet\" \"a\" { vpc_id = local.a80 }\n")
	source.WriteString("locals {\n  a0 = aws_vpc.main.id\n  b0 = aws_vpc.main.arn\n")
	for i := range 80 {
		fmt.Fprintf(&source, "  a%[1]d = min(local.a%[2]d, local.b%[2]d)\n  b%[1]d = max(local.a%[2]d, local.b%[2]d)\n", i+1, i)
	}
	assert.Equal(t, []string{"aws_subnet.a -> aws_vpc.main"}, edges(graphOf(t, source.String()+"}\n", "")))
}

func TestAModuleIsDrawnOnce(t *testing.T) {
	g := graphOf(t, `
module "a" { source = "./child" }
module "b" {
  source     = "./child"
  count      = 2
  depends_on = [module.a]
}
`, `data "aws_region" "here" {}`)

	assert.Equal(t, `flowchart RL
  n0[["module.a"]]
  n1[["module.b#91;#42;#93;"]]
  subgraph m2["child"]
    n2(["data.aws_region.here"])
  end
  n1 --> n0
  n0 -.-> m2
  n1 -.-> m2
`, g.Mermaid())
	assert.Equal(t, `digraph {
  rankdir=RL;
  compound=true;
  n0 [label="module.a", shape=component];
  n1 [label="module.b[*]", shape=component];
  subgraph cluster_2 {
    label="child";
    n2 [label="data.aws_region.here", shape=ellipse];
  }
  n1 -> n0;
  n0 -> n2 [lhead=cluster_2, style=dashed];
  n1 -> n2 [lhead=cluster_2, style=dashed];
}
`, g.DOT())
}

func TestTextStaysText(t *testing.T) {
	g := &graph.Graph{Nodes: []graph.Node{{Module: "\"]\n<b>`%%", Address: `_é_.\N&lt;#1;%s`, Kind: graph.Resource}}}

	assert.Contains(t, g.Mermaid(), `subgraph m0["#34;#93;#10;#60;b#62;#96;#37;#37;"]`)
	assert.Contains(t, g.Mermaid(), `n0["#95;é#95;#46;#92;N#38;lt#59;#35;1#59;#37;s"]`)
	assert.Contains(t, g.DOT(), "label=\"\\\"]&#10;<b>`%%\";")
	assert.Contains(t, g.DOT(), `label="_é_.\\N&#38;lt;#1;%s"`)
}
