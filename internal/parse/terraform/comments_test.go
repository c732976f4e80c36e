package terraform_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

const commented = `# Heading

// On the block.
locals {
  # On a.
  a = "# not a comment" # Beside a.

  b = merge(
    # In a call.
    {}, /* Also. */
  )
  # After b.
}

/*
 * Starred,
 *   and indented.
 */
resource "aws_instance" "größe" {
  count = 1 # On count.
  tags = {
    # On a key.
    a = 1
  }
  zones = [
    "a", # Beside an item.
    # Above an item.
    "b",
  ]
  # On a nested block.
  disk {
    # Inside it.
  }
  lifecycle {
    # On a lifecycle argument.
    prevent_destroy = true
  }
}
variable "v" {
  type = object({
    size = number # In GiB.
  })
}
# The end.`

func TestComments(t *testing.T) {
	m := root(t, files{"main.tf": commented})
	a, b := find[*ir.Local](t, m, "local.a"), find[*ir.Local](t, m, "local.b")
	assert.Equal(t, &ir.Comments{Detached: [][]string{{"Heading"}}, Above: []string{"On the block.", "On a."}, Beside: "Beside a."}, a.Comments)
	assert.Equal(t, &ir.Comments{Above: []string{"In a call.", "Also."}, Below: []string{"After b."}}, b.Comments)
	r, v := find[*ir.Resource](t, m, "aws_instance.größe"), find[*ir.Input](t, m, "var.v")
	assert.Equal(t, []bool{false, true, true, false}, []bool{a.Spaced, b.Spaced, r.Spaced, v.Spaced})
	assert.Equal(t, &ir.Comments{Above: []string{"Starred,", "  and indented.", "On count.", "On a lifecycle argument."}}, r.Comments)
	assert.Equal(t, &ir.Comments{Above: []string{"size: In GiB."}, Below: []string{"The end."}}, v.Comments)
	assert.Equal(t, []string{"On a key."}, as[*ir.Object](t, r.Body.Get("tags")).Items[0].Comments.Above)
	assert.Equal(t, []*ir.Comments{{Beside: "Beside an item."}, {Above: []string{"Above an item."}}}, as[*ir.List](t, r.Body.Get("zones")).Comments)
	disk := as[*ir.Object](t, as[*ir.List](t, r.Body.Get("disk")).Items[0])
	assert.Equal(t, []string{"On a nested block.", "Inside it."}, disk.Comments.Above)
}

func as[T ir.Expr](t *testing.T, e ir.Expr) T {
	t.Helper()
	node, ok := e.(T)
	require.True(t, ok, show(e))
	return node
}

func TestCommentsThatHaveNoNodeOfTheirOwn(t *testing.T) {
	m := root(t, files{
		"a.tf":      "# Only a remark.\n",
		"b.tf":      "locals {\n # Nothing yet.\n}\nlocals {\n a = <<E\n# text\nE\n}",
		"c.tf.json": `{"output": {"o": {"//": ["One.", "Two."], "value": 1}}}`,
	})
	assert.Equal(t, &ir.Comments{Detached: [][]string{{"Only a remark."}, {"Nothing yet."}}}, find[*ir.Local](t, m, "local.a").Comments)
	assert.Equal(t, []string{"One.", "Two."}, find[*ir.Output](t, m, "output.o").Comments.Above)
}

func TestEncodingsAndLineEnds(t *testing.T) {
	summary := func(name, text string) []any {
		var all []any
		for _, d := range root(t, files{name: text}).Declarations {
			all = append(all, d.Address(), d.Info().Comments, d.Info().Spaced, d.Info().Start.Line)
			ir.WalkDeclaration(d, func(e ir.Expr) bool { all = append(all, show(e)); return false })
		}
		return all
	}
	for name, text := range (files{"main.tf": commented, "main.tf.json": jsonResource}) {
		crlf := strings.ReplaceAll(text, "\n", "\r\n")
		little, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
		require.NoError(t, err)
		big, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		for _, saved := range []string{"\uFEFF" + text, crlf, little, big} {
			assert.Equal(t, summary(name, text), summary(name, saved))
		}
	}
}

func TestHeredocKeepsCRLFAsTerraformDoes(t *testing.T) {
	program, diags := parse(t, files{"main.tf": "locals {\r\n a = <<E\r\nx\r\nE\r\n}\r\n"}, terraform.Options{})
	assert.Equal(t, `"x\r\n"`, show(find[*ir.Local](t, program.Root(), "local.a").Value))
	require.Len(t, diags, 1)
	assert.Contains(t, diags[0], "main.tf:2: note: the heredocs in this file end their lines with CRLF")
}
