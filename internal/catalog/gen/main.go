// Command gen builds the embedded catalog from the published providers and Pulumi SDKs that pins.go names.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
)

func main() {
	log.SetFlags(0)
	var in inputs
	userCache, _ := os.UserCacheDir()
	cache := flag.String("cache", filepath.Join(userCache, "stackferry-catalog"), "`folder` to download packages into")
	out := flag.String("out", "catalog.bin", "`file` to write")
	flag.StringVar(&in.schema, "schema", "", "`file` with the pinned providers' schemas, in place of downloading them")
	flag.StringVar(&in.nodeModules, "node-modules", "", "`folder` with the pinned npm packages, in place of downloading them")
	flag.StringVar(&in.python, "python", "", "`folder` with the pinned Python packages, in place of downloading them")
	flag.Parse()
	if err := generate(in, *cache, *out); err != nil {
		log.Fatal(err)
	}
}

func generate(in inputs, cache, out string) error {
	cache, err := filepath.Abs(cache)
	if err != nil {
		return err
	}
	if err := in.fetch(cache); err != nil {
		return err
	}
	data, err := os.ReadFile(in.schema)
	if err != nil {
		return err
	}
	parsed, err := catalog.ParseSchemas(data, func(string) bool { return true })
	if err != nil {
		return err
	}
	var schemas []*catalog.Schema
	for _, p := range pins {
		schema, err := build(p, in, parsed)
		if err != nil {
			return fmt.Errorf("%s: %w", p.provider, err)
		}
		schemas = append(schemas, schema)
	}
	return os.WriteFile(out, catalog.Encode(schemas), 0o644)
}

func build(p pin, in inputs, parsed []*catalog.Schema) (*catalog.Schema, error) {
	if p.bindings != "" {
		schema, err := readBindings(os.DirFS(filepath.Join(in.nodeModules, p.bindingsName())), p)
		if err == nil {
			schema.Bridge()
		}
		return schema, err
	}
	i := slices.IndexFunc(parsed, func(s *catalog.Schema) bool { return s.Source == p.source() })
	if i < 0 {
		return nil, errors.New("the schema file lacks this provider")
	}
	schema, pkg := parsed[i], p.pkg()
	if p.provider == builtinProvider {
		schema.Version = p.version
		return schema, nil
	}
	if p.noTypeScript {
		schema.Bridge()
	} else {
		sdk, err := readTypeScript(os.DirFS(filepath.Join(in.nodeModules, pkg.NPM)), pkg.Version)
		if err != nil {
			return nil, err
		}
		if err := pairTypes(schema, sdk); err != nil {
			return nil, err
		}
		sdk.goNamer().Name(schema)
		pkg.NullableInputs = sdk.nullableInputs
	}
	schema.Version, schema.Package = p.version, pkg
	if !p.noPython {
		python, err := readPython(os.DirFS(filepath.Join(in.python, pkg.Python)))
		if err != nil {
			return nil, err
		}
		python.apply(schema)
	}
	if p.readGo {
		dir, err := fetchGo(pkg.GoModule, pkg.GoVersion)
		if err != nil {
			return nil, err
		}
		return schema, applyGo(schema, os.DirFS(filepath.Join(dir, strings.TrimPrefix(pkg.Go, pkg.GoModule))))
	}
	return schema, nil
}

// note reports something that whoever changes a pin should look over.
func note(topic, format string, args ...any) { log.Printf(topic+"\t"+format, args...) }
