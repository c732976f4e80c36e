package ir

import (
	"slices"
	"strings"
)

// Severity says what a diagnostic means for the conversion.
type Severity string

// The severities, worst first.
const (
	// SeverityError means that the input is wrong, and nothing is written.
	SeverityError Severity = "error"
	// SeverityGap means that something was not carried over. The output stops before it changes anything.
	SeverityGap Severity = "gap"
	// SeverityNote is something to know about a conversion that is complete.
	SeverityNote Severity = "note"
)

// Diagnostic is one finding about the input.
type Diagnostic struct {
	Severity Severity `json:"severity"`
	// Summary says what is the matter, in one line.
	Summary string `json:"summary"`
	// Advice says what to do about it.
	Advice string `json:"advice,omitempty"`
	// Range is zero where the finding has no one place.
	Range Range `json:"range,omitzero"`
}

// String gives the diagnostic in one line.
func (d Diagnostic) String() string {
	text := string(d.Severity) + ": " + d.Summary
	if d.Range.Start.Line > 0 {
		text = d.Range.Place() + ": " + text
	} else if d.Range.File != "" {
		text = d.Range.File + ": " + text
	}
	return text
}

// Diagnostics is a list of findings. One that holds errors also serves as an error.
type Diagnostics []Diagnostic

// Has reports whether any finding has the given severity.
func (ds Diagnostics) Has(severity Severity) bool {
	return slices.ContainsFunc(ds, func(d Diagnostic) bool { return d.Severity == severity })
}

// Error lists the errors, one on each line.
func (ds Diagnostics) Error() string {
	var lines []string
	for _, d := range ds {
		if d.Severity == SeverityError {
			lines = append(lines, d.String())
		}
	}
	return strings.Join(lines, "\n")
}
