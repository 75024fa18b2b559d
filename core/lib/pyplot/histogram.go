package pyplot

import (
	"math"
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/plot"
)

func histogramCommands() []command {
	return []command{
		{signature: `hist(x, bins=None, range=None, density=False, weights=None, cumulative=False, *, histtype="bar", ` +
			`orientation="vertical", rwidth=None, log=False, color=None, label=None, ` +
			`stacked=False, alpha=None, animate=False, **options)`,
			help: "Draws a histogram, and returns its heights, edges and bars. Without `bins` it chooses them, " +
				"with one for each whole number if the data are counts; `density=True` makes the area 1.",
			example: "plt.hist(rng.poisson(4.5, size=1000), density=True)", run: hist},
		{signature: "stairs(values, edges=None, *, fill=False, label=None, **options)", run: stairs,
			help:    "Draws counts that are already made, as `np.histogram` returns them.",
			example: "plt.stairs(*np.histogram(rng.normal(size=1000)))"},
	}
}

// Histogram returns the mark that plt.hist would draw for a sample, for Go code
// to colour and add. It overwrites values.
func Histogram(values []float64, density bool) *plot.Histogram {
	leftOut := keepFinite(&values)
	h := counted(values, usualEdges(values, usualMostBins), nil)
	h.LeftOut = leftOut
	if density {
		toDensity(h, fmath.Sum(h.Heights))
	}
	return h
}

func counted(values, edges, weights []float64) *plot.Histogram {
	return &plot.Histogram{Edges: edges, Heights: array.BinCounts(values, edges, weights),
		Count: len(values), Whole: spreadOf(values).whole}
}

// toDensity leaves an empty histogram at zero.
func toDensity(h *plot.Histogram, total float64) {
	for i := range h.Heights {
		if h.Heights[i] != 0 {
			h.Heights[i] = h.Heights[i] / (h.Edges[i+1] - h.Edges[i]) / total
		}
	}
}

func hist(c *call) interp.Value {
	sideways := c.choice("orientation", "vertical", "horizontal") == "horizontal"
	along, across := c.oriented(sideways)
	across.Log = across.Log || c.flag("log")
	kind := c.choice("histtype", "bar", "barstacked", "step", "stepfilled")
	stacked := c.flag("stacked") || kind == "barstacked"
	histograms := c.countSamples(along)
	c.scaleHeights(histograms, stacked)
	edges := histograms[0].Edges
	c.alignBins(histograms)
	var heights []float64
	var handles []interp.Value
	for i, h := range histograms {
		h.Sideways, h.Outline, h.Solid = sideways, kind == "step", kind == "stepfilled"
		c.styleHistogram(h, i, len(histograms), stacked)
		tops := slices.Clone(h.Heights)
		if stacked && i > 0 {
			h.Base = slices.Clone(heights[len(heights)-len(tops):])
			for bin := range tops {
				tops[bin] += h.Base[bin]
			}
		}
		handle := c.add(h)
		if strings.HasPrefix(kind, "step") { // one shape, not bars
			handle.Object().(*artist).maker = "step-hist"
			handle = c.quietList(handle)
		}
		heights, handles = append(heights, tops...), append(handles, handle)
	}
	if len(histograms) == 1 {
		return quietly(c.result(heights), c.result(edges), handles[0])
	}
	return quietly(c.result(heights, len(histograms), len(edges)-1), c.result(edges), c.quietList(handles...))
}

// alignBins centres each bar on an edge of its bin, if the cell asks and the bins are equal.
func (c *call) alignBins(histograms []*plot.Histogram) {
	side := map[string]float64{"left": -0.5, "right": 0.5}[c.choice("align", "mid", "left", "right")]
	if side == 0 {
		return
	}
	edges := histograms[0].Edges
	if !hasEqualSteps(edges, 1e-9) {
		c.ignore("align")
		c.loseLimits()
		return
	}
	moved, width := slices.Clone(edges), edges[1]-edges[0]
	for i := range edges {
		moved[i] += float64(side * width)
	}
	for _, h := range histograms {
		h.Edges = moved
	}
}

func hasEqualSteps(edges []float64, tolerance float64) bool {
	width := edges[1] - edges[0]
	for i, edge := range edges[1:] {
		if math.Abs(edge-edges[i]-width) > tolerance*width {
			return false
		}
	}
	return true
}

// countSamples gives all samples the same bins.
func (c *call) countSamples(along *plot.Axis) (histograms []*plot.Histogram) {
	samples := c.samples("x", along)
	weights := make([][]float64, len(samples))
	if c.get("weights").Given() {
		weights = c.samples("weights", nil)
		if !slices.EqualFunc(samples, weights, func(x, w []float64) bool { return len(x) == len(w) }) {
			panic(fault.New(fault.Value, "`weights` must have the same shape as `x`"))
		}
	}
	leftOut := make([]int, len(samples))
	for i := range samples {
		leftOut[i] = keepFinite(&samples[i], &weights[i])
	}
	pooled, most := samples[0], usualMostBins
	if len(samples) > 1 {
		pooled, most = slices.Concat(samples...), max(usualMostBins/len(samples), 20)
	}
	edges := c.edges(pooled, c.get("bins"), c.get("range"), most)
	for i, sample := range samples {
		h := counted(sample, edges, weights[i])
		c.readAnimation(h, sample)
		h.LeftOut, histograms = leftOut[i], append(histograms, h)
	}
	if width := edges[1] - edges[0]; c.get("bins").IsNumber() && histograms[0].Whole &&
		len(pooled) > 50 && width < 4 && width != math.Floor(width) {
		c.t.Note("These values are whole numbers, which these bins split unevenly. Leave out `bins` for a bar at each.")
	}
	return histograms
}

func (c *call) readAnimation(h *plot.Histogram, sample []float64) {
	h.Animated = c.flag("animate")
	if !c.flag("cumulative") && !c.flag("stacked") && c.text("histtype") != "barstacked" && !c.get("weights").Given() {
		filling(h, sample)
	} else if h.Animated {
		panic(fault.New(fault.Unsupported, "a cumulative, stacked or weighted histogram cannot be animated"))
	}
}

// scaleHeights applies density and cumulative. A stack has area 1 as a whole.
func (c *call) scaleHeights(histograms []*plot.Histogram, stacked bool) {
	density, direction, all := c.flag("density"), c.number(0, "cumulative"), 0.0
	for _, h := range histograms {
		all += fmath.Sum(h.Heights)
	}
	for _, h := range histograms {
		total := all
		if !stacked {
			total = fmath.Sum(h.Heights)
		}
		if direction == 0 && density {
			toDensity(h, total)
		} else if direction != 0 {
			accumulate(h.Heights, direction < 0, density && total != 0, total)
		}
	}
}

func accumulate(heights []float64, backward, asShare bool, total float64) {
	sum := 0.0
	for i := range heights {
		if backward {
			i = len(heights) - 1 - i
		}
		sum += heights[i]
		if asShare {
			heights[i] = sum / total
		} else {
			heights[i] = sum
		}
	}
}

func (c *call) styleHistogram(h *plot.Histogram, i, count int, stacked bool) {
	names := []string{"facecolor", "fc"}
	if h.Outline {
		names = []string{"edgecolor", "ec"}
		h.Pen, _ = c.pen("-")
	} else if edge, _ := c.values["edgecolor"].Text(); edge == "w" || edge == "white" { // the hairlines are that
		c.get("edgecolor")
	}
	style := c.style(i, c.NextColor, names...)
	h.Color, h.Edge, h.Alpha, h.Label, h.Z = style.Color, style.Edge, style.Alpha, style.Label, style.Z
	share := c.within(0.01, 1, 1, "rwidth")
	switch {
	case h.Outline || h.Solid:
	case c.get("width").Given():
		h.Share = c.number(0, "width") / (h.Edges[1] - h.Edges[0])
		if count > 1 || !hasEqualSteps(h.Edges, 1e-9) || !(h.Share > 0 && h.Share <= 1+1e-9) {
			panic(fault.New(fault.Unsupported, "in Drawbook, `width` can only narrow the equal bars of one sample").
				WithHint("Use `rwidth`, or `plt.bar`."))
		}
	case count > 1 && !stacked:
		share = c.within(0.01, 1, 0.8, "rwidth")
		h.Share = share / float64(count)
		h.Offset, h.Solid = (1-share)/2+float64(float64(i)*h.Share), true
	case share < 1 || stacked:
		h.Share, h.Offset = share, (1-share)/2
	}
}

func stairs(c *call) interp.Value {
	h := &plot.Histogram{Heights: c.series("values", nil), Solid: true, Outline: !c.flag("fill")}
	h.Edges = counting(len(h.Heights)+1, 0)
	if c.get("edges").Given() {
		h.Edges = c.series("edges", nil)
	}
	if len(h.Heights) == 0 || len(h.Edges) != len(h.Heights)+1 || !rising(h.Edges) || countMissing(h.Heights) > 0 {
		panic(fault.New(fault.Value, "`stairs` needs finite values, and edges that rise and are one more"))
	}
	c.styleHistogram(h, 0, 1, false)
	return c.add(h)
}
