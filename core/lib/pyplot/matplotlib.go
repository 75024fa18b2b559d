package pyplot

import (
	"drawbook/core/lang/interp"
)

// installMatplotlib lets scripts import the parts of pyplot from the modules in which Matplotlib defines them.
func installMatplotlib(l *interp.Library, pyplot *interp.Module) {
	top := l.Import("matplotlib", "matplotlib")
	top.Set("pyplot", interp.Of(pyplot))
	setIgnored(top, "matplotlib.", []string{"use"})
	installSettings(top, pyplot)
	share := func(to *interp.Module, names ...string) {
		for _, name := range names {
			member, _ := pyplot.Get(name)
			to.Set(name, member)
		}
	}
	submodule := func(name string, shared ...string) *interp.Module {
		module := l.Import("matplotlib."+name, name)
		top.Set(name, interp.Of(module))
		share(module, shared...)
		return module
	}
	share(top, "colormaps")
	submodule("gridspec", "GridSpec")
	patches := submodule("patches", "Circle", "Rectangle", "Polygon")
	patches.Set("Patch", interp.Of(legendPatch))
	patches.Set("Ellipse", interp.Of(ellipse))
	submodule("colors").Set("ListedColormap", interp.Of(listedColormap))
	setIgnored(submodule("ticker"), "", stylingOfTicker)
	cm, colors := submodule("cm", "get_cmap"), l.Import("matplotlib.colors", "colors")
	cm.Set("colors", interp.Of(colors))
	setColormaps(cm)
	submodule("lines", "Line2D")
	share(l.Import("cycler", "cycler"), "cycler")
}

// lacking says what to use for the functions of pyplot, and the methods of axes, that people expect.
var lacking = interp.Instead(map[string][]string{
	"It needs 3-D axes: `ax = plt.axes(projection=\"3d\")`.": {"plot_surface",
		"plot_wireframe", "plot3D", "scatter3D", "set_zlabel"},
	"Put the values on a grid, and use `plot_surface` or `contourf`.": {"plot_trisurf", "tricontour", "tricontourf", "tripcolor"},
	"To show a process step by step, draw it with `animate=True`.":    {"pause"},
	"Use `plt.fill_between` on the running sums.":                     {"stackplot"},
	"Use `plt.plot` between two points.":                              {"axline"},
	"Print the values.":                                               {"table"},
})
