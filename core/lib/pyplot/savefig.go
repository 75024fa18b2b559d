package pyplot

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/files"
)

const savefigSignature = "savefig(fname, *, format=None, **options)"

var savefigFunction = bind.Shows(savefigSignature, "Offers the figure, as it stands, to save as PNG, JPEG, PDF or SVG.",
	"plt.plot([1, 2, 4])\nplt.savefig(\"doubling.png\")",
	styled(func(c *call) interp.Value { return savefig(c, stateOf(c.t).currentFigure()) }))

var savefigMethod = bind.Shows(savefigSignature, "", "", styled(func(c *call) interp.Value { return savefig(c, c.self.(*figure)) }))

func savefig(c *call, f *figure) interp.Value {
	c.get("bbox_inches") // the file is always tight
	for _, name := range c.extra {
		if c.values[name].Given() && name != "bbox_inches" {
			c.get(name)
			c.ignore(name)
		}
	}
	if len(f.Panels) == 0 {
		c.t.Note("`savefig` found an empty figure. Call it in the cell that draws, before `plt.show()`.")
		f = &figure{owner: stateOf(c.t)}
		f.currentAxes()
	}
	svg := f.snapshot(c.t).Draw().StandaloneSVG(false)
	if write, isOpen := c.t.FindAttribute(c.get("fname"), "write"); isOpen {
		if c.text("format") != "svg" {
			panic(fault.New(fault.Unsupported, "Drawbook has no bytes, so `savefig` writes to an open file only with `format=\"svg\"`"))
		}
		c.t.Call(write, interp.String(svg))
		return interp.None
	}
	name := c.text("fname")
	if path.Ext(name) == "" && c.text("format") == "" {
		name += ".png"
	}
	format := strings.ToLower(cmp.Or(c.text("format"), strings.TrimPrefix(path.Ext(name), ".")))
	if !slices.Contains(files.FigureFormats, "."+format) || !strings.EqualFold(path.Ext(name), "."+format) {
		c.t.Note("Drawbook saves a figure as SVG unless its name ends in `.png`, `.jpg` or `.pdf`.")
	}
	files.WriteFigure(c.t, name, svg)
	return interp.None
}

func saveFilm(c *call) {
	name, film := c.text("name"), c.get("fig").Object().(*figure).film
	if !strings.EqualFold(path.Ext(name), ".svg") {
		c.t.Note("Drawbook saves an animation as SVG, which plays in any browser.")
	}
	files.WriteFigure(c.t, name, film.AnimatedSVG(c.within(1e-3, 1e6, 5, "rate")))
}
