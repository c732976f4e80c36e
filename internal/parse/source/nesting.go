package source

import (
	"bytes"
	"fmt"
	"unicode"
)

// Parsers recurse on brackets and operators, and Go cannot recover from a stack overflow.
const (
	// MaxNesting is how many brackets, quotes and template directives may be open at once.
	MaxNesting = 256
	// MaxOperators is how many operators and indexes one expression may chain.
	MaxOperators = 20_000
)

// Syntax is a way to read text.
type Syntax uint8

// The syntaxes.
const (
	HCL Syntax = iota
	Template
	JSON
)

// CheckNesting refuses text that is too deep to hand to a recursive parser, and gives the offset
// at which it became so. It is many times quicker than lexing, and leaves other faults to the parser.
func CheckNesting(text []byte, syntax Syntax) (offset int, err error) {
	s := nesting{text: text, json: syntax == JSON, open: make([]frame, 1, 16)}
	if syntax == Template {
		s.open[0].opener = inTemplate
	}
	for s.at < len(text) {
		offset = s.at
		if top := s.top(); top.opener == inQuotes || top.opener == inHeredoc || top.opener == inTemplate {
			s.stepInText(top)
		} else {
			s.stepInCode(top)
		}
		if len(s.open)-1+s.directives > MaxNesting {
			return offset, fmt.Errorf("nesting is deeper than the limit of %d levels", MaxNesting)
		}
		if s.operators > MaxOperators {
			return offset, fmt.Errorf("an expression chains more than the limit of %d operators", MaxOperators)
		}
	}
	return 0, nil
}

// The openers that are not brackets.
const (
	inQuotes   = '"'
	inHeredoc  = '<'
	inTemplate = 'T'
)

type frame struct {
	opener                byte
	operators, directives int
	heredocEnd            []byte
}

type nesting struct {
	text                  []byte
	at                    int
	json                  bool
	noCommentEnd          bool
	open                  []frame
	operators, directives int // summed over open
}

func (s *nesting) top() *frame { return &s.open[len(s.open)-1] }

func (s *nesting) push(opener byte) { s.open = append(s.open, frame{opener: opener}) }

func (s *nesting) pop() {
	s.operators -= s.top().operators
	s.directives -= s.top().directives
	s.open = s.open[:len(s.open)-1]
}

func (s *nesting) sees(prefix string) bool { return bytes.HasPrefix(s.text[s.at:], []byte(prefix)) }

func (s *nesting) restOfLine() []byte {
	line, _, _ := bytes.Cut(s.text[s.at:], []byte("\n"))
	return line
}

// skipTo moves past the next byte that is in stops and returns it, or 0 at the end.
func (s *nesting) skipTo(stops *[256]bool) byte {
	for i, c := range s.text[s.at:] {
		if stops[c] {
			s.at += i + 1
			return c
		}
	}
	s.at = len(s.text)
	return 0
}

var (
	codeStops = [256]bool{
		'(': true, '[': true, '{': true, ')': true, ']': true, '}': true, '"': true, '#': true, ',': true, '=': true,
		'?': true, '!': true, '+': true, '-': true, '*': true, '/': true, '%': true, '<': true, '>': true, '&': true, '|': true,
	}
	textStops = [256]bool{'"': true, '\\': true, '$': true, '%': true, '\n': true}
)

func (s *nesting) stepInCode(top *frame) {
	switch c := s.skipTo(&codeStops); {
	case c == '(' || c == '{' || c == inQuotes:
		s.push(c)
	case c == '[':
		s.countOperator(top)
		s.push(c)
	case c == ')' && top.opener == '(', c == ']' && top.opener == '[':
		s.pop()
	case c == '}':
		s.closeBrace()
	case c == ',', c == '=' && !s.sees("=") && !s.sees(">"):
		s.operators -= top.operators
		top.operators = 0
	case s.json:
	case c == '#', c == '/' && s.sees("/"):
		s.at += len(s.restOfLine())
	case c == '/' && s.sees("*") && s.skipBlockComment():
	case c == '<' && s.sees("<") && s.openHeredoc():
	case c == '-' && s.at > 1 && unicode.IsLetter(rune(s.text[s.at-2]&0x7f)): // within a name
	default:
		if s.sees("=") {
			s.at++
		}
		s.countOperator(top)
	}
}

func (s *nesting) countOperator(top *frame) {
	top.operators++
	s.operators++
}

// closeBrace also ends brackets that were left open, since the lexer pairs only braces.
func (s *nesting) closeBrace() {
	for s.top().opener == '(' || s.top().opener == '[' {
		s.pop()
	}
	if s.top().opener == '{' {
		s.pop()
	}
}

func (s *nesting) skipBlockComment() bool {
	if s.noCommentEnd {
		return false
	}
	end := bytes.Index(s.text[s.at+1:], []byte("*/"))
	if s.noCommentEnd = end < 0; s.noCommentEnd {
		return false
	}
	s.at += end + len("**/")
	return true
}

func (s *nesting) openHeredoc() bool {
	rest := bytes.TrimPrefix(s.text[s.at+1:], []byte("-"))
	after := bytes.TrimLeftFunc(rest, func(r rune) bool {
		return r == '_' || r == '-' || unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	marker := rest[:len(rest)-len(after)]
	if len(marker) == 0 || !bytes.HasPrefix(bytes.TrimPrefix(after, []byte("\r")), []byte("\n")) {
		return false
	}
	s.at = len(s.text) - len(after)
	s.open = append(s.open, frame{opener: inHeredoc, heredocEnd: marker})
	return true
}

func (s *nesting) stepInText(top *frame) {
	switch c := s.skipTo(&textStops); {
	case c == '\\' && top.opener == inQuotes:
		s.at++
	case c == '"' && top.opener == inQuotes, c == '\n' && s.json:
		s.pop()
	case c == '\n' && top.opener == inHeredoc:
		if line := s.restOfLine(); bytes.Equal(bytes.TrimSpace(line), top.heredocEnd) {
			s.at += len(line)
			s.pop()
		}
	case s.json:
	case c == '$' && s.sees("${"), c == '%' && s.sees("%{"):
		s.at += 2
	case (c == '$' || c == '%') && s.sees("{"):
		s.at++
		if c == '%' {
			s.countDirective(top)
		}
		s.push('{')
	}
}

func (s *nesting) countDirective(top *frame) {
	switch keyword := bytes.TrimLeft(s.text[s.at:], "~ \t\r\n"); {
	case bytes.HasPrefix(keyword, []byte("else")):
	case !bytes.HasPrefix(keyword, []byte("end")):
		top.directives++
		s.directives++
	case top.directives > 0:
		top.directives--
		s.directives--
	}
}
