package interp

import (
	"slices"

	"drawbook/core/lang/syntax"
)

// Loop is one loop of a function, as Library.Accelerate sees it. Its methods work
// only during that call, which comes between two turns.
type Loop struct {
	Node   syntax.Node // a *While, a *For or a *Comprehension
	Clause int         // of a comprehension
	// Turns counts the turns that the interpreter has taken, over all runs of the loop.
	Turns int
	// Cache is for Accelerate's own use.
	Cache any

	collection int32 // the register that a comprehension fills
	eager      bool  // it is offered at every turn
	frame      *frame
	state      []Value // of a for loop
}

// offer lets the library take over the loop whose head is in.
func (t *Thread) offer(f *frame, in *instruction) {
	loop, accelerate := f.code.notes[f.pc-1].loop, t.Library().Accelerate
	if loop == nil || accelerate == nil || t.host.Interpret || f.code.source.IsClass {
		return
	}
	if loop.Turns++; !loop.eager {
		loop.Turns += turnsPerTick - 1
	}
	if loop.frame = f; in.op == opNext {
		loop.state = f.registers[in.b : in.b+3]
	}
	if loop.eager = accelerate(t, loop); loop.eager {
		in.n = 1
	}
	loop.frame, loop.state = nil, nil
}

// Function returns the function that the loop is in, and the cell that defined that.
func (l *Loop) Function() (source *syntax.Function, cell string) {
	return l.frame.code.source, l.frame.code.cell
}

// Local returns the place of one of the function's variables; if that is Boxed, of its *Box.
// One that cannot be read before it is assigned may hold anything until then.
func (l *Loop) Local(binding *syntax.Binding) *Value { return &l.frame.registers[binding.Index] }

// Output returns the list that a comprehension is filling, or the one that takes
// a generator's items ahead of time; or else None.
func (l *Loop) Output() Value {
	if c, ok := l.Node.(*syntax.Comprehension); ok && c.Kind == syntax.ListKind {
		return l.frame.registers[l.collection]
	} else if !ok && l.frame.ahead != nil {
		return Of(l.frame.ahead)
	}
	return None
}

// IteratorPlan returns the items that a for loop has yet to take, if they can be foreseen.
func (l *Loop) IteratorPlan() (IteratorPlan, bool) {
	if l.state[0].has(IntKind) {
		return IteratorPlan{Next: l.state[0].Int(), Left: l.state[1].bits, Step: l.state[2].Int()}, true
	}
	if IsSequence(l.state[0]) {
		return IteratorPlan{Over: l.state[0], Next: l.state[1].Int()}, true
	}
	return planOf(l.state[0].Object())
}

// Remaining is how many more items the loop has, if that is easy to tell; otherwise 0.
func (l *Loop) Remaining(t *Thread) int {
	if l.state == nil {
		return 0
	}
	plan, ok := l.IteratorPlan()
	for len(plan.Parts) > 0 {
		plan = plan.Parts[len(plan.Parts)-1]
	}
	if ok && plan.Over.Given() {
		return t.Len(plan.Over) - int(plan.Next)
	}
	return int(min(plan.Left, 1<<40))
}

// Skip passes over items that IteratorPlan foresaw.
func (l *Loop) Skip(t *Thread, count int) {
	switch iterator, isIterator := l.state[0].Object().(foreseeable); {
	case isIterator:
		iterator.skip(t, count)
	case l.state[0].has(IntKind):
		l.state[0].bits += uint64(count) * l.state[2].bits
		l.state[1].bits -= uint64(count)
	default:
		l.state[1].bits += uint64(count)
	}
}

// Bits returns a bool, an int or a float as compiled code holds it.
func (v Value) Bits() uint64 { return v.bits }

// IsLike reports whether both are numbers of one type that need no object.
func (v Value) IsLike(other Value) bool {
	return v.ref == other.ref && other.tag()&(BoolKind|IntKind) != 0
}

// SetBits changes a number and keeps its type. It writes no pointer, so it needs no barrier for the collector.
func (v *Value) SetBits(bits uint64) { v.bits = bits }

// RunsInPlace reports whether a translation does the loop's own instructions without Go. Compiling it then gains less.
func (l *Loop) RunsInPlace() bool {
	c, head := l.frame.code, l.frame.pc-1
	return c.slot != 0 && !slices.ContainsFunc(c.sites[c.instructions[head].c:head+1], func(s site) bool { return s.asksGo })
}
