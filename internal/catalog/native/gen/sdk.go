package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/catalog"
)

// A property is one that both the TypeScript and the Python SDK declare.
type property struct {
	name     string
	python   string
	doc      string // letters and digits only
	optional bool
	// typ is in the catalog's notation, or empty where that has none.
	typ string
}

// A member is a resource class or a function.
type member struct {
	name, version string
	args, results []property
	// formerModules and formerVersions are those of a class's aliases.
	formerModules, formerVersions map[string]bool
}

type module struct {
	name               string
	classes, functions map[string]*member
	// blocks are the nested types: those of inputs without their Args suffix, and those of outputs.
	blocks  map[string][]property
	goNames map[string]string
	// enums has the values of each enum of strings.
	enums map[string][]string
}

var (
	namespaceStart = regexp.MustCompile(`(?m)^export declare namespace (\w+) \{`)
	declaration    = regexp.MustCompile(`^\s*(?:export )?(?:declare )?(?:interface|class) (\w+)`)
	propertyLine   = regexp.MustCompile(`^\s*(?:readonly )?"?(\w+)"?(\??): (.*);$`)
	mapType        = regexp.MustCompile(`\{\s+\[key: string\]: ([^;{]*);\s+\}`)
	apiVersion     = regexp.MustCompile(`Uses Azure REST API version (\d{4}-\d\d-\d\d[-a-z]*)`)
	alias          = regexp.MustCompile(`type: "azure-native:(\w+)(?:/v(\d{8}\w*))?:`)
	enum           = regexp.MustCompile(`export declare const (\w+): \{([^}]*)\}`)
	enumValue      = regexp.MustCompile(`: "([^"]*)";`)
	functionName   = regexp.MustCompile(`export declare function (\w+)\(`)
	pythonMember   = regexp.MustCompile(`(?m)^class (\w+)|@pulumi\.getter(?:\(name="(\w+)"\))?\n(?:    @.*\n)*    def (\w+)\(self\) -> (.*):$`)
)

// readSDK reads the TypeScript SDK, and keeps of it what the Python SDK agrees with.
func readSDK(typescript, python string) map[string]*module {
	modules := map[string]*module{}
	inputs, outputs := namespaces(read(typescript, "types/input.d.ts")), namespaces(read(typescript, "types/output.d.ts"))
	for _, name := range sortedKeys(outputs) {
		m := &module{name: name, classes: map[string]*member{}, functions: map[string]*member{}, blocks: map[string][]property{}}
		pythonTypes, versions := readPython(filepath.Join(python, name))
		for block, properties := range declarations(inputs[name]+outputs[name], pythonTypes, "types.") {
			if input, ok := strings.CutSuffix(block, "Args"); ok || strings.Contains(block, "Response") {
				m.blocks[input] = properties
			}
		}
		files, _ := filepath.Glob(filepath.Join(typescript, name, "*.d.ts"))
		for _, file := range files {
			m.readMember(file, pythonTypes, versions)
		}
		m.readEnums(filepath.Join(typescript, "types", "enums", name, "index.d.ts"))
		m.nameForGo()
		modules[name] = m
	}
	return modules
}

func (m *module) readMember(file string, pythonTypes map[string]pythonProperty, pythonVersions map[string]string) {
	text, base := read(file), strings.TrimSuffix(filepath.Base(file), ".d.ts")
	if base == "index" {
		return
	}
	found, name := declarations(text, pythonTypes, ""), upperFirst(base)
	next := &member{name: name, args: found[name+"Args"], results: found[name]}
	if version := apiVersion.FindStringSubmatch(text); version != nil && version[1] == pythonVersions[squash(name)] {
		next.version = version[1]
	}
	if function := functionName.FindStringSubmatch(text); function != nil {
		next.name, next.results = function[1], found[name+"Result"]
		m.functions[next.name] = next
		return
	}
	for declared := range found { // a file's name does not tell how its class's initials are cased
		if strings.EqualFold(declared, name) {
			next.name, next.args, next.results = declared, found[declared+"Args"], found[declared]
		}
	}
	next.formerModules, next.formerVersions = map[string]bool{m.name: true}, map[string]bool{}
	for _, former := range alias.FindAllStringSubmatch(read(strings.TrimSuffix(file, "d.ts")+"js"), -1) {
		next.formerModules[former[1]], next.formerVersions[former[2]] = true, true
	}
	m.classes[next.name] = next
}

func (m *module) readEnums(file string) {
	m.enums = map[string][]string{}
	text, _ := os.ReadFile(file) // a module without enums has no such file
	for _, found := range enum.FindAllStringSubmatch(string(text), -1) {
		for _, value := range enumValue.FindAllStringSubmatch(found[2], -1) {
			m.enums[found[1]] = append(m.enums[found[1]], value[1])
		}
	}
}

func namespaces(text string) map[string]string {
	found := map[string]string{}
	starts := namespaceStart.FindAllStringSubmatchIndex(text, -1)
	for i, start := range starts {
		end := len(text)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		found[text[start[2]:start[3]]] = text[start[1]:end]
	}
	return found
}

// declarations reads the properties of each interface and class.
func declarations(text string, pythonTypes map[string]pythonProperty, pythonPrefix string) map[string][]property {
	found := map[string][]property{}
	var owner, doc string
	isFunction := functionName.MatchString(text)
	for line := range strings.Lines(mapType.ReplaceAllString(text, "Map<$1>")) {
		line = strings.TrimSpace(line)
		if line == "/**" {
			doc = ""
		} else if strings.HasPrefix(line, "*") {
			doc += squash(line)
		} else if start := declaration.FindStringSubmatch(line); start != nil {
			owner, doc, found[start[1]] = start[1], "", nil
		} else if parts := propertyLine.FindStringSubmatch(line); parts != nil {
			python, inPython := pythonTypes[pythonPrefix+owner+"."+parts[1]]
			p := property{name: parts[1], python: python.name, doc: doc, optional: parts[2] != "" || strings.Contains(parts[3], "| undefined")}
			if inPython || isFunction && strings.HasSuffix(owner, "Args") {
				p.typ = notation(parts[3], python.whole)
			}
			found[owner], doc = append(found[owner], p), ""
		}
	}
	return found
}

// notation writes a TypeScript type as the catalog does.
func notation(t string, whole bool) string {
	t = strings.TrimSuffix(t, " | undefined")
	within := func(mark, inner string) string {
		if inner = notation(inner, whole); inner == "" {
			return ""
		}
		return mark + inner
	}
	last := t[strings.LastIndexByte(t, '.')+1:]
	switch {
	case strings.HasSuffix(t, "[]"):
		return within("[", strings.TrimSuffix(t, "[]"))
	case strings.HasPrefix(t, "pulumi.Input<") || strings.HasPrefix(t, "pulumi.Output<"):
		return within("", t[strings.IndexByte(t, '<')+1:len(t)-1])
	case strings.HasPrefix(t, "Map<"):
		return within("{", t[len("Map<"):len(t)-1])
	case strings.HasPrefix(t, "string | enums."):
		return "s"
	case strings.ContainsAny(t, " ("):
		return ""
	case strings.HasPrefix(t, `"`):
		return "=" + strings.Trim(t, `"`)
	case strings.HasPrefix(t, "enums."):
		return "#" + last
	case strings.HasPrefix(t, "inputs.") || strings.HasPrefix(t, "outputs."):
		return "@" + strings.TrimSuffix(last, "Args")
	case t == "number" && whole:
		return "i"
	}
	return map[string]string{"string": "s", "number": "n", "boolean": "b", "any": "a"}[t]
}

type pythonProperty struct {
	name  string
	whole bool
}

// readPython gives a module's properties by "Class.property", and the API version of each member.
func readPython(dir string) (map[string]pythonProperty, map[string]string) {
	properties, versions := map[string]pythonProperty{}, map[string]string{}
	files, _ := filepath.Glob(filepath.Join(dir, "*.py"))
	for _, file := range files {
		text, base, prefix, owner := read(file), strings.TrimSuffix(filepath.Base(file), ".py"), "", ""
		if base == "_inputs" || base == "outputs" {
			prefix = "types."
		} else if version := apiVersion.FindStringSubmatch(text); version != nil {
			versions[squash(base)] = version[1]
		}
		for _, parts := range pythonMember.FindAllStringSubmatch(text, -1) {
			switch wire := parts[2]; {
			case parts[1] != "":
				owner = strings.Replace(parts[1], "InitArgs", "Args", 1)
			case wire == "":
				wire = strings.TrimSuffix(parts[3], "_")
				fallthrough
			default:
				properties[prefix+owner+"."+wire] = pythonProperty{parts[3], strings.Contains(parts[4], "_builtins.int")}
			}
		}
	}
	return properties, versions
}

// nameForGo finds the names that the Go SDK gives to classes, functions and ("@" and a name) nested types.
func (m *module) nameForGo() {
	schema := catalog.Schema{Settings: &catalog.Type{Body: &catalog.Block{}}}
	for kind, members := range map[catalog.Kind]map[string]*member{catalog.Resource: m.classes, catalog.DataSource: m.functions} {
		for name := range members {
			schema.Types[kind] = append(schema.Types[kind], &catalog.Type{Token: name, Member: name, Body: &catalog.Block{}})
		}
	}
	for name := range m.blocks {
		holder := &catalog.Field{Nesting: catalog.NestSingle}
		holder.SetNested(&catalog.Block{Name: name})
		schema.Settings.Body.Fields = append(schema.Settings.Body.Fields, holder)
	}
	new(catalog.GoNamer).Name(&schema)
	m.goNames = map[string]string{}
	schema.Walk(func(t *catalog.Type, _ catalog.Kind) { m.goNames[t.Member] = t.GoName },
		func(b *catalog.Block) { m.goNames["@"+b.Name] = b.GoName })
}

func read(path ...string) string {
	data, err := os.ReadFile(filepath.Join(path...))
	must(err)
	return string(data)
}

// squash keeps the letters and digits of a text, in lower case.
func squash(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func upperFirst(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
