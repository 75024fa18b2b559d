package interp

import "drawbook/core/journal"

// Effects is what one run of a cell read and changed.
type Effects struct {
	journal.Journal
	reads    []access // the globals that it used before assigning them
	writes   []access // the globals that it assigned, with the values that are not in force
	readsAll bool
}

type access struct {
	global *Global
	value  Value
	writer journal.ID
}

// Swap undoes the run, or does it again if it is undone. Runs are undone last first.
func (e *Effects) Swap() {
	e.Journal.Swap()
	for i := range e.writes {
		w := &e.writes[i]
		w.value, w.global.value = w.global.value, w.value
		w.writer, w.global.writer = w.global.writer, w.writer
	}
}

// InputsUnchanged reports whether every global that the run read is the same
// value now. It does not look inside objects.
func (e *Effects) InputsUnchanged() bool {
	for _, read := range e.reads {
		if !read.value.Is(read.global.value) {
			return false
		}
	}
	return !e.readsAll
}

// Sources calls visit with each run that handed this one an object through a global.
func (e *Effects) Sources(visit func(journal.ID)) {
	for _, read := range e.reads {
		switch read.value.object.(type) {
		case nil, *Str, *Big, *Module, *Builtin, *Range:
		default:
			visit(read.writer)
		}
	}
}
