package fmath

import (
	"math"
	"testing"
)

// The values follow from ψ(1) = -γ, ψ(1/2) = -γ - 2 log 2 and ψ(x+1) = ψ(x) + 1/x.
func TestDigamma(t *testing.T) {
	const euler = 0.57721566490153286061
	harmonic := 0.0
	for k := 99.0; k > 0; k-- {
		harmonic += 1 / k
	}
	half := -euler - 2*math.Ln2
	for x, want := range map[float64]float64{1: -euler, 0.5: half, -0.5: half + 2, 100: harmonic - euler, 0.25: half - math.Pi/2 - math.Ln2} {
		if got := Digamma(x); !(math.Abs(got-want) < 2e-15*max(1, math.Abs(want))) {
			t.Errorf("Digamma(%v) = %v, want %v", x, got, want)
		}
	}
	if got := Digamma(-3); !math.IsNaN(got) {
		t.Errorf("Digamma(-3) = %v, want NaN", got)
	}
}
