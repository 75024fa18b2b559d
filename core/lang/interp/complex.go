package interp

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/base/pytext"
	"drawbook/core/lang/syntax"
)

// Complex is Python's complex number. Its arithmetic rounds in another order than NumPy's, and raises errors.
type Complex complex128

// ComplexType is its type, which that of NumPy's complex scalars extends.
var ComplexType = &Type{Name: "complex", Base: ObjectType, Noun: "a complex number"}

// NewComplex makes a complex number.
func NewComplex(z complex128) Value { return Of(new(Complex(z))) }

// AsComplex converts any number.
func (t *Thread) AsComplex(v Value, what string) complex128 {
	if z, ok := v.Object().(*Complex); ok {
		return complex128(*z)
	}
	if own, ok := t.Special(v, "__complex__"); ok && is[*Complex](own) {
		return t.AsComplex(own, what)
	}
	if TypeOf(v).Extends(ComplexType) {
		return complex(t.GetAttribute(v, "real").Float(), t.GetAttribute(v, "imag").Float())
	}
	return complex(t.Float(v, what), 0)
}

// Type implements Object.
func (z *Complex) Type() *Type { return ComplexType }

// Repr implements Representer.
func (z *Complex) Repr(t *Thread) string { return z.Format(t, "") }

// Format implements Formatter.
func (z *Complex) Format(_ *Thread, spec string) string {
	return pytext.ParseSpec(spec).Complex(complex128(*z))
}

// Truth implements Truther.
func (z *Complex) Truth(*Thread) bool { return *z != 0 }

// Hash implements Hasher.
func (z *Complex) Hash(*Thread) uint64 { return hashFloat(real(*z)) + scramble(hashFloat(imag(*z))) }

// Unary implements UnaryOperand.
func (z *Complex) Unary(_ *Thread, op syntax.Op) (Value, bool) {
	switch op {
	case syntax.Negate:
		return NewComplex(-complex128(*z)), true
	case syntax.Abs:
		return Float(fmath.Hypot(real(*z), imag(*z))), true
	}
	return Of(z), op == syntax.Plus
}

// Binary implements Operand.
func (z *Complex) Binary(t *Thread, op syntax.Op, other Value, reflected bool) (Value, bool) {
	x, y := Of(z), Unwrap(other)
	isReal := y.IsNumber() || is[Exact](y)
	switch {
	case !isReal && !is[*Complex](y):
		return None, false
	case op == syntax.Equal || op == syntax.NotEqual:
		equal := isReal && imag(*z) == 0 && t.Holds(syntax.Equal, Float(real(*z)), y) || !isReal && *z == *y.Object().(*Complex)
		return Bool(equal == (op == syntax.Equal)), true
	case op > syntax.Div && op != syntax.Pow:
		return None, false
	case reflected:
		x, y = y, x
	}
	if other.Flavour() != Python {
		return t.Library().Scalars.Binary(t, op, x, y), true
	}
	a, b := t.AsComplex(x, "the operand"), t.AsComplex(y, "the operand")
	if isReal && op != syntax.Pow {
		return NewComplex(mixedArithmetic(op, a, b, reflected)), true
	}
	return NewComplex(complexArithmetic(op, a, b)), true
}

// mixedArithmetic has one real operand. That has no imaginary part at all, so it leaves the sign of a zero alone (C99, annex G).
func mixedArithmetic(op syntax.Op, a, b complex128, leftIsReal bool) complex128 {
	minusZero := math.Copysign(0, -1)
	switch {
	case leftIsReal && (op == syntax.Add || op == syntax.Mul):
		return mixedArithmetic(op, b, a, false)
	case leftIsReal:
		return complexArithmetic(op, complex(real(a), minusZero), b)
	case op == syntax.Add:
		return complex(real(a)+real(b), imag(a))
	case op == syntax.Sub:
		return complex(real(a)-real(b), imag(a))
	case op == syntax.Mul:
		return complex(real(a)*real(b), imag(a)*real(b))
	case b == 0:
		panic(divisionByZero())
	}
	return complex(real(a)/real(b), imag(a)/real(b))
}

func complexArithmetic(op syntax.Op, x, y complex128) complex128 {
	a, b, c, d := real(x), imag(x), real(y), imag(y)
	switch {
	case op == syntax.Add:
		return x + y
	case op == syntax.Sub:
		return x - y
	case math.IsInf(a, 0) || math.IsInf(b, 0) || math.IsInf(c, 0) || math.IsInf(d, 0):
		panic(fault.New(fault.Unsupported, "Drawbook cannot apply `%s` to a complex number with an infinite part", op))
	case op == syntax.Mul:
		return fmath.ComplexProduct(x, y)
	case op == syntax.Pow:
		return complexPower(x, y)
	case y == 0:
		panic(divisionByZero())
	case math.Abs(c) >= math.Abs(d): // Smith (1962)
		ratio := d / c
		scale := c + float64(d*ratio)
		return complex((a+float64(b*ratio))/scale, (b-float64(a*ratio))/scale)
	}
	ratio := c / d
	scale := float64(c*ratio) + d
	return complex((float64(a*ratio)+b)/scale, (float64(b*ratio)-a)/scale)
}

// complexPower multiplies out a small whole power, so that 1j ** 2 is exactly -1.
func complexPower(base, exponent complex128) complex128 {
	power, n, turn := complex(1, 0), real(exponent), imag(exponent)
	switch {
	case base == 0 && (n < 0 || turn != 0):
		panic(fault.New(fault.ZeroDivision, "zero to a negative or complex power"))
	case turn == 0 && n == math.Trunc(n) && math.Abs(n) <= 100:
		for bits := int(math.Abs(n)); bits > 0; base, bits = fmath.ComplexProduct(base, base), bits>>1 {
			if bits&1 != 0 {
				power = fmath.ComplexProduct(power, base)
			}
		}
		if n < 0 {
			power = complexArithmetic(syntax.Div, 1, power)
		}
	case base == 0:
		return 0
	default:
		size, angle := fmath.Hypot(real(base), imag(base)), fmath.Atan2(imag(base), real(base))
		length, phase := fmath.Pow(size, n)*fmath.Exp(-angle*turn), float64(angle*n)
		if turn != 0 {
			phase += float64(turn * fmath.Log(size))
		}
		power = complex(length*fmath.Cos(phase), length*fmath.Sin(phase))
	}
	if math.IsInf(real(power), 0) || math.IsInf(imag(power), 0) {
		panic(powerTooLarge())
	}
	return power
}
