package stdlib

import (
	"math"
	"math/big"

	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/syntax"
)

// floatFunctions are those of math that round, take apart or combine floats.
var floatFunctions = []*interp.Builtin{
	rounder("floor", "The largest whole number that is not above `x`.", math.Floor),
	rounder("ceil", "The smallest whole number that is not below `x`.", math.Ceil),
	rounder("trunc", "`x` without its fraction.", math.Trunc),
	predicate("isnan", "Whether `x` is nan.", math.IsNaN),
	predicate("isinf", "Whether `x` is infinite.", func(x float64) bool { return math.IsInf(x, 0) }),
	predicate("isfinite", "Whether `x` is neither infinite nor nan.", fmath.IsFinite),
	declare("isclose(a, b, *, rel_tol=1e-09, abs_tol=0.0)", "Whether two numbers are equal but for rounding.",
		"math.isclose(0.1 + 0.2, 0.3)", isClose),
	declare("fsum(items, /)", "The sum with only one rounding, at the end.", "math.fsum([1e100, 1, -1e100])", exactSum),
	declare("prod(items, /, *, start=1)", "The product of the items.", "math.prod([2, 3, 7])", func(t *thread, args []value) value {
		product := args[1]
		for item := range t.Each(args[0]) {
			product = t.Binary(syntax.Mul, product, item)
		}
		return product
	}),
	declare("hypot(*coordinates)", "The distance of a point from the origin.", "math.hypot(3, 4)",
		func(t *thread, args []value) value { return length(t, interp.ItemsOf(args[0])) }),
	declare("dist(p, q, /)", "The distance between two points.", "math.dist((0, 0), (3, 4))", func(t *thread, args []value) value {
		p, q := t.Items(args[0]), t.Items(args[1])
		if len(p) != len(q) {
			panic(fault.New(fault.Value, "one point has %s and the other %d", fault.Count(len(p), "coordinate"), len(q)))
		}
		for i := range p {
			p[i] = interp.Float(number(t, "dist", p[i]) - number(t, "dist", q[i]))
		}
		return length(t, p)
	}),
	declare("modf(x, /)", "The fraction and the whole part of `x`.", "math.modf(2.5)", func(t *thread, args []value) value {
		x := number(t, "modf", args[0])
		whole, fraction := math.Modf(x)
		if math.IsInf(x, 0) {
			fraction = math.Copysign(0, x)
		}
		return interp.NewTuple(interp.Float(fraction), interp.Float(whole))
	}),
	declare("frexp(x, /)", "The pair `(m, e)` with `x == m * 2**e` and `m` from 0.5 to 1.", "math.frexp(10)", func(t *thread, args []value) value {
		fraction, exponent := math.Frexp(number(t, "frexp", args[0]))
		return interp.NewTuple(interp.Float(fraction), interp.Int(exponent))
	}),
	declare("ldexp(x, i, /)", "`x * 2**i`.", "math.ldexp(0.625, 4)", func(t *thread, args []value) value {
		x := number(t, "ldexp", args[0])
		return checked("ldexp", x, math.Ldexp(x, t.Int(args[1], "`i`")), true)
	}),
	declare("nextafter(x, y, /)", "The next float after `x` towards `y`.", "math.nextafter(1, 2)", func(t *thread, args []value) value {
		return interp.Float(math.Nextafter(number(t, "nextafter", args[0]), number(t, "nextafter", args[1])))
	}),
	declare("ulp(x, /)", "The gap between `x` and the next float away from zero.", "math.ulp(1.0)", func(t *thread, args []value) value {
		x := math.Abs(number(t, "ulp", args[0]))
		if !fmath.IsFinite(x) {
			return interp.Float(x)
		}
		x = min(x, 0x1p1023)
		return interp.Float(math.Nextafter(x, math.Inf(1)) - x)
	}),
}

func rounder(name, help string, round func(float64) float64) *interp.Builtin {
	return declare(name+"(x, /)", help, "math."+name+"(-2.5)", func(t *thread, args []value) value {
		if whole, ok := t.Whole(args[0]); ok {
			return whole
		}
		if f, ok := interp.As[*fraction](args[0]); ok {
			return roundExactly(t, f.Ratio(), round)
		}
		return interp.Truncate(round(number(t, name, args[0])))
	})
}

func predicate(name, help string, test func(float64) bool) *interp.Builtin {
	return declare(name+"(x, /)", help, "math."+name+"(math.inf)",
		func(t *thread, args []value) value { return interp.Bool(test(number(t, name, args[0]))) })
}

func isClose(t *thread, args []value) value {
	a, b := number(t, "isclose", args[0]), number(t, "isclose", args[1])
	relative, absolute := t.Float(args[2], "`rel_tol`"), t.Float(args[3], "`abs_tol`")
	if relative < 0 || absolute < 0 {
		panic(fault.New(fault.Value, "a tolerance cannot be negative"))
	}
	finite := fmath.IsFinite(a) && fmath.IsFinite(b)
	return interp.Bool(a == b || finite && math.Abs(a-b) <= max(relative*max(math.Abs(a), math.Abs(b)), absolute))
}

func length(t *thread, coordinates []value) value {
	norm := 0.0
	for _, coordinate := range coordinates {
		norm = fmath.Hypot(norm, number(t, "hypot", coordinate))
	}
	return interp.Float(norm)
}

// exactPrecision holds any sum of floats: their bits span 2^-1074 to 2^1024, and carries add some.
const exactPrecision = 2200

func exactSum(t *thread, args []value) value {
	total, spare, term := new(big.Float).SetPrec(exactPrecision), new(big.Float).SetPrec(exactPrecision), new(big.Float)
	nonFinite, infinities := 0.0, 0.0
	for item := range t.Each(args[0]) {
		switch x := number(t, "fsum", item); {
		case fmath.IsFinite(x):
			total, spare = spare.Add(total, term.SetFloat64(x)), total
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
	sum, _ := total.Float64()
	return checked("fsum", 0, sum, true)
}

// splitBig is frexp for an int of any size.
func splitBig(n *big.Int) (fraction float64, exponent int) {
	mantissa := new(big.Float).SetInt(n)
	exponent = mantissa.MantExp(mantissa)
	fraction, _ = mantissa.Float64()
	return fraction, exponent
}
