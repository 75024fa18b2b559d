package site

import (
	"errors"
	"fmt"
	"html"
	"html/template"
	"strings"

	"github.com/dop251/goja"
)

// typesetter runs web/app/typeset.ts: Temml for maths, and the editor's own parser for the colours of code.
type typesetter struct {
	js              *goja.Runtime
	typeset, colour goja.Callable
	macros          *goja.Object
}

func newTypesetter(script string) (*typesetter, error) {
	t := &typesetter{js: goja.New()}
	t.js.SetMaxCallStackSize(5000)
	if _, err := t.js.RunString(script); err != nil {
		return nil, fmt.Errorf("loading the typesetter: %w", err)
	}
	exports := t.js.Get("typeset").ToObject(t.js)
	t.typeset, _ = goja.AssertFunction(exports.Get("maths"))
	t.colour, _ = goja.AssertFunction(exports.Get("highlight"))
	t.forgetMacros()
	return t, nil
}

// forgetMacros keeps one lesson's definitions out of the next.
func (t *typesetter) forgetMacros() { t.macros = t.js.NewObject() }

// Maths returns TeX as MathML.
func (t *typesetter) Maths(tex string, display bool) (string, error) {
	mathML, err := t.typeset(nil, t.js.ToValue(tex), t.js.ToValue(display), t.macros)
	if err == nil {
		return mathML.String(), nil
	}
	cause := "it is nested too deeply"
	if thrown, ok := errors.AsType[*goja.Exception](err); ok {
		cause, _, _ = strings.Cut(thrown.Value().ToObject(t.js).Get("message").String(), " at position ")
	}
	return "", fmt.Errorf("cannot typeset `%.60s`: %s", strings.Join(strings.Fields(tex), " "), strings.Join(strings.Fields(cause), " "))
}

// code returns Python as coloured lines, whose text is exactly the source.
func (t *typesetter) code(source string) (template.HTML, error) {
	var out strings.Builder
	piece := func(call goja.FunctionCall) goja.Value {
		text := html.EscapeString(call.Argument(0).String())
		if classes := call.Argument(1).String(); classes != "" {
			text = `<span class="` + classes + `">` + text + `</span>`
		}
		out.WriteString(text)
		return nil
	}
	lineEnd := func() { out.WriteString("</span>\n<span class=\"line\">") }
	_, err := t.colour(nil, t.js.ToValue(source), t.js.ToValue(piece), t.js.ToValue(lineEnd))
	return template.HTML(`<span class="line">` + out.String() + `</span>`), err
}
