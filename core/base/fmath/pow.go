package fmath

import "math"

// Pow returns x^y.
func Pow(x, y float64) float64 {
	base := math.Abs(x)
	switch {
	case y == 2:
		return x * x
	case y == 0:
		return 1
	case !(base > 0 && base <= math.MaxFloat64 && math.Abs(y) < 0x1p64):
		return powAtEdge(x, y)
	}
	size := powPositive(base, y)
	switch {
	case x > 0:
		return size
	case y != math.Trunc(y):
		return math.NaN()
	case isOdd(y):
		return -size
	}
	return size
}

// powAtEdge is for an x that is zero or infinite, a huge y, or a NaN.
func powAtEdge(x, y float64) float64 {
	base, size := math.Abs(x), 0.0
	switch {
	case x == 1:
		return 1
	case math.IsNaN(x) || math.IsNaN(y):
		return math.NaN()
	case x == -1:
		return 1
	}
	if base > 1 && y > 0 || base < 1 && y < 0 {
		size = math.Inf(1)
	}
	if isOdd(y) {
		return math.Copysign(size, x)
	}
	return size
}

func isOdd(y float64) bool { return y == math.Trunc(y) && y/2 != math.Trunc(y/2) }

func powPositive(x, y float64) float64 {
	if y == 0.5 {
		return math.Sqrt(x)
	}
	log := logPrecise(x)
	y1, y2 := halves(y)
	log1, log2 := halves(log.hi)
	power := wide{float64(y1 * log1), float64(y2*log1) + float64(y*(log2+log.lo))}
	if math.Abs(power.hi) >= ExpLimit {
		return expExtreme(orderedSum(power.hi, power.lo))
	}
	k, r := expReduce(power.hi)
	r += power.lo
	return expScale(k, r+expCurve(r))
}

// Cbrt returns the real cube root of x.
func Cbrt(x float64) float64 {
	if x == 0 || !(math.Abs(x) <= math.MaxFloat64) {
		return x
	}
	log := logApart(math.Abs(x))
	third, _ := halves(float64(log.hi * (1.0 / 3)))
	k, r := expReduce(third)
	r += float64((log.hi - float64(3*third) + log.lo) * (1.0 / 3))
	return math.Copysign(expScale(k, r+expCurve(r)), x)
}

// Hypot returns √(x² + y²), without needless overflow or underflow.
func Hypot(x, y float64) float64 {
	if math.IsInf(x, 0) || math.IsInf(y, 0) {
		return math.Inf(1)
	}
	scale := safeScale(x, y)
	x, y = float64(x*scale), float64(y*scale)
	return exactProduct(x, x).add(exactProduct(y, y)).sqrt().round() / scale
}

// Norm is Hypot for any number of coordinates.
func Norm(coordinates []float64) float64 {
	largest := 0.0
	for _, x := range coordinates {
		if math.Abs(x) > largest {
			largest = math.Abs(x)
		}
	}
	if largest > math.MaxFloat64 {
		return largest
	}
	scale, total := safeScale(largest, 0), wide{}
	for _, x := range coordinates {
		square := exactProduct(float64(x*scale), float64(x*scale))
		sum := exactSum(total.hi, square.hi)
		total = wide{sum.hi, total.lo + (sum.lo + square.lo)}
	}
	return orderedSum(total.hi, total.lo).sqrt().round() / scale
}

// safeScale returns a power of two that brings the larger of |x| and |y| to
// where its square neither overflows nor underflows.
func safeScale(x, y float64) float64 {
	switch size := max(math.Abs(x), math.Abs(y)); {
	case size > 0x1p400:
		return 0x1p-600
	case size < 0x1p-400:
		return 0x1p700
	}
	return 1
}
