package stdrandom

import (
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/rng/twister"
	"drawbook/core/syntax"
)

var wholeMethods = []method{
	{"randint(a, b)", "A whole number from `a` to `b`, both included, unlike in NumPy.", "random.randint(1, 6)",
		func(t *thread, m *twister.Twister, args []value) value {
			if a, b := args[0].Int(), args[1].Int(); args[0].Kind() == interp.IntKind && args[1].Kind() == interp.IntKind && a <= b && b-a+1 > 0 {
				return interp.Int(a + m.Below(b-a+1))
			}
			return fromRange(t, m, t.Integer(args[0], "`a`"), t.Binary(syntax.Add, t.Integer(args[1], "`b`"), interp.Int(1)), interp.Int(1))
		}},
	{"randrange(start, stop=None, step=1)", "One item of `range(start, stop, step)`.", "random.randrange(10)",
		func(t *thread, m *twister.Twister, args []value) value {
			if args[0].Kind() == interp.IntKind && args[0].Int() > 0 && args[1].IsNone() && args[2].Kind() == interp.IntKind && args[2].Int() == 1 {
				return interp.Int(m.Below(args[0].Int()))
			}
			start, step := t.Integer(args[0], "`start`"), t.Integer(args[2], "`step`")
			if args[1].Given() {
				return fromRange(t, m, start, t.Integer(args[1], "`stop`"), step)
			}
			if step != interp.Int(1) {
				panic(fault.New(fault.Type, "with a `step`, `randrange` needs both `start` and `stop`"))
			}
			return fromRange(t, m, interp.Int(0), start, step)
		}},
	{"getrandbits(k)", "A whole number of `k` random binary digits.", "random.getrandbits(8)",
		func(t *thread, m *twister.Twister, args []value) value {
			count := t.IntAtLeast(args[0], "`k`", 0)
			if count > interp.MaxBits {
				panic(interp.IntTooLarge())
			}
			return interp.BigInt(m.Bits(count))
		}},
}

// fromRange takes ints of any size.
func fromRange(t *thread, m *twister.Twister, start, stop, step value) value {
	if step == interp.Int(0) {
		panic(fault.New(fault.Value, "`step` cannot be 0"))
	}
	count := t.Unary(syntax.Negate, t.Binary(syntax.FloorDiv, t.Binary(syntax.Sub, start, stop), step))
	var place value
	switch {
	case t.Holds(syntax.Less, count, interp.Int(1)):
		panic(fault.New(fault.Value, "this range is empty, so there is nothing to draw"))
	case count.Kind() == interp.IntKind:
		place = interp.Int(m.Below(count.Int()))
	default:
		place = interp.BigInt(m.BelowBig(count.Big()))
	}
	return t.Binary(syntax.Add, start, t.Binary(syntax.Mul, step, place))
}
