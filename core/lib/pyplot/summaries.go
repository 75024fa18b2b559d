package pyplot

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/stats"
	"drawbook/core/plot"
	"drawbook/core/plot/scale"
)

func summaryCommands() []command {
	return []command{
		{signature: "boxplot(x, notch=False, *, tick_labels=None, positions=None, vert=True, whis=1.5, showmeans=False, " +
			"showfliers=True, **options)",
			run:     boxplot,
			help:    "Draws the median, the quartiles and the outliers of one sample or of a list of them.",
			example: "plt.boxplot([rng.normal(size=200), rng.exponential(size=200)], tick_labels=[\"normal\", \"exponential\"])"},
		{signature: "bxp(bxpstats, positions=None, *, vert=True, shownotches=False, showmeans=False, showfliers=True, **options)", run: bxp,
			help:    "Draws boxes from their summaries: a dict for each, with `whislo`, `q1`, `med`, `q3`, `whishi` and `fliers`.",
			example: "plt.gca().bxp([dict(whislo=0, q1=2, med=3, q3=5, whishi=9, fliers=[12])])"},
		{signature: "violinplot(dataset, positions=None, *, vert=True, widths=0.5, " +
			"showmeans=False, showextrema=True, showmedians=False, **options)", run: violinplot,
			help:    "Draws the smoothed density of one sample or of a list of them.",
			example: "plt.violinplot([rng.normal(size=200), rng.exponential(size=200)])"},
		{signature: "acorr(x, *, maxlags=10, normed=True, **options)", run: acorr,
			help:    "Draws the autocorrelation at each lag. Subtract the mean first.",
			example: "x = rng.normal(size=500).cumsum()\nplt.acorr(x - x.mean(), maxlags=50)"},
		{signature: "ecdf(x, *, complementary=False, label=None, **options)", run: ecdf,
			help: "Draws the share of a sample that is at most each value, or above it.", example: "plt.ecdf(rng.normal(size=100))"},
	}
}

func ecdf(c *call) interp.Value {
	values := c.series("x", nil)
	line := &plot.Line{Style: c.style(0, c.NextColor, "c"), Steps: plot.StepsPost}
	line.LeftOut = keepFinite(&values)
	line.Pen, _ = c.pen("-")
	if len(values) > 0 {
		law := fault.Must(stats.NewECDF(values))
		x := law.Steps()
		line.X, line.Y = slices.Concat(x[:1], x), make([]float64, len(x)+1)
		for i := range x {
			line.Y[i+1] = law.At(x[i])
		}
	}
	for i, flip := 0, c.flag("complementary"); flip && i < len(line.Y); i++ {
		line.Y[i] = 1 - line.Y[i]
	}
	return c.add(line)
}

// sideBySide reads the places along an axis of count boxes or violins, and the style that they share.
func (c *call) sideBySide(count int) (places []float64, style plot.Style) {
	style = c.style(0, c.NextColor)
	style.Sideways = !c.flag("vert") || c.choice("orientation", "vertical", "horizontal") == "horizontal"
	along, _ := c.oriented(style.Sideways)
	places = counting(count, 1)
	if c.get("positions").Given() {
		places = c.beside("positions", count, nil)
	}
	if c.name == "box" || c.get("manage_ticks").Given() && !c.flag("manage_ticks") {
		return places, style
	}
	earlier, earlierLabels := along.Ticks, along.TickLabels
	along.Ticks, along.TickLabels = places, nil
	c.values["labels"] = c.get("tick_labels", "labels")
	if c.get("labels").Given() {
		c.setTickLabels(along)
	}
	if c.get("positions").Given() && (earlierLabels != nil) == (along.TickLabels != nil) { // one call for each box
		along.Ticks, along.TickLabels = slices.Concat(earlier, places), slices.Concat(earlierLabels, along.TickLabels)
	}
	return places, style
}

func violinplot(c *call) interp.Value {
	samples := c.samples("dataset", nil)
	places, style := c.sideBySide(len(samples))
	widths := c.beside("widths", len(samples), nil)
	var bodies []plot.Mark
	for i, sample := range samples {
		style.LeftOut = keepFinite(&sample)
		if len(sample) == 0 {
			bodies = append(bodies, &plot.Polygon{Style: style})
			continue
		}
		bodies = append(bodies, violin(style, sample, places[i], widths[i]/2))
		bars := &plot.Segments{Style: plot.Style{Color: style.Color, Sideways: !style.Sideways}, Attached: true}
		bar := func(shown string, levels ...float64) {
			for j := 0; j < len(levels) && c.flag(shown); j++ {
				bars.X, bars.Y1, bars.Y2 = append(bars.X, levels[j]), append(bars.Y1,
					places[i]-widths[i]/4), append(bars.Y2, places[i]+widths[i]/4)
			}
		}
		bar("showextrema", slices.Min(sample), slices.Max(sample))
		bar("showmeans", fmath.Sum(sample)/float64(len(sample)))
		bar("showmedians", array.QuantileOf(sample, 0.5))
		c.Add(bars)
		style.Label = ""
	}
	keys := []string{"bodies"}
	for _, option := range [][]string{{"showmeans", "cmeans"}, {"showextrema", "cmaxes", "cmins", "cbars"}, {"showmedians", "cmedians"}} {
		if c.flag(option[0]) {
			keys = append(keys, option[1:]...)
		}
	}
	whole := c.add(bodies...).Object().(*artist)
	return c.quietParts(keys, func(key string) interp.Value {
		if key == "bodies" {
			return c.quietList(whole.split()...)
		}
		return interp.Of(&ignored{key})
	})
}

// violin mirrors a kernel density estimate, with Scott's bandwidth, over the range of a sample.
func violin(style plot.Style, sample []float64, at, reach float64) *plot.Polygon {
	levels := evenly(slices.Min(sample), slices.Max(sample), 99)
	heights := slices.Repeat([]float64{1}, len(levels))
	if levels[0] < levels[len(levels)-1] {
		density := fault.Must(stats.NewKDE(sample, fault.Must(stats.ScottBandwidth(sample))))
		for i, level := range levels {
			heights[i] = density.At(level)
		}
	}
	body := &plot.Polygon{Style: style, Pen: plot.Pen{Width: 1}, FillAlpha: 0.25,
		Outlined: true, Summary: "a violin of " + scale.Count(len(sample), "value")}
	unit := reach / slices.Max(heights)
	for range 2 {
		for i, level := range levels {
			body.X, body.Y = append(body.X, at+float64(unit*heights[i])), append(body.Y, level)
		}
		slices.Reverse(levels)
		slices.Reverse(heights)
		unit = -unit
	}
	return body
}

// acorr leaves the mean in, as Matplotlib does.
func acorr(c *call) interp.Value {
	x := c.series("x", nil)
	most := len(x) - 1
	if c.get("maxlags").Given() {
		most = int(c.within(1, float64(most), 0, "maxlags"))
	}
	if most < 1 {
		panic(fault.New(fault.Value, "`acorr` needs at least 2 values"))
	}
	lags, sums := counting(2*most+1, float64(-most)), memory.Make[float64](2*most+1)
	for lag := range most + 1 {
		for i, later := range x[lag:] {
			sums[most+lag] += float64(x[i] * later)
		}
		sums[most-lag] = sums[most+lag]
		c.t.Tick()
	}
	for i, whole := 0, sums[most]; i < len(sums) && c.flag("normed"); i++ {
		sums[i] /= whole
	}
	c.get("usevlines")
	stalks := &plot.Segments{Style: c.style(0, c.NextColor), X: lags, Y1: memory.Make[float64](len(lags)), Y2: sums, Grounded: true}
	stalks.Pen, _ = c.pen("-")
	handle := c.add(stalks)
	c.ends(c.Y) // Matplotlib goes on to draw the base line, which looks at them
	return quietly(numpy.Wrap(c.t, array.Of(lags).Cast(array.Int64)), c.result(sums), handle, interp.Of(&ignored{"baseline"}))
}
