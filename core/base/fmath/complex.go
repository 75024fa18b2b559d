package fmath

import "math"

// ComplexProduct spells the product out, so that no processor fuses it.
func ComplexProduct(x, y complex128) complex128 {
	return complex(float64(real(x)*real(y))-float64(imag(x)*imag(y)), float64(real(x)*imag(y))+float64(imag(x)*real(y)))
}

// ComplexExp returns e^z.
func ComplexExp(z complex128) complex128 {
	size := Exp(real(z))
	if imag(z) == 0 {
		return complex(size, imag(z))
	}
	return complex(size*Cos(imag(z)), size*Sin(imag(z)))
}

// ComplexLog is the principal logarithm.
func ComplexLog(z complex128) complex128 {
	return complex(Log(ComplexAbs(z)), Atan2(imag(z), real(z)))
}

// ComplexAbs is the distance from 0.
func ComplexAbs(z complex128) float64 { return Hypot(real(z), imag(z)) }

// ComplexSqrt is the principal root, by the half-angle formula that does not cancel.
func ComplexSqrt(z complex128) complex128 {
	if z == 0 {
		return complex(0, imag(z))
	}
	major := math.Sqrt((math.Abs(real(z)) + ComplexAbs(z)) / 2)
	minor := math.Abs(imag(z)) / (2 * major)
	if real(z) < 0 {
		major, minor = minor, major
	}
	return complex(major, math.Copysign(minor, imag(z)))
}
