package stdlib

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
)

// installComplexMath adds the functions of cmath that compute. cmath.py has the rest.
func installComplexMath(l *interp.Library) {
	m := l.Import("cmath", "cmath")
	m.Define(complexFunction("sqrt", "square root", fmath.ComplexSqrt), complexFunction("exp", "exponential", fmath.ComplexExp))
	l.DefinePrivate("_complex", complexFunction("log", "", complexLog))
	for _, f := range []struct {
		name, circular, noun string
		hyperbolic           func(complex128) complex128
	}{{"sinh", "sin", "sine", complexSinh}, {"tanh", "tan", "tangent", complexTanh},
		{"asinh", "asin", "inverse sine", complexAsinh}, {"atanh", "atan", "inverse tangent", complexAtanh}} {
		m.Define(complexFunction(f.name, "hyperbolic "+f.noun, f.hyperbolic),
			complexFunction(f.circular, f.noun, func(z complex128) complex128 { return -timesI(f.hyperbolic(timesI(z))) }))
	}
	m.Define(complexFunction("cosh", "hyperbolic cosine", complexCosh), complexFunction("acosh", "hyperbolic inverse cosine", complexAcosh),
		complexFunction("cos", "cosine", func(z complex128) complex128 { return complexCosh(timesI(z)) }),
		complexFunction("acos", "inverse cosine", complexAcos))
}

// largestPart keeps the squares in the formulas below within a float.
const largestPart = 1e150

func complexFunction(name, noun string, f func(complex128) complex128) *interp.Builtin {
	return bind.Pure(name+"(z, /)", "The complex "+noun+".", "import cmath\ncmath."+name+"(1 + 2j)", func(c call) value {
		z := c.AsComplex(c.Named("z"))
		if !(max(math.Abs(real(z)), math.Abs(imag(z))) <= largestPart) {
			panic(fault.New(fault.Unsupported, "Drawbook's `cmath.%s` takes only parts of up to %g in size, and no nan", name, largestPart))
		}
		result := f(z)
		switch {
		case fmath.IsFinite(real(result)) && fmath.IsFinite(imag(result)):
			return interp.NewComplex(result)
		case name == "log" || name[0] == 'a':
			panic(fault.New(fault.Value, "`%s` has no value at %s", name, c.Repr(c.Arg("z"))).InPython("math domain error"))
		}
		panic(fault.New(fault.Overflow, "the result of `%s` is too large for a float", name).InPython("math range error"))
	})
}

func timesI(z complex128) complex128 { return complex(-imag(z), real(z)) }

// complexLog keeps the digits of the real part near the unit circle.
func complexLog(z complex128) complex128 {
	result := fmath.ComplexLog(z)
	x, y := math.Abs(real(z)), math.Abs(imag(z))
	if math.Abs(real(result)) < 0.3 {
		x, y = max(x, y), min(x, y)
		return complex(fmath.Log1p(float64((x-1)*(x+1))+float64(y*y))/2, imag(result))
	}
	return result
}

func complexSinh(z complex128) complex128 {
	return complex(fmath.Sinh(real(z))*fmath.Cos(imag(z)), fmath.Cosh(real(z))*fmath.Sin(imag(z)))
}

func complexCosh(z complex128) complex128 {
	return complex(fmath.Cosh(real(z))*fmath.Cos(imag(z)), fmath.Sinh(real(z))*fmath.Sin(imag(z)))
}

// complexTanh is the addition formula, divided through so that nothing overflows.
func complexTanh(z complex128) complex128 {
	s, t, sech := fmath.Tanh(real(z)), fmath.Tan(imag(z)), 1/fmath.Cosh(real(z))
	scale := 1 + float64(s*t*(s*t))
	return complex(s*(1+float64(t*t))/scale, t/scale*sech*sech)
}

// The inverses follow Kahan, "Branch cuts for complex elementary functions" (1987).

func complexAcos(z complex128) complex128 {
	u, v := fmath.ComplexSqrt(complex(1-real(z), -imag(z))), fmath.ComplexSqrt(complex(1+real(z), imag(z)))
	return complex(2*fmath.Atan2(real(u), real(v)), fmath.Asinh(imag(fmath.ComplexProduct(complex(real(v), -imag(v)), u))))
}

func complexAcosh(z complex128) complex128 {
	w := complexAcos(z)
	return complex(math.Abs(imag(w)), math.Copysign(real(w), imag(z)))
}

func complexAsinh(z complex128) complex128 {
	u, v := fmath.ComplexSqrt(complex(1+imag(z), -real(z))), fmath.ComplexSqrt(complex(1-imag(z), real(z)))
	size := fmath.Asinh(imag(fmath.ComplexProduct(complex(real(u), -imag(u)), v)))
	return complex(size, fmath.Atan2(imag(z), real(fmath.ComplexProduct(u, v))))
}

func complexAtanh(z complex128) complex128 {
	x, y := math.Abs(real(z)), imag(z)
	size := fmath.Log1p(4*x/(float64((1-x)*(1-x))+float64(y*y))) / 4
	return complex(math.Copysign(size, real(z)), fmath.Atan2(2*y, float64((1-x)*(1+x))-float64(y*y))/2)
}
