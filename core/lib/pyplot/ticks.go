package pyplot

import (
	"math"
	"slices"
	"strings"

	"drawbook/core/base/fmath"
	"drawbook/core/lang/interp"
	"drawbook/core/plot"
)

// partly is styling of which a few methods do their job.
type partly struct {
	ignored
	axes    *axes
	methods []command
}

func (p *partly) Attribute(t *interp.Thread, name string) (interp.Value, bool) {
	for _, cmd := range p.methods {
		if strings.HasPrefix(cmd.signature, name+"(") {
			return interp.Of(cmd.on(func(*call) *axes { return p.axes })), true
		}
	}
	return p.ignored.Attribute(t, name)
}

// Call catches `ax.title("...")`, which is a common slip.
func (p *partly) Call(t *interp.Thread, args []interp.Value, names []string) interp.Value {
	if p.name == "ax.title" {
		panic(needsSet("title"))
	}
	return p.ignored.Call(t, args, names)
}

// caption is the handle of a title or a label.
func (a *axes) caption(name string, text *string) interp.Value {
	return interp.Of(&partly{ignored{name}, a, []command{
		{signature: "get_text()", run: func(*call) interp.Value { return interp.String(*text) }},
		{signature: "set_text(s)", run: func(c *call) interp.Value {
			*text = c.text("s")
			return interp.None
		}},
	}})
}

// handle is ax.xaxis and its kin.
func (d direction) handle(a *axes) interp.Value {
	keep := func(name string, place func(v *view) *interp.Value) command {
		return command{signature: name + "(rule)", run: func(c *call) interp.Value {
			*place(c.view(d.axis(c))) = c.get("rule")
			return interp.None
		}}
	}
	return interp.Of(&partly{ignored{"ax." + d.name + "axis"}, a, []command{
		keep("set_major_formatter", func(v *view) *interp.Value { return &v.formatter }),
		keep("set_major_locator", func(v *view) *interp.Value { return &v.locator }),
		{signature: "set_ticks(ticks, labels=None, **options)", run: d.setTicks},
		{signature: "get_ticklocs()", run: func(c *call) interp.Value { return c.readTicks(d.axis(c)) }},
	}})
}

// applyTickRules gives an axis of a finished figure the ticks that its locator and formatter ask for.
func (v *view) applyTickRules(t *interp.Thread, f *plot.Figure, axis *plot.Axis) {
	works := func(rule interp.Value) bool {
		styling, isStyling := interp.As[*ignored](rule)
		if isStyling {
			styling.use(t)
		}
		return rule.Given() && !isStyling
	}
	if v == nil {
		return
	}
	locates, formats := works(v.locator), works(v.formatter)
	if !locates && !formats {
		return
	}
	c := &call{t: t, name: "set_major_locator"}
	axis.From, axis.To = f.Limits(axis)
	if locates {
		found := t.CallMethod(v.locator, "tick_values", interp.Float(min(axis.From, axis.To)), interp.Float(max(axis.From, axis.To)))
		ticks := own(c.array(found, "ticks"), "ticks", nil)
		if len(ticks) > mostTicks {
			c.ignore(c.name)
		} else {
			axis.Ticks = ticks
		}
	}
	if !formats {
		return
	}
	if axis.Ticks == nil {
		axis.Ticks = plot.RoundTicks(axis, axis.From, axis.To)
	}
	axis.TickLabels = nil
	write := v.formatter
	if _, isText := write.Text(); isText {
		write = t.Call(t.GetAttribute(t.Import("matplotlib.ticker"), "StrMethodFormatter"), write)
	}
	for i, tick := range axis.Ticks {
		axis.TickLabels = append(axis.TickLabels, t.Str(t.Call(write, interp.Float(tick), interp.Int(i))))
	}
}

// ticks returns those that Matplotlib would have, or nil if they are not known.
func (c *call) ticks(axis *plot.Axis) []float64 {
	v := c.view(axis)
	switch _, unknown := c.limits(axis); {
	case v.locator.Given() || axis.Dates && axis.Ticks == nil:
		return nil
	case axis.Ticks != nil:
		return axis.Ticks
	case axis.Categories != nil:
		return counting(len(axis.Categories), 0)
	case unknown != "" || axis.Log || axis.Bend > 0 || v.own || c.tickRoom(axis) == 0:
		return nil
	}
	from, to := c.ends(axis)
	low, high := min(from, to), max(from, to)
	least := (high - low) / c.tickRoom(axis)
	if !(least > 1e-9*max(-low, high) && least < 1e300) {
		return nil
	}
	power, step := fmath.Pow(10, math.Floor(fmath.Log10(least))), 0.0
	for _, digit := range []float64{10, 5, 2.5, 2, 1} {
		if digit*power >= least {
			step = digit * power
		}
	}
	first := math.Floor(low/step + 1e-10)
	ticks := counting(int(math.Ceil(high/step-1e-10)-first)+1, first)
	for i := range ticks {
		ticks[i] *= step
	}
	return ticks
}

// tickRoom is how many intervals Matplotlib allows along an axis, which follows from its length on paper, or 0 if that is not known.
func (c *call) tickRoom(axis *plot.Axis) float64 {
	const most, pointsInInch = 9, 72
	s, f := settingsOf(c.t), c.figure
	resized := slices.ContainsFunc(f.owner.styling, func(name string) bool {
		return strings.Contains(name, "adjust") || strings.Contains(name, "fig.set_") || strings.Contains(name, "tick_params")
	})
	if s.styles != nil || s.values != nil || resized || c.Colorbar != nil || c.UnitRatio > 0 || c.Place.Rows == 0 ||
		f.ColumnWidths != nil || f.RowHeights != nil {
		return 0
	}
	size := []float64{6.4, 4.8}
	if f.size != nil {
		size = f.size
	}
	inches, panels, labelPoints := size[0]*0.775, c.Place.Columns, 30.0
	if axis == c.Y {
		inches, panels, labelPoints = size[1]*0.77, c.Place.Rows, 20
	}
	room := min(math.Floor(inches*pointsInInch/(float64(1.2*float64(panels))-0.2)/labelPoints), most)
	if room < most && (f.repacked || c.Place != c.Place.To(c.Place.Row, c.Place.Column)) || room < 4 {
		return 0
	}
	return room
}

func (c *call) readTicks(axis *plot.Axis) interp.Value {
	if ticks := c.ticks(axis); ticks != nil {
		return c.result(ticks)
	}
	return c.unread()
}

// tickLabel is one that a cell has named.
type tickLabel struct {
	partly
	text string
}

func (l *tickLabel) Str(*interp.Thread) string { return l.text }

// tickLabels can be read only if they are names. Otherwise they serve for restyling.
func (c *call) tickLabels(axis *plot.Axis, name string) interp.Value {
	names := axis.TickLabels
	if names == nil && axis.Ticks == nil {
		names = axis.Categories
	}
	if names == nil || c.view(axis).formatter.Given() {
		return (&ignored{name}).use(c.t)
	}
	var labels []interp.Value
	for _, text := range names {
		read := command{signature: "get_text()", run: func(*call) interp.Value { return interp.String(text) }}
		labels = append(labels, interp.Of(&tickLabel{partly{ignored{name}, c.axes, []command{read}}, text}))
	}
	return c.quietList(labels...)
}
