package catalog

import (
	"slices"
	"strings"
)

// inflection is one direction of the English rules that Pulumi's bridge applies to the names of lists.
// The bridge's own library compiles some sixty regular expressions when a program starts, so it is
// only the reference in the generator's tests.
type inflection struct {
	words   string // "word:result", for whole names
	endings string // "ending:result", of which the first that fits is taken
}

const unchangedWords = "chassis debris equipment headquarters information news nexus proceedings series species"

// The rule for "hive" is the bridge's too: it calls a list of source_archive "sourceArc".
var plurals = inflection{
	words: "atlas:atlases cookie:cookies corpus:corpuses move:moves hero:heroes foot:feet ox:oxen money:monies people:people y:ys",
	endings: "media:media nese:nese rese:rese lese:lese mese:mese fish:fish ois:ois pox:pox " +
		"quiz:quizzes mouse:mice louse:lice matrix:matrices vertex:vertices index:indices " +
		"x:xes ch:ches ss:sses sh:shes quy:quies ay:ays ey:eys iy:iys oy:oys uy:uys yy:yys y:ies " +
		"hive: ffe:ffes fe:ves lf:lves rf:rves ef:eves sis:ses tum:ta ium:ia person:people man:men child:children " +
		"focus:foci nucleus:nuclei radius:radii stimulus:stimuli terminus:termini virus:viri us:uses " +
		"alias:aliases axis:axes s:s :s",
}

var singulars = inflection{
	words: "atlases:atlas cookies:cookie moves:move waves:wave curves:curve feet:foot oxen:ox monies:money bases:basis",
	endings: "media:media ois:ois ss:ss statuses:status menus:menu quizzes:quiz matrices:matrix vertices:vertex " +
		"indices:index aliases:alias alias:alias foci:focus radii:radius termini:terminus viri:virus " +
		"faxes:fax taxes:tax axes:axis slaves:slave oes:o ouses:ouse auses:ause Uses:Use uses:us mice:mouse lice:louse " +
		"caches:cache xes:x ches:ch sses:ss shes:sh movies:movie series:series quies:quy " +
		"aies:aie eies:eie oies:oie uies:uie ies:y tives:tive lves:lf rves:rf eves:ef fves:fve oves:ove ves:fe " +
		"analyses:analysis diagnoses:diagnosis theses:thesis ta:tum ia:ium people:person men:man children:child " +
		"news:news eaus:eau us:us s:",
}

// Plural returns a name in the plural, as Pulumi's bridge forms it.
func Plural(name string) string { return plurals.apply(name) }

// Singular returns a name in the singular, as Pulumi's bridge forms it.
func Singular(name string) string { return singulars.apply(name) }

func (in inflection) apply(name string) string {
	lower := strings.ToLower(name)
	if len(lower) != len(name) || slices.Contains(strings.Fields(unchangedWords), lower) {
		return name
	}
	for rule := range strings.FieldsSeq(in.words) {
		if word, result, _ := strings.Cut(rule, ":"); word == lower {
			return result
		}
	}
	for rule := range strings.FieldsSeq(in.endings) {
		if ending, result, _ := strings.Cut(rule, ":"); strings.HasSuffix(lower, ending) || strings.HasSuffix(name, ending) {
			kept := sharedPrefix(ending, result) // keeps the case of a word inside a camel-case name
			return name[:len(name)-len(ending)+kept] + result[kept:]
		}
	}
	return name
}

func sharedPrefix(a, b string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
