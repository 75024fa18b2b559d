// Package plt is the common part of Matplotlib's pyplot, and a few figures that
// take one call. It reads arguments and builds marks; core/plot does the drawing.
package plt

import (
	"slices"
	"strings"

	"drawbook/core/interp"
)

// command is a function of the current axes and, under the same or another
// name, a method of any axes.
type command struct {
	signature, help, example string
	method                   string // if it differs from the function's name
	run                      func(c *call) interp.Value
}

// OwnSection is where the reference lists the functions that Matplotlib lacks.
const OwnSection = "One-call figures"

// Install adds plt.
func Install(l *interp.Library) {
	l.Section("Figures")
	module := l.Import("matplotlib.pyplot", "plt")
	l.Set("plt", interp.Of(module))
	l.Import("matplotlib", "matplotlib").Set("pyplot", interp.Of(module))
	for _, cmd := range pyplotCommands() {
		module.Define(cmd.function())
	}
	module.Define(figureFunctions()...)
	module.Define(patchFunctions()...)
	for _, name := range ignoredInModule {
		module.Set(name, interp.Of(&ignored{"plt." + name}))
	}
	module.Set("cm", interp.Of(&colormaps{}))
	module.Lacks = lacking
	l.Section(OwnSection)
	for _, cmd := range ownCommands() {
		module.Define(cmd.function())
	}
}

func pyplotCommands() []command {
	return slices.Concat(lineCommands(), scatterCommands(), histogramCommands(), barCommands(), areaCommands(),
		gridCommands(), textCommands(), axisCommands(), summaryCommands())
}

func ownCommands() []command {
	return slices.Concat(oneCallCommands(), diagramCommands(), animationCommands())
}

// The types refer to the commands and the commands to the types, so they are joined here.
func init() {
	for _, cmd := range append(pyplotCommands(), ownCommands()...) {
		axesType.Methods(cmd.asMethod())
	}
	axesType.Methods(axesMethods()...).Lacks = lacking
	figureType.Methods(figureMethods()...)
	panelsType.Methods(panelsMethods()...).Properties(panelsProperties()...)
	artistType.Methods(artistMethods()...)
}

func (cmd command) function() *interp.Builtin {
	return declare(cmd.signature, cmd.help, cmd.example, func(c *call) interp.Value {
		c.use(stateOf(c.t).currentFigure().currentAxes())
		return cmd.run(c)
	})
}

func (cmd command) methodSignature() string {
	if cmd.method == "" {
		return cmd.signature
	}
	_, parameters, _ := strings.Cut(cmd.signature, "(")
	return cmd.method + "(" + parameters
}

func (cmd command) asMethod() *interp.Builtin {
	return declare(cmd.methodSignature(), cmd.help, cmd.example, func(c *call) interp.Value {
		c.use(c.get("self").Object().(*axes))
		return cmd.run(c)
	})
}

const flatOnly = "Figures are flat: show a surface with `plt.contourf`, or a third variable with `plt.scatter(x, y, c=z)`."

var lacking = map[string]string{
	"pie":          "Use `plt.bar` or `plt.barh`.",
	"hexbin":       "Use `plt.hist2d`.",
	"violinplot":   "Use `plt.boxplot`, or `plt.hist` with `histtype=\"step\"`.",
	"polar":        "`plt.radar` draws a radar chart.",
	"plot_surface": flatOnly,
	"plot3D":       flatOnly,
	"scatter3D":    flatOnly,
	"set_zlabel":   flatOnly,
	"get_cmap":     "Name the colour map, as in `cmap=\"viridis\"`.",
	"twiny":        "Only a second y axis is possible, with `twinx`.",
}
