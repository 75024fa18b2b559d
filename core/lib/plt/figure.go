package plt

import (
	"slices"

	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/plot"
)

// state is one cell's figures that have yet to be shown.
type state struct {
	open    []*figure
	current *figure
}

type stateKey struct{}

func stateOf(t *interp.Thread) *state {
	return t.Local(stateKey{}, func() any {
		s := &state{}
		t.AtFinish(func() { s.showAll(t) })
		return s
	}).(*state)
}

// figure is a figure as cells see it. Only the cell that made it may change it,
// so the notebook has nothing to undo.
type figure struct {
	plot.Figure
	owner   *state
	panels  []*axes
	current *axes
}

var figureType = &interp.Type{Name: "Figure", Base: interp.ObjectType, Noun: "a figure"}

func (f *figure) Type() *interp.Type { return figureType }

func (f *figure) Repr(*interp.Thread) string { return "<Figure>" }

func (f *figure) Display(t *interp.Thread) { stateOf(t).show(t, f) }

// NewFigure starts a figure for Go code to fill. It shows like any other.
func NewFigure(t *interp.Thread) *plot.Figure { return &stateOf(t).newFigure().Figure }

func (s *state) newFigure() *figure {
	if len(s.open) >= interp.MaxOutputs {
		panic(fault.New(fault.Limit, "this cell makes more than %d figures", interp.MaxOutputs))
	}
	s.current = &figure{owner: s}
	s.open = append(s.open, s.current)
	return s.current
}

func (s *state) currentFigure() *figure {
	if s.current == nil {
		return s.newFigure()
	}
	return s.current
}

func (f *figure) currentAxes() *axes {
	if f.current == nil && len(f.Panels) > 0 {
		return f.panel(f.Panels[len(f.Panels)-1].Place)
	}
	if f.current == nil {
		return f.panel(plot.Whole)
	}
	return f.current
}

// reopen must precede a change. A figure that changes after it was shown is shown again.
func (f *figure) reopen(t *interp.Thread) {
	s := stateOf(t)
	if f.owner != s {
		panic(fault.New(fault.Unsupported, "this figure belongs to an earlier cell, which has already shown it").
			WithHint("Make a figure and draw on it in the same cell."))
	}
	if !slices.Contains(s.open, f) {
		s.open = append(s.open, f)
	}
}

func (s *state) close(f *figure) {
	s.open = slices.DeleteFunc(s.open, func(other *figure) bool { return other == f })
	if s.current == f {
		s.current = nil
	}
}

func (s *state) show(t *interp.Thread, f *figure) {
	s.close(f)
	if len(f.Panels) > 0 {
		drawing := f.Draw()
		t.Emit(interp.Output{Kind: interp.Shown, Text: drawing.Description, Rich: drawing})
	}
}

// showAll skips figures without marks: an error usually came before their first.
func (s *state) showAll(t *interp.Thread) {
	for _, f := range slices.Clone(s.open) {
		if slices.ContainsFunc(f.Panels, func(a *plot.Axes) bool { return len(a.Marks) > 0 || a.Twin != nil }) {
			s.show(t, f)
		}
		s.close(f)
	}
}

func (c *call) startFigure() *figure {
	f := stateOf(c.t).newFigure()
	c.get("dpi", "num", "layout", "constrained_layout", "tight_layout") // the page decides these
	if c.get("figsize").Given() {
		size := c.series("figsize", nil)
		if len(size) != 2 || !(size[0] > 0 && size[1] > 0 && fmath.IsFinite(size[0]+size[1])) {
			panic(fault.New(fault.Value, "`figsize` must be a width and a height above 0, not %s", c.t.Brief(c.get("figsize"))))
		}
		f.Aspect = max(size[0]/size[1], 0.01)
	}
	return f
}

// figureCommands are both functions of the current figure and methods of any.
func figureCommands() []command {
	return []command{
		{signature: "suptitle(t, **options)", help: "Sets a title above all the panels.",
			example: "fig, (left, right) = plt.subplots(1, 2)\nleft.plot([1, 2, 4])\nright.plot([4, 2, 1])\nplt.suptitle(\"Up and down\")",
			run: func(c *call) interp.Value {
				c.figure.Title = c.text("t")
				return interp.None
			}},
		{signature: "subplot(*position, **options)", method: "add_subplot",
			help:    "Moves to one panel of a grid, given as rows, columns and a number from 1.",
			example: "plt.subplot(1, 2, 1)\nplt.plot([1, 2, 4])\nplt.subplot(1, 2, 2)\nplt.plot([4, 2, 1])", run: subplot},
		{signature: "colorbar(mappable=None, *, ax=None, label=None, **options)",
			help:    "Adds the key to the colours of an image, a contour plot or a scatter.",
			example: "plt.imshow([[1, 2], [3, 4]])\nplt.colorbar(label=\"count\")", run: colorbar},
		{signature: "gca()", help: "Returns the current axes.", example: "plt.plot([0, 1], [0, 1])\nplt.gca().set_aspect(\"equal\")",
			run: func(c *call) interp.Value { return interp.Of(c.figure.currentAxes()) }},
		{signature: "tight_layout(*padding, **options)", help: "Does nothing: figures always leave room for their labels.",
			example: "plt.plot([1, 2, 4])\nplt.tight_layout()", run: func(c *call) interp.Value {
				c.get(c.extra...)
				return interp.None
			}},
	}
}

func figureFunctions() []*interp.Builtin {
	functions := []*interp.Builtin{
		declare("figure(num=None, figsize=None, **options)",
			"Starts a new figure. `figsize` sets its proportions; its width is the page's.",
			"plt.figure(figsize=(8, 2))\nplt.plot([1, 2, 4])",
			func(c *call) interp.Value { return interp.Of(c.startFigure()) }),
		declare("subplots(nrows=1, ncols=1, *, sharex=False, sharey=False, squeeze=True, figsize=None, width_ratios=None, height_ratios=None, **options)",
			"Starts a figure with a grid of panels, and returns it and its axes. Axes have the functions of `plt` as methods, with `set_` before `title`, `xlabel`, `xlim` and the like.",
			"fig, axes = plt.subplots(1, 2, sharey=True)\nfor ax, n in zip(axes, [100, 10_000]):\n    ax.hist(rng.normal(size=n), density=True)\n    ax.set_title(f\"{n} draws\")",
			subplots),
		declare("show(**options)", "Shows the figures so far. Otherwise they show at the end of the cell.",
			"plt.plot([1, 2, 4])\nplt.show()\nplt.plot([4, 2, 1])", func(c *call) interp.Value {
				c.get("block")
				stateOf(c.t).showAll(c.t)
				return interp.None
			}),
		declare("close(fig=None)", "Discards a figure that has not been shown, or with \"all\" every one.", "plt.plot([1, 2, 4])\nplt.close()\nplt.plot([4, 2, 1])", closeFigure),
		declare("clf()", "Discards the current figure.", "plt.plot([1, 2, 4])\nplt.clf()\nplt.plot([4, 2, 1])", closeFigure),
		declare("gcf()", "Returns the current figure.", "plt.plot([1, 2, 4])\nplt.gcf().suptitle(\"Doubling\")",
			func(c *call) interp.Value { return interp.Of(stateOf(c.t).currentFigure()) }),
		declare("sca(ax)", "Makes some axes the current ones.", "fig, axes = plt.subplots(1, 2)\nplt.sca(axes[0])\nplt.plot([1, 2, 4])",
			func(c *call) interp.Value {
				c.use(c.axesArgument("ax"))
				c.figure.current, stateOf(c.t).current = c.axes, c.figure
				return interp.None
			}),
	}
	for _, cmd := range figureCommands() {
		functions = append(functions, cmd.ofFigure(func(c *call) *figure { return stateOf(c.t).currentFigure() }))
	}
	return functions
}

func figureMethods() (methods []*interp.Builtin) {
	for _, cmd := range figureCommands() {
		cmd.signature = cmd.methodSignature()
		methods = append(methods, cmd.ofFigure(func(c *call) *figure { return c.get("self").Object().(*figure) }))
	}
	return append(methods, declare("show()", "", "", func(c *call) interp.Value {
		c.t.Display(c.get("self"))
		return interp.None
	}))
}

func (cmd command) ofFigure(find func(c *call) *figure) *interp.Builtin {
	return declare(cmd.signature, cmd.help, cmd.example, func(c *call) interp.Value {
		c.use(&axes{figure: find(c)})
		return cmd.run(c)
	})
}

func closeFigure(c *call) interp.Value {
	s := stateOf(c.t)
	if f, given := interp.As[*figure](c.get("fig")); given {
		s.close(f)
	} else if c.text("fig") == "all" {
		*s = state{}
	} else {
		s.close(s.current)
	}
	return interp.None
}
