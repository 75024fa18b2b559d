package interp

import (
	"cmp"
	"math"
	"math/big"

	"drawbook/core/lang/syntax"
)

// relation is how two values are ordered. A comparison is a set of relations.
type relation uint8

const (
	below relation = 1 << iota
	level
	above
	unordered // a NaN, or sets of which neither holds the other
)

var satisfies = [...]relation{
	syntax.Less: below, syntax.LessEqual: below | level,
	syntax.Greater: above, syntax.GreaterEqual: above | level,
	syntax.Equal: level, syntax.NotEqual: below | above | unordered,
}

func holds(op syntax.Op, r relation) bool { return satisfies[op]&r != 0 }

func relate[T cmp.Ordered](x, y T) relation {
	switch {
	case x < y:
		return below
	case x > y:
		return above
	case x == y:
		return level
	}
	return unordered
}

// exactInFloat reports whether v, which is no object, converts to float64 without rounding.
func exactInFloat(v Value) bool { return v.tag()&fractional != 0 || v.bits+1<<53 <= 1<<54 }

// relateNumbers compares exactly: 2**53 + 1 is above the float 2**53.
func relateNumbers(x, y Value) relation {
	if !x.isObject() && !y.isObject() {
		if (x.tag()|y.tag())&fractional == 0 {
			return relate(x.Int(), y.Int())
		}
		if exactInFloat(x) && exactInFloat(y) {
			return relate(x.Float(), y.Float())
		}
	}
	if (x.tag()|y.tag())&fractional == 0 {
		return relate(x.Big().Cmp(y.Big()), 0)
	}
	var exact [2]*big.Float
	for i, v := range [2]Value{x, y} {
		switch {
		case v.Kind() != FloatKind:
			exact[i] = new(big.Float).SetInt(v.Big())
		case math.IsNaN(v.Float()):
			return unordered
		default:
			exact[i] = big.NewFloat(v.Float())
		}
	}
	return relate(exact[0].Cmp(exact[1]), 0)
}

// Equal is how containers compare their items: "x is y or x == y".
func (t *Thread) Equal(x, y Value) bool {
	if x == y {
		return true
	}
	if found := quickRelation(&x, &y, deepestKey); found != 0 {
		return found == level
	}
	return t.Truth(t.Binary(syntax.Equal, x, y))
}

// surelyDiffer spares most calls of Equal for two values that are not identical.
func surelyDiffer(x, y Value) bool {
	left, isText := x.Object().(*Str)
	return isText && x.bits == y.bits && y.isObject() && left.head != (*Str)(y.ref).head || x.has(IntKind) && y.has(IntKind)
}

// Less is Holds for `<`, in a form that is inlined.
func (t *Thread) Less(x, y Value) bool { return lessOr(t, x, y, (*Thread).Holds) }

// lessOr takes the slow way as a parameter, since the inliner then counts less for its call.
func lessOr(t *Thread, x, y Value, slow func(*Thread, syntax.Op, Value, Value) bool) bool {
	if x.has(FloatKind) && y.ref == x.ref {
		return math.Float64frombits(x.bits) < math.Float64frombits(y.bits)
	}
	return slow(t, syntax.Less, x, y)
}

// Holds is bool(x op y) for a comparison.
func (t *Thread) Holds(op syntax.Op, x, y Value) bool {
	var found relation
	switch {
	case x.has(FloatKind) && y.has(FloatKind):
		found = relate(math.Float64frombits(x.bits), math.Float64frombits(y.bits))
	case x.has(IntKind) && y.has(IntKind):
		found = relate(x.Int(), y.Int())
	default:
		// Most tuples in a heap are settled by a number that stands first.
		if a, b := firstOfTuple(x), firstOfTuple(y); a.has(FloatKind) && b.has(FloatKind) {
			found = relate(math.Float64frombits(a.bits), math.Float64frombits(b.bits)) & (below | above)
		} else if a.has(IntKind) && b.has(IntKind) {
			found = relate(a.Int(), b.Int()) & (below | above)
		}
		if found == 0 {
			found = quickRelation(&x, &y, deepestKey)
		}
		if found == 0 {
			return t.Truth(t.Binary(op, x, y))
		}
	}
	return holds(op, found)
}

func firstOfTuple(v Value) Value {
	if tuple, ok := v.Object().(*Tuple); ok && len(tuple.Items) > 0 {
		return tuple.Items[0]
	}
	return None
}

// deepestKey is how many levels of tuples the quick ways to compare and to hash go into.
const deepestKey = 2

// quickRelation compares ints and floats, two strings, or tuples of those to so many levels. It returns 0 for anything else.
func quickRelation(x, y *Value, levels int) relation {
	switch kind := sumKind(x, y) &^ numpyBit; {
	case kind == IntKind:
		return relate(int64(x.bits), int64(y.bits))
	case kind == FloatKind && exactInFloat(*x) && exactInFloat(*y):
		return relate(x.number(), y.number())
	case !x.isObject() || !y.isObject() || x.bits != y.bits: // they are not objects of one Go type
		return 0
	}
	switch left := x.Object().(type) {
	case *Str:
		return left.relate((*Str)(y.ref))
	case *Tuple:
		if levels == 0 {
			return 0
		}
		right := (*Tuple)(y.ref)
		for i := range min(len(left.Items), len(right.Items)) {
			found := level
			switch a, b := &left.Items[i], &right.Items[i]; {
			case *a == *b:
			case a.has(IntKind) && b.has(IntKind):
				found = relate(a.Int(), b.Int())
			case a.has(FloatKind) && b.has(FloatKind):
				found = relate(math.Float64frombits(a.bits), math.Float64frombits(b.bits))
			default:
				found = quickRelation(a, b, levels-1)
			}
			if found != level {
				return found
			}
		}
		return relate(len(left.Items), len(right.Items))
	}
	return 0
}
