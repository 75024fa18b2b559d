package jupyter

import (
	"encoding/base64"
	"fmt"
	"html"
	"path"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/files"
)

// recording is outputs that were made once, and that `display` can show in any cell.
type recording struct{ outputs []interp.Output }

var recordingType = interp.NewType("recording")

func (r *recording) Type() *interp.Type { return recordingType }

func (r *recording) Display(t *thread) {
	for _, output := range r.outputs {
		if output.Kind == interp.Note && output.Rich == nil {
			t.Note(output.Text)
		} else {
			t.Emit(output)
		}
	}
}

// kindNames are IPython's, where a warning goes to stderr.
var kindNames = map[interp.OutputKind]string{interp.Printed: "stdout", interp.Note: "stderr", interp.Shown: "display"}

type runKey struct{ maker value }

var outputFunctions = []*interp.Builtin{
	bind.Shows("begin_capture()", "", "", func(c call) value {
		c.BeginCapture()
		return interp.None
	}),
	bind.Shows("end_capture()", "", "", func(c call) value { return interp.Of(&recording{c.EndCapture()}) }),
	bind.Pure("parts_of(recording, /)", "", "", func(c call) value {
		var parts []value
		for _, output := range c.Arg("recording").Object().(*recording).outputs {
			alone := interp.Of(&recording{[]interp.Output{output}})
			parts = append(parts, interp.NewTuple(interp.String(kindNames[output.Kind]), interp.String(output.Text), alone))
		}
		return c.NewList(parts...)
	}),
	bind.Shows("run_file(name, source, shared, /)", "", "", func(c call) value {
		c.RunFile(c.Text("name"), c.Text("source"), c.Flag("shared"))
		return interp.None
	}),
	bind.Shows("clear()", "", "", func(c call) value {
		c.ClearOutput()
		return interp.None
	}),
	bind.Shows("show_later(show, /)", "", "", func(c call) value {
		c.ShowLater(c.Function("show"))
		return interp.None
	}),
	bind.Shows("at_finish(work, /)", "", "", func(c call) value {
		t, work := c.Thread, c.Function("work")
		t.AtFinish(func() { t.Call(work) })
		return interp.None
	}),
	bind.With(interp.Varies, "of_this_run(make, /)", "", "", func(c call) value {
		maker := c.Function("make")
		return c.Local(runKey{maker}, func() any { return c.Thread.Call(maker) }).(value)
	}),
	bind.Pure("picture(name, svg, alt, width, height, /)", "", "", newPicture),
	bind.Pure("read_text(name, /)", "", "", func(c call) value {
		return interp.String(strings.ToValidUTF8(string(c.ReadFile(c.Text("name"))), "\ufffd"))
	}),
}

// markup is HTML of our own making.
type markup string

func (m markup) HTML() string { return string(m) }

// An SVG in an <img> can run nothing and load nothing.
var pictureTypes = map[string]string{".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp", ".svg": "svg+xml"}

// maxPicture bounds a file that travels inside the page's HTML.
const maxPicture = 16 << 20

// newPicture shows the file called name, or else the text svg.
func newPicture(c call) value {
	name, content := c.Text("name"), []byte(c.Text("svg"))
	kind := pictureTypes[strings.ToLower(path.Ext(name))]
	if kind == "" {
		panic(fault.New(fault.Unsupported, "Drawbook cannot show `%s`", name).WithHint("Use a PNG, JPEG, GIF, WebP or SVG file."))
	}
	if len(content) == 0 {
		content = c.ReadFile(name)
	}
	if svg, isFigure := files.Figure(string(content)); isFigure {
		kind, content = pictureTypes[".svg"], []byte(svg)
	}
	if len(content) > maxPicture {
		panic(fault.New(fault.Limit, "a picture may have at most %d MiB", maxPicture>>20))
	}
	var size []byte
	for _, side := range []string{"width", "height"} {
		if c.Given(side) {
			size = fmt.Appendf(size, ` %s="%s"`, side, html.EscapeString(c.Str(c.Arg(side))))
		}
	}
	tag := fmt.Sprintf(`<img alt="%s"%s src="data:image/%s;base64,%s">`,
		html.EscapeString(c.Text("alt")), size, kind, base64.StdEncoding.EncodeToString(content))
	return interp.Of(&recording{[]interp.Output{{Kind: interp.Shown, Text: "[A picture: " + c.Text("alt") + "]", Rich: markup(tag)}}})
}
