package relink

import "slices"

// Go keeps its stack pointer in a global, which each call stores four times and loads twice, and all else waits for those loads.
// Among the program's own functions it goes in the parameter instead, since that is otherwise a place to resume, and so is small.

var (
	publishStack = run(localGet, stackLocal, globalSet, 0)
	popReturn    = []byte{localGet, stackLocal, i32Const, 8, i32Add}
	restoreStack = run(append(popReturn, localSet, stackLocal)...)
	// A call of JavaScript can come back into Go, and move the stack. Unwinding then lets every caller find it again.
	orStackMoved = run(append(popReturn, localTee, stackLocal, globalGet, 0, i32NotEqual, i32Or)...)

	isPlace = append(appendConstant([]byte{localGet, resumeLocal}, placesPerCode), i32Below)
)

// passStack rewrites the calls of one of the program's own functions. The global is right only where other code may read it.
func passStack(code []instruction, own map[int]*function) (kept []instruction) {
	for i, in := range code {
		last := len(kept) - 1
		switch rest := code[i:]; {
		case in.is(globalSet, 0) && kept[last].is(localTee, stackLocal):
			kept[last] = run(localSet, stackLocal)
			continue
		case in.is(i32Const, 0) && startsWith(rest[1:], ret):
			kept = append(kept, publishStack)
		case in.is(i32Const, 0) && (startsWith(rest[1:], localGet, callIndirect, globalGet) || callsOwn(rest[1:], own)):
			in = run(localGet, stackLocal)
		case in.op == callIndirect || in.op == call && !callsOwn(rest, own):
			kept = append(kept, publishStack)
		case in.op == unwindIf && callsOwn(code[i-afterCall-1:], own):
			kept = append(kept[:len(kept)-afterCall], restoreStack)
		case in.op == unwindIf:
			kept = append(kept[:len(kept)-afterCall], orStackMoved)
		}
		kept = append(kept, in)
	}
	return kept
}

func callsOwn(code []instruction, own map[int]*function) bool {
	return startsWith(code, call, globalGet, localSet, unwindIf) && own[code[0].operand] != nil
}

// takePassedStack lets a function that keeps its form be called with the stack pointer too.
func takePassedStack(body []byte) []byte {
	r := reader(body)
	locals := r.locals()
	if code := r; !code.fetchesStack() {
		return body
	}
	publish := []byte{i32IsZero, ifTrue, noResult, localGet, resumeLocal, globalSet, 0, i32Const, 0, localSet, resumeLocal, end}
	return slices.Concat(locals, isPlace, publish, r)
}
