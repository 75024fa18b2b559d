package pyplot

import (
	"slices"
	"strconv"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/plot"
	"drawbook/core/plot/scene"
)

func lineCommands() []command {
	logarithmic := func(name, what string, x, y bool) command {
		return command{signature: name + "(*args, **options)", help: "Is `plt.plot` with " + what + ".",
			example: "n = np.arange(1, 1001)\nplt." + name + "(n, 1 / np.sqrt(n))",
			run: func(c *call) interp.Value {
				c.X.Log, c.Y.Log = c.X.Log || x, c.Y.Log || y
				c.readLogBase()
				return c.plot(c.rest("args"), plot.NoSteps)
			}}
	}
	return []command{
		{signature: "plot(*args, color=None, label=None, linestyle=None, linewidth=None, " +
			"marker=None, markersize=None, alpha=None, animate=False, **options)",
			help:    "Draws `y` or `x, y` as a line, with an optional format such as \"o--\". A 2-D `y` gives a line for each column.",
			example: "steps = rng.choice([-1, 1], size=(500, 3))\nplt.plot(steps.cumsum(axis=0))",
			run: func(c *call) interp.Value {
				return c.plot(c.rest("args"), stepKinds[c.choice("drawstyle", "default", "steps", "steps-pre", "steps-post", "steps-mid")])
			}},
		{signature: `step(x, y, *args, where="pre", **options)`,
			help:    "Draws a staircase. With `where=\"post\"` each height holds from its `x` onwards.",
			example: "plt.step([0, 1, 2, 3], [0.1, 0.5, 0.9, 1], where=\"post\")",
			run: func(c *call) interp.Value {
				return c.plot(append([]interp.Value{c.get("x"), c.get("y")}, c.rest("args")...),
					stepKinds[c.choice("where", "pre", "post", "mid")])
			}},
		logarithmic("semilogx", "a logarithmic x axis", true, false),
		logarithmic("semilogy", "a logarithmic y axis", false, true),
		logarithmic("loglog", "both axes logarithmic", true, true),
		{signature: "stem(*args, bottom=0, label=None, **options)", run: stem,
			help:    "Draws `y` or `x, y` as dots on stalks, which suits a mass function.",
			example: "plt.stem([0, 1, 2, 3], [0.125, 0.375, 0.375, 0.125])"},
		{signature: `errorbar(x, y, yerr=None, xerr=None, fmt="", *, ecolor=None, capsize=None, label=None, **options)`, run: errorbar,
			help:    "Draws points with error bars. An error is one number, one for each point, or two rows: below and above.",
			example: "plt.errorbar([1, 2, 3], [2.1, 3.9, 6.2], yerr=[0.5, 0.3, 0.8], fmt=\"o\", capsize=3)"},
	}
}

var stepKinds = map[string]plot.Steps{
	"steps": plot.StepsPre, "pre": plot.StepsPre, "steps-pre": plot.StepsPre,
	"post": plot.StepsPost, "steps-post": plot.StepsPost, "mid": plot.StepsMid, "steps-mid": plot.StepsMid,
}

// plot reads any number of groups of the form [x,] y [, format].
func (c *call) plot(args []interp.Value, steps plot.Steps) interp.Value {
	if c.values["x"].Given() && len(args) == 0 || c.values["y"].Given() && len(args) < 2 {
		panic(fault.New(fault.Type, "`%s` takes its data by position, as in `plt.%[1]s(x, y)`", c.name))
	}
	if c.Space != nil && len(args) > 2 {
		if _, isFormat := args[2].Text(); !isFormat {
			c.values["zs"], args = args[2], slices.Concat(args[:2], args[3:])
		}
	}
	var handles []interp.Value
	for len(args) > 0 {
		count, text := min(len(args), 2), ""
		if _, isText := args[count-1].Text(); isText && count == 2 {
			count = 1
		}
		data, rest := args[:count], args[count:]
		if len(rest) > 0 {
			if given, isText := rest[0].Text(); isText {
				text, rest = given, rest[1:]
			}
		}
		if count == 1 {
			if labels, isFrame := c.t.Special(data[0], "_plot_labels"); isFrame {
				data = []interp.Value{labels, data[0]}
			}
		}
		xs, ys := c.lineData(data)
		f := parseFormat(text)
		for i := range max(len(xs), len(ys)) {
			handles = append(handles, c.addLine(c.line(len(handles), xs[i%len(xs)], ys[i%len(ys)], f, steps), f))
		}
		args = rest
	}
	return c.quietList(handles...)
}

// addLine gives the handle the label and the colour that Matplotlib's would have, where those are known.
func (c *call) addLine(mark plot.Mark, f format) interp.Value {
	handle := c.add(mark)
	line := handle.Object().(*artist)
	line.maker, line.givenText = "plot", c.X.Categories != nil || c.Y.Categories != nil
	c.lines++
	if line.label == "" && len(c.Marks) == c.lines {
		line.label = "_child" + strconv.Itoa(c.lines-1)
	}
	switch {
	case c.get("color", "c").Given():
		line.color = c.get("color", "c")
	case f.letter != "":
		line.color = interp.String(f.letter)
	case f.color == nil:
		// Matplotlib has a cycle for lines alone, and its colour must be the one that we drew.
		if mark.Styling().Color == plot.Series(c.cycled) && settingsOf(c.t).hasUsualCycle() {
			line.color = usualColor(c.cycled)
		}
		c.cycled++
	}
	return handle
}

func (c *call) lineData(data []interp.Value) (xs, ys [][]float64) {
	y := c.array(data[len(data)-1], "y")
	if len(data) == 1 {
		ys = c.columns(y, "y", c.Y)
		return [][]float64{counting(len(ys[0]), 0)}, ys
	}
	x := c.array(data[0], "x")
	if x.NDim() == 1 && y.NDim() == 2 && x.Size() != y.Shape()[0] && x.Size() == y.Shape()[1] {
		panic(fault.New(fault.Value, "`x` has %d values, but `y` has shape %s, and each column is one line",
			x.Size(), array.FormatShape(y.Shape())).
			WithHint("To draw a line for each row, pass `y.T`."))
	}
	xs, ys = c.columns(x, "x", c.X), c.columns(y, "y", c.Y)
	checkPaired(len(xs[0]), len(ys[0]))
	if len(xs) > 1 && len(ys) > 1 && len(xs) != len(ys) {
		panic(fault.New(fault.Value, "`x` has %d columns and `y` has %d, but they must pair up", len(xs), len(ys)))
	}
	return xs, ys
}

// line makes a call's i-th line, or only its dots if the format has no line.
func (c *call) line(i int, x, y []float64, f format, steps plot.Steps) plot.Mark {
	otherwise := c.NextColor
	if f.color != nil {
		otherwise = always(*f.color)
	}
	pen, joined := c.pen(f.line)
	marker, colorNames := c.marker(f.marker, len(x)), []string{"c"}
	if !joined && marker != nil && (marker.Shape == scene.Ring || slices.ContainsFunc(c.colors("markerfacecolor", "mfc"), plot.Pale)) {
		colorNames = append(colorNames, "markeredgecolor", "mec")
	} else if !joined {
		colorNames = append(colorNames, "markerfacecolor", "mfc")
	}
	style := c.style(i, otherwise, colorNames...)
	style.Animated = c.flag("animate")
	if !joined && marker != nil {
		return &plot.Dots{Style: style, Marker: *marker, X: x, Y: y}
	}
	if !joined {
		style.Color.Alpha = 0
	}
	return &plot.Line{Style: style, Pen: pen, X: x, Y: y, Steps: steps, Marker: marker}
}

func stem(c *call) interp.Value {
	args := c.rest("args")
	if len(args) == 3 {
		c.values["linefmt"], args = args[2], args[:2]
	}
	if len(args) < 1 || len(args) > 2 {
		panic(fault.New(fault.Type, "`stem` takes `y` or `x, y`, but got %s", fault.Count(len(args), "argument")))
	}
	xs, ys := c.lineData(args)
	if len(xs) > 1 || len(ys) > 1 {
		panic(fault.New(fault.Value, "`stem` takes 1-D data"))
	}
	c.get("basefmt", "use_line_collection") // the axis is the base line
	stalk, head := parseFormat(c.text("linefmt")), parseFormat(c.text("markerfmt"))
	head.line = ""
	if head.marker == "" {
		head.marker = "o"
	}
	if head.color == nil {
		head.color = stalk.color
	}
	dots := c.line(0, xs[0], ys[0], head, plot.NoSteps)
	pen, _ := c.pen(stalk.line)
	style := dots.Styling()
	if style.Alpha == 0 {
		style.Alpha = 1
	}
	base := c.beside("bottom", len(xs[0]), nil)
	stalks := &plot.Segments{Style: plot.Style{Color: style.Color, Alpha: style.Alpha},
		Pen: pen, X: xs[0], Y1: base, Y2: ys[0], Attached: true, Grounded: true}
	return quietly(c.add(dots, stalks), interp.Of(&artist{axes: c.axes, marks: []plot.Mark{stalks}}), interp.Of(&ignored{"baseline"}))
}

func errorbar(c *call) interp.Value {
	x, y := c.pairs(c.X, c.Y)
	f := format{}
	if text := c.text("fmt"); text == "" || !isNone(text) {
		f = parseFormat(text)
	}
	points := c.line(0, x, y, f, plot.NoSteps)
	return c.add(append([]plot.Mark{points}, c.errorBars(x, y, points.Styling().Color.Opaque())...)...)
}

// errorBars reads xerr and yerr around points.
func (c *call) errorBars(x, y []float64, color scene.Color) (marks []plot.Mark) {
	if colors := c.colors("ecolor"); len(colors) > 0 {
		color = colors[0]
	}
	style := plot.Style{Color: color, Alpha: c.within(0, 1, 0, "alpha")}
	pen, size := plot.Pen{Width: c.within(0, 100, 0, "elinewidth") * pixelsInWidth}, c.within(0, 100, 0, "capsize")
	for _, name := range []string{"yerr", "xerr"} {
		if c.get(name).Given() {
			low, high := c.errorEnds(name, y)
			marks = append(marks, &plot.Segments{Style: style, Pen: pen, X: x, Y1: low, Y2: high, Cap: size, Attached: true})
		}
		x, y, style.Sideways = y, x, true
	}
	return marks
}

func (c *call) errorEnds(name string, centres []float64) (low, high []float64) {
	errors := c.array(c.get(name), name)
	below, above := errors, errors
	if errors.NDim() == 2 && errors.Shape()[0] == 2 {
		below, above = errors.Row(0), errors.Row(1)
	}
	low, high = c.spread(own(below, name, nil), name, len(centres)), c.spread(own(above, name, nil), name, len(centres))
	if at := slices.IndexFunc(errors.Floats(), func(size float64) bool { return size < 0 }); at >= 0 {
		panic(fault.New(fault.Value, "`%s` holds distances, which cannot be negative like %g", name, errors.Floats()[at]))
	}
	for i, centre := range centres {
		low[i], high[i] = centre-low[i], centre+high[i]
	}
	return low, high
}
