// Package tidy replaces the hashed names that CDKTF gives to nested constructs.
package tidy

import (
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/ir"
)

// Names renames what has a hashed name in the root module, and adds the moves that keep it deployed.
// Inputs and outputs keep their names, because files and stacks outside the program use them.
func Names(program *ir.Program) {
	root := program.Root()
	taken := takenAddresses(root)
	renamed := map[string]string{}
	var moves []ir.Declaration
	for _, d := range root.Declarations {
		name, constructPath := nameOf(d)
		if name == nil {
			continue
		}
		wanted := readableName(*name, constructPath)
		if wanted == "" {
			continue
		}
		oldAddress, from := d.Address(), stateAddress(d)
		*name = wanted
		for n := 2; taken[d.Address()]; n++ {
			*name = wanted + "_" + strconv.Itoa(n)
		}
		taken[d.Address()], renamed[oldAddress] = true, *name
		if from != nil {
			moves = append(moves, &ir.Move{Node: ir.Node{Range: d.Info().Range}, From: from, To: stateAddress(d)})
		}
	}
	// Terraform follows moves one after another, so earlier ones stay as they are. Imports and removals come after them all.
	for _, d := range root.Declarations {
		switch d := d.(type) {
		case *ir.Import:
			follow(d.To, renamed)
		case *ir.Removal:
			follow(d.From, renamed)
		}
	}
	root.Declarations = append(root.Declarations, moves...)
}

func follow(address ir.Address, renamed map[string]string) {
	if name, ok := renamed[address[:1].String()]; ok {
		address[0].Name = name
	}
}

// takenAddresses are those that are declared, and those that the state may still hold something else under.
func takenAddresses(module *ir.Module) map[string]bool {
	taken := map[string]bool{}
	for _, d := range module.Declarations {
		taken[d.Address()] = true
		switch d := d.(type) {
		case *ir.Move:
			taken[d.From[:1].String()], taken[d.To[:1].String()] = true, true
		case *ir.Removal:
			taken[d.From[:1].String()] = true
		}
	}
	return taken
}

// nameOf gives the name of a declaration that may be renamed, or nil.
func nameOf(d ir.Declaration) (name *string, constructPath string) {
	switch d := d.(type) {
	case *ir.Resource:
		return &d.Name, d.ConstructPath
	case *ir.ModuleCall:
		return &d.Name, d.ConstructPath
	case *ir.Local:
		return &d.Name, ""
	}
	return nil, ""
}

// stateAddress is nil for a declaration that has nothing in the state to move.
func stateAddress(d ir.Declaration) ir.Address {
	switch d := d.(type) {
	case *ir.Resource:
		if d.Mode == ir.Managed {
			return ir.Address{{Type: d.Type, Name: d.Name}}
		}
	case *ir.ModuleCall:
		return ir.Address{{Name: d.Name}}
	}
	return nil
}

const hashLength = 8

// readableName gives the name to use in place of a hashed one, and "" for any other.
func readableName(name, constructPath string) string {
	cut := len(name) - hashLength - 1
	if cut < 0 || name[cut] != '_' || strings.Trim(name[cut+1:], "0123456789ABCDEF") != "" {
		return ""
	}
	readable, hash := name[:cut], name[cut+1:]
	if _, withinStack, ok := strings.Cut(constructPath, "/"); ok {
		if strings.HasSuffix(withinStack, hash) {
			return "" // the author's own
		}
		readable = strings.Join(meaningful(strings.Split(withinStack, "/")), "_")
	} else if !strings.ContainsAny(hash, "ABCDEF") {
		return "" // more likely a date
	}
	readable = snakeCase(readable)
	if readable == "" || readable[0] <= '9' {
		return strings.TrimSuffix("this_"+readable, "_")
	}
	return readable
}

// meaningful leaves out the parts of a construct path that add nothing to those before them.
func meaningful(parts []string) []string {
	var kept []string
	for _, part := range parts {
		repeats := len(kept) > 0 && strings.HasSuffix("_"+snakeCase(kept[len(kept)-1]), "_"+snakeCase(part))
		if !repeats && part != "Default" && part != "Resource" {
			kept = append(kept, part)
		}
	}
	return kept
}

func snakeCase(s string) string {
	isLower := func(i int) bool { return i < len(s) && 'a' <= s[i] && s[i] <= 'z' }
	isUpper := func(i int) bool { return 'A' <= s[i] && s[i] <= 'Z' }
	var spaced []byte
	for i := range len(s) {
		switch {
		case isUpper(i) && i > 0 && (isLower(i-1) || isLower(i+1)):
			spaced = append(spaced, ' ', s[i])
		case isUpper(i) || isLower(i) || '0' <= s[i] && s[i] <= '9':
			spaced = append(spaced, s[i])
		default:
			spaced = append(spaced, ' ')
		}
	}
	return strings.ToLower(strings.Join(strings.Fields(string(spaced)), "_"))
}
