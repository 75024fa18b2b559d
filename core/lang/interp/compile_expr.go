package interp

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// operand returns a register that holds x: a constant, a local or a new temporary.
func (c *compiler) operand(x syntax.Expr) int32 {
	if value, ok := folded(x, foldingDepth); ok {
		return c.constant(value)
	}
	// With := in the function, a later operand could change the local.
	if name, ok := x.(*syntax.Name); ok && isPlainLocal(name) && !c.source.HasWalrus {
		return c.local(name)
	}
	return c.copyOf(x)
}

// operandAt is operand, and then sets the position to that of node.
func (c *compiler) operandAt(x syntax.Expr, node syntax.Node) int32 {
	register := c.operand(x)
	c.at(node)
	return register
}

func (c *compiler) copyOf(x syntax.Expr) int32 {
	register := c.temporary()
	c.into(register, x)
	return register
}

// row puts values in new temporaries side by side; nil stands for None.
func (c *compiler) row(values ...syntax.Expr) int32 {
	first := c.top
	for _, x := range values {
		if x == nil {
			x = &syntax.Literal{Pos: c.pos}
		}
		c.copyOf(x)
	}
	return first
}

func isPlainLocal(name *syntax.Name) bool {
	return name.Binding != nil && !name.Binding.Boxed && !name.Binding.Attribute
}

func (c *compiler) local(name *syntax.Name) int32 {
	i := name.Binding.Index
	if !c.assigned[i] || name.Binding.Deleted {
		c.checked[i] = true
		c.at(name).emit(opCheck, int32(i), 0, 0)
	}
	return int32(i)
}

// into computes x. It writes to result only at the very end, so x may read it.
func (c *compiler) into(result int32, x syntax.Expr) {
	defer func(top int32) { c.top = top }(c.top)
	if value, ok := folded(x, foldingDepth); ok {
		c.emit(opMove, result, c.constant(value), 0)
		return
	}
	switch x := x.(type) {
	case *syntax.Literal:
		c.emit(opMove, result, c.constant(Ellipsis), 0)
	case *syntax.Name:
		c.name(result, x)
	case *syntax.Unary:
		c.emit(opUnary, result, c.operandAt(x.X, x), 0).operator = x.Op
	case *syntax.Binary:
		if x.Op == syntax.And || x.Op == syntax.Or {
			c.emit(opMove, result, c.shortCircuit(x), 0)
		} else {
			c.binary(x.Op, result, c.operand(x.X), c.operandAt(x.Y, x)).n = computedOperands(x)
		}
	case *syntax.Compare:
		c.comparison(result, x)
	case *syntax.Conditional:
		c.choose(x.Test, func() { c.into(result, x.Then) }, func() { c.into(result, x.Else) })
	case *syntax.Call:
		c.closing(c.takenBy(x), func() bool {
			c.call(result, x)
			return true
		})
	case *syntax.Attribute:
		c.emit(opGetAttribute, result, c.operandAt(x.X, x), c.attribute(x.Name))
	case *syntax.Index:
		if slice, ok := x.Key.(*syntax.Slice); ok {
			sequence, parts := c.operand(x.X), c.row(slice.Start, slice.Stop, slice.Step)
			c.at(x).emit(opGetSlice, result, sequence, parts)
		} else {
			c.emit(opGetItem, result, c.operand(x.X), c.operandAt(x.Key, x)).n = int16(Bool(c.isNewKey(x.Key)).bits)
		}
	case *syntax.Slice:
		c.emit(opSlice, result, c.row(x.Start, x.Stop, x.Step), 0)
	case *syntax.Display:
		c.display(result, x)
	case *syntax.Dict:
		c.emit(opMove, result, c.dict(x), 0)
	case *syntax.Comprehension:
		c.emit(opMove, result, c.comprehension(x), 0)
	case *syntax.FString:
		if len(x.Parts) == 1 {
			c.into(result, x.Parts[0])
		} else {
			c.emit(opJoin, result, c.row(x.Parts...), int32(len(x.Parts)))
		}
	case *syntax.Field:
		value, spec := c.operand(x.X), c.constant(None)
		if x.Spec != nil {
			spec = c.operand(x.Spec)
		}
		c.at(x).emit(opFormat, result, value, spec).n = int16(x.Conversion)
	case *syntax.Function:
		c.function(result, x)
	case *syntax.Generator:
		function := push(&c.functions, compile(c.unit, x.Func))
		c.emit(opGenerator, result, c.operandAt(readOnly(x.Over), x.Over), function)
	case *syntax.Class:
		first := c.row(x.Body, nil, x.Bases)
		c.at(x).emit(opCall, result, first, push(&c.calls, callSite{count: 1}))
	case *syntax.Walrus:
		value := c.copyOf(x.X)
		c.store(x.Target, value)
		c.emit(opMove, result, value, 0)
	case *syntax.Yield:
		if x.From {
			panic(c.at(x).refuse(fault.Unsupported, "Drawbook cannot use the value of `yield from`"))
		}
		c.emit(opYield, c.row(x.X), 0, 0)
		c.emit(opMove, result, c.constant(None), 0)
	case *syntax.Starred:
		panic(c.at(x).refuse(fault.Syntax, "`*` unpacks only inside a list, tuple, set or call"))
	}
}

func (c *compiler) name(result int32, name *syntax.Name) {
	switch binding := name.Binding; {
	case binding == nil:
		c.at(name).emit(opLoadGlobal, result, c.global(name.Ident), 0)
	case binding.Boxed:
		c.at(name).emit(opLoadBox, result, int32(binding.Index), 0)
	case binding.Attribute:
		c.at(name).emit(opLocalOr, result, int32(binding.Index), c.global(c.qualified(name.Ident)))
	default:
		c.emit(opMove, result, c.local(name), 0)
	}
}

var quickOpcodes = map[syntax.Op]opcode{
	syntax.Add: opAdd, syntax.Sub: opSub, syntax.Mul: opMul, syntax.Div: opDiv, syntax.Mod: opMod,
}

func (c *compiler) binary(operator syntax.Op, result, x, y int32) *instruction {
	op, quick := quickOpcodes[operator]
	if operator.IsComparison() {
		op = opCompare
	} else if !quick {
		op = opBinary
	}
	in := c.emit(op, result, x, y)
	in.operator = operator
	return in
}

func isStarred(x syntax.Expr) bool {
	_, ok := x.(*syntax.Starred)
	return ok
}

func (c *compiler) call(result int32, x *syntax.Call) {
	if slices.ContainsFunc(x.Args, isStarred) || slices.ContainsFunc(x.Keywords, func(k syntax.Keyword) bool { return k.Name == "" }) {
		c.spreadCall(result, x)
		return
	}
	first := c.temporaries(2)
	method, isMethod := x.Func.(*syntax.Attribute)
	if isMethod {
		c.emit(opGetMethod, first, c.operandAt(method.X, method), c.attribute(method.Name))
		c.top = first + 2
	} else {
		c.into(first, x.Func)
	}
	site := callSite{count: int32(len(x.Args) + len(x.Keywords))}
	if len(x.Args) > 0 {
		_, site.lends = x.Args[0].(*syntax.Generator)
		site.newKey = c.isNewKey(x.Args[0])
	}
	c.row(x.Args...)
	for _, keyword := range x.Keywords {
		c.copyOf(keyword.X)
		site.names = append(site.names, keyword.Name)
	}
	c.holdingCall(x, first, result, func() { c.at(x).emit(opCall, result, first, push(&c.calls, site)).n = int16(Bool(isMethod).bits) })
}

func (c *compiler) spreadCall(result int32, x *syntax.Call) {
	var named syntax.Expr
	if len(x.Keywords) > 0 {
		named = &syntax.Dict{Pos: x.Pos}
	}
	first := c.row(x.Func, &syntax.Display{Pos: x.Pos, Kind: syntax.ListKind, Items: x.Args}, named)
	for _, keyword := range x.Keywords {
		named := keyword.X
		if keyword.Name != "" {
			named = &syntax.Dict{Pos: x.Pos, Keys: []syntax.Expr{&syntax.Literal{Value: keyword.Name}}, Values: []syntax.Expr{named}}
		}
		c.emit(opPutNamed, first+2, c.operandAt(named, x), 0)
	}
	c.holdingCall(x, first, result, func() { c.at(x).emit(opCallSpread, result, first, 0) })
}

func (c *compiler) function(result int32, source *syntax.Function) {
	first := c.top
	for _, param := range source.Params {
		if param.Default != nil {
			c.copyOf(param.Default)
		}
	}
	c.at(source).emit(opFunction, result, first, push(&c.functions, compile(c.unit, source)))
}
