package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeaderSize = 8
	dataSection    = 11
	// Zeros compress to almost nothing, so only longer gaps than this stay gaps.
	longestFilledGap = 1 << 16
)

// tidyData returns a module that runs alike and compresses better. Go's linker
// cuts the data into up to 100,000 segments to leave out zeros, and their
// addresses do not compress.
func tidyData(module []byte) ([]byte, error) {
	for at := wasmHeaderSize; at < len(module); {
		size, width := binary.Uvarint(module[at+1:])
		start, end := at+1+width, at+1+width+int(size)
		if module[at] != dataSection {
			at = end
			continue
		}
		segments, err := readSegments(module[start:end])
		segments = join(segments)
		for _, s := range segments {
			blankLineTables(s.data)
		}
		section := writeSegments(segments)
		joined := binary.AppendUvarint(module[:at+1:at+1], uint64(len(section)))
		return append(append(joined, section...), module[end:]...), err
	}
	return nil, errors.New("the WebAssembly module has no data section")
}

type segment struct {
	address int
	data    []byte
}

// Each segment is: active in memory 0, i32.const, its address, end, its length, its bytes.
const activeSegment, i32Const, endOfCode = 0x00, 0x41, 0x0b

func readSegments(section []byte) (segments []segment, err error) {
	number := func() int {
		n, width := binary.Uvarint(section)
		section = section[width:]
		return int(n)
	}
	for range number() {
		kind, opener, address, closer, length := number(), number(), number(), number(), number()
		if kind != activeSegment || opener != i32Const || closer != endOfCode {
			return nil, errors.New("the WebAssembly module has a data segment of an unknown form")
		}
		segments, section = append(segments, segment{address, section[:length]}), section[length:]
	}
	return segments, nil
}

// join sorts first: the linker's order is not that of memory, and a filled gap must not cover another segment.
func join(segments []segment) (joined []segment) {
	slices.SortFunc(segments, func(a, b segment) int { return a.address - b.address })
	end := 0
	for _, s := range segments {
		if joined == nil || s.address-end > longestFilledGap {
			joined, end = append(joined, segment{address: s.address}), s.address
		}
		last := &joined[len(joined)-1]
		last.data = append(append(last.data, make([]byte, s.address-end)...), s.data...)
		end = s.address + len(s.data)
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	section := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		section = binary.AppendUvarint(append(section, activeSegment, i32Const), uint64(s.address))
		if last := len(section) - 1; section[last]&0x40 != 0 { // the address is signed, and this is its sign bit
			section = append(section[:last], section[last]|0x80, 0)
		}
		section = append(binary.AppendUvarint(append(section, endOfCode), uint64(len(s.data))), s.data...)
	}
	return section
}
