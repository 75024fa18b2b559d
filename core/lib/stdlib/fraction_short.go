package stdlib

import (
	"math/big"
	"math/bits"

	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// short is a fraction in lowest terms that fits machine words. Most chances do, and math/big takes dozens of calls for each step.
type short struct{ top, bottom int64 }

// mostShortBits leaves room for a sum of two.
const mostShortBits = 62

func bitsOf(n int64) int { return bits.Len64(uint64(max(n, -n))) }

// shortOf takes an int or a fraction.
func shortOf(v value) (s short, fits bool) {
	if f, ok := interp.As[*fraction](v); ok {
		top, bottom := f.Ratio().Num(), f.Ratio().Denom()
		s, fits = short{top.Int64(), bottom.Int64()}, top.IsInt64() && bottom.IsInt64()
	} else {
		s, fits = short{v.Int(), 1}, v.IsLike(interp.Int(0))
	}
	return s, fits && max(bitsOf(s.top), bitsOf(s.bottom)) <= mostShortBits
}

func (s short) value() value {
	x := new(big.Rat).SetInt64(s.top)
	x.Denom().SetInt64(s.bottom)
	return interp.Of((*fraction)(x))
}

// shortArithmetic reports false for whatever words cannot settle, errors included. It follows Knuth, section 4.5.1.
func shortArithmetic(op syntax.Op, left, right value) (value, bool) {
	x, leftFits := shortOf(left)
	y, rightFits := shortOf(right)
	if !leftFits || !rightFits {
		return interp.None, false
	}
	fits := true
	times := func(a, b int64) int64 {
		fits = fits && bitsOf(a)+bitsOf(b) <= mostShortBits
		return a * b
	}
	switch {
	case op == syntax.Sub:
		op, y.top = syntax.Add, -y.top
	case op == syntax.Div && y.top > 0:
		op, y = syntax.Mul, short{y.bottom, y.top}
	case op == syntax.Div && y.top < 0:
		op, y = syntax.Mul, short{-y.bottom, -y.top}
	}
	var z short
	switch op {
	case syntax.Add:
		shared := wordGCD(x.bottom, y.bottom)
		top := times(x.top, y.bottom/shared) + times(y.top, x.bottom/shared)
		rest := wordGCD(top, shared)
		z = short{top / rest, times(x.bottom/shared, y.bottom/rest)}
	case syntax.Mul:
		first, second := wordGCD(x.top, y.bottom), wordGCD(y.top, x.bottom)
		z = short{times(x.top/first, y.top/second), times(x.bottom/second, y.bottom/first)}
	default:
		fits = false
	}
	if !fits {
		return interp.None, false
	}
	return z.value(), true
}

// wordGCD is not negative, unless it is -2**63.
func wordGCD(x, y int64) int64 {
	for y != 0 {
		x, y = y, x%y
	}
	return max(x, -x)
}
