package conformance

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/conformance/pulumi"
	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/internal/testcases"
)

func TestPython(t *testing.T) {
	t.Parallel()
	hard := func(name string, values ...map[string]any) testcases.Case {
		return testcases.Case{Name: "python-" + name, Input: tools.Repository("conformance", "testdata", "python", name), Values: values}
	}
	checkPulumi(t, pulumi.Python, append(testcases.All(t), randomCase(t),
		hard("values", nil, map[string]any{"n": 7, "flag": false, "maybe": 0}),
		hard("sdk", nil),
	))
}

func TestPythonBehaviours(t *testing.T) {
	t.Parallel()
	checkBehaviours(t, pulumi.Python)
}

// TestPythonLayout has ruff find nothing to change in seeded expressions of every shape and width.
func TestPythonLayout(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	var source strings.Builder
	for _, kind := range []string{"string", "number", "bool", "list(string)", "map(string)"} {
		for width := range nameWidths {
			fmt.Fprintf(&source, "variable %q { type = %s }\n", variableName(kind[0], width), kind)
		}
	}
	source.WriteString("resource \"random_pet\" \"a\" {}\n")
	for i := range 1500 {
		name, value := fmt.Sprintf("v%d%s", i, strings.Repeat("x", random.IntN(40))), expression(random, "snblm"[i%5], 1+i%4)
		fmt.Fprintf(&source, "locals {\n%s = %s\n}\n", name, value)
	}
	tools.Ruff(t, pulumi.ConvertSource(t, pulumi.Python, source.String()).Dir)
}

const nameWidths = 45

func variableName(kind byte, width int) string {
	return string(kind) + "_" + strings.Repeat("a", 1+width)
}

// shapes are expressions by the first letter of their type. A letter after an at sign stands for one of that type.
var shapes = map[byte][]string{
	's': {
		`upper(@s)`, `(@b ? @s : @s)`, `"a-${@s}-${@n}"`, `"\"${@s}\" é 世界"`, `"one\ntwo ${@s}\nthree"`, `@l[0]`, `@l[@n]`, `@m["key"]`, `@m[@s]`,
		`join(",", @l)`, `replace(@s, "a", @s)`, `try(@s, @s)`, `lookup(@m, @s, @s)`, `split(",", @s)[0]`, `random_pet.a.id`,
		`"a literal that is of some length, as descriptions are"`, `"%{for item in @l}${item}${@s}%{endfor}"`,
	},
	'n': {`(@n + @n)`, `(@n * @n)`, `(@n - @n / 2)`, `length(@l)`, `max(@n, @n)`, `(-@n)`, `(@b ? @n : 1)`},
	'b': {`(@b && @b)`, `(@b || @b)`, `(!@b)`, `(@n > @n)`, `(@s == @s)`, `contains(@l, @s)`, `can(@s)`, `startswith(@s, "a")`},
	'l': {`[@s, @s]`, "[\n# above\n@s, # beside\n]", `concat(@l, [@s])`, `[for item in @l : "${item}${@s}" if @b]`, `(@b ? @l : [])`, `keys(@m)`, `compact(@l)`},
	'm': {`tomap({ key = @s })`, `merge(@m, { (@s) = @s })`, `{ for key, item in @m : key => @s }`, `{ for item in @l : item => @s if @b }`, `(@b ? @m : {})`},
}

func expression(random *rand.Rand, kind byte, depth int) string {
	if depth <= 0 {
		return "var." + variableName(kind, random.IntN(nameWidths))
	}
	parts := strings.Split(shapes[kind][random.IntN(len(shapes[kind]))], "@")
	for i, part := range parts[1:] {
		parts[i+1] = expression(random, part[0], depth-1-random.IntN(2)) + part[1:]
	}
	return strings.Join(parts, "")
}
