package fmath

import "math"

// wide is the unevaluated sum hi + lo, which carries about 106 bits (Dekker
// 1971). Operands must stay far from overflow and underflow.
type wide struct{ hi, lo float64 }

var one = wide{hi: 1}

// exactSum is a + b without rounding.
func exactSum(a, b float64) wide {
	sum := a + b
	fromB := sum - a
	return wide{sum, (a - (sum - fromB)) + (b - fromB)}
}

// orderedSum is exactSum for |a| >= |b|, or a = 0.
func orderedSum(a, b float64) wide {
	sum := a + b
	return wide{sum, b - (sum - a)}
}

// halves splits x into two parts of 26 bits, whose products are exact.
func halves(x float64) (upper, lower float64) {
	spread := float64(x * (1<<27 + 1))
	upper = spread - (spread - x)
	return upper, x - upper
}

// exactProduct is a * b without rounding.
func exactProduct(a, b float64) wide {
	a1, a2 := halves(a)
	b1, b2 := halves(b)
	product := float64(a * b)
	return wide{product, float64(a1*b1) - product + float64(a1*b2) + float64(a2*b1) + float64(a2*b2)}
}

func (a wide) round() float64 { return a.hi + a.lo }

func (a wide) neg() wide { return wide{-a.hi, -a.lo} }

// scale multiplies by a power of two.
func (a wide) scale(power float64) wide { return wide{float64(a.hi * power), float64(a.lo * power)} }

func (a wide) add(b wide) wide {
	sum := exactSum(a.hi, b.hi)
	return exactSum(sum.hi, sum.lo+(a.lo+b.lo))
}

func (a wide) mul(b wide) wide {
	product := exactProduct(a.hi, b.hi)
	return orderedSum(product.hi, product.lo+(float64(a.hi*b.lo)+float64(a.lo*b.hi)))
}

func (a wide) div(b wide) wide {
	quotient := a.hi / b.hi
	back := exactProduct(quotient, b.hi)
	return orderedSum(quotient, (a.hi-back.hi-back.lo+a.lo-float64(quotient*b.lo))/b.hi)
}

// over is a/b rounded, with one division. Neither need have a small lo.
func (a wide) over(b wide) float64 {
	inverse := 1 / b.round()
	quotient, _ := halves(float64(a.round() * inverse))
	upper, lower := halves(b.hi)
	rest := a.hi - float64(quotient*upper) - float64(quotient*lower) + (a.lo - float64(quotient*b.lo))
	return quotient + float64(rest*inverse)
}

func (a wide) sqrt() wide {
	if a.hi == 0 {
		return a
	}
	root := math.Sqrt(a.hi)
	back := exactProduct(root, root)
	return orderedSum(root, (a.hi-back.hi-back.lo+a.lo)/(root+root))
}

// polynomial evaluates c[0] + c[1] x + c[2] x² + ... by Horner's rule.
func polynomial(x float64, c ...float64) float64 {
	sum := c[len(c)-1]
	for i := len(c) - 2; i >= 0; i-- {
		sum = c[i] + float64(sum*x)
	}
	return sum
}

// powerOfTwo needs |exponent| < 1023.
func powerOfTwo(exponent int) float64 { return math.Float64frombits(uint64(1023+exponent) << 52) }

// timesPowerOfTwo is math.Ldexp, with a short cut.
func timesPowerOfTwo(x float64, exponent int) float64 {
	if exponent > -1000 && exponent < 1000 {
		return float64(x * powerOfTwo(exponent))
	}
	return math.Ldexp(x, exponent)
}

// nearestInteger rounds a small x. It takes the int from the bits of a sum, since SIMD cannot convert to 64 bits.
func nearestInteger(x float64) (float64, int) {
	shifted := x + RoundShift
	return shifted - RoundShift, int(math.Float64bits(shifted) - math.Float64bits(RoundShift))
}

// OverPowerOfTen is whole/power correctly rounded, for both from 0 to 10¹⁸. Such a quotient is either a tie between two floats
// or more than 2⁻⁹⁷ of itself away from one, and doubled precision tells those apart.
func OverPowerOfTen(whole, power int64) float64 {
	hi := float64(whole)
	return wide{hi, float64(whole - int64(hi))}.div(wide{hi: float64(power)}).hi
}
