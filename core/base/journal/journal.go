// Package journal records what one run of a cell changes in objects that
// earlier runs made, so that the change can be undone and done again.
package journal

import "unsafe"

// ID names one run of one cell. Unknown is the owner of an object that no run claimed.
type ID uint32

// Unknown is the zero ID.
const Unknown ID = 0

// Guard sits inside every mutable object.
type Guard struct {
	owner ID // the run that made the object
	saved ID // the last run that may change it without saving it first
}

// SavedOffset is where emitted code finds the second field of a Guard.
const SavedOffset = unsafe.Offsetof(Guard{}.saved)

// Borrowed is the guard of a copy that stands in for something else. No run owns it, so no seal lets it change.
var Borrowed = Guard{owner: ^Unknown}

// Mutable is an object that can save its state.
type Mutable interface {
	// Snapshot copies the state. The result puts it back, and is called at most once.
	Snapshot() (restore func())
}

// Large is a Mutable of which a run keeps only the parts that it changed.
type Large interface {
	Revise() Revision
}

// Revision is what one run changed in one object.
type Revision interface {
	// Settle is called when the run ends.
	Settle()
	// Swap undoes the change, or makes it again if it is undone.
	Swap()
}

// whole is the Revision of an object that is not Large.
type whole struct {
	object  Mutable
	restore func()
}

func (*whole) Settle() {}

func (w *whole) Swap() {
	present := w.object.Snapshot()
	w.restore()
	w.restore = present
}

func revise(object Mutable) Revision {
	if large, ok := object.(Large); ok {
		return large.Revise()
	}
	return &whole{object, object.Snapshot()}
}

// Journal holds the former state of each older object that one run changed.
type Journal struct {
	// Saving, if set, is called before the first change to each of them.
	Saving func(object Mutable, owner ID)

	ID      ID
	changes []change
	stamp   ID       // of the objects that can change without ado: the ID, or a seal
	sealing *sealing // nil unless there is a seal
}

// New starts the journal of a run.
func New(id ID) Journal { return Journal{ID: id, stamp: id} }

type change struct {
	Revision
	owner ID
}

// Own marks an object as made by this run, unless it has an owner.
func (j *Journal) Own(guard *Guard) {
	if *guard == (Guard{}) {
		*guard = Guard{j.ID, j.stamp}
	}
}

// Owns reports whether an object may change without Touch.
func (j *Journal) Owns(guard *Guard) bool { return guard.saved == j.stamp }

// Touch must be called before each change to object. Only the first call on an
// older object costs anything.
func (j *Journal) Touch(guard *Guard, object Mutable) {
	if guard.saved != j.stamp {
		j.save(guard, object)
	}
}

func (j *Journal) save(guard *Guard, object Mutable) {
	if j.sealing != nil {
		j.sealing.check(guard, object)
		return
	}
	if j.Saving != nil {
		j.Saving(object, guard.owner)
	}
	j.changes = append(j.changes, change{revise(object), guard.owner})
	guard.saved = j.ID
}

// Settle ends the run, and lets go of what it saved but did not change.
func (j *Journal) Settle() {
	for _, c := range j.changes {
		c.Settle()
	}
}

// Swap exchanges each changed object's state with the saved one: the first call
// undoes the run, and the next does it again.
func (j *Journal) Swap() {
	for _, c := range j.changes {
		c.Swap()
	}
}

// Discard undoes the run's changes for good, and reports whether there were any.
func (j *Journal) Discard() (changed bool) {
	j.Swap()
	changed, j.changes = len(j.changes) > 0, nil
	return changed
}

// Owners calls visit with the maker of each object that the run changed.
func (j *Journal) Owners(visit func(ID)) {
	for _, c := range j.changes {
		visit(c.owner)
	}
}
