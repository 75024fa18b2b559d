package interp

import (
	"fmt"
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// Range is a range. Step is never 0.
type Range struct{ Start, Stop, Step int64 }

// Type implements Object.
func (r *Range) Type() *Type { return RangeType }

// Repr implements Representer.
func (r *Range) Repr(*Thread) string {
	if r.Step == 1 {
		return fmt.Sprintf("range(%d, %d)", r.Start, r.Stop)
	}
	return fmt.Sprintf("range(%d, %d, %d)", r.Start, r.Stop, r.Step)
}

func (r *Range) count() uint64 { return countSteps(r.Start, r.Stop, r.Step) }

// Len implements Sized.
func (r *Range) Len(*Thread) int {
	if r.count() > math.MaxInt64 {
		panic(fault.New(fault.Overflow, "the length of this range does not fit in 64 bits"))
	}
	return int(r.count())
}

// Iterate implements Iterable.
func (r *Range) Iterate(t *Thread) Iterator {
	return t.newCursor(Of(r))
}

// GetItem implements Indexable.
func (r *Range) GetItem(t *Thread, key Value) Value {
	slice, ok := key.Object().(*Slice)
	if !ok {
		return Int(r.Start + int64(t.position(key, r.Len(t), "range"))*r.Step)
	}
	start, stop, step := slice.Bounds(t, r.Len(t))
	scaled := func(origin int64, steps int) int64 {
		return int64(t.Int(t.Binary(syntax.Add, Int(origin), t.Binary(syntax.Mul, Int(steps), Int(r.Step))), "this range"))
	}
	return Of(&Range{scaled(r.Start, start), scaled(r.Start, stop), scaled(0, step)})
}

// Contains implements Container.
func (r *Range) Contains(t *Thread, item Value) bool {
	if item.Kind() != IntKind {
		return t.search(Of(r), item)
	}
	before := countSteps(r.Start, item.Int(), r.Step)
	return before < r.count() && r.Start+int64(before)*r.Step == item.Int()
}

// essence is equal for ranges that hold the same numbers.
func (r *Range) essence() [3]uint64 {
	count := r.count()
	return [3]uint64{count, uint64(r.Start) * min(count, 1), uint64(r.Step) * min(count/2, 1)}
}

// Hash implements Hasher.
func (r *Range) Hash(*Thread) uint64 { return r.count() }

// Binary implements Operand.
func (r *Range) Binary(_ *Thread, op syntax.Op, other Value, _ bool) (Value, bool) {
	right, ok := other.Object().(*Range)
	if !ok || op != syntax.Equal && op != syntax.NotEqual {
		return None, false
	}
	return Bool((r.essence() == right.essence()) == (op == syntax.Equal)), true
}

// fill sets words to the numbers from the one at first on.
func (r *Range) fill(words []uint64, first uint64) []uint64 {
	for i := range words {
		words[i] = uint64(r.Start) + (first+uint64(i))*uint64(r.Step)
	}
	return words
}
