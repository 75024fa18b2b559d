package interp

import (
	"slices"
	"strings"

	"drawbook/core/base/journal"
)

// PythonSection is the heading of Python's own built-ins in the reference.
const PythonSection = "Python"

// Guard hears what a guest's code does, and may raise an error. Each function may be nil.
type Guard struct {
	// Forbidden is called when it takes or calls a function of the library that is in Host.Forbidden.
	Forbidden func(name string)
	// Operator is called before the code of others applies an operator that it defined.
	Operator func(class string)
	// Change is called before its first change to an object that another run made.
	Change func(object journal.Mutable, owner journal.ID)
}

// cellFrame returns the innermost call of a cell's or a guest's own code, or nil. The guard sees through
// modules, so what they call counts as called from there. What the library does as it loads counts for no one.
func (t *Thread) cellFrame() *frame {
	f := t.frame
	for ; f != nil && f.code.module != nil && !f.code.guest; f = f.caller {
		if f.code.module.inLibrary && f.code == f.code.module.code {
			return nil
		}
	}
	return f
}

// isPlumbing reports whether b is one of Python's own built-ins, such as `len`, at work inside the library.
func (t *Thread) isPlumbing(b *Builtin) bool {
	return (IsLibraryCode(t.frame.code.cell) || t.isInlining() && t.inlining.inLibrary) &&
		slices.ContainsFunc(t.Library().Entries, func(e Entry) bool { return e.Builtin == b && e.Section == PythonSection })
}

// Forbids reports whether the guard may refuse a function of the library's modules.
func (t *Thread) Forbids(f *Function) bool {
	return IsLibraryCode(f.code.cell) && slices.Contains(t.host.Forbidden, f.code.source.Name)
}

// CheckAllowed tells the guard if name is forbidden, and a guest's code calls it.
func (t *Thread) CheckAllowed(name string) {
	if slices.Contains(t.host.Forbidden, name) && t.isGuestCalling() {
		t.host.Guard.Forbidden(name)
	}
}

func (t *Thread) checkAllowed(b *Builtin) {
	if t.frame != nil && slices.Contains(t.host.Forbidden, b.Name()) && !t.isPlumbing(b) {
		t.CheckAllowed(b.Name())
	}
}

// CheckCallee is CheckAllowed for any value. It passes all but the library's functions and types.
func (t *Thread) CheckCallee(v Value) {
	switch f := unbound(v).(type) {
	case interface{ declaration() *Builtin }:
		t.checkAllowed(f.declaration())
	case *Function:
		if t.Forbids(f) {
			t.CheckAllowed(f.code.source.Name)
		}
	case *Type:
		if f.New != nil {
			t.checkAllowed(f.New)
		} else if t.Session.isLibraryModule(f.Module) {
			t.CheckAllowed(f.Name)
		}
	}
}

// declaration also finds the Builtin that another type embeds.
func (b *Builtin) declaration() *Builtin       { return b }
func (m *unboundMethod) declaration() *Builtin { return m.method }

// take guards a value that code reads by name. A guest that held a forbidden function could have others call it.
func (t *Thread) take(v Value) Value {
	if t.host.Forbidden != nil && t.frame != nil && t.frame.code.guest {
		t.CheckCallee(v)
	}
	return v
}

// inlining is the code that a compiler is at, while the interpreter waits in frame.
type inlining struct {
	frame            *frame
	guest, inLibrary bool
}

func (t *Thread) isInlining() bool { return t.inlining.frame == t.frame && t.frame != nil }

// IsGuarded reports whether any function is forbidden.
func (t *Thread) IsGuarded() bool { return t.host.Forbidden != nil }

// Inlining tells the guard, until done is called, that calls come from a function of cell, which has no frame.
func (t *Thread) Inlining(cell string) (done func()) {
	former, guest := t.inlining, slices.Contains(t.Session.guests, cell)
	if IsLibraryCode(cell) || strings.HasPrefix(cell, fileMark) {
		guest = t.isGuestCalling()
	}
	t.inlining = inlining{t.frame, guest, IsLibraryCode(cell)}
	return func() { t.inlining = former }
}

func (t *Thread) isGuestCalling() bool {
	if t.isInlining() {
		return t.inlining.guest
	}
	f := t.cellFrame()
	return f != nil && f.code.guest
}

// checkOperator precedes each call of a special method.
func (t *Thread) checkOperator(o *Instance, name string, method Value) {
	if !isOperatorMethod(name) && name != "__contains__" || t.worksForGuest() {
		return
	}
	isGuests := o.typ.class.guest
	switch m := method.Object().(type) {
	case *Function:
		isGuests = m.code.guest
	case *Builtin:
		isGuests = isGuests && m.role == plainFunction
	}
	if isGuests {
		t.host.Guard.Operator(o.typ.Name)
	}
}

func (t *Thread) checkChange(object journal.Mutable, owner journal.ID) {
	if t.frame != nil && t.frame.code.guest {
		t.host.Guard.Change(object, owner)
	}
}

// IsContainer reports a list, dict, set, instance or class, as against an iterator, which changes by being used.
func IsContainer(object journal.Mutable) bool {
	switch object.(type) {
	case *List, *hashTable, *Instance, *Type:
		return true
	}
	return false
}
