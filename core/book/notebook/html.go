package notebook

import (
	"html"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
)

// Figure is a Rich output whose marks the painter can draw.
type Figure interface {
	// LiveHTML is the frame and the text, without the marks.
	LiveHTML() string
	Scene() []byte
	// Answer serves the live figure: hover values, zoom, animation frames and its data.
	Answer(question string) string
}

// HTML returns the outputs and the error, with static figures. The build and the kernel share its parts.
func (r *Result) HTML() string { return r.HTMLWith(nil) }

// HTMLWith is HTML with a function that renders the Markdown among the outputs, which otherwise shows as its source.
func (r *Result) HTMLWith(render func(markdown string) string) string {
	var page strings.Builder
	for _, output := range r.Outputs {
		if text, ok := output.Rich.(interp.Markdown); ok && render != nil {
			output.Rich = rendered(text.Around(render(string(text))))
		}
		page.WriteString(OutputHTML(output))
	}
	return page.String() + r.EndingHTML()
}

type rendered string

func (r rendered) HTML() string { return string(r) }

// EndingHTML returns what follows the outputs: the error, the verdict or nothing.
func (r *Result) EndingHTML() string {
	if r.Error != nil {
		return ErrorHTML(r.Error)
	}
	return r.Verdict.HTML()
}

// HTML returns the verdict as a paragraph, or "" if there is none.
func (v *Verdict) HTML() string {
	switch {
	case v == nil:
		return ""
	case v.Passed:
		return `<p class="verdict" data-passed="true"><strong>Right.</strong> ` + fault.MessageHTML(v.Message) + `</p>`
	}
	return `<p class="verdict" data-passed="false"><strong>Not yet.</strong> ` + fault.MessageHTML(v.Message) + `</p>`
}

// OutputHTML returns one output.
func OutputHTML(output interp.Output) string {
	// What can scroll has a tabindex, so that a keyboard can scroll it.
	_, isFigure := output.Rich.(Figure)
	switch _, isPreview := output.Rich.(preview); {
	case isFigure || output.Kind == interp.Widget:
		return output.Rich.HTML()
	case isPreview:
		return `<div class="scrolls preview" tabindex="0">` + output.Rich.HTML() + `</div>`
	case output.Rich != nil:
		return `<div class="scrolls" tabindex="0">` + output.Rich.HTML() + `</div>`
	case output.Kind == interp.Note || output.Kind == interp.Status:
		return `<p class="remark">` + fault.MessageHTML(output.Text) + `</p>`
	}
	// Browsers drop one newline after <pre>; this one spares the text's own.
	return `<pre class="printed" tabindex="0">` + "\n" + html.EscapeString(output.Text) + `</pre>`
}

// ErrorHTML returns an error's place, kind, cause and fix.
func ErrorHTML(err *fault.Error) string {
	text := `<div class="error"><p><strong>` + html.EscapeString(string(err.Kind))
	if err.Line > 0 {
		text += " on line " + strconv.Itoa(err.Line)
	}
	text += "</strong>"
	if err.Message != "" {
		text += ": " + fault.MessageHTML(err.Message)
	}
	text += "</p>"
	if err.Hint != "" {
		text += "<p>" + fault.MessageHTML(err.Hint) + "</p>"
	}
	if err.Stack != "" {
		text += `<details><summary>Details</summary><pre class="printed" tabindex="0">` + html.EscapeString(err.Stack) + "</pre></details>"
	}
	if origin := err.Origin; origin.Line > 0 && origin.Cell != err.Cell {
		text += `<p>It began on line ` + strconv.Itoa(origin.Line) + ` of <a href="#cell:` +
			html.EscapeString(origin.Cell) + `">another cell</a>.</p>`
	}
	return text + "</div>"
}

// OutputText returns what an output adds to standard output, where notes do not belong.
func OutputText(output interp.Output) string {
	switch output.Kind {
	case interp.Printed:
		return output.Text
	case interp.Shown:
		return output.Text + "\n"
	}
	return ""
}
