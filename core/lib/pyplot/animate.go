package pyplot

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/plot"
	"drawbook/core/plot/label"
	"drawbook/core/plot/scale"
)

func animationCommands() []command {
	return []command{{
		signature: `animate(step="point", values=None)`, run: animate,
		help: "Plays the figure point by point: the marks drawn with `animate=True`, or else every line, scatter and histogram. " +
			"`step` names one step, and `values` is a dict of running values to show.",
		example: "x, y = rng.random((2, 2000))\nhit = x**2 + y**2 < 1\n" +
			"plt.scatter(x, y, c=np.where(hit, \"C0\", \"C1\"))\nplt.axis(\"equal\")\n" +
			"plt.animate(\"dart\", {r\"$\\pi$ is about\": 4 * hit.cumsum() / np.arange(1, 2001)})",
	}}
}

const readoutGap = "  ·  "

func animate(c *call) interp.Value {
	if !c.figure.Animate() {
		panic(fault.New(fault.Value, "there is nothing to animate yet").
			WithHint("Call `plt.animate` after `plt.plot`, `plt.scatter` or `plt.hist`."))
	}
	c.figure.Pace.Step = label.Parse(c.text("step")).Plain
	if !c.get("values").Given() {
		return interp.None
	}
	values, isDict := interp.AsDict(c.get("values"))
	if !isDict {
		panic(interp.WrongType("`values`", "a dict of names and running values", c.get("values")))
	}
	var names []string
	var series [][]float64
	for name, running := range values.All() {
		names, series = append(names, label.Parse(c.t.Str(name)).Plain), append(series, own(c.array(running, "values"), "values", nil))
	}
	c.Readout = func(m plot.Moment) string {
		parts := make([]string, len(names))
		for i, name := range names {
			parts[i] = name + " …"
			if m.Of(len(series[i])) > 0 {
				parts[i] = name + " " + scale.Number(series[i][m.Of(len(series[i]))-1], 4).Plain
			}
		}
		return strings.Join(parts, readoutGap)
	}
	return interp.None
}

// filling lets a histogram of these values be animated: each bar grows to its final height.
func filling(h *plot.Histogram, values []float64) {
	var all []float64
	size, countFirst := len(values), prefixCounter(values, h.Edges)
	h.Partial = func(count int) []float64 {
		if all == nil {
			all = countFirst(size)
		}
		heights := countFirst(count)
		for i := range heights {
			heights[i] *= h.Heights[i] / max(all[i], 1)
		}
		return heights
	}
}

// prefixCounter counts the first so many values in each bin. Of a long sample it keeps only a byte a value,
// since a figure outlives its cell, and a few such samples would fill the memory.
func prefixCounter(values, edges []float64) func(count int) []float64 {
	const long, block = 1 << 22, 1 << 14
	bins := len(edges) - 1
	if len(values) < long || bins >= math.MaxUint8 {
		return func(count int) []float64 { return array.BinCounts(values[:count], edges, nil) }
	}
	passed := memory.Make[uint8](len(values))[:0] // how many edges each value has reached
	for part := range slices.Chunk(values, block) {
		for i, reached := range array.SearchSorted(array.Of(edges), array.Of(part), true).Ints() {
			if part[i] == edges[bins] { // the last bin holds both its edges
				reached = int64(bins)
			}
			passed = append(passed, uint8(reached))
		}
	}
	return func(count int) []float64 {
		counts := make([]float64, bins+2)
		for _, reached := range passed[:count] {
			counts[reached]++
		}
		return counts[1 : bins+1]
	}
}

// walk animates a graph along path, and shows the share of visits so far.
func (c *call) walk(g *plot.Graph) {
	for state := range c.t.Each(c.get("path")) {
		g.Walk = memory.Append(g.Walk, c.stateIndex(state, g.Nodes, "path"))
	}
	g.Animated, c.figure.Pace = true, plot.Pace{Step: "visit", Growth: 0.25}
	c.Readout = func(m plot.Moment) string {
		visited := g.Walk[:m.Of(len(g.Walk))]
		visits := make([]int, len(g.Nodes))
		for _, node := range visited {
			visits[node]++
		}
		parts := make([]string, len(visits))
		for node, count := range visits {
			parts[node] = label.Parse(g.Nodes[node]).Plain + ": " + strconv.Itoa((200*count/max(len(visited), 1)+1)/2) + "%"
		}
		return strings.Join(parts, readoutGap)
	}
}
