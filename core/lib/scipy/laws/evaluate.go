package laws

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/dist"
)

// A column has a value for each place of the result, or one for all.
type column []float64

func (c column) at(i int) float64 { return c[min(i, len(c)-1)] }

func isNoPlainNumber(v interp.Value) bool { return v.Object() != nil || !v.IsNumber() }

func evaluate(c call) interp.Value {
	e := NewEvaluator(c.Text("method"), c.Text("family"))
	operands := slices.Concat([]interp.Value{c.Arg("x"), c.Arg("loc"), c.Arg("scale")}, c.List("parameters"))
	if !slices.ContainsFunc(operands, isNoPlainNumber) {
		v := make([]float64, len(operands))
		for i, operand := range operands {
			v[i] = operand.Float()
		}
		result := e.At(v[0], v[1], v[2], v[3:])
		e.refuseBeyondLimits()
		return interp.Float(result).With(interp.NumPy)
	}
	shape, columns := broadcast(c.Thread, operands)
	out := memory.Uncleared[float64](array.SizeOf(shape))
	if len(out) > 0 {
		e.fill(c.Thread, out, columns[0], columns[1], columns[2], &dist.Batch{Family: e.family, Columns: columns[3:]})
	}
	return numpy.Result(c.Thread, array.Of(out).Reshape(shape...))
}

func broadcast(t *interp.Thread, operands []interp.Value) (shape []int, columns [][]float64) {
	arrays := make([]*array.Array, len(operands))
	for i, operand := range operands {
		arrays[i] = numpy.Numbers(t, operand, "each argument of a distribution")
		if fault.Expect(fault.Value, func() { shape = array.BroadcastShapes(shape, arrays[i].Shape()) }) != nil {
			panic(fault.New(fault.Value, "the distribution's arguments have shapes %s and %s, which do not fit together",
				array.FormatShape(shape), array.FormatShape(arrays[i].Shape())).
				WithHint("To pair every value with every parameter, give one of them a new axis: `x[:, None]`."))
		}
	}
	for _, a := range arrays {
		if a.Size() != 1 {
			a = a.BroadcastTo(shape...)
		}
		columns = append(columns, a.Floats())
	}
	return shape, columns
}

// chunk is long enough to repay the tables of dist's forms for many values, and short enough to keep a cell stoppable.
const chunk = 1 << 18

func (e *Evaluator) fill(t *interp.Thread, out []float64, x, loc, scale column, laws *dist.Batch) {
	p := laws.Params(0)
	e.choose(p)
	if e.many == nil || e.law == nil || slices.ContainsFunc(laws.Columns, func(c []float64) bool { return len(c) > 1 }) {
		for i := range out {
			out[i] = e.At(x.at(i), loc.at(i), scale.at(i), laws.Read(p, i))
			e.refuseBeyondLimits()
			t.Step()
		}
		return
	}
	isPlain := len(loc) == 1 && len(scale) == 1 && len(x) == len(out) && scale[0] > 0
	if isPlain {
		e.beforeAll(out, x, loc[0], scale[0])
	} else {
		for i := range out {
			out[i] = e.before(x.at(i), loc.at(i), scale.at(i))
		}
	}
	for part := range slices.Chunk(out, chunk) {
		e.many(e.law, part, part)
		t.Tick()
	}
	if isPlain && (e.kind <= tail || !e.family.Discrete) {
		e.afterAll(out, loc[0], scale[0])
		return
	}
	for i, value := range out {
		out[i] = math.NaN()
		if scale.at(i) > 0 {
			out[i] = e.after(value, x.at(i), loc.at(i), scale.at(i))
		}
	}
}

// beforeAll and afterAll are before and after for one loc and scale, in loops without calls.
func (e *Evaluator) beforeAll(out, xs []float64, loc, scale float64) {
	if e.kind > tail || loc == 0 && scale == 1 {
		copy(out, xs)
		return
	}
	for i, x := range xs {
		out[i] = (x - loc) / scale
	}
}

func (e *Evaluator) afterAll(out []float64, loc, scale float64) {
	switch logScale := fmath.Log(scale); {
	case e.kind > tail:
		for i, value := range out {
			out[i] = float64(value*scale) + loc
		}
	case e.kind == density && scale != 1:
		for i := range out {
			out[i] /= scale
		}
	case e.kind == logDensity && scale != 1:
		for i := range out {
			out[i] -= logScale
		}
	}
}
