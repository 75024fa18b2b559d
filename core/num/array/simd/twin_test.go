package simd

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"drawbook/core/base/fmath"
	"drawbook/core/jit/ir"
)

// everySize mixes numbers of all sizes with those at which the functions change their formulas, and their neighbours.
func everySize(seed uint64) []float64 {
	edges := []float64{0, 5e-324, 0x1p-1022, 0x1p-400, 0x1p-27, 1.0 / 32, 0.5, 1, math.Pi / 2, 2, 3, math.Pi, 25, 50, 700, 709.8, 745.2,
		760, 1024, 1074, 2000, 0x1p21, 0x1p40, 0x1p53, 0x1p64, 0x1p100, 0x1p400, math.MaxFloat64, math.Inf(1), math.NaN()}
	r, values := rand.New(rand.NewPCG(seed, 0)), make([]float64, warmUp+3)
	for i := range values {
		edge := edges[r.IntN(len(edges))]
		kinds := []float64{edge, math.Nextafter(edge, 0), math.Nextafter(edge, math.Inf(1)), r.Float64(), r.Float64(), 30 * r.Float64(),
			math.Float64frombits(r.Uint64()), math.Ldexp(r.Float64(), r.IntN(60)-30)}
		values[i] = math.Copysign(kinds[r.IntN(len(kinds))], r.NormFloat64())
	}
	return values
}

func TestTwinsGiveTheBitsOfTheirOriginals(t *testing.T) {
	x, y := everySize(1), everySize(2)
	for _, line := range strings.Split(strings.TrimSpace(twins), "\n")[1:] {
		name, _, _ := strings.Cut(line, " ")
		original, arity := ir.MathRoutine(name), ir.MathArity(name)
		if name == "logaddexp" {
			original, arity = ir.Binary(name, fmath.LogAddExp), 2
		}
		calls, counted := 0, *original
		counted.Run = func(args []uint64) uint64 {
			calls++
			return original.Run(args)
		}
		out, emitted := make([]float64, len(x)), binary[float64](step{twin: &counted})
		if arity == 1 {
			single := unary(step{twin: &counted})
			emitted = func(out, x, _ []float64) bool { return single(out, x) }
		}
		if !emitted(out, x, y) {
			t.Fatalf("%s was not emitted", name)
		}
		for i, got := range out {
			want := original.Run([]uint64{math.Float64bits(x[i]), math.Float64bits(y[i])})
			if math.Float64bits(got) != want && !(math.IsNaN(got) && math.IsNaN(math.Float64frombits(want))) {
				t.Errorf("%s of %x (and %x) is %x, and its twin gives %x", name, x[i], y[i], math.Float64frombits(want), got)
				break
			}
		}
		ordinary := []float64{0.1, 0.3, 0.6, 0.9, 1.5, -0.2, -0.8, -7, 12}
		for len(ordinary) < shortest {
			ordinary = append(ordinary, ordinary...)
		}
		calls = 0
		if emitted(out[:len(ordinary)], ordinary, ordinary); calls > 0 {
			t.Errorf("the twin of %s left %d ordinary numbers to Go", name, calls)
		}
	}
}
