package golang

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// container is the type that a list or a map is built in, and that of its elements.
type container struct{ typ, elem *goType }

// container picks the wanted type where the parts of e can be built in it one by one, and otherwise the plan's own.
func (p *printer) container(e plan.Expr, want *goType) container {
	t, kind, plain := e.Type(), formSlice, sliceOf
	if !t.Sequence() {
		kind, plain = formMap, mapOf
	}
	elem := anyType
	switch {
	case want != nil && want.argument && p.holdsNull(e): // tf.Arg will leave the nulls out
	case want != nil && want.form == kind:
		elem = want.elem
	case want != nil && want.form == formInput && want.stem != "" && want.elem.form == kind && want.elem.elem.form != formAny:
		if hasSpread(e) {
			return p.spreadContainer(t, want, plain)
		}
		return wrappedContainer(want)
	case t.Elem == nil:
	case want == nil || want.form != formAny && want.name != anyInput.name || !isLoose(t):
		elem = p.translate(t.Elem, p.hint+" item", false)
	}
	return container{plain(elem), elem}
}

func wrappedContainer(input *goType) container {
	return container{&goType{form: formWrapped, name: input.stem, elem: input.elem, stem: input.stem}, elementInput(input)}
}

// spreadContainer gives the type in which whole collections are joined on their way to an input.
func (p *printer) spreadContainer(t *plan.Type, input *goType, plain func(*goType) *goType) container {
	switch {
	case holdsArguments(t):
		return wrappedContainer(input)
	case t.Waits:
		return container{plain(elementInput(input)), elementInput(input)}
	case t.Elem == nil:
		return container{plain(input.elem.elem), input.elem.elem}
	}
	return container{plain(p.typeOf(t.Elem)), p.typeOf(t.Elem)}
}

// isLoose reports whether a literal of the type reads better as plain data than with structs of its own.
func isLoose(t *plan.Type) bool {
	return t.Kind == plan.Nothing || t.Kind == plan.Object && t.SDK == nil || t.Elem != nil && isLoose(t.Elem)
}

// hasSpread reports whether any elements of a list or a map come from a collection that is not built in place.
func hasSpread(e plan.Expr) bool {
	switch e := plan.Uncast(e).(type) {
	case *plan.ListOf:
		return slices.ContainsFunc(e.Items, func(it plan.Entry) bool { return it.Spread && hasSpread(it.Value) })
	case *plan.ObjectOf:
		return slices.ContainsFunc(e.Entries, func(it plan.Entry) bool { return it.Spread || it.Key != nil && len(e.Entries) > 1 })
	case *plan.Cond:
		return hasSpread(e.Then) || hasSpread(e.Else)
	case *plan.Loop:
		return false
	}
	return true
}

func (p *printer) list(e *plan.ListOf, want *goType) value {
	holder := p.container(e, want)
	first := slices.IndexFunc(e.Items, func(it plan.Entry) bool { return it.Spread })
	if first < 0 {
		return value{code: p.elements(holder, e.Items), typ: holder.typ}
	}
	if holder.typ.form == formSlice && !slices.ContainsFunc(e.Items, isLoopOrChoice) {
		return p.joined("tf.Concat", e.Items, holder.typ, func(run []plan.Entry) *code { return p.elements(holder, run) })
	}
	start := p.elements(holder, e.Items[:first])
	result := p.temporary(e, holder.typ)
	p.emit(result.name+" := ", start)
	p.extend(result, holder.elem, &plan.ListOf{Typed: e.Typed, Items: e.Items[first:]})
	return result.read()
}

func isLoopOrChoice(it plan.Entry) bool {
	switch plan.Uncast(it.Value).(type) {
	case *plan.Loop, *plan.Cond:
		return it.Spread
	}
	return false
}

func (p *printer) elements(holder container, entries []plan.Entry) *code {
	items := make([]item, len(entries))
	for i, entry := range entries {
		items[i] = itemOf(entry, nil, elided(p.value(entry.Value, holder.elem), holder.elem))
	}
	return composite(holder.typ.name, items)
}

// elided leaves out the type of a composite literal that is an element of another, as gofmt -s does.
func elided(v value, elem *goType) *code {
	if v.shape == shapeComposite && v.text == elem.name {
		return composite("", v.items)
	}
	return v.code
}

func itemOf(entry plan.Entry, key, value *code) item {
	return item{key: key, value: value, comments: commentsOf(entry.Comments, ""), spaced: entry.Spaced}
}

// commentsOf gives all the comments of a node, and its description, as lines to stand above it.
func commentsOf(comments *ir.Comments, doc string) (lines []string) {
	if comments != nil {
		for _, paragraph := range comments.Detached {
			lines = append(append(lines, commentLines(paragraph...)...), "")
		}
		lines = append(lines, commentLines(comments.Above...)...)
		if comments.Beside != "" {
			lines = append(lines, commentLines(comments.Beside)...)
		}
		lines = append(lines, commentLines(comments.Below...)...)
	}
	if doc != "" {
		lines = append(lines, commentLines(wrapped(doc)...)...)
	}
	return lines
}

// joined calls a helper that joins collections: those that are spread, and the runs of entries between them.
func (p *printer) joined(function string, entries []plan.Entry, t *goType, literal func(run []plan.Entry) *code) value {
	var parts []*code
	var comments [][]string
	for len(entries) > 0 {
		// Go does not say in which order a literal's computed keys are set, so each of those starts a run and ends it.
		length := max(1, slices.IndexFunc(append(slices.Clip(entries), plan.Entry{Spread: true}), func(e plan.Entry) bool { return e.Spread || e.Key != nil }))
		if first := entries[0]; first.Spread {
			part := p.value(first.Value, t)
			if part.typ.form == formNil {
				part = exactly(part, t)
			}
			parts, comments = append(parts, part.code), append(comments, commentsOf(first.Comments, ""))
		} else {
			parts, comments = append(parts, literal(entries[:length])), append(comments, nil)
		}
		entries = entries[length:]
	}
	if lines := slices.Concat(comments...); len(lines) > 0 {
		p.block = append(p.block, &statement{comments: slices.DeleteFunc(lines, func(line string) bool { return line == "" })})
	}
	return value{code: call(function, parts...), typ: t}
}

// extend appends the elements of a list to a variable, without making the list where it is a loop or a choice.
func (p *printer) extend(result *local, elem *goType, e plan.Expr) {
	list := name(result.name)
	appended := target{typ: elem, put: func(v value) { p.emit(list, " = ", call("append", list, v.code)) }}
	switch whole := e; e := plan.Uncast(e).(type) {
	case *plan.ListOf:
		for _, it := range e.Items {
			start := len(p.block)
			if it.Spread {
				p.extend(result, elem, it.Value)
			} else {
				p.into(it.Value, appended)
			}
			if start < len(p.block) {
				p.block[start].comments = append(commentsOf(it.Comments, ""), p.block[start].comments...)
			}
		}
	case *plan.Cond:
		test := p.value(e.Test, boolType)
		then := p.when(e.Test, true, func() { p.extend(result, elem, e.Then) })
		p.branch(test.code, then, p.when(e.Test, false, func() { p.extend(result, elem, e.Else) }), false)
	case *plan.Loop:
		p.iterate(e.Iteration, e.Filter, func() { p.into(e.Body, appended) })
	default:
		more := sliceOf(elem)
		more.argument = elem.argument
		p.emit(list, " = ", compound(shapeCall, name("append"), "...", listed([]*code{list, exactly(p.value(whole, more), more).code})))
	}
}

func (p *printer) object(e *plan.ObjectOf, want *goType) value {
	if e.T.SDK != nil {
		return p.sdkArguments(e, want)
	}
	entries := lastOfEach(e.Entries)
	fixed := !slices.ContainsFunc(entries, func(entry plan.Entry) bool { return entry.Spread || entry.Key != nil })
	if fixed {
		if t := p.structFor(e, want); t != nil {
			return p.fields(t, entries)
		}
	}
	holder := p.container(e, want)
	if fixed || len(entries) == 1 && !entries[0].Spread {
		return value{code: p.entries(holder, entries), typ: holder.typ}
	}
	plain := container{mapOf(holder.elem), holder.elem}
	return p.joined("tf.Merge", entries, plain.typ, func(run []plan.Entry) *code { return p.entries(plain, run) })
}

// lastOfEach leaves out the entries that a later one of the same name overrides, which Go refuses in a literal.
func lastOfEach(entries []plan.Entry) []plan.Entry {
	last := make(map[string]int, len(entries))
	for i, entry := range entries {
		if !entry.Spread && entry.Key == nil {
			last[entry.Name] = i
		}
	}
	kept := make([]plan.Entry, 0, len(entries))
	for i, entry := range entries {
		if entry.Spread || entry.Key != nil || last[entry.Name] == i {
			kept = append(kept, entry)
		}
	}
	return kept
}

// structFor gives the struct to build an object in, or nil where a map is wanted.
func (p *printer) structFor(e *plan.ObjectOf, want *goType) *goType {
	if want != nil {
		if want.eventual() {
			want = want.elem
		}
		want = want.pointee()
		if want.form == formAny || want.form == formMap {
			return nil
		}
		if want.object != nil && !want.object.tuple && !e.T.Waits &&
			!slices.ContainsFunc(e.Entries, func(entry plan.Entry) bool { return want.object.field(entry.Name) == nil }) {
			return want
		}
	}
	if e.T.Kind != plan.Object {
		return nil
	}
	return p.typeOf(e.T).pointee()
}

func (p *printer) fields(t *goType, entries []plan.Entry) value {
	items := make([]item, 0, len(entries))
	for _, entry := range entries {
		field := t.object.field(entry.Name)
		v := p.about(entry.Name, func() value { return p.value(entry.Value, field.typ) })
		items = append(items, itemOf(entry, name(field.name), v.code))
	}
	return value{code: composite(t.name, items), typ: t}
}

func (p *printer) entries(holder container, entries []plan.Entry) *code {
	items := make([]item, len(entries))
	for i, entry := range entries {
		key, hint := quoted(entry.Name), entry.Name
		if entry.Key != nil {
			key, hint = p.value(entry.Key, stringType).code, p.hint
			if key.shape == shapeName { // a variable, which is no field's name
				key = &code{shape: shapeConstant, text: key.text, width: key.width}
			}
		}
		items[i] = itemOf(entry, key, elided(p.about(hint, func() value { return p.value(entry.Value, holder.elem) }), holder.elem))
	}
	return composite(holder.typ.name, items)
}
