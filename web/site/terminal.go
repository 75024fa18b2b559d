package site

import (
	"fmt"
	"io"
	"time"

	"drawbook/core/interp"
	"drawbook/core/notebook"
)

// terminal writes a cell's growing list of outputs, each byte once.
type terminal struct {
	out, remarks  io.Writer
	output, bytes int       // how far it has come
	status        time.Time // when it last showed one
	figures       []drawing
}

func (t *terminal) catchUp(outputs []interp.Output) {
	if last := len(outputs) - 1; last >= 0 && outputs[last].Kind == interp.Status {
		defer t.showStatus(outputs[last].Text)
		outputs = outputs[:last]
	}
	for ; t.output < len(outputs); t.output, t.bytes = t.output+1, 0 {
		output := outputs[t.output]
		if output.Kind == interp.Note {
			fmt.Fprintln(t.remarks, "note:", output.Text)
			continue
		}
		text := notebook.OutputText(output)
		fmt.Fprint(t.out, text[t.bytes:])
		if output.Kind == interp.Printed && t.output == len(outputs)-1 {
			t.bytes = len(text) // it may grow
			return
		}
	}
}

// showStatus is sparing, since a terminal keeps every line.
func (t *terminal) showStatus(text string) {
	if t.status.IsZero() {
		t.status = time.Now()
	} else if time.Since(t.status) > 5*time.Second {
		t.status = time.Now()
		fmt.Fprintln(t.remarks, text)
	}
}

func (t *terminal) finish(outputs []interp.Output) {
	t.catchUp(outputs)
	for _, output := range outputs {
		if figure, ok := output.Rich.(drawing); ok {
			t.figures = append(t.figures, figure)
		}
	}
	t.output, t.bytes = 0, 0
}
