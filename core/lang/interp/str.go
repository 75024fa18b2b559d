package interp

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode/utf8"
	"unsafe"

	"drawbook/core/base/memory"
	"drawbook/core/base/pytext"
	"drawbook/core/lang/syntax"
)

// Str is a string. It is indexed by code point, as in Python.
type Str struct {
	text   string
	length int // in code points
	// head has the size in bytes, up to 255, and above that the first bytes. So it tells most strings apart, and holds all of a short one.
	head   uint64
	hash   uint64   // 0 until it is needed
	starts *[]int32 // of each code point and of the end; made when text that is not ASCII is first cut
	// buffer starts with text. While it holds no more, adding to the end is done
	// in place, so that s += piece in a loop takes linear time.
	buffer *strings.Builder
}

const (
	longestShort     = 7
	longestInside    = 24 // of a string that shares its allocation
	shortestBuffered = 256
)

// characters spares a loop over a string one allocation for each of them.
var characters = func() (all [256]Str) {
	for c := range all {
		all[c].set(string([]byte{byte(c)}), 1)
	}
	return all
}()

// String makes a string.
func String(text string) Value {
	if len(text) == 1 {
		return Of(&characters[text[0]])
	}
	return Of(new(Str).set(text, countCharacters(text)))
}

// StringOf makes a string of a copy of bytes. A short one takes one allocation.
func StringOf(bytes []byte) Value {
	if len(bytes) == 1 {
		return Of(&characters[bytes[0]])
	} else if len(bytes) == 0 || len(bytes) > longestInside {
		return String(string(bytes))
	}
	short := &withRoom[Str, [longestInside]byte]{}
	for i, b := range bytes { //nolint:staticcheck // in WebAssembly this beats a call of copy
		short.room[i] = b
	}
	text := unsafe.String(&short.room[0], len(bytes))
	return Of(short.head.set(text, countCharacters(text)))
}

// countCharacters passes over leading ASCII eight bytes at a time, since a whole file can be one string.
func countCharacters(text string) int {
	ascii := 0
	for len(text)-ascii >= 8 && binary.LittleEndian.Uint64([]byte(text[ascii:ascii+8]))&0x8080808080808080 == 0 {
		ascii += 8
	}
	for ; ascii < len(text); ascii++ {
		if text[ascii] >= utf8.RuneSelf {
			return ascii + utf8.RuneCountInString(text[ascii:])
		}
	}
	return ascii
}

func (s *Str) set(text string, length int) *Str {
	s.text, s.length, s.head = text, length, uint64(min(len(text), 255))
	for i := range min(len(text), longestShort) {
		s.head |= uint64(text[i]) << (8*i + 8)
	}
	if len(text) <= longestShort {
		s.hash = s.head
	}
	return s
}

// isASCII reports whether each character is one byte. A stray byte of another encoding counts as one.
func (s *Str) isASCII() bool { return s.length == len(s.text) }

// isShortASCII reports whether the head holds the string, a byte for each character.
func (s *Str) isShortASCII() bool { return len(s.text) <= longestShort && s.isASCII() }

// shortString returns the ASCII string of size bytes, lowest first. Programs make the same few again and again, so it keeps the latest.
func (t *Thread) shortString(bytes uint64, size int) Value {
	head := bytes&(1<<(8*size)-1)<<8 | uint64(size)
	kept := &t.Session.shortStrings[scramble(head)%uint64(len(t.Session.shortStrings))]
	if *kept == nil || (*kept).head != head {
		*kept = new(Str).set(string(binary.LittleEndian.AppendUint64(make([]byte, 0, 8), bytes)[:size]), size)
	}
	return Of(*kept)
}

// Type implements Object.
func (s *Str) Type() *Type { return StrType }

// Repr implements Representer.
func (s *Str) Repr(*Thread) string { return pytext.Quote(s.text) }

// Str implements Stringer.
func (s *Str) Str(*Thread) string { return s.text }

// Format implements Formatter.
func (s *Str) Format(_ *Thread, spec string) string { return pytext.ParseSpec(spec).Text(s.text) }

// Len implements Sized.
func (s *Str) Len(*Thread) int { return s.length }

// Hash implements Hasher. That of a short string is its head, and that of a longer one FNV-1a.
func (s *Str) Hash(*Thread) uint64 {
	if s.hash == 0 {
		hash := uint64(14695981039346656037)
		for i := range len(s.text) {
			hash = (hash ^ uint64(s.text[i])) * 1099511628211
		}
		s.hash = hash
	}
	return s.hash
}

// relate orders by code point, as UTF-8 does. The heads settle most cases without a call.
func (s *Str) relate(other *Str) relation {
	if differ := (s.head ^ other.head) >> 8; differ != 0 {
		first := 8 + bits.TrailingZeros64(differ)&^7
		return relate(byte(s.head>>first), byte(other.head>>first))
	}
	if s == other || min(len(s.text), len(other.text)) <= longestShort {
		return relate(len(s.text), len(other.text))
	}
	return relate(strings.Compare(s.text, other.text), 0)
}

// Cut returns the code points from start up to stop.
func (s *Str) Cut(start, stop int) string {
	if s.isASCII() {
		return s.text[start:stop]
	}
	if stop-start == s.length {
		return s.text
	}
	if s.starts == nil {
		starts := memory.Make[int32](s.length + 1)[:0]
		for i := range s.text {
			starts = append(starts, int32(i))
		}
		s.starts = new(append(starts, int32(len(s.text))))
	}
	return s.text[(*s.starts)[start]:(*s.starts)[stop]]
}

// GetItem implements Indexable.
func (s *Str) GetItem(t *Thread, key Value) Value {
	if slice, ok := key.Object().(*Slice); ok {
		return s.slice(t, slice)
	}
	i := t.position(key, s.length, "string")
	return String(s.Cut(i, i+1))
}

func (s *Str) slice(t *Thread, slice *Slice) Value {
	start, step, count := slice.Span(t, s.length)
	if count <= longestShort && s.isASCII() {
		var bytes uint64
		for i := range count {
			bytes |= uint64(s.text[start+i*step]) << (8 * i)
		}
		return t.shortString(bytes, count)
	}
	if step == 1 {
		return String(s.Cut(start, start+count))
	}
	if s.isASCII() {
		bytes := memory.Make[byte](count)
		for i := range bytes {
			bytes[i] = s.text[start+i*step]
		}
		return StringOf(bytes)
	}
	var out strings.Builder
	for i := range count {
		out.WriteString(s.Cut(start+i*step, start+i*step+1))
	}
	return String(out.String())
}

// Iterate implements Iterable.
func (s *Str) Iterate(t *Thread) Iterator {
	if s.isASCII() {
		return t.newCursor(Of(s))
	}
	return NewIterator(t, IteratorType, s.text, func(_ *Thread, rest *string) (Value, bool) {
		_, size := utf8.DecodeRuneInString(*rest)
		first := (*rest)[:size]
		*rest = (*rest)[size:]
		return String(first), size > 0
	})
}

// Contains implements Container.
func (s *Str) Contains(t *Thread, item Value) bool {
	return strings.Contains(s.text, t.Text(item, "what is looked for in a string"))
}

// Binary implements Operand.
func (s *Str) Binary(t *Thread, op syntax.Op, other Value, reflected bool) (Value, bool) {
	right, isString := other.Object().(*Str)
	switch {
	case isString && op == syntax.Add && !reflected:
		return s.join(t, right), true
	case op == syntax.Mul:
		if times, ok := t.repetitions(other, len(s.text), 1); ok {
			return String(strings.Repeat(s.text, times)), true
		}
	case reflected:
	case op == syntax.Mod:
		return String(t.interpolate(s.text, other)), true
	case isString && op.IsComparison():
		return Bool(holds(op, s.relate(right))), true
	}
	return None, false
}
