package array

import (
	"math"
	"slices"
	"unsafe"

	"drawbook/core/base/fmath"
)

// Complex numbers exist because NumPy's eig returns them. They have the
// arithmetic that is needed to turn eigenvectors into a stationary law.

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
		if base == 0 && n > 0 {
			return 0
		}
		return fmath.ComplexExp(fmath.ComplexProduct(exponent, fmath.ComplexLog(base)))
	}
	power, started := complex(1, 0), false
	for bits := uint64(math.Abs(n)); bits > 0; base, bits = fmath.ComplexProduct(base, base), bits>>1 {
		if bits&1 == 1 && started {
			power = fmath.ComplexProduct(power, base)
		} else if bits&1 == 1 {
			power, started = base, true
		}
	}
	if n < 0 {
		return complexQuotient(1, power)
	}
	return power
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

// Real returns the real parts: a itself, or a view if it is complex.
func (a *Array) Real() *Array {
	if a.Kind() != ComplexKind {
		return a
	}
	return a.parts(0)
}

// Imag returns the imaginary parts: read-only zeros, or a view if a is complex.
func (a *Array) Imag() *Array {
	if a.Kind() != ComplexKind {
		return New(a.dtype, a.shape...).Frozen()
	}
	return a.parts(1)
}

// parts views every other float of a complex buffer.
func (a *Array) parts(first int) *Array {
	pairs := a.buffer.Complexes
	//nolint:gosec // a complex128 is two float64s
	a.buffer.Floats = unsafe.Slice((*float64)(unsafe.Pointer(unsafe.SliceData(pairs))), 2*len(pairs))
	strides := slices.Clone(a.strides)
	for axis := range strides {
		strides[axis] *= 2
	}
	v := a.view(2*a.offset+first, a.shape, strides)
	v.dtype = Float64
	return v
}

// Complex joins real and imaginary parts of the same shape.
func Complex(re, im *Array) *Array {
	joined := New(Complex128, re.shape...)
	joined.Real().Assign(re)
	joined.Imag().Assign(im)
	return joined
}
