package lower

import (
	"math"
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/ir"
)

// lane is a run of items that a reduction turns into one.
type lane struct {
	shape []int
	typ   ir.Type
	at    Reader
}

func (n lane) size() int { return array.SizeOf(n.shape) }

// reduction makes the intrinsic for a function such as np.sum. result gives its type.
func reduction(result func(ir.Type) ir.Type, reduce func(*Lowerer, lane) *ir.Node) intrinsic {
	return intrinsic{"a ?axis", func(l *Lowerer, args []Value) Value {
		a := l.Array(args[0])
		if l.exact && len(a.Shape) != 1 {
			return nil // the order of the additions would depend on the layout
		}
		read := l.Items(a, a.Shape)
		if isNone(args[1]) {
			return numpyNumber(reduce(l, lane{a.Shape, a.Type, read}))
		}
		axis := array.Axis(l.static(args[1]), len(a.Shape))
		return l.Result(result(a.Type), slices.Delete(slices.Clone(a.Shape), axis, axis+1), func(index []*ir.Node) *ir.Node {
			return reduce(l, lane{a.Shape[axis : axis+1], a.Type, func(i []*ir.Node) *ir.Node {
				return read(slices.Insert(slices.Clone(index), axis, i...))
			}})
		})
	}}
}

// combineAll folds the items into start, from left to right.
func (l *Lowerer) combineAll(n lane, start *ir.Node, step func(total, item *ir.Node) *ir.Node) *ir.Node {
	total := l.Var(start)
	l.Each(n.shape, func(index []*ir.Node) { l.Set(total, step(l.Get(total), l.convert(n.at(index), start.Type))) })
	return l.Get(total)
}

func (l *Lowerer) sum(n lane) *ir.Node {
	t := min(n.typ, ir.Int)
	if l.exact && t == ir.Float {
		return l.pairwiseSum(n.at, n.size())
	}
	total := l.Var(ir.ConstOf(t, 0))
	l.Each(n.shape, func(index []*ir.Node) { l.Accumulate(total, l.convert(n.at(index), t)) })
	return l.Get(total)
}

// pairwiseSum is the twin of fmath.Sum.
func (l *Lowerer) pairwiseSum(at Reader, count int) *ir.Node {
	if count < 8 {
		return l.combineAll(lane{[]int{count}, ir.Float, at}, ir.F(0), l.Add)
	}
	items := l.reader(l.temporary(&Array{Shape: []int{count}, Type: ir.Float, at: at}))
	var sum func(start, count int) *ir.Node
	sum = func(start, count int) *ir.Node {
		if count > 128 {
			half := count / 2 &^ 7
			return l.Add(sum(start, half), sum(start+half, count-half))
		}
		var lanes [8]*ir.Node
		for k := range lanes {
			lanes[k] = l.Var(ir.F(0))
		}
		l.For(ir.I(count/8), func(i *ir.Node) {
			for k, total := range lanes {
				l.Set(total, l.Add(l.Get(total), items([]*ir.Node{l.Add(l.Mul(i, ir.I(8)), ir.I(start+k))})))
			}
		})
		pair := func(k int) *ir.Node { return l.Add(l.Get(lanes[k]), l.Get(lanes[k+1])) }
		total := l.Add(l.Add(pair(0), pair(2)), l.Add(pair(4), pair(6)))
		for i := count &^ 7; i < count; i++ {
			total = l.Add(total, items([]*ir.Node{ir.I(start + i)}))
		}
		return total
	}
	return sum(0, count)
}

func (l *Lowerer) mean(n lane) *ir.Node {
	floats := lane{n.shape, ir.Float, func(index []*ir.Node) *ir.Node { return l.convert(n.at(index), ir.Float) }}
	return l.Div(l.sum(floats), ir.F(float64(n.size())))
}

func (l *Lowerer) variance(n lane) *ir.Node {
	mean := l.mean(n)
	return l.mean(lane{n.shape, ir.Float, func(index []*ir.Node) *ir.Node {
		deviation := l.Sub(l.convert(n.at(index), ir.Float), mean)
		return l.Mul(deviation, deviation)
	}})
}

// extreme is np.maximum(x, y) for Max and np.minimum(x, y) for Min: a NaN wins, and a tie gives y.
func (l *Lowerer) extreme(op ir.Op, x, y *ir.Node) *ir.Node {
	t := promote(x.Type, y.Type)
	x, y = l.convert(x, t), l.convert(y, t)
	switch {
	case t == ir.Bool && op == ir.Max:
		return l.Or(x, y)
	case t == ir.Bool:
		return l.And(x, y)
	case t == ir.Float && l.exact: // the two zeros tie
		return l.Select(l.Equal(x, y), y, l.Op(op, x, y))
	}
	return l.Op(op, x, y)
}

func extremeOf(op ir.Op) func(*Lowerer, lane) *ir.Node {
	return func(l *Lowerer, n lane) *ir.Node {
		if n.size() == 0 {
			panic(fault.New(fault.Value, "an empty array has no largest or smallest item"))
		}
		first := n.at(each(n.shape, func(int) *ir.Node { return ir.I(0) }))
		return l.combineAll(n, first, func(best, item *ir.Node) *ir.Node { return l.extreme(op, item, best) })
	}
}

func (l *Lowerer) logSumExp(n lane) *ir.Node {
	top := l.convert(extremeOf(ir.Max)(l, n), ir.Float)
	shift := l.Op(ir.Min, l.Op(ir.Max, top, ir.F(-math.MaxFloat64)), ir.F(math.MaxFloat64)) // inf - inf would be NaN
	return l.Add(shift, l.Op(ir.Log, l.sum(lane{n.shape, ir.Float, func(index []*ir.Node) *ir.Node {
		return l.Op(ir.Exp, l.Sub(l.convert(n.at(index), ir.Float), shift))
	}})))
}

// matMul is x @ y, for arrays with one or two axes.
func (l *Lowerer) matMul(x, y *Array) Value {
	t := promote(x.Type, y.Type)
	if t == ir.Bool || min(len(x.Shape), len(y.Shape)) < 1 || max(len(x.Shape), len(y.Shape)) > 2 {
		return nil
	}
	rows, inner := x.Shape[:len(x.Shape)-1], x.Shape[len(x.Shape)-1]
	if inner != y.Shape[0] {
		panic(fault.New(fault.Value, "`@` cannot multiply the shapes %s and %s", array.FormatShape(x.Shape), array.FormatShape(y.Shape)).
			WithHint("The last length on the left must equal the first on the right."))
	}
	shape := slices.Concat(rows, y.Shape[1:])
	if len(shape) > 0 {
		x, y = l.stored(x), l.stored(y)
	}
	left, right := l.Items(x, x.Shape), l.Items(y, y.Shape)
	return l.Result(t, shape, func(index []*ir.Node) *ir.Node {
		products := lane{[]int{inner}, t, func(k []*ir.Node) *ir.Node {
			return l.Mul(l.convert(left(slices.Concat(index[:len(rows)], k)), t), l.convert(right(slices.Concat(k, index[len(rows):])), t))
		}}
		switch {
		case l.exact:
			return l.combineAll(products, ir.ConstOf(t, 0), l.Add)
		case len(shape) == 0 || inner == 0 || inner > narrowTable:
			return l.sum(products)
		}
		total := products.at([]*ir.Node{ir.I(0)})
		for k := 1; k < inner; k++ {
			total = l.Add(total, products.at([]*ir.Node{ir.I(k)}))
		}
		return total
	})
}

// running makes the intrinsic for np.cumsum or np.cumprod.
func running(op ir.Op) intrinsic {
	return intrinsic{"a", func(l *Lowerer, args []Value) Value {
		a := l.Array(args[0])
		if len(a.Shape) != 1 || a.Shape[0] == 0 {
			return nil
		}
		read, result := l.Items(a, a.Shape), l.newArray(min(a.Type, ir.Int), a.Shape)
		start := l.convert(ir.I(1), result.Type)
		if op == ir.Add {
			start = l.Op(ir.Neg, ir.ConstOf(result.Type, 0)) // -0 + x is x for every float
		}
		total := l.Var(start)
		l.fill(result, func(index []*ir.Node) *ir.Node {
			next := l.Op(op, l.Get(total), l.convert(read(index), result.Type))
			l.Set(total, next)
			return next
		})
		return result
	}}
}

func init() {
	same := func(t ir.Type) ir.Type { return t }
	counted := func(t ir.Type) ir.Type { return min(t, ir.Int) }
	always := func(t ir.Type) func(ir.Type) ir.Type { return func(ir.Type) ir.Type { return t } }
	for name, in := range map[string]intrinsic{
		"sum":  reduction(counted, (*Lowerer).sum),
		"prod": reduction(counted, func(l *Lowerer, n lane) *ir.Node { return l.combineAll(n, l.convert(ir.I(1), counted(n.typ)), l.Mul) }),
		"mean": reduction(always(ir.Float), (*Lowerer).mean),
		"var":  reduction(always(ir.Float), (*Lowerer).variance),
		"std":  reduction(always(ir.Float), func(l *Lowerer, n lane) *ir.Node { return l.Op(ir.Sqrt, l.variance(n)) }),
		"max":  reduction(same, extremeOf(ir.Max)),
		"min":  reduction(same, extremeOf(ir.Min)),
		"any":  reduction(always(ir.Bool), func(l *Lowerer, n lane) *ir.Node { return l.combineAll(n, ir.B(false), l.Or) }),
		"all":  reduction(always(ir.Bool), func(l *Lowerer, n lane) *ir.Node { return l.combineAll(n, ir.B(true), l.And) }),

		"cumsum":  running(ir.Add),
		"cumprod": running(ir.Mul),
		"dot":     {"a b", func(l *Lowerer, args []Value) Value { return l.matMul(l.Array(args[0]), l.Array(args[1])) }},
	} {
		arrayMethod(name, in)
	}
	intrinsics["np.matmul"] = intrinsics["np.dot"]
	intrinsics["logsumexp"] = forModels(reduction(always(ir.Float), (*Lowerer).logSumExp))
}
