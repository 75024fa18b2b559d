package lower

import (
	"maps"

	"drawbook/core/ir"
	"drawbook/core/syntax"
)

func (l *Lowerer) length(args []Value) Value {
	switch v := args[0].(type) {
	case *Tuple:
		return Number(ir.I(len(v.Items)))
	case *dict:
		return Number(ir.I(len(v.keys)))
	case *Array:
		return Number(ir.I(v.Shape[0]))
	case *liveList:
		return Number(v.length(l))
	case span:
		return Number(v.count)
	}
	return nil
}

// builtinSum is Python's sum, which adds its own floats with Neumaier's compensation.
func (l *Lowerer) builtinSum(args []Value) Value {
	start := args[1]
	if start == nil {
		start = Number(ir.I(0))
	}
	lost := l.Var(ir.F(0))
	total := l.hidden(start, func(total slot) {
		l.forEach(args[0], func(item Value) {
			before := l.read(total)
			after := l.binary(syntax.Add, before, item)
			if l.set(total, after); l.exact {
				l.compensate(lost, before, item, after)
			}
		})
	})
	x, ok := total.(Scalar)
	if !l.exact || !ok || x.Node.Type != ir.Float {
		return total
	}
	rest := l.Get(lost)
	return Scalar{l.Select(l.And(l.convert(rest, ir.Bool), l.isFinite(rest)), l.Add(x.Node, rest), x.Node), x.whole, x.numpy}
}

func (l *Lowerer) compensate(lost *ir.Node, before, item, after Value) {
	sum, ok := after.(Scalar)
	if !ok {
		l.assume(l.Equal(l.Get(lost), ir.F(0)))
		return
	}
	if sum.Node.Type != ir.Float {
		return
	}
	l.assume(l.Or(l.Not(sum.numpy), l.Equal(l.Get(lost), ir.F(0))))
	a, b := l.Float(before), l.Float(item)
	swap := l.Less(l.Op(ir.Abs, a), l.Op(ir.Abs, b))
	rounding := l.Add(l.Sub(l.Select(swap, b, a), sum.Node), l.Select(swap, a, b))
	l.Set(lost, l.Add(l.Get(lost), l.Select(l.Or(sum.numpy, before.(Scalar).whole), ir.F(0), rounding)))
}

// best makes min or max, which keep the first of equals.
func best(beats syntax.Op) intrinsic {
	return intrinsic{"*", func(l *Lowerer, args []Value) Value {
		items := Value(&Tuple{Items: args})
		if len(args) == 1 {
			items = args[0]
		}
		return l.hidden(nil, func(leader slot) {
			l.forEach(items, func(item Value) {
				take := func() { l.set(leader, item) }
				challenge := func(current Value) func() {
					return func() { l.fork(l.truth(l.binary(beats, item, current)), take, func() { l.set(leader, current) }) }
				}
				switch current := l.peek(leader).(type) {
				case nil:
					take()
				case partial:
					l.fork(current.assigned, challenge(current.value), take)
				default:
					challenge(current)()
				}
			})
		})
	}}
}

// search makes any or all, which stop at the first item that settles the answer.
func search(wanted bool) intrinsic {
	return intrinsic{"items", func(l *Lowerer, args []Value) Value {
		return l.hidden(Number(ir.B(!wanted)), func(answer slot) {
			l.forEach(args[0], func(item Value) {
				l.fork(l.Op(ir.Xor, l.truth(item), ir.B(wanted)), func() {}, func() {
					l.set(answer, Number(ir.B(wanted)))
					l.frame.leave()
				})
			})
		})
	}}
}

func (l *Lowerer) appendTo(args []Value) Value {
	switch list := args[0].(type) {
	case *Tuple:
		l.append(list, args[1])
	case *liveList:
		list.append(l, args[1])
	default:
		return nil
	}
	return none
}

func init() {
	maps.Copy(intrinsics, map[string]intrinsic{
		"len":   {"x", (*Lowerer).length},
		"abs":   {"x", func(l *Lowerer, args []Value) Value { return l.unary(syntax.Abs, args[0]) }},
		"pow":   {"x y", func(l *Lowerer, args []Value) Value { return l.binary(syntax.Pow, args[0], args[1]) }},
		"bool":  {"x", func(l *Lowerer, args []Value) Value { return Number(l.truth(args[0])) }},
		"float": onNumbers(1, func(l *Lowerer, x []Scalar) Value { return Number(l.Float(x[0])) }),
		"int":   onNumbers(1, func(l *Lowerer, x []Scalar) Value { return l.rounded(ir.Trunc, x[0].from(ir.B(false))) }),
		"round": onNumbers(1, func(l *Lowerer, x []Scalar) Value { return l.rounded(ir.Round, x[0]) }),
		"divmod": onNumbers(2, func(l *Lowerer, x []Scalar) Value {
			return &Tuple{Items: []Value{l.binary(syntax.FloorDiv, x[0], x[1]), l.binary(syntax.Mod, x[0], x[1])}}
		}),
		"sum": {"items ?start", (*Lowerer).builtinSum},
		"min": best(syntax.Less), "max": best(syntax.Greater),
		"any": search(true), "all": search(false),

		"range":     {"start ?_stop ?_step", (*Lowerer).newRange},
		"enumerate": {"items ?start", (*Lowerer).enumerate},
		"reversed":  {"items", (*Lowerer).reversed},
		"zip":       {"*", func(l *Lowerer, args []Value) Value { return l.zip(each(args, l.sequence)...) }},
		"list":      {"items", func(l *Lowerer, args []Value) Value { return l.newList(l.unpack(args[0])...) }},
		"tuple":     {"items", func(l *Lowerer, args []Value) Value { return &Tuple{Items: l.unpack(args[0])} }},
		".append":   {"list item", (*Lowerer).appendTo},
	})
}
