// Package twister gives the stream of Python's random module: the Mersenne
// Twister MT19937 (Matsumoto and Nishimura 1998), and the methods by which
// CPython turns its words into draws. Callers check the parameters.
package twister

import (
	"math/big"
	"math/bits"
)

// Size is the number of words in the state.
const Size = 624

// Twister is a stream. A copy of the struct is a snapshot.
type Twister struct {
	// State and Used are exported for the step that the compiler emits.
	State [Size]uint32
	Used  uint32 // words of State that have been handed out

	spare    float64 // the second normal of Gauss's last pair
	hasSpare bool
}

// Seed restarts the stream from one or more words, by the authors' seeding of 2002.
func (m *Twister) Seed(key []uint32) {
	*m = Twister{Used: Size}
	s := &m.State
	folded := func(i uint32) uint32 { return s[i-1] ^ s[i-1]>>30 }
	s[0] = 19650218
	for i := uint32(1); i < Size; i++ {
		s[i] = 1812433253*folded(i) + i
	}
	at := uint32(1)
	stir := func(factor, added uint32) {
		s[at] = (s[at] ^ folded(at)*factor) + added
		if at++; at == Size {
			s[0], at = s[Size-1], 1
		}
	}
	for turn := range max(Size, len(key)) {
		j := turn % len(key)
		stir(1664525, key[j]+uint32(j))
	}
	for range Size - 1 {
		stir(1566083941, -at)
	}
	s[0] = 1 << 31
}

// Twist replaces a state that is used up.
func (m *Twister) Twist() {
	const reach, matrix = 397, 0x9908b0df
	s := &m.State
	for i := range uint32(Size) {
		joined := s[i]&(1<<31) | s[(i+1)%Size]&^(1<<31)
		s[i] = s[(i+reach)%Size] ^ joined>>1 ^ joined&1*matrix
	}
	m.Used = 0
}

// Uint32 returns 32 random bits.
func (m *Twister) Uint32() uint32 {
	if m.Used >= Size {
		m.Twist()
	}
	word := m.State[m.Used]
	m.Used++
	word ^= word >> 11
	word ^= word << 7 & 0x9d2c5680
	word ^= word << 15 & 0xefc60000
	return word ^ word>>18
}

// Float64 draws from [0, 1), with 27 bits of one word and 26 of the next.
func (m *Twister) Float64() float64 {
	high := int64(m.Uint32() >> 5)
	return float64(float64(high<<26|int64(m.Uint32()>>6)) * 0x1p-53)
}

// Below draws from 0 to n-1, for n > 0: it takes as many bits as n has, until they fit.
func (m *Twister) Below(n int64) int64 {
	for length := bits.Len64(uint64(n)); ; {
		draw := int64(m.Uint32() >> max(32-length, 0))
		if length > 32 {
			draw |= int64(m.Uint32()>>(64-length)) << 32
		}
		if draw < n {
			return draw
		}
	}
}

// BelowBig is Below for an n of any size.
func (m *Twister) BelowBig(n *big.Int) *big.Int {
	for {
		if draw := m.Bits(n.BitLen()); draw.Cmp(n) < 0 {
			return draw
		}
	}
}

// Bits draws a number of count bits, lowest word first.
func (m *Twister) Bits(count int) *big.Int {
	bytes := make([]byte, (count+31)/32*4)
	for end := len(bytes); end > 0; end, count = end-4, count-32 {
		word := m.Uint32() >> max(32-count, 0)
		copy(bytes[end-4:], []byte{byte(word >> 24), byte(word >> 16), byte(word >> 8), byte(word)})
	}
	return new(big.Int).SetBytes(bytes)
}
