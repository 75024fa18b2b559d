package rng

import (
	"math"
	"math/bits"

	"drawbook/core/base/memory"
)

// Categories is a law on 0, 1, ..., n-1, drawn by inversion.
type Categories struct{ cdf []float64 }

// NewCategories takes weights that are not negative, with a positive finite sum.
func NewCategories(weights []float64) Categories {
	cdf, total := memory.Make[float64](len(weights)), 0.0
	for i, weight := range weights {
		total += weight
		cdf[i] = total
	}
	for i := range cdf {
		cdf[i] /= total
	}
	return Categories{cdf}
}

// Categorical draws one of the categories.
func (g *Generator) Categorical(law Categories) int {
	u, low, high := g.Float64(), 0, len(law.cdf)-1
	for low < high {
		if middle := (low + high) >> 1; u >= law.cdf[middle] {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// FillCategorical fills dst with draws of Categorical. A word's top bits look up
// where its search starts (Chen and Asau 1974), which is nearly always its end.
func (g *Generator) FillCategorical(dst []int64, law Categories) {
	single := func() int64 { return int64(g.Categorical(law)) }
	if len(dst) < max(32, len(law.cdf)/8) {
		repeat(dst, single)
		return
	}
	if len(law.cdf) == 2 {
		g.fillCoins(dst, law.cdf[0], single)
		return
	}
	indexBits := min(bits.Len(uint(min(len(dst)/4, 64*len(law.cdf)))), 20)
	guide, k := make([]int32, 1<<indexBits), 0
	for i := range guide {
		for unit(uint64(i)<<(64-indexBits)) >= law.cdf[k] {
			k++
		}
		guide[i] = int32(k)
	}
	fill(g, dst, func(dst []int64, words []uint64) (int, int) {
		guide, cdf, shift := guide, law.cdf, uint(64-indexBits)
		dst = dst[:len(words)]
		for i, word := range words {
			k, u := int(guide[word>>(shift&63)]), unit(word)
			if u >= cdf[k] {
				for k++; u >= cdf[k]; {
					k++
				}
			}
			dst[i] = int64(k)
		}
		return len(words), len(words)
	}, single)
}

// fillCoins needs no search, and compares the bits of a word in place of their float.
func (g *Generator) fillCoins(dst []int64, chanceOfZero float64, single func() int64) {
	fill(g, dst, func(dst []int64, words []uint64) (made, used int) {
		lastZero := uint64(math.Ceil(chanceOfZero*0x1p53)) - 1
		for ; made < len(words)-3; made += 4 {
			from, to := (*[4]uint64)(words[made:]), (*[4]int64)(dst[made:])
			to[0], to[1] = int64((lastZero-from[0]>>11)>>63), int64((lastZero-from[1]>>11)>>63)
			to[2], to[3] = int64((lastZero-from[2]>>11)>>63), int64((lastZero-from[3]>>11)>>63)
		}
		return made, made
	}, single)
}
