package terraform_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/analysis"
	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

// FuzzParse checks that any input gives diagnostics or a whole program, and the same ones each time.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		nativeResource, jsonResource, commented, declarations, fmt.Sprintf(sample, 1), `a = { b = [1, "c"] }`,
		"module \"m\" {\n source = \"./m\"\n v = templatefile(\"${path.module}/t\", {})\n}\nlocals { a = file(module.m.o[*].p) }",
		"moved {\n from = a_b.c[0]\n to = module.d.a_b.c\n}\nimport {\n to = a_b.c\n id = 1\n}\nresource \"a_b\" \"c\" {}",
	} {
		for role := range uint8(5) {
			f.Add(seed, role)
		}
	}
	f.Fuzz(func(t *testing.T, text string, role uint8) {
		tree := files{
			"base.tf":   "variable \"a\" { type = map(any) }\nresource \"aws_instance\" \"base\" { user_data = templatefile(\"t\", {}) }",
			"m/main.tf": "variable \"v\" {}\noutput \"o\" { value = var.v }",
			"t":         "",
		}
		names := []string{"main.tf", "main.tf.json", "override.tf", "terraform.tfvars", "t"}
		tree[names[int(role)%len(names)]] = text
		program, diags := terraform.Parse(t.Context(), tree.fs(), terraform.Options{})
		_, again := terraform.Parse(t.Context(), tree.fs(), terraform.Options{})
		require.Equal(t, diags, again)
		if diags.Has(ir.SeverityError) {
			return
		}
		require.False(t, analysis.Cycles(program).Has(ir.SeverityGap))
		for _, d := range program.Root().Declarations {
			ir.WalkDeclaration(d, func(e ir.Expr) bool {
				require.NotEmpty(t, e.Where().File)
				require.NotEqual(t, "?", show(e))
				return true
			})
		}
	})
}

const sample = `
variable "zones_%[1]d" {
  description = "The zones to put a subnet in, in the order of their ranges."
  type        = list(string)
  default     = []
}

# One subnet in each zone.
resource "aws_subnet" "private_%[1]d" {
  count = length(var.zones_%[1]d) > 0 ? length(var.zones_%[1]d) : 0

  availability_zone = element(var.zones_%[1]d, count.index)
  cidr_block        = cidrsubnet("10.0.0.0/16", 8, count.index)
  tags              = merge({ Name = "private-${count.index}" }, { for z in var.zones_%[1]d : z => true })

  timeouts {
    create = "5m"
  }
}

output "subnets_%[1]d" {
  description = "The IDs of the subnets."
  value       = try(aws_subnet.private_%[1]d[*].id, null)
}
`

// BenchmarkParse shows this stage beside HCL's parser alone, at two sizes.
func BenchmarkParse(b *testing.B) {
	for _, resources := range []int{100, 1000} {
		var text strings.Builder
		for i := range resources {
			fmt.Fprintf(&text, sample, i)
		}
		fsys := files{"main.tf": text.String()}.fs()
		b.Run(fmt.Sprintf("%d/hclsyntax", resources), func(b *testing.B) {
			for b.Loop() {
				_, diags := hclsyntax.ParseConfig(fsys["main.tf"].Data, "main.tf", hcl.InitialPos)
				require.Empty(b, diags)
			}
		})
		b.Run(fmt.Sprintf("%d/terraform", resources), func(b *testing.B) {
			for b.Loop() {
				_, diags := terraform.Parse(b.Context(), fsys, terraform.Options{})
				require.Empty(b, diags)
			}
		})
	}
}
