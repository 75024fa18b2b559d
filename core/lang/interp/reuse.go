package interp

import "drawbook/core/lang/syntax"

// In (x - 1) * x + 0.5 each result is used once, by the next operator, so an
// array can hold the next result too. That saves most of the allocation.

// Reuser is an Operand whose arithmetic, with numbers and with other Reusers,
// always gives a new object.
type Reuser interface {
	// Reuse is Binary for a receiver that nothing else refers to, and may
	// overwrite it. Reporting false leaves the work to Binary.
	Reuse(t *Thread, op syntax.Op, other Value, reflected bool) (Value, bool)
}

// The flags of a binary instruction.
const (
	inPlace       = 1 << iota // it is "x op= y"
	leftComputed              // that operand is the result of an arithmetic operator
	rightComputed             // likewise
	leftIsDisplay             // see isNewKey
)

func computedOperands(x *syntax.Binary) int16 {
	return computed(x.X, leftComputed) | computed(x.Y, rightComputed)
}

func computed(operand syntax.Expr, flag int16) int16 {
	if inner, ok := operand.(*syntax.Binary); ok && inner.Op < syntax.Less {
		return flag
	}
	return 0
}

// operate runs a binary instruction. It remembers a result that is certain to
// be new, which a result of a cell's own __add__ is not.
func (t *Thread) operate(in *instruction, x, y Value) Value {
	if in.operator >= syntax.In {
		return t.Binary(in.operator, x, y)
	}
	newest := t.newest
	left, leftReuses := x.Object().(Reuser)
	right, rightReuses := y.Object().(Reuser)
	fresh := in.n&inPlace == 0 && (leftReuses || !x.isObject()) && (rightReuses || !y.isObject())
	result, done := None, false
	switch {
	case in.n&inPlace != 0 && x.isObject():
		result, done = t.Update(in.operator, x, y), true
	case !fresh || newest == nil:
	case in.n&leftComputed != 0 && x.Object() == newest:
		result, done = left.Reuse(t, in.operator, y, false)
	case in.n&rightComputed != 0 && y.Object() == newest:
		result, done = right.Reuse(t, in.operator, x, true)
	}
	if !done {
		result = t.Binary(in.operator, x, y)
	}
	t.newest = nil
	if fresh {
		t.newest = result.Object()
	}
	return result
}
