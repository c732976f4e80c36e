package source_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stackferry/stackferry/internal/parse/source"
)

func TestCheckNesting(t *testing.T) {
	for _, test := range []struct {
		syntax   source.Syntax
		repeated string
		refused  bool
	}{
		{source.HCL, `[`, true},
		{source.HCL, `[ "]" `, true},
		{source.HCL, "[ # ]\n", true},
		{source.HCL, `[ /* ] */ `, true},
		{source.HCL, "[ <<E\n]\nE\n,", true},
		{source.HCL, `"${`, true},
		{source.HCL, "!\n", true},
		{source.HCL, `a == b ? c : `, true},
		{source.HCL, `1-`, true},
		{source.HCL, `[*]`, true},
		{source.HCL, `a = "[(\"{$${" # (` + "\n", false},
		{source.HCL, "a-b = <<-E\r\n ([{ \" ${ {} } %%{\r\n E\r\n", false},
		{source.HCL, "a = b[0] ? -1 : !c\n", false},
		{source.HCL, `-1, `, false},
		{source.Template, `%{if a}`, true},
		{source.Template, `%{~ if a }({"%{else}%{ endif ~}`, false},
		{source.JSON, `{"a]}":`, true},
		{source.JSON, `{"a": ["${[\"", -1]},`, false},
	} {
		_, err := source.CheckNesting([]byte(strings.Repeat(test.repeated, source.MaxOperators+1)), test.syntax)
		assert.Equal(t, test.refused, err != nil, test.repeated)
	}
}
