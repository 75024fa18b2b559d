package pyplot

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
	"drawbook/core/plot"
)

func boxplot(c *call) interp.Value {
	samples := c.samples("x", nil)
	c.get("whis", "showmeans", "notch")
	return c.boxes(len(samples), func(i int, box *plot.Box) {
		sample := samples[i]
		box.LeftOut = keepFinite(&sample)
		if box.Count = len(sample); box.Count > 0 {
			c.summarise(box, sample)
		}
	})
}

// bxp draws boxes whose summaries are given, a dict for each.
func bxp(c *call) interp.Value {
	summaries := c.t.Items(c.get("bxpstats"))
	if len(summaries) == 0 {
		panic(fault.New(fault.Value, "`bxpstats` is empty, so there is no box to draw"))
	}
	entry := func(i int, key string) interp.Value { return c.t.GetItem(summaries[i], interp.String(key)) }
	number := func(i int, key string) float64 { return c.t.Float(entry(i, key), "`"+key+"`") }
	var labels []interp.Value
	for i := range summaries {
		if c.t.Contains(summaries[i], interp.String("label")) {
			labels = append(labels, entry(i, "label"))
		}
	}
	if labels != nil {
		c.values["tick_labels"] = c.t.NewList(labels...)
	}
	return c.boxes(len(summaries), func(i int, box *plot.Box) {
		box.Count, box.Low, box.High = plot.UnknownCount, number(i, "whislo"), number(i, "whishi")
		box.Lower, box.Median, box.Upper = number(i, "q1"), number(i, "med"), number(i, "q3")
		if c.flag("showfliers") {
			c.values["fliers"] = entry(i, "fliers")
			box.Outliers = c.series("fliers", nil)
		}
		if c.flag("showmeans") {
			box.Mean = []float64{number(i, "mean")}
		}
		if c.flag("shownotches") {
			box.Notch = []float64{number(i, "cilo"), number(i, "cihi")}
		}
	})
}

// boxes lays out count boxes, to each of which fill gives its summary.
func (c *call) boxes(count int, fill func(i int, box *plot.Box)) interp.Value {
	places, style := c.sideBySide(count)
	along, _ := c.oriented(style.Sideways)
	span := spreadOf(places)
	widths := slices.Repeat([]float64{max(min(0.15*(span.high-span.low), 0.5), 0.15)}, len(places)) // Matplotlib's, for reading back
	if c.get("widths").Given() {
		widths = c.beside("widths", len(places), nil)
		c.view(along).lose("boxplot(widths=)")
	}
	var marks []plot.Mark
	for i := range count {
		box := &plot.Box{Style: style, At: places[i]}
		if c.get("widths").Given() {
			box.Width = widths[i]
		}
		fill(i, box)
		marks, style.Label = append(marks, box), ""
	}
	boxes := c.add(marks...).Object().(*artist)
	boxes.filled = c.flag("patch_artist") // they look filled anyway
	parts := map[string][]interp.Value{"boxes": boxes.split()}
	for i, mark := range marks {
		c.listParts(parts, mark.(*plot.Box), widths[i]/2, parts["boxes"][i].Object().(*artist))
	}
	return c.quietParts([]string{"whiskers", "caps", "boxes", "medians", "fliers", "means"},
		func(key string) interp.Value { return c.quietList(parts[key]...) })
}

// listParts adds the lines of which Matplotlib makes a box, for a cell to read.
func (c *call) listParts(parts map[string][]interp.Value, box *plot.Box, half float64, whole *artist) {
	at, left, right := box.At, box.At-half, box.At+half
	if box.Count == 0 {
		box.Low, box.Lower, box.Median, box.Upper, box.High = math.NaN(), math.NaN(), math.NaN(), math.NaN(), math.NaN()
	}
	whole.x, whole.y = swapped(box.Sideways, []float64{left, right, right, left, left},
		[]float64{box.Lower, box.Lower, box.Upper, box.Upper, box.Lower})
	waist := half
	if n := box.Notch; n != nil {
		waist /= 2
		whole.x, whole.y = swapped(box.Sideways,
			[]float64{left, right, right, at + waist, right, right, left, left, at - waist, left, left},
			[]float64{box.Lower, box.Lower, n[0], box.Median, n[1], box.Upper, box.Upper, n[1], box.Median, n[0], box.Lower})
	}
	list := func(key string, across []float64, along ...float64) {
		line := &plot.Line{Style: box.Style}
		line.X, line.Y = swapped(box.Sideways, along, across)
		parts[key] = append(parts[key], interp.Of(&artist{axes: c.axes, marks: []plot.Mark{line}, detached: true}))
	}
	list("medians", []float64{box.Median, box.Median}, at-waist, at+waist)
	for _, ends := range [][]float64{{box.Lower, box.Low}, {box.Upper, box.High}} {
		list("whiskers", ends, at, at)
		list("caps", []float64{ends[1], ends[1]}, at-half/2, at+half/2)
	}
	if c.flag("showfliers") {
		list("fliers", box.Outliers, slices.Repeat([]float64{at}, len(box.Outliers))...)
	}
	if c.flag("showmeans") {
		list("means", box.Mean, []float64{at}[:len(box.Mean)]...)
	}
}

// summarise follows Tukey: a whisker ends at the last value within reach of its quartile. `whis` may be two percentiles instead.
func (c *call) summarise(box *plot.Box, sample []float64) {
	box.Lower, box.Median, box.Upper = array.QuantileOf(sample, 0.25), array.QuantileOf(sample, 0.5), array.QuantileOf(sample, 0.75)
	var least, most float64
	if isCollection(c.get("whis")) {
		low, high := c.point("whis")
		share := func(percent float64) float64 {
			c.values["percentile"] = interp.Float(percent)
			return c.within(0, 100, 0, "percentile") / 100
		}
		least, most = array.QuantileOf(sample, share(low)), array.QuantileOf(sample, share(high))
	} else {
		reach := float64(c.within(0, math.MaxFloat64, 1.5, "whis") * (box.Upper - box.Lower))
		least, most = box.Lower-reach, box.Upper+reach
	}
	box.Low, box.High = box.Lower, box.Upper
	for _, value := range sample {
		if value >= least && value <= most {
			box.Low, box.High = min(box.Low, value), max(box.High, value)
		}
	}
	for _, below := range []bool{true, false} {
		for _, value := range sample {
			if (below && value < box.Low || !below && value > box.High) && c.flag("showfliers") {
				box.Outliers = append(box.Outliers, value)
			}
		}
	}
	if c.flag("showmeans") {
		box.Mean = []float64{fmath.Sum(sample) / float64(len(sample))}
	}
	if c.flag("notch") { // McGill, Tukey and Larsen (1978)
		reach := 1.57 * (box.Upper - box.Lower) / math.Sqrt(float64(len(sample)))
		box.Notch = []float64{box.Median - reach, box.Median + reach}
	}
	if c.values["logarithmic"].Given() && c.flag("logarithmic") { // seaborn summarises the logarithms
		for _, value := range []*float64{&box.Low, &box.Lower, &box.Median, &box.Upper, &box.High} {
			*value = fmath.Pow(10, *value)
		}
		for _, values := range [][]float64{box.Outliers, box.Mean, box.Notch} {
			for i := range values {
				values[i] = fmath.Pow(10, values[i])
			}
		}
	}
}
