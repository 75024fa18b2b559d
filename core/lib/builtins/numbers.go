package builtins

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/base/pytext"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
)

func init() {
	interp.BoolType.New = bind.Pure("bool(x=False, /)", "False for zero, None and anything empty; True for the rest.", "bool(0), bool([0])",
		func(c call) value { return interp.Bool(c.Truth(c.Arg("x"))) }).Lowers(intrinsic.Bool)
	interp.IntType.New = bind.Pure("int(x=0, /, base=None)", "A whole number from text, or from a float by dropping its fraction.",
		`int(-2.7), int("42")`, toInt).Lowers(intrinsic.Int).WithQuick(quickInt)
	interp.FloatType.New = bind.Pure("float(x=0.0, /)", "A float from a number or from text.", `float("1e-3"), float("inf")`,
		toFloat).Lowers(intrinsic.Float).WithQuick(quickFloat)

	isInteger := bind.Pure("is_integer()", "Whether the number is whole.", "(2.0).is_integer()", func(c call) value {
		x := c.Self()
		return interp.Bool(x.Kind() != interp.FloatKind || x.Float()-math.Trunc(x.Float()) == 0)
	})
	ratio := bind.Pure("as_integer_ratio()", "", "", func(c call) value {
		exact := new(big.Rat)
		if c.Self().Kind() != interp.FloatKind {
			exact.SetInt(c.Self().Big())
		} else if exact.SetFloat64(c.Self().Float()) == nil {
			interp.Truncate(c.Self().Float()) // raises what Python does for nan and inf
		}
		return interp.NewTuple(interp.BigInt(exact.Num()), interp.BigInt(exact.Denom()))
	})
	interp.FloatType.Methods(isInteger, ratio).Lacks = interp.Lacking("hex")
	interp.IntType.Properties(
		bind.Pure("numerator", "", "", func(c call) value { return c.Unary(syntax.Plus, c.Self()) }),
		bind.Pure("denominator", "", "", func(call) value { return interp.Int(1) }),
	).Methods(isInteger, ratio,
		bind.Pure("bit_length()", "How many binary digits the number has.", "(255).bit_length()",
			func(c call) value { return interp.Int(c.Self().Big().BitLen()) }),
		bind.Pure("bit_count()", "How many of the binary digits are 1.", "(255).bit_count()", func(c call) value {
			count := 0
			for _, word := range c.Self().Big().Bits() {
				count += bits.OnesCount(uint(word))
			}
			return interp.Int(count)
		}),
	).Lacks = interp.Lacking("from_bytes", "to_bytes")
}

var numberFunctions = []*interp.Builtin{
	bind.Pure("abs(x, /)", "The size of a number, without its sign.", "abs(-2.5)",
		func(c call) value { return c.Unary(syntax.Abs, c.Arg("x")) }).Lowers(intrinsic.Abs).WithQuick(quickAbs),
	bind.Pure("round(number, ndigits=None)", "Rounds to `ndigits` decimals, or to an int. Halves go to the even neighbour.",
		"round(2.5), round(3.14159, 2)", round).Lowers(intrinsic.Round).WithQuick(quickRound),
	bind.Pure("divmod(a, b, /)", "The pair `(a // b, a % b)`.", "divmod(-7, 2)",
		func(c call) value { return divmod(c.Thread, c.Arg("a"), c.Arg("b")) }).Lowers(intrinsic.Divmod).WithQuick(quickOfTwo(divmod)),
	bind.Pure("pow(base, exp, mod=None)", "`base ** exp`, or its remainder on division by `mod`.", "pow(3, 100, 7)",
		pow).Lowers(intrinsic.Pow),
	inBase("bin", 2, "b"), inBase("oct", 8, "o"), inBase("hex", 16, "x"),
}

func divmod(t *thread, a, b value) value {
	return interp.TupleOf(t.Binary(syntax.FloorDiv, a, b), t.Binary(syntax.Mod, a, b))
}

func inBase(name string, base int, letter string) *interp.Builtin {
	return bind.Pure(name+"(n, /)", "A whole number written in base "+strconv.Itoa(base)+".", name+"(200)", func(c call) value {
		n := c.Integer(c.Named("n"))
		if n.Kind() != interp.IntKind {
			return interp.String(c.Format(n, "#"+letter))
		}
		text, size := make([]byte, 0, 67), uint64(n.Int())
		if n.Int() < 0 {
			text, size = append(text, '-'), -size
		}
		return interp.StringOf(strconv.AppendUint(append(text, '0', letter[0]), size, base))
	})
}

func toFloat(c call) value {
	t, x := c.Thread, c.Arg("x")
	if own, ok := t.Special(x, "__float__"); ok {
		return interp.Float(t.Float(own, "the result of `__float__`"))
	}
	if text, ok := x.Text(); ok {
		return interp.Float(parseFloat(t, text))
	}
	return interp.Float(t.Float(x, "the argument of `float`"))
}

func toInt(c call) value {
	x := c.Arg("x")
	if whole, ok := c.Special(x, "__int__"); ok {
		return c.Integer(whole, "the result of `__int__`")
	}
	if text, ok := x.Text(); ok {
		return parseInt(c.Thread, text, c.IntOr("base", 10))
	}
	if c.Given("base") {
		panic(interp.WrongType("with a base, the argument of `int`", "a string", x))
	}
	if exact, ok := interp.As[interp.Exact](x); ok {
		return interp.TruncateRatio(exact.Ratio())
	}
	number, ok := c.Number(x)
	switch {
	case !ok && interp.CanIterate(x):
		panic(interp.WrongType("the argument of `int`", "one number", x).WithHint("For an array, write `x.astype(int)`."))
	case !ok:
		panic(interp.WrongType("the argument of `int`", "a number or a string", x))
	case number.Kind() == interp.FloatKind:
		return interp.Truncate(number.Float())
	case number.Kind() == interp.ObjectKind:
		return number
	}
	return interp.Int(number.Int())
}

// withoutSeparators drops the underscores in a number; each must stand between two digits.
func withoutSeparators(text, digits string) (string, bool) {
	for i, r := range text {
		if r > 127 {
			panic(fault.New(fault.Unsupported, "Drawbook reads only numbers written in ASCII, and this has `%c`", r))
		}
		if r == '_' && (i == 0 || i == len(text)-1 || !strings.Contains(digits, text[i-1:i]) || !strings.Contains(digits, text[i+1:i+2])) {
			return "", false
		}
	}
	return strings.ReplaceAll(text, "_", ""), true
}

func parseInt(t *thread, text string, base int) value {
	if n, ok := shortDecimal(text); ok && base == 10 {
		return interp.Int(n)
	}
	const digits = "0123456789abcdefghijklmnopqrstuvwxyz"
	if base == 0 {
		panic(fault.New(fault.Unsupported, "Drawbook's `int` has no `base=0`"))
	}
	if base < 2 || base > len(digits) {
		panic(valueError("`base` must be from 2 to 36, not %d", base))
	}
	plain, ok := withoutSeparators(strings.ToLower(strings.TrimSpace(text)), digits)
	if unsigned := strings.TrimLeft(plain, "+-"); len(unsigned) > 2 && unsigned[:2] == map[int]string{2: "0b", 8: "0o", 16: "0x"}[base] {
		plain = plain[:len(plain)-len(unsigned)] + unsigned[2:]
	}
	if len(plain) > pytext.MaxDigits+1 && base&(base-1) != 0 {
		panic(valueError("this text has more than %d digits, too many to read as a number", pytext.MaxDigits))
	}
	n, parsed := new(big.Int).SetString(plain, base)
	if !ok || !parsed {
		err := valueError("%s is not a whole number", t.Brief(interp.String(text))).
			InPython("invalid literal for int() with base %d: %.200s", base, pytext.Quote(text))
		if _, notFloat := strconv.ParseFloat(plain, 64); notFloat == nil {
			panic(err.WithHint("Read it with `float(...)` first."))
		}
		panic(err)
	}
	return interp.BigInt(n)
}

// shortDecimal reads up to 18 digits, and nothing else.
func shortDecimal(text string) (n int, ok bool) {
	for i := range len(text) {
		if text[i]-'0' > 9 {
			return 0, false
		}
		n = 10*n + int(text[i]-'0')
	}
	return n, 0 < len(text) && len(text) <= 18
}

func parseFloat(t *thread, text string) float64 {
	plain, ok := withoutSeparators(strings.ToLower(strings.TrimSpace(text)), "0123456789")
	if plain == "-nan" || plain == "+nan" {
		return math.NaN()
	}
	x, err := strconv.ParseFloat(plain, 64)
	if !ok || strings.Contains(plain, "x") || err != nil && !math.IsInf(x, 0) {
		panic(valueError("%s is not a number", t.Brief(interp.String(text))).
			InPython("could not convert string to float: %s", pytext.Quote(text)))
	}
	return x
}

func round(c call) value {
	t, number, ndigits := c.Thread, c.Arg("number"), c.Arg("ndigits")
	var digits []value
	if ndigits.Given() {
		digits = []value{ndigits}
	}
	if rounded, ok := t.Special(number, "__round__", digits...); ok {
		return rounded
	}
	x := interp.Unwrap(number)
	if _, exact := interp.As[interp.Exact](x); exact {
		return roundExact(t, x, ndigits)
	}
	if !x.IsNumber() {
		err := interp.WrongType("the argument of `round`", "one number", x)
		if interp.CanIterate(x) {
			panic(err.WithHint("To round every item, write `np.round(x, 2)`."))
		}
		panic(err)
	}
	if !ndigits.Given() {
		if x.Kind() == interp.FloatKind {
			return interp.Truncate(math.RoundToEven(x.Float()))
		}
		return t.Integer(x, "the argument of `round`")
	}
	if x.Flavour() != interp.Python {
		return t.CallMethod(x, "round", ndigits)
	}
	places := c.Int("ndigits")
	if x.Kind() == interp.FloatKind {
		return interp.Float(roundFloat(x.Float(), places))
	}
	n := x.Big()
	if places < 0 {
		n = roundLeft(new(big.Rat).SetInt(n), -max(places, -n.BitLen()-1))
	}
	return interp.BigInt(n)
}

// roundFloat rounds the exact binary value, so 2.675 goes down: it is a little less than it looks.
func roundFloat(x float64, places int) float64 {
	const beyondAnyFloat = 400
	if !fmath.IsFinite(x) || places > beyondAnyFloat {
		return x
	}
	if places >= 0 {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'f', places, 64), 64)
		return rounded
	}
	rounded, _ := roundLeft(new(big.Rat).SetFloat64(x), -max(places, -beyondAnyFloat)).Float64()
	if math.IsInf(rounded, 0) {
		panic(fault.New(fault.Overflow, "the rounded value is too large for a float"))
	}
	return math.Copysign(rounded, x)
}

// roundLeft returns the multiple of 10^zeros nearest to x, the even one in a tie.
func roundLeft(x *big.Rat, zeros int) *big.Int {
	return pytext.Shifted(new(big.Rat).SetInt(pytext.Nearest(pytext.Shifted(x, -zeros))), zeros).Num()
}

// roundExact returns a value of x's own type if there are places.
func roundExact(t *thread, x, places value) value {
	if !places.Given() {
		return interp.BigInt(pytext.Nearest(x.Object().(interp.Exact).Ratio()))
	}
	unit := t.Binary(syntax.Pow, t.Call(interp.Of(interp.TypeOf(x)), interp.Int(10)), t.Integer(places, "`ndigits`"))
	return t.Binary(syntax.Div, roundExact(t, t.Binary(syntax.Mul, x, unit), interp.None), unit)
}

func pow(c call) value {
	if !c.Given("mod") {
		return c.Binary(syntax.Pow, c.Arg("base"), c.Arg("exp"))
	}
	base, exponent, modulus := c.Integer(c.Named("base")), c.Integer(c.Named("exp")), c.Integer(c.Named("mod"))
	if isNatural(base) && isNatural(exponent) && isNatural(modulus) && modulus.Int() > 0 {
		return interp.Int(int64(powerModulo(base.Bits(), exponent.Bits(), modulus.Bits())))
	}
	if modulus.Big().Sign() == 0 {
		panic(valueError("`mod` cannot be 0"))
	}
	size := new(big.Int).Abs(modulus.Big())
	result := new(big.Int).Exp(new(big.Int).Mod(base.Big(), size), exponent.Big(), size)
	if result == nil {
		panic(valueError("`base` has no inverse for this modulus"))
	}
	return c.Binary(syntax.Mod, interp.BigInt(result), modulus)
}

func isNatural(n value) bool { return n.Kind() == interp.IntKind && n.Int() >= 0 }

func powerModulo(base, exponent, modulus uint64) uint64 {
	times := func(x, y uint64) uint64 {
		if modulus <= 1<<32 {
			return x * y % modulus
		}
		high, low := bits.Mul64(x, y)
		return bits.Rem64(high, low, modulus)
	}
	result := 1 % modulus
	for base %= modulus; exponent > 0; base, exponent = times(base, base), exponent>>1 {
		if exponent&1 == 1 {
			result = times(result, base)
		}
	}
	return result
}
