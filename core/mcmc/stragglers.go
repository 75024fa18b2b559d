package mcmc

// ReplaceStragglers runs again, by calling sample, the chains that a random start
// led to a mode of no weight. To make up the gap in log density that marks one,
// its mode would have to be 150 times wider in every dimension, and 10¹⁰ times
// more besides. Modes of comparable weight are left for R-hat to show.
func ReplaceStragglers(chains []*Chain, dim int, sample func(count int) []*Chain) {
	const rounds = 4
	level := func(c *Chain) float64 {
		mean, _ := meanAndVariance(c.LogDensity)
		return mean
	}
	for range rounds {
		var best *Chain
		for _, c := range chains {
			// A chain that diverges may be caught in a funnel, where the density is high and the weight is not.
			if c.Divergences == 0 && (best == nil || level(c) > level(best)) {
				best = c
			}
		}
		var stragglers []int
		for i, c := range chains {
			if best != nil && level(best)-level(c) > float64(25+5*dim) {
				stragglers = append(stragglers, i)
			}
		}
		if stragglers == nil {
			return
		}
		for k, fresh := range sample(len(stragglers)) {
			old := chains[stragglers[k]]
			fresh.Restarts, fresh.Evaluations = old.Restarts+1, fresh.Evaluations+old.Evaluations
			chains[stragglers[k]] = fresh
		}
	}
}
