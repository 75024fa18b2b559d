package pyplot

import (
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/plot"
)

// follow tells the views what a mark of this call would do to Matplotlib's limits.
func (c *call) follow(mark plot.Mark) {
	if c.Space != nil || c.Polar != nil {
		c.loseLimits()
		return
	}
	along, across := c.oriented(mark.Styling().Sideways)
	x, y := c.view(along), c.view(across)
	for _, axis := range []*plot.Axis{along, across} {
		v := c.view(axis)
		if axis.Categories != nil && !v.named && (!x.empty() || !y.empty()) { // Matplotlib then forgets some of the earlier marks
			c.loseLimits()
		}
		v.named = axis.Categories != nil
	}
	switch c.name {
	case "text", "annotate", "bar_label", "legend", "add_artist":
	case "hexbin", "eventplot", "arrow", "quiver", "streamplot":
		c.loseLimits()
	case "pie":
		x.fix(-1.25, 1.25)
		y.fix(-1.25, 1.25)
		c.loseLimits()
	case "add_patch", "add_line": // it counts only once something else has the limits fitted
		if x.stale && x.empty() || y.stale && y.empty() {
			c.loseLimits()
		}
		c.includeMark(x, y, mark)
	case "axhline", "axvline":
		for _, at := range mark.(*plot.Segments).X {
			from, to := c.ends(along)
			x.include(at)
			x.stale = x.stale || at < min(from, to) || at > max(from, to)
		}
	case "axhspan", "axvspan":
		bar := mark.(*plot.Bars).Bar(0)
		x.include(bar[0], bar[0]+bar[2])
		x.stale = true
	default:
		x.stale, y.stale = true, true
		c.includeMark(x, y, mark)
	}
}

// isPlain reports the marks whose least positive value we find as Matplotlib does, for a log axis.
func isPlain(mark plot.Mark) bool {
	switch m := mark.(type) {
	case *plot.Line, *plot.Dots, *plot.Bars:
		return true
	case *plot.Histogram:
		return !m.Outline && (!m.Solid || m.Share > 0)
	}
	return false
}

func (c *call) includeMark(x, y *view, mark plot.Mark) {
	if !isPlain(mark) {
		x.intricate, y.intricate = true, true
	}
	switch m := mark.(type) {
	case *plot.Line:
		includePoints(x, y, m.X, m.Y)
		if c.name == "ecdf" {
			y.stick(0, 1)
		}
	case *plot.Dots:
		includePoints(x, y, m.X, m.Y)
	case *plot.Polygon:
		includePoints(x, y, m.X, m.Y)
	case *plot.Segments:
		includePoints(x, y, m.X, m.Y1)
		includePoints(x, y, m.X, m.Y2)
	case *plot.Band:
		for from, to := range m.Runs {
			x.include(m.X[from:to]...)
			y.include(m.Y1[from:to]...)
			y.include(m.Y2[from:to]...)
		}
	case plot.Barred:
		h, isHistogram := m.(*plot.Histogram)
		stacked := isHistogram && h.Base != nil
		for i := range m.BarCount() {
			if bar := m.Bar(i); fmath.IsFinite(bar[0] + bar[1] + bar[2] + bar[3]) {
				x.include(bar[0], bar[0]+bar[2])
				y.include(bar[1], bar[1]+bar[3])
				if !stacked {
					y.stick(bar[1])
				}
			}
		}
	case *plot.Box:
		x.include(m.At-0.5, m.At+0.5)
		x.stick(m.At-0.5, m.At+0.5)
		if m.Count > 0 {
			y.include(slices.Concat([]float64{m.Low, m.High}, m.Outliers, m.Mean)...)
		}
	case *plot.Contours:
		includeTightly(x, m.X)
		includeTightly(y, m.Y)
	case *plot.Heatmap:
		c.includeHeatmap(x, m.XEdges, c.X.Inverted)
		c.includeHeatmap(y, m.YEdges, c.Y.Inverted)
	}
}

func (c *call) includeHeatmap(v *view, edges []float64, inverted bool) {
	includeTightly(v, edges)
	from, to := slices.Min(edges), slices.Max(edges)
	switch {
	case c.name == "pcolormesh" || c.name == "pcolor" || c.name == "hist2d" || v.fixed:
	case inverted:
		v.from, v.to, v.stale = to, from, false
	default:
		v.from, v.to, v.stale = from, to, false
	}
}

func includeTightly(v *view, values []float64) {
	v.include(values...)
	v.stick(slices.Min(values), slices.Max(values))
}

func includePoints(x, y *view, xs, ys []float64) {
	start := 0
	for i := range len(xs) + 1 {
		if i == len(xs) || !fmath.IsFinite(xs[i]) || !fmath.IsFinite(ys[i]) {
			x.include(xs[start:i]...)
			y.include(ys[start:i]...)
			start = i + 1
		}
	}
}

func (c *call) loseLimits() {
	c.view(c.X).lose(c.name)
	c.view(c.Y).lose(c.name)
}
