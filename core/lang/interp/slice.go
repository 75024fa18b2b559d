package interp

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// Slice is start:stop:step. Each part may be None.
type Slice struct{ Start, Stop, Step Value }

// Type implements Object.
func (s *Slice) Type() *Type { return SliceType }

// Binary implements Operand: slices compare as the tuples of their parts do.
func (s *Slice) Binary(t *Thread, op syntax.Op, other Value, _ bool) (Value, bool) {
	right, ok := other.Object().(*Slice)
	if !ok || op != syntax.Equal && op != syntax.NotEqual {
		return None, false
	}
	return t.Binary(op, NewTuple(s.Start, s.Stop, s.Step), NewTuple(right.Start, right.Stop, right.Step)), true
}

// Repr implements Representer.
func (s *Slice) Repr(t *Thread) string {
	return t.ReprItems(s, "slice(", []Value{s.Start, s.Stop, s.Step}, ")")
}

// Span applies the slice to a sequence: it picks start, start+step... count times.
func (s *Slice) Span(t *Thread, length int) (start, step, count int) {
	start, stop, step := s.Bounds(t, length)
	if step == 1 {
		return start, 1, max(stop-start, 0)
	}
	return start, step, int(countSteps(int64(start), int64(stop), int64(step)))
}

// Bounds is slice.indices(length).
func (s *Slice) Bounds(t *Thread, length int) (start, stop, step int) {
	step = 1
	if !s.Step.IsNone() {
		step = t.clamped(s.Step)
	}
	if step == 0 {
		panic(fault.New(fault.Value, "the step of a slice cannot be 0"))
	}
	lowest, highest := 0, length
	if step < 0 {
		lowest, highest = -1, length-1
	}
	bound := func(v Value, fallback int) int {
		if v.IsNone() {
			return fallback
		}
		i := int(v.Int())
		if !v.has(IntKind) {
			i = t.clamped(v)
		}
		if i < 0 {
			i += length
		}
		return min(max(i, lowest), highest)
	}
	if step < 0 {
		return bound(s.Start, highest), bound(s.Stop, lowest), step
	}
	return bound(s.Start, lowest), bound(s.Stop, highest), step
}

func (t *Thread) clamped(v Value) int {
	whole := t.Integer(v, "each part of a slice")
	if whole.isObject() {
		return whole.Big().Sign() * math.MaxInt
	}
	return max(int(whole.Int()), -math.MaxInt)
}

// countSteps is len(range(start, stop, step)). Unsigned differences cannot overflow.
func countSteps(start, stop, step int64) uint64 {
	switch {
	case step == 1 && start < stop:
		return uint64(stop - start)
	case step > 0 && start < stop:
		return (uint64(stop-start)-1)/uint64(step) + 1
	case step < 0 && start > stop:
		return (uint64(start-stop)-1)/uint64(-step) + 1
	}
	return 0
}
