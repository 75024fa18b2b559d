package pyplot

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// Drawbook styles figures itself. What would change only the look is accepted,
// since the figure is still true without it, and one note for the cell names it all.

// cosmetic lists such arguments.
var cosmetic = []string{
	"aa", "align", "alignment", "alpha", "animated", "antialiased", "arrowsize", "arrowstyle", "aspect", "axes", "backgroundcolor", "bbox",
	"bbox_inches", "bbox_to_anchor", "borderaxespad", "borderpad", "boxprops", "capprops", "capsize", "capthick", "clip_on", "color",
	"columnspacing", "constrained_layout", "dash_capstyle", "dashes", "dpi", "draggable", "ec", "edgecolor", "edgecolors",
	"elinewidth", "error_kw", "extend", "facecolor", "family", "fancybox", "fc", "fill", "fillstyle", "flierprops", "font",
	"fontdict", "fontfamily", "fontname", "fontproperties", "fontsize", "fontstyle", "fontweight", "format", "fraction",
	"framealpha", "frameon", "gid", "ha", "handlelength", "handletextpad", "hatch", "head_length", "head_width",
	"horizontalalignment", "hspace", "interpolate", "interpolation", "joinstyle", "labelcolor", "labeldistance", "labelpad",
	"labelsize", "labelspacing", "layout", "length_includes_head", "linespacing", "linestyle", "linestyles", "linewidth",
	"linewidths", "loc", "location", "ls", "lw", "markeredgecolor", "markeredgewidth", "markerfacecolor", "markerfirst",
	"markerscale", "markevery", "meanline", "meanprops", "mec", "medianprops", "mew", "mfc", "mode", "ncol", "ncols",
	"numpoints", "orientation", "pad", "patch_artist", "path_effects", "pctdistance", "picker", "prop", "radius", "rasterized",
	"rotation", "rotation_mode", "scatterpoints", "shadow", "showcaps", "shrink", "size", "snap", "solid_capstyle", "style",
	"sym", "textprops", "ticks", "tight_layout", "title_fontsize", "va", "verticalalignment", "wedgeprops", "weight",
	"whiskerprops", "widths", "wrap", "wspace", "x", "y", "zorder",
}

// These list such attributes.
var (
	stylingOfModule = []string{
		"box", "clabel", "draw", "ioff", "ion", "locator_params", "minorticks_off", "minorticks_on",
		"tick_params", "ticklabel_format",
	}
	stylingOfTicker = []string{"AutoLocator", "AutoMinorLocator", "LogFormatter", "LogLocator", "MaxNLocator", "ScalarFormatter"}
	stylingOfAxes   = []string{
		"clabel", "label_outer", "legend_", "set_proj_type", "locator_params",
		"minorticks_off", "minorticks_on", "patch", "set_axisbelow", "set_box_aspect", "set_facecolor", "set_frame_on", "spines",
		"set_zorder", "tick_params", "ticklabel_format",
	}
	stylingOfFigure = []string{
		"align_labels", "autofmt_xdate", "patch", "set_dpi", "set_facecolor", "set_figheight", "set_figwidth",
		"set_size_inches",
	}
	stylingOfArtist = []string{"outline", "set_animated", "set_marker", "set_markersize", "set_ticklabels"}
)

func (s *state) ignore(name string) {
	name = quoted(name)
	if !slices.Contains(s.styling, name) {
		s.styling = append(s.styling, name)
	}
}

func (s *state) noteStyling(t *interp.Thread) {
	if s.styling != nil {
		t.Note("Drawbook styles figures itself, and ignored " + strings.Join(s.styling, ", ") + ".")
	}
}

// ignored stands for a part of Matplotlib that only restyles. It accepts any use
// that could be styling, and refuses to be read.
type ignored struct{ name string }

var ignoredType = interp.NewType("Styling")

var theLegend = &ignored{"legend()"}

// severalIgnored stands for count parts that serve only for restyling.
func severalIgnored(name string, count int) []interp.Value {
	return slices.Repeat([]interp.Value{interp.Of(&ignored{name})}, count)
}

func setIgnored(module *interp.Module, prefix string, names []string) {
	for _, name := range names {
		module.Set(name, interp.Of(&ignored{prefix + name}))
	}
}

func ignoredAttribute(prefix, name string, among []string) (interp.Value, bool) {
	return interp.Of(&ignored{prefix + name}), slices.Contains(among, name)
}

func (i *ignored) use(t *interp.Thread) interp.Value {
	stateOf(t).ignore(i.name)
	if i == theLegend { // what comes from it is not known to be true
		return interp.Of(&ignored{i.name})
	}
	return interp.Of(i)
}

func (i *ignored) Type() *interp.Type       { return ignoredType }
func (i *ignored) AttributeNames() []string { return nil }

func (i *ignored) SetAttribute(t *interp.Thread, _ string, _ interp.Value) { i.use(t) }

// Display shows nothing, since most styling calls end a cell. To show a setting is to read it.
func (i *ignored) Display(*interp.Thread) {
	if strings.HasPrefix(i.name, "plt.rcParams[") {
		panic(i.unreadable())
	}
}

// Repr only names the thing, for a cell that ends in `plt.xlabel("x"), plt.ylabel("y")`.
func (i *ignored) Repr(*interp.Thread) string { return "<" + i.name + ">" }

func (i *ignored) unreadable() *fault.Error {
	return fault.New(fault.Unsupported, "Drawbook styles figures itself, so there is no value to read from `%s`", i.name)
}

func (i *ignored) Number(*interp.Thread) (interp.Value, bool) { panic(i.unreadable()) }
func (i *ignored) Str(*interp.Thread) string                  { panic(i.unreadable()) }
func (i *ignored) Format(*interp.Thread, string) string       { panic(i.unreadable()) }
func (i *ignored) Len(*interp.Thread) int                     { panic(i.unreadable()) }
func (i *ignored) Contains(*interp.Thread, interp.Value) bool { panic(i.unreadable()) }

func (i *ignored) Truth(*interp.Thread) bool {
	if i != theLegend {
		panic(i.unreadable())
	}
	return true
}

func (i *ignored) Binary(*interp.Thread, syntax.Op, interp.Value, bool) (interp.Value, bool) {
	panic(i.unreadable())
}

func (i *ignored) Attribute(t *interp.Thread, _ string) (interp.Value, bool)        { return i.use(t), true }
func (i *ignored) GetItem(t *interp.Thread, _ interp.Value) interp.Value            { return i.use(t) }
func (i *ignored) SetItem(t *interp.Thread, _, _ interp.Value)                      { i.use(t) }
func (i *ignored) Call(t *interp.Thread, _ []interp.Value, _ []string) interp.Value { return i.use(t) }

// Iterate serves loops that restyle each tick label or each side of the frame. It gives one
// item and not none, so that a loop which reads data from it fails and is not passed over.
func (i *ignored) Iterate(t *interp.Thread) interp.Iterator {
	return t.Iterate(interp.NewTuple(i.use(t)))
}
