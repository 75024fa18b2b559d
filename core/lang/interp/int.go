package interp

import (
	"math"
	"math/big"
	"math/bits"

	"drawbook/core/base/fault"
	"drawbook/core/base/pytext"
	"drawbook/core/lang/syntax"
)

// MaxBits bounds an int, at about 1.2 million digits, so that no one operation takes long.
const MaxBits = 1 << 22

// Big is an int that does not fit int64.
type Big big.Int

// Type implements Object.
func (n *Big) Type() *Type { return IntType }

// Repr implements Representer.
func (n *Big) Repr(*Thread) string { return pytext.Decimal((*big.Int)(n)) }

func checkBits(count float64) {
	if count > MaxBits {
		panic(IntTooLarge())
	}
}

// IntTooLarge is the error for a result of more than MaxBits.
func IntTooLarge() *fault.Error {
	return fault.New(fault.Limit, "this integer would have more than %d binary digits", MaxBits).
		WithHint("Work with its logarithm.")
}

func divisionByZero() *fault.Error { return fault.New(fault.ZeroDivision, "division by zero") }

// intArithmetic reports false for whatever int64 cannot settle, errors included.
func intArithmetic(op syntax.Op, x, y int64) (Value, bool) {
	switch op {
	case syntax.Add:
		return Int(x + y), (x+y > x) == (y > 0)
	case syntax.Sub:
		return Int(x - y), (x-y < x) == (y > 0)
	case syntax.Mul:
		product, ok := multiply(x, y)
		return Int(product), ok
	case syntax.Div:
		return Float(float64(x) / float64(y)), y != 0 && exactInFloat(Int(x)) && exactInFloat(Int(y))
	case syntax.FloorDiv, syntax.Mod:
		if y == 0 || y == -1 {
			return None, false
		}
		quotient, remainder := x/y, x%y
		if remainder != 0 && (remainder < 0) != (y < 0) {
			quotient, remainder = quotient-1, remainder+y
		}
		if op == syntax.Mod {
			return Int(remainder), true
		}
		return Int(quotient), true
	case syntax.Pow:
		return power(x, y)
	case syntax.BitAnd:
		return Int(x & y), true
	case syntax.BitOr:
		return Int(x | y), true
	case syntax.BitXor:
		return Int(x ^ y), true
	case syntax.ShiftLeft:
		return Int(x << uint64(y)), uint64(y) < 63 && x<<uint64(y)>>uint64(y) == x
	case syntax.ShiftRight:
		return Int(x >> uint64(y)), y >= 0
	}
	return None, false
}

func multiply(x, y int64) (product int64, fits bool) {
	high, low := bits.Mul64(uint64(max(x, -x)), uint64(max(y, -y)))
	return x * y, high == 0 && low <= math.MaxInt64
}

func power(base, exponent int64) (Value, bool) {
	result, fits := int64(1), exponent >= 0
	for fits && exponent > 0 {
		if exponent&1 == 1 {
			result, fits = multiply(result, base)
		}
		exponent >>= 1
		if fits && exponent > 0 {
			base, fits = multiply(base, base)
		}
	}
	return Int(result), fits
}

// newBig has room for a few words in the same allocation.
func newBig() *big.Int {
	n := &withRoom[big.Int, [6]big.Word]{}
	return n.head.SetBits(n.room[:0])
}

func bigArithmetic(op syntax.Op, left, right Value) (Value, bool) {
	switch op {
	case syntax.Div:
		return Float(bigRatio(left.Big(), right.Big())), true
	case syntax.Pow:
		return bigPower(left.Big(), right.Big()), true
	}
	x, y, z := big.NewInt(left.Int()), big.NewInt(right.Int()), newBig() // unlike those of Value.Big, these stay on the stack
	if left.isObject() {
		x = (*big.Int)(left.ref)
	}
	if right.isObject() {
		y = (*big.Int)(right.ref)
	}
	switch op {
	case syntax.Add:
		z.Add(x, y)
	case syntax.Sub:
		z.Sub(x, y)
	case syntax.Mul:
		checkBits(float64(x.BitLen() + y.BitLen() - 1))
		z.Mul(x, y)
	case syntax.FloorDiv:
		floorDivide(z, newBig(), x, y)
	case syntax.Mod:
		floorDivide(newBig(), z, x, y)
	case syntax.BitAnd:
		z.And(x, y)
	case syntax.BitOr:
		z.Or(x, y)
	case syntax.BitXor:
		z.Xor(x, y)
	case syntax.ShiftLeft, syntax.ShiftRight:
		return bigShift(op, x, y), true
	default:
		return None, false
	}
	return BigInt(z), true
}

func floorDivide(quotient, remainder, x, y *big.Int) {
	if y.Sign() == 0 {
		panic(divisionByZero())
	}
	if quotient.QuoRem(x, y, remainder); remainder.Sign()*y.Sign() < 0 {
		quotient.Sub(quotient, big.NewInt(1))
		remainder.Add(remainder, y)
	}
}

// bigRatio rounds x / y once, however large they are.
func bigRatio(x, y *big.Int) float64 {
	if y.Sign() == 0 {
		panic(divisionByZero())
	}
	// A quotient of 64 bits or more, made odd if it is inexact, rounds like the true one.
	shift := max(65+y.BitLen()-x.BitLen(), 0)
	quotient, remainder := new(big.Int), new(big.Int)
	quotient.QuoRem(quotient.Lsh(quotient.Abs(x), uint(shift)), new(big.Int).Abs(y), remainder)
	if remainder.Sign() != 0 {
		quotient.SetBit(quotient, 0, 1)
	}
	exact := new(big.Float).SetInt(quotient)
	ratio, _ := exact.SetMantExp(exact, -shift).Float64()
	if math.IsInf(ratio, 0) {
		panic(fault.New(fault.Overflow, "this quotient is too large to be a float").WithHint("Divide with `//`."))
	}
	if (x.Sign() < 0) != (y.Sign() < 0) {
		return -ratio
	}
	return ratio
}

func bigPower(base, exponent *big.Int) Value {
	if exponent.Sign() < 0 {
		return floatPower(toFloat(BigInt(base)), toFloat(BigInt(exponent)))
	}
	if base.BitLen() > 1 {
		times, _ := exponent.Float64()
		checkBits(float64(base.BitLen()-1) * times)
	}
	if size := base.BitLen(); 1 < size && size < 32 { // start from the highest power that fits a word
		inWord := int64(63 / size)
		word, _ := power(base.Int64(), inWord)
		rest, _ := power(base.Int64(), exponent.Int64()%inWord)
		z := newBig().Exp(big.NewInt(word.Int()), big.NewInt(exponent.Int64()/inWord), nil)
		return BigInt(z.Mul(z, big.NewInt(rest.Int())))
	}
	return BigInt(new(big.Int).Exp(base, exponent, nil))
}

func bigShift(op syntax.Op, x, y *big.Int) Value {
	if y.Sign() < 0 {
		panic(fault.New(fault.Value, "a shift cannot be by a negative count"))
	}
	places, _ := y.Float64()
	if op == syntax.ShiftRight || x.Sign() == 0 {
		return BigInt(new(big.Int).Rsh(x, uint(min(places, MaxBits+1))))
	}
	checkBits(float64(x.BitLen()) + places)
	return BigInt(new(big.Int).Lsh(x, uint(places)))
}

// Truncate is int(x) for a float.
func Truncate(x float64) Value {
	switch {
	case math.Abs(x) < 0x1p63:
		return Int(int64(x))
	case math.IsNaN(x):
		panic(fault.New(fault.Value, "nan cannot become a whole number"))
	case math.IsInf(x, 0):
		panic(fault.New(fault.Overflow, "infinity cannot become a whole number"))
	}
	n, _ := big.NewFloat(x).Int(nil)
	return BigInt(n)
}

// TruncateRatio is int(x) for a fraction.
func TruncateRatio(x *big.Rat) Value { return BigInt(new(big.Int).Quo(x.Num(), x.Denom())) }
