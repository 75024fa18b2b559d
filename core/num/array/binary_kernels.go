package array

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
)

// The kernels that every simulation leans on have no calls in their loops, and
// a loop for each place that a single value can take.

type (
	realNumber interface{ int64 | float64 }
	anyNumber  interface{ int64 | float64 | complex128 }
	sortable   interface{ int64 | float64 | string }
)

func add[T anyNumber](out, x, y []T) {
	if len(x) < len(y) {
		x, y = y, x
	}
	switch {
	case len(x) < len(out):
		fill(out, x[0]+y[0])
	case len(y) < len(out):
		x, b := x[:len(out)], y[0]
		for i := range out {
			out[i] = x[i] + b
		}
	default:
		x, y := x[:len(out)], y[:len(out)]
		for i := range out {
			out[i] = x[i] + y[i]
		}
	}
}

func multiply[T realNumber](out, x, y []T) {
	if len(x) < len(y) {
		x, y = y, x
	}
	if len(y) == len(out) {
		x = x[:len(out)]
		for i, b := range y {
			out[i] = x[i] * b
		}
		return
	}
	each, b := spread(x), y[0]
	for i := range out {
		out[i] = x[i&each] * b
	}
}

func subtract[T anyNumber](out, x, y []T) {
	if len(y) == 1 && len(x) == len(out) {
		b := y[0]
		for i, a := range x {
			out[i] = a - b
		}
		return
	}
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] - y[i&eachY]
	}
}

func divide(out, x, y []float64) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] / y[i&eachY]
	}
}

func less[T sortable](out []bool, x, y []T) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] < y[i&eachY]
	}
}

func atMost[T sortable](out []bool, x, y []T) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] <= y[i&eachY]
	}
}

func equal[T Item](out []bool, x, y []T) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] == y[i&eachY]
	}
}

func unequal[T Item](out []bool, x, y []T) {
	equal(out, x, y)
	not(out, out)
}

// larger and smaller give the second operand on a tie, as NumPy does for zeros of either sign.
func larger[T realNumber](out, x, y []T) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		pair := [2]T{y[i&eachY], x[i&eachX]}
		out[i] = pair[(number(pair[1] > pair[0])|number(isNaN(pair[1])))&1]
	}
}

func smaller[T realNumber](out, x, y []T) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		pair := [2]T{y[i&eachY], x[i&eachX]}
		out[i] = pair[(number(pair[1] < pair[0])|number(isNaN(pair[1])))&1]
	}
}

func bitwiseAnd(out, x, y []int64) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] & y[i&eachY]
	}
}

func bitwiseOr(out, x, y []int64) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] | y[i&eachY]
	}
}

func bitwiseXor(out, x, y []int64) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] ^ y[i&eachY]
	}
}

func shiftLeft(out, x, y []int64) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] << uint64(y[i&eachY])
	}
}

func shiftRight(out, x, y []int64) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		out[i] = x[i&eachX] >> uint64(y[i&eachY])
	}
}

func isNaN[T Item](x T) bool { return x != x } //nolint:gocritic // only NaN differs from itself

// floorDivide and remainder round towards minus infinity, and give 0 for a divisor of 0.
func floorDivide(out, x, y []int64) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		a, b := x[i&eachX], y[i&eachY]
		if b == 0 {
			out[i] = 0
			continue
		}
		q := a / b
		if a^b < 0 && q*b != a {
			q--
		}
		out[i] = q
	}
}

func remainder(out, x, y []int64) {
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		a, b := x[i&eachX], y[i&eachY]
		if b == 0 {
			out[i] = 0
			continue
		}
		r := a % b
		if r^b < 0 && r != 0 {
			r += b
		}
		out[i] = r
	}
}

func intPowers(out, x, y []int64) {
	for _, exponent := range y { // before anything is stored, since out may be x
		if exponent < 0 {
			panic(fault.New(fault.Value, "integers to negative integer powers are not allowed").
				WithHint("Make the base a float, as in `2.0 ** -k`."))
		}
	}
	eachX, eachY := spread(x), spread(y)
	for i := range out {
		power := int64(1)
		for base, exponent := x[i&eachX], y[i&eachY]; exponent > 0; base, exponent = base*base, exponent>>1 {
			if exponent&1 == 1 {
				power *= base
			}
		}
		out[i] = power
	}
}

// floatPowers takes NumPy's short cuts for a single exponent of 2, 0.5 or -1.
func floatPowers(out, x, y []float64) {
	if len(y) == 1 && len(x) == len(out) {
		switch y[0] {
		case 2:
			square(out, x)
			return
		case 0.5:
			sqrt(out, x)
			return
		case -1:
			divide(out, []float64{1}, x)
			return
		}
	}
	if !fmath.ByTwin("pow", out, fmath.Arguments{x, y}) {
		pairwise(fmath.Pow)(out, x, y)
	}
}

func floorRemainder(x, y float64) float64 {
	switch r := fmath.Mod(x, y); {
	case r == 0:
		return math.Copysign(0, y)
	case (r < 0) != (y < 0):
		return r + y
	default:
		return r
	}
}

// floorQuotient divides after taking the exact remainder off, so that it agrees with floorRemainder.
func floorQuotient(x, y float64) float64 {
	if y == 0 {
		return x / y
	}
	r := fmath.Mod(x, y)
	q := (x - r) / y
	if r != 0 && (r < 0) != (y < 0) {
		q--
	}
	if q == 0 {
		return math.Copysign(0, x/y)
	}
	whole := math.Floor(q)
	if q-whole > 0.5 {
		whole++
	}
	return whole
}

func truncatedRemainder(x, y int64) int64 {
	if y == 0 {
		return 0
	}
	return x % y
}

func gcd(x, y int64) int64 {
	for y != 0 {
		x, y = y, x%y
	}
	return max(x, -x)
}

func lcm(x, y int64) int64 {
	if x == 0 || y == 0 {
		return 0
	}
	return max(x, -x) / gcd(x, y) * max(y, -y)
}

// knownOf picks the larger item, or with a sign of -1 the smaller, unless that one is NaN.
func knownOf(sign float64) floatKernel {
	return func(out, x, y []float64) {
		eachX, eachY, sign := spread(x), spread(y), sign
		for i := range out {
			pair := [2]float64{y[i&eachY], x[i&eachX]}
			out[i] = pair[(number(sign*pair[1] > sign*pair[0])|number(isNaN(pair[0])))&1]
		}
	}
}

func heaviside(x, atZero float64) float64 {
	switch {
	case x == 0:
		return atZero
	case isNaN(x):
		return x
	}
	return float64(number(x > 0))
}

func logAddExp2(x, y float64) float64 {
	if x == y {
		return x + 1
	}
	return max(x, y) + float64(math.Log2E*fmath.Log1p(fmath.Exp2(-math.Abs(x-y))))
}
