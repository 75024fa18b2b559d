package relink

// Go copies any struct above 16 bytes with memory.copy, and clears one above 32 with
// memory.fill. Browsers do those by a call into C, which costs many times the work.

const (
	vectorSize      = 16
	longestInlined  = 8 * vectorSize
	vectorPrefix    = 0xfd
	vectorLoad      = 0x00
	vectorStore     = 0x0b
	vectorOfOneByte = 0x0f
)

// shortMove writes a copy or a fill of a small, constant size as loads and stores, if that is what the two instructions are.
func (w *writer) shortMove(size, move instruction) bool {
	if size.op != i32Const || size.operand < vectorSize || size.operand > longestInlined || size.isNegative() ||
		!move.is(extended, memoryCopy) && !move.is(extended, memoryFill) {
		return false
	}
	w.moves = true
	source, target := w.localCount(), w.localCount()+1
	local := func(op byte, number int) { w.code = appendNumber(append(w.code, op), number) }
	access := func(op byte, offset int) { w.code = appendNumber(append(w.code, vectorPrefix, op, 0), offset) }
	local(localSet, source)
	local(localSet, target)
	// All is loaded before anything is stored, in case the two overlap. The last piece may overlap the one before.
	pieces := (size.operand + vectorSize - 1) / vectorSize
	offset := func(piece int) int { return min(piece*vectorSize, size.operand-vectorSize) }
	for piece := range pieces {
		local(localGet, target)
		local(localGet, source)
		if move.operand == memoryCopy {
			access(vectorLoad, offset(piece))
		} else {
			w.emit(vectorPrefix, vectorOfOneByte)
		}
	}
	for piece := pieces - 1; piece >= 0; piece-- {
		access(vectorStore, offset(piece))
	}
	return true
}

// localCount counts the one parameter too.
func (f *function) localCount() int {
	r, count := reader(f.locals), 1
	for range r.number() {
		count += r.number()
		r.take(1)
	}
	return count
}

func (w *writer) declarations() []byte {
	r := reader(w.locals)
	groups := r.number()
	if !w.moves {
		return append(appendNumber(nil, groups), r...)
	}
	return append(append(appendNumber(nil, groups+1), r...), 2, i32Type)
}
