package plt

import (
	"cmp"
	"math"

	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/plot"
)

func (c *call) colormap() plot.Colormap { return namedColormap(c.t, cmp.Or(c.text("cmap"), "viridis")) }

func namedColormap(t *interp.Thread, name string) plot.Colormap {
	colors, known := plot.ColormapNamed(name)
	if !known {
		t.Note("Drawbook has no colour map `" + name + "`, so this is viridis.")
		colors, _ = plot.ColormapNamed("viridis")
	}
	return colors
}

// shading reads vmin and vmax, and becomes what plt.colorbar explains.
func (c *call) shading(colors plot.Colormap, values []float64) *plot.Shading {
	low, high := c.number(math.NaN(), "vmin"), c.number(math.NaN(), "vmax")
	if low > high {
		panic(fault.New(fault.Value, "`vmin` (%g) must not be above `vmax` (%g)", low, high))
	}
	c.shaded = plot.NewShading(colors, values, low, high)
	return c.shaded
}

// colormaps is plt.cm, and with a name one of its members.
type colormaps struct{ name string }

var colormapType = &interp.Type{Name: "Colormap", Base: interp.ObjectType, Noun: "a colour map"}

func (m *colormaps) Type() *interp.Type         { return colormapType }
func (m *colormaps) Repr(*interp.Thread) string { return "plt.cm." + m.name }
func (m *colormaps) Str(*interp.Thread) string  { return m.name }
func (m *colormaps) AttributeNames() []string   { return nil }

func (m *colormaps) Attribute(_ *interp.Thread, name string) (interp.Value, bool) {
	return interp.Of(&colormaps{name}), m.name == ""
}

// Call gives the name of the colour at a share from 0 to 1, or a list for several.
func (m *colormaps) Call(t *interp.Thread, args []interp.Value, _ []string) interp.Value {
	if len(args) != 1 {
		panic(fault.New(fault.Type, "a colour map takes one argument: a number from 0 to 1, or several"))
	}
	colors := namedColormap(t, m.name)
	shares := np.Numbers(t, args[0], "a colour map's argument")
	var names []interp.Value
	for _, share := range shares.Floats() {
		name := "none"
		if !math.IsNaN(share) {
			name = plot.ColorName(colors.At(share))
		}
		names = append(names, interp.String(name))
	}
	if shares.NDim() == 0 {
		return names[0]
	}
	return t.NewList(names...)
}
