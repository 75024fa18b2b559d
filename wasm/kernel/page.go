//go:build js && wasm

package main

import (
	"slices"
	"strings"
	"syscall/js"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/notebook"
	"drawbook/core/plot/svg"
)

// Progress shows only the end of long output, which keeps the page quick enough to answer Stop.
const progressBytes = 8 << 10

// page holds the notebook of the page that started this worker.
type page struct {
	book *notebook.Notebook
}

func newPage() *page {
	return &page{notebook.New(notebook.Host{
		ReadFile: readCourseFile,
		Started:  func(id string) { host.Call("report", object{"kind": "started", "id": id}) },
		Progress: reportProgress,
		Finished: reportResult,
	})}
}

func (p *page) run(args []js.Value) any {
	cells := make([]notebook.Cell, args[0].Length())
	for i := range cells {
		cell := args[0].Index(i)
		cells[i] = notebook.Cell{
			ID:     cell.Get("id").String(),
			Source: cell.Get("source").String(),
			Sample: cell.Get("sample").Int(),
			Skip:   cell.Get("skip").Bool(),
		}
	}
	p.book.Run(cells, args[1].String())
	return nil
}

func reportProgress(id string, outputs []interp.Output) {
	var html []string
	room := progressBytes
	for i := len(outputs) - 1; i >= 0 && room > 0; i-- {
		output := outputs[i]
		if _, isFigure := output.Rich.(notebook.Figure); isFigure {
			continue
		}
		if extra := len(output.Text) - room; extra > 0 {
			output.Text = "…" + strings.ToValidUTF8(output.Text[extra:], "")
		}
		room -= len(output.Text)
		html = append(html, notebook.OutputHTML(output))
	}
	slices.Reverse(html)
	host.Call("report", object{"kind": "progress", "id": id, "html": strings.Join(html, "")})
}

func reportResult(id string, result *notebook.Result) {
	parts := []any{}
	for _, output := range result.Outputs {
		if figure, ok := output.Rich.(notebook.Figure); ok {
			parts = append(parts, object{"html": figure.LiveHTML(), "scene": bytesToJS(figure.Scene())})
		} else {
			parts = append(parts, object{"html": notebook.OutputHTML(output)})
		}
	}
	var errorLine any
	if result.Error != nil {
		parts, errorLine = append(parts, object{"html": notebook.ErrorHTML(result.Error)}), result.Error.Line
	}
	host.Call("report", object{"kind": "finished", "id": id, "result": object{"parts": parts, "errorLine": errorLine, "random": result.Random}})
}

func staticFigure(args []js.Value) any {
	return fault.Must(svg.FromScene(bytesFromJS(args[0])))
}
