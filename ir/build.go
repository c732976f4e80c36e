package ir

import (
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// Text makes a string literal.
func Text(text string) *Literal { return &Literal{Value: cty.StringVal(text)} }

// Number makes a number literal.
func Number(n int) *Literal { return &Literal{Value: cty.NumberIntVal(int64(n))} }

// Bool makes a bool literal.
func Bool(b bool) *Literal { return &Literal{Value: cty.BoolVal(b)} }

// Null makes a null literal.
func Null() *Literal { return &Literal{Value: cty.NullVal(cty.DynamicPseudoType)} }

// Constant makes the expression that stands for a known value.
func Constant(value cty.Value) Expr {
	switch kind := value.Type(); {
	case value.IsNull():
		return Null()
	case kind.IsObjectType() || kind.IsMapType():
		object := &Object{}
		for key, element := range value.Elements() {
			object.Add(key.AsString(), Constant(element))
		}
		return object
	case value.CanIterateElements():
		list := &List{}
		for _, element := range value.Elements() {
			list.Items = append(list.Items, Constant(element))
		}
		return list
	}
	return &Literal{Value: value}
}

// Add appends an item, unless the value is nil. It returns the object.
func (o *Object) Add(name string, value Expr) *Object {
	if value != nil {
		o.Items = append(o.Items, &Item{Name: name, Value: value})
	}
	return o
}

// Member is Get as ARM does it, where names do not differ by letter case.
func (o *Object) Member(name string) Expr {
	if o != nil {
		for _, item := range o.Items {
			if item.Key == nil && strings.EqualFold(item.Name, name) {
				return item.Value
			}
		}
	}
	return nil
}

// AddGaps declares each gap among the diagnostics, so that an emitter turns it into code that stops a deployment.
func (m *Module) AddGaps(diagnostics Diagnostics) {
	for _, d := range diagnostics {
		if d.Severity == SeverityGap {
			m.Declarations = append(m.Declarations, &Unconverted{Node: Node{Range: d.Range, Spaced: true}, Reason: d.Summary, Advice: d.Advice})
		}
	}
}
