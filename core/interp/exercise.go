package interp

import (
	"slices"

	"drawbook/core/fault"
)

// CheckCell stands for the cell in the place of an error that began in an exercise's check.
const CheckCell = "<check>"

// RunCheck runs an author's check on what the thread's cell defined. To the
// check, every name of the library means the library's own function, whatever
// the learner assigned, except for the answers: those must be the learner's.
func (t *Thread) RunCheck(source string, answers []string) Outcome {
	pinned := map[string]*Global{}
	global := func(name string) *Global {
		if pinned[name] == nil {
			g := t.Library().newGlobal(name)
			if g.builtin.IsAbsent() && g.dynamic == nil || slices.Contains(answers, name) {
				g = t.Session.Global(name)
			}
			pinned[name] = g
		}
		return pinned[name]
	}
	return t.Do(func() {
		for _, name := range answers {
			g := t.Session.Global(name)
			if found := t.Lookup(g); !g.builtin.IsAbsent() && found == g.builtin {
				missing := fault.New(fault.Assertion, "Define your own `%s`.", name)
				missing.Place = fault.Place{Cell: CheckCell, Line: 1}
				panic(missing)
			}
		}
		t.runSource(source, &unit{cell: CheckCell, global: global})
	})
}

// checkAllowed refuses a forbidden built-in, under whatever name the cell's own code reached it.
func (t *Thread) checkAllowed(b *Builtin) {
	if t.frame != nil && t.frame.code.cell == t.host.Cell && slices.Contains(t.host.Forbidden, b.Name()) {
		panic(fault.New(fault.Unsupported, "this exercise asks you to do without `%s`", b.Name()).WithHint("Write that step yourself."))
	}
}
