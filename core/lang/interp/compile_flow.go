package interp

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// block is a loop that break and continue refer to, or a region with work to do on the way out.
type block struct {
	isLoop bool
	next   *label
	end    label

	cleanup func()
	handler *handler // the one in force outside the region
}

func (c *compiler) within(b *block, body []syntax.Stmt) {
	c.blocks = append(c.blocks, b)
	c.statements(body)
	c.blocks = c.blocks[:len(c.blocks)-1]
}

// leave cleans up each region on the way to the innermost loop, or out of the function.
func (c *compiler) leave(exit func(loop *block), stopAtLoop bool) {
	blocks, handler := c.blocks, c.handler
	var loop *block
	for i := len(blocks) - 1; i >= 0 && loop == nil; i-- {
		if b := blocks[i]; !b.isLoop {
			c.blocks, c.handler = slices.Clip(blocks[:i]), b.handler
			b.cleanup()
		} else if stopAtLoop {
			loop = b
		}
	}
	exit(loop)
	c.blocks, c.handler = blocks, handler
}

// loopWith compiles a loop whose last instruction, which head emits, is its head.
func (c *compiler) loopWith(loop *Loop, body func(), head func() *instruction) {
	c.maybe(body)
	head().n = turnsPerTick
	c.notes[len(c.notes)-1].loop = loop
}

func (c *compiler) while(s *syntax.While) {
	var next, done label
	loop, start := &block{isLoop: true, next: &next}, c.here()
	c.loopWith(&Loop{Node: s}, func() {
		if value, _ := constant(s.Test); value != Bool(true) {
			c.branch(s.Test, false, &done)
		}
		c.within(loop, s.Body)
	}, func() *instruction {
		c.place(next)
		return c.at(s).emit(opLoop, 0, 0, start)
	})
	c.place(done)
	c.endLoop(loop, s.Else)
}

func (c *compiler) forStatement(s *syntax.For) {
	c.closing(c.unnamedCalls(s.Over, true), func() bool {
		loop := &block{isLoop: true}
		c.forEach(&Loop{Node: s}, s.Target, s.Over, func(_ int32, next *label) {
			loop.next = next
			c.within(loop, s.Body)
		})
		c.endLoop(loop, s.Else)
		return len(loop.end) > 0 || len(c.unnamedCalls(s.Over, false)) > 0
	})
}

// forEach has the test at the bottom, so that a turn takes one jump. target may be nil.
func (c *compiler) forEach(loop *Loop, target, over syntax.Expr, body func(item int32, next *label)) {
	var next label
	state := c.temporaries(3)
	c.emit(opIterate, state, c.operandAt(readOnly(over), over), 0)
	c.top = state + 3
	c.jump(opJump, 0, 0, &next)
	item, start := c.temporary(), c.here()
	if name, ok := target.(*syntax.Name); ok && isPlainLocal(name) {
		item = int32(name.Binding.Index)
	}
	c.loopWith(loop, func() {
		c.store(target, item)
		body(item, &next)
	}, func() *instruction {
		c.place(next)
		return c.at(over).emit(opNext, item, state, start)
	})
}

func (c *compiler) endLoop(loop *block, otherwise []syntax.Stmt) {
	c.maybe(func() { c.statements(otherwise) })
	c.place(loop.end)
}

// guard compiles body so that its errors, and nothing else, reach the code of onError.
// onError must not fall through; it jumps to the label that it is given.
func (c *compiler) guard(body, afterwards func(), onError func(flight int32, end *label)) {
	var end label
	outer, h := c.handler, &handler{outer: c.handler, register: c.temporary()}
	c.hasHandlers = true
	c.maybe(func() {
		c.handler = h
		body()
		c.handler = outer
		afterwards()
	})
	c.jump(opJump, 0, 0, &end)
	h.start = len(c.instructions)
	handling := c.handling
	c.handling = h.register
	c.maybe(func() { onError(h.register, &end) })
	c.handling = handling
	c.emit(opReraise, h.register, 0, 0)
	c.place(end)
}

// protect runs cleanup on every way out of body but an error, which goes to onError.
func (c *compiler) protect(body, cleanup func(), onError func(flight int32, end *label)) {
	region := &block{cleanup: cleanup, handler: c.handler}
	c.guard(func() {
		c.blocks = append(c.blocks, region)
		body()
		c.blocks = c.blocks[:len(c.blocks)-1]
	}, cleanup, onError)
}

func (c *compiler) finally(body, cleanup func()) {
	c.protect(body, cleanup, func(int32, *label) { cleanup() })
}

func (c *compiler) try(s *syntax.Try) {
	body := func() {
		c.guard(func() { c.statements(s.Body) }, func() { c.statements(s.Else) }, func(flight int32, end *label) {
			for _, h := range s.Handlers {
				c.maybe(func() { c.except(h, flight, end) })
			}
		})
	}
	if len(s.Finally) == 0 {
		body()
		return
	}
	c.finally(body, func() { c.maybe(func() { c.statements(s.Finally) }) })
}

func (c *compiler) except(h syntax.Handler, flight int32, end *label) {
	var other label
	if h.Type != nil {
		c.jump(opJumpNoMatch, flight, c.operandAt(h.Type, h), &other)
	}
	if h.Target == nil {
		c.statements(h.Body)
	} else {
		exception := c.temporary()
		c.emit(opException, exception, flight, 0)
		c.store(h.Target, exception)
		c.finally(func() { c.statements(h.Body) }, func() { c.store(h.Target, c.constant(Absent)) })
	}
	c.jump(opJump, 0, 0, end)
	c.place(other)
}

func (c *compiler) with(s *syntax.With) {
	manager, result := c.copyOf(s.Manager), c.temporaries(2)
	c.at(s.Manager).emit(opGetMethod, result, manager, c.attribute("__enter__"))
	c.emit(opCall, result, result, push(&c.calls, callSite{})).n = 1
	c.protect(func() {
		c.handler.isWith, c.handler.manager = true, manager
		c.store(s.Target, result)
		c.statements(s.Body)
	}, func() {
		c.at(s).emit(opExit, result, manager, c.constant(None))
	}, func(flight int32, end *label) {
		c.at(s).emit(opExit, result, manager, flight)
		c.jumpIf(result, true, end)
	})
}

func (c *compiler) raise(s *syntax.Raise) {
	switch {
	case s.X != nil:
		c.emit(opRaise, c.operandAt(s.X, s), 0, 0)
	case c.handling >= 0:
		c.emit(opReraise, c.handling, 0, 0)
	default:
		panic(c.refuse(fault.Unsupported, "in Drawbook, a bare `raise` belongs inside an `except` block"))
	}
}
