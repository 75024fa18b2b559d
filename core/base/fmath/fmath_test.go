package fmath

import (
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
)

var unary = map[string]func(float64) float64{
	"Exp": Exp, "Exp2": Exp2, "Expm1": Expm1, "Log": Log, "Log2": Log2, "Log10": Log10, "Log1p": Log1p, "Cbrt": Cbrt,
	"Sin": Sin, "Cos": Cos, "Tan": Tan, "Asin": Asin, "Acos": Acos, "Atan": Atan,
	"Sinh": Sinh, "Cosh": Cosh, "Tanh": Tanh, "Asinh": Asinh, "Acosh": Acosh, "Atanh": Atanh,
	"Gamma": Gamma, "Lgamma": Lgamma, "Erf": Erf, "Erfc": Erfc,
	"Digamma": Digamma, "Expit": Expit, "Log1pExp": Log1pExp,
}

var binary = map[string]func(a, b float64) float64{"Pow": Pow, "Hypot": Hypot, "Atan2": Atan2, "LogAddExp": LogAddExp}

// row is a line of a file that tools/record.py wrote.
type row struct {
	name    string
	numbers []float64
}

func readRows(t *testing.T, file string) (rows []row) {
	t.Helper()
	text, err := os.ReadFile("testdata/" + file)
	if err != nil || len(text) == 0 {
		t.Fatal("no rows in", file, err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		r := row{name: fields[0]}
		for _, field := range fields[1:] {
			number, err := strconv.ParseFloat(field, 64)
			if err != nil {
				t.Fatal(err)
			}
			r.numbers = append(r.numbers, number)
		}
		rows = append(rows, r)
	}
	return rows
}

// call returns the function's result and the numbers after its arguments.
func (r row) call() (got float64, rest []float64) {
	if f, ok := unary[r.name]; ok {
		return f(r.numbers[0]), r.numbers[1:]
	}
	return binary[r.name](r.numbers[0], r.numbers[1]), r.numbers[2:]
}

func same(a, b float64) bool {
	return math.Float64bits(a) == math.Float64bits(b) || math.IsNaN(a) && math.IsNaN(b)
}

func TestNearlyCorrectlyRounded(t *testing.T) {
	worst := map[string]float64{}
	for _, r := range readRows(t, "true.txt") {
		got, want := r.call()
		size := math.Abs(want[0])
		off := math.Abs((got-want[0])/(math.Nextafter(size, math.Inf(1))-size) - want[1])
		allowed := 0.6
		switch {
		case r.name == "Digamma":
			off, allowed = math.Abs(got-want[0])/max(1, size)/0x1p-52, 10
		case r.name == "Expit" || r.name == "Log1pExp" || r.name == "LogAddExp":
			allowed = 2.5
		case size < SmallestNormal: // rounded twice, here and in the record
			allowed = 1
		case r.name == "Erf" || r.name == "Erfc" || r.name == "Lgamma":
			allowed = 0.75
		case r.name == "Exp" || r.name == "Log" || r.name == "Pow":
			allowed = 0.53
		}
		if !(off <= allowed) {
			t.Errorf("%v: got %v, off by %.3f ulp", r, got, off)
		}
		if size >= SmallestNormal {
			worst[r.name] = max(worst[r.name], math.Round(1000*off)/1000)
		}
	}
	t.Logf("largest errors in ulp: %v", worst)
}

func TestSpecialCases(t *testing.T) {
	for _, r := range readRows(t, "edges.txt") {
		if got, want := r.call(); !same(got, want[0]) {
			t.Errorf("%v: got %v", r, got)
		}
	}
}

func TestExactResults(t *testing.T) {
	check := func(what string, n int, got, want float64) {
		t.Helper()
		if got != want {
			t.Errorf("%s for n = %d: got %v, want %v", what, n, got, want)
		}
	}
	for n := -1074; n <= 1023; n++ {
		power := math.Ldexp(1, n)
		check("2^n", n, Pow(2, float64(n)), power)
		check("exp2 n", n, Exp2(float64(n)), power)
		check("log2 2^n", n, Log2(power), float64(n))
	}
	for n, power, factorial := 0, 1.0, 1.0; n <= 22; n, power, factorial = n+1, power*10, factorial*float64(n+1) {
		check("10^n", n, Pow(10, float64(n)), power)
		check("10^-n", n, Pow(10, float64(-n)), 1/power)
		check("log10 10^n", n, Log10(power), float64(n))
		check("n!", n, Gamma(float64(n+1)), factorial)
	}
	for n := 1; n < 5000; n++ {
		x := float64(n)
		check("(-n)^3", n, Pow(-x, 3), -x*x*x)
		check("(n^4)^0.75", n, Pow(x*x*x*x, 0.75), x*x*x)
		check("cbrt n^3", n, Cbrt(x*x*x), x)
		check("hypot(3n, 4n)", n, Hypot(3*x, 4*x), 5*x)
	}
}

func TestSlicesEqualScalars(t *testing.T) {
	var inputs []float64
	for _, r := range append(readRows(t, "true.txt"), readRows(t, "edges.txt")...) {
		inputs = append(inputs, r.numbers[0])
	}
	for name, fill := range map[string]func(dst, src []float64){"Exp": ExpSlice, "Log": LogSlice} {
		results := append([]float64(nil), inputs...)
		fill(results, results)
		for i, x := range inputs {
			if want := unary[name](x); !same(results[i], want) {
				t.Errorf("%sSlice(%v) = %v, want %v", name, x, results[i], want)
			}
		}
	}
}

func TestSumFollowsNumPy(t *testing.T) {
	for _, r := range readRows(t, "sums.txt") {
		values := make([]float64, int(r.numbers[0]))
		for i := range values {
			values[i] = float64(i%2*2000-1000) / float64(i+1)
		}
		if got := Sum(values); !same(got, r.numbers[1]) {
			t.Errorf("%v: got %v", r, got)
		}
	}
}

func TestModIsExact(t *testing.T) {
	r, awkward := rand.New(rand.NewPCG(1, 0)), []float64{0, 1, -3, 0.1, 1 << 62, 1 << 63, 5e-324, 1e308, math.Inf(1), math.NaN()}
	check := func(x, y float64) {
		if got, want := Mod(x, y), math.Mod(x, y); !same(got, want) {
			t.Fatalf("Mod(%v, %v) = %v, want %v", x, y, got, want)
		}
	}
	for _, x := range awkward {
		for _, y := range awkward {
			check(x, y)
			check(-x, y)
		}
	}
	for range 20_000 {
		y := math.Ldexp(r.NormFloat64(), r.IntN(1100)-550)
		x := y * math.Trunc(math.Ldexp(r.NormFloat64(), r.IntN(60))) // so near a multiple that the quotient may round either way
		check(x, y)
		check(math.Nextafter(x, 0), y)
		check(x*r.Float64(), y)
	}
}
