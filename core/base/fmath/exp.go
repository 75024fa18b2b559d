package fmath

import "math"

// The exponentials write x = k ln2/256 + r with |r| <= ln2/512, so that
// e^x = 2^(k/256) e^r: a table entry times a short series (Tang 1989). The
// constants and the table are exported for the twin that the compiler emits.
const (
	// ExpLimit bounds the |x| for which Exp needs no special case.
	ExpLimit = 700
	// ExpStepsPerUnit is 256/ln2.
	ExpStepsPerUnit = 256 / math.Ln2
	// RoundShift, added to a small number, rounds it to an integer, which then
	// stands in the low bits of the sum.
	RoundShift = 0x1.8p52

	// Beyond this the result is 0 or infinite.
	expRange = 760
)

// ExpEntry describes 2^(j/256) = scale (1 + Tail).
type ExpEntry struct {
	Bits uint64 // the bits of scale less j<<44, so that adding k<<44 gives 2^(k/256)
	Tail float64
}

// The next four steps are small enough to inline, so ExpSlice makes no calls.

func expReduce(x float64) (k uint64, r float64) {
	shifted := float64(x*ExpStepsPerUnit) + RoundShift
	steps := shifted - RoundShift
	return math.Float64bits(shifted), x - float64(steps*ExpStepHi) - float64(steps*ExpStepLo)
}

// expCurve is e^r - 1 - r.
func expCurve(r float64) float64 {
	r2 := float64(r * r)
	return float64(r2 * (1.0/2 + float64(r*(1.0/6)) + float64(r2*(1.0/24+float64(r*(1.0/120))))))
}

// expApart is expScale before its last sum. Its lo may be as large as a five-hundredth of its hi.
func expApart(k uint64, excess float64) wide {
	entry := &ExpTable[k&255]
	scale := math.Float64frombits(entry.Bits + k<<44)
	return wide{scale, float64(scale * (entry.Tail + excess))}
}

// expScale is 2^(k/256) (1 + excess).
func expScale(k uint64, excess float64) float64 {
	entry := &ExpTable[k&255]
	scale := math.Float64frombits(entry.Bits + k<<44)
	return scale + float64(scale*(entry.Tail+excess))
}

// Exp returns e^x.
func Exp(x float64) float64 {
	if math.Abs(x) < ExpLimit {
		k, r := expReduce(x)
		return expScale(k, r+expCurve(r))
	}
	return expExtreme(wide{hi: x})
}

// ExpSlice sets dst[i] = Exp(src[i]). The two may be the same slice.
func ExpSlice(dst, src []float64) {
	dst = dst[:len(src)]
	if fastExp != nil && fastExp(dst, src) {
		return
	}
	for i, x := range src {
		if math.Abs(x) < ExpLimit {
			k, r := expReduce(x)
			dst[i] = expScale(k, r+expCurve(r))
		} else {
			dst[i] = expExtreme(wide{hi: x})
		}
	}
}

// expExtreme is e^x where that may overflow or underflow.
func expExtreme(x wide) float64 {
	switch {
	case math.IsNaN(x.hi):
		return x.hi
	case x.hi > expRange:
		return math.Inf(1)
	case x.hi < -expRange:
		return 0
	}
	mantissa, exponent := expSplit(x)
	return timesPowerOfTwo(mantissa.round(), exponent)
}

// expSplit returns e^x = mantissa 2^exponent to about 66 bits, for |x| < 2000.
func expSplit(x wide) (mantissa wide, exponent int) {
	steps, k := nearestInteger(float64(x.hi * ExpStepsPerUnit))
	r := exactSum(x.hi-float64(steps*ExpStepHi), x.lo-float64(steps*ExpStepLo))
	entry := &ExpTable[k&255]
	scale := math.Float64frombits(entry.Bits + uint64(k&255)<<44)
	linear := exactProduct(scale, r.hi)
	rest := expCurve(r.hi) + float64((r.lo+entry.Tail)*(1+r.hi))
	sum := orderedSum(scale, linear.hi)
	return orderedSum(sum.hi, sum.lo+linear.lo+float64(scale*rest)), k >> 8
}

// Exp2 returns 2^x.
func Exp2(x float64) float64 {
	switch size := math.Abs(x); {
	case size < 1000:
		steps, k := nearestInteger(float64(256 * x))
		r := float64((x - float64(steps/256)) * math.Ln2)
		return expScale(uint64(k), r+expCurve(r))
	case size < 2000:
		return expExtreme(ln2.mul(wide{hi: x}))
	}
	return Exp(x)
}

// Expm1 returns e^x - 1, without the cancellation near 0.
func Expm1(x float64) float64 {
	switch {
	case x == 0:
		return x
	case math.Abs(x) < 50:
		return expm1Wide(x).round()
	}
	return Exp(x) - 1
}

// expm1Wide needs |x| < 600.
func expm1Wide(x float64) wide {
	if math.Abs(x) < 1.0/32 {
		series := polynomial(x, 1.0/2, 1.0/6, 1.0/24, 1.0/120, 1.0/720, 1.0/5040, 1.0/40320, 1.0/362880)
		return orderedSum(x, float64(x*x*series))
	}
	mantissa, exponent := expSplit(wide{hi: x})
	power := mantissa.scale(powerOfTwo(exponent))
	sum := exactSum(power.hi, -1)
	return orderedSum(sum.hi, sum.lo+power.lo)
}
