package functions

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	tablePath = "table.json"
	// filesDir is the working directory of every call.
	filesDir = "testdata/files"
	// secret marks the arguments that no error message may repeat.
	secret = "s3cr3t"
)

// tableCase is one call and what Terraform makes of it.
type tableCase struct {
	Source     string            `json:"source"`
	Function   string            `json:"function"`
	Types      []json.RawMessage `json:"types"`
	Args       []json.RawMessage `json:"args"`
	Constraint any               `json:"constraint,omitempty"`
	Result     json.RawMessage   `json:"result,omitempty"`
	ResultType json.RawMessage   `json:"resultType,omitempty"`
	Fails      bool              `json:"fails,omitempty"`
}

// outcome is what a language's runner prints for one case.
type outcome struct {
	Result      any     `json:"result"`
	Error       *string `json:"error"`
	Unsupported string  `json:"unsupported"`
}

func readTable(t *testing.T) []tableCase {
	t.Helper()
	text, err := os.ReadFile(tablePath)
	require.NoError(t, err)
	var table []tableCase
	require.NoError(t, json.Unmarshal(text, &table))
	return table
}

// check compares a runner's output, a JSON array with one outcome for each case, with the table.
// The runner may answer "unsupported" for the sources that are listed, and only for those.
func check(t *testing.T, output []byte, unsupported ...string) {
	t.Helper()
	compare(t, readTable(t), output, unsupported...)
}

func compare(t *testing.T, table []tableCase, output []byte, unsupported ...string) {
	t.Helper()
	var outcomes []outcome
	require.NoError(t, json.Unmarshal(output, &outcomes))
	require.Len(t, outcomes, len(table))
	for i, want := range table {
		switch got := outcomes[i]; {
		case got.Unsupported != "":
			assert.True(t, slices.Contains(unsupported, want.Source), "%s: %s", want.Source, got.Unsupported)
		case got.Error != nil && !want.Fails:
			t.Errorf("%s\n\twant %s\n\tgot an error: %s", want.Source, want.Result, *got.Error)
		case got.Error != nil && strings.Contains(*got.Error, secret):
			t.Errorf("%s\n\tthe error repeats an argument: %s", want.Source, *got.Error)
		case got.Error == nil && want.Fails:
			t.Errorf("%s\n\twant an error\n\tgot  %s", want.Source, canonical(t, got.Result))
		case got.Error == nil:
			var result any
			require.NoError(t, json.Unmarshal(want.Result, &result))
			if canonical(t, result) != canonical(t, got.Result) {
				t.Errorf("%s\n\twant %s\n\tgot  %s", want.Source, canonical(t, result), canonical(t, got.Result))
			}
		}
	}
}

// canonical writes a value as one line of JSON, with its keys in order.
func canonical(t *testing.T, value any) string {
	t.Helper()
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	require.NoError(t, encoder.Encode(value))
	return strings.TrimSpace(text.String())
}
