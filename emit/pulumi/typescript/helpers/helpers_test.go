package helpers

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/emit/pulumi/internal/shake"
)

func TestSourceExportsOnlyWhatIsWanted(t *testing.T) {
	source, packages := Source([]string{"notNull"})
	assert.Equal(t, `/** Throws, in a place where only an expression can stand. */
function fail(message: string): never {
    throw new Error(message);
}

/** The value itself, which must not be null. */
export function notNull<T>(value: T): NonNullable<T> {
    return value ?? fail("the value must not be null");
}
`, source)
	assert.Empty(t, packages)
}

func TestSourceExportsEveryOverloadOrNone(t *testing.T) {
	source, _ := Source([]string{"tostring"})
	assert.Equal(t, 3, strings.Count(source, "\nexport function tostring("))
	source, _ = Source([]string{"join"})
	assert.Equal(t, 3, strings.Count(source, "\nfunction tostring("))
}

func TestSourceJoinsImportsAndNamesPackages(t *testing.T) {
	source, packages := Source([]string{"yamldecode", "md5", "uuid", "convertInputs"})
	imports, _, _ := strings.Cut(source, "\n\n")
	assert.Equal(t, `import * as pulumi from "@pulumi/pulumi";
import { createHash, randomUUID } from "node:crypto";
import * as YAML from "yaml";`, imports)
	assert.Len(t, packages, 1)
	assert.Regexp(t, `^\d+\.\d+\.\d+$`, packages["yaml"])

	reordered, _ := Source([]string{"convertInputs", "uuid", "md5", "yamldecode", "md5"})
	assert.Equal(t, source, reordered)
}

func TestSourceWithoutNamesIsEmpty(t *testing.T) {
	source, _ := Source(nil)
	assert.Empty(t, source)
}

func TestHas(t *testing.T) {
	assert.True(t, Has("cidrsubnet"))
	assert.True(t, Has("parsePrefix"), "a name that is not exported")
	assert.False(t, Has("templatefile"))
}

// All the files become one, so a name may be declared in only one of them.
func TestNamesAreUnique(t *testing.T) {
	seen := map[string]bool{}
	for _, source := range sources() {
		previous := ""
		for line := range strings.Lines(source) {
			if name := declaredName(line); name != "" && name != previous {
				require.False(t, seen[name], "%s is declared twice", name)
				seen[name], previous = true, name
			}
		}
	}
	assert.True(t, seen["types"])
}

// BenchmarkFirstUse is what one process pays for a program that calls many helpers.
func BenchmarkFirstUse(b *testing.B) {
	names := strings.Fields("at attempt concat convert element format jsonencode length lookup merge regexall types")
	for b.Loop() {
		shake.New(typescript, sources()...).Select(names)
	}
}
