package catalog

import (
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// BridgeVersion is the release of Pulumi's terraform-provider package that Bridged packages are generated with.
const BridgeVersion = "1.1.0"

// Bridge adds the names and flags of the SDK that Pulumi's terraform-provider package generates for the schema.
func (s *Schema) Bridge() {
	name := s.Settings.Name
	s.Package = bridgedPackage(name, s.Version)
	b := bridge{pkg: name, prefix: s.resourcePrefix()}
	b.name(s.Settings, "Provider")
	s.Settings.Token = "pulumi:providers:" + name
	s.Settings.Body.keepStringOutputs()
	for _, t := range s.Types[Resource] {
		b.resource(t)
	}
	for _, t := range s.Types[DataSource] {
		b.function(t)
	}
	new(GoNamer).Name(s)
}

// keepStringOutputs applies the rule that a provider returns only those of its settings that are strings.
func (b *Block) keepStringOutputs() {
	b.eachField(func(f *Field) {
		if f.Type != cty.String || b.Field(f.Name) != f {
			f.Output, f.OutputOptional = false, false
		}
		if nested := f.Nested(); nested != nil {
			nested.Output, nested.PythonOutput = false, ""
		}
	})
}

func bridgedPackage(name, version string) Package {
	module := "github.com/pulumi/pulumi-terraform-provider/sdks/go/" + name
	if major := majorOf(version); major > 1 {
		module += "/v" + strconv.Itoa(major)
	}
	return Package{
		Name: name, Version: version, PythonVersion: version, GoVersion: version, Bridged: true,
		NPM: "@pulumi/" + name, PyPI: "pulumi-" + name, Python: "pulumi_" + strings.ReplaceAll(name, "-", "_"),
		GoModule: module, Go: module + "/" + name,
	}
}

// majorOf returns the first number of a version, or 0 if it has none.
func majorOf(version string) int {
	first, _, _ := strings.Cut(version, ".")
	major, _ := strconv.Atoi(first)
	return major
}

// resourcePrefix is the first word that all resource types share, or else the provider's name.
func (s *Schema) resourcePrefix() string {
	prefix := ""
	for _, t := range s.Types[Resource] {
		first, _, found := strings.Cut(t.Name, "_")
		if !found {
			continue
		}
		if prefix != "" && prefix != first {
			return s.Settings.Name
		}
		prefix = first
	}
	if prefix == "" {
		return s.Settings.Name
	}
	return prefix
}

type bridge struct{ pkg, prefix string }

// stem is a type's name without the provider's prefix. It is empty for a type that the bridge cannot name.
func (b bridge) stem(t *Type) string {
	rest, found := strings.CutPrefix(t.Name, b.prefix)
	switch {
	case !found:
		return ""
	case rest == "":
		return t.Name
	}
	return strings.TrimLeft(rest, "_")
}

func pascal(name string) string { return upperFirst(camel(strings.ReplaceAll(name, "-", "_"))) }

func (b bridge) name(t *Type, member string) {
	t.Member = member
	t.Token, t.PythonName = t.usualToken(b.pkg), t.usualPythonName()
	bridgeFields(t.Body, upperFirst(member), true, false)
}

func (b bridge) resource(t *Type) {
	stem := b.stem(t)
	if stem == "" {
		t.Body.EnsureID()
		return
	}
	member := pascal(stem)
	if digit := strings.IndexByte("0123456789", stem[0]); digit >= 0 {
		member = strings.Fields("Zero One Two Three Four Five Six Seven Eight Nine")[digit] + upperFirst(member[1:])
	} else if stem == "provider" {
		member = pascal(b.pkg) + member
	}
	b.name(t, member)

	for reserved, instead := range map[string]string{"urn": b.pkg + "_urn", "pulumi": "pulumi_info"} {
		if f := t.Body.Field(reserved); f != nil {
			f.Pulumi = camel(instead)
		}
	}
	// The bridge makes up a name where none is given, so the argument is optional and the output is always there.
	if f := t.Body.Field("name"); f != nil && f.Input && f.Type == cty.String {
		f.InputRequired, f.OutputOptional = false, false
	}
	renamed := b.renamedID(t.Body, stem)
	t.Body.EnsureID().Renamed = renamed
}

// renamedID is the property for an id that is more than a computed string.
func (b bridge) renamedID(body *Block, stem string) string {
	id := body.Field("id")
	if id == nil || !id.Input && id.Type == cty.String {
		return ""
	}
	pkg := strings.ReplaceAll(b.pkg, "-", "_")
	for _, name := range []string{stem + "_id", pkg + "_" + stem + "_id", "resource_id", pkg + "_id"} {
		if body.Field(name) == nil {
			return camel(name)
		}
	}
	return ""
}

// EnsureID makes a resource body's id field stand for the ID that every Pulumi resource has, and returns it.
func (b *Block) EnsureID() *Field {
	id := b.addID()
	id.Pulumi, id.Output = "id", true
	id.Input, id.InputRequired, id.OutputOptional, id.Single, id.Int = false, false, false, false, false
	if id.Type != cty.String {
		id.SDKType = cty.String
	}
	return id
}

func (b *Block) addID() *Field {
	if b.Field("id") == nil {
		b.Fields = append(b.Fields, &Field{Name: "id", Type: cty.String, Computed: true})
		b.sortFields()
	}
	return b.Field("id")
}

func (b bridge) function(t *Type) {
	stem := b.stem(t)
	if stem == "" {
		return
	}
	t.Member = "get" + pascal(stem)
	t.Token, t.PythonName = t.usualToken(b.pkg), t.usualPythonName()
	bridgeFields(t.Body, upperFirst(t.Member), true, true)
	t.NoArgs = true
	for _, f := range t.Body.Fields {
		t.NoArgs = t.NoArgs && !f.Input
	}
}

// bridgeFields names the fields of a body or nested type. A nested type has the same properties as input and output.
func bridgeFields(b *Block, prefix string, input, function bool) {
	for _, f := range b.Fields {
		settable := f.Required || f.Optional
		f.Pulumi, f.Single = bridgedName(b, f), f.MaxOne
		f.Input, f.Output = input && (settable || b.Name != ""), true
		f.InputRequired = f.Input && f.Required
		f.OutputOptional = f.Optional && !f.Computed
		nested := f.Nested()
		if nested == nil {
			continue
		}
		name := f.Pulumi
		if f.IsSequence() {
			name = Singular(name)
		}
		nested.Name = prefix + upperFirst(name)
		// A resource's outputs are also inputs, to the function that reads an existing one.
		nested.Input, nested.Output = f.Input || !function, true
		nested.PythonOutput = nested.Name
		if function {
			nested.PythonOutput += "Result"
		}
		bridgeFields(nested, nested.Name, nested.Input, function)
	}
}

// bridgedName is in the plural for a list, unless another field has that name.
func bridgedName(b *Block, f *Field) string {
	if f.IsSequence() && !f.MaxOne {
		if plural := Plural(f.Name); plural != "" && b.Field(plural) == nil {
			return camel(plural)
		}
	}
	return camel(f.Name)
}
