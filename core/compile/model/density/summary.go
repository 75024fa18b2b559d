package density

import (
	"math"

	"drawbook/core/jit/ir"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/num/dist"
)

// The summaries of a law. Each is nil unless the law is a member of a family, which may be moved and scaled.

// Mean is the law's mean.
func (b Builder) Mean(law Law) *ir.Node {
	return b.summary(law, ir.F(0), func(law dist.Law, _ float64) float64 { return law.Mean() }, Located.Place)
}

// Variance is the law's variance.
func (b Builder) Variance(law Law) *ir.Node {
	return b.summary(law, ir.F(0), func(law dist.Law, _ float64) float64 { return law.Var() },
		func(d Located, b Builder, variance *ir.Node) *ir.Node {
			return b.Mul(b.Mul(d.Scale, d.Scale), variance)
		})
}

// Quantile is exact for the normal law, as a copula or a probit needs it.
func (b Builder) Quantile(law Law, p *ir.Node) *ir.Node {
	if d, ok := law.(Located); ok && d.signed {
		if d.Support(b).Discrete {
			return nil // a mirror changes which side of a jump counts
		}
		p = b.Select(b.Less(d.Scale, ir.F(0)), b.Sub(ir.F(1), p), p)
	}
	if d, ok := law.(Parametric); ok && d.Family.Name == "Normal" {
		return b.Add(b.Add(d.Params[0], b.Mul(d.Params[1], b.Math(string(intrinsic.Special("ndtri")), p))), b.unless(d.valid(b)))
	}
	if d, ok := law.(Located); ok {
		return b.placed(d, b.Quantile(d.Base, p), Located.Place)
	}
	return b.summary(law, p, dist.Quantile, nil)
}

type placing func(d Located, b Builder, ofBase *ir.Node) *ir.Node

func (b Builder) summary(law Law, x *ir.Node, of func(dist.Law, float64) float64, place placing) *ir.Node {
	switch d := law.(type) {
	case Located:
		return b.placed(d, b.summary(d.Base, x, of, place), place)
	case Parametric:
		return b.callSmooth(d.Family.Name, append([]*ir.Node{x}, d.Params...), func(args []float64) float64 {
			member, err := d.Family.New(args[1:])
			if err != nil {
				return math.NaN()
			}
			return of(member, args[0])
		})
	}
	return nil
}

func (b Builder) placed(d Located, ofBase *ir.Node, place placing) *ir.Node {
	if ofBase == nil {
		return nil
	}
	return b.Add(place(d, b, ofBase), d.invalid(b))
}
