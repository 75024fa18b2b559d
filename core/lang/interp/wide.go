package interp

import (
	"math"
	"math/big"
	"math/bits"
	"unsafe"

	"drawbook/core/lang/syntax"
)

// wide is a natural number of 128 bits. Hashes and congruential generators stay within
// those, and math/big would take a dozen calls and several allocations for each step.
type wide struct{ high, low uint64 }

// wideOf takes the words of a Big.
func wideOf(words []big.Word) wide {
	if len(words) > 1 {
		return wide{uint64(words[1]), uint64(words[0])}
	}
	return wide{0, uint64(words[0])}
}

// roomyBig is a Big with room for a wide.
type roomyBig = withRoom[big.Int, [2]big.Word]

// wideBinary runs a binary instruction on two of Python's ints, if 128 bits can settle it.
// A result that only the next operator uses, as in (a * x + c) % m, leaves its room for a later one.
func (t *Thread) wideBinary(in *instruction, result, left, right *Value) bool {
	x, leftFits := wide{0, left.bits}, left.Int() >= 0
	y, rightFits := wide{0, right.bits}, right.Int() >= 0
	if left.isObject() {
		n := (*big.Int)(left.ref)
		x, leftFits = wideOf(n.Bits()), len(n.Bits()) <= 2 && n.Sign() > 0
	}
	if right.isObject() {
		n := (*big.Int)(right.ref)
		y, rightFits = wideOf(n.Bits()), len(n.Bits()) <= 2 && n.Sign() > 0
	}
	if !leftFits || !rightFits {
		return false
	}
	if in.operator == syntax.Div { // dividing by a power of two rounds nothing further
		k := y.exponent()
		if x.high != 0 || k < 0 {
			return false
		}
		*result = Float(float64(x.low) / math.Float64frombits(uint64(1023+k)<<52))
		return true
	}
	z, fits := wideArithmetic(in.operator, x, y)
	if !fits {
		return false
	}
	newest, _ := t.newest.(*Big)
	if last := unsafe.Pointer(t.lastWide); last != nil && unsafe.Pointer(newest) == last &&
		(in.n&leftComputed != 0 && left.ref == last || in.n&rightComputed != 0 && right.ref == last) {
		t.spareWide = t.lastWide
	}
	if z.high == 0 && z.low <= math.MaxInt64 {
		*result, t.newest = Int(int64(z.low)), nil
		return true
	}
	n := t.spareWide
	if n == nil {
		n = &roomyBig{}
	}
	n.room = [2]big.Word{big.Word(z.low), big.Word(z.high)}
	t.lastWide, t.spareWide, t.newest = n, nil, (*Big)(n.head.SetBits(n.room[:]))
	*result = Of(t.newest)
	return true
}

// exponent returns k if w is 2**k, and otherwise -1.
func (w wide) exponent() int {
	switch {
	case bits.OnesCount64(w.high)+bits.OnesCount64(w.low) != 1:
		return -1
	case w.low != 0:
		return bits.TrailingZeros64(w.low)
	}
	return 64 + bits.TrailingZeros64(w.high)
}

func (w wide) shiftRight(count uint64) wide {
	if count >= 64 {
		return wide{0, w.high >> (count - 64)}
	}
	return wide{w.high >> count, w.low>>count | w.high<<(64-count)}
}

// wideArithmetic reports false for whatever 128 bits cannot settle, errors included.
func wideArithmetic(op syntax.Op, x, y wide) (z wide, fits bool) {
	var carry uint64
	fits = true
	switch op {
	case syntax.Add:
		z.low, carry = bits.Add64(x.low, y.low, 0)
		z.high, carry = bits.Add64(x.high, y.high, carry)
	case syntax.Sub:
		z.low, carry = bits.Sub64(x.low, y.low, 0)
		z.high, carry = bits.Sub64(x.high, y.high, carry)
	case syntax.Mul:
		z.high, z.low = bits.Mul64(x.low, y.low)
		carry = x.high | y.high
	case syntax.FloorDiv, syntax.Mod:
		var rest wide
		if k := y.exponent(); k >= 0 {
			mask := wide{math.MaxUint64, math.MaxUint64}.shiftRight(uint64(128 - k))
			z, rest = x.shiftRight(uint64(k)), wide{x.high & mask.high, x.low & mask.low}
		} else if fits = y.high == 0 && y.low != 0; fits {
			z.high = x.high / y.low
			z.low, rest.low = bits.Div64(x.high%y.low, x.low, y.low)
		}
		if op == syntax.Mod {
			z = rest
		}
	case syntax.BitAnd:
		z = wide{x.high & y.high, x.low & y.low}
	case syntax.BitOr:
		z = wide{x.high | y.high, x.low | y.low}
	case syntax.BitXor:
		z = wide{x.high ^ y.high, x.low ^ y.low}
	case syntax.ShiftLeft:
		z, fits = wide{x.low >> (64 - y.low), x.low << y.low}, x.high|y.high == 0 && y.low <= 64
	case syntax.ShiftRight:
		z, carry = x.shiftRight(y.low), y.high
	default:
		fits = false
	}
	return z, fits && carry == 0
}
