package lower

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/importid"
	"github.com/stackferry/stackferry/internal/parse/state"
	"github.com/stackferry/stackferry/ir"
)

// A tabulator fills the tables of a takeover.
type tabulator struct {
	*planner
	*plan.Takeover
	neighbours map[*ir.Module]neighbours
	// named has the address that has each type and name, which is all that the helpers find a row by.
	named map[[2]string]string
}

// An object is an instance of the state, as the program has it.
type object struct {
	state.Placement
	rule  importid.Rule
	shape *catalog.Block
	urn   string
}

// tables is called once the program is lowered, as it needs the names of the commands.
func (p *planner) tables() *plan.Takeover {
	if p.takeover == nil {
		return nil
	}
	t := &tabulator{planner: p, neighbours: map[*ir.Module]neighbours{}, named: map[[2]string]string{}, Takeover: &plan.Takeover{
		Stack: p.stackOfState(), Imports: map[string]*plan.Row{}, Kept: map[string]*plan.Row{}, Secrets: map[string]map[string]any{},
	}}
	for _, placed := range p.takeover.placements {
		switch address := placed.Address.String(); {
		case placed.Deposed:
			p.note(ir.Range{}, "the state has an old object of "+address+" that Terraform failed to destroy, and Pulumi does not take it over",
				"Destroy it with `terraform apply` first.")
		case placed.Resource == nil || t.isSurplus(placed):
			p.note(ir.Range{}, "the state has "+address+" and the configuration does not, so Pulumi does not take it over",
				"It stays as it is, managed by nothing. To destroy it, run `terraform apply` first.")
		default:
			t.add(placed)
		}
	}
	return t.Takeover
}

func (t *tabulator) neighboursIn(m *ir.Module) neighbours {
	if _, found := t.neighbours[m]; !found {
		t.neighbours[m] = findNeighbours(m)
	}
	return t.neighbours[m]
}

func (t *tabulator) isSwitch(m *ir.Module, step state.Step) bool {
	return t.neighboursIn(m).switches[ir.AddressStep{Type: step.Type, Name: step.Name}]
}

// isSurplus reports whether an instance has an index that a count of one or none never reaches.
func (t *tabulator) isSurplus(placed state.Placement) bool {
	for i, step := range placed.Address {
		if step.Key != 0 && t.isSwitch(placed.Modules[i], step) {
			return true
		}
	}
	return false
}

// stackOfState is that of the one file of values that was named, or else the default.
func (p *planner) stackOfState() string {
	sources := p.stackSources()
	return sources[len(sources)-1].name
}

func (t *tabulator) add(placed state.Placement) {
	d, module := placed.Resource, placed.Modules[len(placed.Modules)-1]
	class := commandClasses()[localCommand]
	if source := sourceIn(module, d.Provider.Name); source != builtinProvider {
		provider := t.catalog.Provider(source)
		if provider == nil {
			return // the resource is a gap
		}
		if class = provider.Type(catalog.Resource, d.Type); class == nil || class.Token == "" {
			return
		}
	}
	o := &object{Placement: placed, rule: importid.For(d.Type), shape: class.Body, urn: t.urn(placed, class.Token, d.Type, d.Name)}
	if placed.Tainted {
		t.Tainted = append(t.Tainted, o.urn)
		t.note(d.Range, o.Address.String()+" is tainted, and Pulumi takes it over as it is", "README.md has the command that replaces it afterwards.")
	}
	if o.rule.Again {
		t.keepResults(o)
	} else {
		t.importObject(o)
		t.pinNames(o)
		t.ignoreLost(o)
	}
	for _, command := range t.takeover.commands[d] {
		t.silence(o, command)
	}
}

// urn gives the URN of an instance, or with no type that of a command beside it.
func (t *tabulator) urn(placed state.Placement, token, typ, name string) string {
	var logical plan.Expr
	var types strings.Builder
	for i, step := range placed.Address {
		module := placed.Modules[i]
		if i > 0 {
			types.WriteString(t.units[module].plan.Token + "$")
		}
		var key plan.Expr
		if step.Key != nil && !t.isSwitch(module, step) {
			key = text(fmt.Sprint(step.Key))
		}
		if step.Type != "" {
			step.Type, step.Name = typ, name
		}
		logical = t.neighboursIn(module).instanceName(logical, step.Type, step.Name, key)
	}
	spelled, _ := stringOf(logical)
	address := placed.Address.String()
	if other, taken := t.named[[2]string{token, spelled}]; taken {
		t.diagnostics = append(t.diagnostics, ir.Diagnostic{
			Severity: ir.SeverityError, Range: placed.Resource.Range,
			Summary: fmt.Sprintf("%s and %s would both be named %q in Pulumi, so that their imports cannot be told apart", other, address, spelled),
			Advice:  "Rename one of them, with a moved block, and convert again.",
		})
	}
	t.named[[2]string{token, spelled}] = address
	return fmt.Sprintf("urn:pulumi:%s::%s::%s%s::%s", t.Stack, t.name, &types, token, spelled)
}

func rowIn(table map[string]*plan.Row, urn string, o *object) *plan.Row {
	if table[urn] == nil {
		table[urn] = &plan.Row{Address: o.Address.String()}
	}
	return table[urn]
}

// stop has the program refuse to run until the user has decided about a row.
func (t *tabulator) stop(row *plan.Row, at ir.Range, summary, advice string) {
	row.Todo = advice
	t.gap(at, summary, fmt.Sprintf("Find it in %s/%s.imports.json. %s", plan.TakeoverFolder, t.Stack, advice))
}

func (t *tabulator) importObject(o *object) {
	row := rowIn(t.Imports, o.urn, o)
	id, known := o.rule.ID(o.Attributes)
	if !known || o.Type != o.Resource.Type {
		t.stop(row, o.Resource.Range, "no id is known that imports "+row.Address,
			`Replace "todo" with "import" and the id that the type's documentation gives, or delete the row to have the object created again.`)
		return
	}
	// The aws provider looks for an object in its own region, unless the id names another.
	region := importid.Text(o.Attributes["region"])
	if field := o.shape.Field("region"); strings.HasPrefix(o.Type, "aws_") && field != nil && field.Computed && region != "" && hasValue(o.Resource.Body.Get("region")) {
		id += "@" + region
	}
	if o.reveals(id) {
		t.hide(row, o, "import", id)
	} else {
		row.Import = id
	}
}

func (t *tabulator) hide(row *plan.Row, o *object, name string, value any) {
	if t.Secrets[o.urn] == nil {
		t.Secrets[o.urn] = map[string]any{}
	}
	t.Secrets[o.urn][name], row.Secrets = value, append(row.Secrets, name)
}

// reveals reports whether a value holds anything that the state or the schema has as sensitive.
func (o *object) reveals(value any) bool {
	var within func(secret any) bool
	spelled := importid.Text(value)
	within = func(secret any) bool {
		switch secret := secret.(type) {
		case []any:
			return slices.ContainsFunc(secret, within)
		case map[string]any:
			return slices.ContainsFunc(slices.Collect(maps.Values(secret)), within)
		case nil, bool:
			return false
		}
		return secret != "" && strings.Contains(spelled, importid.Text(secret))
	}
	for name, secret := range o.Attributes {
		if field := o.shape.Field(name); (field != nil && field.Sensitive || slices.Contains(o.Sensitive, name)) && within(secret) {
			return true
		}
	}
	return false
}

// keepResults is for a type that cannot be imported, and whose results would come out anew.
func (t *tabulator) keepResults(o *object) {
	for _, name := range o.rule.Keep {
		value := o.Attributes[name]
		if value == nil {
			continue
		}
		row, property := rowIn(t.Kept, o.urn, o), o.shape.Field(name).Pulumi
		if o.reveals(value) {
			t.hide(row, o, property, value)
			continue
		}
		if row.Values == nil {
			row.Values = map[string]any{}
		}
		row.Values[property] = value
	}
	if row := t.Kept[o.urn]; row != nil {
		t.note(o.Resource.Range, o.Resource.Type+" cannot be imported, so the program keeps the value that it has now, and neither renews nor rotates it",
			fmt.Sprintf("To get a new one, delete its row in %s/%s.kept.json.", plan.TakeoverFolder, t.Stack))
	}
}

// pinNames keeps Pulumi from making up a name where Terraform's provider had made one up.
func (t *tabulator) pinNames(o *object) {
	for _, field := range o.shape.Fields {
		prefix, name := o.shape.Field(field.Name+"_prefix"), importid.Text(o.Attributes[field.Name])
		isName := field.Name == "name" || field.Pulumi == "name" || prefix != nil || o.Type == "aws_cloudwatch_event_target" && field.Name == "target_id"
		if !isName || !field.Optional || !field.Computed || !field.Input || name == "" {
			continue
		}
		setting := o.Resource.Body.Get(field.Name)
		_, isFixed := ir.TextOf(setting)
		hasPrefix := prefix != nil && importid.Text(o.Attributes[prefix.Name]) != ""
		switch {
		case hasPrefix && hasValue(o.Resource.Body.Get(prefix.Name)):
			// A name and a prefix may not both be set, and a replacement still needs a name of its own.
			row := rowIn(t.Kept, o.urn, o)
			row.IgnoreChanges = append(row.IgnoreChanges, field.Pulumi, prefix.Pulumi)
		case isFixed || o.reveals(name):
		case !hasValue(setting) || hasPrefix || mayBeGenerated(name):
			row := rowIn(t.Kept, o.urn, o)
			if row.Defaults == nil {
				row.Defaults = map[string]string{}
			}
			row.Defaults[field.Pulumi] = name
		}
	}
}

// mayBeGenerated tells the names that providers make up, for a setting that may have been null.
func mayBeGenerated(name string) bool {
	isUUID := len(name) == 36 && strings.Count(name, "-") == 4
	return isUUID || strings.HasPrefix(name, "terraform-") || strings.HasPrefix(name, "tf-")
}

// ignoreLost is for the arguments that an import does not read, and whose change would replace the object.
func (t *tabulator) ignoreLost(o *object) {
	var lost []string
	for _, name := range slices.Sorted(maps.Keys(o.rule.Lost)) {
		if value, recorded := o.Attributes[name]; recorded && importid.Text(value) != o.rule.Lost[name] {
			row := rowIn(t.Kept, o.urn, o)
			row.IgnoreChanges, lost = append(row.IgnoreChanges, o.shape.Field(name).Pulumi), append(lost, name)
		}
	}
	if lost != nil {
		t.note(o.Resource.Range, fmt.Sprintf("an import of %s loses %s, so the program ignores changes there", o.Type, strings.Join(lost, ", ")),
			fmt.Sprintf("To apply one, which replaces the object, delete its row in %s/%s.kept.json.", plan.TakeoverFolder, t.Stack))
	}
}

// silence creates a provisioner's command with nothing to run. It gets its script when it is replaced with its resource.
func (t *tabulator) silence(o *object, command provisioning) {
	urn := t.urn(o.Placement, commandClasses()[command.provisioner.Type].Token, "", command.name)
	row := rowIn(t.Imports, urn, o)
	if command.provisioner.Type == remoteCopy {
		t.stop(row, command.provisioner.Range, "Pulumi would copy this to "+row.Address+" a second time",
			"Delete the row to allow that. If it would do harm, also delete the copy from the program.")
		return
	}
	row.Omit, rowIn(t.Kept, urn, o).IgnoreChanges = []string{"create"}, []string{"create"}
}
