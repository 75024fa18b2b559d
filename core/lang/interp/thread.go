package interp

import (
	"cmp"
	"runtime"
	"time"

	"drawbook/core/base/fault"
	"drawbook/core/base/journal"
	"drawbook/core/base/memory"
)

// Limits on recursion.
const (
	// MaxDepth counts calls in progress. Their frames are on the heap.
	MaxDepth = 10_000
	// MaxNesting counts the levels that use Go's own stack: a built-in that calls
	// back, a generator, a try statement, or a list inside a list.
	// One call in a cell can take four, and Python allows 1,000 calls.
	MaxNesting = 4000
)

const (
	progressEvery = 20 * time.Millisecond
	stepsPerTick  = 1024
)

// Host is what a run needs from outside.
type Host struct {
	Cell   string // the cell's id
	Seed   uint64 // the notebook's seed
	Sample int    // how often "New sample" was pressed
	// Student is the id under which the learner hands in, or "".
	Student string
	// Controls holds what the learner set the cell's controls to, by label.
	Controls map[string]string
	// Forbidden names the built-ins that Guard hears of.
	Forbidden []string
	Guard     Guard
	// ReadFile may be nil if there are no files.
	ReadFile func(name string) ([]byte, error)
	// GuestReadFile, if set, takes its place for a guest's code, and for a call that a guest may have set up.
	GuestReadFile func(name string) ([]byte, error)
	// Progress, if set, gets all output so far while a long run goes on, and nil when what it got has been cleared.
	Progress func([]Output)
	// Tick, if set, is called after every few hundred steps. It may end the run with an error.
	Tick func()
	// Interpret keeps all code from being compiled.
	Interpret bool
	// Helpers, if set, stands in for goroutines where those cannot use other cores.
	Helpers Helpers
}

// Thread is one run of one cell.
type Thread struct {
	Session *Session
	// Stream is that of the functions of `random`, once this run has used them.
	Stream *Stream

	host    Host
	effects Effects
	output  outputs
	random  bool
	watcher Watcher
	passed  bool // the watcher has let the next call through
	exiting bool // see exitManagers

	frame               *frame  // the innermost call
	result              Value   // of the call that Go waits for,
	finished            bool    // once that has returned or yielded
	stackTop            uintptr // of Go's stack, where the running translations call Go
	depth               int
	nesting             int
	unwound             int                     // a nesting below which nothing is on the browser's stack
	scratch             []Value                 // lent to calls for their arguments
	showing             []Object                // the containers whose repr is being written
	newest              Object                  // the last operator's result, if that made it
	lastWide, spareWide *roomyBig               // see wideBinary
	spareTuples         [len(tupleRooms)]*Tuple // keys that were only looked up, for a translation to use again
	batches             []*batch                // spare ones, for Drain
	locals              []local
	atFinish            []func()

	onlookers []func() // see WhileRunning

	sealedGlobals []Value // what the globals that the run has assigned must still hold; see Sealed

	outermost string // the cell of the code that the run starts with
	inlining  inlining

	steps       int
	lastTick    time.Time
	lastReading time.Duration // of the time since then
	unclocked   int           // ticks until the next
}

// NewThread starts a run.
func (s *Session) NewThread(host Host) *Thread {
	s.lastRun++
	t := &Thread{Session: s, host: host, outermost: host.Cell, lastTick: time.Now()}
	t.effects.Journal = journal.New(s.lastRun)
	if host.Guard.Change != nil {
		t.effects.Saving = t.checkChange
	}
	return t
}

// Library returns what cells can call.
func (t *Thread) Library() *Library { return t.Session.library }

// Own marks a new mutable object as this run's.
func (t *Thread) Own(guard *journal.Guard) { t.effects.Own(guard) }

// Touch must precede each change to a mutable object.
func (t *Thread) Touch(guard *journal.Guard, object journal.Mutable) { t.effects.Touch(guard, object) }

// Seed returns what seeds the cell's stream, and marks the cell as one that "New sample" changes.
func (t *Thread) Seed() (seed uint64, cell string, sample int) {
	t.random = true
	return t.host.Seed, t.host.Cell, t.host.Sample
}

// Control returns what the learner set a control to, if they did.
func (t *Thread) Control(label string) (setting string, ok bool) {
	setting, ok = t.host.Controls[label]
	return setting, ok
}

// Cell returns the id of the cell that is being run.
func (t *Thread) Cell() string { return t.host.Cell }

// Student returns the id under which the learner hands in, or "".
func (t *Thread) Student() string { return t.host.Student }

// Local returns this run's value for key, which create makes the first time.
func (t *Thread) Local(key any, create func() any) any {
	for i := range t.locals { // there are few, and a map takes many calls
		if t.locals[i].key == key {
			return t.locals[i].value
		}
	}
	value := create()
	t.locals = append(t.locals, local{key, value})
	return value
}

type local struct{ key, value any }

// AtFinish has work done when the cell ends, with or without an error.
func (t *Thread) AtFinish(work func()) { t.atFinish = append(t.atFinish, work) }

// Step counts one small unit of work in a long loop, and ticks now and then.
func (t *Thread) Step() {
	t.steps++
	if t.steps >= stepsPerTick {
		t.Tick()
	}
}

// Tick reports progress and checks the memory budget, if that is due. It reads the clock.
func (t *Thread) Tick() {
	t.steps = 0
	if t.host.Tick != nil {
		t.host.Tick()
	}
	if t.unclocked > 0 {
		t.unclocked--
		return
	}
	// The clock is dear in a browser, so it is read less often while ticks come fast.
	elapsed := time.Since(t.lastTick)
	if elapsed-t.lastReading < progressEvery/50 {
		t.unclocked = 3
	}
	if t.lastReading = elapsed; elapsed < progressEvery {
		return
	}
	memory.Check()
	t.reportProgress()
	t.lastTick, t.lastReading, t.unclocked = time.Now(), 0, 0
}

// Try runs work and returns the error that it raised, with its place, or nil.
// Pass on an error whose Kind is not Catchable.
func (t *Thread) Try(work func()) *fault.Error {
	top, depth, nesting, scratch, showing := t.frame, t.depth, t.nesting, len(t.scratch), len(t.showing)
	err := fault.Catch(work)
	if err != nil {
		t.locate(err)
		var dropped []*generator
		for ; t.frame != top; t.frame = t.frame.caller {
			t.frame.running, dropped = false, t.frame.dropped(-1, dropped)
		}
		t.depth, t.nesting, t.showing = depth, nesting, t.showing[:showing]
		t.giveBack(scratch)
		if len(dropped) > 0 && err.Kind.Catchable() {
			err = cmp.Or(t.Try(func() { t.closeDropped(dropped) }), err)
		}
	}
	return err
}

// Nest must precede, and Unnest follow, a step of recursion in Go whose depth a cell controls.
func (t *Thread) Nest() {
	t.nesting++
	if uint(t.nesting-t.unwound) >= nestsOnStack { // or it is negative
		t.nestElsewhere()
	}
}

// Unnest ends a Nest.
func (t *Thread) Unnest() { t.nesting-- }

// nestsOnStack is how many levels the browser's small stack holds at a time. Go's own is on the heap.
const nestsOnStack = 64

func (t *Thread) nestElsewhere() {
	if t.nesting > MaxNesting {
		panic(tooDeep(MaxNesting))
	}
	if t.nesting > t.unwound {
		runtime.Gosched() // in WebAssembly, yielding unwinds that stack
	}
	t.unwound = min(t.nesting, MaxNesting+1-nestsOnStack)
}

func tooDeep(limit int) *fault.Error {
	return fault.New(fault.Limit, "this recursion goes more than %d levels deep", limit).
		WithHint("Check that it has a case in which it stops, or use a loop.")
}

// borrow lends room for count values until giveBack is called with the former length.
func (t *Thread) borrow(count int) []Value {
	start := len(t.scratch)
	if start+count > cap(t.scratch) {
		t.scratch = make([]Value, start, 2*(start+count)+32) // earlier loans stay where they are
	}
	t.scratch = t.scratch[:start+count]
	return t.scratch[start : start+count : start+count]
}

func (t *Thread) giveBack(mark int) {
	for i := mark; i < len(t.scratch); i++ { // in WebAssembly this beats a call of clear
		t.scratch[i] = None
	}
	t.scratch = t.scratch[:mark]
}
