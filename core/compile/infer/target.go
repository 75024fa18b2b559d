package infer

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/compile/model"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/drawbook/laws"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/dist"
	"drawbook/core/num/mcmc"
)

// ownDensity is a density that a cell wrote as a function of a point.
type ownDensity struct {
	*point
	function value
	isLog    bool
	gradient value // of the log density, if the cell supplied it
}

func readDensity(t *thread, logDensity, density, gradient value, p *point) ownDensity {
	if logDensity.Given() && density.Given() {
		panic(fault.New(fault.Type, "give a log density or a `density`, not both").
			WithHint("With `density=`, name the start too: `start=0`."))
	}
	d := ownDensity{point: p, function: logDensity, isLog: true, gradient: gradient}
	if density.Given() {
		d.function, d.isLog = density, false
	}
	d.function = laws.Converted(t, d.function)
	if law, isLaw := interp.As[*laws.Law](d.function); isLaw {
		law.RefuseAtoms("the density")
		d.function, d.isLog = t.GetAttribute(d.function, "logpdf"), true
	}
	requireFunction(d.function, "the density")
	if gradient.Given() {
		requireFunction(gradient, "`grad`")
	}
	return d
}

// interpret evaluates the log density without the compiler.
func (d ownDensity) interpret(t *thread, x []float64) float64 {
	returned := d.call(t, d.function, x)
	if a, ok := numpy.AsArray(returned); ok && a.Size() == 1 {
		returned = numpy.Result(t, a.Reshape())
	} else if ok {
		panic(model.NotOneNumber(a.Shape()))
	}
	result := t.Float(returned, "what the density returns")
	if d.isLog {
		return result
	}
	if result < 0 {
		panic(fault.New(fault.Value, "the density is %s at %s, and a density cannot be negative",
			dist.ShowPoint([]float64{result}), dist.ShowPoint(x)).
			WithHint("If the function is a log density, pass it without `density=`."))
	}
	return fmath.Log(result)
}

// target compiles the density if it can. Without a gradient to derive, the
// interpreter can stand in, and the compiled form is then nil.
func (d ownDensity) target(t *thread, start []float64, method mcmc.Method) (mcmc.Target, *model.Density) {
	d.interpret(t, start) // so that a plain mistake gets its usual message
	var compiled *model.Density
	derive := method.NeedsGradient && !d.gradient.Given()
	method.Traced = method.Traced && derive
	err := t.Try(func() {
		compiled = model.OfFunction(t, model.Function{Callee: d.function, Shape: d.shape, Spread: d.spreads(d.function), TakeLog: !d.isLog})
	})
	target := mcmc.Target{Dim: d.dim(), LogDensity: func(x []float64) float64 { return d.interpret(t, x) }}
	switch {
	case err == nil:
		target = compiled.TargetFor(method, t.Tick)
	case err.Kind == fault.Internal:
		panic(err)
	case derive:
		panic(err.WithHint("Gradients need code that can be compiled. Rewrite that part, " +
			"supply `grad=`, or use a method that needs none, such as `method=\"slice\"`."))
	}
	if !derive {
		target.Gradient = nil
	}
	if !d.gradient.Given() {
		return target, compiled
	}
	logDensity := target.LogDensity
	target.Gradient = func(x, gradient []float64) float64 {
		result := logDensity(x)
		if !math.IsNaN(result - result) {
			d.read(t, gradient, d.call(t, d.gradient, x), "what `grad` returns")
		}
		return result
	}
	checkGradient(t, target, start)
	return target, nil
}

// checkGradient remarks on a wrong gradient. It leaves the draws right, but makes them slow.
func checkGradient(t *thread, target mcmc.Target, start []float64) {
	x, given, measured := slices.Clone(start), make([]float64, len(start)), make([]float64, len(start))
	for i := range x {
		x[i] += 0.01 / float64(i+1) // a start is often a peak, where any gradient is zero
	}
	size := math.Abs(target.Gradient(x, given))
	mcmc.Differences(target.LogDensity)(x, measured)
	for i := range x {
		if math.Abs(given[i]-measured[i]) > 1e-3*math.Abs(measured[i])+1e-6*(1+size) {
			t.Note("`grad` gives " + dist.ShowPoint(given) + " near the start, but the log density's gradient there is about " +
				dist.ShowPoint(measured) + ".")
			return
		}
	}
}
