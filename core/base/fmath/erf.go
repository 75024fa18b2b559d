package fmath

import "math"

// Erf returns the error function of x.
func Erf(x float64) float64 {
	switch size := math.Abs(x); {
	case size < 0x1p-500: // scaled, so that the product's low part does not underflow
		return math.Copysign(twoOverRootPi.mul(wide{hi: x}.scale(0x1p500)).round()*0x1p-500, x)
	case size < 0.5:
		return erfSeries(x).round()
	case size < 6:
		return math.Copysign(one.add(erfcModerate(size).neg()).round(), x)
	case size >= 6:
		return math.Copysign(1, x)
	}
	return x
}

// Erfc returns 1 - Erf(x), without the cancellation for large x.
func Erfc(x float64) float64 {
	switch {
	case x >= 28:
		return 0
	case x >= 0.5:
		mantissa, exponent := erfcSplit(x)
		return timesPowerOfTwo(mantissa.round(), exponent)
	case x > -0.5:
		return one.add(erfSeries(x).neg()).round()
	case x > -6:
		return wide{hi: 2}.add(erfcModerate(-x).neg()).round()
	case x <= -6:
		return 2
	}
	return x
}

// Erfcx returns exp(x²) Erfc(x), which does not underflow. For a negative x its error grows as x² ulp.
func Erfcx(x float64) float64 {
	switch {
	case x >= 28:
		return polynomial(0.5/x/x, 1, -1, 3, -15, 105, -945, 10395, -135135) / math.SqrtPi / x
	case x >= 0.5:
		return evaluate(scaledErfcPieces[:], wide{hi: x}).round()
	}
	return Exp(x*x) * Erfc(x)
}

// erfSeries is 2/√π Σ (-1)ⁿ x^(2n+1)/(n! (2n+1)), for |x| < 1/2.
func erfSeries(x float64) wide {
	x2 := float64(x * x)
	series := polynomial(x2, -1.0/3, 1.0/10, -1.0/42, 1.0/216, -1.0/1320, 1.0/9360, -1.0/75600,
		1.0/685440, -1.0/6894720, 1.0/76204800, -1.0/918086400, 1.0/11975040000)
	return twoOverRootPi.mul(orderedSum(x, float64(x*x2*series)))
}

// erfcSplit returns erfc x = mantissa 2^exponent. The table holds e^(x²) erfc x.
func erfcSplit(x float64) (mantissa wide, exponent int) {
	mantissa, exponent = expSplit(exactProduct(x, -x))
	return mantissa.mul(evaluate(scaledErfcPieces[:], wide{hi: x})), exponent
}

func erfcModerate(x float64) wide {
	mantissa, exponent := erfcSplit(x)
	return mantissa.scale(powerOfTwo(exponent))
}
