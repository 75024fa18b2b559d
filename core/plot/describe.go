package plot

import (
	"strconv"
	"strings"

	"drawbook/core/plot/label"
	"drawbook/core/plot/scale"
)

func number(value float64) string { return scale.Number(value, 4).Plain }

func named(thing, name string) string {
	if name == "" || name[0] == '_' {
		return thing
	}
	return thing + " “" + label.Parse(name).Plain + "”"
}

func spanning(name string, values []float64) string {
	span := extentOf(values)
	if span.empty() {
		return ""
	}
	return ", " + name + " from " + number(span.low) + " to " + number(span.high)
}

// describe says in words what a figure shows, for screen readers and terminals.
func (f *Figure) describe() string {
	if f.frames != nil {
		return "The last of " + scale.Count(len(f.frames), "frame") + ". " + f.frames[len(f.frames)-1].describe()
	}
	if len(f.Panels) == 1 && f.Title == "" {
		return f.Panels[0].describe("Figure")
	}
	var text strings.Builder
	text.WriteString(named("Figure", f.Title) + " with " + scale.Count(len(f.Panels), "panel") + ".")
	for i, axes := range f.Panels {
		text.WriteString(" " + axes.describe("Panel "+strconv.Itoa(i+1)))
	}
	return text.String()
}

func (a *Axes) describe(subject string) string {
	const mostTold = 6
	var told []string
	untold := 0
	for _, axes := range a.family() {
		for _, mark := range axes.Marks {
			if len(told) == mostTold {
				untold++
			} else if summary := mark.summary(); summary != "" && isTold(mark) {
				told = append(told, summary)
			}
		}
	}
	if untold > 0 {
		told = append(told, "and "+strconv.Itoa(untold)+" more")
	}
	if told == nil {
		told = []string{"empty"}
	}
	text := named(subject, a.Title) + ": " + strings.Join(told, "; ") + "." + a.X.describe("x", a.XLabel) + a.Y.describe("y", a.YLabel)
	if a.Twin != nil && a.Twin.X != a.X {
		text += a.Twin.X.describe("upper x", a.Twin.XLabel)
	}
	if a.Space != nil {
		text += a.Space.Z.describe("z", a.Space.ZLabel)
	}
	if a.Polar != nil {
		text += " The axes are polar: x is the angle, and y the radius."
	}
	return text
}

// isTold leaves out a backdrop without a label, and a key of the legend.
func isTold(mark Mark) bool {
	x, _ := Points(mark)
	return !mark.Styling().Backdrop || mark.Styling().Label != "" && (x == nil || len(*x) > 0)
}

func (a *Axis) describe(name, text string) string {
	var facts []string
	if text != "" {
		facts = append(facts, "shows "+label.Parse(text).Plain)
	}
	if a.Log {
		facts = append(facts, "is logarithmic")
	}
	if a.Bend > 0 && !a.Log {
		facts = append(facts, "is logarithmic beyond ±"+number(a.Bend))
	}
	if a.Dates {
		facts = append(facts, "holds dates, as days since 1970")
	}
	if count := len(a.Categories); count > 0 && count <= 12 {
		facts = append(facts, "lists "+strings.Join(a.Categories, ", "))
	}
	if facts == nil {
		return ""
	}
	return " The " + name + " axis " + strings.Join(facts, " and ") + "."
}

// note tells the reader what the figure leaves out.
func (o omissions) note() string {
	var parts []string
	if o.notFinite > 0 {
		parts = append(parts, scale.Count(o.notFinite, "point")+" left out: NaN or infinite.")
	}
	if o.notPositive > 0 {
		parts = append(parts, scale.Count(o.notPositive, "point")+" left out: zero or negative on a log axis.")
	}
	if o.beyond > 0 {
		parts = append(parts, scale.Count(o.beyond, "point")+" left out: far in the tails.")
	}
	return strings.Join(parts, " ")
}
