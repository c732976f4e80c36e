package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// inputs are the places of the published packages.
type inputs struct {
	schema      string // the output of `terraform providers schema -json`
	nodeModules string
	python      string // a folder of import packages
}

// fetch downloads whatever has no place yet into the cache.
func (in *inputs) fetch(cache string) error {
	for _, step := range []struct {
		place        *string
		name, result string
		fetch        func(dir string) error
	}{
		{&in.schema, "terraform", "schema.json", fetchSchema},
		{&in.nodeModules, "npm", "node_modules", fetchNPM},
		{&in.python, "python", "", fetchPython},
	} {
		if *step.place != "" {
			continue
		}
		dir := filepath.Join(cache, step.name)
		if err := refresh(dir, step.fetch); err != nil {
			return err
		}
		*step.place = filepath.Join(dir, step.result)
	}
	return nil
}

// refresh fills dir, unless an earlier run did so for the same pins.
func refresh(dir string, fetch func(dir string) error) error {
	stamp, want := filepath.Join(dir, "pins"), fmt.Sprint(terraformVersion, pins)
	if have, _ := os.ReadFile(stamp); string(have) == want {
		return nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	if err := fetch(dir); err != nil {
		return err
	}
	return os.WriteFile(stamp, []byte(want), 0o644)
}

func run(dir string, env []string, command ...string) ([]byte, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, out)
	}
	return out, nil
}

func fetchSchema(dir string) error {
	prefix := filepath.Join(dir, "conda")
	install := []string{"micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "terraform=" + terraformVersion}
	var configuration strings.Builder
	for _, p := range pins {
		if p.pulumi != "" {
			install = append(install, "terraform-provider-"+p.provider+"="+p.version)
		}
		if p.bindings == "" {
			configuration.WriteString("provider \"" + p.provider + "\" {}\n")
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "main.tf"), []byte(configuration.String()), 0o644); err != nil {
		return err
	}
	terraform := filepath.Join(prefix, "bin", "terraform")
	var out []byte
	for _, command := range [][]string{
		install,
		{terraform, "init", "-upgrade", "-plugin-dir", filepath.Join(prefix, "plugins")},
		{terraform, "providers", "schema", "-json"},
	} {
		var err error
		if out, err = run(dir, []string{"CHECKPOINT_DISABLE=1"}, command...); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, "schema.json"), out, 0o644)
}

func fetchNPM(dir string) error {
	command := []string{"npm", "install", "--prefix", dir, "--loglevel=error", "--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--no-save"}
	for _, p := range pins {
		if p.bindings != "" {
			command = append(command, p.bindings)
		} else if p.pulumi != "" && !p.noTypeScript {
			command = append(command, p.pkg().NPM+"@"+p.sdk)
		}
	}
	_, err := run(dir, nil, command...)
	return err
}

func fetchPython(dir string) error {
	command := []string{"python3", "-m", "pip", "install", "-q", "--upgrade", "--no-deps", "--no-compile", "--target", dir}
	for _, p := range pins {
		if pkg := p.pkg(); p.pulumi != "" && !p.noPython {
			command = append(command, pkg.PyPI+"=="+pkg.PythonVersion)
		}
	}
	_, err := run(dir, nil, command...)
	return err
}

// fetchGo returns the folder of a Go module in Go's own cache.
func fetchGo(module, version string) (string, error) {
	out, err := run(os.TempDir(), nil, "go", "mod", "download", "-json", module+"@v"+version)
	if err != nil {
		return "", err
	}
	var downloaded struct{ Dir string }
	err = json.Unmarshal(out, &downloaded)
	return downloaded.Dir, err
}
