package fmath

import "math"

// Beyond this, e^-|x| is lost beside e^|x|.
const oneSided = 25

// hyperbolic returns 2 sinh x and 2 cosh x to about 59 bits, for 0 <= x < ExpLimit. Each lo may be a hundredth of its hi.
func hyperbolic(x float64) (sinh, cosh wide) {
	k, r := expReduce(x)
	up, down := expApart(k, r+expCurve(r)), expApart(-k, expCurve(-r)-r)
	sinh, cosh = orderedSum(up.hi, -down.hi), orderedSum(up.hi, down.hi)
	sinh.lo += up.lo - down.lo
	cosh.lo += up.lo + down.lo
	if x < 3.0/16 { // the difference has lost too many bits
		x2 := float64(x * x)
		high := 1.0/2520 + float64(x2*(1.0/181440+float64(x2*(1.0/19958400))))
		sinh = wide{float64(2 * x), float64(x * x2 * (1.0/3 + float64(x2*(1.0/60+float64(x2*high)))))}
	}
	return sinh, cosh
}

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	if !(math.Abs(x) < ExpLimit) {
		return math.Copysign(halfExpExtreme(math.Abs(x)), x)
	}
	sinh, _ := hyperbolic(math.Abs(x))
	return math.Copysign(sinh.round()/2, x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	if !(math.Abs(x) < ExpLimit) {
		return halfExpExtreme(math.Abs(x))
	}
	_, cosh := hyperbolic(math.Abs(x))
	return cosh.round() / 2
}

// halfExpExtreme is e^x/2, which is finite a little further than e^x.
func halfExpExtreme(x float64) float64 {
	if x < expRange {
		return expExtreme(wide{hi: x}.add(ln2.neg()))
	}
	return Exp(x)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	size := math.Abs(x)
	if !(size >= negligible) {
		return x
	}
	sinh, cosh := hyperbolic(min(size, oneSided))
	return math.Copysign(sinh.over(cosh), x)
}

// Asinh returns the inverse hyperbolic sine of x.
func Asinh(x float64) float64 {
	if !(math.Abs(x) >= negligible) {
		return x
	}
	return math.Copysign(logWithRoot(math.Abs(x), 1), x)
}

// Acosh returns the inverse hyperbolic cosine of x.
func Acosh(x float64) float64 {
	if !(x >= 1) {
		return math.NaN()
	}
	return logWithRoot(x, -1)
}

// logWithRoot is log(x + √(x² + shift)), for x > 0.
func logWithRoot(x, shift float64) float64 {
	switch {
	case x > math.MaxFloat64:
		return x
	case x > 0x1p40:
		return logPrecise(x).add(ln2).round()
	}
	return exactProduct(x, x).add(wide{hi: shift}).sqrt().add(wide{hi: x}).roundedLog()
}

// Atanh returns the inverse hyperbolic tangent of x.
func Atanh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < negligible:
		return x
	case size < 1:
		return orderedSum(1, x).div(orderedSum(1, -x)).roundedLog() / 2
	case size == 1:
		return math.Copysign(math.Inf(1), x)
	}
	return math.NaN()
}
