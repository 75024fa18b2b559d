// Package twister gives the stream of Python's random module: the Mersenne
// Twister MT19937 (Matsumoto and Nishimura 1998), and the methods by which
// CPython turns its words into draws. Callers check the parameters.
package twister

import (
	"math/big"
	"math/bits"
)

const size = 624

// Twister is a stream. A copy of the struct is a snapshot.
type Twister struct {
	state [size]uint32
	used  uint32 // words of state that have been handed out

	// Spare is the second normal of Gauss's last pair. The compiler has a twin of Gauss.
	Spare    float64
	HasSpare bool
}

// Seed restarts the stream from one or more words, by the authors' seeding of 2002.
func (m *Twister) Seed(key []uint32) {
	*m = Twister{used: size}
	s := &m.state
	folded := func(i uint32) uint32 { return s[i-1] ^ s[i-1]>>30 }
	s[0] = 19650218
	for i := uint32(1); i < size; i++ {
		s[i] = 1812433253*folded(i) + i
	}
	at := uint32(1)
	stir := func(factor, added uint32) {
		s[at] = (s[at] ^ folded(at)*factor) + added
		if at++; at == size {
			s[0], at = s[size-1], 1
		}
	}
	for turn := range max(size, len(key)) {
		j := turn % len(key)
		stir(1664525, key[j]+uint32(j))
	}
	for range size - 1 {
		stir(1566083941, -at)
	}
	s[0] = 1 << 31
}

// twist replaces a state that is used up.
func (m *Twister) twist() {
	const reach, matrix = 397, 0x9908b0df
	s := &m.state
	for i, next, far := 0, 1, reach; i < size; i, next, far = i+1, next+1, far+1 {
		if next == size {
			next = 0
		} else if far == size {
			far = 0
		}
		joined := s[i]&(1<<31) | s[next]&^(1<<31)
		s[i] = s[far] ^ joined>>1 ^ joined&1*matrix
	}
	m.used = 0
}

func temper(word uint32) uint32 {
	word ^= word >> 11
	word ^= word << 7 & 0x9d2c5680
	word ^= word << 15 & 0xefc60000
	return word ^ word>>18
}

// Uint32 returns 32 random bits.
func (m *Twister) Uint32() uint32 {
	if m.used >= size {
		m.twist()
	}
	m.used++
	return temper(m.state[m.used-1])
}

// Fill fills words with draws of Uint32.
func (m *Twister) Fill(words []uint64) {
	for i := range words {
		if m.used >= size {
			m.twist()
		}
		words[i] = uint64(temper(m.state[m.used]))
		m.used++
	}
}

// Skip passes over count draws of Uint32.
func (m *Twister) Skip(count int) {
	for count += int(m.used); count > size; count -= size {
		m.twist()
	}
	m.used = uint32(count)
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
