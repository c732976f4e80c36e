package main

import (
	"cmp"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
)

const (
	terraformVersion = "1.15.5"
	// builtinProvider is part of Terraform itself, and has no Pulumi package.
	builtinProvider = "terraform"
)

// pin names the published packages that one provider's facts come from.
type pin struct {
	provider, version string
	pulumi, sdk       string // the Pulumi package and its version; empty for a bridged provider
	python, golang    string // the versions of those SDKs, where they are not sdk

	publisher string // where it is not "pulumi"
	bindings  string // the CDKTF package that has the schema, where conda-forge lacks the provider
	// noTypeScript derives the TypeScript names by the bridge's rules, and checks them against the Python SDK.
	noTypeScript bool
	// noPython is set where the package of that name on PyPI is not Pulumi's.
	noPython bool
	// readGo takes Go's names from the Go SDK itself. Elsewhere they come from the rules alone.
	readGo bool
}

var pins = []pin{
	{provider: "aws", version: "6.46.0", pulumi: "aws", sdk: "7.31.0", golang: "7.43.0", readGo: true},
	{provider: "azurerm", version: "4.74.0", pulumi: "azure", sdk: "6.38.0"},
	{provider: "google", version: "7.33.0", pulumi: "gcp", sdk: "9.25.0", golang: "9.35.1", readGo: true},
	{provider: "azuread", version: "3.8.0", pulumi: "azuread", sdk: "6.9.1"},
	{provider: "random", version: "3.9.0", pulumi: "random", sdk: "4.21.6", python: "4.21.4", golang: "4.21.4", readGo: true},
	{provider: "tls", version: "4.3.0", pulumi: "tls", sdk: "5.6.1", golang: "5.6.2", readGo: true},
	{provider: "null", version: "3.3.0", pulumi: "null", sdk: "0.0.9"},
	{provider: "local", version: "2.9.0", pulumi: "local", sdk: "0.1.6", noPython: true},
	{provider: "archive", version: "2.8.0", pulumi: "archive", sdk: "0.3.5"},
	{provider: "time", version: "0.14.0", pulumi: "time", sdk: "0.1.1", publisher: "pulumiverse"},
	{provider: "cloudinit", version: "2.4.0", pulumi: "cloudinit", sdk: "1.6.3", noTypeScript: true},
	{provider: "azurestack", version: "1.0.0", bindings: "@cdktf/provider-azurestack@9.0.1"},
	{provider: builtinProvider, version: terraformVersion},
}

func (p pin) source() string {
	if p.provider == builtinProvider {
		return "builtin/" + p.provider
	}
	return "hashicorp/" + p.provider
}

func (p pin) bindingsName() string { return p.bindings[:strings.LastIndex(p.bindings, "@")] }

func (p pin) pkg() catalog.Package {
	publisher := cmp.Or(p.publisher, "pulumi")
	pkg := catalog.Package{
		Name: p.pulumi, Version: p.sdk, NPM: "@" + publisher + "/" + p.pulumi,
		GoModule: "github.com/" + publisher + "/pulumi-" + p.pulumi + "/sdk", GoVersion: cmp.Or(p.golang, p.sdk),
	}
	if major, _, _ := strings.Cut(p.sdk, "."); major != "0" && major != "1" {
		pkg.GoModule += "/v" + major
	}
	pkg.Go = pkg.GoModule + "/go/" + p.pulumi
	if !p.noPython {
		pkg.PyPI, pkg.Python, pkg.PythonVersion = publisher+"-"+p.pulumi, publisher+"_"+p.pulumi, cmp.Or(p.python, p.sdk)
	}
	return pkg
}
