package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
)

// sdk is what a package's TypeScript declarations say. Pulumi generates them with one declaration to a line.
type sdk struct {
	provider             *member
	resources, functions []*member
	inputs, outputs      map[string]object // nested types, by "module.Name"
	nullableInputs       bool
}

// member is a resource class or a function.
type member struct {
	token, name          string
	module               []string
	function, deprecated bool
	inputs, outputs      object
	// managedByPulumi lists the properties that the class defaults to "Managed by Pulumi".
	managedByPulumi []string
}

type object map[string]property

type property struct {
	optional bool
	typ      *tsType
}

var (
	declarationLine = regexp.MustCompile(`^(?:export )?(?:declare )?(namespace|interface|class) (\w+)`)
	propertyLine    = regexp.MustCompile(`^(?:readonly )?"?([\w$-]+)"?(\??): (.*)`)
	tokenInCode     = regexp.MustCompile(`__pulumiType = '([^']+)'|runtime\.invoke\("([^"]+)"`)
	memberDeclared  = regexp.MustCompile(`\nexport declare (?:class|function) (\w+)`)
	nullableInput   = regexp.MustCompile(`\?: pulumi\.Input<\w+ \| undefined>`)
	managedDefault  = regexp.MustCompile(`resourceInputs\["(\w+)"\] = .*"Managed by Pulumi"`)
	deprecatedUse   = regexp.MustCompile(`log\.warn\("\w+ is deprecated`)
)

func readTypeScript(files fs.FS, version string) (*sdk, error) {
	if err := checkNPMVersion(files, version); err != nil {
		return nil, err
	}
	s := &sdk{}
	err := fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		stem, ok := strings.CutSuffix(file, ".d.ts")
		if !ok {
			return nil
		}
		declarations, err := fs.ReadFile(files, file)
		if err != nil {
			return err
		}
		switch stem {
		case "types/input":
			s.inputs = parseDeclarations(string(declarations))
		case "types/output":
			s.outputs = parseDeclarations(string(declarations))
		default:
			code, err := fs.ReadFile(files, stem+".js")
			if err != nil {
				return err
			}
			s.addMember(stem, string(declarations), string(code))
		}
		return nil
	})
	return s, err
}

func checkNPMVersion(files fs.FS, want string) error {
	data, err := fs.ReadFile(files, "package.json")
	if err != nil {
		return err
	}
	var manifest struct{ Name, Version string }
	if err := json.Unmarshal(data, &manifest); err != nil {
		return err
	}
	if strings.TrimPrefix(manifest.Version, "v") != want {
		return fmt.Errorf("%s is at %s, but %s is pinned", manifest.Name, manifest.Version, want)
	}
	return nil
}

func (s *sdk) addMember(stem, declarations, code string) {
	found, declared := tokenInCode.FindStringSubmatch(code), memberDeclared.FindStringSubmatch(declarations)
	if found == nil || declared == nil {
		return
	}
	m := &member{token: found[1] + found[2], name: declared[1], deprecated: deprecatedUse.MatchString(code)}
	if stem == "provider" {
		m.token = "pulumi:providers:" + m.token
	}
	s.nullableInputs = s.nullableInputs || nullableInput.MatchString(declarations)
	if dir := path.Dir(stem); dir != "." {
		m.module = strings.Split(dir, "/")
	}
	for _, match := range managedDefault.FindAllStringSubmatch(code, -1) {
		m.managedByPulumi = append(m.managedByPulumi, match[1])
	}
	objects := parseDeclarations(declarations)
	m.inputs, m.outputs = objects[title(m.name)+"Args"], objects[m.name]
	switch {
	case stem == "provider":
		s.provider = m
	case found[1] != "":
		s.resources = append(s.resources, m)
	default:
		m.function, m.outputs = true, objects[title(m.name)+"Result"]
		s.functions = append(s.functions, m)
	}
}

// parseDeclarations returns the properties of each interface and class, by its name with its namespaces.
func parseDeclarations(source string) map[string]object {
	objects := map[string]object{}
	var scopes []string
	var current object
	statement := ""
	for line := range strings.Lines(source) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "*") || strings.HasPrefix(line, "/") {
			continue
		}
		if statement == "" {
			if found := declarationLine.FindStringSubmatch(line); found != nil {
				scopes = append(scopes, found[2])
				if found[1] != "namespace" {
					current = object{}
					objects[strings.Join(scopes, ".")] = current
				}
				continue
			}
			if line == "}" && len(scopes) > 0 {
				scopes, current = scopes[:len(scopes)-1], nil
				continue
			}
		}
		if statement += line; strings.Count(statement, "{") > strings.Count(statement, "}") {
			continue
		}
		if found := propertyLine.FindStringSubmatch(statement); found != nil && current != nil {
			typ, undefined := parseTSType(found[3])
			current[found[1]] = property{optional: found[2] == "?" || undefined, typ: typ}
		}
		statement = ""
	}
	return objects
}

// goNamer knows the SDK's members that no Terraform type is paired with, since those take names too.
func (s *sdk) goNamer() *catalog.GoNamer {
	namer := catalog.GoNamer{Containers: true}
	for _, m := range s.resources {
		namer.AddResource(m.module, m.name)
	}
	for _, m := range s.functions {
		namer.AddFunction(m.module, m.name)
	}
	for qualified := range s.outputs {
		namer.AddNested(splitQualified(qualified))
	}
	return &namer
}

func splitQualified(qualified string) (module []string, name string) {
	parts := strings.Split(qualified, ".")
	return parts[:len(parts)-1], parts[len(parts)-1]
}

func title(name string) string { return strings.ToUpper(name[:1]) + name[1:] }
