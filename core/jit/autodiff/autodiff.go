// Package autodiff differentiates IR in reverse mode, into more IR.
//
// A block is swept: its nodes run forwards, then their adjoints run backwards
// in the same scope, so straight-line code needs no tape. A branch or loop runs
// once on the way forwards, and on the way back each of its turns is swept
// afresh from a checkpoint. One that only adds to the total is needed by nothing
// after it, so it is skipped on the way forwards: a likelihood and its gradient
// then share a single pass over the data.
package autodiff

import (
	"slices"

	"drawbook/core/jit/ir"
)

// Problem is a function of one buffer of floats.
type Problem struct {
	// Func only reads Input, and its last node stores the result in Value[0].
	Func                   *ir.Func
	Input, Value, Gradient *ir.Buffer
}

// Gradient returns a function that stores the result as Func does, and its
// derivative by each element of Input in Gradient. It raises an error, with its
// place, for an operation that has no derivative.
func Gradient(p Problem) *ir.Func {
	b := ir.NewBuilder()
	total := b.Var(ir.F(0))
	body := withoutBreaks(asSum(withScalars(ir.SimplifyRows(p.Func)).Body, p.Value, total))
	d := &differentiator{
		Builder: b, total: total,
		varied:  findVaried(body, p.Input),
		effects: effectsCache{},
		values:  map[*ir.Node]*ir.Node{},
		pending: map[*ir.Node]*adjoint{},
		shadows: map[*ir.Buffer]*ir.Buffer{p.Input: p.Gradient},
		tame:    map[*ir.Buffer]bool{},
		redone:  redoneBuffers(body),
	}
	d.clear(p.Gradient)
	for _, buffer := range effectsOf(body).written {
		if d.varied.buffers[buffer] {
			d.shadows[buffer] = newTape(ir.Float, buffer.Len)
			d.clear(d.shadows[buffer])
		}
	}
	d.journals = newJournals(b, body, d.redone)
	d.sweep(body, false)
	b.Store(p.Value, ir.I(0), b.Get(total))
	return b.Func()
}

type differentiator struct {
	*ir.Builder
	total    *ir.Node
	varied   variedSet
	effects  effectsCache
	values   map[*ir.Node]*ir.Node // the latest copy of each node of the body
	pending  map[*ir.Node]*adjoint
	shadows  map[*ir.Buffer]*ir.Buffer // the adjoints of buffers
	journals map[*ir.Buffer]*journal
	tame     map[*ir.Buffer]bool
	redone   map[*ir.Buffer]bool // filled afresh by each replay
}

func (d *differentiator) clear(buffer *ir.Buffer) {
	d.For(d.Length(buffer), func(i *ir.Node) { d.Store(buffer, i, ir.F(0)) })
}

// sweep emits a block and then its adjoint. It is a replay if the block has
// already run once on the way forwards.
func (d *differentiator) sweep(block *ir.Block, replay bool) {
	checkpoints := map[*ir.Node]*checkpoint{}
	for _, n := range block.Nodes {
		d.Place = n.Place
		if d.varied.nodes[n] {
			d.pending[n] = &adjoint{home: d.Block()}
		}
		if n.Body != nil {
			checkpoints[n] = d.pass(n, replay)
		} else {
			d.forward(n, replay)
		}
	}
	for _, n := range slices.Backward(block.Nodes) {
		d.Place = n.Place
		if n.Body != nil {
			d.revisit(n, checkpoints[n])
		} else {
			d.backward(n)
		}
	}
}

// forward emits a node that has no body.
func (d *differentiator) forward(n *ir.Node, replay bool) {
	switch {
	case n.Op == ir.Store || n.Op == ir.AddAt:
		if j := d.journals[n.Buffer]; j != nil {
			j.note(d.Builder, d.value(n.Args[0]))
		} else if replay && !d.redone[n.Buffer] {
			return // the buffer already holds its final values
		}
	case n.Op == ir.Apply:
		d.apply(n, replay)
		return
	case isPower(n) && d.varied.nodes[n]:
		d.values[n] = d.power(d.value(n.Args[0]), d.value(n.Args[1]))
		return
	case n.Op == ir.Div && d.varied.nodes[n]:
		// The adjoint needs the reciprocal anyway, and it often leaves the loop.
		d.values[n] = d.Mul(d.value(n.Args[0]), d.Div(ir.F(1), d.value(n.Args[1])))
		return
	}
	copyNode(d.Builder, n, d.values)
}

func (d *differentiator) value(n *ir.Node) *ir.Node { return copyOf(n, d.values) }

// copyOf returns n itself if it is a constant or comes from outside the body.
func copyOf(n *ir.Node, copies map[*ir.Node]*ir.Node) *ir.Node {
	if copied := copies[n]; copied != nil {
		return copied
	}
	return n
}

func copyNode(b *ir.Builder, n *ir.Node, copies map[*ir.Node]*ir.Node) {
	copied := *n
	copied.Args, copied.Target = make([]*ir.Node, len(n.Args)), copyOf(n.Target, copies)
	for i, arg := range n.Args {
		copied.Args[i] = copyOf(arg, copies)
	}
	copies[n] = b.Append(&copied)
}
