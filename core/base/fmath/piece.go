package fmath

import "math"

// A piece is a polynomial around the middle of a short interval.
type piece struct {
	middle wide // the value there
	slopes [9]float64
}

// rise is the change in the polynomial at a distance d from the middle. It is in two steps, so that each is inlined.
func (p *piece) rise(d, curve float64) float64 { return float64(d * (p.slopes[0] + float64(d*curve))) }

func (p *piece) curve(first int, d2 float64) float64 {
	return p.slopes[first] + float64(d2*(p.slopes[first+2]+float64(d2*(p.slopes[first+4]+float64(d2*p.slopes[first+6])))))
}

// evaluate returns a function to about 57 bits, from its pieces on each sixteenth of an octave from 1/2 on.
func evaluate(table []piece, x wide) wide {
	sixteenth := math.Float64bits(x.hi) >> 48
	p := &table[sixteenth-0x3fe0]
	d := x.hi - math.Float64frombits(sixteenth<<48|1<<47) + x.lo
	d2 := float64(d * d)
	return orderedSum(p.middle.hi, p.middle.lo+p.rise(d, p.curve(1, d2)+float64(d*p.curve(2, d2))))
}

// nearIdentity returns f(hi + lo) to about 58 bits, from pieces around 0, 1/32, 2/32 and so on. Their first slope is
// f' - 1, so the largest part of the rise needs no rounding. The result's lo may be as large as a hundredth of its hi.
func nearIdentity(table []piece, hi, lo float64) wide {
	steps, k := nearestInteger(float64(32 * hi))
	p := &table[k]
	exact := hi - float64(steps/32)
	d := exact + lo
	d2 := float64(d * d)
	sum := orderedSum(p.middle.hi, exact)
	return wide{sum.hi, sum.lo + p.middle.lo + lo + p.rise(d, p.curve(1, d2)+float64(d*p.curve(2, d2)))}
}
