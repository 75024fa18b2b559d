package array

import (
	"math"

	"drawbook/core/fault"
	"drawbook/core/fmath"
)

// Complex numbers exist because NumPy's eig returns them. They have the
// arithmetic that is needed to turn eigenvectors into a stationary law.

// complexProduct spells the product out, so that no processor fuses it.
func complexProduct(x, y complex128) complex128 {
	return complex(float64(real(x)*real(y))-float64(imag(x)*imag(y)), float64(real(x)*imag(y))+float64(imag(x)*real(y)))
}

// complexQuotient is Smith's method, with NumPy's order of operations.
func complexQuotient(x, y complex128) complex128 {
	a, b, c, d := real(x), imag(x), real(y), imag(y)
	switch {
	case y == 0:
		return complex(a/math.Abs(c), b/math.Abs(d))
	case math.Abs(c) >= math.Abs(d):
		ratio := d / c
		scale := 1 / (c + float64(d*ratio))
		return complex((a+float64(b*ratio))*scale, (b-float64(a*ratio))*scale)
	}
	ratio := c / d
	scale := 1 / (d + float64(c*ratio))
	return complex((float64(a*ratio)+b)*scale, (float64(b*ratio)-a)*scale)
}

func complexPower(base, exponent complex128) complex128 {
	n := real(exponent)
	if imag(exponent) != 0 || n != math.Trunc(n) || math.Abs(n) > 1<<53 {
		panic(fault.New(fault.Unsupported, "a complex number can only be raised to a whole power").
			WithHint("Take `.real` or `np.abs(...)` first."))
	}
	power, started := complex(1, 0), false
	for bits := uint64(math.Abs(n)); bits > 0; base, bits = complexProduct(base, base), bits>>1 {
		if bits&1 == 1 && started {
			power = complexProduct(power, base)
		} else if bits&1 == 1 {
			power, started = base, true
		}
	}
	if n < 0 {
		return complexQuotient(1, power)
	}
	return power
}

func complexAbs(z complex128) float64 { return fmath.Hypot(real(z), imag(z)) }

// complexSqrt is the principal root, by the half-angle formula that does not cancel.
func complexSqrt(z complex128) complex128 {
	if z == 0 {
		return complex(0, imag(z))
	}
	major := math.Sqrt((math.Abs(real(z)) + complexAbs(z)) / 2)
	minor := math.Abs(imag(z)) / (2 * major)
	if real(z) < 0 {
		major, minor = minor, major
	}
	return complex(major, math.Copysign(minor, imag(z)))
}

// complexLess is NumPy's order: by real part, then by imaginary part.
func complexLess(x, y complex128) bool {
	return real(x) < real(y) || real(x) == real(y) && imag(x) < imag(y)
}

func complexLarger(x, y complex128) complex128 {
	if complexLess(x, y) || isNaN(y) {
		return y
	}
	return x
}

func complexSmaller(x, y complex128) complex128 { return -complexLarger(-x, -y) }

// Real returns the real parts: a itself unless it is complex, and then a copy.
func (a *Array) Real() *Array {
	if a.Kind() != ComplexKind {
		return a
	}
	return a.Cast(Float64)
}

// Imag returns the imaginary parts, as a new array.
func (a *Array) Imag() *Array {
	if a.Kind() != ComplexKind {
		return New(a.dtype, a.shape...)
	}
	parts := New(Float64, a.shape...)
	for i, z := range items[complex128](a) {
		parts.buffer.Floats[i] = imag(z)
	}
	return parts
}

// Complex joins real and imaginary parts of the same shape.
func Complex(re, im *Array) *Array {
	joined := re.Cast(Float64).Cast(Complex128)
	for i, part := range im.Floats() {
		joined.buffer.Complexes[i] = complex(real(joined.buffer.Complexes[i]), part)
	}
	return joined
}
