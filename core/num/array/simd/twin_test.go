package simd

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"drawbook/core/base/fmath"
	"drawbook/core/jit/ir"
	"drawbook/core/num/dist"
	"drawbook/core/num/special"
)

// everySize mixes numbers of all sizes with those at which the functions change their formulas, and their neighbours.
func everySize(seed uint64) []float64 {
	edges := []float64{0, 5e-324, 0x1p-1022, 0x1p-400, 0x1p-27, 1.0 / 32, 0.5, 1, math.Pi / 2, 2, 3, math.Pi, 25, 50, 700, 709.8, 745.2,
		760, 1024, 1074, 2000, 0x1p21, 0x1p40, 0x1p53, 0x1p64, 0x1p100, 0x1p400, math.MaxFloat64, math.Inf(1), math.NaN()}
	r, values := rand.New(rand.NewPCG(seed, 0)), make([]float64, warmUp/twinCost+3)
	for i := range values {
		edge := edges[r.IntN(len(edges))]
		kinds := []float64{edge, math.Nextafter(edge, 0), math.Nextafter(edge, math.Inf(1)), r.Float64(), r.Float64(), 30 * r.Float64(),
			math.Float64frombits(r.Uint64()), math.Ldexp(r.Float64(), r.IntN(60)-30)}
		values[i] = math.Copysign(kinds[r.IntN(len(kinds))], r.NormFloat64())
	}
	return values
}

func checkBits(t *testing.T, name string, got []float64, want func(i int) float64) {
	t.Helper()
	for i, x := range got {
		if y := want(i); math.Float64bits(x) != math.Float64bits(y) && !(math.IsNaN(x) && math.IsNaN(y)) {
			t.Errorf("item %d of %s is %x, and its twin gives %x", i, name, y, x)
			return
		}
	}
}

func original(name string) special.Function {
	routine := ir.MathRoutine(name)
	call := func(x, y float64) float64 {
		return math.Float64frombits(routine.Run([]uint64{math.Float64bits(x), math.Float64bits(y)}))
	}
	switch {
	case name == "logaddexp":
		return special.Function{Binary: fmath.LogAddExp}
	case routine == nil:
		return special.Functions()[name]
	case ir.MathArity(name) == 1:
		return special.Function{Unary: func(x float64) float64 { return call(x, 0) }}
	}
	return special.Function{Binary: call}
}

func TestTwinsGiveTheBitsOfTheirOriginals(t *testing.T) {
	x, y := everySize(1), everySize(2)
	for name := range twins() {
		if strings.Contains(name, ".") {
			continue
		}
		f, out := original(name), make([]float64, len(x))
		args := fmath.Arguments{x, y}
		clear(args[f.Arity():])
		if !new(loops).runTwin(name, out, args) {
			t.Fatalf("%s was not emitted", name)
		}
		checkBits(t, name, out, func(i int) float64 { return f.At(x[i], y[i], 0) })
	}
}

func TestATwinCallsGoOnlyForRareNumbers(t *testing.T) {
	routine, calls := ir.MathRoutine("sin"), 0
	plain := routine.Run
	defer func() { routine.Run = plain }()
	routine.Run = func(args []uint64) uint64 {
		calls++
		return plain(args)
	}
	x := slices.Repeat([]float64{0, 0.3, -7, 1e6}, warmUp/twinCost)
	x[99] = 1e300
	if !new(loops).runTwin("sin", x, fmath.Arguments{x}) || calls < 1 || calls > 8 {
		t.Errorf("one huge angle, with at most seven beside it in the lanes, made %d calls", calls)
	}
}

func TestLawsGiveTheSameBitsForManyValuesAsForOne(t *testing.T) {
	x, all, used := everySize(3), new(loops), map[string]bool{}
	fmath.Accelerate(nil, nil, func(name string, out []float64, args fmath.Arguments) bool {
		used[name] = all.runTwin(name, out, args)
		return used[name]
	})
	defer fmath.Accelerate(nil, nil, nil)
	methods := []struct {
		one  func(dist.Law, float64) float64
		many func(law dist.Law, out, xs []float64)
	}{{dist.LogPDF, dist.LogPDFs}, {dist.PDF, dist.PDFs}, {dist.CDF, dist.CDFs}, {dist.SF, dist.SFs}, {dist.Quantile, dist.Quantiles}}
	for _, family := range dist.Families {
		p := dist.Params{0.7, 2.5, 1.5, 1, 1}[:len(family.Params)]
		law, err := family.New(p)
		if err != nil || !strings.Contains(twinText, "\n"+family.Name+".") {
			continue
		}
		for _, method := range methods {
			out := slices.Clone(x)
			method.many(law, out, out)
			checkBits(t, family.Name, out, func(i int) float64 { return method.one(law, x[i]) })
		}
	}
	for name := range twins() {
		if strings.Contains(name, ".") && !used[name] {
			t.Errorf("%s was not used", name)
		}
	}
}
