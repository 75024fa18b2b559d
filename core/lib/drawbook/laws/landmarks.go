package laws

import (
	"slices"

	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
)

// No grid meets every spike. But a function must say where its spike is, so the numbers in its code and data are places to try.

const mostLandmarks = 1000

type landmarks struct {
	t       *interp.Thread
	numbers []float64
	seen    map[interp.Object]bool
}

// landmarksOf returns the numbers that a function or a law is made of.
func landmarksOf(t *interp.Thread, v interp.Value) []float64 {
	l := &landmarks{t: t, seen: map[interp.Object]bool{}}
	l.add(v)
	return l.numbers
}

func (l *landmarks) add(v interp.Value) {
	object := v.Object()
	if isPlain(v) && len(l.numbers) < mostLandmarks {
		l.numbers = append(l.numbers, v.Float())
	}
	if a, ok := numpy.AsArray(v); ok {
		l.addArray(a)
		return
	}
	if object == nil || l.seen[object] || len(l.seen) >= mostLandmarks {
		return
	}
	l.seen[object] = true
	switch object := object.(type) {
	case *interp.Function:
		l.addFunction(object)
	case *interp.BoundMethod:
		l.addAll(object.Receiver, object.Function)
	case *interp.List, *interp.Tuple:
		if l.t.Len(v) <= mostLandmarks/2 {
			l.addAll(l.t.Items(v)...)
		}
	case *interp.Dict:
		for _, item := range object.All() {
			l.add(item)
		}
	case *interp.Instance:
		for _, name := range slices.Concat(object.AttributeNames(), []string{"__call__"}) {
			field, _ := object.Attribute(l.t, name)
			member, _ := object.Type().Member(name)
			l.addAll(field, member)
		}
	case *Law:
		for _, argument := range object.Arguments() {
			l.addArray(argument.Numbers)
			for _, inner := range argument.Laws {
				l.add(interp.Of(inner))
			}
		}
	}
}

func (l *landmarks) addAll(values ...interp.Value) {
	for _, v := range values {
		l.add(v)
	}
}

// addArray passes over long ones. They are data, which make each call dear.
func (l *landmarks) addArray(a *array.Array) {
	if a != nil && a.Kind() <= array.FloatKind && a.Size() <= min(mostLandmarks/2, mostLandmarks-len(l.numbers)) {
		l.numbers = append(l.numbers, a.Floats()...)
	}
}

func (l *landmarks) addFunction(f *interp.Function) {
	if interp.IsLibraryCode(f.Cell()) {
		return
	}
	syntax.Inspect(f.Source(), func(node syntax.Node) {
		if x, ok := node.(syntax.Expr); ok {
			l.add(l.valueOf(x, 4))
		}
	})
	l.addAll(f.Defaults...)
	for _, box := range f.Captured {
		l.add(box.Get())
	}
}

// valueOf works out such as `1 / 3`, `np.pi / 4` and `np.sqrt(centre)`, and gives None for the rest.
func (l *landmarks) valueOf(x syntax.Expr, depth int) (v interp.Value) {
	if depth == 0 {
		return interp.None
	}
	number := func(x syntax.Expr) (interp.Value, bool) {
		v := l.valueOf(x, depth-1)
		return v, isPlain(v)
	}
	switch x := x.(type) {
	case *syntax.Literal:
		if whole, ok := x.Value.(int64); ok {
			return interp.Int(whole)
		} else if fraction, ok := x.Value.(float64); ok {
			return interp.Float(fraction)
		}
	case *syntax.Name:
		if x.Binding == nil && l.t.Library().Dynamic[x.Ident] == nil {
			return l.t.Lookup(l.t.Session.Resolve(x))
		}
	case *syntax.Attribute:
		if module, ok := interp.As[*interp.Module](l.valueOf(x.X, depth-1)); ok {
			v, _ = module.Get(x.Name)
		}
	case *syntax.Binary:
		left, hasLeft := number(x.X)
		if right, hasRight := number(x.Y); hasLeft && hasRight && slices.Contains(arithmetic, x.Op) {
			_ = l.t.Try(func() { v = l.t.Binary(x.Op, interp.Float(left.Float()), right) })
		}
	case *syntax.Call:
		function, ok := interp.As[*interp.Builtin](l.valueOf(x.Func, depth-1))
		if ok && len(x.Args) == 1 && slices.Contains([]string{"sqrt", "log", "exp"}, function.Name()) {
			if argument, known := number(x.Args[0]); known {
				_ = l.t.Try(func() { v = l.t.Call(interp.Of(function), argument) })
			}
		}
	}
	return v
}

var arithmetic = []syntax.Op{syntax.Add, syntax.Sub, syntax.Mul, syntax.Div, syntax.Pow}
