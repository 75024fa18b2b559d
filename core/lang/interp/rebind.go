package interp

import "drawbook/core/lang/syntax"

// Rebound returns a function with the same defaults and captured variables, compiled from a copy of f's tree.
// edit may change the copy, and give the names of globals Private variables.
func (t *Thread) Rebound(f *Function, edit func(tree *syntax.Function)) *Function {
	tree := syntax.Copy(f.code.source)
	edit(tree)
	variables := map[string]*Global{}
	syntax.Inspect(tree, func(node syntax.Node) {
		if name, ok := node.(*syntax.Name); ok && name.Binding == nil {
			variables[name.Ident] = t.Session.Resolve(name)
		}
	})
	u := &unit{cell: f.code.cell, guest: f.code.guest, module: f.code.module, global: func(name string) *Global { return variables[name] }}
	rebound := &Function{code: compile(u, tree), Defaults: f.Defaults, Captured: f.Captured}
	t.Own(&rebound.guard)
	return rebound
}

// Frozen makes a private variable that keeps the value which g has when code first reads it.
func Frozen(g *Global) (frozen *Global) {
	frozen = Computed(g.Name, func(t *Thread) Value {
		value := t.Lookup(g)
		t.Unsealed(func() { t.Assign(frozen, value) })
		return value
	})
	return frozen
}

// numbaBinary is numba's arithmetic on two numbers, where that is not Python's or NumPy's.
func (t *Thread) numbaBinary(op syntax.Op, result *Value, x, y Value) bool {
	scalars := t.Library().Scalars
	wideX, wideY := scalars.Widened(x), scalars.Widened(y)
	switch {
	case isPythonInt(&x) && isPythonInt(&y) && op != syntax.Div && op != syntax.FloorDiv && op != syntax.Mod && !op.IsComparison():
		// A constant up to 2**64 keeps its bits, and the result is an int64, which wraps as NumPy's does.
		bits := func(v Value) Value {
			if v.isObject() && v.Big().IsUint64() {
				v = Int(int64(v.Big().Uint64()))
			}
			return v
		}
		if x, y = bits(x), bits(y); x.isObject() || y.isObject() {
			return false
		}
		if op == syntax.Pow && y.Int() < 0 { // the result is cut to an int
			*result = Truncate(t.Binary(op, x, y).Float())
			return true
		}
		*result = Int(scalars.Binary(t, op, x.With(NumPy), y).Int())
	case wideX.isObject() || wideY.isObject() || wideX == x && wideY == y || x.Flavour() == NumPy32 && y.Flavour() == NumPy32:
		return false
	default:
		*result = t.Binary(op, wideX, wideY)
	}
	return true
}
