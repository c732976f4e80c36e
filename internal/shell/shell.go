// Package shell spells the commands that a user is told to run.
package shell

import (
	"strings"
	"unicode"
)

// Path gives a path as one argument of a POSIX shell's command.
func Path(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("/._-", r)
	}
	if !strings.ContainsFunc(path, isSpecial) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
