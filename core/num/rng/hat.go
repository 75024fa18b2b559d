package rng

import (
	"math"

	"drawbook/core/base/fmath"
)

// A hat draws a Poisson or binomial count by transformed rejection (Hörmann
// 1993, algorithms PTRS and BTRS). A uniform u in (-½, ½), at distance
// edge = ½ - |u| from the ends, proposes floor((2a/edge + b) u + c).
//
// Counts are held as offsets from the mean's whole part, so they stay exact
// beyond 2^53.
type hat struct {
	a, b, c float64
	squeeze float64 // away from the ends, heights below this need no mass
	height  float64 // for a binomial, relative to the mass at the mode

	mean, whole float64
	trials      int64 // 0 for a Poisson law
	p           float64
}

// poissonHat has margins of 1% and 2%: with the published constants alone, the
// mass pokes through the hat by up to 0.4%, and the squeeze through the mass.
func poissonHat(mean float64) hat {
	h := publishedPoissonHat(mean)
	h.squeeze, h.height = 0.98*h.squeeze, 1.01*h.height
	return h
}

func publishedPoissonHat(mean float64) hat {
	b, whole := 0.931+float64(2.53*math.Sqrt(mean)), math.Floor(mean)
	return hat{
		a: -0.059 + float64(0.02483*b), b: b, c: mean - whole + 0.43,
		squeeze: 0.9277 - 3.6224/(b-2), height: 1.1239 + 1.1328/(b-3.4),
		mean: mean, whole: whole,
	}
}

func binomialHat(n int64, p float64) hat {
	mean := float64(float64(n) * p)
	sd, whole := math.Sqrt(mean*(1-p)), math.Floor(mean)
	b := 1.15 + float64(2.53*sd)
	return hat{
		a: -0.0873 + float64(0.0248*b) + float64(0.01*p), b: b, c: mean - whole + 0.5,
		squeeze: 0.92 - 4.2/b, height: (2.83 + 5.1/b) * sd,
		mean: mean, whole: whole, trials: n, p: p,
	}
}

func (h *hat) propose(word uint64) (offset, edge float64) {
	u := unit(word|1<<11) - 0.5
	edge = 0.5 - math.Abs(u)
	return math.Floor(float64((2*h.a/edge+h.b)*u) + h.c), edge
}

func (h *hat) squeezed(edge, v float64) bool { return edge >= 0.07 && v <= h.squeeze }

// excess is negative if the height v lies under the mass.
func (h *hat) excess(edge, v, mass float64) float64 {
	return float64(v*h.height*edge*edge) - float64(mass*(h.a+float64(h.b*edge*edge)))
}

// mass is the law's mass at an offset, on the scale of the hat's height.
func (h *hat) mass(offset float64) float64 {
	switch {
	case offset < -h.whole || offset > 40*h.b: // a hundred standard deviations
		return 0
	case h.trials == 0:
		return fmath.Exp(poissonLogMass(h.whole+offset, h.mean, offset-(h.mean-h.whole)))
	case offset > float64(h.trials)-h.whole:
		return 0
	}
	return fmath.Exp(h.logBinomial(offset) - h.logBinomial(math.Floor(h.mean-h.whole+h.p)))
}

// logBinomial is the log mass up to a constant: successes and failures are two
// Poisson counts with a given sum.
func (h *hat) logBinomial(offset float64) float64 {
	n, excess := float64(h.trials), offset-(h.mean-h.whole)
	return poissonLogMass(h.whole+offset, h.mean, excess) + poissonLogMass(n-h.whole-offset, n-h.mean, -excess)
}

func (h *hat) draw(g *Generator) int64 {
	for {
		offset, edge := h.propose(g.Uint64())
		if v := g.Float64(); h.squeezed(edge, v) || h.excess(edge, v, h.mass(offset)) < 0 {
			return int64(h.whole) + int64(offset)
		}
	}
}

// fill tabulates the masses within five standard deviations, if that pays.
func (h hat) fill(g *Generator, dst []int64) {
	reach := math.Ceil(2 * h.b)
	if 16*reach >= float64(len(dst)) || reach >= 1<<17 {
		reach = 0
	}
	// The last entry stands for all that lie beyond, and exceeds their masses.
	table := make([]float64, 2*int(reach)+1)
	for i := range table {
		table[i] = h.mass(float64(i) - reach)
	}
	table[len(table)-1] = 2 * max(table[0], table[len(table)-1])
	if reach == 0 {
		table[0] = math.MaxFloat64
	}
	if len(dst) >= 8*slivers && reach > 0 && reach < slivers/8 {
		h.fillBySlivers(g, dst, table)
		return
	}
	fill(g, dst, func(dst []int64, words []uint64) (made, used int) {
		h, table, first, whole := h, table, -int64(reach), int64(h.whole)
		for beyond := uint64(len(table) - 1); used < len(words)-1; used += 2 {
			offset, edge := h.propose(words[used])
			v, place := unit(words[used+1]), min(uint64(int64(offset)-first), beyond)
			// A branch on acceptance would be hard to predict.
			accepted := int(math.Float64bits(h.excess(edge, v, table[place])) >> 63)
			if place == beyond && accepted == 1 && !h.squeezed(edge, v) && h.excess(edge, v, h.mass(offset)) >= 0 {
				continue
			}
			dst[made] = whole + int64(offset)
			made += accepted
		}
		return made, used
	}, func() int64 { return h.draw(g) })
}

// A sliver is the proposals whose words start with the same bits. Nearly all of one propose the same count, and so
// nearly the same heights are accepted.
type sliver struct{ count, acceptsBelow, rejectsAbove int64 }

const sliverBits, slivers = 12, 1 << 12

// fillBySlivers needs no arithmetic for a proposal whose fate is that of its whole sliver. masses is the table of fill.
func (h *hat) fillBySlivers(g *Generator, dst []int64, masses []float64) {
	const margin = 1e-9 // far above the rounding of excess
	all, reach := new([slivers]sliver), float64(len(masses)/2)
	for i := range uint64(slivers) {
		offset, edge := h.propose(i << (64 - sliverBits))
		last, lastEdge := h.propose((i+1)<<(64-sliverBits) - 1)
		highest := func(mass, edge float64) float64 { return min(mass*(h.a/(edge*edge)+h.b)/h.height, 1.5) * 0x1p53 }
		s := sliver{int64(h.whole) + int64(offset), 0, 1 << 53}
		if min(math.Abs(offset), math.Abs(last)) > reach {
			s.rejectsAbove = int64(highest(masses[len(masses)-1], min(edge, lastEdge)) * (1 + margin))
		} else if offset == last && math.Abs(offset) < reach {
			mass := masses[int(offset+reach)]
			s.acceptsBelow = int64(highest(mass, max(edge, lastEdge)) * (1 - margin))
			s.rejectsAbove = int64(highest(mass, min(edge, lastEdge)) * (1 + margin))
		}
		all[i] = s
	}
	fill(g, dst, func(dst []int64, words []uint64) (made, used int) {
		for all := all; used < len(words)-1; used += 2 {
			s, v := &all[words[used]>>(64-sliverBits)], int64(words[used+1]>>11)
			count, accepted := s.count, (v-s.acceptsBelow)>>63
			if (s.rejectsAbove-v)|accepted >= 0 {
				offset, edge := h.propose(words[used])
				if !(math.Abs(offset) < reach) {
					break
				}
				excess := h.excess(edge, unit(words[used+1]), masses[int(offset+reach)])
				count, accepted = int64(h.whole)+int64(offset), -int64(isBelow(excess, 0))
			}
			dst[made] = count
			made -= int(accepted)
		}
		return made, used
	}, func() int64 { return h.draw(g) })
}

// poissonLogMass is the log mass at k = mean + excess, in a form without
// cancellation: Stirling's series, and k log(k/mean) - excess as a series in
// v = excess/(k + mean) (Loader 2000). Unlike the density of dist.Poisson it takes
// the excess apart, since draws reach counts that a float cannot hold exactly.
func poissonLogMass(k, mean, excess float64) float64 {
	if k < 16 {
		return float64(k*fmath.Log(mean)) - mean - fmath.Lgamma(k+1)
	}
	var deviance float64
	if v := excess / (k + mean); math.Abs(v) < 0.01 {
		v2 := float64(v * v)
		deviance = float64(excess*v) + float64(2*k*v*v2*(1.0/3+float64(v2*(1.0/5+v2/7))))
	} else {
		deviance = float64(k*fmath.Log1p(excess/mean)) - excess
	}
	return -deviance - stirlingRest(k) - float64(fmath.Log(2*math.Pi*k)/2)
}

// stirlingRest is what Stirling's formula leaves out of log k!, for k >= 16.
func stirlingRest(k float64) float64 {
	inverse2 := 1 / (k * k)
	return (1.0/12 - float64(inverse2*(1.0/360-float64(inverse2*(1.0/1260-inverse2/1680))))) / k
}
