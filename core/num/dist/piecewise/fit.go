package piecewise

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
)

// Spec describes a density to fit.
type Spec struct {
	// Density sets out[i] to the density at xs[i], or to NaN where it has none.
	// It is never asked about Lo, Hi, 0 or Points.
	Density func(out, xs []float64)
	// Log says that Density gives logarithms.
	Log bool
	// Lo and Hi may be infinite.
	Lo, Hi float64
	// Points are places to look at closely, such as very narrow peaks.
	Points []float64
	// Landmarks are numbers in the formula. One becomes a Point if the function has something there that the survey missed.
	Landmarks []float64
}

// MaxEnd is the largest size of a finite end.
const MaxEnd = 1e290

const (
	maxCuts     = 500
	maxRestarts = 24
)

type fitter struct {
	Spec
	cuts     []float64 // Lo, Hi and the singular points between, in order
	fineness float64   // multiplies the number of grid points
	shift    float64   // subtracted from a log density
	restart  bool      // set when a cut was added

	evaluations int
	peak        float64
	lowest      point
}

// Fit tabulates a density, or says why it is none. An error about a NaN has its
// place, as a []float64, for Payload.
func Fit(spec Spec) (*Density, error) {
	f := &fitter{Spec: spec, cuts: []float64{spec.Lo, spec.Hi}, fineness: 1}
	if err := f.checkRange(); err != nil {
		return nil, err
	}
	f.cut(0)
	for _, x := range spec.Points {
		f.cut(x)
	}
	if spec.Log {
		f.centreOnPeak()
	}
	for range maxRestarts {
		f.restart = false
		density, err := f.attempt()
		switch {
		case f.lowest.f < -1e-12*f.peak: // smaller ones are rounding, and count as 0
			return nil, fault.New(fault.Value, "a density cannot be negative, but at x = %.10g it is %.6g", f.lowest.x, f.lowest.f).
				WithHint("Check the formula and the range. If the function gives the log of the density, add `log=True`.")
		case err != nil:
			return nil, err
		case f.restart:
		case density == nil && f.fineness < 64:
			f.fineness *= 8
		default:
			return f.finish(density)
		}
	}
	return nil, tooIrregular()
}

// finish takes the table, which is nil if no mass was found, and starts again if the landmarks show more.
func (f *fitter) finish(table *Density) (*Density, error) {
	switch missed := f.overlooked(table); {
	case len(f.Points)+len(missed) > maxCuts:
		return nil, tooIrregular()
	case missed != nil:
		again := f.Spec
		again.Points, again.Landmarks = slices.Concat(f.Points, missed), nil
		return Fit(again)
	case table == nil:
		return nil, fault.New(fault.Value, "the density is 0 at all %d places that were tried", f.evaluations).
			WithHint("If it is a narrow peak, say where with `points=[...]`. If it underflows, give its logarithm with `log=True`.")
	}
	return table, nil
}

func (f *fitter) checkRange() error {
	width := f.Hi - f.Lo
	switch {
	case !(f.Lo < f.Hi):
		return fault.New(fault.Value, "`lo` must be below `hi`, but they are %v and %v", f.Lo, f.Hi)
	case tooClose(f.Lo, f.Hi):
		return fault.New(fault.Value, "`lo` and `hi` are too close to tell apart: they differ by %.3g", width)
	case len(f.Points) > maxCuts:
		return fault.New(fault.Limit, "`points` has %d values, and the limit is %d", len(f.Points), maxCuts)
	}
	for _, x := range append([]float64{f.Lo, f.Hi}, f.Points...) {
		if !(x >= f.Lo && x <= f.Hi) {
			return fault.New(fault.Value, "`points` must lie from `lo` to `hi`, but one is %v", x)
		}
		if size := math.Abs(x); size > MaxEnd && !math.IsInf(x, 0) {
			return fault.New(fault.Value, "%v is too large to be an end or a point", x).WithHint("For no end, use `np.inf`.")
		}
	}
	return nil
}

func tooClose(lo, hi float64) bool { return hi-lo < max(128*ulp(lo), 128*ulp(hi), 1e-290) }

// cut adds x to the cuts, unless it is next to one.
func (f *fitter) cut(x float64) bool {
	i, found := slices.BinarySearch(f.cuts, x)
	if found || i == 0 || i == len(f.cuts) || tooClose(f.cuts[i-1], x) || tooClose(x, f.cuts[i]) {
		return false
	}
	f.cuts, f.restart = slices.Insert(f.cuts, i, x), true
	return true
}

// raw calls the function.
func (f *fitter) raw(points []point) {
	buffer := make([]float64, 2*len(points))
	xs, values := buffer[:len(points):len(points)], buffer[len(points):]
	for i, p := range points {
		xs[i] = p.x
	}
	f.Density(values, xs)
	f.evaluations += len(points)
	for i, value := range values {
		points[i].f = value
	}
}

// evaluate fills in the density at the points.
func (f *fitter) evaluate(points []point) {
	f.raw(points)
	for i := range points {
		p := &points[i]
		if f.Log {
			p.f = fmath.Exp(p.f - f.shift)
		}
		if p.f < f.lowest.f {
			f.lowest = *p
		}
		p.f = max(p.f, 0)
		if usable(p.f) {
			f.peak = max(f.peak, p.f)
		}
	}
}

// attempt fits with the present cuts. It returns nil if it found no mass, or added a cut.
func (f *fitter) attempt() (*Density, error) {
	var drafts []*draft
	var pieces []piece
	var tipMass, doubt float64
	for cuts := slices.Clone(f.cuts); len(cuts) > 1; cuts = cuts[1:] {
		s, err := f.survey(cuts[0], cuts[1])
		if err != nil || f.restart {
			return nil, err
		}
		for edges := s.edges(); len(edges) > 1; edges = edges[1:] {
			drafts = append(drafts, newDraft(edges[0], edges[1], s.seen, nil))
		}
		for _, t := range s.tips {
			if t == nil {
				continue
			}
			if !t.integrable() {
				return nil, diverges(t.end)
			}
			pieces, tipMass, doubt = append(pieces, t), tipMass+t.mass(), doubt+float64(t.doubt*t.mass())
		}
	}
	if f.peak == 0 {
		return nil, nil //nolint:nilnil // Fit tries a finer grid
	}
	drafts, err := f.refine(drafts, tipMass)
	if err != nil || f.restart {
		return nil, err
	}
	return f.assemble(drafts, pieces, doubt)
}

// assemble joins the panels to the tips, unless too much of the mass is in doubt.
func (f *fitter) assemble(drafts []*draft, pieces []piece, doubt float64) (*Density, error) {
	for _, d := range drafts {
		if d.ulps() < 4096 && d.miss > 1e-3*d.most {
			d.flatten()
		} else {
			doubt += float64(d.miss * (d.hi - d.lo) / degree) // errors of both signs mostly cancel
		}
		d.accumulate()
		kept := d.panel
		pieces = append(pieces, &kept)
	}
	slices.SortFunc(pieces, func(p, q piece) int {
		a, _ := p.bounds()
		b, _ := q.bounds()
		return cmp.Compare(a, b)
	})
	density := newDensity(pieces, f.shift)
	f.cutAtSpikes(drafts, density.total)
	switch {
	case f.restart:
	case !(density.total < math.Inf(1)) || f.peak < 1e-300 || density.total < 1e-305:
		return nil, fault.New(fault.Value, "the density's integral is %.3g, too extreme to work with", density.total).
			WithHint("Multiply the density by a constant, or give its logarithm with `log=True`.")
	case doubt > 1e-6*density.total:
		return nil, tooIrregular()
	}
	return density, nil
}

func diverges(end float64) error {
	where := fmt.Sprintf("it grows too fast near x = %.10g", end)
	if math.IsInf(end, 0) {
		where = "it does not fall fast enough towards inf"
		if end < 0 {
			where = "it does not fall fast enough towards -inf"
		}
	}
	return fault.New(fault.Value, "the density has no finite integral: %s", where).
		WithHint("Check the formula, or narrow the range with `lo` and `hi`.")
}

func tooIrregular() error {
	return fault.New(fault.Value, "the density is too irregular to integrate to six digits").
		WithHint("It must give the same value each time, with no random draws. " +
			"If it oscillates for ever or falls very slowly, give it finite ends.")
}
