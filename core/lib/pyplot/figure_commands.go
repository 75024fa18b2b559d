package pyplot

import (
	"cmp"
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/plot"
)

// figureCommands are both functions of the current figure and methods of any.
func figureCommands() []command {
	return []command{
		{signature: "suptitle(t, **options)", help: "Sets a title above all the panels.",
			example: "fig, (left, right) = plt.subplots(1, 2)\nleft.plot([1, 2, 4])\nright.plot([4, 2, 1])\nplt.suptitle(\"Up and down\")",
			run: func(c *call) interp.Value {
				c.figure.Title = c.text("t")
				return c.caption("suptitle()", &c.figure.Title)
			}},
		{signature: "figtext(x, y, s, **options)", method: "text", run: figureText,
			help: "Writes a label for all panels along the left or bottom edge, " +
				"if it is placed there, and otherwise adds it to the title.",
			example: "plt.plot([1, 2, 4])\nplt.figtext(0.5, 0.02, \"year\")"},
		gridSpecCommand,
		{signature: "subplot(*position, **options)", method: "add_subplot",
			help:    "Moves to one panel of a grid, given as rows, columns and a number from 1.",
			example: "plt.subplot(1, 2, 1)\nplt.plot([1, 2, 4])\nplt.subplot(1, 2, 2)\nplt.plot([4, 2, 1])", run: subplot},
		{signature: "colorbar(mappable=None, *, ax=None, label=None, **options)",
			help:    "Adds the key to the colours of an image, a contour plot or a scatter.",
			example: "plt.imshow([[1, 2], [3, 4]])\nplt.colorbar(label=\"count\")", run: colorbar},
		{signature: "gca()", help: "Returns the current axes.", example: "plt.plot([0, 1], [0, 1])\nplt.gca().set_aspect(\"equal\")",
			run: func(c *call) interp.Value { return interp.Of(c.figure.currentAxes()) }},
		{signature: "subplots_adjust(left=None, bottom=None, right=None, top=None, wspace=None, hspace=None)", run: adjustSubplots,
			help:    "Changes a figure's proportions, if the margins lie beyond its edges. Otherwise it does nothing.",
			example: "plt.plot([1, 2, 4])\nplt.subplots_adjust(left=0, right=2)"},
		{signature: "tight_layout(*padding, **options)", help: "Does nothing: figures always leave room for their labels.",
			example: "plt.plot([1, 2, 4])\nplt.tight_layout()", run: func(c *call) interp.Value {
				c.get(c.extra...)
				c.figure.repacked = true
				return interp.None
			}},
	}
}

func figureFunctions() []*interp.Builtin {
	functions := []*interp.Builtin{
		bind.Shows("figure(num=None, figsize=None, **options)",
			"Starts a new figure, or goes back to the one with the number `num`. `figsize` sets its proportions; its width is the page's.",
			"plt.figure(figsize=(8, 2))\nplt.plot([1, 2, 4])",
			styled(func(c *call) interp.Value {
				s := stateOf(c.t)
				if f := s.find(c, "num"); f != nil {
					s.current = f
					return interp.Of(f)
				}
				return interp.Of(c.startFigure())
			})),
		bind.Shows("subplots(nrows=1, ncols=1, *, sharex=False, sharey=False, "+
			"squeeze=True, figsize=None, width_ratios=None, height_ratios=None, **options)",
			"Starts a figure with a grid of panels, and returns it and its axes. "+
				"Axes have the functions of `plt` as methods, with `set_` before `title`, `xlabel`, `xlim` and the like.",
			"fig, axes = plt.subplots(1, 2, sharey=True)\nfor ax, n in zip(axes, [100, 10_000]):\n"+
				"    ax.hist(rng.normal(size=n), density=True)\n    ax.set_title(f\"{n} draws\")",
			styled(subplots)),
		bind.Shows("show(**options)", "Shows the figures so far. Otherwise they show at the end of the cell.",
			"plt.plot([1, 2, 4])\nplt.show()\nplt.plot([4, 2, 1])", styled(func(c *call) interp.Value {
				c.get("block")
				stateOf(c.t).showAll(c.t)
				return interp.None
			})),
		savefigFunction,
		bind.Shows("close(fig=None)", "Discards a figure that has not been shown, or with \"all\" every one.",
			"plt.plot([1, 2, 4])\nplt.close()\nplt.plot([4, 2, 1])", styled(closeFigure)),
		bind.Shows("clf()", "Discards the current figure.", "plt.plot([1, 2, 4])\nplt.clf()\nplt.plot([4, 2, 1])", styled(closeFigure)),
		bind.Shows("gcf()", "Returns the current figure.", "plt.plot([1, 2, 4])\nplt.gcf().suptitle(\"Doubling\")",
			styled(func(c *call) interp.Value { return interp.Of(stateOf(c.t).currentFigure()) })),
		bind.Shows("axes(**options)", "Returns the axes of a figure with one panel.",
			"plt.axes().plot([1, 2, 4])", styled(func(c *call) interp.Value {
				a := stateOf(c.t).currentFigure().currentAxes()
				c.setUp(a)
				return interp.Of(a)
			})),
		bind.Shows("setp(obj, **settings)", "Calls `set_` and each name, on one thing or on each of several.",
			"fig, axes = plt.subplots(1, 2)\naxes[0].plot([1, 2, 4])\nplt.setp(axes, ylim=(0, 5))", styled(func(c *call) interp.Value {
				c.setOnAll(c.get("obj"))
				return c.unread()
			})),
		bind.Shows("sca(ax)", "Makes some axes the current ones.", "fig, axes = plt.subplots(1, 2)\nplt.sca(axes[0])\nplt.plot([1, 2, 4])",
			styled(func(c *call) interp.Value {
				c.use(c.axesArgument("ax"))
				c.figure.current, stateOf(c.t).current = c.axes, c.figure
				return interp.None
			})),
	}
	for _, cmd := range figureCommands() {
		functions = append(functions, cmd.ofFigure(func(c *call) *figure { return stateOf(c.t).currentFigure() }))
	}
	return functions
}

func figureMethods() (methods []*interp.Builtin) {
	for _, cmd := range figureCommands() {
		cmd.signature = cmd.methodSignature()
		methods = append(methods, cmd.ofFigure(func(c *call) *figure { return c.self.(*figure) }))
	}
	add := func(signature string, run func(c *call, f *figure) interp.Value) {
		methods = append(methods, bind.Shows(signature, "", "", styled(func(c *call) interp.Value {
			f := c.self.(*figure)
			f.reopen(c.t)
			return run(c, f)
		})))
	}
	add("get_axes()", func(c *call, f *figure) interp.Value { return c.t.GetAttribute(interp.Of(f), "axes") })
	add("delaxes(ax)", func(c *call, _ *figure) interp.Value {
		return c.t.CallMethod(interp.Of(c.axesArgument("ax")), "remove")
	})
	add("legend(*args, title=None, **options)", func(c *call, f *figure) interp.Value {
		c.use(f.currentAxes())
		return legend(c)
	})
	for _, signature := range []string{"clear()", "clf()"} {
		add(signature, func(_ *call, f *figure) interp.Value {
			f.clear()
			return interp.None
		})
	}
	for _, d := range directions {
		add("sup"+d.name+"label(t, **options)", func(c *call, f *figure) interp.Value {
			f.labelEdge(d.name, c.text("t"))
			return c.unread()
		})
	}
	return append(methods, savefigMethod, bind.Shows("show()", "", "", styled(func(c *call) interp.Value {
		c.t.Display(c.get("self"))
		return interp.None
	})))
}

// labelEdge puts a label for all on each panel along that edge.
func (f *figure) labelEdge(axis, text string) {
	for _, a := range f.Panels {
		if axis == "x" && a.Place.AtFoot() {
			a.XLabel = cmp.Or(a.XLabel, text)
		} else if axis == "y" && a.Place.Column == 0 {
			a.YLabel = cmp.Or(a.YLabel, text)
		}
	}
}

func figureText(c *call) interp.Value {
	const margin = 0.12
	f, x, y, text := c.figure, c.number(0, "x"), c.number(0, "y"), c.text("s")
	c.get("ha", "va")
	switch {
	case x < margin && y > 0.3 && y < 0.7 &&
		slices.ContainsFunc(f.Panels, func(a *plot.Axes) bool { return a.Place.Column == 0 && a.YLabel == "" }):
		c.get("rotation")
		f.labelEdge("y", text)
	case y < margin && slices.ContainsFunc(f.Panels, func(a *plot.Axes) bool { return a.Place.AtFoot() && a.XLabel == "" }):
		f.labelEdge("x", text)
	default:
		f.Title = strings.TrimPrefix(f.Title+readoutGap+text, readoutGap)
	}
	return c.unread()
}

func (cmd command) ofFigure(find func(c *call) *figure) *interp.Builtin {
	return cmd.on(func(c *call) *axes { return &axes{figure: find(c)} })
}

func closeFigure(c *call) interp.Value {
	s := stateOf(c.t)
	switch {
	case c.name == "clf" && s.current != nil && s.current.filming:
		s.current.clear()
	case c.text("fig") == "all":
		s.open, s.current = nil, nil
	case c.get("fig").Given():
		s.close(s.find(c, "fig"))
	default:
		s.close(s.current)
	}
	return interp.None
}

func (c *call) startFigure() *figure {
	f := stateOf(c.t).newFigure()
	f.number = cmp.Or(c.text("num"), f.number)
	c.get("dpi") // the page decides this, and the layout
	f.repacked = c.get("layout", "constrained_layout", "tight_layout").Given()
	if c.get("figsize").Given() {
		size := c.series("figsize", nil)
		if len(size) != 2 || !(size[0] > 0 && size[1] > 0 && fmath.IsFinite(size[0]+size[1])) {
			panic(fault.New(fault.Value, "`figsize` must be a width and a height above 0, not %s", c.t.Brief(c.get("figsize"))))
		}
		f.size = size
		f.lieOver(size[0], size[1])
	}
	return f
}

// lieOver takes the figure's shape from its size in inches.
func (f *figure) lieOver(width, height float64) { f.Aspect, f.Inches = max(width/height, 0.01), width }

// adjustSubplots heeds only margins beyond the figure's edges, for which Jupyter widens the picture.
func adjustSubplots(c *call) interp.Value {
	reach := func(from, to string, start, end float64) float64 {
		return max(c.within(-100, 100, end, to)-c.within(-100, 100, start, from), 0.01)
	}
	across, up := reach("left", "right", 0.125, 0.9), reach("bottom", "top", 0.11, 0.88)
	c.get("wspace", "hspace")
	c.figure.repacked = true
	if max(across, up) <= 1 {
		stateOf(c.t).ignore("subplots_adjust")
		return interp.None
	}
	size := c.figure.size
	if size == nil {
		size = []float64{6.4, 4.8}
	}
	const labels = 0.6 // inches
	c.figure.lieOver(float64(size[0]*across)+labels, float64(size[1]*up)+labels)
	return interp.None
}
