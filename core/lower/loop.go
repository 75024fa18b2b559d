package lower

import (
	"slices"

	"drawbook/core/ir"
	"drawbook/core/syntax"
)

// carried is a variable that a loop changes, with the form of its values.
type carried struct {
	slot slot
	form *form
}

// carrier keeps variables in cells from one turn of a loop to the next.
type carrier struct {
	*Lowerer
	site  site
	cells []carried
	head  state // at the top of a turn
}

// learn widens what the next attempt will carry in a slot.
func (l *Lowerer) learn(loop site, s slot, f *form) {
	known := l.carried[loop]
	if i := slices.IndexFunc(known, func(c carried) bool { return c.slot == s }); i >= 0 {
		known[i].form = l.widen(known[i].form, f)
	} else {
		l.carried[loop] = append(known, carried{s, f})
	}
}

// newCarrier makes the cells for a loop, and fills them. Numbers that the loop's
// own text assigns are carried from the first attempt on.
func (l *Lowerer) newCarrier(loop site) *carrier {
	assignedNames(loop.node, func(name *syntax.Name) {
		if x, ok := l.peek(l.slotOf(name)).(Scalar); ok {
			l.learn(loop, l.slotOf(name), l.formOf(x).loosened())
		}
	})
	c := &carrier{Lowerer: l, site: loop}
	for _, known := range l.carried[loop] {
		v := l.peek(known.slot)
		cell := l.place(l.widen(l.formOf(v), known.form), nil)
		l.prepare(cell, v)()
		c.cells = append(c.cells, carried{known.slot, cell})
	}
	return c
}

func assignedNames(node syntax.Node, visit func(*syntax.Name)) {
	switch n := node.(type) {
	case *syntax.Assign:
		for _, target := range n.Targets {
			syntax.TargetNames(target, visit)
		}
	case *syntax.Update:
		syntax.TargetNames(n.Target, visit)
	case *syntax.For, *syntax.While, *syntax.If:
		syntax.Children(node, func(child syntax.Node) { assignedNames(child, visit) })
	}
}

// turn lowers one turn. continue and break both put the variables in their cells first.
func (c *carrier) turn(body func(), leave func()) {
	c.reaches(func() {
		c.Scope(func(next *ir.Node) {
			c.clock++
			c.region.body, c.loops, c.state = c.Block(), append(slices.Clip(c.loops), c.clock), c.state.clone()
			c.readCells(c.cells)
			c.head = c.state.clone()
			c.frame.leave = leave
			c.frame.next = func() { c.jump(next) }
			c.reaches(func() {
				body()
				c.carry()
			})
		})
	})
}

func (c *carrier) jump(label *ir.Node) {
	c.carry()
	c.Break(label)
	panic(unreachable{})
}

// carry puts each variable that has changed in its cell.
func (c *carrier) carry() {
	var steps []func()
	for id, s := range c.slots {
		if c.state.at(id) == c.head.at(id) {
			continue
		}
		v := valueAt(c.state.at(id))
		f := c.formOf(v)
		i := slices.IndexFunc(c.cells, func(cell carried) bool { return cell.slot == s })
		if i < 0 || !c.covers(c.cells[i].form, f) {
			c.learn(c.site, s, f.loosened())
			c.again = true
		} else if terms := c.termsAdded(c.cells[i].form, valueAt(c.head.at(id)), v); terms != nil {
			for _, term := range terms {
				steps = append(steps, func() { c.Accumulate(c.cells[i].form.words[valueWord].variable, term) })
			}
		} else {
			steps = append(steps, c.prepare(c.cells[i].form, v))
		}
	}
	for _, step := range steps {
		step()
	}
}

// termsAdded returns a and b if a model's float has become "old + a + b". Adding
// them in an open order lets the loop use SIMD, and its gradient need no tape.
func (c *carrier) termsAdded(cell *form, old, v Value) (terms []*ir.Node) {
	before, wasNumber := old.(Scalar)
	after, isNumber := v.(Scalar)
	if c.exact || !wasNumber || !isNumber || before.Node.Type != ir.Float || cell.words[valueWord].fixed != nil {
		return nil
	}
	for n := after.Node; n != before.Node; n = n.Args[0] {
		switch n.Op {
		case ir.Add:
			terms = append(terms, n.Args[1])
		case ir.Sub:
			terms = append(terms, c.Op(ir.Neg, n.Args[1]))
		default:
			return nil
		}
	}
	return terms
}

// residual lowers a loop that stays a loop. repeat builds it, and calls turn for its body.
func (l *Lowerer) residual(loop site, endless bool, repeat func(turn func(body func()))) {
	c := l.newCarrier(loop)
	before := l.state
	l.Scope(func(end *ir.Node) {
		repeat(func(body func()) {
			c.turn(body, func() {
				endless = false
				c.jump(end)
			})
		})
	})
	if endless {
		panic(unreachable{})
	}
	l.state = before
	l.readCells(c.cells)
}

func (l *Lowerer) while(s *syntax.While) {
	l.residual(l.site(), true, func(turn func(func())) {
		l.Loop(func() {
			turn(func() { l.fork(l.test(s.Test), func() { l.statements(s.Body) }, l.frame.leave) })
		})
	})
}

// A hot loop unrolls less, since the interpreter is always there.
const maxUnrolledExact = 64

// forEach lowers body for each item of over.
func (l *Lowerer) forEach(over Value, body func(item Value)) {
	if g, ok := over.(*generator); ok {
		g.drain(l, body)
		return
	}
	items, loop := l.sequence(over), l.site()
	limit := int64(maxUnrolled)
	if l.exact {
		limit = maxUnrolledExact
	}
	canUnroll := items.count.Op == ir.Const && items.count.Int() <= limit
	items.checkLength(l)
	if canUnroll && (items.uneven || l.unrolled[loop] || items.count.Int() <= 1) {
		l.unroll(items, body)
		return
	}
	err := failure(func() {
		l.residual(loop, false, func(turn func(func())) {
			l.For(items.count, func(i *ir.Node) { turn(func() { body(items.at(i)) }) })
		})
	})
	if err != nil {
		if canUnroll && !l.again {
			l.unrolled[loop], l.again = true, true
		}
		panic(err)
	}
}

func (l *Lowerer) unroll(items sequence, body func(item Value)) {
	l.scope(func(leave func()) {
		for i := range items.count.Int() {
			l.scope(func(next func()) {
				l.frame.next, l.frame.leave = next, leave
				body(items.at(ir.I(i)))
			})
			items.checkLength(l)
		}
	})
}
