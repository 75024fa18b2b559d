package stdlib

import (
	"math"
	"math/big"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

func (f *fraction) Unary(_ *thread, op syntax.Op) (value, bool) {
	if op == syntax.Negate || op == syntax.Abs && f.Ratio().Sign() < 0 {
		return fractionOf(new(big.Rat).Neg(f.Ratio())), true
	}
	return interp.Of(f), op != syntax.Invert
}

// Binary is exact, except that arithmetic with a float gives a float.
func (f *fraction) Binary(t *thread, op syntax.Op, other value, reflected bool) (value, bool) {
	left, right := interp.Of(f), other
	if reflected {
		left, right = right, left
	}
	if result, ok := shortArithmetic(op, left, right); ok {
		return result, true
	}
	x, y := f.Ratio(), ratio(other)
	if other.Kind() == interp.FloatKind && op.IsComparison() {
		if fmath.IsFinite(other.Float()) {
			y = new(big.Rat).SetFloat64(other.Float())
		} else { // any finite number compares alike
			return inOrder(t, op, interp.Int(0), other, reflected), true
		}
	}
	switch {
	case op > syntax.Pow && !op.IsComparison():
	case y != nil && reflected && op == syntax.Pow && x.IsInt() && x.Sign() >= 0:
		return t.Binary(op, other, interp.BigInt(x.Num())), true
	case y != nil && reflected:
		return exactly(t, op, y, x), true
	case y != nil:
		return exactly(t, op, x, y), true
	case other.Kind() == interp.FloatKind:
		rounded, _ := f.Number(t)
		return inOrder(t, op, rounded, other, reflected), true
	}
	return interp.None, false
}

func inOrder(t *thread, op syntax.Op, x, y value, reflected bool) value {
	if reflected {
		x, y = y, x
	}
	return t.Binary(op, x, y)
}

func exactly(t *thread, op syntax.Op, x, y *big.Rat) value {
	z := new(big.Rat)
	switch op {
	case syntax.Add:
		z.Add(x, y)
	case syntax.Sub:
		z.Sub(x, y)
	case syntax.Mul:
		z.Mul(x, y)
	case syntax.Div:
		if y.Sign() == 0 {
			panic(fault.New(fault.ZeroDivision, "division by zero"))
		}
		z.Quo(x, y)
	case syntax.FloorDiv:
		return floorOf(ratio(exactly(t, syntax.Div, x, y)))
	case syntax.Mod:
		z.Sub(x, z.Mul(y, ratio(exactly(t, syntax.FloorDiv, x, y))))
	case syntax.Pow:
		return exactPower(t, x, y)
	default:
		return t.Binary(op, interp.Int(x.Cmp(y)), interp.Int(0))
	}
	return fractionOf(z)
}

func floorOf(x *big.Rat) value { return interp.BigInt(new(big.Int).Div(x.Num(), x.Denom())) }

func exactPower(t *thread, x, y *big.Rat) value {
	if !y.IsInt() {
		return t.Binary(syntax.Pow, interp.Float(t.Float(fractionOf(x), "the base")), interp.Float(t.Float(fractionOf(y), "the power")))
	}
	times := interp.BigInt(new(big.Int).Abs(y.Num()))
	top, bottom := t.Binary(syntax.Pow, interp.BigInt(x.Num()), times), t.Binary(syntax.Pow, interp.BigInt(x.Denom()), times)
	if y.Sign() < 0 {
		top, bottom = bottom, top
	}
	return exactly(t, syntax.Div, ratio(top), ratio(bottom))
}

// roundExactly is round(x) for math.Floor, math.Ceil or math.Trunc: x lies as one
// half does between its neighbours, as far as those can tell.
func roundExactly(t *thread, x *big.Rat, round func(float64) float64) value {
	if half := math.Copysign(0.5, float64(x.Sign())); x.IsInt() || round(half) < half {
		return floorOf(x)
	}
	return t.Binary(syntax.Add, floorOf(x), interp.Int(1))
}
