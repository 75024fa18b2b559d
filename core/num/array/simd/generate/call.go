package main

import (
	"go/ast"
	"go/types"
	"math"
	"slices"
	"strings"

	"drawbook/core/base/fmath"
	"drawbook/core/jit/ir"
)

const signBit = uint64(1) << 63

// The functions that are one operation. The emitter has its own twins of the first three.
var operations = map[string]ir.Op{
	"fmath.Exp": ir.Exp, "fmath.Log": ir.Log, "fmath.Log1p": ir.Log1p, "max": ir.Max, "min": ir.Min, "math.Abs": ir.Abs,
	"math.Sqrt": ir.Sqrt, "math.Floor": ir.Floor, "math.Trunc": ir.Trunc,
	"math.Float64bits": ir.ToBits, "math.Float64frombits": ir.FromBits,
}

func (r *runner) call(e *ast.CallExpr) value {
	if r.Types[e.Fun].IsType() {
		return r.convert(r.eval(e.Args[0]), r.TypeOf(e))
	}
	var args group
	params := r.TypeOf(e.Fun).(*types.Signature).Params()
	for i, arg := range e.Args {
		args = append(args, r.evalAs(arg, params.At(min(i, params.Len()-1)).Type()))
	}
	name, _ := e.Fun.(*ast.Ident)
	if selector, ok := e.Fun.(*ast.SelectorExpr); ok {
		if r.Selections[selector] != nil {
			return r.callMethod(selector, args)
		}
		name = selector.Sel
	}
	function := r.Uses[name]
	if function.Pkg() == nil {
		return r.primitive(name.Name, args)
	}
	qualified := function.Pkg().Name() + "." + name.Name
	switch {
	case operations[qualified] != 0 || r.functions[function] == nil:
		return r.primitive(qualified, args)
	case function.Pkg().Path() == fmathPath && slices.Contains(elementary, name.Name):
		return r.Call(&ir.Routine{Name: strings.ToLower(name.Name), Result: ir.Float}, nodes(args)...)
	}
	return r.inline(r.functions[function], nil, args)
}

func (r *runner) callMethod(e *ast.SelectorExpr, args group) value {
	receiver, method, path := r.eval(e.X), r.Selections[e].Obj(), r.Selections[e].Index()
	if box, ok := receiver.(boxed); ok {
		receiver = box.content
		method, path, _ = types.LookupFieldOrMethod(box.t, true, method.Pkg(), method.Name())
	}
	return r.inline(r.functions[method], follow(receiver, path[:len(path)-1]), args)
}

func nodes(args group) (list []*ir.Node) {
	for _, arg := range args {
		n, ok := arg.(*ir.Node)
		if !ok {
			panic(leftToGo{})
		}
		list = append(list, n)
	}
	return list
}

func (r *runner) primitive(name string, args group) value {
	if name == "len" {
		return ir.I(len(args[0].(group)))
	}
	x := nodes(args)
	switch {
	case operations[name] != 0 && len(x) <= 2:
		return r.Op(operations[name], x...)
	case name == "math.NaN":
		return ir.F(math.NaN())
	case name == "math.Inf":
		return ir.F(math.Inf(known(x[0])))
	case name == "math.IsNaN":
		return r.Not(r.Equal(x[0], x[0]))
	case name == "math.IsInf" && known(x[1]) == 0:
		return r.Equal(r.Op(ir.Abs, x[0]), ir.F(math.Inf(1)))
	case name == "math.Copysign": // SIMD has no such instruction
		return r.Op(ir.FromBits, r.Or(r.Op(ir.ToBits, r.Op(ir.Abs, x[0])), r.And(r.Op(ir.ToBits, x[1]), ir.I(signBit))))
	}
	panic(leftToGo{})
}

func (r *runner) convert(v value, to types.Type) value {
	x, isNumber := v.(*ir.Node)
	switch {
	case types.IsInterface(to):
	case !isNumber, sizes.Sizeof(to) == 8 && is(to, types.IsFloat) == (x.Type == ir.Float):
		return v
	case sizes.Sizeof(to) == 8 && x.Op == ir.ShiftRight && known(x.Args[1]) > 13:
		// SIMD cannot convert 64 bits, but a small integer fits the low bits of a float.
		return r.Sub(r.Op(ir.FromBits, r.Add(x, ir.I(math.Float64bits(fmath.RoundShift)))), ir.F(fmath.RoundShift))
	}
	panic(leftToGo{})
}
