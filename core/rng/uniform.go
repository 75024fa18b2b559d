package rng

// unit turns a word's top 53 bits into a number in [0, 1). The conversion is
// signed because processors do that in one instruction.
func unit(word uint64) float64 { return float64(float64(int64(word>>11)) * 0x1p-53) }

// Float64 draws uniformly from [0, 1).
func (g *Generator) Float64() float64 { return unit(g.Uint64()) }

// Open draws uniformly from (0, 1), symmetrically about 1/2.
func (g *Generator) Open() float64 { return unit(g.Uint64() | 1<<11) }

// FillFloat64 fills dst with draws of Float64.
func (g *Generator) FillFloat64(dst []float64) { g.FillUniform(dst, 0, 1) }

// FillUniform fills dst with draws of low + width*Float64.
func (g *Generator) FillUniform(dst []float64, low, width float64) {
	fill(g, dst, func(dst []float64, words []uint64) (int, int) {
		low, width, i := low, width, 0
		for ; i < len(words)-3; i += 4 {
			to, from := (*[4]float64)(dst[i:i+4]), (*[4]uint64)(words[i:i+4])
			to[0] = low + float64(width*unit(from[0]))
			to[1] = low + float64(width*unit(from[1]))
			to[2] = low + float64(width*unit(from[2]))
			to[3] = low + float64(width*unit(from[3]))
		}
		return i, i
	}, func() float64 { return low + float64(width*g.Float64()) })
}
