package interp

import "slices"

// ShowProgress shows a line under the output so far, until the next report
// replaces it. It is no part of the cell's result.
func (t *Thread) ShowProgress(text string) {
	if t.host.Progress != nil {
		t.output.reported = true
		t.host.Progress(append(slices.Clip(t.output.settled()), Output{Kind: Status, Text: text}))
	}
}

// ShowsProgress reports whether anyone sees the run as it goes on.
func (t *Thread) ShowsProgress() bool { return t.host.Progress != nil }

func (t *Thread) reportProgress() {
	if t.host.Progress == nil {
		return
	}
	if t.output.unsent && len(t.output.settled()) > 0 {
		t.output.unsent, t.output.reported = false, true
		t.host.Progress(t.output.settled())
	}
	for _, look := range t.onlookers {
		look()
	}
}

// WhileRunning has look called now and then, if the host shows progress. It must run no code of a cell.
func (t *Thread) WhileRunning(look func()) { t.onlookers = append(t.onlookers, look) }

// Taken returns how often an iterator that counts its items has been asked for one, and whether it has ended.
func Taken(iterator Iterator) (count int, ended, counts bool) {
	if c, ok := iterator.(*cursor); ok && c.step > 0 {
		return c.index + c.ahead, c.done, true
	}
	if s, ok := iterator.(*stepper[int]); ok && s.isIndexed {
		return s.state + s.ahead, s.done, true
	}
	return 0, false, false
}

// Ahead tells Taken how many turns compiled code has taken and not yet skipped.
func (l *Loop) Ahead(turns int) {
	if l.state == nil {
		return
	}
	switch iterator := l.state[0].Object().(type) {
	case *stepper[int]:
		iterator.ahead = turns
	case *cursor:
		iterator.ahead = turns
	}
}
