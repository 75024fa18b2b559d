package rng

import (
	"math"

	"drawbook/core/fmath"
)

// Hypergeometric counts the good balls among sample drawn from an urn without
// replacement. It needs sample <= good + bad < 2^53.
func (g *Generator) Hypergeometric(good, bad, sample int64) int64 {
	total := good + bad
	switch {
	case sample > total/2:
		return good - g.Hypergeometric(good, bad, total-sample)
	case good > bad:
		return sample - g.Hypergeometric(bad, good, sample)
	case min(good, sample) > 24:
		return g.hypergeometricByRatio(float64(good), float64(total), float64(sample))
	}
	// The law is the same with good and sample swapped, so draw the fewer.
	marked, found := max(good, sample), int64(0)
	for drawn := range min(good, sample) {
		if g.Between(1, total-drawn) <= marked-found {
			found++
		}
	}
	return found
}

// hypergeometricByRatio uses the ratio of uniforms (Stadlober 1990). The four
// cells of the 2 x 2 table are Poisson counts with given margins.
func (g *Generator) hypergeometricByRatio(good, total, sample float64) int64 {
	share := good / total
	mean, rest := float64(sample*share), total-sample
	logMass := func(k float64) float64 {
		excess := k - mean
		return poissonLogMass(k, mean, excess) +
			poissonLogMass(sample-k, sample-mean, -excess) +
			poissonLogMass(good-k, rest*share, -excess) +
			poissonLogMass(rest-good+k, rest*(1-share), excess)
	}
	variance := mean * (1 - share) * rest / (total - 1)
	width := float64(math.Sqrt(8/math.E)*math.Sqrt(variance+0.5)) + 3 - math.Sqrt(12/math.E)
	peak := logMass(math.Floor((sample + 1) * (good + 1) / (total + 2)))
	for {
		u := g.Open()
		k := math.Floor(mean + 0.5 + width*(g.Float64()-0.5)/u)
		if k >= 0 && k <= min(good, sample) && 2*fmath.Log(u) <= logMass(k)-peak {
			return int64(k)
		}
	}
}

// MultivariateHypergeometric counts each colour among sample balls, into dst.
func (g *Generator) MultivariateHypergeometric(dst, colours []int64, sample int64) {
	var left int64
	for _, count := range colours {
		left += count
	}
	for i, count := range colours {
		left -= count
		dst[i] = g.Hypergeometric(count, left, sample)
		sample -= dst[i]
	}
}
