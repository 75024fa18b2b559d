package interp

import (
	"slices"

	"drawbook/core/lang/syntax"
)

func (c *compiler) jumpIf(register int32, truth bool, to *label) {
	c.jump(opJumpIf, register, 0, to).n = int16(Bool(truth).bits)
}

func (c *compiler) shortCircuit(x *syntax.Binary) int32 {
	var end label
	value := c.copyOf(x.X)
	c.at(x).jumpIf(value, x.Op == syntax.Or, &end)
	c.maybe(func() { c.into(value, x.Y) })
	c.place(end)
	return value
}

func (c *compiler) comparison(result int32, x *syntax.Compare) {
	left := c.operand(x.Operands[0])
	if len(x.Ops) == 1 {
		right := c.operandAt
		if x.Ops[0] == syntax.In || x.Ops[0] == syntax.NotIn {
			right = c.container
		}
		if in := c.binary(x.Ops[0], result, left, right(x.Operands[1], x)); c.isNewKey(x.Operands[0]) {
			in.n = leftIsDisplay
		}
		return
	}
	var end label
	value := c.temporary()
	c.maybe(func() {
		for i, op := range x.Ops {
			if i > 0 {
				c.jumpIf(value, false, &end)
			}
			right := c.operandAt(x.Operands[i+1], x)
			c.binary(op, value, left, right)
			left = right
		}
	})
	c.place(end)
	c.emit(opMove, result, value, 0)
}

// branch jumps if the truth of test is the given one.
func (c *compiler) branch(test syntax.Expr, truth bool, to *label) {
	defer func(top int32) { c.top = top }(c.top)
	switch x := test.(type) {
	case *syntax.Unary:
		if x.Op == syntax.Not {
			c.branch(x.X, !truth, to)
			return
		}
	case *syntax.Binary:
		if x.Op == syntax.And || x.Op == syntax.Or {
			var past label
			if decides := x.Op == syntax.Or; decides == truth {
				c.branch(x.X, decides, to)
			} else {
				c.branch(x.X, decides, &past)
			}
			c.maybe(func() { c.branch(x.Y, truth, to) })
			c.place(past)
			return
		}
	case *syntax.Compare:
		if !slices.ContainsFunc(x.Ops, func(op syntax.Op) bool { return !op.IsComparison() }) {
			c.branchOnChain(x, truth, to)
			return
		}
	}
	c.jumpIf(c.operandAt(test, test), truth, to)
}

// branchOnChain is branch for such as a < b <= c.
func (c *compiler) branchOnChain(x *syntax.Compare, truth bool, to *label) {
	var past label
	left := c.operand(x.Operands[0])
	link := func(i int) {
		right, wanted, target := c.operandAt(x.Operands[i+1], x), truth, to
		if i+1 < len(x.Ops) && truth {
			wanted, target = false, &past
		}
		in := c.jump(opJumpCompare, left, right, target)
		in.operator, in.n, left = x.Ops[i], int16(satisfies[x.Ops[i]]), right
		if !wanted {
			in.n ^= negated | int16(below|level|above|unordered)
		}
	}
	link(0)
	c.maybe(func() {
		for i := 1; i < len(x.Ops); i++ {
			link(i)
		}
	})
	c.place(past)
}

// choose compiles an if; otherwise may be nil.
func (c *compiler) choose(test syntax.Expr, then, otherwise func()) {
	var second, end label
	c.branch(test, false, &second)
	c.maybe(then)
	if otherwise != nil {
		c.jump(opJump, 0, 0, &end)
	}
	c.place(second)
	if otherwise != nil {
		c.maybe(otherwise)
	}
	c.place(end)
}
