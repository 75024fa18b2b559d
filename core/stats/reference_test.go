package stats

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"drawbook/core/array"
	"drawbook/core/dist"
	"drawbook/core/fault"
	"drawbook/core/table"
	"drawbook/core/table/csvfile"
)

func load(path string) *table.Table {
	data, _ := table.ReadCSV(fault.Must(os.ReadFile(path)), csvfile.Options{})
	return data
}

func meanOf(x []float64) float64 { return array.Mean(array.Of(x), array.Over{}).Floats()[0] }

func sdOf(x []float64) float64 {
	return math.Sqrt(array.Variance(array.Of(x), array.Over{}, 1).Floats()[0])
}

func TestNIST(t *testing.T) {
	var sets map[string]struct {
		Kind       string
		Mean, SD   float64
		Lag1       float64 `json:"autocorrelation_lag1"`
		Terms      []string
		Estimate   []float64
		SE         []float64 `json:"standard_error"`
		ResidualSD float64   `json:"residual_sd"`
		RSquared   float64   `json:"r_squared"`
		Digits     float64   `json:"float64_digits"`
	}
	fault.Check(json.Unmarshal(fault.Must(os.ReadFile("testdata/nist/certified.json")), &sets))
	for name, set := range sets {
		least := 15.0
		check := func(what string, got, want float64) {
			miss := math.Abs(got - want)
			if want != 0 {
				miss /= math.Abs(want)
			}
			if least = min(least, -math.Log10(miss)); !(-math.Log10(miss) >= min(9, set.Digits-1)) {
				t.Errorf("%s, %s: %.17g, want %.15g", name, what, got, want)
			}
		}
		data := load("testdata/nist/" + name + ".csv")
		y := data.Column("y").Floats()
		if set.Kind == "univariate" {
			running := make([]float64, len(y))
			check("np.mean", meanOf(y), set.Mean)
			check("np.std", sdOf(y), set.SD)
			check("autocorrelation", fault.Must(Autocorrelation(y, 1))[1], set.Lag1)
			check("autocorrelation at every lag", fault.Must(Autocorrelation(y, len(y)-1))[1], set.Lag1)
			fault.Check(RunningMean(running, y))
			check("running mean", running[len(y)-1], set.Mean)
			fault.Check(RunningVariance(running, y, 1))
			check("running variance", math.Sqrt(running[len(y)-1]), set.SD)
		} else {
			fit := fault.Must(FitLinear(terms(data, set.Terms), y, set.Terms[0] == "1"))
			for j, term := range set.Terms {
				check(term, fit.Coef[j], set.Estimate[j])
				check("se of "+term, fit.SE[j], set.SE[j])
			}
			check("residual sd", fit.ResidualSD, set.ResidualSD)
			check("R²", fit.RSquared, set.RSquared)
		}
		t.Logf("%s: %.1f digits, of %.1f", name, least, set.Digits)
	}
}

func terms(data *table.Table, names []string) (predictors []Predictor) {
	for _, term := range names {
		if name, power, raised := strings.Cut(term, "^"); raised {
			values := array.Power.Apply(data.Column(name), array.Scalar(int64(power[0]-'0')))
			predictors = append(predictors, Predictor{term, values.Floats()})
		} else if term != "1" {
			predictors = append(predictors, Predictor{term, data.Column(term).Floats()})
		}
	}
	return predictors
}

func TestCourseDataMatchR(t *testing.T) {
	checks := load("testdata/checks.csv")
	for i, want := range checks.Column("value").Floats() {
		file, subject, statistic := checks.Column("file").ItemText(i), checks.Column("subject").ItemText(i), checks.Column("statistic").ItemText(i)
		data := load("../../lessons/data/" + file)
		var got map[string]float64
		switch words := strings.Fields(subject); words[0] {
		case "logistic":
			continue // this package fits only lines
		case "ols":
			data = data.Take(data.Complete(words[1], words[3]))
			fit := fault.Must(FitLinear(terms(data, words[3:]), data.Column(words[1]).Floats(), true))
			got = map[string]float64{"intercept": fit.Coef[0], "slope": fit.Coef[1], "intercept_se": fit.SE[0], "slope_se": fit.SE[1]}
		default:
			row := data.View(words).Describe()
			value := func(name string) float64 { return row.Column(name).Floats()[0] }
			got = map[string]float64{"n": value("count"), "mean": value("mean"), "sd": value("std"), "median": value("median")}
		}
		near(t, file+" "+subject+" "+statistic, got[statistic], want, 1e-11) // R printed 12 digits
	}
}

func TestMatchesSciPy(t *testing.T) {
	var recorded struct {
		Cases []struct {
			Kind       string
			X, Y, Want []float64
		}
	}
	fault.Check(json.Unmarshal(fault.Must(os.ReadFile("testdata/scipy.json")), &recorded))
	for i, c := range recorded.Cases {
		tolerance := 1e-10
		if c.Kind == "kolmogorov" && c.X[0] > 140 {
			tolerance = 1e-4 // here SciPy approximates, and promises five digits
		}
		got := compute(c.Kind, c.X, c.Y)
		for k, want := range c.Want {
			near(t, fmt.Sprintf("case %d, %s %.2v, value %d", i, c.Kind, c.X[:1], k), got[k], want, tolerance)
		}
	}
}

func compute(kind string, x, y []float64) (values []float64) {
	var test Test
	var err error
	switch kind {
	case "kolmogorov":
		return []float64{kolmogorovTail(int(x[0]), x[1])}
	case "ks":
		test, err = KSOneSample(x, func(x []float64) []float64 { dist.CDFs(dist.Normal{Sigma: 1}, x, x); return x })
	case "ks2":
		test, err = KSTwoSample(x, y)
	case "pearson":
		test, err = CorrelationTest(fault.Must(Pearson(x, y)), len(x))
	case "spearman":
		test, err = CorrelationTest(fault.Must(Spearman(x, y)), len(x))
	case "equal":
		test, _, err = ChiSquaredFit(x, nil, 0)
	case "fit":
		test, _, err = ChiSquaredFit(x, y, 1)
	case "independence":
		test, _, err = ChiSquaredIndependence(x, 2, true)
	case "kde":
		k := fault.Must(NewKDE(x, fault.Must(ScottBandwidth(x))))
		return []float64{k.At(y[0]), k.At(y[1]), k.At(y[2])}
	case "line":
		fit := fault.Must(FitLinear([]Predictor{{"x", x}}, y, true))
		mean, se := fit.Predict([]float64{3}, 1)
		return []float64{fit.PValues()[1], fit.Coef[1] + fault.Must(fit.Multiplier(0.9))*fit.SE[1], mean[0], se[0]}
	default:
		plan := Permutation{Repeats: 9999, Statistic: meanDifference}
		if plan.Shuffle = map[string]Shuffle{"pairings": Pairing, "samples": WithinPairs}[kind]; plan.Shuffle == Pairing {
			plan.Statistic = dot
		}
		for plan.Alternative = TwoSided; plan.Alternative <= Greater; plan.Alternative++ {
			values = append(values, fault.Must(plan.Run(nil, x, y)).P)
		}
		return values
	}
	fault.Check(err)
	return []float64{test.Statistic, test.P, float64(test.DF)}
}

func meanDifference(x, y []float64) float64 { return meanOf(x) - meanOf(y) }
