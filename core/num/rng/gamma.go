package rng

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
)

// cubedNormal draws a gamma of shape d + 1/3 >= 1 as d (1 + t)³, where t is c
// times a normal (Marsaglia and Tsang 2000).
type cubedNormal struct{ d, c float64 }

func newCubedNormal(shape float64) cubedNormal {
	d := shape - 1.0/3
	return cubedNormal{d, 1 / math.Sqrt(9*d)}
}

func (m cubedNormal) value(t float64) float64 { return float64(m.d * ((1 + t) * (1 + t) * (1 + t))) }

// surelyAccepts needs no logarithm. The chance of acceptance is exp(3d R), where
// R = log(1+t) - t + t²/2 - t³/3 >= -t⁴/(4 min(1, 1+t)).
func (m cubedNormal) surelyAccepts(t, u float64) bool {
	return (1-u)*(2+t-math.Abs(t)) > 1.5*m.d*(t*t)*(t*t)
}

func (m cubedNormal) accepts(x, t, u float64) bool {
	return t > -1 && fmath.Log(u) < float64(0.5*x*x)+(m.d-m.value(t))+float64(3*m.d*fmath.Log1p(t))
}

// Gamma draws from the gamma law with scale 1, for shape >= 0.
func (g *Generator) Gamma(shape float64) float64 {
	switch {
	case shape == 0 || shape > math.MaxFloat64:
		return shape
	case shape == 1:
		return g.Exponential()
	case shape < 1:
		return float64(newCubedNormal(shape+1).draw(g) * fmath.Exp(-1/shape*g.Exponential()))
	}
	return newCubedNormal(shape).draw(g)
}

func (m cubedNormal) draw(g *Generator) float64 {
	for {
		x := g.Normal()
		t := float64(m.c * x)
		if t <= -1 {
			continue
		}
		if u := g.Float64(); m.surelyAccepts(t, u) || m.accepts(x, t, u) {
			return m.value(t)
		}
	}
}

// FillGamma fills dst with draws of scale*Gamma.
func (g *Generator) FillGamma(dst []float64, shape, scale float64) {
	if shape == 0 || shape > math.MaxFloat64 || len(dst) == 1 {
		repeat(dst, func() float64 { return scale * g.Gamma(shape) })
		return
	}
	if shape < 1 {
		g.fillSmallGamma(dst, shape, scale)
		return
	}
	m := newGammaRun(shape, scale)
	fill(g, dst, func(dst []float64, words []uint64) (made, used int) {
		made = m.run(dst[:len(words)/m.words], words, m.words)
		return made, made * m.words
	}, func() float64 { return m.single(g) })
}

// fillSmallGamma leaves the exponentials of a whole block to one pass, which SIMD can make.
func (g *Generator) fillSmallGamma(dst []float64, shape, scale float64) {
	m, all := newCubedNormal(shape+1), make([]float64, min(len(dst), blockWords))
	for block := range slices.Chunk(dst, blockWords) {
		shrinks, done := all[:len(block)], 0
		fill(g, block, func(dst []float64, words []uint64) (made, used int) {
			made = m.cubesAndWaits(dst, shrinks[done:], words, -1/shape)
			done += made
			return made, 3 * made
		}, func() float64 {
			cube := m.draw(g)
			shrinks[done], done = -1/shape*g.Exponential(), done+1
			return cube
		})
		fmath.ExpSlice(shrinks, shrinks)
		for i, shrink := range shrinks {
			block[i] = scale * float64(block[i]*shrink)
		}
	}
}

// cubesAndWaits makes the common case of a cube and then of factor*Exponential, from three words.
func (m cubedNormal) cubesAndWaits(cubes, waits []float64, words []uint64, factor float64) (made int) {
	for ; 3*made+2 < len(words); made++ {
		three := (*[3]uint64)(words[3*made:])
		x, doubt := normalPoint(three[0])
		wait, waitDoubt := exponentialPoint(three[2])
		t := float64(m.c * x)
		if doubt&waitDoubt >= 0 || !m.surelyAccepts(t, unit(three[1])) {
			break
		}
		cubes[made], waits[made] = m.value(t), factor*wait
	}
	return made
}

// A draw made in several passes wastes what the first makes beyond a miss in the
// second, so such runs are kept this short.
const longRun = 32

// A gammaRun makes the common case of scale*Gamma, which takes a fixed number of words.
type gammaRun struct {
	cubedNormal
	shape, scale float64
	words        int
	shrink       [longRun]float64
}

func newGammaRun(shape, scale float64) *gammaRun {
	switch {
	case shape == 1:
		return &gammaRun{shape: shape, scale: scale, words: 1}
	case shape < 1:
		return &gammaRun{cubedNormal: newCubedNormal(shape + 1), shape: shape, scale: scale, words: 3}
	}
	return &gammaRun{cubedNormal: newCubedNormal(shape), scale: scale, words: 2}
}

func (m *gammaRun) single(g *Generator) float64 {
	if m.words == 2 {
		return m.scale * m.draw(g)
	}
	return m.scale * g.Gamma(m.shape)
}

// run makes dst[i] from the words at i*stride, and returns how many it made.
func (m *gammaRun) run(dst []float64, words []uint64, stride int) int {
	switch m.words {
	case 1:
		return exponentialRun(dst, words, stride, m.scale)
	case 2:
		return m.cubes(dst, words, stride, m.scale)
	}
	if len(dst) == 0 {
		return 0
	}
	// The exponentials come first, since dst may lie over the words.
	made := exponentialRun(m.shrink[:min(len(dst), longRun)], words[2:], stride, -1/m.shape)
	made = m.cubes(dst[:made], words, stride, 1)
	fmath.ExpSlice(m.shrink[:], m.shrink[:made])
	for i, shrink := range m.shrink[:made] {
		dst[i] = m.scale * (dst[i] * shrink)
	}
	return made
}

func (m cubedNormal) cubes(dst []float64, words []uint64, stride int, scale float64) int {
	for i := range dst {
		x, doubt := normalPoint(words[i*stride])
		t, u := float64(m.c*x), unit(words[i*stride+1])
		if doubt >= 0 || !m.surelyAccepts(t, u) {
			return i
		}
		dst[i] = scale * m.value(t)
	}
	return len(dst)
}

// LogGamma draws the logarithm of a gamma, for shape > 0. It stays finite at
// shapes for which Gamma underflows.
func (g *Generator) LogGamma(shape float64) float64 { return g.scaledLogGamma(shape, 1) }

// scaledLogGamma is scale*LogGamma, which is finite whenever scale <= shape.
func (g *Generator) scaledLogGamma(shape, scale float64) float64 {
	if shape >= 1 {
		return float64(scale * fmath.Log(g.Gamma(shape)))
	}
	return float64(scale*fmath.Log(g.Gamma(shape+1))) - float64(g.Exponential()*(scale/shape))
}
