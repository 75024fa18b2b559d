package interp

import (
	"math"
	"slices"
)

// IteratorPlan describes the items that an iterator has yet to give. They are tuples
// of an item of each of the Parts; or Over[Next], Over[Next+1]...; or, if Over is
// None, Left numbers from Next on, Step apart.
type IteratorPlan struct {
	Parts      []IteratorPlan
	Over       Value
	Next, Step int64
	Left       uint64
}

type foreseeable interface {
	plan() (IteratorPlan, bool)
	skip(t *Thread, count int)
}

// Foreseeable tells compiled loops that an iterator from Thread.Indexed gives the items of over.
func Foreseeable(iterator Iterator, over Value) Iterator {
	iterator.(*stepper[int]).over = over
	return iterator
}

func planOf(iterator Object) (IteratorPlan, bool) {
	if f, ok := iterator.(foreseeable); ok {
		return f.plan()
	}
	return IteratorPlan{}, false
}

func (s *stepper[S]) plan() (IteratorPlan, bool) {
	if s.done || !s.over.Given() {
		return IteratorPlan{}, false
	}
	return IteratorPlan{Over: s.over, Next: int64(*any(&s.state).(*int))}, true
}

func (s *stepper[S]) skip(t *Thread, count int) {
	t.Touch(&s.guard, s)
	*any(&s.state).(*int) += count
}

func (c *cursor) plan() (IteratorPlan, bool) {
	if c.step < 0 || c.set != nil || is[*Str](c.over) {
		return IteratorPlan{}, false
	}
	if r, ok := c.over.Object().(*Range); ok {
		return IteratorPlan{Next: r.Start + int64(c.index)*r.Step, Step: r.Step, Left: r.count() - uint64(c.index)}, !c.done
	}
	return IteratorPlan{Over: c.over, Next: int64(c.index)}, !c.done
}

func (c *cursor) skip(t *Thread, count int) {
	t.Touch(&c.guard, c)
	c.index += count
}

func (r *rows) plan() (p IteratorPlan, ok bool) {
	if r.count.Given() {
		if !r.count.has(IntKind) || r.count.Int() < 0 {
			return p, false
		}
		p.Parts = []IteratorPlan{{Next: r.count.Int(), Step: 1, Left: math.MaxInt64 - r.count.bits}}
	}
	for i, part := range r.parts {
		inner, ok := planOf(part)
		// Parts that share an iterator would take items from one another.
		if !ok || slices.Contains(r.parts[:i], part) || len(r.parts) > 1 && inner.Parts != nil {
			return p, false
		}
		p.Parts = append(p.Parts, inner)
	}
	return p, len(r.parts) > 0 && !r.done
}

func (r *rows) skip(t *Thread, count int) {
	t.Touch(&r.guard, r)
	if r.count.Given() {
		r.count.bits += uint64(count)
	}
	for _, part := range r.parts {
		part.(foreseeable).skip(t, count)
	}
}
