package layout

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func list(d *Doc, items ...func()) {
	d.Open()
	d.Text("[")
	d.IndentIfBroken()
	for i, item := range items {
		if i > 0 {
			d.Text(",")
		}
		d.Soft(map[bool]string{true: " "}[i > 0])
		item()
	}
	d.IfBroken(",")
	d.Dedent()
	d.Soft("")
	d.Text("]")
	d.Close()
}

func TestGroupsBreakFromTheOutside(t *testing.T) {
	for width, want := range map[int]string{
		17: "[one, [two, 3]]; ",
		16: "[\n  one,\n  [two, 3],\n]; ",
		10: "[\n  one,\n  [\n    two,\n    3,\n  ],\n]; ",
	} {
		var d Doc
		text := func(s string) func() { return func() { d.Text(s) } }
		list(&d, text("one"), func() { list(&d, text("two"), text("3")) })
		d.Text("; ")
		page := Page{Width: width, Indent: "  "}
		page.Render(&d, 0)
		assert.Equal(t, want, string(page.Text), "width %d", width)
	}
}

func TestVerbatimTextIsNotIndented(t *testing.T) {
	var d Doc
	list(&d, func() { d.Verbatim("a\nb") }, d.Mark)
	page := Page{Width: 80, Indent: "  "}
	page.Render(&d, 1)
	assert.Equal(t, "  [\n    a\nb,\n    ,\n  ]", string(page.Text))
	assert.Equal(t, []int{3}, page.Marks)
}
