// Package azure has the facts about Azure Resource Manager that several stages need.
package azure

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

// The types that the deployment engine treats in a way of their own.
const (
	DeploymentType = "Microsoft.Resources/deployments"
	GroupType      = "Microsoft.Resources/resourceGroups"
)

// The API versions for what a program uses without stating one.
const (
	DeploymentVersion = "2022-09-01"
	GroupVersion      = "2021-04-01"
)

// GUIDNamespace is the namespace in which guid() makes its name-based UUID.
const GUIDNamespace = "11fb06fb-712d-4ddd-98c7-e71bbd588830"

// Names hands out names that differ in more than letter case.
type Names map[string]bool

// Claim returns the name, with a number if it is taken.
func (n Names) Claim(name string) string {
	free := name
	for i := 2; n[strings.ToLower(free)]; i++ {
		free = name + "_" + strconv.Itoa(i)
	}
	n[strings.ToLower(free)] = true
	return free
}

// Snake makes an identifier in snake case of any text: "publicIPAddress" gives "public_ip_address".
func Snake(text string) string {
	var words []string
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c > unicode.MaxASCII || !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
		upper := func(i int) bool { return i >= len(word) || unicode.IsUpper(rune(word[i])) }
		lower := func(i int) bool { return i < len(word) && unicode.IsLower(rune(word[i])) }
		start := 0
		for i := 1; i < len(word); i++ {
			// The s of "IPs" does not start a word.
			if upper(i) && (!upper(i-1) || lower(i+1) && (word[i+1] != 's' || lower(i+2))) {
				words, start = append(words, word[start:i]), i
			}
		}
		words = append(words, word[start:])
	}
	name := cmp.Or(strings.ToLower(strings.Join(words, "_")), "value")
	if unicode.IsDigit(rune(name[0])) {
		return "n" + name
	}
	return name
}

// Singular gives the singular of the last segment of a type.
func Singular(plural string) string {
	for _, ending := range [][2]string{{"ies", "y"}, {"sses", "ss"}, {"xes", "x"}, {"ss", "ss"}, {"is", "is"}, {"s", ""}} {
		if stem, ok := strings.CutSuffix(plural, ending[0]); ok {
			return stem + ending[1]
		}
	}
	return plural
}
