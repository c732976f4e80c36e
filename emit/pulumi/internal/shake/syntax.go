package shake

import "strings"

// Syntax tells the identifiers in code from the words in its comments and strings.
type Syntax struct {
	// Literals are the forms of comments and strings. The first that fits is taken.
	Literals []Literal
	// SlashPatterns is set where a slash that no space follows opens a regular expression.
	SlashPatterns bool
}

// Literal is one form of comment or string.
type Literal struct {
	Open, Close string
	// Escapes is set where a backslash protects the next character.
	Escapes bool
	// Interpolation opens code within the literal, which runs to the matching "}".
	Interpolation string
}

// identifiers visits each identifier in code that is not a member's name after a dot.
// It stops after a "}" that closes nothing, and gives the text from there on.
func (s Syntax) identifiers(code string, visit func(name string)) (rest string) {
	for depth := 0; code != "" && depth >= 0; {
		if literal := s.literalAt(code); literal != nil {
			code = s.skipLiteral(code[len(literal.Open):], literal, visit)
			continue
		}
		length := wordLength(code)
		switch {
		case length > 0:
			visit(code[:length])
		case strings.HasPrefix(code, "..."):
			length = len("...")
		case code[0] == '.':
			length = 1 + wordLength(code[1:])
		case code[0] == '/' && s.SlashPatterns && !strings.HasPrefix(code, "/ "):
			length = patternLength(code)
		case code[0] == '{':
			depth++
		case code[0] == '}':
			depth--
		}
		code = code[max(length, 1):]
	}
	return code
}

func (s Syntax) literalAt(code string) *Literal {
	for i := range s.Literals {
		if literal := &s.Literals[i]; code[0] == literal.Open[0] && strings.HasPrefix(code, literal.Open) {
			return literal
		}
	}
	return nil
}

// skipLiteral gives the text after a literal's end.
func (s Syntax) skipLiteral(text string, literal *Literal, visit func(name string)) string {
	for text != "" {
		switch {
		case text[0] == literal.Close[0] && strings.HasPrefix(text, literal.Close):
			return text[len(literal.Close):]
		case literal.Escapes && text[0] == '\\':
			text = text[min(2, len(text)):]
		case literal.Interpolation != "" && strings.HasPrefix(text, literal.Interpolation):
			text = s.identifiers(text[len(literal.Interpolation):], visit)
		default:
			text = text[1:]
		}
	}
	return ""
}

// patternLength measures the regular expression that text starts with, flags included.
func patternLength(text string) int {
	inClass := false
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '[', ']':
			inClass = text[i] == '['
		case '/':
			if !inClass {
				return i + 1 + wordLength(text[i+1:])
			}
		}
	}
	return len(text)
}

// Word gives the identifier that text starts with, if any.
func Word(text string) string {
	return text[:wordLength(text)]
}

func wordLength(text string) int {
	for i := range len(text) {
		if c := text[i]; c != '_' && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z') {
			return i
		}
	}
	return len(text)
}
