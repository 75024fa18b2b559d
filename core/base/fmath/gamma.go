package fmath

import "math"

// From here on Stirling's series reaches full precision in seven terms.
const stirlingFrom = 16

// Gamma returns Γ(x).
func Gamma(x float64) float64 {
	switch {
	case math.Abs(x) < 0x1p-60:
		return 1 / x
	case x > 200:
		return math.Inf(1)
	case x >= stirlingFrom:
		return expExtreme(stirling(wide{hi: x}))
	case x > 0:
		return gammaModerate(x)
	case !(x < 0) || x == math.Floor(x):
		return math.NaN()
	case isOdd(math.Floor(x)):
		return -expExtreme(lgammaReflected(x))
	}
	return expExtreme(lgammaReflected(x))
}

// gammaModerate goes by Γ(x) = (x - 1) Γ(x - 1) to between 1 and 2, where log Γ is small and so the table's error is near 2^-60.
func gammaModerate(x float64) float64 {
	factor, reduced := one, wide{hi: x}
	if x < 1 {
		reduced = exactSum(1, x)
	}
	for reduced.hi > 2 {
		reduced.hi--
		factor = factor.mul(reduced)
	}
	if reduced == one || reduced == (wide{hi: 2}) {
		return factor.round()
	}
	zeros := exactSum(reduced.hi-1, reduced.lo).mul(exactSum(reduced.hi-2, reduced.lo))
	mantissa, exponent := expSplit(evaluate(lgammaPieces[:], reduced).mul(zeros))
	if x < 1 {
		return mantissa.over(wide{hi: x}) * powerOfTwo(exponent)
	}
	return mantissa.mul(factor).round() * powerOfTwo(exponent)
}

// lgammaOfHalves has log Γ at 0, 1/2, 1 and so on, which counts and degrees of freedom ask for again and again.
var lgammaOfHalves = func() (table [128]float64) {
	for i := range table {
		table[i] = lgamma(float64(i) / 2)
	}
	return table
}()

// Lgamma returns log |Γ(x)|. Near its zeros below -2 the error is small in
// absolute terms only.
func Lgamma(x float64) float64 {
	if twice, i := nearestInteger(x + x); twice == x+x && x > 0 && x < 64 {
		return lgammaOfHalves[i]
	}
	return lgamma(x)
}

func lgamma(x float64) float64 {
	switch {
	case x == 1 || x == 2:
		return 0
	case x >= 0x1p900:
		if x > math.MaxFloat64 {
			return x
		}
		return logPrecise(x).add(one.neg()).mul(wide{hi: x}.scale(0x1p-200)).round() * 0x1p200
	case x >= stirlingFrom:
		return stirling(wide{hi: x}).round()
	case x >= 0.5:
		// The table holds lgamma(x)/((x-1)(x-2)), so both zeros are exact.
		return evaluate(lgammaPieces[:], wide{hi: x}).mul(exactSum(x, -2)).mul(wide{hi: x - 1}).round()
	case math.Abs(x) < 0x1p-60:
		return -Log(math.Abs(x))
	case x > 0:
		next := evaluate(lgammaPieces[:], exactSum(1, x)).mul(exactSum(x, -1)).mul(wide{hi: x})
		return next.add(logPrecise(x).neg()).round()
	case math.IsNaN(x):
		return x
	case x == math.Floor(x):
		return math.Inf(1)
	}
	return lgammaReflected(x).round()
}

// lgammaPrecise has an absolute error near 2^-60, as taking its exponential needs.
func lgammaPrecise(x float64) wide {
	shifted, product := wide{hi: x}, one
	for ; shifted.hi < stirlingFrom; shifted = shifted.add(one) {
		product = product.mul(shifted)
	}
	return stirling(shifted).add(product.log().neg())
}

// lgammaReflected uses Γ(x) Γ(-x) = -π/(x sin πx), for negative x.
func lgammaReflected(x float64) wide {
	divisor := sinPi(x).mul(wide{hi: x})
	if divisor.hi < 0 {
		divisor = divisor.neg()
	}
	return pi.div(divisor).log().add(lgammaPrecise(-x).neg())
}

// stirling is (x - ½)(log x - 1) + (log 2π - 1)/2 + Σ B₂ₖ/(2k (2k-1) x^(2k-1)).
func stirling(x wide) wide {
	inverse := 1 / x.hi
	series := polynomial(float64(inverse*inverse), 1.0/12, -1.0/360, 1.0/1260, -1.0/1680, 1.0/1188, -691.0/360360, 1.0/156)
	log, factor := logPrecise(x.hi), exactSum(x.hi, -0.5)
	factor.lo += x.lo
	product := factor.mul(wide{log.hi - 1, log.lo + float64(x.lo*inverse)})
	sum := orderedSum(product.hi, stirlingConstant.hi)
	return orderedSum(sum.hi, sum.lo+product.lo+stirlingConstant.lo+float64(series*inverse))
}
