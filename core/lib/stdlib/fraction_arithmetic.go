package stdlib

import (
	"math/big"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

var one = interp.Int(1)

func (f *fraction) Unary(t *thread, op syntax.Op) (value, bool) {
	if op == syntax.Invert {
		return interp.None, false
	}
	return fraction{t.Unary(op, f.top), f.bottom}.value(), true
}

// Binary is exact, except that arithmetic with a float gives a float.
func (f *fraction) Binary(t *thread, op syntax.Op, other value, reflected bool) (value, bool) {
	y, isExact := asFraction(other)
	if other.Kind() == interp.FloatKind && op.IsComparison() {
		if !fmath.IsFinite(other.Float()) { // any finite number compares alike
			return inOrder(t, op, interp.Int(0), other, reflected), true
		}
		y, isExact = fractionOf(new(big.Rat).SetFloat64(other.Float())), true
	}
	switch {
	case op > syntax.Pow && !op.IsComparison():
	case isExact && reflected && op == syntax.Pow && f.bottom == one && !isNegative(t, f.top):
		return t.Binary(op, other, f.top), true
	case isExact && reflected:
		return exactly(t, op, y, *f), true
	case isExact:
		return exactly(t, op, *f, y), true
	case other.Kind() == interp.FloatKind:
		return inOrder(t, op, f.rounded(t), other, reflected), true
	}
	return interp.None, false
}

func inOrder(t *thread, op syntax.Op, x, y value, reflected bool) value {
	if reflected {
		x, y = y, x
	}
	return t.Binary(op, x, y)
}

func isNegative(t *thread, n value) bool { return t.Less(n, interp.Int(0)) }

func exactly(t *thread, op syntax.Op, x, y fraction) value {
	switch op {
	case syntax.Add, syntax.Sub:
		return x.plus(t, op, y).value()
	case syntax.Mul:
		return x.times(t, y).value()
	case syntax.Div:
		return x.times(t, y.inverse(t)).value()
	case syntax.FloorDiv:
		return x.times(t, y.inverse(t)).floor(t)
	case syntax.Mod:
		return x.plus(t, syntax.Sub, y.times(t, fraction{exactly(t, syntax.FloorDiv, x, y), one})).value()
	case syntax.Pow:
		return x.power(t, y)
	case syntax.Equal, syntax.NotEqual:
		return interp.Bool((t.Equal(x.top, y.top) && t.Equal(x.bottom, y.bottom)) == (op == syntax.Equal))
	}
	return t.Binary(op, interp.Int(cross(x, y).Cmp(cross(y, x))), interp.Int(0))
}

// cross may be longer than an int can be.
func cross(x, y fraction) *big.Int { return new(big.Int).Mul(x.top.Big(), y.bottom.Big()) }

// plus and times cancel before they multiply (Knuth, section 4.5.1). big.Rat does so afterwards, on numbers twice as long.
func (f fraction) plus(t *thread, op syntax.Op, y fraction) fraction {
	shared := gcd(t, f.bottom, y.bottom)
	own := cancel(t, f.bottom, shared)
	top := t.Binary(op, t.Binary(syntax.Mul, f.top, cancel(t, y.bottom, shared)), t.Binary(syntax.Mul, y.top, own))
	rest := gcd(t, top, shared)
	return fraction{cancel(t, top, rest), t.Binary(syntax.Mul, own, cancel(t, y.bottom, rest))}
}

func (f fraction) times(t *thread, y fraction) fraction {
	first, second := gcd(t, f.top, y.bottom), gcd(t, y.top, f.bottom)
	return fraction{
		t.Binary(syntax.Mul, cancel(t, f.top, first), cancel(t, y.top, second)),
		t.Binary(syntax.Mul, cancel(t, f.bottom, second), cancel(t, y.bottom, first)),
	}
}

func cancel(t *thread, n, factor value) value {
	if factor == one {
		return n
	}
	return t.Binary(syntax.FloorDiv, n, factor)
}

func (f fraction) inverse(t *thread) fraction {
	switch {
	case f.top == interp.Int(0):
		panic(fault.New(fault.ZeroDivision, "division by zero"))
	case isNegative(t, f.top):
		return fraction{t.Unary(syntax.Negate, f.bottom), t.Unary(syntax.Negate, f.top)}
	}
	return fraction{f.bottom, f.top}
}

func (f fraction) floor(t *thread) value { return t.Binary(syntax.FloorDiv, f.top, f.bottom) }

func (f fraction) rounded(t *thread) value { return t.Binary(syntax.Div, f.top, f.bottom) }

func (f fraction) power(t *thread, y fraction) value {
	if y.bottom != one {
		return t.Binary(syntax.Pow, f.rounded(t), y.rounded(t))
	}
	if isNegative(t, y.top) {
		f, y.top = f.inverse(t), t.Unary(syntax.Negate, y.top)
	}
	return fraction{t.Binary(syntax.Pow, f.top, y.top), t.Binary(syntax.Pow, f.bottom, y.top)}.value()
}

// roundExactly is round(f) for math.Floor, math.Ceil or math.Trunc: f lies as one
// half does between its neighbours, as far as those can tell.
func (f fraction) roundExactly(t *thread, round func(float64) float64) value {
	half := 0.5
	if isNegative(t, f.top) {
		half = -half
	}
	if f.bottom == one || round(half) < half {
		return f.floor(t)
	}
	return t.Binary(syntax.Add, f.floor(t), one)
}
