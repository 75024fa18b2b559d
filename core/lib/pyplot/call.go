package pyplot

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/num/array"
	"drawbook/core/plot"
	"drawbook/core/plot/scene"
)

// call is one call's arguments by name. Whatever the function has not asked for
// by the end is either cosmetic or a mistake.
type call struct {
	t      *interp.Thread
	name   string
	self   interp.Object // a method's receiver
	values map[string]interp.Value
	extra  []string // names that are not in the signature
	asked  []string
	// parsed spares a list of a million colours from parsing each again.
	parsed map[string]scene.Color
	dated  []*array.Array // those that were given as dates
	*axes
}

// arguments is a plain call, for the functions that neither draw nor take styling.
type arguments struct{ bind.Call }

// styled gives a function its arguments under all of Matplotlib's spellings, and then deals with those that it left unread.
func styled(run func(c *call) interp.Value) func(arguments) interp.Value {
	return func(given arguments) interp.Value {
		c := &call{t: given.Thread, name: given.Name(), values: map[string]interp.Value{}, parsed: map[string]scene.Color{}}
		if given.HasSelf() {
			c.self = given.Self().Object()
		}
		for _, param := range given.Params() {
			if param != given.OptionsParam() {
				c.values[param] = given.Arg(param)
			} else if options, ok := interp.AsDict(given.Arg(param)); ok {
				c.addOptions(options)
			}
		}
		if slices.Contains(c.extra, "data") && c.get("data").Given() {
			c.lookUpColumns(c.get("data"))
		}
		result := run(c)
		c.finish()
		return result
	}
}

func (c *call) addOptions(options *interp.Dict) {
	for key, value := range options.All() {
		name := c.t.Str(key)
		c.values[name], c.extra = value, append(c.extra, name)
	}
}

func (c *call) finish() {
	for _, name := range c.extra {
		switch {
		case slices.Contains(c.asked, name) || !c.values[name].Given():
		case slices.Contains(cosmetic, name):
			c.ignore(name)
		default:
			panic(fault.New(fault.Unsupported, "`%s` has no argument called `%s`", c.name, name).Suggest(name, c.asked))
		}
	}
}

func (c *call) ignore(name string) { stateOf(c.t).ignore(name) }

// unread stands for what Matplotlib returns from this call, which serves only for restyling.
func (c *call) unread() interp.Value { return interp.Of(&ignored{c.name + "()"}) }

// get returns the first of an argument's spellings that was given, or None.
func (c *call) get(names ...string) interp.Value {
	c.asked = append(c.asked, names...)
	for _, name := range names {
		if value := c.values[name]; value.Given() {
			return value
		}
	}
	return interp.None
}

func (c *call) rest(name string) []interp.Value { return c.t.Items(c.get(name)) }

func (c *call) flag(names ...string) bool { return c.t.Truth(c.get(names...)) }

// sizesAsText are the arguments that Matplotlib also takes as text, such as `lw="2"`.
var sizesAsText = []string{"linewidth", "elinewidth", "markersize", "fontsize", "rotation"}

func (c *call) number(usual float64, names ...string) float64 {
	value := c.get(names...)
	if !value.Given() {
		return usual
	}
	if text, isText := value.Text(); isText && slices.Contains(sizesAsText, names[0]) {
		if number, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil {
			value = interp.Float(number)
		}
	}
	number := c.t.Float(value, quoted(names[0]))
	if math.IsNaN(number) || math.IsInf(number, 0) {
		panic(fault.New(fault.Value, "`%s` must be a finite number, not %s", names[0], c.t.Repr(value)))
	}
	return number
}

// within is a number in a closed range.
func (c *call) within(low, high, usual float64, names ...string) float64 {
	number := c.number(usual, names...)
	if c.get(names...).Given() && (number < low || number > high) {
		panic(fault.New(fault.Value, "`%s` must be between %g and %g, not %g", names[0], low, high, number))
	}
	return number
}

// text is str() of an argument, or "".
func (c *call) text(names ...string) string {
	if value := c.get(names...); value.Given() {
		return c.t.Str(value)
	}
	return ""
}

// choice is one of some words; the first is the default.
func (c *call) choice(name string, words ...string) string {
	word := c.text(name)
	if word == "" {
		return words[0]
	}
	return c.t.KnownWord(interp.String(word), quoted(name), words...)
}

func (c *call) point(name string) (x, y float64) {
	pair := c.t.Unpack(c.get(name), 2)
	across, _ := c.days(pair[0])
	up, _ := c.days(pair[1])
	return c.t.Float(across, quoted(name)), c.t.Float(up, quoted(name))
}

// formatted writes a number by a function, a format with %, or one with braces.
func (c *call) formatted(format interp.Value, x float64) string {
	text, isText := format.Text()
	switch {
	case !isText:
		return c.t.Str(c.t.Call(format, interp.Float(x)))
	case strings.Contains(text, "{"):
		return c.t.Str(c.t.CallMethod(format, "format", interp.Float(x)))
	}
	return c.t.Str(c.t.Binary(syntax.Mod, format, interp.Float(x)))
}

func quoted(name string) string { return "`" + name + "`" }

// mostMarks bounds the work of drawing, which has a fixed part for each mark.
const mostMarks = 20_000

func (c *call) reserveMarks(count int) {
	if len(c.Marks)+count > mostMarks {
		panic(fault.New(fault.Limit, "this would put more than %d separate lines or marks on one panel", mostMarks).
			WithHint("`plt.plot` draws a line for each column, so a 2-D array may need `.T`. " +
				"In a loop, collect the points and plot them once."))
	}
}

// add puts marks on the axes, and returns the handle that stands for them.
func (c *call) add(marks ...plot.Mark) interp.Value {
	_, isText := marks[0].(*plot.Text)
	maker := c.name
	if c.Space != nil {
		marks = c.raised(marks)
		if maker == "bar" { // these have no parts
			maker = "bar3d"
		}
	}
	if c.Polar != nil && slices.ContainsFunc(marks, func(mark plot.Mark) bool { return !plot.CanBePolar(mark) }) {
		panic(fault.New(fault.Unsupported, "Drawbook cannot draw `%s` on polar axes", c.name))
	}
	c.reserveMarks(len(marks))
	c.Add(marks...)
	c.t.Step()
	for _, mark := range marks {
		c.follow(mark)
	}
	handle := &artist{axes: c.axes, marks: marks, maker: maker, label: marks[0].Styling().Label}
	if !isText {
		c.artists = append(c.artists, handle)
	}
	return interp.Of(handle)
}

func (c *call) use(a *axes) {
	a.figure.reopen(c.t)
	c.axes = a
}
