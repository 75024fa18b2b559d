package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math/bits"
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/jit/ir"
)

// place is a table of fmath.Tables, one of its rows, or a part of a row that is more than one word.
type place struct {
	table string
	row   *ir.Node
	word  int
}

var sizes = types.SizesFor("gc", "amd64")

func is(t types.Type, kind types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&kind != 0
}

func (r *runner) node(e ast.Expr) *ir.Node { return r.eval(e).(*ir.Node) }

func (r *runner) evalEach(list []ast.Expr) (values group) {
	for _, e := range list {
		values = append(values, r.eval(e))
	}
	return values
}

// evalAll gives one value as it is, and more as a group.
func (r *runner) evalAll(list []ast.Expr) value {
	if len(list) == 1 {
		return r.eval(list[0])
	}
	return r.evalEach(list)
}

func (r *runner) eval(e ast.Expr) value {
	if typed := r.Types[e]; typed.Value != nil {
		return literal(typed)
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return r.eval(e.X)
	case *ast.SliceExpr:
		if e.Low == nil && e.High == nil {
			return r.eval(e.X)
		}
	case *ast.Ident:
		if local, ok := r.locals[r.ObjectOf(e)]; ok {
			return local
		}
		if _, ok := fmath.Tables()[e.Name]; ok {
			return place{table: e.Name}
		}
		if global := r.globals[r.ObjectOf(e)]; global != nil {
			return r.evalAs(global, r.TypeOf(e))
		}
	case *ast.TypeAssertExpr: // with its ok
		tested := r.eval(e.X).(boxed)
		return group{tested, ir.B(types.AssignableTo(tested.t, r.TypeOf(e.Type)))}
	case *ast.CompositeLit:
		return r.structure(e)
	case *ast.SelectorExpr:
		return r.field(e)
	case *ast.IndexExpr:
		return r.item(e)
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			return r.eval(e.X)
		}
		return r.Op(map[token.Token]ir.Op{token.SUB: ir.Neg, token.NOT: ir.Not}[e.Op], r.node(e.X))
	case *ast.BinaryExpr:
		return r.binary(e.Op, e.X, e.Y)
	case *ast.CallExpr:
		return r.call(e)
	}
	panic(leftToGo{})
}

// evalAs boxes the value if t is an interface.
func (r *runner) evalAs(e ast.Expr, t types.Type) value {
	if types.IsInterface(t) && !types.IsInterface(r.TypeOf(e)) {
		return boxed{r.eval(e), r.TypeOf(e)}
	}
	return r.eval(e)
}

func literal(typed types.TypeAndValue) *ir.Node {
	if is(typed.Type, types.IsBoolean) {
		return ir.B(typed.Value.Kind() == constant.Bool && constant.BoolVal(typed.Value))
	}
	if is(typed.Type, types.IsFloat) {
		x, _ := constant.Float64Val(typed.Value)
		return ir.F(x)
	}
	if n, fits := constant.Int64Val(constant.ToInt(typed.Value)); fits {
		return ir.I(n)
	}
	n, _ := constant.Uint64Val(constant.ToInt(typed.Value))
	return ir.I(n)
}

func zero(t types.Type) value {
	return literal(types.TypeAndValue{Type: t, Value: constant.MakeInt64(0)})
}

// fill makes a value of any type from its numbers.
func fill(t types.Type, number func(types.Type) value) value {
	var parts group
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return number(t)
	case *types.Struct:
		for field := range t.Fields() {
			parts = append(parts, fill(field.Type(), number))
		}
	case *types.Array:
		for range t.Len() {
			parts = append(parts, fill(t.Elem(), number))
		}
	default:
		panic(leftToGo{})
	}
	return parts
}

func (r *runner) structure(e *ast.CompositeLit) value {
	s, _ := r.TypeOf(e).Underlying().(*types.Struct)
	fields := fill(r.TypeOf(e), zero).(group)
	for i, element := range e.Elts {
		if named, ok := element.(*ast.KeyValueExpr); ok {
			i, element = slices.Index(slices.Collect(s.Fields()), r.Uses[named.Key.(*ast.Ident)].(*types.Var)), named.Value
		}
		fields[i] = r.eval(element)
	}
	return fields
}

func (r *runner) field(e *ast.SelectorExpr) value {
	if r.Selections[e] == nil { // a name in another package
		return r.eval(e.Sel)
	}
	whole, index, t := r.eval(e.X), r.Selections[e].Index()[0], r.TypeOf(e.X)
	p, ok := whole.(place)
	if !ok {
		return follow(whole, r.Selections[e].Index())
	}
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	p.word += int(sizes.Offsetsof(slices.Collect(t.Underlying().(*types.Struct).Fields()))[index] / 8)
	return r.read(p, r.TypeOf(e))
}

// follow goes down through fields.
func follow(v value, path []int) value {
	for _, index := range path {
		v = v.(group)[index]
	}
	return v
}

func (r *runner) item(e *ast.IndexExpr) value {
	whole, index := r.eval(e.X), r.node(e.Index)
	p, ok := whole.(place)
	switch {
	case !ok:
		return whole.(group)[known(index)]
	case p.row == nil: // a lane that takes another branch may hold any number
		p.row = r.And(index, ir.I(1<<bits.Len(uint(fmath.Tables()[p.table].Rows()-1))-1))
	default:
		p.word += known(index) * int(sizes.Sizeof(r.TypeOf(e))/8)
	}
	return r.read(p, r.TypeOf(e))
}

// read loads a place that holds one word, and leaves a larger one as it is.
func (r *runner) read(p place, t types.Type) value {
	if !is(t, types.IsNumeric) {
		return p
	}
	word := r.Load(ir.NewArgument(fmt.Sprintf("%s.%d", p.table, p.word), ir.Float, ir.AnyLen), p.row)
	if is(t, types.IsInteger) {
		return r.Op(ir.ToBits, word)
	}
	return word
}

var operators = map[token.Token]ir.Op{
	token.ADD: ir.Add, token.SUB: ir.Sub, token.MUL: ir.Mul, token.AND: ir.And, token.OR: ir.Or, token.LAND: ir.And, token.LOR: ir.Or,
	token.EQL: ir.Equal, token.LSS: ir.Less, token.LEQ: ir.LessEqual,
}

func (r *runner) binary(op token.Token, left, right ast.Expr) *ir.Node {
	x, y, unsigned := r.node(left), r.node(right), is(r.TypeOf(left), types.IsUnsigned)
	if op == token.GTR || op == token.GEQ {
		x, y, op = y, x, map[token.Token]token.Token{token.GTR: token.LSS, token.GEQ: token.LEQ}[op]
	}
	switch {
	case op == token.NEQ:
		return r.Not(r.Equal(x, y))
	case op == token.AND_NOT:
		return r.And(x, r.Not(y))
	case op == token.QUO && x.Type == ir.Float:
		return r.Div(x, y)
	case op == token.SHL:
		return r.Op(ir.ShiftLeft, x, ir.I(known(y)))
	case op == token.SHR && unsigned:
		return r.Op(ir.ShiftRightUnsigned, x, ir.I(known(y)))
	case op == token.SHR:
		return r.Op(ir.ShiftRight, x, ir.I(known(y)))
	case operators[op] == 0, unsigned && (op == token.LSS || op == token.LEQ):
		panic(leftToGo{})
	}
	return r.Op(operators[op], x, y)
}
