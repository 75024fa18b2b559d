package stdlib

import (
	"math"
	"math/big"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
)

// floatFunctions are those of math that round, take apart or combine floats.
var floatFunctions = []*interp.Builtin{
	rounder("floor", "The largest whole number that is not above `x`.", math.Floor).Lowers(intrinsic.MathFloor),
	rounder("ceil", "The smallest whole number that is not below `x`.", math.Ceil).Lowers(intrinsic.MathCeil),
	rounder("trunc", "`x` without its fraction.", math.Trunc).Lowers(intrinsic.MathTrunc),
	predicate("isnan", "Whether `x` is nan.", math.IsNaN).Lowers(intrinsic.MathIsNaN),
	predicate("isinf", "Whether `x` is infinite.", func(x float64) bool { return math.IsInf(x, 0) }).Lowers(intrinsic.MathIsInf),
	predicate("isfinite", "Whether `x` is neither infinite nor nan.", fmath.IsFinite).Lowers(intrinsic.MathIsFinite),
	bind.Pure("isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0)", "Whether two numbers are equal but for rounding.",
		"math.isclose(0.1 + 0.2, 0.3)", isClose).WithQuick(quickIsClose),
	bind.Pure("fsum(items, /)", "The sum with only one rounding, at the end.", "math.fsum([1e100, 1, -1e100])", exactSum),
	bind.Pure("prod(items, /, *, start=1)", "The product of the items.", "math.prod([2, 3, 7])", func(c call) value {
		product := c.Arg("start")
		for item := range c.Each(c.Arg("items")) {
			product = c.Binary(syntax.Mul, product, item)
		}
		return product
	}),
	bind.Pure("hypot(*coordinates)", "The distance of a point from the origin.", "math.hypot(3, 4)",
		func(c call) value { return length(c.Thread, interp.ItemsOf(c.Arg("coordinates"))) },
	).Lowers(intrinsic.MathHypot).WithQuick(func(t *thread, args []value) (value, bool) { return length(t, args), true }),
	bind.Pure("dist(p, q, /)", "The distance between two points.", "math.dist((0, 0), (3, 4))", func(c call) value {
		t, p, q := c.Thread, c.List("p"), c.List("q")
		if len(p) != len(q) {
			panic(fault.New(fault.Value, "one point has %s and the other %d", fault.Count(len(p), "coordinate"), len(q)))
		}
		gaps := make([]float64, len(p))
		for i := range p {
			gaps[i] = number(t, "dist", p[i]) - number(t, "dist", q[i])
		}
		return interp.Float(fmath.Norm(gaps))
	}),
	bind.Pure("modf(x, /)", "The fraction and the whole part of `x`.", "math.modf(2.5)", func(c call) value {
		x := c.number("x")
		whole, fraction := math.Modf(x)
		if math.IsInf(x, 0) {
			fraction = math.Copysign(0, x)
		}
		return interp.NewTuple(interp.Float(fraction), interp.Float(whole))
	}),
	bind.Pure("frexp(x, /)", "The pair `(m, e)` with `x == m * 2**e` and `m` from 0.5 to 1.", "math.frexp(10)", func(c call) value {
		fraction, exponent := math.Frexp(c.number("x"))
		return interp.NewTuple(interp.Float(fraction), interp.Int(exponent))
	}),
	bind.Pure("ldexp(x, i, /)", "`x * 2**i`.", "math.ldexp(0.625, 4)", func(c call) value {
		x := c.number("x")
		return checked("ldexp", x, math.Ldexp(x, c.Int("i")), true)
	}),
	bind.Pure("nextafter(x, y, /)", "The next float after `x` towards `y`.", "math.nextafter(1, 2)", func(c call) value {
		return interp.Float(math.Nextafter(c.number("x"), c.number("y")))
	}),
	bind.Pure("ulp(x, /)", "The gap between `x` and the next float away from zero.", "math.ulp(1.0)", func(c call) value {
		x := math.Abs(c.number("x"))
		if !fmath.IsFinite(x) {
			return interp.Float(x)
		}
		x = min(x, 0x1p1023)
		return interp.Float(math.Nextafter(x, math.Inf(1)) - x)
	}),
}

func rounder(name, help string, round func(float64) float64) *interp.Builtin {
	return bind.Pure(name+"(x, /)", help, "math."+name+"(-2.5)", func(c call) value {
		x := c.Arg("x")
		if whole, ok := c.Whole(x); ok {
			return whole
		}
		if f, ok := interp.As[*fraction](x); ok {
			return f.roundExactly(c.Thread, round)
		}
		return interp.Truncate(round(c.number("x")))
	}).WithQuick(func(_ *thread, args []value) (value, bool) {
		switch {
		case len(args) != 1:
		case args[0].Kind() == interp.FloatKind:
			return interp.Truncate(round(args[0].Float())), true
		case args[0].Kind() == interp.IntKind:
			return interp.Int(args[0].Int()), true
		}
		return interp.None, false
	})
}

func predicate(name, help string, test func(float64) bool) *interp.Builtin {
	return bind.Pure(name+"(x, /)", help, "math."+name+"(math.inf)", func(c call) value {
		return interp.Bool(test(c.number("x")))
	}).WithQuick(func(_ *thread, args []value) (value, bool) {
		if len(args) != 1 || !fitsFloat(&args[0]) {
			return interp.None, false
		}
		return interp.Bool(test(args[0].Float())), true
	})
}

func isClose(c call) value {
	a, b := c.number("a"), c.number("b")
	relative, absolute := c.Float("rel_tol"), c.Float("abs_tol")
	if relative < 0 || absolute < 0 {
		panic(fault.New(fault.Value, "a tolerance cannot be negative"))
	}
	return areClose(a, b, relative, absolute)
}

func quickIsClose(_ *thread, args []value) (value, bool) {
	if len(args) != 2 || !fitsFloat(&args[0]) || !fitsFloat(&args[1]) {
		return interp.None, false
	}
	return areClose(args[0].Float(), args[1].Float(), 1e-9, 0), true
}

func areClose(a, b, relative, absolute float64) value {
	finite := fmath.IsFinite(a) && fmath.IsFinite(b)
	return interp.Bool(a == b || finite && math.Abs(a-b) <= max(relative*max(math.Abs(a), math.Abs(b)), absolute))
}

func length(t *thread, coordinates []value) value {
	floats := make([]float64, 0, 4)
	for _, coordinate := range coordinates {
		floats = append(floats, number(t, "hypot", coordinate))
	}
	return interp.Float(fmath.Norm(floats))
}

func exactSum(c call) value {
	var total exactTotal
	nonFinite, infinities := 0.0, 0.0
	for item := range c.Each(c.Arg("items")) {
		switch x := number(c.Thread, "fsum", item); {
		case fmath.IsFinite(x):
			total.add(x)
		case math.IsInf(x, 0):
			infinities += x
			fallthrough
		default:
			nonFinite += x
		}
	}
	if math.IsNaN(infinities) {
		panic(fault.New(fault.Value, "`math.fsum` cannot add inf and -inf"))
	}
	if nonFinite != 0 {
		return interp.Float(nonFinite)
	}
	sum, _ := total.value().Float64()
	return checked("fsum", 0, sum, true)
}

// splitBig is frexp for an int of any size.
func splitBig(n *big.Int) (fraction float64, exponent int) {
	mantissa := new(big.Float).SetInt(n)
	exponent = mantissa.MantExp(mantissa)
	fraction, _ = mantissa.Float64()
	return fraction, exponent
}
