package stdlib

import (
	"math"
	"math/big"
	"math/bits"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// countingFunctions are those of math that work on whole numbers.
var countingFunctions = []*interp.Builtin{
	bind.Pure("factorial(n, /)", "The product of the whole numbers from 1 to `n`.", "math.factorial(20)", func(c call) value {
		n := c.count("n")
		return falling(n, n)
	}),
	bind.Pure("perm(n, k=None, /)", "The number of ways to pick `k` of `n` things in order.", "math.perm(52, 5)", func(c call) value {
		n := c.count("n")
		return falling(n, c.countOr("k", n))
	}),
	bind.Pure("comb(n, k, /)", "The number of ways to pick `k` of `n` things in any order.", "math.comb(52, 5)", func(c call) value {
		n, k := c.count("n"), c.count("k")
		if ways, fits := shortComb(n, k); fits {
			return interp.Int(ways)
		}
		k = min(k, n-k)
		return c.Binary(syntax.FloorDiv, falling(n, k), falling(k, k))
	}).WithQuick(quickOnCounts(shortComb)),
	bind.Pure("isqrt(n, /)", "The square root of a whole number, rounded down.", "math.isqrt(99)", func(c call) value {
		whole := c.Integer(c.Named("n"))
		if whole.Kind() == interp.IntKind && uint64(whole.Int()) < 1<<52 { // so that no root is rounded up to a whole number
			return interp.Int(int64(math.Sqrt(float64(whole.Int()))))
		}
		n := whole.Big()
		if n.Sign() < 0 {
			panic(fault.New(fault.Value, "`n` cannot be negative"))
		}
		return interp.BigInt(new(big.Int).Sqrt(n))
	}),
	bind.Pure("gcd(*integers)", "The greatest common divisor.", "math.gcd(12, 18)", func(c call) value {
		divisor := interp.Int(0)
		for _, n := range interp.ItemsOf(c.Arg("integers")) {
			divisor = gcd(c.Thread, divisor, c.Integer(n, "each argument"))
		}
		return divisor
	}).WithQuick(quickOnCounts(func(a, b int64) (int64, bool) { return wordGCD(a, b), true })),
	bind.Pure("lcm(*integers)", "The least common multiple.", "math.lcm(12, 18)", func(c call) value {
		multiple := interp.Int(1)
		for _, item := range interp.ItemsOf(c.Arg("integers")) {
			n := c.Unary(syntax.Abs, c.Integer(item, "each argument"))
			if c.Truth(n) {
				n = c.Binary(syntax.FloorDiv, n, gcd(c.Thread, multiple, n))
			}
			multiple = c.Binary(syntax.Mul, multiple, n)
		}
		return multiple
	}).WithQuick(quickOnCounts(func(a, b int64) (int64, bool) { return a / max(wordGCD(a, b), 1) * b, a|b < 1<<31 })),
}

func (c *call) count(name string) int64 { return c.countIn(c.Named(name)) }

func (c *call) countOr(name string, fallback int64) int64 {
	if c.Given(name) {
		return c.count(name)
	}
	return fallback
}

// countIn converts a whole number that is not negative.
func (c *call) countIn(v value, what string) int64 {
	n := c.Thread.Int(v, what)
	if n < 0 {
		panic(fault.New(fault.Value, "%s cannot be negative, and it is %d", what, n))
	}
	return int64(n)
}

// quickOnCounts takes two ints that are not negative, if the result fits 64 bits.
func quickOnCounts(f func(a, b int64) (result int64, fits bool)) func(*thread, []value) (value, bool) {
	return func(_ *thread, args []value) (value, bool) {
		if len(args) != 2 || args[0].Kind() != interp.IntKind || args[1].Kind() != interp.IntKind || args[0].Int()|args[1].Int() < 0 {
			return interp.None, false
		}
		result, fits := f(args[0].Int(), args[1].Int())
		return interp.Int(result), fits
	}
}

func shortComb(n, k int64) (ways int64, fits bool) {
	if k > n {
		return 0, true
	}
	ways = 1
	for i := range min(k, n-k) {
		if float64(ways)*float64(n-i) > 9e18 {
			return 0, false
		}
		ways = ways * (n - i) / (i + 1)
	}
	return ways, true
}

// falling is n (n-1) ... with k factors.
func falling(n, k int64) value {
	if k > n {
		return interp.Int(0)
	}
	if product, fits := shortProduct(n, k); fits {
		return interp.Int(product)
	}
	// The factors' geometric mean is at least n/e.
	if float64(k)*fmath.Log2(float64(n)/math.E) > interp.MaxBits {
		panic(interp.IntTooLarge())
	}
	return interp.BigInt(productDown(n, k))
}

func shortProduct(n, k int64) (product int64, fits bool) {
	product = 1
	for i := range k {
		if bits.Len64(uint64(product))+bits.Len64(uint64(n-i)) > 63 {
			return n, k == 1
		}
		product *= n - i
	}
	return product, true
}

// productDown is big.Int's MulRange, but with machine words at the leaves.
func productDown(n, k int64) *big.Int {
	if product, fits := shortProduct(n, k); fits {
		return big.NewInt(product)
	}
	upper := productDown(n, k/2)
	return upper.Mul(upper, productDown(n-k/2, k-k/2))
}

// gcd takes ints of any size.
func gcd(t *thread, a, b value) value {
	if a == one || b == one {
		return one
	}
	if a.Kind() != interp.IntKind || b.Kind() != interp.IntKind {
		return interp.BigInt(new(big.Int).GCD(nil, nil, a.Big(), b.Big()))
	}
	x := wordGCD(a.Int(), b.Int())
	if x < 0 {
		return t.Unary(syntax.Negate, interp.Int(x))
	}
	return interp.Int(x)
}

// wordGCD may be negative if an operand is.
func wordGCD(x, y int64) int64 {
	for y != 0 {
		x, y = y, x%y
	}
	return x
}
