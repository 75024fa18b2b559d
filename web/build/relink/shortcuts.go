package relink

import "strings"

// The package core/base/heap has quicker forms of some of the runtime's functions, under the same
// names. For the work that it cannot do, it calls a stand-in, whose name starts with "runtime_".
const heapPackage = "drawbook_core_base_heap."

// detours returns where calls go instead, by the functions' numbers. A program without that package has none.
func detours(names map[int]string) map[int]int {
	numbers := map[string]int{}
	for number, name := range names {
		numbers[name] = number
	}
	to := map[int]int{}
	for standIn, name := range names {
		if bare, ok := strings.CutPrefix(name, heapPackage+"runtime_"); ok {
			original := numbers["runtime."+bare]
			to[original], to[standIn] = numbers[heapPackage+bare], original
		}
	}
	return to
}

func redirect(body []byte, to map[int]int) []byte {
	r := reader(body)
	redirected := append([]byte(nil), r.locals()...)
	for len(r) > 0 {
		in := r.instruction()
		if number, ok := to[in.operand]; ok && in.op == call {
			in.bytes = appendNumber([]byte{call}, number)
		}
		redirected = append(redirected, in.bytes...)
	}
	return redirected
}

// exportCallingState lets emitted code call Go's functions as Go does: through its table, with its stack pointer.
func exportCallingState(r reader) []byte {
	const table, global = 1, 3
	exports := append(appendNumber(nil, r.number()+2), r...)
	exports = append(appendSized(exports, []byte("table")), table, 0)
	return append(appendSized(exports, []byte("sp")), global, 0)
}
