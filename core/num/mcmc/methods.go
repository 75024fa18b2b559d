package mcmc

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"drawbook/core/base/fault"
)

// Settings choose a sampler. What is left at zero is learnt in the warm-up or
// takes a default. A step size that is given is used as it stands, so the metric
// is then not learnt either.
type Settings struct {
	Warmup       int
	StepSize     float64
	Metric       *Metric
	Acceptance   float64
	GradientStep *float64 // MALA; zero is a value that it can take
	Leapfrogs    int      // HMC
	MaxDepth     int      // NUTS
	Population   int      // differential evolution
	Temperatures []float64
	Proposer     Proposer
	Conditionals []Conditional

	firstMetric *Metric // for the warm-up to improve on
}

// Method is a kind of sampler.
type Method struct {
	Name, Title   string
	NeedsGradient bool
	// Ensemble is set if it keeps several points, all evaluated on one fixed target.
	Ensemble bool
	// Traced is set if a Tracer can take its steps, and Jumps if its chains also jump between the modes that a survey finds.
	Traced, Jumps bool
	New           func(Target, Settings) Sampler
}

// Methods lists the samplers, the default first.
func Methods() []Method {
	return []Method{
		{Name: "nuts", Title: "NUTS", NeedsGradient: true, Traced: true, Jumps: true, New: func(t Target, s Settings) Sampler {
			nuts := NewNUTS(t)
			nuts.MaxDepth = cmp.Or(s.MaxDepth, DefaultDepth)
			return s.warm(nuts, Learning{Acceptance: 0.8, Metric: true, Wary: true})
		}},
		{Name: "hmc", Title: "HMC", NeedsGradient: true, New: func(t Target, s Settings) Sampler {
			hmc := NewHMC(t)
			hmc.Leapfrogs = s.Leapfrogs
			return s.warm(hmc, Learning{Acceptance: 0.8, Metric: true, Wary: true})
		}},
		{Name: "mala", Title: "MALA", NeedsGradient: true, New: newMALAFrom},
		{Name: "metropolis", Title: "random-walk Metropolis", New: func(t Target, s Settings) Sampler {
			return s.warm(NewRandomWalk(t), Learning{Acceptance: bestWalkAcceptance(t.Dim)})
		}},
		{Name: "adaptive", Title: "adaptive Metropolis", New: func(t Target, s Settings) Sampler {
			return s.warm(NewRandomWalk(t), Learning{Acceptance: bestWalkAcceptance(t.Dim), Metric: true})
		}},
		{Name: "hastings", Title: "Metropolis-Hastings", New: func(t Target, s Settings) Sampler {
			return NewHastings(t, s.Proposer)
		}},
		{Name: "gibbs", Title: "Gibbs", New: func(t Target, s Settings) Sampler {
			return s.warm(NewGibbs(t, s.Conditionals), Learning{Metric: s.Conditionals == nil})
		}},
		{Name: "slice", Title: "slice sampling", New: func(t Target, s Settings) Sampler {
			return s.warm(NewSlice(t), Learning{Metric: true})
		}},
		{Name: "evolution", Title: "differential evolution", Ensemble: true, New: func(t Target, s Settings) Sampler {
			e := NewEvolution(t, cmp.Or(s.Population, 8+2*t.Dim))
			e.StepSize = cmp.Or(s.StepSize, e.StepSize)
			return e
		}},
		{Name: "tempering", Title: "parallel tempering", Ensemble: true, New: func(t Target, s Settings) Sampler {
			if s.Temperatures == nil {
				s.Temperatures = DefaultTemperatures(t.Dim)
			}
			tuning := NewRandomWalk(t).Tuning
			learning := s.apply(&tuning, Learning{Acceptance: bestWalkAcceptance(t.Dim)})
			return NewTempering(t, s.Temperatures, tuning, learning)
		}},
	}
}

// FindMethod returns the method with this name. An error also lists the others that the caller knows.
func FindMethod(name string, others ...string) (Method, error) {
	methods := Methods()
	if i := slices.IndexFunc(methods, func(m Method) bool { return m.Name == name }); i >= 0 {
		return methods[i], nil
	}
	var names []string
	for _, method := range methods {
		names = append(names, method.Name)
	}
	return Method{}, fault.New(fault.Value, "there is no method called %q", name).
		WithHint("The methods are %s.", strings.Join(append(names, others...), ", "))
}

func newMALAFrom(t Target, s Settings) Sampler {
	mala, learning := NewMALA(t), Learning{Acceptance: 0.574, Metric: true}
	if s.GradientStep != nil {
		// Acceptance no longer rises as the noise shrinks, so it cannot guide a search.
		mala.GradientStep, learning = *s.GradientStep, Learning{}
		if mala.GradientStep > 0 {
			mala.StepSize = math.Sqrt(2 * mala.GradientStep)
		}
	}
	return s.warm(mala, learning)
}

func (s Settings) warm(sampler Tunable, learning Learning) Sampler {
	return NewWarmup(sampler, s.apply(sampler.tuning(), learning))
}

// apply puts what was given into tuning, and returns what is left to learn.
func (s Settings) apply(tuning *Tuning, learning Learning) Learning {
	learning.Steps = s.Warmup
	if s.Acceptance > 0 && learning.Acceptance > 0 {
		learning.Acceptance, learning.Wary = s.Acceptance, false
	}
	if s.firstMetric != nil {
		tuning.Metric, learning.Informed = s.firstMetric, true
	}
	if s.Metric != nil {
		tuning.Metric, learning.Metric = s.Metric, false
	}
	if s.StepSize > 0 {
		tuning.StepSize, learning = s.StepSize, Learning{}
	}
	return learning
}
