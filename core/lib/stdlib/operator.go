package stdlib

import (
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

var operatorFunctions = []struct {
	name string
	op   syntax.Op
}{
	{"add", syntax.Add}, {"sub", syntax.Sub}, {"mul", syntax.Mul}, {"truediv", syntax.Div}, {"floordiv", syntax.FloorDiv},
	{"mod", syntax.Mod}, {"pow", syntax.Pow}, {"and_", syntax.BitAnd}, {"or_", syntax.BitOr}, {"xor", syntax.BitXor},
	{"lt", syntax.Less}, {"le", syntax.LessEqual}, {"gt", syntax.Greater}, {"ge", syntax.GreaterEqual},
	{"eq", syntax.Equal}, {"ne", syntax.NotEqual}, {"lshift", syntax.ShiftLeft}, {"rshift", syntax.ShiftRight},
}

func installOperator(l *interp.Library) {
	m := l.Import("operator", "operator")
	for _, f := range operatorFunctions {
		m.Define(bind.Pure(f.name+"(a, b, /)", "`a "+f.op.String()+" b`.", "import operator\noperator."+f.name+"(6, 3)",
			func(c call) value { return c.Binary(f.op, c.Arg("a"), c.Arg("b")) }).
			WithQuick(func(t *thread, args []value) (value, bool) {
				if len(args) != 2 {
					return interp.None, false
				}
				return t.Binary(f.op, args[0], args[1]), true
			}))
	}
	m.Define(bind.Pure("itemgetter(key, /, *more)", "A function that gives `x[key]`, or a tuple for several keys.",
		"import operator\nmax([(\"H\", 3), (\"T\", 7)], key=operator.itemgetter(1))",
		func(c call) value { return itemGetter(append([]value{c.Arg("key")}, c.List("more")...)) }))
}

func itemGetter(keys []value) value {
	return interp.Of(bind.Pure("itemgetter(x, /)", "", "", func(c call) value {
		x := c.Arg("x")
		if len(keys) == 1 {
			return c.GetItem(x, keys[0])
		}
		items := make([]value, len(keys))
		for i, key := range keys {
			items[i] = c.GetItem(x, key)
		}
		return interp.NewTuple(items...)
	}))
}
