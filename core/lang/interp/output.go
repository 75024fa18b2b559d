package interp

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
)

// Limits on what one cell shows.
const (
	MaxPrinted = 4 << 20 // bytes of text
	MaxOutputs = 1000    // figures, tables, notes and runs of text
)

// OutputKind says where an output came from.
type OutputKind uint8

// The kinds of output.
const (
	Printed OutputKind = iota // by print
	Shown                     // a value or a figure
	Note                      // a remark from Drawbook, like a warning
	Widget                    // a control, which only a page shows
	Status                    // how far a long run has come; only ever the last output of a progress report
)

// Rich is an output that is more than text.
type Rich interface {
	// HTML returns markup in which every user's text is escaped.
	HTML() string
}

// Output is one thing that a cell showed. Text stands in for Rich on a terminal.
// Printed text holds its own line ends; the other kinds have none at the end.
type Output struct {
	Kind OutputKind
	Text string
	Rich Rich
}

type outputs struct {
	done    []Output
	printed strings.Builder // the run of text after done
	size    int
	unsent  bool

	reported  bool       // the host has heard of some
	suspended [][]Output // what stood before each open capture
	filling   bool       // the cell has ended, so nothing is put off
}

func (o *outputs) all() []Output {
	if o.printed.Len() == 0 {
		return o.done
	}
	return append(slices.Clip(o.done), Output{Kind: Printed, Text: o.printed.String()})
}

func (o *outputs) count(text string) {
	if o.size+len(text) > MaxPrinted {
		panic(fault.New(fault.Limit, "this cell shows more than %d MiB of text", MaxPrinted>>20).
			WithHint("Print a summary, or only the first few values."))
	}
	o.size += len(text)
	o.unsent = true
}

// Print adds text to the cell's output.
func (t *Thread) Print(text string) {
	t.output.count(text)
	t.output.printed.WriteString(text)
	t.Tick()
}

// Emit adds one output.
func (t *Thread) Emit(output Output) {
	o := &t.output
	if place, ok := output.Rich.(later); ok && o.filling {
		t.Call(place.show)
		return
	}
	if len(o.done) >= MaxOutputs {
		panic(fault.New(fault.Limit, "this cell shows more than %d separate things", MaxOutputs))
	}
	o.count(output.Text)
	o.done = append(o.all(), output)
	o.printed.Reset()
	t.Tick()
}

// Note adds a remark, unless the cell has already made it.
func (t *Thread) Note(text string) {
	if !slices.ContainsFunc(t.output.done, func(o Output) bool { return o.Kind == Note && o.Text == text }) {
		t.Emit(Output{Kind: Note, Text: text})
	}
}

// Display shows v as a cell shows its last expression.
func (t *Thread) Display(v Value) {
	if displayer, ok := v.Object().(Displayer); ok {
		displayer.Display(t)
	} else if !v.IsNone() {
		t.Emit(Output{Kind: Shown, Text: t.Repr(v)})
	}
}
