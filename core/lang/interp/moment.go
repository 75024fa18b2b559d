package interp

import (
	"maps"
	"slices"

	"drawbook/core/base/journal"
)

// Composite is a library's object that holds values, as a partial holds its function and arguments.
type Composite interface{ Parts() []Value }

// Moment is the state, at one time, of every variable and object that some values can reach.
type Moment struct {
	globals  map[*Global]Value
	restores map[journal.Mutable]func()
}

// Capture saves what roots can reach. storage returns what holds the state of a library's object, and any values in it.
func (t *Thread) Capture(roots []Value, storage func(Value) (journal.Mutable, []Value)) *Moment {
	m := &Moment{map[*Global]Value{}, map[journal.Mutable]func(){}}
	seen := map[Object]bool{nil: true}
	for pending := slices.Clone(roots); len(pending) > 0; {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if seen[v.Object()] {
			continue
		}
		t.Step()
		seen[v.Object()] = true
		state, parts := storage(v)
		if own, ok := v.Object().(journal.Mutable); ok {
			state = own
		}
		if typ, ok := v.Object().(*Type); ok && typ.class == nil {
			continue
		}
		if state != nil && m.restores[state] == nil {
			m.restores[state] = state.Snapshot()
		}
		if f, ok := v.Object().(*Function); ok && !IsLibraryCode(f.code.cell) {
			f.EachGlobal(func(g *Global) {
				m.globals[g], _ = t.Assigned(g)
				pending = append(pending, g.value)
			})
		}
		pending = append(append(pending, parts...), partsOf(v)...)
	}
	return m
}

func partsOf(v Value) (parts []Value) {
	switch object := v.Object().(type) {
	case *Function:
		for _, box := range object.Captured {
			parts = append(parts, Of(box))
		}
		return append(parts, object.Defaults...)
	case *Box:
		return []Value{object.value}
	case *List:
		return object.items // packed ones are numbers
	case *Tuple:
		return object.Items
	case Mapping:
		for key, item := range object.Entries().All() {
			parts = append(parts, key, item)
		}
	case *Instance:
		return append(slices.Clone(object.fields), Of(object.typ))
	case *Type:
		return append(slices.Collect(maps.Values(object.members)), Of(object.Base))
	case *Decorated:
		return []Value{object.Function}
	case *BoundMethod:
		return []Value{object.Receiver, object.Function}
	case Wrapper:
		return []Value{object.Wrapped()}
	case Composite:
		return object.Parts()
	}
	return parts
}

// During does work with everything as it was at the moment, and then puts the present back.
func (m *Moment) During(t *Thread, work func()) {
	m.swap(t)
	defer m.swap(t)
	work()
}

func (m *Moment) swap(t *Thread) {
	for g, value := range m.globals {
		t.noteRead(g) // the notebook must remember the present value
		g.value, m.globals[g] = value, g.value
	}
	for object, restore := range m.restores {
		m.restores[object] = object.Snapshot()
		restore()
	}
}
