package rng

import (
	"math"

	"drawbook/core/base/fmath"
)

// A ziggurat (Marsaglia and Tsang 2000) covers a falling density with 256 layers
// of equal area. Layer 1 is the top, layer 255 the lowest, and layer 0 the base
// with the tail. A word picks a layer and a position along it, and 98% of
// positions lie wholly under the curve. Words are split as NumPy splits them.

// Layer is the part of a layer that the common case needs. The tables of layers
// are read-only, and exported for the twins that the compiler emits.
type Layer struct {
	Inside int64   // positions below this lie under the curve
	Step   float64 // the draw is the position times Step
}

// NormalLayers holds the 256 layers, then their mirror images.
// ExponentialLayers holds the 256 layers.
var (
	NormalLayers      = [512]Layer(layers(&normalWidths, 0x1p52, 1, -1))
	ExponentialLayers = [256]Layer(layers(&exponentialWidths, 0x1p53, 1))

	normalHeights      = heights(&normalWidths, bell)
	exponentialHeights = heights(&exponentialWidths, func(x float64) float64 { return fmath.Exp(-x) })
)

func bell(x float64) float64 { return fmath.Exp(-0.5 * x * x) }

func layers(widths *[256]float64, positions float64, sides ...float64) (all []Layer) {
	for _, sign := range sides {
		for i, width := range widths {
			layer := Layer{Step: sign * width / positions}
			if i != 1 { // nothing stands on the top layer
				layer.Inside = int64(widths[(i+255)%256] / width * positions)
			}
			all = append(all, layer)
		}
	}
	return all
}

// heights gives the density at each layer's lower edge, and first at the peak.
func heights(widths *[256]float64, density func(float64) float64) (all [256]float64) {
	for i, width := range widths {
		all[i] = density(width)
	}
	all[0] = 1
	return all
}

// heightIn turns a word into a height within a layer other than the base.
func heightIn(heights *[256]float64, layer, word uint64) float64 {
	return heights[layer&255] + float64((heights[(layer-1)&255]-heights[layer&255])*unit(word))
}

// normalPoint returns a candidate, and a number that is negative if it is certain.
func normalPoint(word uint64) (x float64, doubt int64) {
	layer, position := &NormalLayers[word&511], int64(word>>9&(1<<52-1))
	return float64(float64(position) * layer.Step), position - layer.Inside
}

func exponentialPoint(word uint64) (x float64, doubt int64) {
	layer, position := &ExponentialLayers[word>>3&255], int64(word>>11)
	return float64(float64(position) * layer.Step), position - layer.Inside
}

// Normal draws from the standard normal law.
func (g *Generator) Normal() float64 {
	for {
		word := g.Uint64()
		x, doubt := normalPoint(word)
		switch layer := word & 255; {
		case doubt < 0:
			return x
		case layer == 0 && word>>17&1 == 1:
			return -g.normalTail(normalWidths[255])
		case layer == 0:
			return g.normalTail(normalWidths[255])
		case heightIn(&normalHeights, layer, g.Uint64()) < bell(x):
			return x
		}
	}
}

// normalTail draws a normal beyond start (Marsaglia 1964).
func (g *Generator) normalTail(start float64) float64 {
	for {
		excess := float64(-fmath.Log1p(-g.Float64()) * (1 / start))
		if -2*fmath.Log1p(-g.Float64()) > excess*excess {
			return start + excess
		}
	}
}

// Exponential draws from the exponential law with mean 1.
func (g *Generator) Exponential() float64 { return g.exponentialFrom(g.Uint64()) }

func (g *Generator) exponentialFrom(word uint64) float64 {
	for ; ; word = g.Uint64() {
		x, doubt := exponentialPoint(word)
		switch layer := word >> 3 & 255; {
		case doubt < 0:
			return x
		case layer == 0:
			return exponentialWidths[255] - fmath.Log1p(-g.Float64())
		case heightIn(&exponentialHeights, layer, g.Uint64()) < fmath.Exp(-x):
			return x
		}
	}
}

// FillNormal fills dst with draws of mean + sd*Normal. Its run, like that of FillExponential, also settles a point
// in the doubtful end of a layer, which takes a second word. Only the tail is left to the single draw.
func (g *Generator) FillNormal(dst []float64, mean, sd float64) {
	fill(g, dst, func(dst []float64, words []uint64) (made, used int) {
		for mean, sd := mean, sd; ; used += 2 {
			out, rest, i := dst[made:][:len(words)-used], words[used:], 0
			for ; i < len(rest); i++ {
				x, doubt := normalPoint(rest[i])
				if doubt >= 0 {
					break
				}
				out[i] = mean + float64(sd*x)
			}
			made, used = made+i, used+i
			if i+1 >= len(rest) || rest[i]&255 == 0 {
				return made, used
			}
			x, _ := normalPoint(rest[i])
			under := isBelow(heightIn(&normalHeights, rest[i], rest[i+1]), bell(x))
			out[i], made = mean+float64(sd*x), made+under
		}
	}, func() float64 { return mean + float64(sd*g.Normal()) })
}

// FillExponential fills dst with draws of scale*Exponential.
func (g *Generator) FillExponential(dst []float64, scale float64) {
	fill(g, dst, func(dst []float64, words []uint64) (made, used int) {
		for scale := scale; ; used += 2 {
			out, rest, i := dst[made:][:len(words)-used], words[used:], 0
			for ; i < len(rest); i++ {
				x, doubt := exponentialPoint(rest[i])
				if doubt >= 0 {
					break
				}
				out[i] = scale * x
			}
			made, used = made+i, used+i
			if i+1 >= len(rest) || rest[i]>>3&255 == 0 {
				return made, used
			}
			x, _ := exponentialPoint(rest[i])
			under := isBelow(heightIn(&exponentialHeights, rest[i]>>3, rest[i+1]), fmath.Exp(-x))
			out[i], made = scale*x, made+under
		}
	}, func() float64 { return scale * g.Exponential() })
}

// isBelow is 1 if x < y and otherwise 0, without a branch that would be hard to predict. Both are finite.
func isBelow(x, y float64) int { return int(math.Float64bits(x-y) >> 63) }

// exponentialRun makes dst[i] from the word at i*stride, and returns how many it made.
func exponentialRun(dst []float64, words []uint64, stride int, scale float64) int {
	for i := range dst {
		x, doubt := exponentialPoint(words[i*stride])
		if doubt >= 0 {
			return i
		}
		dst[i] = scale * x
	}
	return len(dst)
}
