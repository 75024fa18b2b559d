package fmath

import "math"

// Mod is math.Mod, which is exact but takes a step for each bit of the quotient.
func Mod(x, y float64) float64 {
	size, step := math.Abs(x), math.Abs(y)
	count := math.Trunc(size / step)
	if !(count < 0x1p52 && step > 0x1p-500 && step < 0x1p500) {
		if size == math.Trunc(size) && step == math.Trunc(step) && step != 0 && max(size, step) < 0x1p63 {
			return math.Copysign(float64(int64(size)%int64(step)), x)
		}
		return math.Mod(x, y)
	}
	// The rest is a multiple of step's last place and no larger than step, so nothing here rounds.
	taken := exactProduct(count, step)
	rest := size - taken.hi - taken.lo
	if rest < 0 { // the quotient was rounded up to a whole number
		rest += step
	}
	return math.Copysign(rest, x)
}
