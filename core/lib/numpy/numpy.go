// Package numpy is NumPy for cells: the array object, NumPy's scalars and dtypes,
// and the modules np and np.linalg. The arithmetic itself is in package array.
//
// Other libraries use its conversions (convert.go) to take and return arrays.
package numpy

import (
	"math"
	"slices"

	"drawbook/core/jit/codegen"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array/simd"
)

// Install adds np to the library.
func Install(l *interp.Library) {
	m := l.Import("numpy", "np")
	l.Set("np", interp.Of(m))
	l.Scalars = scalars{}
	if codegen.Shared {
		simd.Install()
	}
	section := func(title string, groups ...[]*interp.Builtin) {
		l.Section("NumPy: " + title)
		m.Define(slices.Concat(groups...)...)
	}
	section("making arrays", creation(), grids())
	section("shapes", shapes(), joining(), editing())
	section("selecting", selection(), indexMakers())
	section("item by item", unaryUfuncs(), itemwise(), closeness())
	installBinaryUfuncs(l, m)
	section("sums and extremes", reductions())
	section("statistics", statistics(), covariances(), skippingNaN(), histograms())
	section("sorting and sets", sorting(), sets())
	section("differences, integrals and polynomials", calculus(), polynomials())
	section("applying functions", applying())
	section("matrices", matrices(), products())
	installLinalg(l, m)
	installSubmodules(l, m)
	section("dtypes", bits())
	installDTypes(m)
	section("printing")
	installPrinting(m)
	addModelLowerings(m)
	section("array methods")
	installMembers(l, m)
	installConstants(m)
	acceptHolders(m)
	l.DefinePrivate("_fields", fieldFunctions()...)
	l.DefinePrivate("_files", writeNPY, readNPY)
	m.Lacks = lacking()
}

var aliases = map[string]string{
	"abs": "absolute", "amax": "max", "amin": "min", "around": "round",
	"true_divide": "divide", "mod": "remainder", "pow": "power", "conj": "conjugate",
	"asin": "arcsin", "acos": "arccos", "atan": "arctan", "atan2": "arctan2",
	"asinh": "arcsinh", "acosh": "arccosh", "atanh": "arctanh", "deg2rad": "radians",
	"rad2deg": "degrees", "bitwise_not": "invert", "fix": "trunc", "concat": "concatenate",
	"asanyarray": "asarray", "permute_dims": "transpose",
}

func installConstants(m *interp.Module) {
	for name, value := range map[string]interp.Value{
		"pi": interp.Float(math.Pi), "e": interp.Float(math.E), "euler_gamma": interp.Float(0.5772156649015329),
		"inf": interp.Float(math.Inf(1)), "nan": interp.Float(nan), "newaxis": interp.None,
		"True_": interp.Bool(true).With(interp.NumPy), "False_": interp.Bool(false).With(interp.NumPy),
		"ndarray": interp.Of(ArrayType),
	} {
		m.Set(name, value)
	}
	for _, g := range indexers() {
		m.Set(g.name, interp.Of(g))
	}
	for alias, name := range aliases {
		function, _ := m.Get(name)
		m.Set(alias, function)
	}
}

// lacking says what to write in place of names that learners bring from other places or older NumPy.
func lacking() map[string]string {
	return interp.Instead(map[string][]string{
		"Write `float` or `np.float64`.":                            {"float", "float_"},
		"Write `int` or `np.int64`.":                                {"int"},
		"Write `np.nan`.":                                           {"NaN", "NAN"},
		"Write `np.inf`.":                                           {"Inf", "Infinity", "infty"},
		"It is now called `np.trapezoid`.":                          {"trapz"},
		"It is now called `np.isin`.":                               {"in1d"},
		"It is now called `np.prod`.":                               {"product"},
		"It is now called `np.vstack`.":                             {"row_stack"},
		"Use `math.factorial`, `math.comb` and the rest of `math`.": {"math", "factorial"},
		dtypeChoices: {"longdouble",
			"float128", "complex64", "object_", "datetime64"},
		"Use a 2-D array, `@` and `np.linalg.matrix_power`.":                    {"matrix", "mat", "asmatrix"},
		"Read a text file with `np.loadtxt`.":                                   {"fromfile"},
		"Save each array with `np.save`.":                                       {"savez", "savez_compressed"},
		"Mark missing values with `np.nan`, and use `np.nanmean` and its kin.":  {"ma"},
		"Loop over `a.flat`, or over `np.ndenumerate(a)`.":                      {"nditer"},
		"This is Drawbook's own NumPy, which follows NumPy 2.5.":                {"__version__"},
		"Use `np.unique(x, return_counts=True)` and `np.argmax` of the counts.": {"mode"},
	})
}
