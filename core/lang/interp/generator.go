package interp

import (
	"iter"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
)

// generator is a call that is paused at a yield.
type generator struct {
	code  *code
	frame *frame // nil once it has gone back to the spare ones
	guard journal.Guard
}

var generatorType = &Type{Name: "generator", Base: ObjectType, Lacks: map[string]string{"send": "", "throw": ""}}

// appetite says at which items a generator need not pause, because its caller would only ask for the next.
type appetite uint8

const (
	takesEach    appetite = iota
	keepsNumbers          // as far as the list ahead has room
	keepsAll
	dropsFalse
	dropsTrue
)

func (t *Thread) newGenerator(f *frame) Value {
	g := &generator{code: f.code, frame: f}
	f.owner, f.paused = g, true
	t.Own(&g.guard)
	return Of(g)
}

// generate starts a generator expression in the frame with registers r.
func (t *Thread) generate(c *code, r []Value, over Value) Value {
	if !isPlainSequence(over) && !is[*Str](over) { // a loop goes through those without an iterator
		iterator := t.Iterate(over)
		if w, ok := iterator.(*walk); ok && Of(w) != over && !is[*Instance](over) {
			w.private = true
		}
		over = Of(iterator)
	}
	f := c.takeFrame()
	f.registers[0] = over
	for _, captured := range c.source.Captures {
		f.registers[captured.Index] = r[captured.Outer.Index]
	}
	return t.newGenerator(f)
}

func (g *generator) Type() *Type { return generatorType }

func (g *generator) Repr(*Thread) string { return "<generator object " + g.code.source.Name + ">" }

// wake reports whether there may be more items. If so, the frame must be run.
func (g *generator) wake(t *Thread) bool {
	if g.frame != nil && g.frame.running {
		panic(asksItself())
	}
	if g.frame == nil || !g.frame.paused {
		return false
	}
	t.Touch(&g.guard, g)
	g.frame.paused = false
	return true
}

func asksItself() *fault.Error {
	return fault.New(fault.Value, "this generator asks itself for its next value")
}

func (g *generator) Next(t *Thread) (Value, bool) { return g.feed(t, takesEach, nil) }

// feed returns the next item that the appetite does not settle.
func (g *generator) feed(t *Thread, appetite appetite, ahead *List) (Value, bool) {
	f := g.frame
	if f != nil && f.paused && t.effects.Owns(&g.guard) { // wake, without the call
		f.paused = false
	} else if !g.wake(t) {
		return None, false
	}
	f.appetite, f.ahead = appetite, ahead
	item := t.run(f)
	f.appetite, f.ahead = takesEach, nil
	return item, g.frame != nil
}

// resume lets a for loop call the generator as it would a function, without recursion in Go. A yield leads to then.
func (g *generator) resume(t *Thread, into *Value, then int) bool {
	if g.code.hasHandlers || !g.wake(t) {
		return false
	}
	g.frame.then = then
	t.push(g.frame, into)
	return true
}

// end gives back the frame of a generator that will not run again.
func (g *generator) end() {
	if f := g.frame; f != nil {
		f.paused = false
		f.release()
	}
}

func (t *Thread) yield(f *frame, item Value) {
	switch f.appetite {
	case keepsNumbers:
		if item.tag()&(BoolKind|IntKind) != 0 && len(f.ahead.items) < cap(f.ahead.items) {
			f.ahead.Append(t, item)
			return
		}
	case keepsAll:
		f.ahead.Append(t, item)
		return
	case dropsFalse, dropsTrue:
		if item.Kind() == BoolKind && (item.bits != 0) == (f.appetite == dropsTrue) {
			return
		}
	}
	t.pop(f)
	f.paused = true
	if f.into == nil {
		t.result, t.finished = item, true
	} else {
		*f.into, f.caller.pc = item, f.then
	}
}

func (g *generator) Snapshot() func() {
	var saved *frame
	if f := g.frame; f != nil {
		saved = &frame{code: f.code, owner: g, registers: slices.Clone(f.registers), pc: f.pc, paused: f.paused}
	}
	return func() { g.frame = saved }
}

// SomeIs reports whether an item of v has the given truth, and takes no item after that.
func (t *Thread) SomeIs(v Value, truth bool) bool {
	g, isGenerator := v.Object().(*generator)
	if !isGenerator {
		for item := range t.Each(v) {
			if t.Truth(item) == truth {
				return true
			}
		}
		return false
	}
	appetite := dropsTrue
	if truth {
		appetite = dropsFalse
	}
	for {
		if item, more := g.feed(t, appetite, nil); !more || t.Truth(item) == truth {
			return more
		}
	}
}

const longestBatch = 64

// batch is the room in which Drain lends items.
type batch struct {
	ahead List
	room  [longestBatch]Value
}

// Drain is Each, in batches that are only lent, for a caller that takes every item and runs none
// of a cell's code while they are numbers. A generator need then not pause, and its loop may be compiled.
func (t *Thread) Drain(v Value) iter.Seq[[]Value] {
	return func(yield func([]Value) bool) {
		switch over := v.Object().(type) {
		case *List:
			if !over.isPacked() {
				over.lendRuns(yield)
				return
			}
		case *Tuple:
			yield(over.Items)
			return
		case *generator, *Range:
		case *View, *Set, Lister:
			yield(t.Items(v))
			return
		}
		if len(t.batches) == 0 {
			t.batches = append(t.batches, &batch{})
		}
		b := t.batches[len(t.batches)-1]
		t.batches = t.batches[:len(t.batches)-1]
		b.drain(t, v, yield)
		b.ahead, b.room[0] = List{}, None // no other place holds an object
		t.batches = append(t.batches, b)
	}
}

func (b *batch) drain(t *Thread, v Value, yield func([]Value) bool) {
	switch over := v.Object().(type) {
	case *List:
		b.lend(over, yield)
	case *Range:
		var words [longestBatch]uint64
		for first := uint64(0); first < over.count(); first += longestBatch {
			numbers := Packed{IntKind, over.fill(words[:min(over.count()-first, longestBatch)], first)}
			if t.Step(); !yield(numbers.unpackInto(b.room[:len(numbers.Words)], 0)) {
				return
			}
		}
	case *generator:
		b.ahead.items = b.room[:0]
		t.Own(&b.ahead.guard)
		for appetite, ahead := keepsNumbers, &b.ahead; ; {
			item, more := over.feed(t, appetite, ahead)
			if !b.lend(&b.ahead, yield) || !more {
				return
			}
			if b.room[0] = item; !yield(b.room[:1]) {
				return
			}
			b.ahead.items, b.ahead.packed.Words, b.room[0] = b.ahead.items[:0], b.ahead.packed.Words[:0], None
			if !item.IsNumber() { // from here on, the caller may run a cell's code for each item
				appetite, ahead = takesEach, nil
			}
		}
	default:
		for item := range t.Each(v) {
			if b.room[0] = item; !yield(b.room[:1]) {
				return
			}
		}
	}
}

// lendRuns gives each object apart, since the caller may then run a cell's code, and that may change the list.
func (l *List) lendRuns(yield func([]Value) bool) {
	for start := 0; start < l.length(); {
		items, end := l.Items(), start+1
		for !items[start].isObject() && end < len(items) && !items[end].isObject() {
			end++
		}
		if !yield(items[start:end]) {
			return
		}
		start = end
	}
}

func (b *batch) lend(list *List, yield func([]Value) bool) bool {
	numbers := &list.packed
	for first := 0; first < len(numbers.Words); first += longestBatch {
		if !yield(numbers.unpackInto(b.room[:min(longestBatch, len(numbers.Words)-first)], first)) {
			return false
		}
	}
	return len(list.items) == 0 || yield(list.items)
}
