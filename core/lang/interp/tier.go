package interp

import "slices"

// In the browser, code that is much used is translated to WebAssembly, an instruction at a time.
// It is first watched for a while, so that only the cases which occur are written. docs/compiler.md has the design.

// The policy. A translation costs about as much as interpreting some thousands of turns or calls.
const (
	warm          = 1000 // calls and turns
	lessonLength  = 2000 // instructions that are watched before the first translation
	patience      = 1000 // surprises before the second; it doubles each time
	mostFailures  = 16   // after which an instruction asks Go without leaving the translation
	mostSightings = 4
	longestCode   = 20_000
)

// tier is how far one function's code has come.
type tier struct {
	heat     int
	slot     uint32 // of its translation in Go's table of functions, or 0
	due      int    // instructions to watch, or surprises to bear, until it is next translated
	versions int
	refused  bool
	sites    []site // one for each instruction
	kept     []any  // what translations refer to, and no sighting holds
}

// site is what is known of one instruction.
type site struct {
	seen        []sighting
	translated  int  // how many of those the translation knows
	varied      bool // there were more
	failures    int  // of the cases that the translation has
	callsOthers bool // it has called what is no built-in function
	asksGo      bool // the translation lacks a case that it has met
	entry       bool // the translation can start here
}

// isWarm counts a use of c, and reports whether it should now leave the interpreter.
func (t *Thread) isWarm(c *code) bool {
	if !canEmit {
		return false
	}
	c.heat++
	return c.heat >= warm && !c.refused && t.mayTranslate()
}

func (t *Thread) mayTranslate() bool {
	return !t.host.Interpret && t.host.Forbidden == nil && !t.effects.IsSealed()
}

// learn runs and watches f, until the translation of its code can take over or another frame has its turn.
func (t *Thread) learn(f *frame) {
	c := f.code
	if c.sites == nil {
		c.sites, c.due = make([]site, len(c.instructions)), lessonLength
	}
	for {
		in := &c.instructions[f.pc]
		f.pc++
		t.watch(f, in)
		if t.frame != f || c.refused || c.sites[f.pc].entry {
			return
		}
	}
}

// watch is step, and notes what the instruction meets.
func (t *Thread) watch(f *frame, in *instruction) {
	c := f.code
	s, seen := &c.sites[f.pc-1], f.sight(in)
	known := slices.Index(s.seen, seen)
	if known < 0 && len(s.seen) < mostSightings {
		s.seen = append(s.seen, seen)
	} else if known < 0 {
		s.varied = true
	}
	if in.op == opCall {
		_, ok := f.registers[in.b].Object().(*Builtin)
		s.callsOthers = s.callsOthers || !ok
	}
	if c.slot == 0 || known < 0 || known >= s.translated {
		c.due--
	}
	if c.due <= 0 {
		c.due, c.versions = patience<<min(c.versions, 20), c.versions+1
		c.refused = len(c.instructions) > longestCode || !c.translate()
	}
	t.step(f, in)
}

// takeOver follows a translation that has met a case which it lacks.
func (t *Thread) takeOver(f *frame, _ *instruction) {
	s := &f.code.sites[f.pc]
	if slices.Contains(s.seen[:s.translated], f.sight(&f.code.instructions[f.pc])) {
		s.failures++
	}
	f.code.due--
	t.learn(f)
}

// catchUp follows a translation that cannot start at f.pc, or whose loop is due a tick.
func (t *Thread) catchUp(f *frame, _ *instruction) { t.learn(f) }
