package fmath

import "math"

// The logarithms write x = 2^k z with z near 1 and look up a c near z, so that
// log x = k ln2 + log c + log(1 + r) with r = z/c - 1 and |r| <= 1/256 (Tang
// 1990). 1/c has so few bits that r is exact, and c = 1 on both sides of 1. The
// constants and the table are exported for the twin that the compiler emits.
const (
	// LogOffset holds the bits of the smallest z, which is just under 1/√2.
	LogOffset = 0x3fe6a00000000000
	// SmallestNormal is the smallest x for which Log needs no special case.
	SmallestNormal = 0x1p-1022
)

// LogEntry describes one c. Hi + Lo is log c, and k Ln2Hi + Hi is exact.
type LogEntry struct{ Inverse, Hi, Lo float64 }

// The next five steps are small enough to inline, so LogSlice makes no calls.

func isPositiveNormal(bits uint64) bool { return bits-1<<52 < 0x7fe<<52 }

func logReduce(bits uint64) (k float64, z uint64, entry *LogEntry) {
	shifted := bits - LogOffset
	return float64(int64(shifted) >> 52), bits - shifted&(0xfff<<52), &LogTable[shifted>>44&255]
}

// logRatio is z/c - 1. Splitting z makes both products exact.
func logRatio(z uint64, inverse float64) float64 {
	upper := math.Float64frombits(z &^ 0xfffff)
	return float64(upper*inverse) - 1 + float64((math.Float64frombits(z)-upper)*inverse)
}

// logCurve is log(1 + r) - r.
func logCurve(r float64) float64 {
	r2 := float64(r * r)
	high := -1.0/6 + float64(r*(1.0/7)) - float64(r2*(1.0/8))
	return float64(r2 * (-1.0/2 + float64(r*(1.0/3)) + float64(r2*(-1.0/4+float64(r*(1.0/5))+float64(r2*high)))))
}

// logLinear is k ln2 + log c + r.
func logLinear(k, r float64, entry *LogEntry) (hi, lo float64) {
	base := float64(k*Ln2Hi) + entry.Hi
	hi = base + r
	return hi, base - hi + r + (float64(k*Ln2Lo) + entry.Lo)
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	bits := math.Float64bits(x)
	if !isPositiveNormal(bits) {
		return logInBase(x, one)
	}
	k, z, entry := logReduce(bits)
	r := logRatio(z, entry.Inverse)
	hi, lo := logLinear(k, r, entry)
	return hi + (lo + logCurve(r))
}

// LogSlice sets dst[i] = Log(src[i]). The two may be the same slice.
func LogSlice(dst, src []float64) {
	dst = dst[:len(src)]
	if fastLog != nil && fastLog(dst, src) {
		return
	}
	for i, x := range src {
		if bits := math.Float64bits(x); isPositiveNormal(bits) {
			k, z, entry := logReduce(bits)
			r := logRatio(z, entry.Inverse)
			hi, lo := logLinear(k, r, entry)
			dst[i] = hi + (lo + logCurve(r))
		} else {
			dst[i] = logInBase(x, one)
		}
	}
}

// Log1p returns log(1 + x), without the cancellation near 0.
func Log1p(x float64) float64 {
	switch {
	case math.Abs(x) < 1.0/256:
		return x + logCurve(x)
	case !(x > -1 && x < 0x1p1000):
		return Log(1 + x)
	}
	return exactSum(1, x).roundedLog()
}

// roundedLog needs a positive normal number.
func (a wide) roundedLog() float64 {
	k, z, entry := logReduce(math.Float64bits(a.hi))
	r := logRatio(z, entry.Inverse)
	hi, lo := logLinear(k, r, entry)
	return hi + (lo + a.lo/a.hi + logCurve(r))
}

// Log2 returns the binary logarithm of x.
func Log2(x float64) float64 { return logInBase(x, log2E) }

// Log10 returns the decimal logarithm of x.
func Log10(x float64) float64 { return logInBase(x, log10E) }

func logInBase(x float64, logOfE wide) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case x < 0:
		return math.NaN()
	case !(x <= math.MaxFloat64):
		return x
	}
	log := logApart(x)
	upper, lower := halves(logOfE.hi)
	return float64(log.hi*upper) + (float64(log.hi*(lower+logOfE.lo)) + float64(log.lo*logOfE.hi))
}

// normalBits has the bits of a positive x, with an exponent below zero in place of a subnormal's.
func normalBits(x float64) uint64 {
	if x < SmallestNormal {
		return math.Float64bits(x*0x1p52) - 52<<52
	}
	return math.Float64bits(x)
}

// logApart is log x to about 60 bits, for positive finite x. Its hi has 26 bits, so that products with it can be exact.
func logApart(x float64) wide {
	k, z, entry := logReduce(normalBits(x))
	r := logRatio(z, entry.Inverse)
	hi, lo := logLinear(k, r, entry)
	upper, lower := halves(hi)
	return wide{upper, lower + lo + logCurve(r)}
}

// logPrecise is log x to about 68 bits, for positive finite x.
func logPrecise(x float64) wide {
	k, z, entry := logReduce(normalBits(x))
	r := logRatio(z, entry.Inverse)
	hi, lo := logLinear(k, r, entry)
	// The term -r²/2 is too large to round.
	upper, lower := halves(r)
	sum := orderedSum(hi, float64(-0.5*upper*upper))
	r2 := float64(r * r)
	high := 1.0/7 - float64(r*(1.0/8)) + float64(r2*(1.0/9))
	series := 1.0/3 - float64(r*(1.0/4)) + float64(r2*(1.0/5-float64(r*(1.0/6))+float64(r2*high)))
	return orderedSum(sum.hi, lo+sum.lo-float64(0.5*lower*(r+upper))+float64(r*r2*series))
}

func (a wide) log() wide { return logPrecise(a.hi).add(wide{hi: a.lo / a.hi}) }
