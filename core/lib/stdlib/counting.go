package stdlib

import (
	"math"
	"math/big"

	"drawbook/core/fault"
	"drawbook/core/fmath"
	"drawbook/core/interp"
	"drawbook/core/syntax"
)

// countingFunctions are those of math that work on whole numbers.
var countingFunctions = []*interp.Builtin{
	declare("factorial(n, /)", "The product of the whole numbers from 1 to `n`.", "math.factorial(20)", func(t *thread, args []value) value {
		n := count(t, args[0], "`n`")
		return interp.BigInt(falling(n, n))
	}),
	declare("perm(n, k=None, /)", "The number of ways to pick `k` of `n` things in order.", "math.perm(52, 5)", func(t *thread, args []value) value {
		n := count(t, args[0], "`n`")
		if args[1].IsNone() {
			return interp.BigInt(falling(n, n))
		}
		return interp.BigInt(falling(n, count(t, args[1], "`k`")))
	}),
	declare("comb(n, k, /)", "The number of ways to pick `k` of `n` things in any order.", "math.comb(52, 5)", func(t *thread, args []value) value {
		n, k := count(t, args[0], "`n`"), count(t, args[1], "`k`")
		if k > n {
			return interp.Int(0)
		}
		k = min(k, n-k)
		ordered := falling(n, k)
		return interp.BigInt(ordered.Quo(ordered, falling(k, k)))
	}),
	declare("isqrt(n, /)", "The square root of a whole number, rounded down.", "math.isqrt(99)", func(t *thread, args []value) value {
		n := t.Integer(args[0], "`n`").Big()
		if n.Sign() < 0 {
			panic(fault.New(fault.Value, "`n` cannot be negative"))
		}
		return interp.BigInt(new(big.Int).Sqrt(n))
	}),
	declare("gcd(*integers)", "The greatest common divisor.", "math.gcd(12, 18)", func(t *thread, args []value) value {
		divisor := new(big.Int)
		for _, n := range interp.ItemsOf(args[0]) {
			divisor.GCD(nil, nil, divisor, t.Integer(n, "each argument").Big())
		}
		return interp.BigInt(divisor)
	}),
	declare("lcm(*integers)", "The least common multiple.", "math.lcm(12, 18)", func(t *thread, args []value) value {
		multiple := interp.Int(1)
		for _, item := range interp.ItemsOf(args[0]) {
			n := new(big.Int).Abs(t.Integer(item, "each argument").Big())
			if n.Sign() != 0 {
				n.Quo(n, new(big.Int).GCD(nil, nil, multiple.Big(), n))
			}
			multiple = t.Binary(syntax.Mul, multiple, interp.BigInt(n))
		}
		return multiple
	}),
}

func count(t *thread, v value, what string) int64 {
	n := t.Int(v, what)
	if n < 0 {
		panic(fault.New(fault.Value, "%s cannot be negative, and it is %d", what, n))
	}
	return int64(n)
}

// falling is n (n-1) ... with k factors.
func falling(n, k int64) *big.Int {
	if k > n {
		return new(big.Int)
	}
	// The factors' geometric mean is at least n/e.
	if float64(k)*fmath.Log2(float64(n)/math.E) > interp.MaxBits {
		panic(interp.IntTooLarge())
	}
	return new(big.Int).MulRange(n-k+1, n)
}
