package fmath

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestModHasTheBitsOfTheStandardOne(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 2))
	numbers := []float64{0, math.Copysign(0, -1), 1, -3, 0.1, 0x1p-971, 0x1p-970, 5e-324, math.MaxFloat64, math.Inf(1), math.NaN()}
	for range 150 {
		numbers = append(numbers, math.Float64frombits(source.Uint64()), source.NormFloat64()*math.Exp(8*source.NormFloat64()))
	}
	for _, x := range numbers {
		for _, y := range numbers {
			got, want := Mod(x, y), math.Mod(x, y)
			if math.Float64bits(got) != math.Float64bits(want) && (!math.IsNaN(got) || !math.IsNaN(want)) {
				t.Fatalf("Mod(%v, %v) = %v; want %v", x, y, got, want)
			}
		}
	}
}
