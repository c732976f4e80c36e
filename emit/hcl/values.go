package hcl

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/ir"
)

// withheldInputs finds the inputs that came with a value which the output must not hold.
func withheldInputs(sets []*ir.ValueSet) map[*ir.Input]bool {
	withheld := map[*ir.Input]bool{}
	for _, set := range sets {
		for _, given := range set.Values {
			if isWithheld(given) {
				withheld[given.Input] = true
			}
		}
	}
	return withheld
}

func isWithheld(given *ir.InputValue) bool { return given.Input.Sensitive || given.Value == cty.NilVal }

func (b *builder) valuesFile(set *ir.ValueSet) string {
	return b.inSyntax(cmp.Or(set.Name, "terraform") + ".tfvars")
}

// writeValues writes a set of input values as a variable definitions file.
func (b *builder) writeValues(set *ir.ValueSet) error {
	file := &sourceFile{name: b.valuesFile(set)}
	for _, given := range set.Values {
		name := given.Input.Name
		if isWithheld(given) {
			advice := fmt.Sprintf("Set TF_VAR_%s, or add the value to %s and keep that file out of version control.", name, file.name)
			if given.Input.Default != nil {
				advice += " The variable's default is left out, so that it cannot take the value's place."
			}
			b.report(ir.SeverityNote, given.Range, "the value of the sensitive variable "+name+" is not copied", advice)
			continue
		}
		e := attribute(name, constant, valueExpr(given.Value)).commented(given.Comments)
		e.spaced = given.Spaced
		file.elements = append(file.elements, e)
	}
	return b.write(".", file, emit.Support)
}

const lockFile = ".terraform.lock.hcl"

// writeLocks keeps providers at their locked versions. The source's own lock file is best, as it has their checksums.
func (b *builder) writeLocks(program *ir.Program) error {
	var locks []*element
	for _, module := range program.Modules {
		for _, r := range module.Requirements {
			source := r.Source
			if strings.Count(source, "/") < 2 {
				source = "registry.terraform.io/" + source
			}
			if r.Locked != "" && !slices.ContainsFunc(locks, func(e *element) bool { return e.labels[0] == source }) {
				locks = append(locks, block("provider", []string{source}, setting("version", r.Locked)))
			}
		}
	}
	if len(locks) == 0 {
		return nil
	}
	for name, data := range program.Sources {
		if path.Base(name) == lockFile {
			b.output.Files = append(b.output.Files, emit.File{Path: lockFile, Data: data, Role: emit.Support})
			return nil
		}
	}
	return b.write(".", &sourceFile{name: lockFile, elements: locks}, emit.Support)
}
