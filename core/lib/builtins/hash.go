package builtins

import (
	"math"
	"math/big"
	"math/bits"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
)

// Hash is hash(v), with CPython's value wherever that is the same in every run.
// Dicts and sets use Thread.Hash, which is quicker.
func Hash(t *thread, v value) int64 {
	t.Hash(v) // raises for what can change
	t.Nest()
	hash := uncheckedHash(t, v)
	t.Unnest()
	if hash == -1 { // in C that stands for an error
		return -2
	}
	return hash
}

func uncheckedHash(t *thread, v value) int64 {
	switch object := v.Object().(type) {
	case nil, *interp.Big:
		return hashNumber(v)
	case interp.Exact:
		return hashRatio(object.Ratio())
	case *interp.Complex:
		return Hash(t, interp.Float(real(*object))) + 1000003*Hash(t, interp.Float(imag(*object)))
	case *interp.Str: // CPython's differs from run to run, so any will do: this is FNV-1a
		text, _ := v.Text()
		hash := uint64(14695981039346656037)
		for i := range len(text) {
			hash = (hash ^ uint64(text[i])) * 1099511628211
		}
		return int64(hash)
	case *interp.Tuple: // the rounds of Collet's xxHash
		const first, second, fifth = 11400714785074694791, 14029467366897019727, 2870177450012600261
		hash := uint64(fifth)
		for _, item := range object.Items {
			hash = bits.RotateLeft64(hash+uint64(Hash(t, item))*second, 31) * first
		}
		return int64(hash + (uint64(len(object.Items)) ^ fifth ^ 3527539))
	case *interp.Instance:
		if _, defined := object.Type().Member("__hash__"); defined {
			whole := t.Integer(t.CallMethod(v, "__hash__"), "the result of `__hash__`")
			if whole.Kind() == interp.IntKind {
				return whole.Int()
			}
			return hashNumber(whole)
		}
		if part := interp.Unwrap(v); part != v {
			return Hash(t, part)
		}
	}
	panic(fault.New(fault.Unsupported, "Drawbook has no `hash` for %s", interp.Describe(v)).
		WithHint("Hash a tuple of numbers and strings."))
}

func hashNumber(v value) int64 {
	switch {
	case v.IsNone():
		return 0xfca86420
	case v.Object() == nil && v.Kind() != interp.FloatKind:
		return v.Int() % hashPrime
	case v.Kind() != interp.FloatKind:
		return hashRatio(new(big.Rat).SetInt(v.Big()))
	case math.IsNaN(v.Float()):
		return 0
	case math.IsInf(v.Float(), 0):
		return int64(math.Copysign(314159, v.Float()))
	}
	// Doubling, modulo that prime, turns 61 bits round by one.
	fraction, exponent := math.Frexp(math.Abs(v.Float()))
	whole, turn := uint64(fraction*0x1p53), ((exponent-53)%61+61)%61
	return int64((whole<<turn|whole>>(61-turn))&hashPrime) * int64(math.Copysign(1, v.Float()))
}

const hashPrime = 1<<61 - 1

// hashRatio is the number's size modulo that prime, with its sign.
func hashRatio(x *big.Rat) int64 {
	prime := big.NewInt(hashPrime)
	inverse := new(big.Int).ModInverse(x.Denom(), prime)
	if inverse == nil {
		return int64(x.Sign()) * 314159
	}
	return inverse.Rem(inverse.Mul(inverse, x.Num()), prime).Int64()
}
