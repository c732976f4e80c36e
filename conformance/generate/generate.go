// Package generate writes random Terraform configurations that are well typed and do not fail.
package generate

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// prelude declares what the expressions read: plain values and eventual ones, typed and not.
const prelude = `
variable "text" { default = "plain" }
variable "number" { default = 3 }
variable "flag" { default = true }
variable "absent" {
  type    = string
  default = null
}
variable "names" {
  type    = list(string)
  default = ["b", "a", "10", "9"]
}
variable "labels" {
  type    = map(string)
  default = { "20" = "x", "3" = "y", Name = "z", length = "4" }
}
variable "servers" {
  type    = list(object({ name = string, size = optional(number, 2), note = optional(string) }))
  default = [{ name = "one" }, { name = "two", size = 5, note = "n" }]
}
variable "loose" { default = { text = "t", number = 7, names = ["p", "q"], labels = { k = "v" }, server = { name = "s", size = 1 } } }

resource "random_pet" "one" { keepers = { k = "kept" } }
resource "random_pet" "many" {
  count  = 2
  length = count.index + 1
}
resource "random_pet" "keyed" {
  for_each = toset(["x", "y"])
  prefix   = each.key
}
resource "random_pet" "none" { count = var.flag ? 0 : 1 }
resource "random_shuffle" "order" { input = ["c", "d"] }
`

// awkward is text that means something in one of the targets.
var awkward = []string{
	`"`, `'`, "`", "${x}", "%{x}", "{0}", "%s", `\`, `\n`, "*/", "/*", "//", "#", "[x]", "\n", "\r\n", "\t", "\u2028", "\x00", "é", "🚀",
	`"""`, "__proto__", "constructor", "class", "None", "null", "true", "010", "1e3", "", " ",
}

type generator struct {
	*rand.Rand
	// names are the locals, module outputs and loop variables in scope, by kind.
	names   map[string][]string
	counter int
}

// Configuration gives the files of a configuration with the given number of outputs.
func Configuration(seed uint64, outputs int) map[string]string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), names: map[string][]string{}}
	files := map[string]string{}
	var main strings.Builder
	main.WriteString(prelude)
	for i := range outputs {
		kind := kinds[g.IntN(len(kinds))]
		value, name := g.expression(kind.name, 3), fmt.Sprintf("v%d", i)
		switch g.IntN(8) {
		case 0:
			fmt.Fprintf(&main, "locals { %s = %s }\n", name, value)
			value = "local." + name
			g.names[kind.name] = append(g.names[kind.name], value)
		case 1:
			module, declared := kind.name, kind.declared
			if g.IntN(2) == 0 {
				module, declared = "loose_"+module, "any"
			}
			files[module+"/main.tf"] = fmt.Sprintf("variable \"v\" { type = %s }\noutput \"v\" { value = var.v }\n", declared)
			fmt.Fprintf(&main, "module %q {\n  source = \"./%s\"\n  v = %s\n}\n", name, module, value)
			value = "module." + name + ".v"
			g.names[kind.name] = append(g.names[kind.name], value)
		}
		fmt.Fprintf(&main, "output %q {\n  description = %s\n  value = %s\n}\n", name, g.text(), value)
	}
	files["main.tf"] = main.String()
	return files
}

func (g *generator) text() string {
	text := awkward[g.IntN(len(awkward))] + awkward[g.IntN(len(awkward))]
	return string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes())
}

var placeholder = regexp.MustCompile(`<(\w+)(?: (\w+))?>`)

// expression fills in a random form of a kind. <kind> is an expression of that kind. <new v> names a loop
// variable, <in> is the colon after which it is in scope, and <v> reads it.
func (g *generator) expression(name string, depth int) string {
	k := kindNamed(name)
	forms := k.leaves
	if depth > 0 && len(k.forms) > 0 && g.IntN(5) > 0 {
		forms = slices.Concat(k.forms, anyKindForms)
	} else if known := g.names[name]; len(known) > 0 && g.IntN(2) == 0 {
		return known[max(0, len(known)-1-g.IntN(4))]
	}
	bound := map[string]string{}
	var undo []func()
	filled := placeholder.ReplaceAllStringFunc(forms[g.IntN(len(forms))], func(match string) string {
		parts := placeholder.FindStringSubmatch(match)
		switch part, variable := strings.Replace(parts[1], "self", name, 1), parts[2]; {
		case variable != "":
			g.counter++
			bound[variable] = variable + strconv.Itoa(g.counter)
			return bound[variable]
		case part == "in": // from here on, the variables are in scope
			for _, binding := range bindings {
				if variable := bound[binding.variable]; variable != "" {
					before := g.names[binding.kind]
					g.names[binding.kind] = append(slices.Clip(before), variable)
					undo = append(undo, func() { g.names[binding.kind] = before })
				}
			}
			return ":"
		case bound[part] != "":
			return bound[part]
		case part == "text":
			return g.text()
		default:
			return g.expression(part, depth-1)
		}
	})
	for i := len(undo) - 1; i >= 0; i-- {
		undo[i]()
	}
	return filled
}
