package mcmc

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/num/dist"
	"drawbook/core/num/stats"
)

// Summary describes the draws of one quantity. The diagnostics are those of
// Vehtari and others 2021 (doi:10.1214/20-BA1221), as R's posterior package
// computes them. They are NaN for draws that are constant, not finite or too few.
type Summary struct {
	Mean, SD, Low, Median, High float64 // Low and High are the 5% and 95% quantiles
	RHat, ESSBulk, ESSTail      float64
	MCSEMean                    float64
}

// Diagnostic names one of a Summary's.
type Diagnostic int

// The diagnostics.
const (
	AllDiagnostics Diagnostic = iota
	RHat
	ESSBulk
	ESSTail
	MCSEMean
)

// Get returns one diagnostic.
func (s Summary) Get(d Diagnostic) float64 {
	return [...]float64{RHat: s.RHat, ESSBulk: s.ESSBulk, ESSTail: s.ESSTail, MCSEMean: s.MCSEMean}[d]
}

// Summariser summarises quantities that share a number of chains and of draws.
type Summariser struct {
	// Wanted spares the work of the other diagnostics, which are then NaN.
	Wanted Diagnostic

	chains int
	scores []float64 // the normal score of each rank and half rank; zero until needed

	// Room that each quantity uses in turn.
	halves, work   []float64
	ranked, folded ranking
	lagged         []stats.Lagged
	means          []float64
}

// NewSummariser returns a summariser for this many chains.
func NewSummariser(chains int) *Summariser { return &Summariser{chains: chains} }

// Summarise takes the draws of one chain after another.
func (s *Summariser) Summarise(draws []float64) Summary {
	nan, halves := math.NaN(), s.split(draws)
	ranked := s.ranked.of(halves)
	sorted := ranked.values
	if len(halves) < len(draws) {
		sorted = new(ranking).of(draws).values
	}
	summary := Summary{
		Low: quantile(sorted, 0.05), Median: quantile(sorted, 0.5), High: quantile(sorted, 0.95),
		RHat: nan, ESSBulk: nan, ESSTail: nan, MCSEMean: nan,
	}
	var variance float64
	summary.Mean, variance = meanAndVariance(draws)
	summary.SD = math.Sqrt(variance)
	if lowest, highest := sorted[0], sorted[len(sorted)-1]; !fmath.IsFinite(lowest) ||
		!fmath.IsFinite(highest) || lowest == highest || len(draws) < 4*s.chains {
		return summary
	}
	wants := func(d Diagnostic) bool { return s.Wanted == d || s.Wanted == AllDiagnostics }
	s.work = resized(s.work, len(halves))
	work := s.work
	if wants(MCSEMean) {
		summary.MCSEMean = summary.SD / math.Sqrt(s.ess(halves)) // the ranking has its own copy
	}
	if wants(ESSTail) {
		summary.ESSTail = min(s.ess(ranked.below(summary.Low, work)), s.ess(ranked.below(summary.High, work)))
	}
	if !wants(ESSBulk) && !wants(RHat) {
		return summary
	}
	within, pooled := s.spread(s.normalScores(ranked, work))
	if wants(ESSBulk) {
		summary.ESSBulk = s.essOf(len(work), within, pooled)
	}
	if wants(RHat) {
		summary.RHat = max(rHatOf(within, pooled), s.rHat(s.normalScores(s.folded.ofDistances(ranked, summary.Median), work)))
	}
	return summary
}

// split returns a copy without the middle draw of each chain of odd length.
func (s *Summariser) split(draws []float64) []float64 {
	s.halves = s.halves[:0]
	for chain := range slices.Chunk(draws, len(draws)/s.chains) {
		half := len(chain) / 2
		s.halves = append(append(s.halves, chain[:half]...), chain[len(chain)-half:]...)
	}
	return s.halves
}

// normalScores puts the normal quantile of each value's rank in its place in out.
// Ties share their average rank.
func (s *Summariser) normalScores(r *ranking, out []float64) []float64 {
	count := len(out)
	if len(s.scores) != 2*count+1 {
		s.scores = make([]float64, 2*count+1)
	}
	for start, end := 0, 1; start < count; start, end = end, end+1 {
		for end < count && r.values[end] == r.values[start] {
			end++
		}
		twiceRank := start + 1 + end
		score := s.scores[twiceRank]
		if score == 0 {
			lower := min(twiceRank, 2*count+2-twiceRank) // the scores are symmetric
			score = dist.Quantile(dist.Normal{Sigma: 1}, (float64(lower)-0.75)/(float64(2*count)+0.5))
			s.scores[lower], s.scores[2*count+2-lower] = score, -score
			score = s.scores[twiceRank]
		}
		for _, place := range r.places[start:end] {
			out[place] = score
		}
	}
	return out
}

// spread centres each half chain in place. It returns the mean variance within them, and the estimate of
// the target's variance that adds the variance between them.
func (s *Summariser) spread(halves []float64) (within, pooled float64) {
	length := len(halves) / (2 * s.chains)
	s.lagged, s.means = s.lagged[:0], s.means[:0]
	for half := range slices.Chunk(halves, length) {
		lagged, mean := stats.CentreForLags(half)
		s.lagged, s.means, within = append(s.lagged, lagged), append(s.means, mean), within+lagged.At(0)/float64(2*s.chains)
	}
	_, between := meanAndVariance(s.means)
	return within * float64(length) / float64(length-1), within + between
}

// rHat and ess spoil the halves.
func (s *Summariser) rHat(halves []float64) float64 { return rHatOf(s.spread(halves)) }

func rHatOf(within, pooled float64) float64 { return math.Sqrt(pooled / within) }

func (s *Summariser) ess(halves []float64) float64 {
	within, pooled := s.spread(halves)
	return s.essOf(len(halves), within, pooled)
}

// essOf follows spread. It sums autocorrelations in pairs while the pairs stay positive, and makes
// them fall (Geyer's initial monotone sequence).
func (s *Summariser) essOf(count int, within, pooled float64) float64 {
	length, lagged := count/(2*s.chains), s.lagged
	if length < 3 || !(pooled > 0) {
		return math.NaN()
	}
	correlation := func(lag int) float64 {
		sum := 0.0
		for i := range lagged {
			sum += lagged[i].At(lag)
		}
		return 1 - (within-sum/float64(len(lagged)))/pooled
	}
	even, odd := 1.0, correlation(1)
	lag, sum, ceiling := 0, 0.0, math.Inf(1)
	for ; lag < length-5 && even+odd > 0; lag += 2 {
		ceiling = min(ceiling, even+odd)
		sum += ceiling
		even, odd = correlation(lag+2), correlation(lag+3)
	}
	if lag == 0 {
		sum = 1
	}
	if even+odd < 0 {
		even = max(even, 0)
	}
	size := float64(count)
	return size / max(float64(2*sum)-1+even, 1/fmath.Log10(size))
}

func meanAndVariance(x []float64) (mean, variance float64) {
	mean = fmath.Sum(x) / float64(len(x))
	for _, value := range x {
		variance += float64((value - mean) * (value - mean))
	}
	return mean, variance / float64(len(x)-1)
}

// energyMixing is the Bayesian fraction of missing information (Betancourt 2016,
// arXiv 1604.00695): how far a fresh momentum moves the energy, against how far
// the energy ranges.
func energyMixing(energy []float64) float64 {
	_, variance := meanAndVariance(energy)
	jumps := 0.0
	for i := 1; i < len(energy); i++ {
		jumps += float64((energy[i] - energy[i-1]) * (energy[i] - energy[i-1]))
	}
	return jumps / float64(len(energy)-1) / variance
}
