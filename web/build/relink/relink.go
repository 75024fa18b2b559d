// Package relink rewrites a WebAssembly module from Go's linker into one that
// does the same, but runs faster and packs smaller.
//
// Go makes every jump inside a function by storing its target and going back to
// one table at the top, since a goroutine must be able to resume after any call.
// That costs an indirect jump for each branch taken, and hides all loops from the
// browser's optimiser. Here jumps become real branches and loops, and only a
// function that is being resumed goes through a table.
//
// The program's own functions, as against the runtime's, also lose their write barriers, and pass the stack pointer as a parameter.
//
// Module also trims the tables that describe functions, and Pack readies its result for xz.
package relink

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	headerSize     = 8
	customSection  = 0
	exportSection  = 7
	elementSection = 9
	codeSection    = 10
	dataSection    = 11
)

type section struct {
	id   byte
	body []byte
}

// Module returns the rewritten module. It needs the names of the functions, so link
// without -s. They stay in the result only if keepNames is set, as a profiler needs.
func Module(module []byte, keepNames bool) (rewritten []byte, err error) {
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("the WebAssembly module is not as Go's linker writes them: %v", problem)
		}
	}()
	sections := readSections(module)
	names := functionNames(sections)
	if len(names) == 0 {
		return nil, errors.New("the WebAssembly module has no function names")
	}
	if !bytes.Contains(module, []byte(collectAtOnce)) {
		return nil, errors.New("the WebAssembly module was not linked with " + LinkerFlags)
	}
	rewritten = append(rewritten, module[:headerSize]...)
	for _, s := range sections {
		switch {
		case s.id == codeSection:
			s.body = rewriteCode(s.body, names)
		case s.id == exportSection:
			s.body = exportCallingState(s.body)
		case s.id == dataSection:
			s.body = rewriteData(s.body)
		case s.id == customSection && !keepNames:
			continue
		}
		rewritten = appendSized(append(rewritten, s.id), s.body)
	}
	return rewritten, nil
}

func readSections(module []byte) (sections []section) {
	for r := reader(module[headerSize:]); len(r) > 0; {
		sections = append(sections, section{r.take(1)[0], r.sized()})
	}
	return sections
}

// functionNames has the names by the functions' numbers.
func functionNames(sections []section) map[int]string {
	names := map[int]string{}
	for _, s := range sections {
		if r := reader(s.body); s.id == customSection && string(r.sized()) == "name" {
			r.take(1) // Go writes one subsection, that of the functions
			r = r.sized()
			for range r.number() {
				number := r.number()
				names[number] = string(r.sized())
			}
		}
	}
	return names
}

func rewriteCode(r reader, names map[int]string) []byte {
	bodies, callees, detours := make([][]byte, r.number()), classify(names), detours(names)
	imports := slices.Min(slices.Collect(maps.Keys(names))) // they have no names
	understood, own := make([]*function, len(bodies)), map[int]*function{}
	for i := range bodies {
		isOwn := !isRuntime(names[imports+i])
		if bodies[i] = r.sized(); isOwn {
			bodies[i] = redirect(bodies[i], detours)
		}
		if understood[i] = understand(bodies[i], callees, isOwn); isOwn {
			own[imports+i] = understood[i]
		}
	}
	code := appendNumber(nil, len(bodies))
	for i, body := range bodies {
		if f := understood[i]; f != nil {
			for _, s := range f.stretches {
				if s.code = simplify(s.code); f.isOwn {
					s.code = passStack(s.code, own)
				}
			}
			body = f.write()
		} else {
			body = takePassedStack(body)
		}
		code = appendSized(code, body)
	}
	return code
}

// isRuntime is true of code that may run while the collector marks or stacks are switched, and so keeps Go's conventions.
func isRuntime(name string) bool {
	return strings.HasPrefix(name, "runtime") || strings.HasPrefix(name, "internal_")
}

// understand returns nil for a function that must keep its form.
func understand(body []byte, callees map[int]callee, isOwn bool) *function {
	f := readFunction(body, callees)
	if f == nil {
		return nil
	}
	if f.isOwn = isOwn; isOwn {
		f.dropBarriers()
	}
	if !f.findLoops() {
		return nil
	}
	return f
}
