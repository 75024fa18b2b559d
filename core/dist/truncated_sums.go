package dist

import (
	"math"
	"slices"

	"drawbook/core/dist/piecewise"
	"drawbook/core/fmath"
)

// What a truncated law has to integrate or sum numerically: its moments, and
// everything when the interval is so far out that its probability underflows.

// maxRemoteCounts limits the table of a discrete law's remote tail.
const maxRemoteCounts = 1 << 21

// tabulateRemote sets remote and logMass, or leaves logMass at -inf.
func (d *Truncated) tabulateRemote() {
	d.logMass = -inf
	if d.support.Discrete {
		d.tabulateRemoteCounts()
		return
	}
	logDensity, offset := func(x float64) float64 { return LogPDF(d.base, x) }, 0.0
	if normal, ok := d.base.(Normal); ok { // a difference of squares, without the cancellation
		near := min(max(normal.Mu, d.support.Lo), d.support.Hi)
		offset = normal.logDensity(near)
		logDensity = func(x float64) float64 {
			return -(x - near) / normal.Sigma * ((float64(x/2) + float64(near/2) - normal.Mu) / normal.Sigma)
		}
	}
	if table, err := d.tabulate(logDensity); err == nil {
		d.remote, d.logMass = table, table.LogMass()+offset
	}
}

func (d *Truncated) tabulate(logDensity func(float64) float64, points ...float64) (*Tabulated, error) {
	lo, hi := d.support.Lo, d.support.Hi
	if lo < -1e290 {
		lo = -inf
	}
	if hi > 1e290 {
		hi = inf
	}
	return FromDensity(piecewise.Spec{Log: true, Lo: lo, Hi: hi, Points: points, Density: func(out, xs []float64) {
		for i, x := range xs {
			out[i] = logDensity(x)
		}
	}})
}

// tabulateRemoteCounts lists the masses from the likelier end until they underflow.
func (d *Truncated) tabulateRemoteCounts() {
	k, step := d.support.Lo, 1.0
	if LogPDF(d.base, d.support.Hi) > LogPDF(d.base, k) {
		k, step = d.support.Hi, -1
	}
	top := LogPDF(d.base, k)
	if top == -inf {
		return
	}
	var weights []float64
	for ; d.support.Contains(k) && len(weights) < maxRemoteCounts; k += step {
		weight := fmath.Exp(LogPDF(d.base, k) - top)
		if weight == 0 {
			break
		}
		weights = append(weights, weight)
	}
	if len(weights) == maxRemoteCounts && weights[len(weights)-1] > 1e-20 {
		return
	}
	first := d.support.Lo
	if step < 0 {
		slices.Reverse(weights)
		first = k + 1
	}
	d.remote, d.logMass = newCategorical(first, weights), top+fmath.Log(fmath.Sum(weights))
}

// eachWhole visits points and weights whose sum stands for a sum over the whole
// numbers from lo to hi. A long range goes in blocks, which widen away from its
// ends, each by the two-point Gauss rule for sums.
func eachWhole(lo, hi float64, visit func(k, count float64)) {
	for k := lo; k <= hi; {
		// Beyond 2^53 a block must be wide enough for k to move.
		width := math.Floor(max(min(k-lo, hi-k, (hi-lo)/16)/1024, math.Abs(k)*0x1p-51))
		if width <= 2 {
			visit(k, 1)
			k++
			continue
		}
		middle, spread := k+float64((width-1)/2), math.Sqrt((width-1)/12*(width+1))
		visit(middle-spread, width/2)
		visit(middle+spread, width/2)
		k += width
	}
}

// smoothMass extends a law's mass smoothly between the whole numbers.
func smoothMass(law Law, k float64) float64 {
	if s := law.Support(); k < s.Lo || k > s.Hi {
		return 0
	}
	if mixture, ok := law.(*Mixture); ok {
		return mixture.average(func(part Law) float64 { return smoothMass(part, k) })
	}
	return fmath.Exp(law.logDensity(k))
}

func (d *Truncated) Mean() float64 {
	mean, _ := d.moments()
	return mean
}

func (d *Truncated) Var() float64 {
	_, variance := d.moments()
	return variance
}

func (d *Truncated) moments() (mean, variance float64) {
	switch base := d.base.(type) {
	case *Mixture:
		return momentsOf(d.truncateEach(base))
	case *Categorical:
		from, to := int(d.support.Lo-base.first), int(d.support.Hi-base.first)
		return momentsOf(newCategorical(d.support.Lo, base.p[from:to+1]))
	case Normal:
		if mean, variance = d.normalMoments(base); variance > 0.005*base.Var() && d.remote == nil {
			return mean, variance
		}
	}
	switch {
	case d.support == d.base.Support():
		return momentsOf(d.base)
	case d.remote != nil:
		return momentsOf(d.remote)
	case d.support.Discrete:
		return d.summedMoments()
	}
	table, err := d.tabulate(func(x float64) float64 { return LogPDF(d.base, x) }, Quantile(d, 0.5))
	if err != nil { // the law is only a few floats wide, or its tail outlasts them
		return d.spreadMoments()
	}
	return momentsOf(table)
}

func momentsOf(law Law) (mean, variance float64) { return law.Mean(), law.Var() }

// truncateEach rewrites a truncated mixture as a mixture of truncated laws.
func (d *Truncated) truncateEach(base *Mixture) *Mixture {
	var weights []float64
	var parts []Law
	for i, law := range base.components {
		if part, err := NewTruncated(law, d.support.Lo, d.support.Hi); err == nil {
			weights, parts = append(weights, base.weights.p[i]*fmath.Exp(part.logMass-d.logMass)), append(parts, part)
		}
	}
	return &Mixture{newCategorical(0, weights), parts, d.support}
}

// normalMoments is the textbook formula, which cancels when the variance is small.
func (d *Truncated) normalMoments(base Normal) (mean, variance float64) {
	end := func(x float64) (height, moment float64) {
		z := (x - base.Mu) / base.Sigma
		if height = PDF(Normal{0, 1}, z) / d.mass; height == 0 {
			return 0, 0
		}
		return height, z * height
	}
	heightLo, momentLo := end(d.support.Lo)
	heightHi, momentHi := end(d.support.Hi)
	shift := heightLo - heightHi
	return base.Mu + float64(base.Sigma*shift), base.Var() * (1 + momentLo - momentHi - float64(shift*shift))
}

func (d *Truncated) summedMoments() (mean, variance float64) {
	centre := Quantile(d, 0.5)
	var total, first, second float64
	eachWhole(Quantile(d, 1e-25), UpperQuantile(d, 1e-25), func(k, count float64) {
		weight := count * smoothMass(d.base, k) / d.mass
		total, first, second = total+weight, first+float64(weight*(k-centre)), second+float64(weight*(k-centre)*(k-centre))
	})
	return centre + first/total, (second - first*first/total) / total
}

// spreadMoments integrates the quantile function.
func (d *Truncated) spreadMoments() (mean, variance float64) {
	if math.IsInf(Quantile(d, 1e-16), 0) || math.IsInf(UpperQuantile(d, 1e-16), 0) {
		return Quantile(d, 0) + Quantile(d, 1), inf
	}
	mean = gauss(func(p float64) float64 { return Quantile(d, p) }, 0, 1)
	return mean, gauss(func(p float64) float64 { return (Quantile(d, p) - mean) * (Quantile(d, p) - mean) }, 0, 1)
}
