package rng

import (
	"math"
	"math/bits"
)

// IntN draws uniformly from 0 to n-1, for n > 0.
func (g *Generator) IntN(n int) int { return int(g.Between(0, int64(n)-1)) }

// Between draws uniformly from low to high, both included. It scales a word by
// the count and rejects the few words that would favour some results (Lemire
// 2019), using as many bits as NumPy does.
func (g *Generator) Between(low, high int64) int64 {
	count := uint64(high-low) + 1
	switch {
	case count == 0: // all 2^64 values
		return low + int64(g.Uint64())
	case count == 1:
		return low
	case count <= 1<<32:
		for {
			scaled := uint64(g.Uint32()) * count
			if rest := scaled & math.MaxUint32; rest >= count || rest >= (1<<32)%count {
				return low + int64(scaled>>32)
			}
		}
	}
	for {
		if whole, rest := bits.Mul64(g.Uint64(), count); rest >= count || rest >= -count%count {
			return low + int64(whole)
		}
	}
}

// FillBetween fills dst with draws of Between.
func (g *Generator) FillBetween(dst []int64, low, high int64) {
	count := uint64(high-low) + 1
	for len(dst) > 0 {
		if len(dst) >= 16 && !g.hasHalf && count > 1 && count <= 1<<32 {
			dst = dst[g.fillFromHalves(dst, low, count):]
		} else {
			dst[0] = g.Between(low, high)
			dst = dst[1:]
		}
	}
}

// fillFromHalves makes up to two draws a word, and returns how many it made.
func (g *Generator) fillFromHalves(dst []int64, low int64, count uint64) (made int) {
	var block [128]uint64
	words := block[:min(len(block), len(dst)/2)]
	g.fillWords(words)
	unfair := (1 << 32) % count
	for _, word := range words {
		if scaled := word & math.MaxUint32 * count; scaled&math.MaxUint32 >= unfair {
			dst[made] = low + int64(scaled>>32)
			made++
		}
		if scaled := word >> 32 * count; scaled&math.MaxUint32 >= unfair {
			dst[made] = low + int64(scaled>>32)
			made++
		}
	}
	return made
}
