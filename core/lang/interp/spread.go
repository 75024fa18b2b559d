package interp

import (
	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// Building collections from displays, and taking them apart into arguments and names.

// collect makes a collection that owns items.
func (t *Thread) collect(kind syntax.Collection, items []Value) Value {
	switch kind {
	case syntax.ListKind:
		return t.NewList(items...)
	case syntax.TupleKind:
		return NewTuple(items...)
	}
	return t.display(kind, items)
}

// display makes a collection of copies of items. A dict starts empty.
func (t *Thread) display(kind syntax.Collection, items []Value) Value {
	switch kind {
	case syntax.ListKind:
		list := t.ListFor(len(items))
		list.add(items)
		return Of(list)
	case syntax.TupleKind:
		return TupleOf(items...)
	case syntax.SetKind:
		set := t.NewSet()
		for _, item := range items {
			set.Add(t, item)
		}
		return Of(set)
	}
	return Of(t.NewDict())
}

func (t *Thread) extend(collection, from Value) {
	if list, ok := collection.Object().(*List); ok {
		list.Extend(t, from)
		return
	}
	collection.Object().(*Dict).Merge(t, Of(t.spreadDict(from)))
}

func (t *Thread) spreadDict(v Value) *Dict {
	dict, ok := AsDict(v)
	if !ok && hasKeys(v) {
		dict = t.NewDict()
		dict.Merge(t, v)
	} else if !ok {
		panic(WrongType("what follows `**`", "a dict", v))
	}
	return dict
}

func (t *Thread) addNamed(named *Dict, from Value) {
	for key, value := range t.spreadDict(from).All() {
		if named.Contains(t, key) {
			panic(fault.New(fault.Type, "the argument `%s` is given twice", t.Str(key)))
		}
		named.put(t, key, value)
	}
}

func (t *Thread) unpackInto(targets []Value, v Value, star int) {
	if star < 0 {
		copy(targets, t.Unpack(v, len(targets)))
		return
	}
	items, fixed := t.Items(v), len(targets)-1
	if len(items) < fixed {
		panic(fault.New(fault.Value, "expected at least %s to unpack, but got %d", fault.Count(fixed, "value"), len(items)))
	}
	end := star + len(items) - fixed
	copy(targets, items[:star])
	copy(targets[star+1:], items[end:])
	targets[star] = t.NewList(items[star:end]...)
}
