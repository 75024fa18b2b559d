package interp

import (
	"maps"
	"slices"
	"sync"

	"drawbook/core/base/fault"
)

// Library is everything that cells can use without defining it. It does not
// change once it is built, so all notebooks share one.
type Library struct {
	// Module holds the names that need no import.
	*Module
	// Dynamic holds the names whose value depends on the running cell.
	Dynamic map[string]func(*Thread) Value
	// MissingModules maps a module that we lack, or its top-level name, to what to use instead.
	MissingModules map[string]string
	Scalars        Scalars
	// Accelerate, if set, is offered each loop now and then. It may take any number
	// of whole turns itself, and reports whether to offer the loop again at its next turn.
	Accelerate func(*Thread, *Loop) (again bool)
	// Entries lists every declaration in Go, in order.
	Entries []Entry
	// Reference is Entries with what the modules of the Sources export. It imports them all on its first call.
	Reference func() []Entry
	// OtherNames lists, for each section of the Reference, what its modules offer without describing it.
	OtherNames func() map[string][]string

	Sources Sources

	modules map[string]*Module
	trees   sync.Map // of the Sources that have been parsed
	section string
}

// Sources holds the library's modules that are written in the cell language. One that has
// the name of a Module adds to that.
type Sources interface {
	// Packages lists the names that stand first in an import.
	Packages() []string
	// ReadFile takes a path such as "scipy/stats.py". It may fail with fs.ErrNotExist.
	ReadFile(path string) ([]byte, error)
}

// Entry is one documented function, method or property.
type Entry struct {
	Section string
	Prefix  string // what stands before its name: "np.", "list." or ""
	*Builtin
	Package string // what a cell must import to meet it, if it is written in the cell language
}

// Module is a set of names, declared in Go, that can be imported.
type Module struct {
	Name string // as imported: "numpy.linalg"
	// Lacks maps names that users may expect to what they can write instead, or to "".
	Lacks map[string]string

	prefix  string
	members map[string]Value
	library *Library
}

var moduleType = NewType("module")

// NewLibrary makes an empty library.
func NewLibrary() *Library {
	l := &Library{Dynamic: map[string]func(*Thread) Value{}, MissingModules: map[string]string{}, modules: map[string]*Module{}}
	l.Module = l.Import("builtins", "")
	return l
}

// Section sets the heading under which the reference lists what is declared next.
func (l *Library) Section(title string) { l.section = title }

// Import returns the module called name, and makes it if need be. Messages and
// the reference call it short, as in "np.linalg". Set makes it a global or a
// member of its parent.
func (l *Library) Import(name, short string) *Module {
	if l.modules[name] == nil {
		m := &Module{Name: name, Lacks: map[string]string{}, members: map[string]Value{}, library: l}
		if short != "" {
			m.prefix = short + "."
		}
		l.modules[name] = m
	}
	return l.modules[name]
}

// DefinePrivate adds functions to a module that only the library's own modules can import, such as "_statistics".
func (l *Library) DefinePrivate(module string, functions ...*Builtin) {
	for _, function := range functions {
		function.isHelper = function.Help == ""
		l.Import(module, module).Set(function.Name(), Of(function))
	}
}

// KernelModules lists the modules that are written in Go, at least in part.
func (l *Library) KernelModules() []string { return slices.Sorted(maps.Keys(l.modules)) }

// Document lists a type's members in the reference, as members of receiver.
func (l *Library) Document(receiver string, typ *Type) {
	for _, b := range typ.Builtins() {
		l.Entries = append(l.Entries, Entry{Section: l.section, Prefix: receiver + ".", Builtin: b})
	}
}

// Define adds functions under the names in their signatures.
func (m *Module) Define(builtins ...*Builtin) {
	for _, b := range builtins {
		m.declare(b, Of(b))
	}
}

// DefineType adds types under the names in their constructors' signatures.
func (m *Module) DefineType(types ...*Type) {
	for _, typ := range types {
		m.declare(typ.New, Of(typ))
	}
}

func (m *Module) declare(b *Builtin, value Value) {
	m.Set(b.Name(), value)
	m.library.Entries = append(m.library.Entries, Entry{Section: m.library.section, Prefix: m.prefix, Builtin: b})
}

// Set adds a constant, a module or a second name for a function. The reference leaves it out.
func (m *Module) Set(name string, value Value) {
	if _, taken := m.members[name]; taken {
		panic("the library declares " + m.prefix + name + " twice")
	}
	m.members[name] = value
}

// Get returns a member.
func (m *Module) Get(name string) (Value, bool) {
	member, ok := m.members[name]
	return member, ok
}

// Type implements Object.
func (m *Module) Type() *Type { return moduleType }

// Repr implements Representer.
func (m *Module) Repr(*Thread) string { return "<module '" + m.Name + "'>" }

// Attribute implements Attributed.
func (m *Module) Attribute(t *Thread, name string) (Value, bool) {
	if member, ok := m.members[name]; ok {
		return member, true
	}
	if rest := t.findSource(m.Name, true); rest != nil {
		if member, ok := rest.find(t, name); ok {
			return member, true
		}
	} else if inner := t.findSource(m.Name+"."+name, true); inner != nil {
		return Of(inner), true
	}
	panic(lackedBy(m.prefix, name, m.Lacks, m.exports(t)))
}

// AttributeNames implements Attributed. It lists the members that are written in Go.
func (m *Module) AttributeNames() []string { return slices.Sorted(maps.Keys(m.members)) }

// exports also lists those in the source of the same name.
func (m *Module) exports(t *Thread) []string {
	if rest := t.findSource(m.Name, true); rest != nil {
		return append(m.AttributeNames(), rest.Exports(t)...)
	}
	return m.AttributeNames()
}

// lackedBy is the error for a name that a module of the library lacks. Python's may have it, so no cell can catch that.
func lackedBy(prefix, name string, lacks map[string]string, known []string) *fault.Error {
	err := fault.New(fault.Unsupported, "Drawbook has no `%s%s`", prefix, name)
	if instead := lacks[name]; instead != "" {
		return err.WithHint("%s", instead)
	}
	return err.Suggest(name, known)
}
