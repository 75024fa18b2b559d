package pyplot

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/plot"
)

const mostLevels = 200

func gridCommands() []command {
	const hill = "x, y = np.meshgrid(np.linspace(-3, 3, 80), np.linspace(-3, 3, 80))\nz = np.exp(-(x**2 - x * y + y**2))\n"
	return []command{
		{signature: "contour(*args, levels=None, colors=None, cmap=None, **options)",
			help:    "Draws level curves of `z` or `x, y, z`. `levels` is about how many, or a list of them.",
			example: hill + "plt.contour(x, y, z)", run: func(c *call) interp.Value { return c.contour(false) }},
		{signature: "contourf(*args, levels=None, colors=None, cmap=None, **options)",
			help:    "Fills between the level curves of `z` or `x, y, z`.",
			example: hill + "plt.contourf(x, y, z)\nplt.colorbar()", run: func(c *call) interp.Value { return c.contour(true) }},
		{signature: `imshow(X, cmap=None, *, aspect="equal", vmin=None, vmax=None, origin="upper", extent=None, **options)`, run: imshow,
			help: "Shows a 2-D array, or one with a third axis of red, green and blue, " +
				"as coloured cells, with its first row on top unless `origin=\"lower\"`.",
			example: "plt.imshow(np.corrcoef(rng.normal(size=(6, 10))), cmap=\"coolwarm\", vmin=-1, vmax=1)\nplt.colorbar()"},
		{signature: `matshow(X, cmap=None, *, aspect="equal", vmin=None, vmax=None, origin="upper", extent=None, **options)`, run: imshow,
			help: "Is `plt.imshow`.", example: "plt.matshow(np.eye(3))"},
		{signature: "pcolormesh(*args, cmap=None, vmin=None, vmax=None, **options)", run: pcolormesh,
			help:    "Shows `z` or `x, y, z` as coloured cells. `x` and `y` are their centres or their edges.",
			example: hill + "plt.pcolormesh(x, y, z)"},
		{signature: "pcolor(*args, cmap=None, vmin=None, vmax=None, **options)", run: pcolormesh,
			help: "Is `plt.pcolormesh`.", example: hill + "plt.pcolor(x, y, z)"},
		quiverCommand, streamplotCommand,
	}
}

func (c *call) addShaded(mark plot.Mark) interp.Value {
	handle := c.add(mark)
	handle.Object().(*artist).shading = c.shaded
	return handle
}

// surface reads z, or x, y and z.
func (c *call) surface(args []interp.Value) (x, y *array.Array, z []float64, rows, columns int) {
	if len(args) != 1 && len(args) != 3 {
		panic(fault.New(fault.Type, "`%s` takes `z` or `x, y, z`, but got %s", c.name, fault.Count(len(args), "argument")))
	}
	z, rows, columns = c.matrix(args[len(args)-1], "z")
	if len(args) == 3 {
		x, y = c.array(args[0], "x"), c.array(args[1], "y")
	}
	return x, y, z, rows, columns
}

func mismatchedGrid(x, y *array.Array, rows, columns int) *fault.Error {
	return fault.New(fault.Value, "`z` has shape (%d, %d), but `x` has %s and `y` has %s",
		rows, columns, array.FormatShape(x.Shape()), array.FormatShape(y.Shape())).
		WithHint("`z` needs a row for each y and a column for each x, as `np.meshgrid(x, y)` gives.")
}

func (c *call) contour(filled bool) interp.Value {
	args := c.rest("args")
	if len(args) == 2 || len(args) == 4 {
		c.values["levels"], args = args[len(args)-1], args[:len(args)-1]
	}
	x, y, z, rows, columns := c.surface(args)
	if rows < 2 || columns < 2 {
		panic(fault.New(fault.Type, "`z` must be at least 2 by 2, not %d by %d", rows, columns))
	}
	mark := &plot.Contours{Style: c.style(0, always(plot.Ink)), Z: z, Columns: columns, Filled: filled, Colors: c.colors("colors", "color")}
	switch shape := []int{rows, columns}; {
	case x == nil:
		mark.X, mark.Y = plot.MeshGrid(c.impliedGrid(rows, columns))
	case x.NDim() == 1 && y.NDim() == 1 && x.Size() == columns && y.Size() == rows:
		mark.X, mark.Y = plot.MeshGrid(own(x, "x", nil), own(y, "y", nil))
	case slices.Equal(x.Shape(), shape) && slices.Equal(y.Shape(), shape):
		mark.X, mark.Y = own(x, "x", nil), own(y, "y", nil)
	default:
		panic(mismatchedGrid(x, y, rows, columns))
	}
	c.get("origin", "extent") // beside x and y, they mean nothing
	mark.Pen, _ = c.pen("-")
	mark.Signed = len(mark.Colors) == 1 && !c.get("linestyles", "linestyle", "ls").Given()
	levels := c.levels(z, filled)
	mark.Levels = levels
	if !filled && len(levels) > 2 && !isCollection(c.get("levels")) { // the outer two enclose everything
		mark.Levels = levels[1 : len(levels)-1]
	}
	mark.Shading = c.shading(c.colormap(!filled), mark.Levels)
	if filled {
		mark.Shading.Steps, mark.Shading.Bands = mark.Levels, mark.Colors
	}
	handle := c.addShaded(mark)
	handle.Object().(*artist).levels = levels
	return handle
}

// impliedGrid places values that came without x and y. With an `origin`, they lie at the middles of `imshow`'s cells.
func (c *call) impliedGrid(rows, columns int) (x, y []float64) {
	origin, inset := c.choice("origin", "", "lower", "upper"), 0.0
	if origin != "" {
		inset = 0.5
	}
	x, y = counting(columns, inset), counting(rows, inset)
	if c.get("extent").Given() {
		ends := c.beside("extent", 4, nil)
		for side, places := range [][]float64{x, y} {
			from, to, length := ends[2*side], ends[2*side+1], places[len(places)-1]+inset
			for i, place := range places {
				places[i] = from + float64((to-from)*(place/length))
			}
		}
	}
	if origin == "upper" {
		slices.Reverse(y)
	}
	return x, y
}

func (c *call) levels(z []float64, filled bool) []float64 {
	if !isCollection(c.get("levels")) {
		return plot.RoundLevels(z, int(c.within(1, mostLevels, 7, "levels")))
	}
	levels := c.series("levels", nil)
	if fewest := map[bool]int{false: 1, true: 2}[filled]; len(levels) < fewest || len(levels) > mostLevels {
		panic(fault.New(fault.Value, "`%s` takes from %d to %d levels, not %d", c.name, fewest, mostLevels, len(levels)))
	}
	if !rising(levels) {
		panic(fault.New(fault.Value, "`levels` must be finite and rise"))
	}
	return levels
}

func rising(values []float64) bool {
	for i, value := range values {
		if !fmath.IsFinite(value) || i > 0 && value <= values[i-1] {
			return false
		}
	}
	return true
}
