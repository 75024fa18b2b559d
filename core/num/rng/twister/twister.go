// Package twister is the Mersenne Twister MT19937 (Matsumoto and Nishimura 1998), the
// source of Python's random module and of NumPy's legacy interface. It also has the
// methods by which CPython turns its words into draws. Callers check the parameters.
package twister

import (
	"math/big"
	"math/bits"
	"unsafe"
)

// Size is the number of words in the state, and so in one round of draws.
const Size = 624

const reach, matrix, topBit = 397, 0x9908b0df, 1 << 31

// Twister is a stream. A copy of the struct is a snapshot.
type Twister struct {
	state [Size]uint32
	used  uint32 // words of state that have been handed out
	round uint64 // twists since the state was set
	first uint32 // state[0] in round 0, which untwisting cannot recover

	// Spare is the second normal of the last pair.
	Spare    float64
	HasSpare bool
}

// Where emitted code finds the state, and how much of it is used.
const StateOffset, UsedOffset = unsafe.Offsetof(Twister{}.state), unsafe.Offsetof(Twister{}.used)

// State returns the words of this round, and how many of them are used.
func (m *Twister) State() (state [Size]uint32, used int) { return m.state, int(m.used) }

// SetState is the reverse of State. It drops the spare normal.
func (m *Twister) SetState(state [Size]uint32, used int) {
	*m = Twister{state: state, used: uint32(used), first: state[0]}
}

// SeedWord restarts the stream from one word, by the authors' seeding of 2002.
func (m *Twister) SeedWord(seed uint32) {
	*m = Twister{used: Size, first: seed}
	for i := range uint32(Size) {
		m.state[i] = seed
		seed = 1812433253*(seed^seed>>30) + i + 1
	}
}

// Seed restarts the stream from a key of one or more words, by their seeding for arrays.
func (m *Twister) Seed(key []uint32) {
	m.SeedWord(19650218)
	s, at := &m.state, uint32(1)
	stir := func(factor, added uint32) {
		s[at] = (s[at] ^ (s[at-1]^s[at-1]>>30)*factor) + added
		at++
		if at == Size {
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
	s[0], m.first = topBit, topBit
}

// twist replaces a state that is used up.
func (m *Twister) twist() {
	s := &m.state
	for i := range Size - reach {
		s[i] = s[i+reach] ^ mix(s[i], s[i+1])
	}
	for i := Size - reach; i < Size-1; i++ {
		s[i] = s[i+reach-Size] ^ mix(s[i], s[i+1])
	}
	s[Size-1] = s[reach-1] ^ mix(s[Size-1], s[0])
	m.used, m.round = 0, m.round+1
}

// mix joins the top bit of one word to the rest of the next, and multiplies by the matrix.
func mix(word, next uint32) uint32 { return (word&topBit|next&^topBit)>>1 ^ -(next&1)&matrix }

func temper(word uint32) uint32 {
	word ^= word >> 11
	word ^= word << 7 & 0x9d2c5680
	word ^= word << 15 & 0xefc60000
	return word ^ word>>18
}

// Uint32 returns 32 random bits.
func (m *Twister) Uint32() uint32 {
	if m.used >= Size {
		m.twist()
	}
	m.used++
	return temper(m.state[m.used-1])
}

// FillPairs fills dst with draws of Pair.
func (m *Twister) FillPairs(dst []uint64) {
	for len(dst) > 0 {
		dst[0], dst = m.Pair(), dst[1:]
		rest := m.state[m.used:]
		ready := dst[:min(len(dst), len(rest)/2)]
		for i := range ready {
			ready[i] = pair(temper(rest[2*i]), temper(rest[2*i+1]))
		}
		dst, m.used = dst[len(ready):], m.used+2*uint32(len(ready))
	}
}

// Pair returns the 64 bits of two words, with those that Float64 uses on top.
func (m *Twister) Pair() uint64 {
	if m.used > Size-2 {
		return pair(m.Uint32(), m.Uint32())
	}
	m.used += 2
	return pair(temper(m.state[m.used-2]), temper(m.state[m.used-1]))
}

func pair(a, b uint32) uint64 { return uint64(a>>5)<<37 | uint64(b)<<5 | uint64(a&31) }

// Float64 draws from [0, 1), with 27 bits of one word and 26 of the next.
func (m *Twister) Float64() float64 { return float64(float64(int64(m.Pair()>>11)) * 0x1p-53) }

// Below draws from 0 to n-1, for n > 0: it takes as many bits as n has, until they fit.
func (m *Twister) Below(n int64) int64 {
	for length := bits.Len64(uint64(n)); ; {
		if m.used >= Size { // Uint32, written out: a call would cost more than the rest
			m.twist()
		}
		m.used++
		draw := int64(temper(m.state[m.used-1]) >> max(32-length, 0))
		if length > 32 {
			draw |= int64(m.Uint32()>>(64-length)) << 32
		}
		if draw < n {
			return draw
		}
	}
}

// FillBelowFalling fills dst with Below(n), Below(n-1) and so on. Nothing in it branches on a draw, since
// up to half of them are rejected, and a processor would guess wrong as often.
func (m *Twister) FillBelowFalling(dst []uint32, n uint32) {
	for filled := uint32(0); int(filled) < len(dst); {
		if m.used >= Size {
			m.twist()
		}
		used := m.used
		for ; used < Size && int(filled) < len(dst); used++ {
			limit := uint64(n - filled)
			draw := temper(m.state[used]) >> ((bits.LeadingZeros64(limit) - 32) & 31)
			dst[filled] = draw
			filled += uint32((uint64(draw) - limit) >> 63)
		}
		m.used = used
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
