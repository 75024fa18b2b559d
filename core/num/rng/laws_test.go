package rng

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"sort"
	"testing"
)

// A law draws one value, and may have an array form.
type law struct {
	single func(g *Generator, p []float64) float64
	fill   func(g *Generator, dst, p []float64)
}

type number interface{ int64 | float64 }

// lawOf makes a law from its two forms.
func lawOf[T number](single func(*Generator, []float64) T, fill func(*Generator, []T, []float64), hasFill bool) law {
	l := law{single: func(g *Generator, p []float64) float64 { return float64(single(g, p)) }}
	if hasFill {
		l.fill = func(g *Generator, dst, p []float64) {
			draws := make([]T, len(dst))
			fill(g, draws, p)
			for i, x := range draws {
				dst[i] = float64(x)
			}
		}
	}
	return l
}

func of0(single func(*Generator) float64, fill func(*Generator, []float64)) law {
	return lawOf(func(g *Generator, _ []float64) float64 { return single(g) },
		func(g *Generator, dst, _ []float64) { fill(g, dst) }, fill != nil)
}

func of1[T number](single func(*Generator, float64) T, fill func(*Generator, []T, float64)) law {
	return lawOf(func(g *Generator, p []float64) T { return single(g, p[0]) },
		func(g *Generator, dst []T, p []float64) { fill(g, dst, p[0]) }, fill != nil)
}

func of2[T, A, B number](single func(*Generator, A, B) T, fill func(*Generator, []T, A, B)) law {
	return lawOf(func(g *Generator, p []float64) T { return single(g, A(p[0]), B(p[1])) },
		func(g *Generator, dst []T, p []float64) { fill(g, dst, A(p[0]), B(p[1])) }, fill != nil)
}

func of3[T number](single func(*Generator, T, T, T) T, fill func(*Generator, []T, T, T, T)) law {
	return lawOf(func(g *Generator, p []float64) T { return single(g, T(p[0]), T(p[1]), T(p[2])) },
		func(g *Generator, dst []T, p []float64) { fill(g, dst, T(p[0]), T(p[1]), T(p[2])) }, fill != nil)
}

var laws = map[string]law{
	"Uniform": of2(func(g *Generator, low, width float64) float64 { return low + float64(width*g.Float64()) },
		(*Generator).FillUniform),
	"Normal":      of2(func(g *Generator, mean, sd float64) float64 { return mean + float64(sd*g.Normal()) }, (*Generator).FillNormal),
	"Exponential": of1(func(g *Generator, scale float64) float64 { return scale * g.Exponential() }, (*Generator).FillExponential),
	"Gamma":       of1((*Generator).Gamma, func(g *Generator, dst []float64, shape float64) { g.FillGamma(dst, shape, 1) }),

	"Open":                 of0((*Generator).Open, nil),
	"Cauchy":               of0((*Generator).Cauchy, (*Generator).FillCauchy),
	"Laplace":              of0((*Generator).Laplace, (*Generator).FillLaplace),
	"Logistic":             of0((*Generator).Logistic, (*Generator).FillLogistic),
	"Gumbel":               of0((*Generator).Gumbel, (*Generator).FillGumbel),
	"Rayleigh":             of0((*Generator).Rayleigh, (*Generator).FillRayleigh),
	"LogGamma":             of1((*Generator).LogGamma, nil),
	"ChiSquared":           of1((*Generator).ChiSquared, nil),
	"StudentT":             of1((*Generator).StudentT, (*Generator).FillStudentT),
	"Weibull":              of1((*Generator).Weibull, (*Generator).FillWeibull),
	"Lomax":                of1((*Generator).Lomax, (*Generator).FillLomax),
	"Power":                of1((*Generator).Power, (*Generator).FillPower),
	"Poisson":              of1((*Generator).Poisson, (*Generator).FillPoisson),
	"Geometric":            of1((*Generator).Geometric, (*Generator).FillGeometric),
	"Zipf":                 of1((*Generator).Zipf, nil),
	"LogSeries":            of1((*Generator).LogSeries, nil),
	"Between":              of2((*Generator).Between, (*Generator).FillBetween),
	"Beta":                 of2((*Generator).Beta, (*Generator).FillBeta),
	"F":                    of2((*Generator).F, (*Generator).FillF),
	"Binomial":             of2((*Generator).Binomial, (*Generator).FillBinomial),
	"NegativeBinomial":     of2((*Generator).NegativeBinomial, (*Generator).FillNegativeBinomial),
	"Wald":                 of2((*Generator).Wald, nil),
	"VonMises":             of2((*Generator).VonMises, nil),
	"NoncentralChiSquared": of2((*Generator).NoncentralChiSquared, nil),
	"Triangular":           of3((*Generator).Triangular, (*Generator).FillTriangular),
	"Hypergeometric":       of3((*Generator).Hypergeometric, (*Generator).FillHypergeometric),
	"NoncentralF":          of3((*Generator).NoncentralF, nil),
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
	seen, chances := make([]int, len(c.Points)+1), append(slices.Clone(c.CDF), 1)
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
			for _, n := range []int{0, 1, 3, 17, 64, 65, 1023, 1025, 40_001} {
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
		{"Weibull", []float64{0}, 0},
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
