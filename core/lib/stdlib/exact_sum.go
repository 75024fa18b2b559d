package stdlib

import (
	"math"
	"math/big"
)

// exactPrecision holds any sum of floats: their bits span 2^-1074 to 2^1024, and carries add some.
const exactPrecision = 2200

// exactTotal adds finite floats without rounding, as a few floats whose bits do not overlap (Shewchuk 1997).
type exactTotal struct {
	parts []float64
	huge  big.Float // the terms with which those could overflow
}

func (s *exactTotal) add(x float64) {
	if math.Abs(x) > 0x1p950 {
		s.huge.SetPrec(exactPrecision).Add(&s.huge, big.NewFloat(x))
		return
	}
	kept := 0
	for _, part := range s.parts {
		sum := x + part
		taken := sum - x
		if lost := (x - (sum - taken)) + (part - taken); lost != 0 {
			s.parts[kept] = lost
			kept++
		}
		x = sum
	}
	s.parts = append(s.parts[:kept], x)
}

func (s *exactTotal) value() *big.Float {
	total := new(big.Float).SetPrec(exactPrecision).Set(&s.huge)
	for _, part := range s.parts {
		total.Add(total, big.NewFloat(part))
	}
	return total
}
