package relink

import (
	"regexp"
	"slices"
)

// With one thread, a collector that marks beside the program gains nothing. Told to mark all at once, it lets none of the
// program's own code run meanwhile. So the barrier before each store of a pointer is never taken, and can go.

const collectAtOnce = "gcstoptheworld=1"

// LinkerFlags are those with which a program must be linked.
const LinkerFlags = "-ldflags=-w -X=runtime.godebugDefault=" + collectAtOnce

var barriers = regexp.MustCompile(`^runtime\.(gcWriteBarrier\d|wbMove|wbZero)$`)

// dropBarriers removes each branch to a barrier, with its test.
func (f *function) dropBarriers() {
	for _, s := range f.stretches {
		if !endsIn(s.code, ifTrue, jump, end, jump) {
			continue
		}
		test := len(s.code) - 4
		kept, dropped := s.code[test+1], s.code[test+3]
		if f.stretches[kept.operand].isBarrier {
			kept, dropped = dropped, kept
		}
		if f.stretches[dropped.operand].isBarrier {
			s.code = append(withoutValue(s.code[:test]), kept)
		}
	}
	f.forgetUnreached()
}

// withoutValue returns code that does the same, but leaves nothing on the stack.
func withoutValue(code []instruction) []instruction {
	start := startOfValue(code)
	if start < 0 || slices.ContainsFunc(code[start:], func(in instruction) bool { return in.op == localTee }) {
		return append(code, plain(drop))
	}
	return code[:start]
}

// forgetUnreached leaves no place to resume after a call that is never made.
func (f *function) forgetUnreached() {
	reached := make([]bool, len(f.stretches))
	var reach func(s *stretch)
	reach = func(s *stretch) {
		reached[s.number] = true
		for _, next := range f.successors(s) {
			if !reached[next.number] {
				reach(next)
			}
		}
	}
	for _, s := range f.stretches {
		if s.number == 0 || s.runsDeferred {
			reach(s)
		}
	}
	for _, s := range f.stretches {
		s.resumes = s.resumes && reached[s.number]
	}
}
