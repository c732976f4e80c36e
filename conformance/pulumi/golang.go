package pulumi

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/transpile"
)

// Go checks programs with gofmt and go vet, and runs them as Pulumi's Go host does.
var Go Language = golang{}

type golang struct{}

// goBuild is one binary of many programs. Linking an SDK takes far longer than compiling a program.
type goBuild struct {
	dir string
	// failure is what the compiler printed, if it failed.
	failure error
}

// goBuilds has the *goBuild that holds each program, by the program's name in it.
var goBuilds sync.Map

// goCommand runs the go command with no optimisation of the programs or of the aws SDK, which takes much of its time.
func goCommand(t testing.TB, dir, verb string, args ...string) *exec.Cmd {
	const quick = "/...=-N -l -dwarf=false"
	return tools.Command(t.Context(), dir, "go", append([]string{verb, "-gcflags=programs" + quick, "-gcflags=github.com/pulumi/pulumi-aws" + quick}, args...)...)
}

// BuildGo links projects into one binary, for any project with the same source to run from until the test ends.
func BuildGo(t testing.TB, projects ...*Project) {
	t.Helper()
	dirs := make([]string, len(projects))
	for i, p := range projects {
		dirs[i] = p.Dir
	}
	require.NoError(t, buildGo(t, dirs).failure)
}

func (golang) Target() transpile.Target { return transpile.PulumiGo }

func (golang) TempDir(t testing.TB) string { return t.TempDir() }

func (golang) Command(t testing.TB, host Host) *exec.Cmd {
	build, name := builtGo(t, host.Dir)
	require.NoError(t, build.failure)
	return tools.Command(t.Context(), host.Dir, filepath.Join(build.dir, "programs"), name)
}

func (golang) Check(t testing.TB, dirs []string) map[string]error {
	t.Helper()
	found, vetted := map[string]error{}, map[*goBuild]string{}
	for _, dir := range dirs {
		build, name := builtGo(t, dir)
		if _, done := vetted[build]; !done {
			printed, err := goCommand(t, build.dir, "vet", "./...").CombinedOutput()
			require.True(t, err == nil || bytes.Contains(printed, []byte(".go:")), "%s", printed)
			vetted[build] = string(printed)
		}
		for line := range strings.Lines(vetted[build]) {
			if strings.Contains(line, name+"/") {
				found[dir] = errors.Join(found[dir], errors.New(strings.TrimSpace(line)))
			}
		}
		for path, source := range goSources(t, dir) {
			if formatted, err := format.Source(source); err != nil || !bytes.Equal(formatted, source) {
				found[dir] = errors.Join(found[dir], fmt.Errorf("gofmt would change %s", path), err)
			}
		}
	}
	return found
}

func builtGo(t testing.TB, dir string) (build *goBuild, name string) {
	t.Helper()
	name = goProgramName(goSources(t, dir))
	if known, ok := goBuilds.Load(name); ok {
		return known.(*goBuild), name
	}
	return buildGo(t, []string{dir}), name
}

// goSources reads a project's Go files, by their paths.
func goSources(t testing.TB, dir string) map[string][]byte {
	t.Helper()
	sources := map[string][]byte{}
	for _, pattern := range []string{"*.go", "internal/tf/*.go"} {
		paths, err := filepath.Glob(filepath.Join(dir, pattern))
		require.NoError(t, err)
		for _, path := range paths {
			sources[strings.TrimPrefix(path, dir)], err = os.ReadFile(path)
			require.NoError(t, err)
		}
	}
	return sources
}

func goProgramName(sources map[string][]byte) string {
	return fmt.Sprintf("p%.8x", sha256.Sum256(fmt.Appendf(nil, "%s", sources)))
}

var helperImport = regexp.MustCompile(`(?m)^\t"[a-z0-9-]+/internal/tf"$`)

// buildGo makes each project a package of one module, and builds a binary that runs the one that its argument names.
func buildGo(t testing.TB, dirs []string) *goBuild {
	t.Helper()
	build := &goBuild{dir: t.TempDir()}
	write := func(path string, data []byte) {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(build.dir, path)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(build.dir, path), data, 0o644))
	}
	for _, file := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(tools.Path(t, "go", file))
		require.NoError(t, err)
		write(file, data)
	}
	names := map[string]bool{}
	var imports, mains strings.Builder
	for _, dir := range dirs {
		pinned, required := goRequirements(t, dir)
		for _, line := range required {
			require.Contains(t, pinned, line, "a project is built with the versions that it asks for: update scripts/tools/go")
		}
		sources := goSources(t, dir)
		name := goProgramName(sources)
		if names[name] {
			continue
		}
		names[name] = true
		for path, source := range sources {
			if strings.HasPrefix(path, "/internal/") {
				write(path, source)
				continue
			}
			source = helperImport.ReplaceAll(source, []byte("\t\"programs/internal/tf\""))
			write(name+path, bytes.Replace(source, []byte("package main\n"), []byte("package "+name+"\n"), 1))
		}
		write(name+"/run_main.go", []byte("package "+name+"\n\nfunc RunMain_() { main() }\n"))
		fmt.Fprintf(&imports, "import %q\n", "programs/"+name)
		fmt.Fprintf(&mains, "%q: %s.RunMain_,\n", name, name)
	}
	if len(names) > 1 { // compiling each program's own choice of helpers would double the time
		helpers := filepath.Join(build.dir, "internal", "tf")
		require.NoError(t, os.RemoveAll(helpers))
		require.NoError(t, os.CopyFS(helpers, os.DirFS(tools.Repository("emit", "pulumi", "golang", "_tf"))))
	}
	write("main.go", fmt.Appendf(nil, "package main\nimport \"os\"\n%sfunc main() { map[string]func(){\n%s}[os.Args[1]]() }\n", &imports, &mains))
	_, build.failure = tools.Output(goCommand(t, build.dir, "build", "-ldflags=-s -w", "-o", "programs", "."))
	for name := range names {
		goBuilds.Store(name, build)
		t.Cleanup(func() { goBuilds.CompareAndDelete(name, build) })
	}
	return build
}

// HasGoSDKs reports whether every module that a project requires is among the tools.
func HasGoSDKs(t testing.TB, p *Project) bool {
	t.Helper()
	pinned, required := goRequirements(t, p.Dir)
	return !slices.ContainsFunc(required, func(line string) bool { return !strings.Contains(pinned, strings.Fields(line)[0]+" ") })
}

// goRequirements gives the go.mod that programs are built with, and the lines by which a project's own requires a module.
func goRequirements(t testing.TB, dir string) (pinned string, required []string) {
	t.Helper()
	shared, err := os.ReadFile(tools.Path(t, "go", "go.mod"))
	require.NoError(t, err)
	manifest, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	require.NoError(t, err)
	return string(shared), slices.DeleteFunc(strings.Split(string(manifest), "\n"), func(line string) bool { return !strings.HasPrefix(line, "\t") })
}
