package assets

import (
	"iter"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

// distinct drops repeats of texts and of the unknown, and holds the rest to maxGuesses.
func distinct(all guesses) guesses {
	if len(all) < 2 {
		return all
	}
	var kept guesses
	seen := map[string]bool{}
	for _, value := range all {
		if !value.IsKnown() || value.Type() == cty.String && !value.IsNull() {
			text, _ := asText(value)
			if seen[text] {
				continue
			}
			seen[text] = true
		}
		if len(kept) == maxGuesses {
			return append(kept, cty.DynamicVal)
		}
		kept = append(kept, value)
	}
	return kept
}

// zip yields rows with a guess for each operand, so that every guess is in some row.
func zip(operands []guesses) iter.Seq[[]cty.Value] {
	count := 1
	for _, operand := range operands {
		count = max(count, len(operand))
	}
	return rows(operands, count, false)
}

// mixes yields every combination of the operands' guesses, or where there are too many, what zip does.
func mixes(operands []guesses) iter.Seq[[]cty.Value] {
	count := 1
	for _, operand := range operands {
		if count *= max(1, len(operand)); count > maxCombinations {
			return zip(operands)
		}
	}
	return rows(operands, count, true)
}

// rows counts through the operands' guesses: like the digits of a number, or all in step.
func rows(operands []guesses, count int, asDigits bool) iter.Seq[[]cty.Value] {
	return func(yield func([]cty.Value) bool) {
		for n := range count {
			row := make([]cty.Value, len(operands))
			for i, operand := range operands {
				if len(operand) == 0 {
					row[i] = cty.NullVal(cty.DynamicPseudoType)
					continue
				}
				if row[i] = operand[n%len(operand)]; asDigits {
					n /= len(operand)
				}
			}
			if !yield(row) {
				return
			}
		}
	}
}

// anyKey is the nth of the keys that stand for any key.
func anyKey(n int) string { return wildcard + strconv.Itoa(n) }

func isAnyKey(key cty.Value) bool {
	return key.IsKnown() && !key.IsNull() && key.Type() == cty.String && strings.HasPrefix(key.AsString(), wildcard)
}

// bag is a collection of which only the possible elements are known.
func bag(elements guesses) cty.Value {
	attributes := make(map[string]cty.Value, len(elements))
	for i, element := range elements {
		attributes[anyKey(i)] = element
	}
	return cty.ObjectVal(attributes)
}

func isBag(value cty.Value) bool {
	return value.Type().IsObjectType() && value.Type().HasAttribute(anyKey(0))
}

func isCollection(value cty.Value) bool {
	return value.IsKnown() && !value.IsNull() && value.CanIterateElements()
}

// members gathers what part gives for each member of the collections.
func members(collections guesses, part func(key, element cty.Value) cty.Value) guesses {
	var all guesses
	for _, collection := range collections {
		if !collection.IsKnown() || len(all) > maxGuesses {
			all = append(all, cty.DynamicVal)
		} else if isCollection(collection) {
			for key, element := range collection.Elements() {
				all = append(all, part(key, element))
			}
		}
	}
	return all
}

func elementsOf(collections guesses) guesses {
	return members(collections, func(_, element cty.Value) cty.Value { return element })
}

func keysOf(collections guesses) guesses {
	return members(collections, func(key, _ cty.Value) cty.Value {
		if isAnyKey(key) {
			return cty.DynamicVal
		}
		return key
	})
}

// pick guesses at indexing. A key that is not known may pick any element.
func (g *guesser) pick(collections, keys guesses) guesses {
	var all guesses
	for row := range mixes([]guesses{collections, keys}) {
		collection, key := row[0], row[1]
		text, isText := asText(key)
		switch {
		case !collection.IsKnown() || g.evaluator.Budget < 0:
			all = append(all, cty.DynamicVal)
		case !isText || !isCollection(collection):
		case strings.Contains(text, wildcard) || isBag(collection):
			g.evaluator.Budget -= collection.LengthInt()
			all = append(all, elementsOf(guesses{collection})...)
		default:
			if element, diags := hcl.Index(collection, key, nil); !diags.HasErrors() {
				all = append(all, element)
			}
		}
	}
	return all
}
