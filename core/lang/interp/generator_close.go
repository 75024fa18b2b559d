package interp

import (
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// Python closes a generator, and so runs its `finally`, when the last reference to it goes. We count no references.
// But one that is made in the head of a loop, or as an argument of `next`, has no name, so the compiler knows when it goes.

const generatorExit fault.Kind = "GeneratorExit"

// unnamed is a call in progress that may have made such a generator.
type unnamed struct {
	outer  *unnamed
	callee int32 // a register; the next one has the result
}

// passingOn lists the functions whose result alone keeps their arguments, and whether that may leave items untaken.
var passingOn = map[string]bool{
	"zip": true, "islice": true, "takewhile": true,
	"enumerate": false, "map": false, "filter": false, "chain": false, "accumulate": false, "dropwhile": false, "tqdm": false,
}

// takers are the built-in functions that keep no argument, and whether they may leave items untaken.
var takers = map[string]bool{
	"next": true, "any": true, "all": true,
	"list": false, "tuple": false, "set": false, "dict": false, "sorted": false, "sum": false, "min": false, "max": false,
}

// unnamedCalls lists the calls whose results only x refers to, and that may be left half way.
func (c *compiler) unnamedCalls(x syntax.Expr, isCutShort bool) (calls []*syntax.Call) {
	if generator, ok := x.(*syntax.Generator); ok {
		return c.unnamedCalls(generator.Over, isCutShort)
	}
	call, ok := x.(*syntax.Call)
	if !ok || IsLibraryCode(c.cell) {
		return nil
	}
	name, isBuiltIn := c.calleeOf(call)
	if cuts, passes := passingOn[name]; passes {
		for _, arg := range call.Args {
			calls = append(calls, c.unnamedCalls(arg, isCutShort || cuts)...)
		}
	} else if isCutShort && !isBuiltIn && !slices.Contains([]string{"items", "keys", "values"}, name) {
		calls = append(calls, call)
	}
	return calls
}

func (c *compiler) calleeOf(call *syntax.Call) (name string, isBuiltIn bool) {
	switch callee := call.Func.(type) {
	case *syntax.Attribute:
		return callee.Name, false
	case *syntax.Name:
		_, name = syntax.SplitGlobal(callee.Ident)
		return name, callee.Binding == nil && c.unit.global(callee.Ident).builtin.Given()
	}
	return "", false
}

// takenBy is unnamedCalls for the first argument of one of the takers.
func (c *compiler) takenBy(call *syntax.Call) []*syntax.Call {
	name, isBuiltIn := c.calleeOf(call)
	if cuts, takes := takers[name]; takes && isBuiltIn && len(call.Args) > 0 && (len(call.Args) == 1 || name != "min" && name != "max") {
		return c.unnamedCalls(call.Args[0], cuts)
	}
	return nil
}

// closing compiles work, and on every way out of it closes the generators that the calls in it have made.
// work reports whether any may be unfinished at its end.
func (c *compiler) closing(calls []*syntax.Call, work func() bool) bool {
	if len(calls) == 0 {
		return work()
	}
	first, outer := c.temporaries(2), c.unnamed
	if c.holding == nil {
		c.holding = map[*syntax.Call]int32{}
	}
	c.holding[calls[0]] = first
	drop := func() {
		row := c.temporaries(4)
		c.emit(opMove, row, c.constant(Of(closeUnnamed)), 0)
		c.emit(opMove, row+2, first, 0)
		c.emit(opMove, row+3, first+1, 0)
		c.emit(opCall, row, row, push(&c.calls, callSite{count: 2}))
	}
	c.blocks = append(c.blocks, &block{cleanup: drop, handler: c.handler})
	unfinished := c.closing(calls[1:], work)
	c.blocks, c.unnamed = c.blocks[:len(c.blocks)-1], outer
	if unfinished {
		drop()
	}
	return unfinished
}

// holdingCall compiles the instruction of a call, and keeps its callee and its result if closing has asked for them.
func (c *compiler) holdingCall(x *syntax.Call, callee, result int32, call func()) {
	first, held := c.holding[x]
	if held {
		c.emit(opMove, first, callee, 0)
	}
	if call(); held {
		c.emit(opMove, first+1, result, 0)
		c.unnamed = &unnamed{c.unnamed, first}
	}
}

var closeUnnamed = &Builtin{Signature: "close(callee, result)", Effect: Changes}

func init() {
	closeUnnamed.Run = func(t *Thread, args []Value) Value {
		t.closeDropped(appendUnnamed(nil, args[0], args[1]))
		return None
	}
	generatorType.Methods(&Builtin{Signature: "close()", Effect: Changes, Run: func(t *Thread, args []Value) Value {
		t.closeDropped(args[0].Object().(*generator).close(t))
		return None
	}})
}

// dropped lists the generators that an error takes from a frame, above a register.
func (f *frame) dropped(above int32, list []*generator) []*generator {
	for u := f.code.notes[max(f.pc-1, 0)].unnamed; u != nil && u.callee > above; u = u.outer {
		list = appendUnnamed(list, f.registers[u.callee], f.registers[u.callee+1])
	}
	return list
}

// appendUnnamed leaves out what any other callee returns, since that may have been kept.
func appendUnnamed(list []*generator, callee, result Value) []*generator {
	g, isGenerator := result.Object().(*generator)
	if function, ok := unbound(callee).(*Function); ok && isGenerator && function.code == g.code && g.frame != nil {
		return append(list, g)
	}
	return list
}

// closeDropped goes down a chain of generators in a loop, since that may be as deep as calls go.
func (t *Thread) closeDropped(list []*generator) {
	for len(list) > 0 {
		g := list[0]
		list = list[1:]
		if err := t.Try(func() { list = append(g.close(t), list...) }); err != nil && !err.Kind.Catchable() {
			panic(err)
		} else if err != nil { // Python too can only print it
			t.Note("As a generator was closed, it raised " + err.Error())
		}
	}
}

// close raises GeneratorExit where the generator is paused. It returns those that it held, if they have yet to be closed.
func (g *generator) close(t *Thread) []*generator {
	if !g.wake(t) {
		return nil
	}
	f := g.frame
	defer g.end()
	h := f.code.notes[max(f.pc-1, 0)].handler
	if h == nil || f.pc == 0 {
		return f.dropped(-1, nil)
	}
	exit := fault.New(generatorExit, "")
	t.handle(f, h, exit, t.exceptionOf(exit))
	if !t.Catch(generatorExit, func() { t.run(f) }) && g.frame != nil {
		panic(fault.New(fault.Runtime, "this generator yields again as it is closed"))
	}
	return nil
}
