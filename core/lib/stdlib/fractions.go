package stdlib

import (
	"math/big"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/pytext"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// fraction is fractions.Fraction. It never changes. Its parts are Python's ints, in lowest terms, and the bottom is positive.
type fraction struct{ top, bottom value }

var fractionType = &interp.Type{Name: "Fraction", Module: "fractions", Base: interp.ObjectType,
	Lacks: interp.Lacking("as_integer_ratio", "conjugate", "imag", "is_integer", "real")}

func init() {
	const example = "from fractions import Fraction\n"
	fractionType.New = bind.Pure("Fraction(numerator=0, denominator=None)",
		"An exact ratio, from two whole numbers, one float, or text such as \"1/6\".", example+"print(Fraction(1, 6) + Fraction(\"1/3\"))",
		func(c call) value { return newFraction(c.Thread, c.Arg("numerator"), c.Arg("denominator")) })
	fractionType.Properties(
		bind.Pure("numerator", "The number above the line, in lowest terms.", example+"Fraction(6, 36).numerator",
			func(c call) value { return self[*fraction](&c).top }),
		bind.Pure("denominator", "The number below the line, in lowest terms.", example+"Fraction(6, 36).denominator",
			func(c call) value { return self[*fraction](&c).bottom }),
	).Methods(
		bind.Pure("limit_denominator(max_denominator=1000000)", "The nearest fraction whose denominator is at most this.",
			example+"Fraction(1 / 6).limit_denominator()", limitDenominator),
	)
}

func fractionOf(x *big.Rat) fraction {
	return fraction{interp.BigInt(x.Num()), interp.BigInt(x.Denom())}
}

// asFraction takes an int or a fraction.
func asFraction(v value) (fraction, bool) {
	if v.IsLike(one) {
		return fraction{v, one}, true
	} else if f, ok := interp.As[*fraction](v); ok {
		return *f, true
	} else if n := v.Big(); n != nil {
		return fraction{interp.BigInt(n), one}, true
	}
	return fraction{}, false
}

func newFraction(t *thread, numerator, denominator value) value {
	top, topIsExact := asFraction(numerator)
	bottom, bottomIsExact := asFraction(denominator)
	switch {
	case topIsExact && bottomIsExact:
		return exactly(t, syntax.Div, top, bottom)
	case denominator.Given():
		panic(fault.New(fault.Type, "`Fraction(a, b)` needs whole numbers or fractions, not %s and %s",
			t.Brief(numerator), t.Brief(denominator)))
	case topIsExact:
		return top.value()
	}
	if text, isText := numerator.Text(); isText {
		return parseFraction(t, strings.TrimSpace(text))
	}
	x := t.Float(numerator, "the argument of `Fraction`")
	interp.Truncate(x) // raises for nan and infinity
	return fractionOf(new(big.Rat).SetFloat64(x)).value()
}

// parseFraction reads "3/4" or "-0.75e1". `int` and `float` check the digits.
func parseFraction(t *thread, text string) value {
	whole := func(digits string) value { return t.Call(interp.Of(interp.IntType), interp.String(digits)) }
	if top, bottom, isRatio := strings.Cut(text, "/"); isRatio && !strings.ContainsAny(bottom, "+-") {
		return newFraction(t, whole(top), whole(bottom))
	}
	t.Call(interp.Of(interp.FloatType), interp.String(text))
	digits, power, hasPower := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "_", ""), "e")
	before, after, _ := strings.Cut(digits, ".")
	exponent := interp.Int(-len(after))
	if hasPower {
		exponent = t.Binary(syntax.Add, exponent, whole(power))
	}
	return t.Binary(syntax.Mul, whole(before+after), t.Binary(syntax.Pow, fraction{interp.Int(10), one}.value(), exponent))
}

// limitDenominator walks the continued fraction. The best approximation is the last
// convergent that fits, or the furthest step towards the next one that does.
func limitDenominator(c call) value {
	f, most := self[*fraction](&c), c.Integer(c.Named("max_denominator")).Big()
	if most.Sign() < 1 {
		panic(fault.New(fault.Value, "`max_denominator` must be at least 1"))
	}
	x := f.Ratio()
	if x.Denom().Cmp(most) <= 0 {
		return interp.Of(f)
	}
	type pair struct{ top, bottom *big.Int }
	older, newer, rest := pair{big.NewInt(0), big.NewInt(1)}, pair{big.NewInt(1), big.NewInt(0)}, pair{x.Num(), x.Denom()}
	stepped := func(times *big.Int) pair {
		top, bottom := new(big.Int).Mul(times, newer.top), new(big.Int).Mul(times, newer.bottom)
		return pair{top.Add(top, older.top), bottom.Add(bottom, older.bottom)}
	}
	for {
		term, remainder := new(big.Int).DivMod(rest.top, rest.bottom, new(big.Int))
		next := stepped(term)
		c.Step()
		if next.bottom.Cmp(most) > 0 {
			break
		}
		older, newer, rest = newer, next, pair{rest.bottom, remainder}
	}
	times := new(big.Int).Sub(most, older.bottom)
	partial := stepped(times.Div(times, newer.bottom))
	best, other := new(big.Rat).SetFrac(newer.top, newer.bottom), new(big.Rat).SetFrac(partial.top, partial.bottom)
	distance := func(y *big.Rat) *big.Rat { return new(big.Rat).Abs(new(big.Rat).Sub(x, y)) }
	if distance(other).Cmp(distance(best)) < 0 {
		best = other
	}
	return fractionOf(best).value()
}

func (f fraction) value() value { return interp.Of(&f) }

// Ratio sets the parts in place, since they need no cancelling.
func (f *fraction) Ratio() *big.Rat {
	x := new(big.Rat).SetInt(f.top.Big())
	x.Denom().Set(f.bottom.Big())
	return x
}

func (f *fraction) Type() *interp.Type   { return fractionType }
func (f *fraction) Truth(t *thread) bool { return t.Truth(f.top) }
func (f *fraction) Str(*thread) string   { return pytext.ParseSpec("").Ratio(f.Ratio()) }

func (f *fraction) Format(_ *thread, spec string) string {
	return pytext.ParseSpec(spec).Ratio(f.Ratio())
}

func (f *fraction) Repr(t *thread) string {
	return "Fraction(" + t.Repr(f.top) + ", " + t.Repr(f.bottom) + ")"
}

func (f *fraction) Number(t *thread) (value, bool) { return f.rounded(t), true }

// Hash is that of an equal int or float, if there is one.
func (f *fraction) Hash(t *thread) uint64 {
	if f.bottom == one {
		return t.Hash(f.top)
	}
	if bottom := f.bottom.Big(); int(bottom.TrailingZeroBits()) == bottom.BitLen()-1 {
		if x, exact := f.Ratio().Float64(); exact {
			return t.Hash(interp.Float(x))
		}
	}
	return t.Hash(f.top)*1_000_003 + t.Hash(f.bottom)
}
