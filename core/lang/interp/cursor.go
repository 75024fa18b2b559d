package interp

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/lang/syntax"
)

// The commonest iterators are types of their own, so that a loop can step them without closures or tuples.

// cursor goes through a list, a tuple, a range or an ASCII string.
type cursor struct {
	over  Value
	index int
	step  int  // 1, or -1 from the end
	ahead int  // see Loop.Ahead
	set   *Set // if over is a tuple of its members, as far as they are listed
	size  int  // of that
	done  bool
	guard journal.Guard
}

func (t *Thread) newCursor(over Value) *cursor {
	c := &cursor{over: over, step: 1}
	t.Own(&c.guard)
	return c
}

// ReversedType is that of the results of `reversed`.
var ReversedType = NewType("reversed")

// Reversed is reversed(v), if v is a list, a tuple or a range.
func (t *Thread) Reversed(v Value) (Value, bool) {
	if !isPlainSequence(v) {
		return None, false
	}
	c := t.newCursor(v)
	c.index, c.step = t.Len(v)-1, -1
	return Of(c), true
}

func (c *cursor) Type() *Type {
	if c.step < 0 {
		return ReversedType
	}
	return IteratorType
}

func (c *cursor) Next(t *Thread) (item Value, ok bool) {
	if c.done {
		return None, false
	}
	t.Touch(&c.guard, c)
	switch over := c.over.Object().(type) {
	case *List:
		ok = over.load(&item, uint64(c.index))
	case *Tuple:
		if c.set != nil {
			if c.set.checkSize(c.size, "set"); c.index == len(over.Items) && c.index < c.size {
				over = c.set.listed(c.index)
				c.over = Of(over)
			}
		}
		item, ok = itemAt(over.Items, c.index)
	case *Range:
		item, ok = Int(over.Start+int64(c.index)*over.Step), c.index >= 0 && uint64(c.index) < over.count()
	case *Str:
		if ok = c.index < len(over.text); ok {
			item = Of(&characters[over.text[c.index]])
		}
	}
	c.index, c.done = c.index+c.step, !ok
	return item, ok
}

func (c *cursor) Snapshot() func() {
	over, index, done := c.over, c.index, c.done
	return func() { c.over, c.index, c.done = over, index, done }
}

// rows is enumerate or zip. It makes tuples of an item of each part.
type rows struct {
	count        Value // goes first in each row, unless it is None
	parts        []Iterator
	strict, done bool
	plain        bool // the parts are cursors, none of them twice, and may differ in length
	guard        journal.Guard
	room         [2]Iterator
}

var enumerateType, zipType = NewType("enumerate"), NewType("zip")

// Enumerate is enumerate(iterable, start), for a start that is an int.
func (t *Thread) Enumerate(iterable Iterator, start Value) Value {
	r := &rows{count: start}
	r.parts = append(r.room[:0], iterable)
	_, r.plain = iterable.(*cursor)
	t.Own(&r.guard)
	return Of(r)
}

// Zip is zip(*iterables, strict=strict).
func (t *Thread) Zip(iterables []Value, strict bool) Value {
	r := &rows{strict: strict, plain: !strict}
	r.parts = r.room[:0]
	for _, iterable := range iterables {
		part := t.Iterate(iterable)
		_, isCursor := part.(*cursor)
		r.parts, r.plain = append(r.parts, part), r.plain && isCursor && Of(part) != iterable && !is[*Instance](iterable)
	}
	t.Own(&r.guard)
	return Of(r)
}

func (r *rows) Type() *Type {
	if r.count.Given() {
		return enumerateType
	}
	return zipType
}

func (r *rows) width() int {
	if r.count.Given() {
		return 2
	}
	return len(r.parts)
}

func (r *rows) Next(t *Thread) (Value, bool) {
	mark := len(t.scratch)
	row, tuple := t.borrow(r.width()), None
	more := r.fill(t, row)
	if more {
		tuple = TupleOf(row...)
	}
	t.giveBack(mark)
	return tuple, more
}

// fill puts the next row in place, or reports false.
func (r *rows) fill(t *Thread, row []Value) bool {
	if r.done {
		return false
	}
	t.Touch(&r.guard, r)
	t.Nest() // iterators wrap one another to any depth
	items, filled := row[len(row)-len(r.parts):], 0
	for more := true; more && filled < len(items); {
		if items[filled], more = r.parts[filled].Next(t); more {
			filled++
		}
	}
	if filled < len(items) && r.strict {
		r.checkEnded(t, filled)
	}
	t.Unnest()
	r.done = filled < len(items) || filled == 0
	if r.count.has(IntKind) && r.count.Int() < math.MaxInt64 {
		row[0] = r.count
		r.count.bits++
	} else if r.count.Given() {
		row[0], r.count = r.count, t.Binary(syntax.Add, r.count, Int(1))
	}
	return !r.done
}

// checkEnded raises unless every part ends with the one that has.
func (r *rows) checkEnded(t *Thread, ended int) {
	for _, part := range r.parts[1:] {
		more := ended > 0
		if !more {
			_, more = part.Next(t)
		}
		if more {
			panic(fault.New(fault.Value, "the arguments of `zip` differ in length"))
		}
	}
}

func (r *rows) Snapshot() func() {
	count, done := r.count, r.done
	return func() { r.count, r.done = count, done }
}
