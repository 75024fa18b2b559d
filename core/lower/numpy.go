package lower

import (
	"slices"
	"strings"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/ir"
	"drawbook/core/syntax"
)

// arrayMethod declares both np.name(a, ...) and a.name(...).
func arrayMethod(name string, in intrinsic) {
	intrinsics["np."+name] = in
	intrinsics["."+name] = intrinsic{in.params, func(l *Lowerer, args []Value) Value {
		if !isArray(args[0]) {
			return nil
		}
		return in.lower(l, args)
	}}
}

// forModels marks an intrinsic that is right, but not to the interpreter's last bit.
func forModels(in intrinsic) intrinsic {
	return intrinsic{in.params, func(l *Lowerer, args []Value) Value {
		if l.exact {
			return nil
		}
		return in.lower(l, args)
	}}
}

// ufunc makes the intrinsic for a function that works item by item.
func ufunc(arity int, f func(l *Lowerer, x []Scalar) Scalar) intrinsic {
	return intrinsic{strings.Repeat("x ", arity), func(l *Lowerer, args []Value) Value {
		return l.elementwise(func(x []Scalar) Scalar { return f(l, x) }, args...)
	}}
}

func (l *Lowerer) arrayArithmetic(op syntax.Op, x, y Value) Value {
	for _, operand := range []*Value{&x, &y} {
		other := x
		if operand == &x {
			other = y
		}
		if number, ok := (*operand).(Scalar); ok && number.mixed() && l.Array(other).Type == ir.Float {
			*operand = Number(number.Node) // an int would be converted anyway
		}
	}
	if l.exact && (op == syntax.FloorDiv || op == syntax.Mod) && promote(l.Array(x).Type, l.Array(y).Type) == ir.Float {
		return nil
	}
	if op == syntax.Pow && l.exact {
		return l.arrayPower(x, y)
	}
	return l.elementwise(func(v []Scalar) Scalar { return l.arithmetic(op, v[0], v[1]).(Scalar) }, x, y)
}

// arrayPower follows NumPy's short cuts for a single exponent.
func (l *Lowerer) arrayPower(x, y Value) Value {
	exponent, ok := y.(Scalar)
	if !ok {
		return nil
	}
	l.world.specialise(l, exponent.Node)
	power, t := l.Float(exponent), l.Array(x).Type
	if power.Op != ir.Const || t == ir.Bool || t == ir.Int && exponent.Node.Type != ir.Float && !power.IsFloat(2) {
		return nil
	}
	return l.elementwise(func(v []Scalar) Scalar {
		switch {
		case power.IsFloat(0.5):
			return Number(l.Op(ir.Sqrt, l.Float(v[0])))
		case power.IsFloat(-1):
			return Number(l.Div(ir.F(1), l.Float(v[0])))
		}
		return l.power(v[0], exponent).(Scalar)
	}, x)
}

func (l *Lowerer) where(x []Scalar) Scalar {
	if l.exact && (x[1].mixed() || x[2].mixed()) {
		l.Decline("`np.where` on a number that is sometimes an int")
	}
	t := promote(x[1].Node.Type, x[2].Node.Type)
	test, yes, no := l.convert(x[0].Node, ir.Bool), l.convert(x[1].Node, t), l.convert(x[2].Node, t)
	return Number(l.Select(test, yes, no))
}

func extremeFunc(op ir.Op) intrinsic {
	return ufunc(2, func(l *Lowerer, x []Scalar) Scalar {
		if x[0].mixed() || x[1].mixed() {
			l.assumeExact(x[0].Node)
			l.assumeExact(x[1].Node)
		}
		return Scalar{l.extreme(op, x[0].Node, x[1].Node), l.And(x[0].whole, x[1].whole), x[0].numpy}
	})
}

// shapeOf reads a size argument.
func (l *Lowerer) shapeOf(v Value) []int {
	if tuple, ok := v.(*Tuple); ok {
		return each(tuple.Items, l.static)
	}
	return []int{l.static(v)}
}

// filled makes the intrinsic for np.zeros and its like, when their arguments are not all known.
func filled(params string, shape func(*Lowerer, Value) ([]int, ir.Type), fill *ir.Node) intrinsic {
	return intrinsic{params, func(l *Lowerer, args []Value) Value {
		lengths, t := shape(l, args[0])
		if len(lengths) == 0 {
			return nil
		}
		return l.Lazy(t, lengths, func([]*ir.Node) *ir.Node { return l.convert(fill, t) })
	}}
}

func (l *Lowerer) full(args []Value) Value {
	shape, fill := l.shapeOf(args[0]), l.Array(args[1])
	if len(shape) == 0 {
		return nil
	}
	return l.Lazy(fill.Type, shape, l.Items(fill, shape))
}

func (l *Lowerer) copyArray(args []Value) Value {
	a := l.inRowOrder(l.Array(args[0]))
	if len(a.Shape) == 0 {
		return nil
	}
	return l.copyOf(a)
}

func (l *Lowerer) asType(args []Value) Value {
	typ, _ := objectOf[*interp.Type](args[1])
	a := l.inRowOrder(l.Array(args[0]))
	t := map[*interp.Type]ir.Type{interp.FloatType: ir.Float, interp.IntType: ir.Int, interp.BoolType: ir.Bool}[typ]
	if t == ir.Void || l.exact && t == ir.Int && a.Type == ir.Float {
		return nil
	}
	return l.elementwise(func(x []Scalar) Scalar { return Number(l.convert(x[0].Node, t)) }, a)
}

// reshape gives a view of the items in row order. One length may be -1.
func (l *Lowerer) reshape(a *Array, shape []int) Value {
	size := array.SizeOf(a.Shape)
	if open := slices.Index(shape, -1); open >= 0 {
		shape[open] = 1
		shape[open] = size / max(array.SizeOf(shape), 1)
	}
	if array.SizeOf(shape) != size {
		panic(fault.New(fault.Value, "cannot reshape an array of %s to %s", fault.Count(size, "item"), array.FormatShape(shape)))
	}
	from, to := rowMajor(a.Shape), rowMajor(shape)
	return l.itemOrView(a.view(shape, func(index []*ir.Node) []*ir.Node {
		flat := l.laidOut(nil, a.Type, shape, ir.I(0), to).at(index)
		source := make([]*ir.Node, len(a.Shape))
		for axis := range source {
			if source[axis] = l.Op(ir.Quo, flat, ir.I(from[axis])); axis > 0 {
				source[axis] = l.Op(ir.Rem, source[axis], ir.I(a.Shape[axis]))
			}
		}
		return source
	}))
}

// concatenate joins arrays along their first axis; a number counts as one item.
func (l *Lowerer) concatenate(parts []Value) Value {
	arrays := each(parts, l.Array)
	t, length := ir.Bool, 0
	for i, a := range arrays {
		if len(a.Shape) == 0 {
			a = l.stack([]*Array{a})
		}
		if arrays[i] = a; !slices.Equal(a.Shape[1:], arrays[0].Shape[1:]) {
			return nil
		}
		t, length = promote(t, a.Type), length+a.Shape[0]
	}
	joined, start := l.newArray(t, slices.Concat([]int{length}, arrays[0].Shape[1:])), 0
	for _, a := range arrays {
		l.fill(joined.view(a.Shape, func(index []*ir.Node) []*ir.Node {
			return slices.Concat([]*ir.Node{l.Add(index[0], ir.I(start))}, index[1:])
		}), l.Items(a, a.Shape))
		start += a.Shape[0]
	}
	return joined
}

func (l *Lowerer) diff(args []Value) Value {
	a, one := l.Array(args[0]), Number(ir.I(1))
	if len(a.Shape) != 1 || a.Type == ir.Bool {
		return nil
	}
	a = l.stored(a)
	return l.binary(syntax.Sub, l.index(a, l.newSlice(one, none, none)), l.index(a, l.newSlice(none, Number(ir.I(-1)), none)))
}

func init() {
	sized := func(l *Lowerer, v Value) ([]int, ir.Type) { return l.shapeOf(v), ir.Float }
	like := func(l *Lowerer, v Value) ([]int, ir.Type) {
		a := l.inRowOrder(l.Array(v))
		return a.Shape, a.Type
	}
	operator := func(op syntax.Op) intrinsic {
		return forModels(ufunc(2, func(l *Lowerer, x []Scalar) Scalar { return l.arithmetic(op, x[0], x[1]).(Scalar) }))
	}
	flat := func(l *Lowerer, v Value) Value { return l.reshape(l.Array(v), []int{-1}) }
	for name, in := range map[string]intrinsic{
		"zeros": filled("shape", sized, ir.I(0)), "ones": filled("shape", sized, ir.I(1)),
		"zeros_like": filled("a", like, ir.I(0)), "ones_like": filled("a", like, ir.I(1)),
		"empty": forModels(filled("shape", sized, ir.I(0))), "empty_like": forModels(filled("a", like, ir.I(0))),
		"full":    {"shape value", (*Lowerer).full},
		"array":   {"a", (*Lowerer).copyArray},
		"maximum": extremeFunc(ir.Max), "minimum": extremeFunc(ir.Min),
		"diff": {"a", (*Lowerer).diff},
		"where": {"test x y", func(l *Lowerer, args []Value) Value {
			if l.exact && len(l.Broadcast(args...)) == 0 {
				return nil // NumPy gives an array without axes
			}
			return l.elementwise(l.where, args...)
		}},
		"add": operator(syntax.Add), "subtract": operator(syntax.Sub), "multiply": operator(syntax.Mul),
		"divide": operator(syntax.Div), "power": operator(syntax.Pow),
		"logical_and": ufunc(2, func(l *Lowerer, x []Scalar) Scalar { return Number(l.And(l.truth(x[0]), l.truth(x[1]))) }),
		"logical_or":  ufunc(2, func(l *Lowerer, x []Scalar) Scalar { return Number(l.Or(l.truth(x[0]), l.truth(x[1]))) }),
		"logical_not": ufunc(1, func(l *Lowerer, x []Scalar) Scalar { return Number(l.Not(l.truth(x[0]))) }),

		"asarray":     forModels(intrinsic{"a", func(l *Lowerer, args []Value) Value { return l.itemOrView(l.unlisted(args[0])) }}),
		"stack":       forModels(intrinsic{"arrays", func(l *Lowerer, args []Value) Value { return l.stack(each(l.unpack(args[0]), l.Array)) }}),
		"concatenate": forModels(intrinsic{"arrays", func(l *Lowerer, args []Value) Value { return l.concatenate(l.unpack(args[0])) }}),
		"append": forModels(intrinsic{"a values", func(l *Lowerer, args []Value) Value {
			return l.concatenate([]Value{flat(l, args[0]), flat(l, args[1])})
		}}),
		"outer": forModels(intrinsic{"a b", func(l *Lowerer, args []Value) Value {
			return l.binary(syntax.Mul, l.reshape(l.Array(args[0]), []int{-1, 1}), flat(l, args[1]))
		}}),
		"linalg.norm": forModels(intrinsic{"a", func(l *Lowerer, args []Value) Value {
			a := flat(l, args[0])
			return numpyNumber(l.Op(ir.Sqrt, l.Float(l.matMul(a.(*Array), a.(*Array)))))
		}}),
	} {
		intrinsics["np."+name] = in
	}
	arrayMethod("copy", intrinsic{"a", (*Lowerer).copyArray})
	arrayMethod("astype", intrinsic{"a dtype", (*Lowerer).asType})
	arrayMethod("ravel", forModels(intrinsic{"a", func(l *Lowerer, args []Value) Value { return flat(l, args[0]) }}))
	arrayMethod("flatten", forModels(intrinsic{"a", func(l *Lowerer, args []Value) Value { return l.copyArray([]Value{flat(l, args[0])}) }}))
	arrayMethod("transpose", intrinsic{"a", func(l *Lowerer, args []Value) Value {
		return l.itemOrView(l.arrayProperty(l.Array(args[0]), "T").(*Array))
	}})
	arrayMethod("reshape", forModels(intrinsic{"*", func(l *Lowerer, args []Value) Value {
		if len(args) == 2 {
			return l.reshape(l.Array(args[0]), l.shapeOf(args[1]))
		}
		return l.reshape(l.Array(args[0]), each(args[1:], l.static))
	}}))
	arrayMethod("clip", forModels(ufunc(3, func(l *Lowerer, x []Scalar) Scalar {
		return Number(l.extreme(ir.Min, l.extreme(ir.Max, x[0].Node, x[1].Node), x[2].Node))
	})))
}

// unlisted is Array, but a long list becomes an array proper.
func (l *Lowerer) unlisted(v Value) *Array {
	a := l.Array(v)
	if a.isList {
		return l.copyOf(a)
	}
	return a
}
