package array

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/base/pytext"
)

// Copy returns a contiguous array with the same items.
func (a *Array) Copy() *Array {
	out := Uncleared(a.dtype, a.shape...)
	if a.size > 0 {
		movers[a.Kind()].assign(out, a)
	}
	return out
}

// AsType returns a converted copy that keeps a's order in memory, as NumPy's
// astype does. That order decides how sums round and whether reshape copies.
func (a *Array) AsType(dtype DType) *Array {
	if a.columnMajor() {
		return a.T().AsType(dtype).T()
	}
	if converted := a.Cast(dtype); converted != a {
		return converted
	}
	return a.Copy()
}

// Cast returns a itself if it has the dtype, otherwise a converted contiguous copy.
func (a *Array) Cast(dtype DType) *Array {
	if a.dtype == dtype || dtype == Str && a.dtype > Str {
		return a
	}
	if dtype == Str {
		dtype = a.dtype.asText()
	}
	if a.weak && dtype.Kind() == IntKind {
		checkFits(a, dtype)
	}
	out := Uncleared(dtype, a.shape...)
	switch {
	case a.size == 0:
	case a.Kind() == dtype.Kind():
		movers[a.Kind()].assign(out, a)
	case dtype.Kind() == FloatKind:
		toFloats(out.buffer.Floats, a)
	case dtype.Kind() == IntKind:
		toInts(out.buffer.Ints, a, dtype)
	case dtype.Kind() == BoolKind:
		toBools(out.buffer.Bools, a)
	case dtype.Kind() == ComplexKind:
		for i, x := range a.Floats() {
			out.buffer.Complexes[i] = complex(x, 0)
		}
	default:
		memory.Reserve(a.size, int(a.dtype.asText()-Str))
		flat := a.Ravel()
		for i := range out.buffer.Strings {
			out.buffer.Strings[i] = flat.ItemText(i)
		}
	}
	out.narrow()
	return out
}

// checkFits refuses a Python number that an integer dtype cannot hold.
func checkFits(a *Array, dtype DType) {
	least, most := dtype.Range()
	switch x := math.Trunc(a.Floats()[0]); {
	case math.IsNaN(x):
		panic(fault.New(fault.Value, "cannot convert float NaN to integer").
			WithHint("An array of integers cannot hold NaN. Make it with `dtype=float`."))
	case a.Kind() == IntKind && dtype == Uint64 && x >= 0:
	case x < float64(least) || x >= float64(most)+1:
		panic(fault.New(fault.Overflow, "the number %s is out of bounds for %s", a.ItemText(0), dtype))
	}
}

func toFloats(out []float64, a *Array) {
	switch a.Kind() {
	case BoolKind:
		for i, truth := range items[bool](a) {
			out[i] = float64(number(truth))
		}
	case IntKind:
		for i, n := range items[int64](a) {
			out[i] = float64(n)
		}
	case ComplexKind:
		for i, z := range items[complex128](a) {
			out[i] = real(z)
		}
	default:
		for i, text := range items[string](a) {
			x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
			if errors.Is(err, strconv.ErrSyntax) || strings.ContainsAny(text, "xX") {
				panic(fault.New(fault.Value, "could not convert string to float: %s", pytext.Quote(text)))
			}
			out[i] = x
		}
	}
}

func toInts(out []int64, a *Array, dtype DType) {
	switch a.Kind() {
	case BoolKind:
		for i, truth := range items[bool](a) {
			out[i] = int64(number(truth))
		}
	case StrKind:
		for i, text := range items[string](a) {
			n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
			if least, most := dtype.Range(); err != nil || n < least || n > most {
				panic(fault.New(fault.Value, "could not convert string to %s: %s", dtype, pytext.Quote(text)))
			}
			out[i] = n
		}
	default:
		// Go leaves an out-of-range conversion to the processor. This is x86's answer.
		lowest := int64(math.MinInt64)
		if dtype < Uint32 {
			lowest = math.MinInt32
		}
		limit := -float64(lowest)
		for i, x := range a.Floats() {
			if math.Abs(x) < limit {
				out[i] = int64(x)
			} else {
				out[i] = lowest
			}
		}
	}
}

func toBools(out []bool, a *Array) {
	switch a.Kind() {
	case IntKind:
		markNonzero(out, items[int64](a))
	case FloatKind:
		markNonzero(out, items[float64](a))
	case ComplexKind:
		markNonzero(out, items[complex128](a))
	default:
		markNonzero(out, items[string](a))
	}
}

func markNonzero[T Item](out []bool, values []T) {
	var zero T
	for i, value := range values {
		out[i] = value != zero
	}
}

// narrow rounds, wraps or cuts the items of a contiguous array to fit its dtype.
func (a *Array) narrow() {
	switch {
	case a.dtype > Str:
		cutTexts(items[string](a), int(a.dtype-Str))
	case !a.dtype.Narrow():
	case a.Kind() == FloatKind:
		roundFloats(items[float64](a), a.dtype)
	default:
		wrapInts(items[int64](a), a.dtype)
	}
}

func roundFloats(values []float64, dtype DType) {
	if dtype == Float32 {
		for i, x := range values {
			values[i] = float64(float32(x))
		}
		return
	}
	for i, x := range values {
		values[i] = roundToHalf(x)
	}
}

// roundToHalf rounds to the nearest IEEE binary16, ties to even.
func roundToHalf(x float64) float64 {
	size := math.Abs(x)
	if size >= 65520 { // halfway from the largest half, 65504, to 2^16
		return x * math.Inf(1)
	}
	// Adding 2^(e+42) leaves ten bits below 2^e. Subnormals share e = -14.
	exponent := max(math.Float64bits(size)>>52, 1023-14)
	shifter := math.Float64frombits((exponent + 42) << 52)
	return math.Copysign(size+shifter-shifter, x)
}

func wrapInts(values []int64, dtype DType) {
	if dtype == Uint64 && len(values) > 0 && slices.Min(values) < 0 {
		panic(fault.New(fault.Unsupported, "values of uint64 from 2**63 on are not supported, and a result below 0 wraps round to one").
			WithHint("Convert with `.astype(int)` first, or use Python's own integers, which have no limit."))
	}
	least, most := dtype.Range()
	for i, n := range values {
		values[i] = (n-least)&(most-least) + least
	}
}

func cutTexts(texts []string, width int) {
	for i, text := range texts {
		if len(text) <= width {
			continue
		}
		kept := 0
		for start := range text {
			kept++
			if kept > width {
				texts[i] = text[:start]
				break
			}
		}
	}
}
