package rng

import "drawbook/core/jit/ir"

// EmitSFC is the twin of SFC64's step, for compiled code that holds the four words of a State.
func EmitSFC(b *ir.Builder, state []*ir.Node) (word *ir.Node, next []*ir.Node) {
	x, y, z, counter := state[0], state[1], state[2], state[3]
	word = b.Add(b.Add(x, y), counter)
	return word, []*ir.Node{
		b.Op(ir.Xor, y, b.Op(ir.ShiftRightUnsigned, y, ir.I(11))), b.Add(z, b.Op(ir.ShiftLeft, z, ir.I(3))),
		b.Add(b.Op(ir.RotateLeft, z, ir.I(24)), word), b.Add(counter, ir.I(1)),
	}
}

// EmitUnit is the twin of Float64, given the word.
func EmitUnit(b *ir.Builder, word *ir.Node) *ir.Node {
	return b.Mul(b.Op(ir.ToFloat, b.Op(ir.ShiftRightUnsigned, word, ir.I(11))), ir.F(0x1p-53))
}
