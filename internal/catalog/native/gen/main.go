// Command gen builds the azure-native catalog from Pulumi's SDKs and from the wire shapes in Bicep.
package main

import (
	"flag"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/stackferry/stackferry/internal/catalog/native"
)

const bicepVersion = "0.29.47"

func main() {
	log.SetFlags(0)
	userCache, _ := os.UserCacheDir()
	sdk := native.Package
	cache := flag.String("cache", filepath.Join(userCache, "stackferry-catalog", sdk.Name+"-"+sdk.Version), "`folder` to download packages into")
	out := flag.String("out", "catalog.tsv", "`file` to write")
	nodeModules := flag.String("node-modules", "", "`folder` with the pinned npm package, in place of downloading it")
	python := flag.String("python", "", "`folder` with the pinned Python package, in place of downloading it")
	conda := flag.String("conda", "", "`folder` of an environment with the pinned Bicep, in place of downloading it")
	flag.Parse()
	fetch(nodeModules, filepath.Join(*cache, "node_modules"),
		"npm", "install", "--prefix", *cache, "--ignore-scripts", "--legacy-peer-deps", "--no-save", sdk.NPM+"@"+sdk.Version)
	fetch(python, filepath.Join(*cache, "python"),
		"python3", "-m", "pip", "install", "-q", "--no-deps", "--no-compile", "--target", filepath.Join(*cache, "python"), sdk.PyPI+"=="+sdk.PythonVersion)
	fetch(conda, filepath.Join(*cache, "conda"),
		"micromamba", "create", "-y", "-q", "-p", filepath.Join(*cache, "conda"), "-c", "conda-forge", "bicep="+bicepVersion)

	types, err := readBicep(filepath.Join(*conda, "libexec/bicep/Azure.Bicep.Types.Az.dll"))
	must(err)
	modules := readSDK(filepath.Join(*nodeModules, sdk.NPM), filepath.Join(*python, sdk.Python))
	pairs := pairAll(modules, types)
	must(os.WriteFile(*out, []byte(write(modules, pairs)), 0o644))
	log.Printf("paired %d resource types", len(pairs))
}

// fetch gives a place that has none its default, and runs the command that fills it unless it is there.
func fetch(place *string, dir string, command ...string) {
	if *place != "" {
		return
	}
	*place = dir
	if _, err := os.Stat(dir); err != nil {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Stderr = os.Stderr
		must(cmd.Run())
	}
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
