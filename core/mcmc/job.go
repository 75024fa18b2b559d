package mcmc

import "drawbook/core/rng"

// Job is all that decides one chain's draws, besides the target.
type Job struct {
	Method   string
	Settings Settings
	Length   Length
	Ranges   []Range // of the last coordinates, if they are whole numbers
	Start    []float64
	Seed     uint64
}

// Run runs the chain, and calls tick as the function Run does.
func (j Job) Run(target Target, tick func(steps int) bool) (*Chain, error) {
	method, err := FindMethod(j.Method)
	if err != nil {
		return nil, err
	}
	build := func(target Target) Sampler { return method.New(target, j.Settings) }
	var sampler Sampler
	if len(j.Ranges) > 0 {
		sampler = NewMixed(target, j.Ranges, build)
	} else {
		sampler = build(target)
	}
	if err := sampler.Init(j.Start); err != nil {
		return nil, err
	}
	return Run(rng.New(j.Seed), sampler, j.Length, tick), nil
}
