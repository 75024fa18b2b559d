package interp

import (
	"strings"
	"unsafe"

	"drawbook/core/base/memory"
)

func (s *Str) join(t *Thread, right *Str) Value {
	size := len(s.text) + len(right.text)
	if size <= longestShort && s.isShortASCII() && right.isShortASCII() {
		return t.shortString(s.head>>8|right.head>>8<<(8*len(s.text)), size)
	}
	if size <= longestInside {
		var room [longestInside]byte
		return StringOf(appendText(appendText(room[:0], s.text), right.text))
	}
	if size < shortestBuffered {
		return Of(new(Str).set(s.text+right.text, s.length+right.length))
	}
	joined := &Str{buffer: s.buffer}
	if b := s.buffer; b == nil || b.Len() != len(s.text) || b.Cap() < size {
		room := size + size/4
		memory.Reserve(room, 1)
		joined.buffer = &strings.Builder{}
		joined.buffer.Grow(room)
		joined.buffer.WriteString(s.text)
	}
	joined.buffer.WriteString(right.text)
	return Of(joined.set(joined.buffer.String(), s.length+right.length))
}

// appendText is append, which for a few bytes would take longer to call than to run.
func appendText(to []byte, text string) []byte {
	if len(text) > longestInside {
		return append(to, text...)
	}
	for i := range len(text) {
		to = append(to, text[i])
	}
	return to
}

// JoinStrings joins pieces, which must be strings that are no instances.
func JoinStrings(pieces []Value, separator string) Value {
	size := max(len(pieces)-1, 0) * len(separator)
	for _, piece := range pieces {
		size += len(piece.Object().(*Str).text)
	}
	if size <= longestInside {
		var room [longestInside]byte
		return StringOf(appendPieces(room[:0], pieces, separator))
	}
	return String(unsafe.String(&appendPieces(memory.Make[byte](size)[:0], pieces, separator)[0], size))
}

func appendPieces(to []byte, pieces []Value, separator string) []byte {
	for i, piece := range pieces {
		if i > 0 {
			to = appendText(to, separator)
		}
		to = appendText(to, (*Str)(piece.ref).text)
	}
	return to
}
