package interp

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

func (c *compiler) statements(body []syntax.Stmt) {
	for _, statement := range body {
		top := c.top
		c.at(statement).statement(statement)
		c.top = top
	}
}

func (c *compiler) statement(statement syntax.Stmt) {
	switch s := statement.(type) {
	case *syntax.ExprStmt:
		switch yield, ok := s.X.(*syntax.Yield); {
		case ok && yield.From:
			c.closing(c.unnamedCalls(yield.X, true), func() bool {
				c.forEach(nil, nil, yield.X, func(item int32, _ *label) { c.emit(opYield, item, 0, 0) })
				return len(c.unnamedCalls(yield.X, false)) > 0
			})
		case ok && yield.X != nil:
			c.emit(opYield, c.operand(yield.X), 0, 0)
		default:
			c.operand(s.X)
		}
	case *syntax.Assign:
		c.assign(s)
	case *syntax.Update:
		c.update(s)
	case *syntax.If:
		var otherwise func()
		if len(s.Else) > 0 {
			otherwise = func() { c.statements(s.Else) }
		}
		c.choose(s.Test, func() { c.statements(s.Body) }, otherwise)
	case *syntax.While:
		c.while(s)
	case *syntax.For:
		c.forStatement(s)
	case *syntax.Break:
		c.leave(func(loop *block) { c.jump(opJump, 0, 0, &loop.end) }, true)
	case *syntax.Continue:
		c.leave(func(loop *block) { c.jump(opJump, 0, 0, loop.next) }, true)
	case *syntax.Return:
		c.returnStatement(s)
	case *syntax.Raise:
		c.raise(s)
	case *syntax.Assert:
		c.assert(s)
	case *syntax.Delete:
		c.delete(s.Target)
	case *syntax.Import:
		value := c.temporary()
		c.emit(opImport, value, 0, push(&c.imports, s))
		if s.Target != nil {
			c.store(s.Target, value)
		}
	case *syntax.Try:
		c.try(s)
	case *syntax.With:
		c.with(s)
	case *syntax.Match:
		c.match(s)
	}
}

func (c *compiler) assign(s *syntax.Assign) {
	if len(s.Targets) == 1 {
		switch target := s.Targets[0].(type) {
		case *syntax.Name:
			if isPlainLocal(target) {
				c.into(int32(target.Binding.Index), s.X)
				c.markAssigned(target.Binding.Index)
			} else {
				c.store(target, c.operand(s.X))
			}
			return
		case *syntax.Display:
			// a, b = b, a + b needs no tuple.
			values, ok := s.X.(*syntax.Display)
			if ok && values.Kind == syntax.TupleKind && len(values.Items) == len(target.Items) &&
				!slices.ContainsFunc(values.Items, isStarred) && !slices.ContainsFunc(target.Items, isStarred) {
				c.storeRow(target.Items, c.row(values.Items...))
				return
			}
		}
	}
	value := c.copyOf(s.X)
	for _, target := range s.Targets {
		c.store(target, value)
	}
}

func (c *compiler) storeRow(targets []syntax.Expr, first int32) {
	for i, target := range targets {
		c.store(target, first+int32(i))
	}
}

func (c *compiler) store(target syntax.Expr, value int32) {
	switch x := target.(type) {
	case *syntax.Name:
		switch binding := x.Binding; {
		case binding == nil:
			c.emit(opStoreGlobal, value, c.global(x.Ident), 0)
		case binding.Boxed:
			c.emit(opStoreBox, value, int32(binding.Index), 0)
		default:
			if value != int32(binding.Index) {
				c.emit(opMove, int32(binding.Index), value, 0)
			}
			c.markAssigned(binding.Index)
		}
	case *syntax.Attribute:
		c.emit(opSetAttribute, value, c.operandAt(x.X, x), c.attribute(x.Name))
	case *syntax.Index:
		c.emit(opSetItem, value, c.operand(x.X), c.operandAt(x.Key, x))
	case *syntax.Starred:
		c.store(x.X, value)
	case *syntax.Display:
		star := slices.IndexFunc(x.Items, isStarred)
		if star >= math.MaxInt16 {
			panic(c.at(x).refuse(fault.Limit, "too many names stand before the `*`"))
		}
		first := c.temporaries(len(x.Items))
		c.at(x).emit(opUnpack, first, value, int32(len(x.Items))).n = int16(star + 1)
		c.storeRow(x.Items, first)
	}
}

func (c *compiler) update(s *syntax.Update) {
	apply := func(result, current int32) {
		c.binary(s.Op, result, current, c.operandAt(s.X, s)).n = inPlace | computed(s.X, rightComputed)
	}
	switch target := s.Target.(type) {
	case *syntax.Name:
		current := c.operand(target)
		apply(current, current)
		c.store(target, current)
	case *syntax.Attribute:
		object, value := c.operandAt(target.X, target), c.temporary()
		c.emit(opGetAttribute, value, object, c.attribute(target.Name))
		apply(value, value)
		c.at(target).emit(opSetAttribute, value, object, c.attribute(target.Name))
	case *syntax.Index:
		object, key, value := c.operand(target.X), c.operandAt(target.Key, target), c.temporary()
		c.emit(opGetItem, value, object, key)
		apply(value, value)
		c.at(target).emit(opSetItem, value, object, key)
	}
}

func (c *compiler) delete(target syntax.Expr) {
	switch x := target.(type) {
	case *syntax.Index:
		c.emit(opDeleteItem, 0, c.operand(x.X), c.operandAt(x.Key, x))
	case *syntax.Name:
		if x.Binding == nil {
			c.emit(opDeleteGlobal, 0, c.global(x.Ident), 0)
			return
		}
		c.operand(x) // raises if it has no value
		c.store(x, c.constant(Absent))
	default:
		c.store(x, c.constant(Absent))
	}
}

func (c *compiler) returnStatement(s *syntax.Return) {
	var value int32
	if s.X == nil || len(c.blocks) > 0 { // a finally block could change a local
		value = c.row(s.X)
	} else {
		value = c.operand(s.X)
	}
	c.leave(func(*block) { c.emit(opReturn, value, 0, 0) }, false)
}

func (c *compiler) assert(s *syntax.Assert) {
	var passed label
	c.branch(s.Test, true, &passed)
	c.maybe(func() {
		message := c.constant(Absent)
		if s.Message != nil {
			message = c.operand(s.Message)
		}
		c.at(s).emit(opAssert, message, 0, 0)
	})
	c.place(passed)
}
