package transpile

import (
	"bytes"
	"maps"
	"regexp"

	"github.com/stackferry/stackferry/ir"
)

// span is the first byte of a piece of text, and the byte after its last.
type span struct{ start, end int }

// sourcesToShow returns a program's sources with asterisks for the defaults of sensitive variables.
func sourcesToShow(program *ir.Program) map[string][]byte {
	if program == nil {
		return nil
	}
	sources, secrets := maps.Clone(program.Sources), sensitiveDefaults(program)
	for name, text := range sources {
		spans, declares := secrets[name]
		if !declares {
			spans = likelySecrets(text)
		}
		if len(spans) > 0 {
			sources[name] = masked(text, spans)
		}
	}
	return sources
}

// sensitiveDefaults has an entry, which may be empty, for each file that declares something.
func sensitiveDefaults(program *ir.Program) map[string][]span {
	found := map[string][]span{}
	for _, module := range program.Modules {
		if module == nil {
			continue
		}
		for _, d := range module.Declarations {
			if d == nil {
				continue
			}
			if file := d.Info().File; found[file] == nil {
				found[file] = []span{}
			}
			if input, ok := d.(*ir.Input); ok && input.Sensitive && input.Default != nil {
				at := input.Default.Where()
				found[at.File] = append(found[at.File], span{at.Start.Byte, at.End.Byte})
			}
		}
	}
	return found
}

// likelySecrets stands in for the declarations of a file that could not be parsed.
func likelySecrets(text []byte) (found []span) {
	if bytes.Contains(text, []byte("sensitive")) || bytes.Contains(bytes.ToLower(text), []byte(`"secure`)) {
		for _, match := range regexp.MustCompile(`\bdefault(?:Value)?"?[ \t]*[=:][ \t]*(.*)`).FindAllSubmatchIndex(text, -1) {
			found = append(found, span{match[2], match[3]})
		}
	}
	return found
}

func masked(text []byte, spans []span) []byte {
	text = bytes.Clone(text)
	for _, s := range spans {
		for i := max(s.start, 0); i < min(s.end, len(text)); i++ {
			if text[i] != '\n' {
				text[i] = '*'
			}
		}
	}
	return text
}
