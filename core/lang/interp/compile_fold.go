package interp

import (
	"slices"

	"drawbook/core/lang/syntax"
)

// foldingDepth is how far into an expression folded looks. Without a limit, a long sum would take quadratic time.
const foldingDepth = 3

// folded is constant, but also computes such as 2**48 - 1 and ((1, 0), (0, 1)). It takes nothing that can raise or grow large.
func folded(x syntax.Expr, depth int) (Value, bool) {
	if value, ok := constant(x); ok || depth == 0 {
		return value, ok
	}
	switch x := x.(type) {
	case *syntax.Binary:
		left, _ := folded(x.X, depth-1)
		right, _ := folded(x.Y, depth-1)
		if left.Big() == nil || !right.has(IntKind) {
			break
		}
		grows := (x.Op == syntax.Pow || x.Op == syntax.ShiftLeft) && left.has(IntKind) && right.bits <= 128
		if grows || x.Op == syntax.Add || x.Op == syntax.Sub {
			return arithmetic(x.Op, left, right)
		}
	case *syntax.Display:
		if x.Kind != syntax.TupleKind {
			break
		}
		items := make([]Value, len(x.Items))
		for i, item := range x.Items {
			items[i], _ = folded(item, depth-1)
		}
		if !slices.ContainsFunc(items, Value.IsAbsent) {
			return NewTuple(items...), true
		}
	}
	return Absent, false
}

// readOnly turns a list that will only be gone through into a tuple, which may then be a constant.
func readOnly(x syntax.Expr) syntax.Expr {
	if list, ok := x.(*syntax.Display); ok && list.Kind == syntax.ListKind {
		return &syntax.Display{Pos: list.Pos, Kind: syntax.TupleKind, Items: list.Items}
	}
	return x
}

// constantSet computes such as {7, 11}, for a set that is only looked in.
func constantSet(x syntax.Expr) (Value, bool) {
	display, ok := x.(*syntax.Display)
	if !ok || display.Kind != syntax.SetKind {
		return Absent, false
	}
	set := &Set{}
	for _, item := range display.Items {
		member, _ := constant(item)
		if !member.has(IntKind) && !is[*Str](member) { // only these are hashed and compared without a thread
			return Absent, false
		}
		if i, hash := set.find(nil, member, unhashed); i < 0 {
			set.add(hash, member, None)
		}
	}
	return Of(set), true
}

// container compiles what stands on the right of `in`.
func (c *compiler) container(x syntax.Expr, at syntax.Node) int32 {
	if set, ok := constantSet(x); ok {
		c.at(at)
		return c.constant(set)
	}
	return c.operandAt(readOnly(x), at)
}

// isNewKey is true of a short tuple that is made each time. If an instruction only looks that up, nothing else can refer to it.
func (c *compiler) isNewKey(x syntax.Expr) bool {
	if c.source.IsGenerator && c.source.Name != syntax.GeneratorName { // undo may keep the tuple, at a yield before it is used
		return false
	}
	display, ok := x.(*syntax.Display)
	if !ok || display.Kind != syntax.TupleKind || len(display.Items) > tupleRooms[1] || slices.ContainsFunc(display.Items, isStarred) {
		return false
	}
	_, isConstant := folded(x, foldingDepth)
	return !isConstant
}
