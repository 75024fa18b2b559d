package pyplot

import (
	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/plot"
	"drawbook/core/plot/geometry"
)

var streamplotCommand = command{
	signature: "streamplot(x, y, u, v, density=1, linewidth=None, color=None, cmap=None, *, start_points=None, **options)", run: streamplot,
	help:    "Draws the lines that follow a flow `u, v` on an even grid. `color` may hold a value for each point of the grid.",
	example: "x, y = np.meshgrid(np.linspace(-3, 3, 40), np.linspace(-2, 2, 40))\nplt.streamplot(x, y, y, -np.sin(x) - 0.3 * y)",
}

func streamplot(c *call) interp.Value {
	u, rows, columns := c.matrix(c.get("u"), "u")
	if rows < 2 || columns < 2 {
		panic(fault.New(fault.Value, "`u` must be at least 2 by 2, not %d by %d", rows, columns))
	}
	field := func(name string) geometry.Field {
		values, itsRows, itsColumns := c.matrix(c.get(name), name)
		if itsRows != rows || itsColumns != columns {
			panic(fault.New(fault.Value, "`%s` must have the shape of `u`, (%d, %d)", name, rows, columns))
		}
		return geometry.Field{Values: values, Columns: columns}
	}
	v, m := field("v"), &plot.Streams{}
	m.From.X, m.To.X = c.evenEnds("x", columns, 1, len(u))
	m.From.Y, m.To.Y = c.evenEnds("y", rows, columns, len(u))
	width, height := m.To.X-m.From.X, m.To.Y-m.From.Y
	for i := range u {
		u[i], v.Values[i] = u[i]/width, v.Values[i]/height
	}
	var starts []geometry.Point
	if c.get("start_points").Given() {
		points, count, sides := c.matrix(c.get("start_points"), "start_points")
		c.reserveMarks(count)
		for i := range count {
			start := geometry.Point{X: (points[i*sides] - m.From.X) / width, Y: (points[i*sides+sides-1] - m.From.Y) / height}
			if sides != 2 || !(min(start.X, start.Y) >= 0 && max(start.X, start.Y) <= 1) {
				panic(fault.New(fault.Value, "each row of `start_points` must be an x and a y within the grid"))
			}
			starts = append(starts, start)
		}
	}
	if isCollection(c.get("linewidth")) || isCollection(c.get("density")) {
		panic(fault.New(fault.Unsupported, "`streamplot` takes one `linewidth` and one `density`").WithHint("Show the speed by `color`."))
	}
	if color := c.get("color"); isCollection(color) && c.array(color, "color").NDim() == 2 {
		m.Values, c.values["color"] = field("color"), interp.None
		m.Shading = c.shading(c.colormap(true), m.Values.Values)
	}
	m.Style = c.style(0, c.NextColor)
	m.Pen, _ = c.pen("-")
	m.Lines = geometry.Streamlines(geometry.Field{Values: u, Columns: columns}, v, int(30*c.within(0.1, 10, 1, "density")), starts)
	if m.Shading == nil {
		return c.add(m)
	}
	return c.addShaded(m)
}

// evenEnds reads one axis of a grid: its count values, or all size of np.meshgrid's, among which they lie stride apart.
func (c *call) evenEnds(name string, count, stride, size int) (from, to float64) {
	values := own(c.array(c.get(name), name), name, nil)
	if len(values) == size {
		for i := range count {
			values[i] = values[i*stride]
		}
		values = values[:count]
	}
	if len(values) != count || !rising(values) || !hasEqualSteps(values, 1e-5) {
		panic(fault.New(fault.Value, "`%s` must rise in %d equal steps, to match `u`", name, count-1).
			WithHint("Make the grid with `np.linspace` and `np.meshgrid`."))
	}
	return values[0], values[count-1]
}
