package relink

import (
	"regexp"
	"slices"
)

// This file reads a function as cmd/internal/obj/wasm writes it:
//
//	global.get 0; local.set 1
//	block                         if it makes calls: leaving it unwinds the stack
//	loop                          if it jumps: by i32.const place; local.set 0; br
//	block block ...               one for each stretch
//	local.get 0; br_table; end    from places to stretches
//	stretch; end; stretch; end; ... stretch
//	end; unreachable; end; i32.const 1

// function is a Go function's control flow.
type function struct {
	locals    []byte
	stretches []*stretch
	byPlace   []*stretch
	top       *stretch // stands for the whole, as a loop's header stands for the loop
	isOwn     bool     // see passStack
}

// stretch is code that is entered only at its start. It ends in a jump, a return or a trap.
type stretch struct {
	number  int
	code    []instruction // a jump's operand is the number of its target
	resumes bool          // the runtime may start the function here

	runsDeferred, isBarrier bool
	nesting
}

// callee is what is special about a function.
type callee struct {
	neverReturns bool
	runsDeferred bool // after a recovered panic, the runtime resumes at the call
	isBarrier    bool
	intrinsic    []byte
}

// A call pushes the place to return to in nine instructions, and fetches the stack pointer afterwards in two.
const beforeCall, afterCall = 9, 2

// Go lets a call to these fall through to unrelated code, which would look like a way into a loop.
var panics = regexp.MustCompile(`^runtime\.(gopanic|sigpanic|throw|fatal|goPanic\w+|` +
	`panic(divide|shift|wrap|dottype[EI]|nildottype|rangestate|makeslice(len|cap)|unsafe(slice|string)(len|nilptr)))$`)

func classify(names map[int]string) map[int]callee {
	callees := map[int]callee{}
	for number, name := range names {
		callees[number] = callee{panics.MatchString(name), name == "runtime.deferreturn", barriers.MatchString(name), intrinsics[name]}
	}
	return callees
}

// locals reads the declarations at the start of a function's body.
func (r *reader) locals() []byte {
	start := *r
	for range r.number() {
		r.number()
		r.take(1)
	}
	return start[:len(start)-len(*r)]
}

// fetchesStack reads the start of any function that follows Go's convention for calls.
func (r *reader) fetchesStack() bool {
	return len(*r) >= 2 && r.instruction().is(globalGet, 0) && r.instruction().is(localSet, stackLocal)
}

// readFunction returns nil for a function without the table, which has no jumps to mend.
func readFunction(body []byte, callees map[int]callee) *function {
	r := reader(body)
	f := &function{locals: r.locals()}
	if !r.fetchesStack() {
		return nil
	}
	var open []byte
	in := r.instruction()
	for ; in.op == block || in.op == loop; in = r.instruction() {
		open = append(open, in.op)
	}
	if len(open) == 0 || !in.is(localGet, resumeLocal) || r[0] != brTable {
		return nil
	}
	r.take(1)
	places := make([]int, r.number()+1)
	for i := range places {
		places[i] = r.number()
	}
	r.take(1)
	for number := range places[len(places)-1] + 1 {
		f.stretches = append(f.stretches, &stretch{number: number, resumes: number == 0})
	}
	for _, number := range places {
		f.byPlace = append(f.byPlace, f.stretches[number])
	}
	outer := open[:len(open)-len(f.stretches)]
	for _, s := range f.stretches {
		if !f.readStretch(s, &r, outer, callees) {
			return nil
		}
	}
	return f
}

// readStretch reports false for a branch of a kind that only hand-written assembly has.
func (f *function) readStretch(s *stretch, r *reader, outer []byte, callees map[int]callee) bool {
	later := len(f.stretches) - 1 - s.number
	depth, over := 0, false
	for in := r.instruction(); in.op != end || depth > 0; in = r.instruction() {
		switch leaves := (in.op == br || in.op == brIf) && in.operand >= depth; {
		case in.op == brTable, leaves && in.operand < depth+later:
			return false
		case over || in.op == nop:
			continue
		case in.opens():
			depth++
		case in.op == end:
			depth--
		case leaves && outer[len(outer)-1-(in.operand-depth-later)] == loop:
			last := len(s.code) - 2
			if in.op != br || s.code[last].op != i32Const || !s.code[last+1].is(localSet, resumeLocal) {
				return false
			}
			in, s.code = instruction{op: jump, operand: f.byPlace[s.code[last].operand].number}, s.code[:last]
		case leaves && in.op == brIf:
			in = f.endCall(s, depth, callees)
		case leaves:
			return false
		case in.op == call && callees[in.operand].runsDeferred:
			s.resumes, s.runsDeferred = true, true
		case in.op == call && callees[in.operand].isBarrier:
			s.isBarrier = true
		}
		s.code = append(s.code, in)
		over = depth == 0 && slices.Contains([]byte{jump, ret, unreachable}, in.op)
	}
	if !over && later > 0 {
		s.code = append(s.code, instruction{op: jump, operand: s.number + 1})
	} else if !over {
		s.code = append(s.code, plain(unreachable))
	}
	return true
}

// endCall returns what takes the place of the test for unwinding, after the call that s has reached.
func (f *function) endCall(s *stretch, depth int, callees map[int]callee) instruction {
	last := len(s.code) - afterCall - 1
	switch called := callees[s.code[last].operand]; {
	case s.code[last].op != call:
	case called.neverReturns:
		s.code = s.code[:last+1]
		return plain(ret)
	case called.intrinsic != nil && last >= beforeCall && s.code[last-beforeCall].is(localGet, stackLocal):
		s.code = s.code[:last-beforeCall]
		return run(called.intrinsic...)
	}
	if depth == 0 {
		f.stretches[s.number+1].resumes = true
	}
	return instruction{op: unwindIf}
}

func (f *function) successors(s *stretch) (next []*stretch) {
	for _, in := range s.code {
		if in.op == jump {
			next = append(next, f.stretches[in.operand])
		}
	}
	return next
}
