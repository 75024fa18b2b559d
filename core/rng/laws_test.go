package rng

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"sort"
	"testing"
)

// A law draws one value, and may have an array form.
type law struct {
	single func(g *Generator, p []float64) float64
	fill   func(g *Generator, dst, p []float64)
}

func counts(single func(*Generator, []float64) int64, fill func(*Generator, []int64, []float64)) law {
	l := law{single: func(g *Generator, p []float64) float64 { return float64(single(g, p)) }}
	if fill != nil {
		l.fill = func(g *Generator, dst, p []float64) {
			whole := make([]int64, len(dst))
			fill(g, whole, p)
			for i, k := range whole {
				dst[i] = float64(k)
			}
		}
	}
	return l
}

func of0(f func(*Generator) float64) law {
	return law{single: func(g *Generator, _ []float64) float64 { return f(g) }}
}

func of1[T int64 | float64](f func(*Generator, float64) T) law {
	return law{single: func(g *Generator, p []float64) float64 { return float64(f(g, p[0])) }}
}

func of2[T int64 | float64](f func(*Generator, float64, float64) T) law {
	return law{single: func(g *Generator, p []float64) float64 { return float64(f(g, p[0], p[1])) }}
}

func of3(f func(*Generator, float64, float64, float64) float64) law {
	return law{single: func(g *Generator, p []float64) float64 { return f(g, p[0], p[1], p[2]) }}
}

var laws = map[string]law{
	"Uniform": {
		func(g *Generator, p []float64) float64 { return p[0] + float64(p[1]*g.Float64()) },
		func(g *Generator, dst, p []float64) { g.FillUniform(dst, p[0], p[1]) },
	},
	"Normal": {
		func(g *Generator, p []float64) float64 { return p[0] + float64(p[1]*g.Normal()) },
		func(g *Generator, dst, p []float64) { g.FillNormal(dst, p[0], p[1]) },
	},
	"Exponential": {
		func(g *Generator, p []float64) float64 { return p[0] * g.Exponential() },
		func(g *Generator, dst, p []float64) { g.FillExponential(dst, p[0]) },
	},
	"Gamma": {of1((*Generator).Gamma).single, func(g *Generator, dst, p []float64) { g.FillGamma(dst, p[0], 1) }},
	"Beta":  {of2((*Generator).Beta).single, func(g *Generator, dst, p []float64) { g.FillBeta(dst, p[0], p[1]) }},
	"Between": counts(
		func(g *Generator, p []float64) int64 { return g.Between(int64(p[0]), int64(p[1])) },
		func(g *Generator, dst []int64, p []float64) { g.FillBetween(dst, int64(p[0]), int64(p[1])) }),
	"Poisson": counts(
		func(g *Generator, p []float64) int64 { return g.Poisson(p[0]) },
		func(g *Generator, dst []int64, p []float64) { g.FillPoisson(dst, p[0]) }),
	"Binomial": counts(
		func(g *Generator, p []float64) int64 { return g.Binomial(int64(p[0]), p[1]) },
		func(g *Generator, dst []int64, p []float64) { g.FillBinomial(dst, int64(p[0]), p[1]) }),
	"Geometric": counts(
		func(g *Generator, p []float64) int64 { return g.Geometric(p[0]) },
		func(g *Generator, dst []int64, p []float64) { g.FillGeometric(dst, p[0]) }),
	"Hypergeometric": counts(func(g *Generator, p []float64) int64 {
		return g.Hypergeometric(int64(p[0]), int64(p[1]), int64(p[2]))
	}, nil),
	"Open": of0((*Generator).Open), "Cauchy": of0((*Generator).Cauchy), "Laplace": of0((*Generator).Laplace),
	"Logistic": of0((*Generator).Logistic), "Gumbel": of0((*Generator).Gumbel), "Rayleigh": of0((*Generator).Rayleigh),
	"LogGamma": of1((*Generator).LogGamma), "ChiSquared": of1((*Generator).ChiSquared), "StudentT": of1((*Generator).StudentT),
	"Weibull": of1((*Generator).Weibull), "Lomax": of1((*Generator).Lomax), "Power": of1((*Generator).Power),
	"Zipf": of1((*Generator).Zipf), "LogSeries": of1((*Generator).LogSeries),
	"F": of2((*Generator).F), "Wald": of2((*Generator).Wald), "VonMises": of2((*Generator).VonMises),
	"NoncentralChiSquared": of2((*Generator).NoncentralChiSquared), "NegativeBinomial": of2((*Generator).NegativeBinomial),
	"NoncentralF": of3((*Generator).NoncentralF), "Triangular": of3((*Generator).Triangular),
}

// A lawCase is a law with its parameters, and points on its cdf.
type lawCase struct {
	Law                     string
	Parameters, Points, CDF []float64
}

func (c lawCase) String() string { return fmt.Sprint(c.Law, c.Parameters) }

func (c lawCase) singles(g *Generator, n int) []float64 {
	draws, single := make([]float64, n), laws[c.Law].single
	repeat(draws, func() float64 { return single(g, c.Parameters) })
	return draws
}

func readJSON[T any](t *testing.T, file string) (content T) {
	t.Helper()
	text, err := os.ReadFile("testdata/" + file)
	if err == nil {
		err = json.Unmarshal(text, &content)
	}
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// checkCounts is Pearson's test, with thin cells pooled. Wilson and Hilferty's
// cube root makes the statistic normal; five standard errors leave a right
// sampler a chance of about 3e-7 to fail.
func checkCounts(t *testing.T, what any, seen []int, chances []float64) {
	t.Helper()
	total := 0.0
	for _, count := range seen {
		total += float64(count)
	}
	var statistic, cells, pooledSeen, pooledDue float64
	for i, count := range seen {
		if due := total * chances[i]; due >= 15 {
			statistic, cells = statistic+(float64(count)-due)*(float64(count)-due)/due, cells+1
		} else {
			pooledSeen, pooledDue = pooledSeen+float64(count), pooledDue+due
		}
	}
	if pooledSeen > pooledDue+6*math.Sqrt(max(pooledDue, 0))+3 {
		t.Errorf("%v: %v draws in cells that should hold %.2g", what, pooledSeen, pooledDue)
	}
	variance := 2 / (9 * max(cells-1, 1))
	if z := (math.Cbrt(statistic/max(cells-1, 1)) - 1 + variance) / math.Sqrt(variance); !(z < 5) {
		t.Errorf("%v: chi-squared is %.1f on %v cells (z = %.1f)", what, statistic, cells, z)
	}
}

func (c lawCase) check(t *testing.T, draws []float64) {
	t.Helper()
	seen, chances := make([]int, len(c.Points)+1), append(c.CDF[:len(c.CDF):len(c.CDF)], 1)
	for i, below := range c.CDF {
		chances[i+1] -= below
	}
	for _, x := range draws {
		if math.IsNaN(x) {
			t.Fatalf("%v: drew NaN", c)
		}
		seen[sort.SearchFloat64s(c.Points, x)]++
	}
	checkCounts(t, c, seen, chances)
}

func TestDrawsFollowTheirLaws(t *testing.T) {
	tested := map[string]bool{}
	for i, c := range readJSON[[]lawCase](t, "laws.json") {
		c.check(t, c.singles(New(uint64(i)), 200_000))
		tested[c.Law] = true
	}
	if len(tested) != len(laws) {
		t.Errorf("laws.json covers %d of %d laws", len(tested), len(laws))
	}
}

func TestArraysEqualSingleDraws(t *testing.T) {
	for _, c := range readJSON[[]lawCase](t, "laws.json") {
		fill := laws[c.Law].fill
		if fill == nil {
			continue
		}
		for _, g := range []*Generator{New(1), NewPCG64([]uint32{1})} {
			twin := *g
			for _, n := range []int{0, 1, 3, 17, 64, 65, 1023, 1025, 30_001} {
				got := make([]float64, n)
				fill(g, got, c.Parameters)
				for i, want := range c.singles(&twin, n) {
					if got[i] != want {
						t.Fatalf("%v: draw %d of %d is %v, want %v", c, i, n, got[i], want)
					}
				}
				if g.State != twin.State || g.hasHalf != twin.hasHalf || g.ahead != nil {
					t.Fatalf("%v: the states differ after %d draws", c, n)
				}
			}
		}
	}
}

func TestDegenerateLaws(t *testing.T) {
	for _, c := range []struct {
		law        string
		parameters []float64
		want       float64
	}{
		{"Poisson", []float64{0}, 0},
		{"Binomial", []float64{0, 0.3}, 0},
		{"Binomial", []float64{50, 0}, 0},
		{"Binomial", []float64{50, 1}, 50},
		{"Geometric", []float64{1}, 1},
		{"Geometric", []float64{1e-300}, math.MaxInt64},
		{"Gamma", []float64{0}, 0},
		{"Gamma", []float64{1e300}, 1e300},
		{"Beta", []float64{1e308, 1e308}, 0.5},
		{"Between", []float64{7, 7}, 7},
		{"NegativeBinomial", []float64{3, 1}, 0},
		{"Hypergeometric", []float64{4, 0, 3}, 3},
		{"Hypergeometric", []float64{40, 60, 100}, 40},
		{"Zipf", []float64{2000}, 1},
		{"LogSeries", []float64{0}, 1},
	} {
		draws := lawCase{Law: c.law, Parameters: c.parameters}.singles(New(2), 200)
		if fill := laws[c.law].fill; fill != nil {
			fill(New(3), draws[100:], c.parameters)
		}
		for _, x := range draws {
			if x != c.want {
				t.Fatalf("%s%v drew %v, want %v", c.law, c.parameters, x, c.want)
			}
		}
	}
}
