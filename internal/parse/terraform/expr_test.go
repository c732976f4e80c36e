package terraform_test

import (
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/tryfunc"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

const declarations = `
terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}
variable "v" {}
resource "aws_vpc" "a" {}
data "aws_ami" "b" {}
ephemeral "random_password" "c" {}
`

func expression(t *testing.T, text string) ir.Expr {
	t.Helper()
	program, _ := parse(t, files{"main.tf": declarations + "locals {\n x = " + text + "\n}"}, terraform.Options{})
	return find[*ir.Local](t, program.Root(), "local.x").Value
}

func TestExpressions(t *testing.T) {
	for text, want := range map[string]string{
		`-1.5`:                               `-1.5`,
		`-var.v`:                             `(-<var.v>)`,
		`"a$${b}%%{c}${"d"}"`:                `"a${b}%{c}d"`,
		`""`:                                 `""`,
		`"${var.v}"`:                         `<var.v>`,
		`"${""}${var.v}"`:                    `text(<var.v>)`,
		"<<-E\n  a\n   b ${var.v}\n  c\n  E": `text("a\n b ", <var.v>, "\nc\n")`,
		`"%{if var.v}a%{endif}"`:             `text(if(<var.v>, "a", ""))`,
		`"%{for n in var.v}${n}%{endfor}"`:   `text(for-text(<var.v>, text($n)))`,
		`aws_vpc.a.0.id`:                     `<aws_vpc.a>[0].id`,
		`aws_vpc.a.*.id[0]`:                  `splat(<aws_vpc.a>, $item.id)[0]`,
		`aws_vpc.a[*].id[0]`:                 `splat(<aws_vpc.a>, $item.id[0])`,
		`var.v[*].a[*].b`:                    `splat(<var.v>, splat($item.a, $item.b))`,
		`resource.aws_vpc.a.id`:              `<aws_vpc.a>.id`,
		`[data.aws_ami.b, ephemeral.random_password.c]`:      `[<data.aws_ami.b>, <ephemeral.random_password.c>]`,
		`[path.module, terraform.workspace]`:                 `[@path.module, @terraform.workspace]`,
		`{ a = 1, "b c" = 2, (var.v) = 3, 4 = 4, null = 5 }`: `{a = 1, b c = 2, (<var.v>) = 3, 4 = 4, null = 5}`,
		`{ a = 1, b = 2, a = 3 }`:                            `{b = 2, a = 3}`,
		`{ for k, var in var.v : k => var.v... if var }`:     `for-groups(<var.v>, $k, $var.v, $var)`,
		`(1 + 2) * 3 > 4 || !true`:                           `((((1 + 2) * 3) > 4) || (!true))`,
		`core::max(var.v...)`:                                `max(<var.v>...)`,
		`provider::aws::arn_parse("a")`:                      `aws:arn_parse("a")`,
		`convert(var.v, list(string))`:                       `convert(<var.v>, list(string))`,
	} {
		t.Run(text, func(t *testing.T) { assert.Equal(t, want, show(expression(t, text))) })
	}
}

func TestFoldAgreesWithHCL(t *testing.T) {
	context := &hcl.EvalContext{Functions: map[string]function.Function{
		"try": tryfunc.TryFunc, "can": tryfunc.CanFunc, "max": stdlib.MaxFunc, "split": stdlib.SplitFunc, "join": stdlib.JoinFunc,
	}}
	for _, text := range []string{
		`1 + "2" * 3 % 4`, `1 / 3`, `1 == "1"`, `[1] != [1]`, `!"true"`, `-"2"`, `1 + null`, `"a" < 1`, `1 % 0`,
		`true ? 1 : "a"`, `false ? null : 1`, `true ? [1] : ["a", "b"]`, `true ? 1 : [][0]`, `true ? 1 : {}`, `null ? 1 : 2`,
		`false && [][0]`, `true || [][0]`, `true && "false"`,
		`"a${1.50}${true}"`, `"a${null}"`, `"%{for i, v in ["a", "b"]}${i}=${v} %{endfor}"`,
		`[for k, v in { b = 1, a = 2 } : k if v > 0]`, `{ for v in [1, 2, 1] : v => v... }`, `{ for v in [1, 1] : v => v }`, `[for v in null : v]`,
		`[{ a = 1 }, { a = 2 }][*].a`, `{ a = 1 }[*].a`, `null[*]`, `split(",", "a,b")[*]`,
		`{ (1 + 1) = 2 }["2"]`, `[1, 2]["1"]`, `{ a = 1 }.b`,
		`try({}.a, null, 1)`, `can([][0])`, `try([][0])`, `max([1, "3"]...)`, `join("-", [1, true])`,
	} {
		t.Run(text, func(t *testing.T) {
			parsed, diags := hclsyntax.ParseExpression([]byte(text), "", hcl.InitialPos)
			require.Empty(t, diags)
			want, diags := parsed.Value(context)
			got, ok := ir.Fold(expression(t, text))
			require.Equal(t, !diags.HasErrors(), ok)
			assert.True(t, !ok || want.RawEquals(got), "want %#v, got %#v", want, got)
		})
	}
}

func TestFoldFollowsTerraformsFunctions(t *testing.T) {
	for text, want := range map[string]string{
		`length("héllo")`:                   `5`,
		`length({ a = 1 })`:                 `1`,
		`coalesce("", null, 2)`:             `"2"`,
		`lookup({ a = 1 }, "b", null)`:      `null`,
		`lookup(tomap({ a = "" }), "b", 1)`: `"1"`,
		`replace("a.b", ".", "-")`:          `"a-b"`,
		`replace("ab", "/(a)/", "$1$1")`:    `"aab"`,
		`dirname("a/b/c")`:                  `"a/b"`,
		`toset(["b", 1, "b"])`:              `["1","b"]`,
		`startswith("ab", "a")`:             `true`,
		`format("%03d", 7)`:                 `"007"`,
	} {
		t.Run(text, func(t *testing.T) {
			got, ok := ir.Fold(expression(t, text))
			require.True(t, ok)
			assert.Equal(t, want, show(&ir.Literal{Value: got}))
		})
	}
}

func TestFoldRefusesWhatIsNotConstantOrTooLarge(t *testing.T) {
	for _, text := range []string{
		`var.v`, `length([var.v])`, `true ? 1 : var.v`, `try(var.v, 1)`, `can(var.v)`, `uuid()`, `sensitive(1)`, `try(md5("a"), 1)`,
		`try(indent(1e12, "a\nb"), 1)`, `format("%999999999999d", 1)`, `"a${tonumber("1e99999999")}"`, `"1e99999999" % 7`,
		`setproduct(range(1000), range(1000), range(1000))`,
		`[for a in range(1000) : [for b in range(1000) : [for c in range(1000) : 1]]]`,
	} {
		t.Run(text, func(t *testing.T) {
			_, ok := ir.Fold(expression(t, text))
			assert.False(t, ok)
		})
	}
}
