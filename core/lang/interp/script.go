package interp

import (
	"strings"

	"drawbook/core/base/fault"
)

// RunFile is IPython's `%run` of the source of a file. If shared, it runs among the notebook's variables.
// Otherwise it runs as a module called `__main__`, whose variables the notebook then takes.
func (t *Thread) RunFile(file, source string, shared bool) {
	if t.worksForGuest() || t.outermost != t.host.Cell { // exercises go by the names in their text
		panic(fault.New(fault.Unsupported, "in Drawbook, `%%run` works only in ordinary cells, and not in exercises"))
	}
	if cell := fileMark + file; shared {
		tree := parse(source, cell)
		if strings.HasSuffix(file, ".py") {
			tree.Name = file // so that its last value is not shown
		}
		t.Call(Of(&Function{code: compile(&unit{cell: cell, global: t.Session.Global}, tree)}))
		return
	}
	m := t.Session.namespace("run/" + file)
	m.compile(file, source, false, false)
	m.unload(t)
	t.Assign(m.Global("__name__"), String("__main__"))
	t.Call(Of(&Function{code: m.code}))
	for _, name := range m.Names(t) {
		if !strings.HasPrefix(name, "__") {
			t.Assign(t.Session.Global(name), m.get(t, name))
		}
	}
}
