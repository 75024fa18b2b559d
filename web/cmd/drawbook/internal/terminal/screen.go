package terminal

import (
	"fmt"
	"io"
	"time"

	"drawbook/core/book/notebook"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/files"
	"drawbook/web/site/outdir"
)

// screen writes a cell's growing list of outputs, each byte once.
type screen struct {
	out, remarks  io.Writer
	output, bytes int       // how far it has come
	status        time.Time // when it last showed one
	figures       []drawing
	files         outdir.Files // that cells have offered
	savesFiles    bool
}

func (s *screen) catchUp(outputs []interp.Output) {
	if len(outputs) == 0 { // the cell has cleared what it showed
		s.output, s.bytes = 0, 0
	}
	if last := len(outputs) - 1; last >= 0 && outputs[last].Kind == interp.Status {
		defer s.showStatus(outputs[last].Text)
		outputs = outputs[:last]
	}
	for ; s.output < len(outputs); s.output, s.bytes = s.output+1, 0 {
		output := outputs[s.output]
		if _, offers := output.Rich.(files.Links); offers && s.savesFiles {
			continue
		}
		if output.Kind == interp.Note {
			fmt.Fprintln(s.remarks, "note:", output.Text)
			continue
		}
		text := notebook.OutputText(output)
		fmt.Fprint(s.out, text[s.bytes:])
		if output.Kind == interp.Printed && s.output == len(outputs)-1 {
			s.bytes = len(text) // it may grow
			return
		}
	}
}

// showStatus is sparing, since a terminal keeps every line.
func (s *screen) showStatus(text string) {
	if s.status.IsZero() {
		s.status = time.Now()
	} else if time.Since(s.status) > 5*time.Second {
		s.status = time.Now()
		fmt.Fprintln(s.remarks, text)
	}
}

func (s *screen) finish(outputs []interp.Output) {
	s.catchUp(outputs)
	for _, output := range outputs {
		if figure, ok := output.Rich.(drawing); ok {
			s.figures = append(s.figures, figure)
		}
		links, _ := output.Rich.(files.Links)
		for _, link := range links {
			s.files[link.Name] = []byte(link.Content)
		}
	}
	s.output, s.bytes = 0, 0
}
