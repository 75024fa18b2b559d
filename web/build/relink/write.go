package relink

import "slices"

// writer lays a function out as nested blocks and loops.
//
// Resuming goes down through a table at the top of the function and of each loop around the place.
// The tables are skipped while local 0 is 0, so every jump to a loop that has one clears it.
type writer struct {
	*function
	code   []byte
	depth  int // of the open blocks and loops
	labels []label
	moves  bool // the two scratch locals are needed
}

// label is what the writer knows of one stretch.
type label struct {
	before, again int  // the depths of the block that ends at it, and of its loop while that is open
	resumesInside bool // its loop has a table
	branchedTo    bool // by more than falling through
	next          *stretch
}

func (f *function) write() []byte {
	w := &writer{function: f, labels: make([]label, len(f.stretches))}
	w.plan(f.top)
	w.members(f.top)
	w.emit(unreachable, end)
	return append(w.declarations(), w.code...)
}

// plan notes which stretches need a block to branch out of, and which loops need a table.
func (w *writer) plan(header *stretch) (resumesInside bool) {
	for i, s := range header.members {
		l := &w.labels[s.number]
		l.next = nil
		if i+1 < len(header.members) {
			l.next = header.members[i+1]
		}
		if s.heads {
			l.resumesInside, l.next = w.plan(s), nil
			if len(s.members) > 0 {
				l.next = s.members[0]
			}
		}
		if s.resumes || l.resumesInside {
			resumesInside, l.branchedTo = true, true
		}
		for k, next := range s.to {
			if k < len(s.to)-1 || next != l.next {
				w.labels[next.number].branchedTo = true
			}
		}
	}
	return resumesInside
}

func (w *writer) emit(bytes ...byte) { w.code = append(w.code, bytes...) }

func (w *writer) open(op byte) (depth int) {
	w.emit(op, noResult)
	w.depth++
	return w.depth
}

func (w *writer) close() {
	w.emit(end)
	w.depth--
}

// members writes the function's body or a loop's, which starts with the header's own code.
func (w *writer) members(header *stretch) {
	for _, s := range slices.Backward(header.members) {
		if l := &w.labels[s.number]; l.branchedTo {
			l.before = w.open(block)
		}
	}
	if header == w.top {
		w.enter()
		w.jump(w.stretches[0], header.members[0])
	} else {
		if w.labels[header.number].resumesInside {
			w.table(header)
		}
		w.stretch(header)
	}
	for _, s := range header.members {
		l := &w.labels[s.number]
		if l.branchedTo {
			w.close()
		}
		if s.heads {
			l.again = w.open(loop)
			w.members(s)
			w.close()
		} else {
			w.stretch(s)
		}
	}
}

// enter finds the stack pointer, and resumes the function if that is asked for.
func (w *writer) enter() {
	fetch := []byte{globalGet, 0, localSet, stackLocal}
	if w.isOwn {
		w.emit(localGet, resumeLocal, localSet, stackLocal)
	} else {
		w.emit(fetch...)
	}
	w.emit(isPlace...)
	w.open(ifTrue)
	w.emit(fetch...)
	w.table(w.top)
	w.close()
}

// table branches to the member of a loop in which to resume, if local 0 names one.
func (w *writer) table(header *stretch) {
	w.emit(localGet, resumeLocal)
	w.open(ifTrue)
	defer w.close()
	first, depths := 0, []int(nil)
	for place, s := range w.byPlace {
		member := s.within(header)
		if !s.resumes || place == 0 || member == nil && s != header {
			continue
		}
		depth := 0
		if member != nil {
			depth = w.depth - w.labels[member.number].before
		}
		if depths == nil {
			first = place
		}
		for first+len(depths) <= place { // the places between are never asked for, and repeats pack well
			depths = append(depths, depth)
		}
	}
	if depths == nil {
		return
	}
	for len(depths) > 1 && depths[len(depths)-1] == depths[len(depths)-2] {
		depths = depths[:len(depths)-1]
	}
	w.emit(localGet, resumeLocal)
	w.code = appendNumber(append(appendConstant(w.code, first), i32Sub, brTable), len(depths)-1)
	for _, depth := range depths {
		w.code = appendNumber(w.code, depth)
	}
}

func (w *writer) stretch(s *stretch) {
	for code := s.code; len(code) > 0; code = code[1:] {
		switch in := code[0]; {
		case in.op == ifTrue && code[1].op == jump && code[2].op == end && !w.labels[code[1].operand].resumesInside:
			w.branch(brIf, w.stretches[code[1].operand])
			code = code[2:]
		case in.op == jump && len(code) == 1:
			w.jump(w.stretches[in.operand], w.labels[s.number].next)
		case in.op == jump:
			w.jump(w.stretches[in.operand], nil)
		case in.op == unwindIf:
			w.emit(ifTrue, noResult, i32Const, 1, ret, end) // longer than a branch, but always the same, so it packs smaller
		case in.opens():
			w.emit(in.bytes...)
			w.depth++
		case in.op == end:
			w.close()
		case len(code) > 1 && w.shortMove(in, code[1]):
			code = code[1:]
		default:
			w.emit(in.bytes...)
		}
	}
}

// jump goes to a stretch, unless that is next anyway.
func (w *writer) jump(to, next *stretch) {
	if w.labels[to.number].resumesInside {
		w.emit(i32Const, 0, localSet, resumeLocal)
	}
	if to != next {
		w.branch(br, to)
	}
}

func (w *writer) branch(op byte, to *stretch) {
	l := w.labels[to.number]
	depth := l.before
	if l.again > 0 { // nothing after a loop jumps to it
		depth = l.again
	}
	w.code = appendNumber(append(w.code, op), w.depth-depth)
}
