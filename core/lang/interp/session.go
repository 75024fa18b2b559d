package interp

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/lang/syntax"
)

// Session holds the global variables of one notebook.
type Session struct {
	library *Library
	globals map[string]*Global
	modules map[string]*Namespace
	lastRun journal.ID
	guests  []string // the cells that have run as guests
	// classVersion changes whenever any class does, which empties the attribute caches.
	classVersion uint64
	// classEdits also counts the changes of one plain number on a class to another, which keep those caches.
	classEdits   uint64
	heldMembers  []*Value // see hold
	shortStrings [256]*Str
}

// Global is one variable of the notebook.
type Global struct {
	Name   string
	value  Value
	writer journal.ID // the run that assigned value
	// The last runs that used and assigned it; each records only its first time.
	seen, written journal.ID

	builtin Value               // what the name means while it has no value
	dynamic func(*Thread) Value // if set, makes builtin once in each run
}

// NewSession makes a notebook's scope, with no variables yet.
func NewSession(library *Library) *Session {
	return &Session{library: library, globals: map[string]*Global{}, modules: map[string]*Namespace{}, classVersion: 1, classEdits: 1}
}

// Global returns the variable called name, whether or not it has a value. A module's has a name such as "helpers.roll".
func (s *Session) Global(name string) *Global {
	if module, bare := syntax.SplitGlobal(name); module != "" {
		return s.namespace(module).Global(bare)
	}
	g := s.globals[name]
	if g == nil {
		g = s.library.newGlobal(name)
		s.globals[name] = g
	}
	return g
}

func (l *Library) newGlobal(name string) *Global {
	g := &Global{Name: name, value: Absent, builtin: Absent, dynamic: l.Dynamic[name]}
	if builtin, ok := l.Get(name); ok {
		g.builtin = builtin
	}
	return g
}

// Lookup returns what a global name means now, or Absent. The cell then depends on it.
func (t *Thread) Lookup(g *Global) Value {
	t.noteRead(g)
	switch {
	case !g.value.IsAbsent():
		return g.value
	case g.dynamic != nil && g.builtin.IsAbsent():
		g.builtin = g.dynamic(t)
	}
	return g.builtin
}

func (t *Thread) noteRead(g *Global) {
	if g.seen != t.effects.ID {
		g.enter(t.effects.ID)
		t.effects.reads = append(t.effects.reads, access{g, g.value, g.writer})
	}
}

func (g *Global) enter(run journal.ID) {
	g.seen = run
	if g.dynamic != nil {
		g.builtin = Absent
	}
}

// Assign sets a global, or deletes it if value is Absent.
func (t *Thread) Assign(g *Global, value Value) {
	if run := t.effects.ID; g.written != run {
		t.effects.writes = append(t.effects.writes, access{g, g.value, g.writer})
		g.enter(run)
		g.written, g.writer = run, run
	}
	g.value = value
}

// hiddenMark starts the names that no cell can spell.
const hiddenMark = "."

// Hidden returns a library's own variable, or Absent. Like any global, it is
// seen by the cells below the one that set it.
func (t *Thread) Hidden(name string) Value { return t.Lookup(t.Session.Global(hiddenMark + name)) }

// SetHidden sets a library's own variable.
func (t *Thread) SetHidden(name string, value Value) {
	t.Assign(t.Session.Global(hiddenMark+name), value)
}

func (t *Thread) load(g *Global) Value {
	value := t.Lookup(g)
	if value.IsAbsent() {
		panic(t.undefined(g.Name))
	}
	return t.take(value)
}

func (t *Thread) undefined(global string) *fault.Error {
	if refusal := t.putOffRefusal(global); refusal != nil {
		return refusal
	}
	library, globals, advice := t.Session.library, t.Session.globals, "Give it a value first, here or in a cell above."
	module, name := syntax.SplitGlobal(global)
	if module != "" {
		globals, advice = t.Session.modules[module].globals, "A module does not see the notebook's variables, so pass it as an argument."
	}
	if syntax.IsBlank(name) {
		return fault.New(fault.Name, "this blank is still empty").WithHint("Replace the underscores with your own code.")
	}
	if instead, lacking := library.Lacks[name]; lacking {
		return fault.New(fault.Unsupported, "Drawbook has no `%s`", name).WithHint("%s", instead)
	}
	err := fault.New(fault.Name, "`%s` is not defined", name).InPython("name '%s' is not defined", name)
	known := fault.Slips(name, library.AttributeNames()) // another library may have the name
	for dynamic := range library.Dynamic {
		known = append(known, dynamic)
	}
	for other, g := range globals {
		if !g.value.IsAbsent() && !strings.HasPrefix(other, hiddenMark) {
			known = append(known, other)
		}
	}
	if t.frame != nil {
		for _, local := range t.frame.code.source.Locals {
			known = append(known, local.Name)
		}
	}
	// The advice below depends on every variable that exists.
	t.effects.readsAll = true
	if slices.Contains(library.ModuleNames(), name) {
		return err.WithHint("Write `import %s` first.", name)
	}
	meant := name
	if name == "ln" {
		meant = "log"
	}
	for _, module := range []string{"numpy", "math"} {
		if m := library.modules[module]; m != nil && m.members[meant].Given() {
			return err.WithHint("Give it a value first, or write `%s%s` if you mean that.", m.prefix, meant)
		}
	}
	return err.WithHint("%s", advice).Suggest(name, known)
}

func (t *Thread) deleteGlobal(g *Global) {
	t.Lookup(g)
	if g.value.IsAbsent() {
		panic(fault.New(fault.Name, "`%s` is not defined", g.Name))
	}
	t.Assign(g, Absent)
}
