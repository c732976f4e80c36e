package generate

import "slices"

// A kind is a type, with the ways to write a value of it.
type kind struct {
	name, declared string
	leaves, forms  []string
}

// bindings gives the kind of each loop variable that a form may name.
var bindings = []struct{ variable, kind string }{{"s", "string"}, {"k", "string"}, {"n", "number"}, {"o", "server"}}

var kinds = []kind{
	{"string", "string",
		[]string{"<text>", "var.text", "var.loose.text", "var.labels.Name", "random_pet.one.id", "random_pet.many[1].id", `random_pet.keyed["x"].id`, "var.servers[0].name"},
		[]string{
			`"${<string>}-${<number>}${<bool>}"`, "upper(<string>)", "join(<text>, <strings>)", "jsonencode(<data>)", `coalesce(<nullable>, <string>, "last")`,
			`element(concat(<strings>, ["end"]), <index>)`, "lookup(<labels>, <string>, <string>)", "try(<strings>[<number>], <string>)",
			"try(<labels>[<string>], <string>)", "try(upper(<nullable>), <string>)", `format("%s:%5v", <string>, <number>)`, "<server>.name",
			`"%{for <new s> in <strings>}[${<s>}]%{endfor}."`, `"%{if <bool>}${<string>}%{else}no%{endif}."`, "tostring(<number>)",
			"try(random_pet.none[0].id, <string>)", "substr(<string>, 0, 2)", `replace(<string>, "e", "E")`,
		}},
	{"number", "number",
		[]string{"0", "2", "-1", "1.5", "var.number", "var.loose.number", "random_pet.many[0].length", "var.servers[1].size"},
		[]string{
			"(<number> + <number>)", "(<number> - <number>)", "(<number> * 2)", "(<number> / 4)", "(floor(<number>) % 3)", "length(<string>)", "length(<strings>)",
			"length(<labels>)", "length(<servers>)", "max(<number>, <number>)", "min(0, <numbers>...)", "sum(concat([1], <numbers>))", "<server>.size", "abs(<number>)",
		}},
	{"bool", "bool",
		[]string{"true", "false", "var.flag", "(var.absent == null)"},
		[]string{
			"(<bool> && <bool>)", "(<bool> || <bool>)", "!<bool>", "(<string> == <string>)", "(<number> != <number>)", "(<number> < <number>)", "(<bool> == <bool>)",
			"(<nullable> != null)", "(<nullable> == <string>)", "contains(<strings>, <string>)", "can(<labels>[<string>])", "can(<strings>[<number>])",
			"alltrue([for <new n> in <numbers> <in> <bool>])", "startswith(<string>, <string>)",
		}},
	{"nullable", "string",
		[]string{"var.absent", "var.servers[0].note", "var.servers[1].note", "random_pet.one.prefix", "one(random_pet.none[*].id)"},
		[]string{"<string>", "(<bool> ? null : <string>)", "lookup(<labels>, <string>, null)", "try(<strings>[0], null)", "try(<labels>.k, null)"}},
	{"strings", "list(string)",
		[]string{"[]", "var.names", "var.loose.names", "(random_pet.many[*].id)", "random_shuffle.order.input", "(values(random_pet.keyed)[*].id)", "(random_pet.none[*].id)"},
		[]string{
			"[<string>, <string>]", "concat(<strings>, <strings>)", "[for <new s> in <strings> <in> <string>]", "[for <new s> in <strings> <in> <s> if <bool>]",
			"[for <new n>, <new s> in <strings> <in> <string> if <bool>]", "[for <new k>, <new s> in <labels> <in> <string>]", "keys(<labels>)", "values(<labels>)",
			"[for <new k>, <new s> in toset(<strings>) <in> <k>]", "flatten([<strings>, [<strings>], <string>])", "compact([<nullable>, <string>])", "distinct(<strings>)",
			"sort(<strings>)", "reverse(<strings>)", "(<servers>[*].name)", `split("-", <string>)`, "tolist(setunion(<strings>, [<string>]))",
			`coalescelist(<strings>, ["none"])`, "[for <new p> in random_pet.keyed <in> <p>.id if <p>.prefix != <string>]",
		}},
	{"numbers", "list(number)",
		[]string{"[]", "range(3)", "(random_pet.many[*].length)"},
		[]string{"[<number>, <number>]", "[for <new s> in <strings> <in> <number>]", "(<servers>[*].size)", "concat(<numbers>, [<number>])"}},
	{"labels", "map(string)",
		[]string{"{}", "var.labels", "var.loose.labels", "random_pet.one.keepers"},
		[]string{
			"{ k = <string>, <text> = <string> }", "{ (<string>) = <string> }", "merge(<labels>, <labels>)", "merge(<labels>, { k = <string> }, null)",
			"{ for <new k>, <new s> in <labels> <in> <k> => <string> }", "{ for <new k>, <new s> in <labels> <in> <k> => <s> if <bool> }",
			"{ for <new s> in toset(<strings>) <in> <s> => <string> }", `zipmap(["a", "b"], [<string>, <string>])`, "merge({}, [for <new o> in <servers> <in> { (<o>.name) = <string> }]...)",
			"{ for <new k>, <new p> in random_pet.keyed <in> <k> => <p>.id }",
		}},
	{"server", "object({ name = string, size = number })",
		[]string{"var.loose.server", `{ name = "fixed", size = 1 }`},
		[]string{"{ name = <string>, size = <number> }", "merge(<server>, { size = <number> })"}},
	{"servers", "list(object({ name = string, size = number }))",
		[]string{"[]", "[for server in var.servers : { name = server.name, size = server.size }]"},
		[]string{
			"[<server>, <server>]", "[for <new s> in <strings> <in> <server>]", "[for <new o> in <servers> <in> <o> if <bool>]", "concat(<servers>, <servers>)",
			"flatten([for <new s> in <strings> <in> <servers>])",
		}},
}

// anyKindForms give a value of whatever kind self is.
var anyKindForms = []string{
	"(<bool> ? <self> : <self>)", "[<self>, <self>][<index>]", "{ a = <self>, b = <number> }.a", "try(var.loose.missing, <self>)",
	"try(random_pet.one.keepers.missing == null ? <self> : <self>, <self>)", `lookup({ k = <self> }, "k", null)`,
}

// helperKinds are parts of forms that are no one type.
var helperKinds = []kind{
	{name: "index", leaves: []string{"0", "1", "(var.number - 2)", "(random_pet.many[0].length - 1)"}},
	{name: "data", leaves: []string{"<strings>", "<labels>", "<servers>", "[<nullable>, <number>, <bool>]", "{ for <new s> in <strings> <in> <s> => <number>... }"}},
}

func kindNamed(name string) kind {
	all := slices.Concat(kinds, helperKinds)
	return all[slices.IndexFunc(all, func(k kind) bool { return k.name == name })]
}
