package interp

import "drawbook/core/base/journal"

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

// Discard undoes the run for good, and keeps only what it read.
func (e *Effects) Discard() {
	e.Journal.Discard()
	for _, w := range e.writes {
		w.global.value, w.global.writer = w.value, w.writer
	}
	e.writes = nil
}

// Absorb adds what a later, discarded run read. Its values were not yet undone
// then, so those that this run assigned do not count.
func (e *Effects) Absorb(later *Effects) {
	for _, read := range later.reads {
		if read.writer != e.ID {
			e.reads = append(e.reads, read)
		}
	}
	e.readsAll = e.readsAll || later.readsAll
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
		switch read.value.Object().(type) {
		case nil, *Str, *Big, *Module, *Namespace, *Builtin, *Range:
		default:
			visit(read.writer)
		}
	}
}
