package stdlib

import (
	"fmt"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/lib/builtins"
)

// deque is a ring buffer.
type deque struct {
	size, first int
	ring        []value
	limit       int // -1 if there is none
	guard       journal.Guard
}

var dequeType = &interp.Type{Name: "deque", Module: "collections", Base: interp.ObjectType}

func init() {
	dequeType.New = bind.Pure("deque(iterable=(), maxlen=None)",
		"A queue that is quick at both ends. With `maxlen` it keeps only the newest items.",
		"from collections import deque\ndeque(range(9), maxlen=3)", func(c call) value {
			d := &deque{limit: int(c.countOr("maxlen", -1))}
			c.Own(&d.guard)
			d.extend(c.Thread, c.Arg("iterable"))
			return interp.Of(d)
		})
	dequeType.Methods(builtins.SearchMethods...).Methods(
		pusher("append", "Adds an item on the right.", "4", false),
		pusher("appendleft", "Adds an item on the left.", "0", true),
		dequeMethod("extend(items, /)", "Adds items on the right.", "extend([4, 5])",
			func(c call) value { return dequeToChange(c.Thread, c.Self()).extend(c.Thread, c.Arg("items")) }),
		popper("pop", "Takes an item from the right.", false),
		popper("popleft", "Takes an item from the left.", true),
		dequeMethod("clear()", "Takes out every item.", "clear()", func(c call) value {
			d := dequeToChange(c.Thread, c.Self())
			d.ring, d.first, d.size = nil, 0, 0
			return interp.None
		}),
		dequeMethod("extendleft(items, /)", "Adds items on the left, one by one.", "extendleft([0, -1])", func(c call) value {
			for _, item := range c.List("items") {
				dequeToChange(c.Thread, c.Self()).push(item, true)
			}
			return interp.None
		}),
		dequeMethod("rotate(n=1, /)", "Moves `n` items from the right to the left.", "rotate()", rotate),
		asList("insert(i, item, /)", "Puts an item in before place `i`.", "insert(1, 9)"),
		asList("remove(item, /)", "Takes out the first item that is equal.", "remove(2)"),
		asList("reverse()", "Turns the order round.", "reverse()"),
		bind.Pure("copy()", "A new deque of the same items.", "from collections import deque\ndeque([1, 2]).copy()",
			func(c call) value { return self[*deque](&c).like(c.Thread, c.Self()) }),
	).Properties(bind.Pure("maxlen", "The most items that it keeps, or None.", "from collections import deque\ndeque(maxlen=3).maxlen",
		func(c call) value {
			if limit := self[*deque](&c).limit; limit >= 0 {
				return interp.Int(limit)
			}
			return interp.None
		}))
}

// like makes a deque of other items with the same limit.
func (d *deque) like(t *thread, items value) value {
	twin := &deque{limit: d.limit}
	t.Own(&twin.guard)
	twin.extend(t, items)
	return interp.Of(twin)
}

func rotate(c call) value {
	d := dequeToChange(c.Thread, c.Self())
	n := c.Int("n") % max(d.size, 1)
	for range max(n, -n) {
		d.push(d.pop(n < 0), n > 0)
	}
	return interp.None
}

// asList makes a method that does what a list's does. Like Python's, it takes time in proportion to the length.
func asList(signature, help, use string) *interp.Builtin {
	return dequeMethod(signature, help, use, func(c call) value {
		var args []value
		for _, param := range c.Params() {
			args = append(args, c.Arg(param))
		}
		list := c.NewList(c.Items(c.Self())...)
		c.CallMethod(list, c.Name(), args...)
		d := dequeToChange(c.Thread, c.Self())
		if d.limit >= 0 && c.Len(list) > d.limit {
			panic(fault.New(fault.Index, "this deque is full"))
		}
		d.ring, d.first, d.size = c.Items(list), 0, c.Len(list)
		return interp.None
	})
}

func dequeMethod(signature, help, use string, run func(c call) value) *interp.Builtin {
	return bind.Changes(signature, help, "from collections import deque\nq = deque([1, 2, 3])\nq."+use+"\nq", run)
}

func dequeToChange(t *thread, receiver value) *deque {
	d := receiver.Object().(*deque)
	t.Touch(&d.guard, d)
	return d
}

func pusher(name, help, argument string, left bool) *interp.Builtin {
	return dequeMethod(name+"(item, /)", help, name+"("+argument+")", func(c call) value {
		return dequeToChange(c.Thread, c.Self()).push(c.Arg("item"), left)
	}).WithQuick(func(t *thread, args []value) (value, bool) {
		if len(args) != 2 {
			return interp.None, false
		}
		return dequeToChange(t, args[0]).push(args[1], left), true
	})
}

func popper(name, help string, left bool) *interp.Builtin {
	return dequeMethod(name+"()", help, name+"()", func(c call) value {
		return dequeToChange(c.Thread, c.Self()).pop(left)
	}).WithQuick(func(t *thread, args []value) (value, bool) {
		if len(args) != 1 {
			return interp.None, false
		}
		return dequeToChange(t, args[0]).pop(left), true
	})
}

func (d *deque) at(i int) *value {
	if i += d.first; i >= len(d.ring) {
		i -= len(d.ring)
	}
	return &d.ring[i]
}

func (d *deque) push(item value, left bool) value {
	if d.size == len(d.ring) {
		ring := memory.Make[value](2*d.size + 4)
		copy(ring[copy(ring, d.ring[d.first:]):], d.ring[:d.first])
		d.ring, d.first = ring, 0
	}
	place := d.size
	if left {
		d.first, place = (d.first+len(d.ring)-1)%len(d.ring), 0
	}
	*d.at(place) = item
	d.size++
	if d.limit >= 0 && d.size > d.limit {
		d.pop(!left)
	}
	return interp.None
}

func (d *deque) extend(t *thread, from value) value {
	for _, item := range t.Items(from) {
		d.push(item, false)
	}
	return interp.None
}

func (d *deque) pop(left bool) (item value) {
	if d.size == 0 {
		panic(fault.New(fault.Index, "this deque is empty, so there is nothing to pop"))
	}
	place := d.at(d.size - 1)
	d.size--
	if left {
		place = d.at(0)
		if d.first++; d.first == len(d.ring) {
			d.first = 0
		}
	}
	item, *place = *place, interp.None
	return item
}

func (d *deque) place(t *thread, key value) *value {
	i := t.Int(key, "the index of a deque")
	if i < -d.size || i >= d.size {
		panic(fault.New(fault.Index, "index %d is out of range for a deque of length %d", i, d.size))
	}
	return d.at((i + d.size) % d.size)
}

func (d *deque) Type() *interp.Type                 { return dequeType }
func (d *deque) HasOneType()                        {}
func (d *deque) StartsWithLength()                  {}
func (d *deque) Len(*thread) int                    { return d.size }
func (d *deque) GetItem(t *thread, key value) value { return *d.place(t, key) }

func (d *deque) SetItem(t *thread, key, item value) {
	t.Touch(&d.guard, d)
	*d.place(t, key) = item
}

func (d *deque) DeleteItem(t *thread, key value) {
	d.place(t, key)
	list := t.NewList(t.Items(interp.Of(d))...)
	t.DeleteItem(list, key)
	t.Touch(&d.guard, d)
	d.ring, d.first, d.size = t.Items(list), 0, d.size-1
}

func (d *deque) Update(t *thread, op syntax.Op, other value) (value, bool) {
	if op == syntax.Add {
		dequeToChange(t, interp.Of(d)).extend(t, other)
	}
	return interp.Of(d), op == syntax.Add
}

func (d *deque) Snapshot() func() {
	ring, first, size := memory.Clone(d.ring), d.first, d.size
	return func() { d.ring, d.first, d.size = ring, first, size }
}

func (d *deque) ListItems() []value {
	items := memory.Make[value](d.size)
	for i := range items {
		items[i] = *d.at(i)
	}
	return items
}

func (d *deque) Truth(*thread) bool { return d.size > 0 }

// dequeWalk goes through a deque, which must keep its ends meanwhile.
type dequeWalk struct {
	over               *deque
	first, size, index int
	guard              journal.Guard
}

func (d *deque) Iterate(t *thread) interp.Iterator {
	w := &dequeWalk{over: d, first: d.first, size: d.size}
	t.Own(&w.guard)
	return w
}

func (w *dequeWalk) Type() *interp.Type { return interp.IteratorType }

func (w *dequeWalk) Next(t *thread) (value, bool) {
	if w.index <= w.size && (w.over.first != w.first || w.over.size != w.size) {
		panic(fault.New(fault.Runtime, "this deque changed while a loop was going through it"))
	}
	t.Touch(&w.guard, w)
	if w.index++; w.index > w.size {
		return interp.None, false
	}
	return *w.over.at(w.index - 1), true
}

func (w *dequeWalk) Snapshot() func() {
	index := w.index
	return func() { w.index = index }
}

func (d *deque) Repr(t *thread) string {
	closer := "])"
	if d.limit >= 0 {
		closer = fmt.Sprintf("], maxlen=%d)", d.limit)
	}
	return t.ReprItems(d, "deque([", t.Items(interp.Of(d)), closer)
}

func (d *deque) Binary(t *thread, op syntax.Op, other value, _ bool) (value, bool) {
	_, isDeque := interp.As[*deque](other)
	if isDeque && (op.IsComparison() || op == syntax.Add) {
		other = interp.NewTuple(t.Items(other)...)
	} else if op != syntax.Mul || !other.IsNumber() {
		return interp.None, false
	}
	result := t.Binary(op, interp.NewTuple(t.Items(interp.Of(d))...), other)
	if op.IsComparison() {
		return result, true
	}
	return d.like(t, result), true
}
