package interp

import (
	"maps"
	"slices"
	"strings"

	"drawbook/core/base/fault"
)

// Namespace is a module written in the cell language. Its variables are globals of the session, under
// names such as "helpers.roll", so undo and reuse treat them as they treat a cell's.
type Namespace struct {
	Name string // as imported

	file      string // "helpers.py" or "scipy/stats/__init__.py"
	inLibrary bool   // it is Drawbook's, and no file of the notebook
	source    string
	code      *code
	globals   map[string]*Global
	session   *Session
	// state has a value once the module has been imported, and a new one when it gains a name from outside.
	state *Global
}

// Type implements Object.
func (m *Namespace) Type() *Type { return moduleType }

// Repr implements Representer.
func (m *Namespace) Repr(*Thread) string { return "<module '" + m.shownName() + "'>" }

// ownMark starts the Name of a notebook's module that has a namesake in the library, which the library itself may still import.
const ownMark = "your/"

func (m *Namespace) shownName() string { return strings.TrimPrefix(m.Name, ownMark) }

// Global returns the module's variable called name, whether or not it has a value.
func (m *Namespace) Global(name string) *Global {
	g := m.globals[name]
	if g == nil {
		g = m.session.library.newGlobal(name)
		g.Name, m.globals[name] = m.Name+"."+name, g
	}
	return g
}

// get returns a variable, or Absent.
func (m *Namespace) get(t *Thread, name string) Value {
	g := m.Global(name)
	t.noteRead(g)
	return g.value
}

// Attribute implements Attributed. What a module of the library lacks, Python's may have, so no cell can catch that.
func (m *Namespace) Attribute(t *Thread, name string) (Value, bool) {
	if value, ok := m.find(t, name); ok && !m.hides(value) {
		return value, true
	}
	known := m.Names(t) // the advice on a missing name depends on them all
	if !m.inLibrary {
		return None, false
	}
	known = append(known, m.lazyNames(t)...)
	panic(lackedBy(m.Name+".", name, t.lacksFrom(m.get(t, "__lacks__")), slices.DeleteFunc(known, isPrivate)))
}

// hides reports whether a value is one of the Go helpers that a public module of the library has imported for itself.
func (m *Namespace) hides(v Value) bool {
	helper, ok := v.Object().(*Builtin)
	return ok && helper.isHelper && m.inLibrary && !isPrivate(m.Name[strings.LastIndexByte(m.Name, '.')+1:])
}

func (m *Namespace) find(t *Thread, name string) (Value, bool) {
	if value := m.get(t, name); !value.IsAbsent() {
		return value, true
	}
	if m.inLibrary {
		if lazy, ok := AsDict(m.get(t, "__lazy__")); ok { // it gives the submodule that defines each name
			if home, listed := lazy.Get(t, String(name)); listed {
				return t.findSource(m.Name+"."+t.Str(home), true).find(t, name)
			}
		}
		if inner := t.findSource(m.Name+"."+name, true); inner != nil {
			return Of(inner), true
		}
	}
	if fallback := m.get(t, "__getattr__"); fallback.Given() {
		return t.Call(fallback, String(name)), true
	}
	return None, false
}

// AttributeNames implements Attributed. Code whose result depends on them calls Names.
func (m *Namespace) AttributeNames() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.globals)), func(name string) bool {
		return m.globals[name].value.IsAbsent() || m.hides(m.globals[name].value)
	})
}

// Names lists the variables that have a value. The cell then depends on them all.
func (m *Namespace) Names(t *Thread) []string {
	t.noteRead(m.state)
	for _, g := range m.globals {
		t.noteRead(g)
	}
	return m.AttributeNames()
}

// Exports lists the names that `import *` takes.
func (m *Namespace) Exports(t *Thread) (names []string) {
	listed := m.get(t, "__all__")
	if listed.IsAbsent() {
		return append(slices.DeleteFunc(m.Names(t), isPrivate), m.lazyNames(t)...)
	}
	for name := range t.Each(listed) {
		names = append(names, t.Text(name, "each item of `__all__`"))
	}
	return names
}

// lazyNames lists what a package of the library leaves to its submodules until it is used.
func (m *Namespace) lazyNames(t *Thread) (names []string) {
	if lazy, ok := AsDict(m.get(t, "__lazy__")); ok && m.inLibrary {
		for name := range lazy.All() {
			names = append(names, t.Str(name))
		}
	}
	return names
}

func isPrivate(name string) bool { return strings.HasPrefix(name, "_") }

// SetAttribute implements AttributeSetter.
func (m *Namespace) SetAttribute(t *Thread, name string, value Value) {
	if t.worksForGuest() && !m.isGuests(t) {
		panic(fault.New(fault.Unsupported, "an answer cannot change the module `%s`", m.Name).WithHint("Use a variable of your own."))
	}
	if value.IsAbsent() && m.get(t, name).IsAbsent() {
		panic(noAttribute(Of(m), name))
	}
	m.set(t, name, value)
}

func (m *Namespace) set(t *Thread, name string, value Value) {
	if m.get(t, name).IsAbsent() {
		m.markImported(t, m.isGuests(t))
	}
	t.Assign(m.Global(name), value)
}

// markImported sets the state to the run's number, which is negated for a guest's module.
func (m *Namespace) markImported(t *Thread, guest bool) {
	state := int64(t.effects.ID)
	if guest {
		state = -state
	}
	t.Assign(m.state, Int(state))
}

func (m *Namespace) isGuests(t *Thread) bool { return t.Lookup(m.state).Int() < 0 }

// moduleName is the `__module__` of what the code defines.
func (c *code) moduleName() string {
	if c.module == nil {
		return "__main__"
	}
	return c.module.Name
}

func (s *Session) isLibraryModule(name string) bool {
	m := s.modules[name]
	return m != nil && m.inLibrary
}

// The code of a module has its file, after one of these marks, where other code has the id of its cell.
const (
	fileMark    = "<file>"
	libraryMark = "<library>"
)

// IsLibraryCode reports whether code with this cell id is in a module of the library, where no error should stand.
func IsLibraryCode(cell string) bool { return strings.HasPrefix(cell, libraryMark) }
