package pyplot

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/plot"
)

const mostFrames = 5000

// film draws every frame at once, since no later cell may change the figure.
func film(c *call) {
	f, isFigure := interp.As[*figure](c.get("fig"))
	if !isFigure {
		panic(interp.WrongType("`fig`", "a figure", c.get("fig")))
	}
	f.reopen(c.t)
	f.film, f.filming, f.refitted, f.owner.current = nil, true, false, f
	defer func() { f.filming = false }()
	var frames []*plot.Figure
	for frame := range c.t.Each(c.get("frames")) {
		if len(frames) == mostFrames {
			panic(fault.New(fault.Limit, "an animation has at most %d frames", mostFrames))
		}
		c.t.Call(c.get("draw"), frame)
		memory.Check()
		frames = append(frames, f.snapshot(c.t))
		if !slices.Equal(f.Layout(), frames[0].Layout()) {
			panic(fault.New(fault.Unsupported, "in Drawbook, every frame of an animation has the same panels"))
		}
	}
	if len(frames) == 0 || len(f.Panels) == 0 {
		panic(fault.New(fault.Value, "this animation has nothing to show: it needs a panel and at least one frame"))
	}
	f.film = plot.Film(frames, c.within(1e-3, 1e6, 5, "rate"), !f.refitted)
}

// snapshot returns the figure as it is now. Later changes do not reach it.
func (f *figure) snapshot(t *interp.Thread) *plot.Figure {
	still := f.Clone()
	if f.shared == nil {
		f.shared = map[plot.Mark]bool{}
	}
	for _, made := range f.made {
		a, isAxes := interp.As[*axes](made)
		if !isAxes {
			continue
		}
		if slices.ContainsFunc(a.artists, func(handle *artist) bool { return handle.unpaired }) {
			panic(fault.New(fault.Value, "a line has been given coordinates of different lengths, but they must pair up"))
		}
		for _, mark := range a.Marks {
			f.shared[mark] = true
		}
	}
	for i, a := range f.Panels {
		f.owner.views[a.X].applyTickRules(t, still, still.Panels[i].X)
		f.owner.views[a.Y].applyTickRules(t, still, still.Panels[i].Y)
		if a.Twin != nil && a.Twin.X != a.X {
			f.owner.views[a.Twin.X].applyTickRules(t, still, still.Panels[i].Twin.X)
		} else if a.Twin != nil {
			f.owner.views[a.Twin.Y].applyTickRules(t, still, still.Panels[i].Twin.Y)
		}
		if a.Space != nil {
			f.owner.views[a.Space.Z].applyTickRules(t, still, still.Panels[i].Space.Z)
		}
	}
	return still
}

// clear leaves the axes as they were new, in their place and of their kind.
func (a *axes) clear() {
	for _, axis := range []*plot.Axis{a.X, a.Y} {
		if axis != a.shared {
			*axis = *plot.NewAxis()
			delete(a.figure.owner.views, axis)
		}
	}
	if a.Space != nil {
		a.Space.Z, a.Space.ZLabel = plot.NewAxis(), ""
	}
	*a.Axes = plot.Axes{Place: a.Place, X: a.X, Y: a.Y, Twin: a.Twin, Top: a.Top, Side: a.Side, Space: a.Space, Polar: a.Polar,
		Colorbar: a.Colorbar, UnitRatio: a.UnitRatio}
	*a = axes{Axes: a.Axes, figure: a.figure, shared: a.shared}
	a.figure.refitted = true
}

func (f *figure) clear() {
	f.Figure, f.panels, f.current, f.made, f.refitted = plot.Figure{Aspect: f.Aspect, Inches: f.Inches}, nil, nil, nil, true
}
