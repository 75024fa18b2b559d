package interp

import "unsafe"

// knownCall is a call of one built-in at one place, worked out when that was translated. It
// does what Builtin.Call would, with no tests of the callee and no matching of the arguments.
type knownCall struct {
	builtin *Builtin
	count   int
	names   []string
	sources []int // see placement
	result  int   // the distance in bytes from the first argument's register to the result's
}

// knownWork is goWork for a knownCall.
type knownWork = func(t *Thread, first *Value, c *knownCall)

// work chooses the leanest way to make the call.
func (c *knownCall) work() knownWork {
	switch {
	case c.builtin.Quick != nil && c.names == nil:
		return callQuick
	case c.count == c.builtin.signature.exact && c.names == nil:
		return callExact
	}
	return callPlaced
}

// args is unsafe.Slice without its checks. Even with no arguments, first is a register, since the constants follow the temporaries.
func (c *knownCall) args(first *Value) []Value {
	return (*[1 << 20]Value)(unsafe.Pointer(first))[:c.count&(1<<20-1)]
}

func (c *knownCall) give(first *Value, result Value) {
	*(*Value)(unsafe.Add(unsafe.Pointer(first), c.result)) = result
}

func callQuick(t *Thread, first *Value, c *knownCall) {
	if result, done := c.builtin.Quick(t, c.args(first)); done {
		c.give(first, result)
	} else {
		callPlaced(t, first, c)
	}
}

func callExact(t *Thread, first *Value, c *knownCall) {
	t.frame.dropSpent()
	c.give(first, c.builtin.Run(t, c.args(first)))
}

func callPlaced(t *Thread, first *Value, c *knownCall) {
	t.frame.dropSpent()
	b, args := c.builtin, c.args(first)
	if c.sources == nil {
		c.give(first, b.bindAndRun(t, args, c.names))
		return
	}
	mark := len(t.scratch)
	bound := t.borrow(len(c.sources))
	for i, source := range c.sources {
		if source >= 0 {
			bound[i] = args[source]
		} else {
			bound[i] = b.defaults[i]
		}
	}
	c.give(first, b.Run(t, bound))
	t.giveBack(mark)
}

// callLending is for callSite.lendsTo.
func callLending(t *Thread, first *Value, c *knownCall) {
	lent := first.Object().(*generator)
	c.give(first, c.builtin.Call(t, c.args(first), c.names))
	lent.end()
}
