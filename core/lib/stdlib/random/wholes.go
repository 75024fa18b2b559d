package random

import (
	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
	"drawbook/core/num/rng/twister"
)

var wholeMethods = []method{
	ofTwo("randint(a, b)", "A whole number from `a` to `b`, both included, unlike in NumPy.", "random.randint(1, 6)",
		func(t *thread, m *twister.Twister, a, b value) value {
			count := b.Int() - a.Int() + 1
			if a.Kind() == interp.IntKind && b.Kind() == interp.IntKind && a.Int() <= b.Int() && count > 0 {
				return interp.Int(a.Int() + m.Below(count))
			}
			return fromRange(t, m, t.Integer(a, "`a`"), t.Binary(syntax.Add, t.Integer(b, "`b`"), interp.Int(1)), interp.Int(1))
		}).lowers(intrinsic.RandInt),
	{
		signature: "randrange(start, stop=None, step=1)", help: "One item of `range(start, stop, step)`.", example: "random.randrange(10)",
		run: randRange, quick: quickRandRange, lowering: intrinsic.RandRange,
	},
	ofOne("getrandbits(k)", "A whole number of `k` random binary digits.", "random.getrandbits(8)",
		func(t *thread, m *twister.Twister, k, _ value) value {
			count := t.IntAtLeast(k, "`k`", 0)
			if count > interp.MaxBits {
				panic(interp.IntTooLarge())
			}
			return interp.BigInt(m.Bits(count))
		}),
}

func randRange(c call, m *twister.Twister) value {
	start, step := c.Integer(c.Named("start")), c.Integer(c.Named("step"))
	if c.Given("stop") {
		return fromRange(c.Thread, m, start, c.Integer(c.Named("stop")), step)
	}
	if step != interp.Int(1) {
		panic(fault.New(fault.Type, "with a `step`, `randrange` needs both `start` and `stop`"))
	}
	return fromRange(c.Thread, m, interp.Int(0), start, step)
}

func quickRandRange(_ *thread, m *twister.Twister, args []value) (value, bool) {
	var start, stop value
	switch len(args) {
	case 1:
		start, stop = interp.Int(0), args[0]
	case 2:
		start, stop = args[0], args[1]
	default:
		return interp.None, false
	}
	count := stop.Int() - start.Int()
	if start.Kind() != interp.IntKind || stop.Kind() != interp.IntKind || start.Int() >= stop.Int() || count <= 0 {
		return interp.None, false
	}
	return interp.Int(start.Int() + m.Below(count)), true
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
