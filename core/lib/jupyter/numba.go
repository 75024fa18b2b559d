package jupyter

import (
	"slices"

	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// Loops compile without being asked. What `numba.jit` must add is its view of the world: each global keeps
// the value that it had at the first call, ints wrap, and `np.random` and `random` stand for streams of numba's own.
// stand_in(module) returns such a stream.
var jitted = bind.With(interp.Draws, "jitted(function, stand_in, /)", "", "", func(c call) value {
	function, ok := interp.As[*interp.Function](c.Function("function"))
	if !ok {
		return c.Arg("function")
	}
	return interp.Of(c.Rebound(function, func(tree *syntax.Function) {
		view := &numbaView{c.Thread, c.Arg("stand_in"), syntax.Assigned(tree), map[string]*interp.Global{}}
		syntax.Inspect(tree, view.rebind)
	}))
})

type numbaView struct {
	t         *thread
	standIn   value
	assigned  []string
	variables map[string]*interp.Global
}

var randomModules = []string{"numpy.random", "random"}

func (v *numbaView) rebind(node syntax.Node) {
	switch node := node.(type) {
	case *syntax.Function:
		node.IsNumbas = true
	case *syntax.Attribute:
		module, isModule := interp.As[*interp.Module](v.valueOf(node.X))
		if isModule && slices.Contains(randomModules, module.Name) {
			ident := "." + module.Name
			if v.variables[ident] == nil {
				v.variables[ident] = constant(ident, v.t.Call(v.standIn, interp.Of(module)))
			}
			node.X = &syntax.Name{Pos: node.X.Position(), Ident: ident}
		}
	case *syntax.Name:
		if node.Binding != nil || slices.Contains(v.assigned, node.Ident) {
			return
		}
		if v.variables[node.Ident] == nil {
			v.variables[node.Ident] = v.variableFor(node)
		}
		node.Private = v.variables[node.Ident]
	}
}

// valueOf returns what a global, or a member of one of the library's modules, is now; or None.
func (v *numbaView) valueOf(x syntax.Expr) value {
	switch x := x.(type) {
	case *syntax.Name:
		if x.Binding == nil && !v.isPerCell(x) {
			return v.t.Lookup(v.t.Session.Resolve(x))
		}
	case *syntax.Attribute:
		if module, ok := interp.As[*interp.Module](v.valueOf(x.X)); ok {
			member, _ := module.Get(x.Name)
			return member
		}
	}
	return interp.None
}

// isPerCell reports a name such as `rng`, which is the calling cell's unless the notebook has assigned it.
func (v *numbaView) isPerCell(name *syntax.Name) bool {
	return v.t.Library().Dynamic[name.Ident] != nil
}

func (v *numbaView) variableFor(name *syntax.Name) *interp.Global {
	if v.isPerCell(name) {
		return v.t.Session.Resolve(name)
	}
	if function, ok := interp.As[*interp.Builtin](v.valueOf(name)); ok {
		for _, moduleName := range randomModules {
			module := v.t.Import(moduleName)
			if member, _ := module.Object().(*interp.Module).Get(function.Name()); member == interp.Of(function) {
				return constant(name.Ident, v.t.GetAttribute(v.t.Call(v.standIn, module), function.Name()))
			}
		}
	}
	return interp.Frozen(v.t.Session.Resolve(name))
}

func constant(ident string, of value) *interp.Global {
	return interp.Computed(ident, func(*thread) value { return of })
}
