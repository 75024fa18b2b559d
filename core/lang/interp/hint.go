package interp

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
)

// Hint is a type hint as a value: a name from `typing`, or the likes of `list[int]` and `int | None`.
type Hint struct {
	Text string
	// Origin is the type that calling or extending the hint means, or nil.
	Origin *Type
	// Test answers isinstance, if Origin does not.
	Test func(*Type) bool

	options []Value // of a union
	indexed bool
}

var hintType = &Type{Name: "hint", Base: ObjectType, Noun: "a type hint"}

// Type implements Object.
func (h *Hint) Type() *Type { return hintType }

// Repr implements Representer.
func (h *Hint) Repr(*Thread) string { return h.Text }

// GetItem implements Indexable.
func (h *Hint) GetItem(t *Thread, key Value) Value {
	keys := []Value{key}
	if several, ok := key.Object().(*Tuple); ok {
		keys = several.Items
	}
	switch h.Text {
	case "typing.Union":
		return t.union(keys...)
	case "typing.Optional":
		return t.union(key, None)
	}
	return Of(&Hint{Text: h.Text + "[" + t.hintTexts(keys, ", ") + "]", Origin: h.Origin, indexed: true})
}

// Call implements Callable.
func (h *Hint) Call(t *Thread, args []Value, names []string) Value {
	if h.Origin == nil {
		panic(fault.New(fault.Type, "`%s` is only a type hint, so it cannot be called", h.Text))
	}
	return h.Origin.Call(t, args, names)
}

func (h *Hint) includes(t *Thread, typ *Type) bool {
	switch {
	case h.options != nil:
		return slices.ContainsFunc(h.options, func(option Value) bool {
			return option.IsNone() && typ == NoneType || !option.IsNone() && t.Matches(typ, option)
		})
	case h.Test != nil:
		return h.Test(typ)
	case h.Origin != nil && !h.indexed:
		return typ.Extends(h.Origin)
	}
	panic(fault.New(fault.Type, "`%s` is only a type hint, so no value can be tested for it", h.Text).
		WithHint("Test for a type such as `list`."))
}

func (t *Thread) union(options ...Value) Value {
	return Of(&Hint{Text: t.hintTexts(options, " | "), options: options})
}

// joinsUnions reports whether `|` on v may make a union.
func joinsUnions(v Value) bool { return v.IsNone() || is[*Type](v) || is[*Hint](v) }

func (t *Thread) hintTexts(hints []Value, separator string) string {
	texts := make([]string, len(hints))
	for i, hint := range hints {
		switch object := hint.Object().(type) {
		case *Type:
			texts[i] = object.qualifiedName()
		case *List:
			t.Nest()
			texts[i] = "[" + t.hintTexts(object.Items(), ", ") + "]"
			t.Unnest()
		default:
			texts[i] = strings.Replace(t.Repr(hint), "Ellipsis", "...", 1)
		}
	}
	return strings.Join(texts, separator)
}

// indexType is `list[int]`, or what a class's `__class_getitem__` gives.
func (t *Thread) indexType(typ *Type, key Value) Value {
	if item, ok := t.ClassSpecial(Of(typ), "__class_getitem__", key); ok {
		return item
	}
	isContainer := IsSequenceType(typ) || IsMappingType(typ) || typ.Extends(SetType) || typ.Extends(FrozenType)
	if !isContainer && typ != TypeType && typ.Module != "numpy" {
		panic(notIndexable(Of(typ)))
	}
	return (&Hint{Text: typ.qualifiedName(), Origin: typ}).GetItem(t, key)
}
