package fmath

import (
	"math"
	"math/bits"
)

// An angle is k π/64 + rest with |rest| <= π/128. The table covers the whole
// circle, so there are no quadrants to tell apart.
type angle struct {
	k    uint64
	rest wide
}

const (
	quarterTurn = 32
	// Below this, sin x, tan x and their kin round to x.
	negligible = 0x1p-27
)

// Sin returns the sine of x radians.
func Sin(x float64) float64 {
	if math.Abs(x) < negligible {
		return x
	}
	return reduceAngle(x).sine(0).round()
}

// Cos returns the cosine of x radians.
func Cos(x float64) float64 { return reduceAngle(x).sine(quarterTurn).round() }

// Tan returns the tangent of x radians.
func Tan(x float64) float64 {
	if math.Abs(x) < negligible {
		return x
	}
	a := reduceAngle(x)
	return a.sine(0).over(a.sine(quarterTurn))
}

// sinPi is sin(πx), for |x| < 2^53.
func sinPi(x float64) wide {
	steps := math.RoundToEven(64 * x)
	return angle{uint64(int64(steps)), pi.mul(wide{hi: x - float64(steps/64)})}.sine(0)
}

// sine is the sine of the angle turned by more steps, from
// sin(a + d) = sin a + d cos a + sin a (cos d - 1) + cos a (sin d - d).
func (a angle) sine(more uint64) wide {
	sin, cos := sineTable[(a.k+more)&127], sineTable[(a.k+more+quarterTurn)&127]
	d := a.rest.hi
	d2 := float64(d * d)
	sinCurve := float64(d * d2 * (-1.0/6 + float64(d2*(1.0/120+float64(d2*(-1.0/5040+float64(d2*(1.0/362880))))))))
	cosCurve := float64(d2 * (-1.0/2 + float64(d2*(1.0/24+float64(d2*(-1.0/720+float64(d2*(1.0/40320))))))))
	upper, lower := halves(d) // the table's hi parts have 26 bits too
	sum := orderedSum(sin.hi, float64(cos.hi*upper))
	small := sin.lo + float64(cos.lo*d) + float64(cos.round()*(a.rest.lo+sinCurve)) + float64(cos.hi*lower)
	return orderedSum(sum.hi, sum.lo+small+float64(sin.round()*cosCurve))
}

// reduceAngle subtracts multiples of π/64 in four parts, of which the first
// three give exact products (Cody and Waite 1980).
func reduceAngle(x float64) angle {
	if !(math.Abs(x) < 0x1p21) {
		return reduceLargeAngle(x)
	}
	shifted := float64(x*(64/math.Pi)) + RoundShift
	steps := shifted - RoundShift
	rest := exactSum(x-float64(steps*angleStep1)-float64(steps*angleStep2), float64(-steps*angleStep3))
	return angle{math.Float64bits(shifted), exactSum(rest.hi, rest.lo-float64(steps*angleStep4))}
}

// reduceLargeAngle finds the fraction of a turn in fixed point, from only those
// 192 bits of 1/2π that affect it (Payne and Hanek 1983).
func reduceLargeAngle(x float64) angle {
	if !(math.Abs(x) <= math.MaxFloat64) {
		return angle{rest: wide{hi: math.NaN()}}
	}
	mantissa := math.Float64bits(x)&(1<<52-1) | 1<<52
	first := math.Float64bits(x)>>52&0x7ff - 1075 + 64 // the table starts with a word of zeros
	var turn [3]uint64
	var carry uint64
	for i := 2; i >= 0; i-- {
		at := int(first/64) + i
		hi, lo := bits.Mul64(mantissa, turnsPerRadian[at]<<(first%64)|turnsPerRadian[at+1]>>(64-first%64))
		turn[i], carry = bits.Add64(lo, carry, 0)
		carry += hi
	}
	k := (turn[0] + 1<<56) >> 57
	top := int64(turn[0] - k<<57)
	steps := exactSum(float64(top>>32), float64(float64(uint32(top))*0x1p-32)).scale(0x1p-25)
	for i, digit := range [...]uint64{turn[1] >> 32, turn[1] & (1<<32 - 1), turn[2] >> 32} {
		steps = steps.add(wide{hi: math.Ldexp(float64(digit), -89-32*i)})
	}
	rest := steps.mul(pi.scale(1.0 / 64))
	if x < 0 {
		return angle{-k, rest.neg()}
	}
	return angle{k, rest}
}
