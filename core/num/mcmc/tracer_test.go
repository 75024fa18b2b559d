package mcmc

import (
	"math"
	"testing"

	"drawbook/core/jit/codegen"
	"drawbook/core/jit/ir"
	"drawbook/core/num/rng"
)

// tracedWell has the log density -Σ x⁴/4, whose steep sides make long steps diverge.
// Its code stops below x[0] = -1.2, and gives NaN above 1.2.
func tracedWell(dim int) Target {
	b := ir.NewBuilder()
	s := Slopes{Body: b.Block(), Position: ir.NewArgument("x", ir.Float, dim), Value: ir.NewArgument("value", ir.Float, 1),
		Gradient: ir.NewArgument("gradient", ir.Float, dim)}
	first, sum := b.Load(s.Position, ir.I(0)), b.Var(ir.F(0))
	b.Check(b.Less(ir.F(-1.2), first), &ir.Reason{})
	b.For(ir.I(dim), func(i *ir.Node) {
		x := b.Load(s.Position, i)
		slope := b.Op(ir.Neg, b.Mul(b.Mul(x, x), x))
		b.Accumulate(sum, b.Mul(slope, b.Mul(x, ir.F(0.25))))
		b.Store(s.Gradient, i, slope)
	})
	b.Store(s.Value, ir.I(0), b.Select(b.Less(first, ir.F(1.2)), b.Get(sum), ir.F(math.NaN())))

	var machine *codegen.Machine
	position, value, slopes := make([]float64, dim), make([]float64, 1), make([]float64, dim)
	target := withGradient(dim, func(x, gradient []float64) float64 {
		copy(position, x)
		if machine.Run() != nil {
			return math.Inf(-1)
		}
		copy(gradient, slopes)
		return value[0]
	})
	target.Tracer, machine = NewTracer(s, func() bool { return machine.Run() == nil })
	codegen.Bind(machine, s.Position, position)
	codegen.Bind(machine, s.Value, value)
	codegen.Bind(machine, s.Gradient, slopes)
	return target
}

func TestTracerTakesTheStepsThatGoTakes(t *testing.T) {
	endings := map[string]int{}
	for _, dim := range []int{1, 2, 7, 40} {
		target := tracedWell(dim)
		traced := NewNUTS(target)
		target.Tracer = nil
		plain, g, x := NewNUTS(target), rng.New(uint64(dim)), make([]float64, dim)
		for step := range 600 {
			if step%100 == 0 {
				traced.Metric = randomMetric(g, dim, min(dim, step/100))
			}
			traced.StepSize, traced.MaxDepth = math.Exp(g.Normal()-1.5), 1+step%7
			plain.Tuning, plain.MaxDepth = traced.Tuning, traced.MaxDepth
			twin := g.Clone()
			if traced.Init(x) != nil || plain.Init(x) != nil {
				t.Fatalf("a step ended outside the target, at %v", x)
			}
			traced.Step(g)
			plain.Step(twin)
			got, want := stepRecord(traced), stepRecord(plain)
			for i := range want {
				if !(math.Abs(got[i]-want[i]) <= 1e-7*(1+math.Abs(want[i]))) || g.State != twin.State {
					t.Fatalf("in %d dimensions, step %d gave\n%v, and not\n%v", dim, step, got, want)
				}
			}
			copy(x, plain.state.Position)
			for ending, met := range map[string]bool{"outside": plain.info.Outside, "divergent": plain.info.Divergent,
				"truncated": plain.info.Truncated, "long": plain.info.Evaluations > 15} {
				if met {
					endings[ending]++
				}
			}
		}
	}
	if len(endings) < 4 {
		t.Errorf("only some kinds of path were tried: %v", endings)
	}
}

func randomMetric(g *rng.Generator, dim, rank int) *Metric {
	m, directions := UnitMetric(dim), newMatrix(rank, dim)
	g.FillUniform(m.scales, 0.5, 1)
	for _, direction := range directions {
		g.FillNormal(direction, 0, 1)
	}
	for _, direction := range directions.orthonormal() {
		m.add(direction, math.Exp(g.Normal()))
	}
	return m
}

func stepRecord(n *NUTS) []float64 {
	i := n.info
	record := []float64{float64(i.Evaluations), i.Acceptance, i.Energy, math.Log1p(min(i.EnergyError, 1e9)), n.state.LogDensity}
	for _, flag := range []bool{i.Accepted, i.Outside, i.Divergent, i.Truncated} {
		record = append(record, map[bool]float64{true: 1}[flag])
	}
	return append(append(record, n.state.Position...), n.state.Gradient...)
}
