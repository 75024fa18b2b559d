package simd

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"drawbook/core/jit/ir"
	"drawbook/core/num/array"
)

func awkwardFloats(seed uint64) *array.Array {
	r := rand.New(rand.NewPCG(seed, 0))
	special := []float64{0, math.Copysign(0, -1), 1, -1, math.Inf(1), math.Inf(-1), math.NaN(), 5e-324, 1e308, 709.9, -745}
	values := make([]float64, warmUp+3)
	for i := range values {
		values[i] = 20 * r.NormFloat64()
		if r.IntN(10) == 0 {
			values[i] = special[r.IntN(len(special))]
		}
	}
	return array.Of(values)
}

func everyResult() (results [][]float64) {
	x, y, single := awkwardFloats(1), awkwardFloats(2), array.Weak(0.3)
	for _, op := range []*array.Binary{array.Add, array.Subtract, array.Multiply, array.Divide,
		array.Less, array.GreaterEqual, array.Equal, array.Maximum, array.Minimum, array.Fmax, array.Fmin, array.Copysign} {
		inPlace := x.Copy()
		op.Into(inPlace, y, inPlace)
		results = append(results,
			op.Apply(x, y).Floats(), op.Apply(x, single).Floats(), op.Apply(single, y.Flip(0)).Floats(), inPlace.Floats())
	}
	for _, op := range []*array.Unary{array.Exp, array.Log, array.Log1p, array.Sqrt,
		array.Floor, array.Ceil, array.Trunc, array.Rint, array.Absolute, array.Negative, array.Arcsin} {
		results = append(results, op.Apply(x).Floats(), op.Apply(x.Flip(0)).Floats())
	}
	links := []array.Link{
		{Op: array.Subtract, Other: single, Reflected: true}, {Op: array.Multiply}, {Op: array.Divide, Other: y}, {Op: array.Add, Other: x},
	}
	return append(results, x.Chain(links).Floats(), y.Chain(links[1:]).Floats(), x.Chain(slices.Repeat(links, 2)).Floats())
}

func TestEmittedLoopsGiveTheSameBits(t *testing.T) {
	plain := everyResult()
	Install()
	for i, emitted := range everyResult() {
		if !slices.EqualFunc(plain[i], emitted, func(a, b float64) bool {
			return math.Float64bits(a) == math.Float64bits(b) || math.IsNaN(a) && math.IsNaN(b)
		}) {
			t.Errorf("result %d differs", i)
		}
	}
}

func TestALoopIsEmittedOnlyAfterEnoughWork(t *testing.T) {
	doubling := binary[float64](ir.Add, nil)
	x := slices.Repeat([]float64{1.5}, warmUp/2)
	if doubling(x, x, x) {
		t.Error("the first half of the warm-up was compiled")
	}
	if !doubling(x, x, x) || x[len(x)-1] != 3 {
		t.Errorf("the second half was not computed: it ends in %v", x[len(x)-1])
	}
}
