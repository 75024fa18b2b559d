package model

import (
	"math"
	"slices"

	"drawbook/core/compile/lower"
	"drawbook/core/compile/model/density"
	"drawbook/core/jit/ir"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/lib/drawbook/laws"
	"drawbook/core/lib/numpy"
	scipylaws "drawbook/core/lib/scipy/laws"
	"drawbook/core/num/array"
	"drawbook/core/num/dist"
)

// The laws that change one law of one number.

// wrap broadcasts an array of laws with some numbers, and builds a law from those at each index.
func (s *stager) wrap(outer string, base *law, numbers []argument, build func(base density.Law, p []*ir.Node) density.Law) *law {
	if base.event != nil {
		panic(laws.NotOfNumbers(outer))
	}
	batch := array.BroadcastShapes(base.batch, s.commonShape(numbers))
	return &law{layout: layout{batch: batch}, scalars: func(shape []int) func([]*ir.Node) density.Law {
		inner, p := base.scalars(shape), s.readAll(numbers, shape)
		return func(index []*ir.Node) density.Law { return build(inner(index), p(index)) }
	}}
}

func (s *stager) withoutAtoms(outer string, d density.Law) density.Law {
	if s.math.HasAtoms(d) {
		panic(dist.NoAtoms(outer))
	}
	return d
}

func (s *stager) truncated(base *law, bounds []argument) *law {
	const name = "`Truncated`"
	return s.wrap(name, base, bounds, func(base density.Law, p []*ir.Node) density.Law {
		return density.Truncated{Base: s.withoutAtoms(name, base), Lo: p[0], Hi: p[1]}
	})
}

func (s *stager) zeroInflated(base *law, chance []argument) *law {
	return s.wrap("`ZeroInflated`", base, chance, func(base density.Law, p []*ir.Node) density.Law {
		return density.ZeroInflated{Base: base, P: p[0]}
	})
}

func (s *stager) censored(base *law, bounds []argument) *law {
	d := s.wrap("`Censored`", base, bounds, func(base density.Law, p []*ir.Node) density.Law {
		return density.Censored{Base: base, Lo: p[0], Hi: p[1]}
	})
	d.censoring = bounds
	return d
}

// observeCensored sorts the rows by which bound they lie at, if either, so that none pays for both a tail and a
// density. It reports false unless the data and the bounds are known.
func (s *stager) observeCensored(d *law, data lower.Value, shape []int) bool {
	if d.censoring == nil || len(shape) != 1 || s.model.log != nil {
		return false
	}
	var columns [3][]float64
	for i, v := range []lower.Value{d.censoring[0].numbers, d.censoring[1].numbers, data} {
		known, ok := lower.Constant(v)
		if !ok {
			return false
		}
		columns[i] = numpy.Numbers(s.Thread, known, "`data`").BroadcastTo(shape...).Floats()
	}
	const atLo, atHi, between = 0, 1, 2
	var groups [3][]uint64
	for row, x := range columns[2] {
		lo, hi := columns[atLo][row], columns[atHi][row]
		group := slices.Index([]bool{x == lo, x == hi, x > lo && x < hi}, true)
		if group < 0 || math.IsInf(x, 0) {
			return false
		}
		groups[group] = append(groups[group], uint64(row))
	}
	for group, rows := range groups {
		if len(rows) == 0 {
			continue
		}
		at, x, places := d.scalars(shape), s.floats(data, shape), ir.NewConstant("rows", ir.Int, rows)
		s.score([]int{len(rows)}, func(index []*ir.Node) *ir.Node {
			row := []*ir.Node{s.Load(places, index[0])}
			law := at(row).(density.Censored)
			if group == between {
				return law.Checked(s.math, law.Base.LogDensity(s.math, x(row)))
			}
			return law.Checked(s.math, law.AtBound(s.math, group == atHi))
		})
	}
	return true
}

// located takes loc and scale.
func (s *stager) located(base *law, numbers []argument, signed bool) *law {
	const name = "a shift or a change of scale"
	return s.wrap(name, base, numbers, func(base density.Law, p []*ir.Node) density.Law {
		return s.math.Locate(s.withoutAtoms(name, base), p[0], p[1], signed)
	})
}

// arithmetic stages an operator that has a law among its operands.
func (s *stager) arithmetic(op syntax.Op, operands []lower.Value) lower.Value {
	side := slices.IndexFunc(operands, isLaw)
	switch {
	case op == syntax.Negate:
		op, operands = syntax.Mul, append(operands, lower.Number(ir.F(-1)))
	case len(operands) == 1 || isLaw(operands[1-side]):
		panic(laws.NoArithmetic(op))
	}
	number := func(n int) lower.Value { return lower.Number(ir.F(float64(n))) }
	compute := func(op syntax.Op, x, y lower.Value) lower.Value { return s.Binary(op, x, s.asArray(y)) }
	loc, scale := laws.Shift(op, s.snapshot(operands[1-side]), side == 1, number, compute)
	return s.located(s.lawOf(operands[side], "the operand"), []argument{{numbers: loc}, {numbers: scale}}, true)
}

// asArray makes an array of a list, and leaves a number as it is.
func (s *stager) asArray(v lower.Value) lower.Value {
	if _, isNumber := v.(lower.Scalar); isNumber {
		return v
	}
	return s.Array(v)
}

func isLaw(v lower.Value) bool {
	_, isStaged := v.(*law)
	known, _ := v.(lower.Known)
	_, isKnown := interp.As[*laws.Law](known.Value)
	return isStaged || isKnown
}

// evaluate stages a method of one of SciPy's laws. The arguments are the method, x, loc, scale, the family and its parameters.
func (s *stager) evaluate(args []lower.Value) lower.Value {
	text := func(v lower.Value) string { return s.Thread.Text(s.known(v, "a name"), "a name") }
	var numbers []argument
	for _, v := range slices.Concat(args[2:4], args[5:]) {
		numbers = append(numbers, argument{numbers: s.snapshot(v)})
	}
	name, base := text(args[0]), s.parametric(scipylaws.FamilyNamed(text(args[4])), numbers[2:])
	if name != "mean" && name != "var" {
		return s.method(lower.Method{Receiver: s.located(base, numbers[:2], false), Name: name}, args[1:2], true)
	}
	// These are of the standard law. The scale must only be valid.
	return s.method(lower.Method{Name: name, Receiver: s.wrap(name, base, numbers[:2], func(base density.Law, p []*ir.Node) density.Law {
		return s.math.Locate(base, ir.F(0), s.Select(s.Less(ir.F(0), p[1]), ir.F(1), ir.F(0)), false)
	})}, nil, true)
}
