package laws

import (
	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/dist"
)

// MultinomialMass is the lowering of multinomial_log_mass(x, n, p).
type MultinomialMass struct{}

// The module has checked and broadcast the shapes. Each function gives a number for each vector along the last axis of x.
var vectorFunctions = []*interp.Builtin{
	bind.Pure("multinomial_log_mass(x, n, p, /)", "", "", func(c call) interp.Value {
		n, p := c.numbers("n").Floats(), c.numbers("p").Floats()
		return c.eachRow(func(i int, x []float64) float64 { return dist.MultinomialLogMass(x, n[i], p[i*len(x):]) })
	}).Lowers(MultinomialMass{}),
	bind.Pure("student_log_density(x, shape, df, /)", "", "", func(c call) interp.Value {
		normal, df := c.centred("shape"), c.Float("df")
		return c.eachRow(func(_ int, x []float64) float64 { return normal.StudentLogPDF(x, df) })
	}).Lowers(intrinsic.Rewritten{}),
	bind.Pure("box_probability(x, lower, shape, df, tolerance, /)", "", "", func(c call) interp.Value {
		normal, lower, df, tolerance := c.centred("shape"), c.numbers("lower").Floats(), c.Float("df"), c.Float("tolerance")
		return c.eachRow(func(i int, x []float64) float64 {
			return normal.BoxProbability(lower[i*len(x):], x, df, tolerance, c.Step)
		})
	}),
	bind.Pure("wishart_log_density(x, df, scale, inverse, /)", "", "", func(c call) interp.Value {
		scale := c.numbers("scale")
		law := fault.Must(dist.NewWishart(c.Float("df"), scale.Floats(), scale.Shape()[0], c.Flag("inverse")))
		return c.eachRow(func(_ int, x []float64) float64 { return law.LogPDF(x) })
	}).Lowers(intrinsic.Rewritten{}),
}

func (c call) centred(name string) *dist.MultivariateNormal {
	cov := c.numbers(name)
	return fault.Must(dist.NewMultivariateNormal(make([]float64, cov.Shape()[0]), cov.Floats()))
}

func (c call) eachRow(f func(i int, x []float64) float64) interp.Value {
	x := c.numbers("x")
	shape, width, values := x.Shape()[:x.NDim()-1], x.Shape()[x.NDim()-1], x.Floats()
	out := memory.Make[float64](array.SizeOf(shape))
	for i := range out {
		out[i] = f(i, values[i*width:(i+1)*width])
		c.Step()
	}
	return numpy.Result(c.Thread, array.Of(out).Reshape(shape...))
}
