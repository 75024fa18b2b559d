package model

import (
	"math"

	"drawbook/core/base/fmath"
	"drawbook/core/compile/lower"
	"drawbook/core/jit/autodiff"
	"drawbook/core/jit/codegen"
	"drawbook/core/jit/ir"
	"drawbook/core/num/mcmc"
)

// coordinates are the two parts of a position, as buffers.
type coordinates struct{ continuous, whole *ir.Buffer }

func newCoordinates() coordinates {
	return coordinates{ir.NewArgument("continuous", ir.Float, 0), ir.NewArgument("whole", ir.Float, 0)}
}

// Dim is the length of a position.
func (c coordinates) Dim() int { return c.continuous.Len + c.whole.Len }

func (c coordinates) load(tick func(), f *ir.Func, position []float64) *codegen.Machine {
	return c.bind(tick, codegen.Load(f), position)
}

func (c coordinates) bind(tick func(), m *codegen.Machine, position []float64) *codegen.Machine {
	m.Tick = tick
	codegen.Bind(m, c.continuous, position[:c.continuous.Len])
	codegen.Bind(m, c.whole, position[c.continuous.Len:])
	return m
}

// impossible ends a run at a point of density zero, before code that relies on
// the point, such as an index, can fail.
var impossible = lower.Impossible

// outcome is the log density that a run found. It is small enough to be inlined.
func (d *Density) outcome(failure *codegen.Failure, value []float64) float64 {
	if failure == nil {
		return value[0]
	}
	return d.afterFailure(failure)
}

func (d *Density) afterFailure(failure *codegen.Failure) float64 {
	if failure.Reason != impossible && !d.forgiving {
		panic(failure.Fault())
	}
	return math.Inf(-1)
}

// Density is a log density as IR.
type Density struct {
	coordinates
	function *ir.Func // ends by storing to value
	value    *ir.Buffer

	forgiving bool
}

// Forgiving runs a search of places where no chain need ever go. Meanwhile, the
// density is zero wherever the cell's code fails.
func (d *Density) Forgiving(search func()) {
	d.forgiving = true
	defer func() { d.forgiving = false }()
	search()
}

func newValueBuffer() *ir.Buffer { return ir.NewArgument("value", ir.Float, 1) }

// differentiate returns a function that also fills the buffer that it returns.
func (d *Density) differentiate() (*ir.Func, *ir.Buffer) {
	gradient := ir.NewArgument("gradient", ir.Float, d.continuous.Len)
	return autodiff.Gradient(autodiff.Problem{Func: d.function, Input: d.continuous, Value: d.value, Gradient: gradient}), gradient
}

// Target compiles the density and its gradient, each when it is first used.
// Long runs of either call tick.
func (d *Density) Target(tick func()) mcmc.Target { return d.TargetFor(mcmc.Method{}, tick) }

// TargetFor is Target for one sampler. For one that is traced it compiles the gradient at once, with a tracer if one can serve.
func (d *Density) TargetFor(method mcmc.Method, tick func()) mcmc.Target {
	var plain, differentiated *codegen.Machine
	position, value, slopes := make([]float64, d.Dim()), make([]float64, 1), make([]float64, d.Dim())
	bindGradient := func(m *codegen.Machine, buffer *ir.Buffer) {
		differentiated = d.bind(tick, m, position)
		codegen.Bind(m, d.value, value)
		codegen.Bind(m, buffer, slopes[:buffer.Len])
	}
	target := mcmc.Target{
		Dim: d.Dim(),
		LogDensity: func(x []float64) float64 {
			if plain == nil {
				plain = d.load(tick, ir.SimplifyRows(d.function), position)
				codegen.Bind(plain, d.value, value)
			}
			fmath.Copy(position, x)
			return d.outcome(plain.Run(), value)
		},
		Gradient: func(x, gradient []float64) float64 {
			if differentiated == nil {
				f, buffer := d.differentiate()
				bindGradient(codegen.Load(f), buffer)
			}
			fmath.Copy(position, x)
			failure := differentiated.Run()
			fmath.Copy(gradient, slopes)
			return d.outcome(failure, value)
		},
	}
	if method.Traced && d.whole.Len == 0 {
		f, buffer := d.differentiate()
		code := mcmc.Slopes{Body: ir.Optimize(f).Body, Position: d.continuous, Value: d.value, Gradient: buffer}
		target.Tracer, differentiated = mcmc.NewTracer(code, func() bool {
			failure := differentiated.Run()
			d.outcome(failure, value) // which raises any error
			return failure == nil
		})
		bindGradient(differentiated, buffer)
	}
	return target
}
