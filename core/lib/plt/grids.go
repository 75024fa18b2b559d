package plt

import (
	"math"
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/plot"
	"drawbook/core/plot/scale"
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
			help:    "Shows a 2-D array as coloured cells, with its first row on top unless `origin=\"lower\"`.",
			example: "plt.imshow(np.corrcoef(rng.normal(size=(6, 10))), cmap=\"coolwarm\", vmin=-1, vmax=1)\nplt.colorbar()"},
		{signature: "pcolormesh(*args, cmap=None, vmin=None, vmax=None, **options)", run: pcolormesh,
			help: "Shows `z` or `x, y, z` as coloured cells. `x` and `y` are their centres or their edges.", example: hill + "plt.pcolormesh(x, y, z)"},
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
	return fault.New(fault.Value, "`z` has shape (%d, %d), but `x` has %s and `y` has %s", rows, columns, array.FormatShape(x.Shape()), array.FormatShape(y.Shape())).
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
		mark.X, mark.Y = plot.MeshGrid(counting(columns, 0), counting(rows, 0))
	case x.NDim() == 1 && y.NDim() == 1 && x.Size() == columns && y.Size() == rows:
		mark.X, mark.Y = plot.MeshGrid(own(x, "x", nil), own(y, "y", nil))
	case slices.Equal(x.Shape(), shape) && slices.Equal(y.Shape(), shape):
		mark.X, mark.Y = own(x, "x", nil), own(y, "y", nil)
	default:
		panic(mismatchedGrid(x, y, rows, columns))
	}
	mark.Pen, _ = c.pen("-")
	mark.Levels = c.levels(z, filled)
	colors := c.colormap()
	if !filled {
		colors = colors.Trimmed()
	}
	mark.Shading = c.shading(colors, mark.Levels)
	if filled {
		mark.Shading.Steps, mark.Shading.Bands = mark.Levels, mark.Colors
	}
	return c.addShaded(mark)
}

func (c *call) levels(z []float64, filled bool) []float64 {
	if !isCollection(c.get("levels")) {
		levels := plot.RoundLevels(z, int(c.within(1, mostLevels, 7, "levels")))
		if !filled && len(levels) > 2 { // the outer two enclose everything
			levels = levels[1 : len(levels)-1]
		}
		return levels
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

// evenly returns the edges of count equal cells.
func evenly(from, to float64, count int) []float64 {
	edges := counting(count+1, 0)
	for i := range edges {
		edges[i] = scale.Scale{From: from, To: to}.Value(edges[i] / float64(count))
	}
	return edges
}

func imshow(c *call) interp.Value {
	if c.array(c.get("X"), "X").NDim() == 3 {
		panic(fault.New(fault.Unsupported, "`imshow` shows a 2-D array of values, not red, green and blue").WithHint("Pass one channel, such as `X[:, :, 0]`."))
	}
	z, rows, columns := c.matrix(c.get("X"), "X")
	xEdges, yEdges := counting(columns+1, -0.5), counting(rows+1, -0.5)
	onTop := c.choice("origin", "upper", "lower") == "upper"
	if c.get("extent").Given() {
		ends := c.series("extent", nil)
		if len(ends) != 4 || !fmath.IsFinite(ends[0]-ends[1]+ends[2]-ends[3]) || ends[0] == ends[1] || ends[2] == ends[3] {
			panic(fault.New(fault.Value, "`extent` must be left, right, bottom and top, around some area"))
		}
		if xEdges, yEdges = evenly(ends[0], ends[1], columns), evenly(ends[2], ends[3], rows); onTop {
			slices.Reverse(yEdges)
		}
		c.X.Inverted, c.Y.Inverted = ends[0] > ends[1], ends[2] > ends[3]
	} else {
		c.Y.Inverted = onTop
	}
	if c.setAspect(); slices.Contains([]string{"nearest", "none"}, c.t.Str(c.values["interpolation"])) {
		c.get("interpolation")
	}
	return c.heatmap(xEdges, yEdges, z, countMissing(z))
}

func countMissing(values []float64) (count int) {
	for _, value := range values {
		if !fmath.IsFinite(value) {
			count++
		}
	}
	return count
}

func (c *call) heatmap(xEdges, yEdges, z []float64, leftOut int) interp.Value {
	if len(z) == 0 {
		return c.add(&plot.Dots{})
	}
	mark := &plot.Heatmap{Style: c.style(0, always(plot.Ink)), XEdges: xEdges, YEdges: yEdges, Values: z, Shading: c.shading(c.colormap(), z)}
	mark.LeftOut = leftOut
	return c.addShaded(mark)
}

func pcolormesh(c *call) interp.Value {
	c.get("shading") // the lengths of x and y say which
	x, y, z, rows, columns := c.surface(c.rest("args"))
	if x == nil || len(z) == 0 {
		return c.heatmap(counting(columns+1, 0), counting(rows+1, 0), z, countMissing(z))
	}
	xEdges, yEdges := cellEdges(x, "x", columns), cellEdges(y.T(), "y", rows)
	if xEdges == nil || yEdges == nil {
		panic(mismatchedGrid(x, y, rows, columns))
	}
	return c.heatmap(xEdges, yEdges, z, countMissing(z))
}

// cellEdges reads the centres or edges of count cells, or returns nil if they are neither.
func cellEdges(a *array.Array, name string, count int) []float64 {
	all := own(a, name, nil)
	if a.NDim() == 0 || len(all) == 0 {
		return nil
	}
	values := all[:a.Shape()[a.NDim()-1]]
	backward := slices.Clone(values)
	slices.Reverse(backward)
	if !slices.Equal(all, slices.Repeat(values, len(all)/len(values))) || !rising(values) && !rising(backward) {
		panic(fault.New(fault.Unsupported, "`%s` must only rise or only fall, on a rectangular grid", name))
	}
	switch {
	case len(values) == count+1:
		return values
	case len(values) != count:
		return nil
	case count == 1:
		return []float64{math.Nextafter(values[0]-0.5, math.Inf(-1)), values[0] + 0.5}
	}
	edges := []float64{values[0] - (values[1]-values[0])/2}
	for i := 1; i < count; i++ {
		edges = append(edges, values[i-1]/2+values[i]/2)
	}
	return append(edges, values[count-1]+(values[count-1]-values[count-2])/2)
}

func colorbar(c *call) interp.Value {
	target := c.figure.currentAxes()
	handle, given := interp.As[*artist](c.get("mappable"))
	if given {
		target = handle.axes
	}
	shading := target.shaded
	if given {
		shading = handle.shading
	}
	if c.get("ax").Given() {
		target = c.axesArgument("ax")
	}
	for _, other := range append([]*axes{target}, c.figure.panels...) {
		if shading == nil && !given {
			target, shading = other, other.shaded
		}
	}
	if shading == nil {
		panic(fault.New(fault.Runtime, "nothing in this figure is coloured by value").
			WithHint("Call `colorbar` after `imshow`, `contourf`, `hist2d` or `scatter(x, y, c=values)`."))
	}
	c.use(target)
	target.Colorbar = &plot.Colorbar{Shading: shading, Label: c.text("label")}
	return interp.Of(&artist{axes: target, colorbar: target.Colorbar})
}
