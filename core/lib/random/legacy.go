package random

import (
	"drawbook/core/array"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
	"drawbook/core/rng"
)

// hiddenName holds the generator that np.random.seed made, for the cells below.
const hiddenName = "np.random"

type legacyKey struct{}

// legacyGenerator is this run's handle on the stream of np.random's functions.
func legacyGenerator(t *interp.Thread) *generator {
	g, _ := t.Local(legacyKey{}, func() any { return &generator{} }).(*generator)
	return g
}

// LegacyStream returns the stream of np.random's functions, ready for draws in
// this run: the one that np.random.seed started, or else the cell's own.
func LegacyStream(t *interp.Thread) *rng.Generator {
	handle := legacyGenerator(t)
	if handle.stream == nil {
		g, ok := interp.As[*generator](t.Hidden(hiddenName))
		if !ok {
			g = cellGenerator(t)
		}
		handle.stream = g.stream
	}
	return handle.use(t)
}

var seedFunction = interp.Declare("seed(seed=None)",
	"Restarts the one stream that all `np.random` functions share, here and in the cells below. It does not affect `rng`, and its numbers are not NumPy's.",
	"np.random.seed(1)\nnp.random.rand(3)",
	func(t *interp.Thread, args []interp.Value) interp.Value {
		g := wrap(t, randomStateType, seeded(t, args[0], rng.NewSFC64))
		t.SetHidden(hiddenName, interp.Of(g))
		legacyGenerator(t).stream = g.stream
		return interp.None
	})

var newRandomState = interp.Declare("RandomState(seed=None)",
	"A generator with the older method names of `np.random`. Its numbers are not NumPy's.",
	"np.random.RandomState(1).randn(3)",
	func(t *interp.Thread, args []interp.Value) interp.Value {
		return interp.Of(wrap(t, randomStateType, seeded(t, args[0], rng.NewSFC64)))
	})

var reseed = interp.Declare("seed(seed=None)", "Restarts the stream.", "", func(t *interp.Thread, args []interp.Value) interp.Value {
	g, _ := interp.As[*generator](args[0])
	g.use(t)
	g.progress = seeded(t, args[1], rng.NewSFC64)
	return interp.None
})

var legacyMethods = []method{
	byLengths("rand", unitLaw, "Uniform draws from 0 up to 1, with one argument for the length of each axis."),
	byLengths("randn", standardNormalLaw, "Standard normal draws, with one argument for the length of each axis."),
	randint, renamed("random_sample"), renamed("ranf"), renamed("sample"),
}

func byLengths(name string, law *Law, help string) method {
	return method{
		signature: name + "(*lengths)", help: help, example: "np.random." + name + "(2, 3)", tag: law, quick: law.quick,
		run: func(t *interp.Thread, g *rng.Generator, args []interp.Value) interp.Value {
			draws := array.New(array.Float64, np.Shape(t, args[0], "each length")...)
			law.fill(g, draws, Params{})
			return result(t, draws)
		},
	}
}

func renamed(name string) method {
	m := unitLaw.method()
	m.signature, m.help, m.example = name+"(size=None)", "Another name for `np.random.random`.", "np.random."+name+"(3)"
	m.run = unitLaw.run
	return m
}
