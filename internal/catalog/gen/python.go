package main

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
)

// pythonSDK has what only the Python SDK says: its own names, and which numbers are integers.
type pythonSDK struct {
	classes   map[string]pythonClass // by "module/Name"
	functions map[string]string      // by token
}

type pythonClass map[string]pythonProperty // by the name on the wire

type pythonProperty struct {
	name    string
	integer bool
}

var (
	pythonClassLine = regexp.MustCompile(`^class (\w+)`)
	pythonGetter    = regexp.MustCompile(`^    @pulumi\.getter(?:\(name="([^"]+)"\))?`)
	pythonMethod    = regexp.MustCompile(`^    def (\w+)\(self\) -> (.*)`)
	pythonFunction  = regexp.MustCompile(`^def (\w+)\(`)
	pythonInvoke    = regexp.MustCompile(`^    __ret__ = pulumi\.runtime\.invoke\('([^']+)'`)
	pythonInt       = regexp.MustCompile(`\bint\b`)
)

// nestedClasses keeps nested types apart from resources of the same name.
const nestedClasses = "nested/"

func readPython(files fs.FS) (*pythonSDK, error) {
	s := &pythonSDK{classes: map[string]pythonClass{}, functions: map[string]string{}}
	err := fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".py" {
			return err
		}
		source, err := fs.ReadFile(files, file)
		module := path.Dir(file)
		if base := path.Base(file); base == "outputs.py" || base == "_inputs.py" {
			module = path.Join(module, nestedClasses)
		}
		s.parse(module, string(source))
		return err
	})
	return s, err
}

func (s *pythonSDK) parse(module, source string) {
	var class pythonClass
	var getter []string
	function, inDocstring := "", false
	for line := range strings.Lines(source) {
		if strings.Count(line, `"""`)%2 == 1 {
			inDocstring = !inDocstring
		}
		if inDocstring || strings.HasPrefix(line, "     ") {
			continue
		}
		if found := pythonClassLine.FindStringSubmatch(line); found != nil {
			class = pythonClass{}
			s.classes[path.Join(module, found[1])] = class
		} else if found := pythonGetter.FindStringSubmatch(line); found != nil {
			getter = found
		} else if found := pythonMethod.FindStringSubmatch(line); found != nil && getter != nil {
			wire := getter[1]
			if wire == "" {
				wire = found[1]
			}
			class[wire], getter = pythonProperty{found[1], pythonInt.MatchString(found[2])}, nil
		} else if found := pythonFunction.FindStringSubmatch(line); found != nil {
			function = found[1]
		} else if found := pythonInvoke.FindStringSubmatch(line); found != nil {
			s.functions[found[1]] = function
		}
	}
}

func (s *pythonSDK) class(module []string, name string) pythonClass {
	return s.classes[path.Join(append(catalog.PythonModule(module), name)...)]
}

func (s *pythonSDK) apply(schema *catalog.Schema) {
	schema.Walk(func(t *catalog.Type, kind catalog.Kind) {
		if t.Token == "" {
			return
		}
		if kind == catalog.DataSource {
			if name := s.functions[t.Token]; name != t.PythonName {
				note("python exception", "%s is %q", t.Token, name)
				t.PythonName = name
			}
			applyPython(t.Token, t.Body, s.class(t.Module, title(t.Member)+"Result"))
			return
		}
		if s.class(t.Module, t.Member) == nil {
			note("python lacks", "%s", t.Token)
		}
		applyPython(t.Token, t.Body, s.class(t.Module, t.Member), s.class(t.Module, t.Member+"Args"), s.class(t.Module, t.Member+"InitArgs"))
	}, func(b *catalog.Block) {
		if b.Name == "" {
			return
		}
		b.PythonOutput = ""
		for _, name := range []string{b.Name + "Result", b.Name} {
			if s.class(b.Module, nestedClasses+name) != nil {
				b.PythonOutput = name
			}
		}
		applyPython(b.Name, b, s.class(b.Module, nestedClasses+b.PythonOutput), s.class(b.Module, nestedClasses+b.Name+"Args"))
	})
}

func applyPython(owner string, b *catalog.Block, classes ...pythonClass) {
	for _, f := range b.Fields {
		found := f.Pulumi == "" || f.Pulumi == "id"
		for _, class := range classes {
			if property, ok := class[f.Pulumi]; ok {
				found, f.Int = true, property.integer
				if property.name != f.PythonName() {
					note("python exception", "%s.%s is %q", owner, f.Pulumi, property.name)
					f.LegacyPython = property.name
				}
			}
		}
		if !found {
			note("python lacks", "%s.%s", owner, f.Pulumi)
		}
	}
}
