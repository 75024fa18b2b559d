package interp

import (
	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/syntax"
)

// frame is one call in progress.
type frame struct {
	code *code
	// registers holds the function's Locals, then its temporaries, then its constants.
	registers []Value
	pc        int    // the next instruction; up to date whenever an error can be raised
	caller    *frame // or, while the frame is spare, the next spare one
	running   bool
	into      *Value    // the caller's register that takes the result, or nil if Go waits for it
	made      *Instance // the result, if this is the `__init__` of a new instance

	// A generator's frame also has these.
	owner    *generator
	paused   bool
	then     int // where the caller goes on after a yield
	appetite appetite
	ahead    *List // takes the items that the appetite keeps
}

func (f *Function) newFrame(t *Thread, args []Value, names []string) *frame {
	c := f.code
	if c.module != nil && t.Forbids(f) {
		t.CheckAllowed(c.source.Name)
	}
	fr := c.spare
	if fr != nil && len(c.unassigned) == 0 { // takeFrame, without the call
		c.spare, fr.pc = fr.caller, 0
	} else {
		fr = c.takeFrame()
	}
	if len(args) == c.signature.exact && len(names) == 0 {
		for i := range args { //nolint:staticcheck // in WebAssembly this beats a call of copy
			fr.registers[i] = args[i]
		}
	} else {
		c.signature.bind(t, fr.registers, args, names, f.Defaults)
	}
	for i, box := range f.Captured {
		fr.registers[c.source.Captures[i].Index] = Of(box)
	}
	return fr
}

func (c *code) takeFrame() *frame {
	if c.spare == nil {
		c.addSpare()
	}
	f := c.spare
	c.spare, f.pc = f.caller, 0
	for _, i := range c.unassigned {
		f.registers[i] = Absent
	}
	return f
}

func (c *code) addSpare() {
	c.spare = &frame{code: c, registers: memory.Make[Value](c.variables + len(c.constants))}
	copy(c.spare.registers[c.variables:], c.constants)
}

// release keeps a finished frame for the next call, constants and all.
func (f *frame) release() {
	for i := range f.code.variables {
		if r := &f.registers[i]; r.isObject() {
			*r = None
		}
	}
	if f.owner != nil {
		f.owner.frame, f.owner = nil, nil
	}
	f.caller, f.code.spare = f.code.spare, f
}

// dropSpent lets go of the temporaries that earlier instructions have used up, before a step that may need their memory.
func (f *frame) dropSpent() {
	spent := f.registers[f.code.notes[f.pc-1].live:f.code.variables]
	for i := range spent {
		if spent[i].isObject() {
			spent[i] = None
		}
	}
}

func (f *frame) place() fault.Place {
	pos := f.code.notes[max(f.pc-1, 0)].pos
	return fault.Place{Cell: f.code.cell, Line: int(pos.Line), Column: int(pos.Column)}
}

func (t *Thread) push(f *frame, into *Value) {
	t.countCall()
	t.stack(f, into)
}

// countCall and stack are the halves of push, each small enough to be inlined.
func (t *Thread) countCall() {
	if t.steps++; t.steps >= stepsPerTick || t.depth >= MaxDepth {
		t.checkCall()
	}
}

func (t *Thread) stack(f *frame, into *Value) {
	t.depth++
	f.caller, f.running, f.into, t.frame = t.frame, true, into, f
}

func (t *Thread) checkCall() {
	if t.depth >= MaxDepth {
		panic(tooDeep(MaxDepth))
	}
	t.Tick()
}

func (t *Thread) pop(f *frame) {
	t.depth--
	t.frame, f.running = f.caller, false
}

// leave is `return`.
func (t *Thread) leave(f *frame, result Value) {
	t.pop(f)
	if f.made != nil {
		checkInitialised(result)
		result, f.made = Of(f.made), nil
	}
	if f.into == nil {
		t.result, t.finished = result, true
	} else if !f.code.source.IsGenerator {
		*f.into = result
	}
	f.release()
}

// run executes f until it returns or yields.
func (t *Thread) run(f *frame) (result Value) {
	t.Nest()
	t.countCall()
	t.stack(f, nil)
	if f.code.hasHandlers {
		t.executeGuarded(f)
	} else if f.code.slot != 0 && t.mayTranslate() { // what execute would do, two calls sooner
		routines.enter(t, nil, nil)
	}
	if !t.finished {
		t.execute()
	}
	t.Unnest()
	result, t.result, t.finished = t.result, None, false
	return result
}

// executeGuarded sends errors to the frame's try statements. Only frames that have one pay for it.
func (t *Thread) executeGuarded(f *frame) {
	for {
		err := t.Try(t.execute)
		if err == nil {
			return
		}
		h := f.code.notes[f.pc-1].handler
		if h == nil {
			panic(err)
		}
		exception := t.caught(err)
		if exception == nil {
			t.exitManagers(f, h, err)
			panic(err)
		}
		t.handle(f, h, err, exception)
	}
}

// handle sends a frame to one of its handlers.
func (t *Thread) handle(f *frame, h *handler, err *fault.Error, exception *Instance) {
	t.closeDropped(f.dropped(h.register, nil))
	f.registers[h.register], f.pc = Of(&inFlight{err, exception}), h.start
}

// exitManagers ends the with statements that an uncatchable error leaves, so that later cells do not run inside them.
// An __exit__ can neither hide nor replace the error, and one that is itself cut short starts no more of them.
func (t *Thread) exitManagers(f *frame, h *handler, err *fault.Error) {
	if t.exiting || err.Kind == fault.Internal {
		return
	}
	t.exiting = true
	for ; h != nil; h = h.outer {
		if h.isWith {
			_ = t.Try(func() {
				exception := t.exceptionOf(err)
				t.CallMethod(f.registers[h.manager], "__exit__", Of(exception.typ), Of(exception), None)
			})
		}
	}
	t.exiting = false
}

func unassigned(variable *syntax.Binding) *fault.Error {
	if variable.Outer != nil {
		return fault.New(fault.Name, "`%s` is used before the enclosing function gives it a value", variable.Name)
	}
	return fault.New(fault.UnboundLocal, "`%s` is used before it has a value", variable.Name).
		WithHint("A function that assigns a name has its own variable of that name. To share the notebook's, write `global %s`.",
			variable.Name)
}
