// Package files keeps what cells write, and offers it to the reader to save.
package files

import (
	"path"
	"strings"

	"drawbook/core/lang/interp"
)

// MaxDownload bounds what travels inside the page's HTML.
const MaxDownload = 30 << 20

// written is the files of one run, in the order of their making.
type written struct {
	names   []string
	waiting map[string]interp.Value // the content of each; None once it has been offered
}

type writtenKey struct{}

func writtenBy(t *interp.Thread) *written {
	return t.Local(writtenKey{}, func() any {
		w := &written{waiting: map[string]interp.Value{}}
		t.AtFinish(func() { w.offer(t) })
		return w
	}).(*written)
}

// Write makes a string the content of one of the notebook's files, and offers that file as it stands when the cell ends.
func Write(t *interp.Thread, name string, content interp.Value) {
	t.WriteFile(name, content)
	w, name := writtenBy(t), path.Clean(name)
	if _, listed := w.waiting[name]; !listed {
		w.names = append(w.names, name)
	}
	w.waiting[name] = content
}

func (w *written) offer(t *interp.Thread) {
	var links Links
	for _, name := range w.names {
		if content, waits := w.waiting[name].Text(); waits {
			links = append(links, linkTo(name, content))
		}
	}
	links.show(t)
}

// OfferCSV shows a link that saves content, in which the caller has marked any formula. It stands for a written file of that name.
func OfferCSV(t *interp.Thread, name, content string) {
	if w := writtenBy(t); w.waiting[path.Clean(name)].Given() {
		w.waiting[path.Clean(name)] = interp.None
	}
	if !isSpreadsheet(name) {
		name += ".csv"
	}
	Links{{Name: path.Base(name), Content: forExcel(content)}}.show(t)
}

// pictureMark starts a file whose name asks for pixels, but which holds SVG until the page saves it. Like a PNG, it is not text.
const pictureMark = "\x89"

// WriteFigure is Write for a figure in SVG, under a name that may end in any of the FigureFormats.
func WriteFigure(t *interp.Thread, name, svg string) { Write(t, name, interp.String(pictureMark+svg)) }

// Figure returns the SVG in a file that WriteFigure wrote.
func Figure(content string) (svg string, ok bool) {
	return strings.TrimPrefix(content, pictureMark), strings.HasPrefix(content, pictureMark+"<svg")
}
