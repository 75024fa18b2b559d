package interp

import "drawbook/core/lang/syntax"

// Each operator of (x - 1) * x + 0.5 would take all of a long array through memory.
// If the next operators' other operands are at hand, the array is offered them all at
// once, so that it can do a block at a time.

// Link is an operator that takes the result so far, on its right if Reflected.
type Link struct {
	Op        syntax.Op
	Other     Value
	Reflected bool
}

// Chainer is a Reuser that may be quicker at several operators together.
type Chainer interface {
	// IsLong reports whether Chain is worth a try.
	IsLong() bool
	// Chain gives a new object, which is just what the first count links would give in turn.
	// A count of 0 leaves them all to Binary.
	Chain(t *Thread, links []Link) (result Value, count int)
}

func isArithmetic(in *instruction) bool {
	return opAdd <= in.op && in.op <= opBinary && in.operator < syntax.Less && in.n&inPlace == 0
}

// chain runs the binary instruction in, and some that follow it, if one of its operands takes them.
func (t *Thread) chain(f *frame, in *instruction) bool {
	if next := &f.code.instructions[f.pc]; !isArithmetic(in) || !isArithmetic(next) && next.op != opLoadGlobal {
		return false
	}
	r := f.registers
	first := Link{Op: in.operator, Other: r[in.c]}
	start, ok := r[in.b].Object().(Chainer)
	if !ok {
		first.Other, first.Reflected = r[in.b], true
		start, ok = r[in.c].Object().(Chainer)
	}
	if !ok || !start.IsLong() {
		return false
	}
	links, ends := []Link{first}, []int{f.pc}
	for last := in; ; {
		link, end, ok := t.linkAt(f, ends[len(ends)-1], last.a)
		if !ok {
			break
		}
		links, ends, last = append(links, link), append(ends, end), &f.code.instructions[end-1]
	}
	result, count := start.Chain(t, links)
	if count > 0 {
		f.pc, t.newest = ends[count-1], result.Object()
		r[f.code.instructions[f.pc-1].a] = result
	}
	return count > 0
}

// linkAt reads the operator at pc, if it uses up the result in a register and runs no code to get its other operand.
func (t *Thread) linkAt(f *frame, pc int, result int32) (link Link, end int, ok bool) {
	in, loaded := &f.code.instructions[pc], int32(-1)
	if in.op == opLoadGlobal {
		link.Other, loaded, pc = t.Lookup(f.code.globals[in.b]), in.a, pc+1
		in = &f.code.instructions[pc]
	}
	other := in.c
	link.Op, link.Reflected = in.operator, in.c == result
	if link.Reflected {
		other = in.b
	}
	if !isArithmetic(in) || loaded >= 0 && loaded != other {
		return link, 0, false
	}
	if loaded < 0 {
		link.Other = f.registers[other]
	}
	usedUp := in.b == result && in.n&leftComputed != 0 || in.c == result && in.n&rightComputed != 0
	return link, pc + 1, usedUp && other != result
}
