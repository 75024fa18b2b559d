package plt

import (
	"math"
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/plot"
	"drawbook/core/stats"
)

func summaryCommands() []command {
	return []command{
		{signature: "boxplot(x, *, tick_labels=None, vert=True, whis=1.5, showfliers=True, **options)", run: boxplot,
			help:    "Draws the median, the quartiles and the outliers of one sample or of a list of them.",
			example: "plt.boxplot([rng.normal(size=200), rng.exponential(size=200)], tick_labels=[\"normal\", \"exponential\"])"},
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

func boxplot(c *call) interp.Value {
	samples := c.samples("x", nil)
	sideways := !c.flag("vert") || c.choice("orientation", "vertical", "horizontal") == "horizontal"
	along := c.X
	if sideways {
		along = c.Y
	}
	along.Ticks, along.TickLabels = counting(len(samples), 1), nil
	if c.values["labels"] = c.get("tick_labels", "labels"); c.get("labels").Given() {
		c.setTickLabels(along)
	}
	c.get("patch_artist") // the boxes are filled anyway
	style := c.style(0, c.NextColor)
	style.Sideways = sideways
	var marks []plot.Mark
	for i, sample := range samples {
		style.LeftOut = keepFinite(&sample)
		box := &plot.Box{Style: style, At: float64(i + 1), Count: len(sample)}
		if len(sample) > 0 {
			summarise(box, sample, c.within(0, math.MaxFloat64, 1.5, "whis"))
		}
		if !c.flag("showfliers") {
			box.Outliers = nil
		}
		marks, style.Label = append(marks, box), ""
	}
	return c.add(marks...)
}

// summarise follows Tukey: a whisker ends at the last value within reach of its quartile.
func summarise(box *plot.Box, sample []float64, reach float64) {
	box.Lower, box.Median, box.Upper = array.QuantileOf(sample, 0.25), array.QuantileOf(sample, 0.5), array.QuantileOf(sample, 0.75)
	reach = float64(reach * (box.Upper - box.Lower))
	box.Low, box.High = box.Lower, box.Upper
	for _, value := range sample {
		if value < box.Lower-reach || value > box.Upper+reach {
			box.Outliers = append(box.Outliers, value)
		} else {
			box.Low, box.High = min(box.Low, value), max(box.High, value)
		}
	}
}
