package interp

import (
	"iter"
	"slices"

	"drawbook/core/fault"
	"drawbook/core/journal"
)

// generator is a call that is paused at a yield.
type generator struct {
	frame *frame
	// paused is false once the call has returned or raised.
	paused bool
	guard  journal.Guard
}

var generatorType = &Type{Name: "generator", Base: ObjectType, Lacks: map[string]string{"send": "", "throw": "", "close": ""}}

func (t *Thread) newGenerator(f *frame) Value {
	g := &generator{frame: f, paused: true}
	t.Own(&g.guard)
	return Of(g)
}

func (g *generator) Type() *Type { return generatorType }

func (g *generator) Repr(*Thread) string {
	return "<generator object " + g.frame.code.source.Name + ">"
}

func (g *generator) Next(t *Thread) (Value, bool) {
	f := g.frame
	if f.running {
		panic(fault.New(fault.Value, "this generator asks itself for its next value"))
	}
	if !g.paused {
		return None, false
	}
	t.Touch(&g.guard, g)
	g.paused = false
	item := t.run(f)
	g.paused = f.code.instructions[f.pc-1].op == opYield
	return item, g.paused
}

func (g *generator) Snapshot() func() {
	registers, pc, paused := slices.Clone(g.frame.registers), g.frame.pc, g.paused
	return func() { g.frame.registers, g.frame.pc, g.paused = registers, pc, paused }
}

// Drain is Each for a caller that takes every item and runs none of a cell's code
// in between. A generator's loop may then be compiled, and run ahead.
func (t *Thread) Drain(v Value) iter.Seq[Value] {
	g, ok := v.object.(*generator)
	if !ok || g.frame.running {
		return t.Each(v)
	}
	return func(yield func(Value) bool) {
		ahead := t.NewList().object.(*List)
		g.frame.ahead = ahead
		defer func() { g.frame.ahead = nil }()
		for ; ; t.Step() {
			item, more := g.Next(t)
			for _, early := range ahead.Items {
				if !yield(early) {
					return
				}
			}
			if ahead.Items = ahead.Items[:0]; !more || !yield(item) {
				return
			}
		}
	}
}
