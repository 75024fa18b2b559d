// Package stdlib declares the parts of Python's standard library that a probability course uses.
package stdlib

import (
	"maps"

	"drawbook/core/interp"
)

type (
	thread = interp.Thread
	value  = interp.Value
)

var declare = interp.Declare

// instead says what to use for modules that people often import.
var instead = map[string]string{
	"scipy":                         "Laws such as `Normal(0, 1)` and `Gamma(2, 1)` are built in, with `pdf`, `cdf`, `quantile` and `sample`; so are `gammaln`, `expit` and `logsumexp`.",
	"pandas polars csv":             "Use `read_csv(\"file.csv\")`, which gives a table.",
	"random secrets":                "Use `rng`, as in `rng.random()`, `rng.integers(1, 7)` and `rng.choice(items)`.",
	"statistics":                    "Use `np.mean`, `np.median` and `np.std(x, ddof=1)`.",
	"seaborn plotly bokeh altair":   "Draw with `plt`, as in `plt.hist(x)`.",
	"statsmodels sklearn":           "For a regression, use `linear_fit(X, y)`.",
	"dataclasses":                   "Write a class with `__init__`, or use `collections.namedtuple`.",
	"fractions decimal sympy cmath": "Use floats, or ints, which are exact at any size.",
	"typing":                        "Type hints are never evaluated here, so leave the import out.",
}

// Install adds the modules to a library.
func Install(l *interp.Library) {
	l.Section("Python's library")
	installMath(l)
	installTime(l)
	collections := l.Import("collections", "collections")
	collections.DefineType(counterType, defaultDictType, dequeType)
	collections.Define(namedTuple)
	collections.Lacks["OrderedDict"] = "A plain dict keeps its order."
	l.Document("Counter", counterType)
	l.Document("deque", dequeType)
	l.Import("itertools", "itertools").Define(append(combinatorics, streams...)...)
	l.Import("functools", "functools").Define(functionTools...)
	l.Import("copy", "copy").Define(copiers...)
	maps.Copy(l.MissingModules, interp.Instead(instead))
}
