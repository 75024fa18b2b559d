package interp

import (
	"drawbook/core/base/journal"
	"drawbook/core/base/memory"
	"drawbook/core/lang/syntax"
)

// Part is what is taken of each entry of a dict.
type Part uint8

// The parts.
const (
	Keys Part = iota
	Values
	Pairs
)

func (p Part) of(e *entry) Value {
	switch p {
	case Keys:
		return e.key
	case Values:
		return e.value
	}
	return TupleOf(e.key, e.value)
}

// Picked returns a part of each entry.
func (d *Dict) Picked(part Part) []Value {
	picked := memory.Make[Value](d.size)[:0]
	for i := d.oldest; i < len(d.entries); i++ {
		switch e := &d.entries[i]; {
		case e.key.IsAbsent():
		case part == Keys: // part.of, without the call
			picked = append(picked, e.key)
		case part == Values:
			picked = append(picked, e.value)
		default:
			picked = append(picked, part.of(e))
		}
	}
	return picked
}

// walk goes through a part of each entry of a dict.
type walk struct {
	dict        *Dict
	part        Part
	done        bool
	private     bool // it only carries the start of a loop to a generator expression
	index, size int
	guard       journal.Guard
}

func (d *Dict) walk(t *Thread, part Part) *walk {
	w := &walk{dict: d, part: part, index: d.oldest, size: d.size}
	t.Own(&w.guard)
	return w
}

func (w *walk) Type() *Type { return IteratorType }

// advance returns the next entry from index on, or nil. The dict must still have its size.
func (d *Dict) advance(index *int, size int) *entry {
	if d.size != size {
		d.checkSize(size, "dict")
	}
	for *index < len(d.entries) {
		e := &d.entries[*index]
		*index++
		if !e.key.IsAbsent() {
			return e
		}
	}
	return nil
}

func (w *walk) Next(t *Thread) (Value, bool) {
	if w.done {
		return None, false
	}
	t.Touch(&w.guard, w)
	e := w.dict.advance(&w.index, w.size)
	if w.done = e == nil; w.done {
		return None, false
	}
	return w.part.of(e), true
}

func (w *walk) Snapshot() func() {
	index, done := w.index, w.done
	return func() { w.index, w.done = index, done }
}

// View is a live look at a dict's keys, values or items.
type View struct {
	Dict *Dict
	Part Part
}

var viewTypes = [...]*Type{Keys: viewType("keys"), Values: viewType("values"), Pairs: viewType("items")}

func viewType(name string) *Type {
	return &Type{Name: "dict_" + name, Base: ObjectType, Lacks: Lacking("isdisjoint", "mapping")}
}

// Type implements Object.
func (v *View) Type() *Type { return viewTypes[v.Part] }

// Len implements Sized.
func (v *View) Len(*Thread) int { return v.Dict.size }

// Iterate implements Iterable.
func (v *View) Iterate(t *Thread) Iterator { return v.Dict.walk(t, v.Part) }

// Repr implements Representer.
func (v *View) Repr(t *Thread) string {
	return t.ReprItems(v, v.Type().Name+"([", v.Dict.Picked(v.Part), "])")
}

// Contains implements Container.
func (v *View) Contains(t *Thread, item Value) bool {
	if v.Part == Keys {
		return v.Dict.Contains(t, item)
	}
	return t.search(Of(v), item)
}

// Binary lets keys and items act as sets.
func (v *View) Binary(t *Thread, op syntax.Op, other Value, reflected bool) (Value, bool) {
	combines := op == syntax.Sub || op == syntax.BitAnd || op == syntax.BitOr || op == syntax.BitXor
	if v.Part == Values || !combines && (!op.IsComparison() || !is[*View](other) && !is[*Set](other)) {
		return None, false
	}
	x, y := Of(t.NewSet(Of(v))), Of(t.NewSet(other))
	if reflected {
		x, y = y, x
	}
	return t.Binary(op, x, y), true
}
