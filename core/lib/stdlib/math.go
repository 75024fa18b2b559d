package stdlib

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/base/pytext"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
)

func installMath(l *interp.Library) {
	m := l.Import("math", "math")
	l.Set("math", interp.Of(m))
	for name, x := range map[string]float64{"pi": math.Pi, "tau": 2 * math.Pi, "e": math.E, "inf": math.Inf(1), "nan": math.NaN()} {
		m.Set(name, interp.Float(x))
	}
	m.Define(realFunctions...)
	m.Define(floatFunctions...)
	m.Define(countingFunctions...)
}

// number reads an argument of one of math's functions.
func (c *call) number(name string) float64 {
	x := c.Arg(name)
	if fitsFloat(&x) {
		return x.Float()
	}
	return number(c.Thread, c.Name(), x)
}

// fitsFloat reports whether v is a float or an int of 64 bits.
func fitsFloat(v *value) bool { return v.Kind() == interp.FloatKind || v.Kind() == interp.IntKind }

// number converts an argument of the function called name.
func number(t *thread, name string, v value) float64 {
	if v.Kind() == interp.FloatKind {
		return v.Float()
	}
	if _, ok := t.Number(v); !ok {
		err := interp.WrongType("the argument of `math."+name+"`", "one number", v)
		if _, isText := v.Text(); interp.CanIterate(v) && !isText {
			panic(err.WithHint("The functions in `np` work on every item of an array."))
		}
		panic(err)
	}
	return t.Float(v, "the argument")
}

// checked raises where C would give NaN or infinity for a finite input, as Python does.
func checked(name string, x, result float64, overflows bool) value {
	switch {
	case fmath.IsFinite(result) || math.IsNaN(x) || math.IsInf(x, 0) && !math.IsNaN(result):
		return interp.Float(result)
	case overflows && !math.IsNaN(result):
		panic(fault.New(fault.Overflow, "the result of `math.%s` is too large for a float", name).
			WithHint("Work with its logarithm.").InPython("math range error"))
	}
	err := fault.New(fault.Value, "`math.%s` is not defined at %s", name, pytext.Float(x))
	if domain := domains[name]; domain != "" {
		err = err.InPython("expected a %s input, got %s", domain, pytext.Float(x))
	}
	panic(err)
}

var domains = map[string]string{"sqrt": "nonnegative", "log": "positive", "log2": "positive", "log10": "positive"}

// unary declares a function of one float. grows is set if an infinite result is an overflow and not a pole.
func unary(name, help string, f func(float64) float64, grows bool) *interp.Builtin {
	example := "math." + name + "(0.5)"
	if name == "acosh" {
		example = "math.acosh(1.5)"
	}
	return bind.Pure(name+"(x, /)", help, example, func(c call) value {
		x := c.number("x")
		return checked(name, x, f(x), grows)
	}).WithQuick(quickUnary(f))
}

// quickUnary leaves to the declaration every result that may be an error.
//
//go:noinline
func quickUnary(f func(float64) float64) func(*thread, []value) (value, bool) {
	return func(_ *thread, args []value) (value, bool) {
		if len(args) != 1 || !fitsFloat(&args[0]) {
			return interp.None, false
		}
		result := f(args[0].Float())
		return interp.Float(result), fmath.IsFinite(result)
	}
}

func binary(name, help string, f func(x, y float64) float64) *interp.Builtin {
	return bind.Pure(name+"(x, y, /)", help, "math."+name+"(7, -2)", func(c call) value {
		x, y := c.number("x"), c.number("y")
		if !fmath.IsFinite(y) {
			return interp.Float(f(x, y))
		}
		return checked(name, x, f(x, y), x != 0)
	}).WithQuick(func(_ *thread, args []value) (value, bool) {
		if len(args) != 2 || !fitsFloat(&args[0]) || !fitsFloat(&args[1]) {
			return interp.None, false
		}
		result := f(args[0].Float(), args[1].Float())
		return interp.Float(result), fmath.IsFinite(result)
	})
}

// gammaLike has poles at 0 and the negative whole numbers, and overflows elsewhere.
func gammaLike(name, help string, f func(float64) float64) *interp.Builtin {
	return bind.Pure(name+"(x, /)", help, "math."+name+"(5)", func(c call) value {
		x := c.number("x")
		return checked(name, x, f(x), x > 0 || x != math.Floor(x))
	}).WithQuick(quickUnary(f))
}

// compiled says that the compiler has a function of the same name.
func compiled(b *interp.Builtin) *interp.Builtin { return b.Lowers(intrinsic.Math(b.Name())) }

// logarithm also takes ints that are too large for a float.
func logarithm(t *thread, name string, f func(float64) float64, v value) float64 {
	if v.Kind() == interp.ObjectKind {
		if n := v.Big(); n != nil && n.Sign() > 0 && n.BitLen() > 1000 {
			fraction, exponent := splitBig(n)
			return f(fraction) + float64(f(2)*float64(exponent))
		}
	}
	x := number(t, name, v)
	if x <= 0 && v.Flavour() == interp.Python && v.Big() != nil {
		panic(fault.New(fault.Value, "`math.%s` is not defined at %s", name, t.Brief(v)).InPython("expected a positive input"))
	}
	return checked(name, x, f(x), false).Float()
}

func fixedLogarithm(base string, f func(float64) float64) *interp.Builtin {
	return bind.Pure("log"+base+"(x, /)", "The logarithm to base "+base+".", "math.log"+base+"(1000)",
		func(c call) value { return interp.Float(logarithm(c.Thread, "log"+base, f, c.Arg("x"))) }).WithQuick(quickUnary(f))
}

func logToBase(c call) value {
	result := logarithm(c.Thread, "log", fmath.Log, c.Arg("x"))
	if c.Arg("base").IsAbsent() {
		return interp.Float(result)
	}
	scale := logarithm(c.Thread, "log", fmath.Log, c.Arg("base"))
	if scale == 0 {
		panic(fault.New(fault.ZeroDivision, "the base of a logarithm cannot be 1"))
	}
	return interp.Float(result / scale)
}

var realFunctions = []*interp.Builtin{
	compiled(unary("sqrt", "The square root.", math.Sqrt, false)),
	compiled(unary("cbrt", "The cube root.", fmath.Cbrt, false)),
	compiled(unary("exp", "e to the power `x`.", fmath.Exp, true)),
	compiled(unary("exp2", "2 to the power `x`.", fmath.Exp2, true)),
	compiled(unary("expm1", "`exp(x) - 1`, accurate for small `x`.", fmath.Expm1, true)),
	compiled(bind.Pure("log(x, base=..., /)", "The natural logarithm, or the logarithm to a base.", "math.log(2)",
		logToBase).WithQuick(quickUnary(fmath.Log))),
	compiled(fixedLogarithm("2", fmath.Log2)),
	compiled(fixedLogarithm("10", fmath.Log10)),
	compiled(unary("log1p", "`log(1 + x)`, accurate for small `x`.", fmath.Log1p, false)),
	compiled(binary("pow", "`x` to the power `y`, as a float.", fmath.Pow)),
	compiled(unary("sin", "The sine of an angle in radians.", fmath.Sin, false)),
	compiled(unary("cos", "The cosine of an angle in radians.", fmath.Cos, false)),
	compiled(unary("tan", "The tangent of an angle in radians.", fmath.Tan, false)),
	compiled(unary("asin", "The inverse sine, in radians.", fmath.Asin, false)),
	compiled(unary("acos", "The inverse cosine, in radians.", fmath.Acos, false)),
	compiled(unary("atan", "The inverse tangent, in radians.", fmath.Atan, false)),
	compiled(binary("atan2", "The angle of the point whose height is the first argument, in radians.", fmath.Atan2)),
	compiled(unary("sinh", "The hyperbolic sine.", fmath.Sinh, true)),
	compiled(unary("cosh", "The hyperbolic cosine.", fmath.Cosh, true)),
	compiled(unary("tanh", "The hyperbolic tangent.", fmath.Tanh, false)),
	compiled(unary("asinh", "The inverse hyperbolic sine.", fmath.Asinh, false)),
	compiled(unary("acosh", "The inverse hyperbolic cosine.", fmath.Acosh, false)),
	compiled(unary("atanh", "The inverse hyperbolic tangent.", fmath.Atanh, false)),
	unary("degrees", "Radians as degrees.", func(x float64) float64 { return x * (180 / float64(math.Pi)) }, true),
	unary("radians", "Degrees as radians.", func(x float64) float64 { return x * (float64(math.Pi) / 180) }, true),
	compiled(unary("erf", "The error function.", fmath.Erf, false)),
	compiled(unary("erfc", "`1 - erf(x)`, accurate for large `x`.", fmath.Erfc, false)),
	compiled(gammaLike("gamma", "The gamma function: `gamma(n)` is the factorial of `n - 1`.", fmath.Gamma)),
	compiled(gammaLike("lgamma", "The logarithm of the size of the gamma function.", fmath.Lgamma)),
	compiled(unary("fabs", "The size of a number, as a float.", math.Abs, false)),
	compiled(binary("fmod", "The remainder with the sign of `x`, unlike `%`.", fmath.Mod)),
	binary("remainder", "`x` less the nearest multiple of `y`.", math.Remainder),
	binary("copysign", "`x` with the sign of `y`.", math.Copysign),
}
