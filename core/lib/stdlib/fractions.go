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

// fraction is fractions.Fraction. It never changes.
type fraction big.Rat

var fractionType = &interp.Type{Name: "Fraction", Module: "fractions", Base: interp.ObjectType,
	Lacks: interp.Lacking("as_integer_ratio", "conjugate", "imag", "is_integer", "real")}

func init() {
	const example = "from fractions import Fraction\n"
	fractionType.New = bind.Pure("Fraction(numerator=0, denominator=None)",
		"An exact ratio, from two whole numbers, one float, or text such as \"1/6\".", example+"print(Fraction(1, 6) + Fraction(\"1/3\"))",
		func(c call) value { return newFraction(c.Thread, c.Arg("numerator"), c.Arg("denominator")) })
	fractionType.Properties(
		bind.Pure("numerator", "The number above the line, in lowest terms.", example+"Fraction(6, 36).numerator",
			func(c call) value { return interp.BigInt(self[*fraction](&c).Ratio().Num()) }),
		bind.Pure("denominator", "The number below the line, in lowest terms.", example+"Fraction(6, 36).denominator",
			func(c call) value { return interp.BigInt(self[*fraction](&c).Ratio().Denom()) }),
	).Methods(
		bind.Pure("limit_denominator(max_denominator=1000000)", "The nearest fraction whose denominator is at most this.",
			example+"Fraction(1 / 6).limit_denominator()", limitDenominator),
	)
}

func fractionOf(x *big.Rat) value {
	if max(x.Num().BitLen(), x.Denom().BitLen()) > interp.MaxBits {
		panic(interp.IntTooLarge())
	}
	return interp.Of((*fraction)(x))
}

// ratio returns the value of an int or a fraction, or else nil.
func ratio(v value) *big.Rat {
	if f, ok := interp.As[*fraction](v); ok {
		return f.Ratio()
	}
	if n := v.Big(); n != nil {
		return new(big.Rat).SetInt(n)
	}
	return nil
}

func newFraction(t *thread, numerator, denominator value) value {
	if result, ok := shortArithmetic(syntax.Div, numerator, denominator); ok {
		return result
	}
	text, isText := numerator.Text()
	switch top, bottom := ratio(numerator), ratio(denominator); {
	case top != nil && bottom != nil:
		return t.Binary(syntax.Div, fractionOf(top), denominator)
	case denominator.Given():
		panic(fault.New(fault.Type, "`Fraction(a, b)` needs whole numbers or fractions, not %s and %s",
			t.Brief(numerator), t.Brief(denominator)))
	case top != nil:
		return fractionOf(top)
	case isText:
		return parseFraction(t, strings.TrimSpace(text))
	}
	x := t.Float(numerator, "the argument of `Fraction`")
	interp.Truncate(x) // raises for nan and infinity
	return fractionOf(new(big.Rat).SetFloat64(x))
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
	return t.Binary(syntax.Mul, whole(before+after), t.Binary(syntax.Pow, fractionOf(big.NewRat(10, 1)), exponent))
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
	return fractionOf(best)
}

func (f *fraction) Type() *interp.Type { return fractionType }
func (f *fraction) Ratio() *big.Rat    { return (*big.Rat)(f) }
func (f *fraction) Truth(*thread) bool { return f.Ratio().Sign() != 0 }
func (f *fraction) Str(*thread) string { return pytext.ParseSpec("").Ratio(f.Ratio()) }

func (f *fraction) Format(_ *thread, spec string) string {
	return pytext.ParseSpec(spec).Ratio(f.Ratio())
}

func (f *fraction) Repr(*thread) string {
	return "Fraction(" + pytext.Decimal(f.Ratio().Num()) + ", " + pytext.Decimal(f.Ratio().Denom()) + ")"
}

func (f *fraction) Number(t *thread) (value, bool) {
	return t.Binary(syntax.Div, interp.BigInt(f.Ratio().Num()), interp.BigInt(f.Ratio().Denom())), true
}

// Hash is that of an equal int or float, if there is one.
func (f *fraction) Hash(t *thread) uint64 {
	top := t.Hash(interp.BigInt(f.Ratio().Num()))
	if f.Ratio().IsInt() {
		return top
	}
	if x, exact := f.Ratio().Float64(); exact {
		return t.Hash(interp.Float(x))
	}
	return top*1_000_003 + t.Hash(interp.BigInt(f.Ratio().Denom()))
}
