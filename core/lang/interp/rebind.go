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

// wrapping is arithmetic on ints of 64 bits, for the operators that can overflow.
func wrapping(op syntax.Op, result *Value, x, y Value) bool {
	if x.isObject() || y.isObject() {
		return false
	}
	z := uint64(1)
	switch {
	case op == syntax.Add:
		z = x.bits + y.bits
	case op == syntax.Sub:
		z = x.bits - y.bits
	case op == syntax.Mul:
		z = x.bits * y.bits
	case op == syntax.ShiftLeft && y.bits < 64:
		z = x.bits << y.bits
	case op == syntax.Pow && y.Int() >= 0:
		for base, rest := x.bits, y.bits; rest > 0; base, rest = base*base, rest>>1 {
			if rest&1 == 1 {
				z *= base
			}
		}
	default:
		return false
	}
	*result = Int(int64(z))
	return true
}
