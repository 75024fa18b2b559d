package relink

import (
	"bytes"
	"encoding/binary"
)

// The layout of the Go runtime's tables, from pcHeader and _func in its source.
const (
	tablesMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // the format of Go 1.20 on, with 8-byte pointers

	headerFunctionCount = 8
	headerValues        = 56
	headerFunctions     = 64

	functionStackSizes = 16
	functionFiles      = 20 // followed by its lines
	functionOtherCount = 28
	functionUnit       = 32 // followed by its first line
	functionOthers     = 44
)

// blankLineTables zeroes the tables that map code to files and lines, if data holds them in a
// known format. They are a fifteenth of the download and serve only Go's tracebacks, which still name
// each function. `drawbook run` runs the same code with its lines.
func blankLineTables(data []byte) {
	start := bytes.Index(data, []byte(tablesMagic))
	if start < 0 {
		return
	}
	header := data[start:]
	field := func(at int) uint64 { return binary.LittleEndian.Uint64(header[at:]) }
	word := func(in []byte, at int) int { return int(binary.LittleEndian.Uint32(in[at:])) }
	values, functions := header[field(headerValues):field(headerFunctions)], header[field(headerFunctions):]

	// Equal tables are shared between uses, so copy those that stay instead of clearing those that go.
	kept := make([]byte, len(values))
	keep := func(at int) {
		if at != 0 {
			copy(kept[at:], values[at:at+tableLength(values[at:])])
		}
	}
	for i := range int(field(headerFunctionCount)) {
		function := functions[word(functions, 8*i+4):]
		keep(word(function, functionStackSizes))
		for other := range word(function, functionOtherCount) {
			keep(word(function, functionOthers+4*other))
		}
		clear(function[functionFiles:][:8])
		clear(function[functionUnit:][:8])
	}
	copy(values, kept)
}

// tableLength counts pairs of varints, up to a later pair that starts with 0.
func tableLength(table []byte) (length int) {
	for length == 0 || table[length] != 0 {
		for range 2 {
			_, width := binary.Uvarint(table[length:])
			length += width
		}
	}
	return length
}
