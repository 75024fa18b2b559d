package site

import (
	"errors"
	"fmt"

	"github.com/dop251/goja"

	"drawbook/core/lesson"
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
	value, err := t.typeset(nil, t.js.ToValue(tex), t.js.ToValue(display), t.macros)
	if err != nil { // the script catches all but a stack overflow
		return "", lesson.MathsError(tex, "it is nested too deeply")
	}
	result := value.ToObject(t.js)
	return result.Get("html").String(), lesson.MathsError(tex, result.Get("error").String())
}

// code returns Python as coloured lines.
func (t *typesetter) code(source string) (string, error) {
	lines, err := t.colour(nil, t.js.ToValue(source))
	if err != nil {
		return "", errors.New("this code is nested too deeply to show")
	}
	return lines.String(), nil
}
