package transpile_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

var illTypedRounds = flag.Int("rounds", 300, "how many ill-typed configurations to convert")

const illTypedPrelude = `
variable "any" {}
variable "secret" { sensitive = true }
variable "set" { type = set(string) }
variable "object" { type = object({ a = optional(list(number), []), id = string }) }
resource "aws_lb" "one" {}
resource "aws_lb" "many" { count = 2 }
resource "aws_lb" "maybe" { count = var.any ? 1 : 0 }
data "aws_vpc" "found" {}
module "child" {
  source = "./child"
  a      = aws_lb.one.id
}
`

// illTyped writes an expression with no regard for types.
func illTyped(random *rand.Rand, depth int) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	if depth == 0 {
		return pick("null", "1", `"a"`, "true", "[]", "{}", "var.any", "var.secret", "var.set", "var.object", "aws_lb.one", "aws_lb.many",
			"aws_lb.maybe", "aws_lb.one.id", "aws_lb.one.access_logs", "aws_lb.one.subnets", "data.aws_vpc.found", "module.child")
	}
	form := pick("[_, _]", "{ a = _, (_) = _ }", "{ id = _ }", "(_).id", "(_)[_]", "(_)[0]", "(_)[*].id", "(_ ? _ : _)", "(_ == _)", "(_ + _)", "(_ && _)", `"${_}-"`,
		"[for k, v in _ : [k, v] if _]", "{ for v in _ : v.id => _... }", "try(_, _)", "merge(_, _)", "merge(_...)", "concat(_, _)", "flatten(_)", "lookup(_, _, _)", "", "")
	if form == "" {
		names := ir.FunctionNames()
		function := ir.LookupFunction(names[random.IntN(len(names))])
		form = function.Name + "(_" + strings.Repeat(", _", max(0, len(function.Params)-1)) + ")"
	}
	parts := strings.Split(form, "_")
	for i := range len(parts) - 1 {
		parts[i] += illTyped(random, random.IntN(depth))
	}
	return strings.Join(parts, "")
}

// Terraform evaluates lazily and has try, so a valid configuration may hold any such expression.
func TestIllTypedExpressionsAreNoInternalError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	places := []string{
		`output "a" { value = %s }`,
		`resource "aws_lb" "a" { tags = %s }`,
		`resource "aws_security_group" "a" { ingress = %s }`,
		`resource "aws_lb" "a" { count = %s }`,
		`resource "aws_lb" "a" { for_each = %s }`,
		"resource \"aws_lb\" \"a\" {\n dynamic \"access_logs\" {\n for_each = %s\n content { bucket = access_logs.value }\n }\n}",
		"module \"a\" {\n source = \"./child\"\n a = 1\n b = %s\n}",
	}
	const child = `variable "a" {}
		variable "b" {
			type    = map(object({ id = string, c = optional(set(number), []) }))
			default = {}
		}
		output "id" { value = [var.a, var.b] }`
	parsed := 0
	for range *illTypedRounds {
		source := fmt.Sprintf(places[random.IntN(len(places))], illTyped(random, 3))
		fsys := fstest.MapFS{"main.tf": {Data: []byte(illTypedPrelude + source)}, "child/main.tf": {Data: []byte(child)}}
		program, diagnostics := transpile.Parse(t.Context(), fsys, transpile.Options{})
		if diagnostics.Has(ir.SeverityError) {
			continue
		}
		parsed++
		for _, target := range transpile.Targets() {
			if _, err := transpile.Emit(t.Context(), program, transpile.Options{To: target}); err != nil {
				assert.NotContains(t, err.Error(), "internal error", "%s: %s", target, source)
			}
		}
	}
	assert.Greater(t, parsed, *illTypedRounds/2)
}
