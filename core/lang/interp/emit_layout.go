package interp

import (
	"unsafe"

	"drawbook/core/base/journal"
	"drawbook/core/num/rng/twister"
)

// Where translations find the fields of Go's structures.
const (
	wordSize   = 8
	lengthWord = 1 * wordSize // of a slice or a string
	roomWord   = 2 * wordSize

	valueSize    = unsafe.Sizeof(Value{})
	valueShift   = 4
	valueBits    = unsafe.Offsetof(Value{}.bits)
	valuePointer = unsafe.Offsetof(Value{}.ref)

	threadFrame    = unsafe.Offsetof(Thread{}.frame)
	threadStackTop = unsafe.Offsetof(Thread{}.stackTop)
	threadDepth    = unsafe.Offsetof(Thread{}.depth)
	threadSteps    = unsafe.Offsetof(Thread{}.steps)
	threadResult   = unsafe.Offsetof(Thread{}.result)
	threadFinished = unsafe.Offsetof(Thread{}.finished)
	threadSession  = unsafe.Offsetof(Thread{}.Session)
	threadStream   = unsafe.Offsetof(Thread{}.Stream)
	threadRun      = unsafe.Offsetof(Thread{}.effects) + unsafe.Offsetof(Effects{}.Journal) + unsafe.Offsetof(journal.Journal{}.ID)
	sessionVersion = unsafe.Offsetof(Session{}.classVersion)
	sessionEdits   = unsafe.Offsetof(Session{}.classEdits)
	threadTuples   = unsafe.Offsetof(Thread{}.spareTuples)
	sessionStrings = unsafe.Offsetof(Session{}.shortStrings)

	frameCode       = unsafe.Offsetof(frame{}.code)
	frameRegisters  = unsafe.Offsetof(frame{}.registers)
	framePC         = unsafe.Offsetof(frame{}.pc)
	frameCaller     = unsafe.Offsetof(frame{}.caller)
	frameRunning    = unsafe.Offsetof(frame{}.running)
	frameInto       = unsafe.Offsetof(frame{}.into)
	frameMade       = unsafe.Offsetof(frame{}.made)
	frameOwner      = unsafe.Offsetof(frame{}.owner)
	framePaused     = unsafe.Offsetof(frame{}.paused)
	frameThen       = unsafe.Offsetof(frame{}.then)
	frameAppetite   = unsafe.Offsetof(frame{}.appetite)
	frameAhead      = unsafe.Offsetof(frame{}.ahead)
	codeHasHandlers = unsafe.Offsetof(code{}.hasHandlers)
	codeSlot        = unsafe.Offsetof(code{}.tier) + unsafe.Offsetof(tier{}.slot)

	functionCode     = unsafe.Offsetof(Function{}.code)
	functionDefaults = unsafe.Offsetof(Function{}.Defaults)
	functionCaptured = unsafe.Offsetof(Function{}.Captured)
	boxValue         = unsafe.Offsetof(Box{}.value)
	boxGuard         = unsafe.Offsetof(Box{}.guard)
	generatorCode    = unsafe.Offsetof(generator{}.code)
	generatorFrame   = unsafe.Offsetof(generator{}.frame)
	generatorGuard   = unsafe.Offsetof(generator{}.guard)
	instanceType     = unsafe.Offsetof(Instance{}.typ)
	instanceFields   = unsafe.Offsetof(Instance{}.fields)
	instanceGuard    = unsafe.Offsetof(Instance{}.guard)

	meaningType    = unsafe.Offsetof(meaning{}.typ)
	meaningOwner   = unsafe.Offsetof(meaning{}.owner)
	meaningVersion = unsafe.Offsetof(meaning{}.version)
	meaningSense   = unsafe.Offsetof(meaning{}.sense)
	meaningField   = unsafe.Offsetof(meaning{}.field)
	meaningDirect  = unsafe.Offsetof(meaning{}.direct)
	meaningMember  = unsafe.Offsetof(meaning{}.member)

	listItems  = unsafe.Offsetof(List{}.items)
	listKind   = unsafe.Offsetof(List{}.packed) + unsafe.Offsetof(Packed{}.kind)
	listWords  = unsafe.Offsetof(List{}.packed) + unsafe.Offsetof(Packed{}.Words)
	listGuard  = unsafe.Offsetof(List{}.guard)
	tupleItems = unsafe.Offsetof(Tuple{}.Items)
	tupleClass = unsafe.Offsetof(Tuple{}.Class)
	strText    = unsafe.Offsetof(Str{}.text)
	strLength  = unsafe.Offsetof(Str{}.length)
	strHead    = unsafe.Offsetof(Str{}.head)
	strHash    = unsafe.Offsetof(Str{}.hash)

	// A Dict and a Set start with their table.
	tableEntries = unsafe.Offsetof(hashTable{}.entries)
	tableSlots   = unsafe.Offsetof(hashTable{}.slots)
	tableFilled  = unsafe.Offsetof(hashTable{}.filled)
	tableSize    = unsafe.Offsetof(hashTable{}.size)
	tableOldest  = unsafe.Offsetof(hashTable{}.oldest)
	tableGuard   = unsafe.Offsetof(hashTable{}.guard)
	setFrozen    = unsafe.Offsetof(Set{}.Frozen)
	entrySize    = unsafe.Sizeof(entry{})
	entryHash    = unsafe.Offsetof(entry{}.hash)
	entryKey     = unsafe.Offsetof(entry{}.key)
	entryValue   = unsafe.Offsetof(entry{}.value)

	cursorOver  = unsafe.Offsetof(cursor{}.over)
	cursorIndex = unsafe.Offsetof(cursor{}.index)
	cursorStep  = unsafe.Offsetof(cursor{}.step)
	cursorSet   = unsafe.Offsetof(cursor{}.set)
	cursorSize  = unsafe.Offsetof(cursor{}.size)
	cursorDone  = unsafe.Offsetof(cursor{}.done)
	cursorGuard = unsafe.Offsetof(cursor{}.guard)
	rowsCount   = unsafe.Offsetof(rows{}.count)
	rowsParts   = unsafe.Offsetof(rows{}.parts)
	rowsPlain   = unsafe.Offsetof(rows{}.plain)
	rowsDone    = unsafe.Offsetof(rows{}.done)
	rowsGuard   = unsafe.Offsetof(rows{}.guard)
	viewDict    = unsafe.Offsetof(View{}.Dict)
	viewPart    = unsafe.Offsetof(View{}.Part)

	rangeStart = unsafe.Offsetof(Range{}.Start)
	rangeStop  = unsafe.Offsetof(Range{}.Stop)
	rangeStep  = unsafe.Offsetof(Range{}.Step)

	streamState = unsafe.Offsetof(Stream{}.Twister) + twister.StateOffset
	streamUsed  = unsafe.Offsetof(Stream{}.Twister) + twister.UsedOffset
	streamGuard = unsafe.Offsetof(Stream{}.Guard)
)

// methodsOf is the first word of an Object of a shape, which tells its Go type.
func methodsOf(s shape) expr {
	samples := [objectShapes]Object{
		strShape: (*Str)(nil), listShape: (*List)(nil), tupleShape: (*Tuple)(nil), dictShape: (*Dict)(nil), setShape: (*Set)(nil),
		instanceShape: (*Instance)(nil), moduleShape: (*Module)(nil), functionShape: (*Function)(nil), builtinShape: (*Builtin)(nil),
		typeShape: (*Type)(nil), generatorShape: (*generator)(nil), rowsShape: (*rows)(nil),
		rangeShape: (*Range)(nil), boxShape: (*Box)(nil), viewShape: (*View)(nil), cursorShape: (*cursor)(nil),
	}
	return address((*byte)(words(samples[s])[0]))
}
