package model

import (
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/compile/lower"
	"drawbook/core/compile/model/density"
	"drawbook/core/jit/ir"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/drawbook/laws"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
)

// An imputed column is one variable. Its gaps are parameters, and its other elements are fixed at the data.

// imputing returns the layout of a law once it is stretched over such a column.
func (l layout) imputing(data *array.Array) layout {
	if l.event != nil {
		panic(fault.New(fault.Unsupported, "`impute` takes a distribution of one number, not of vectors").
			WithHint("Impute one column at a time, each with a law that depends on those before it."))
	}
	return l.observing(data.Shape())
}

func (r *run) runImpute(args *bind.Call) interp.Value {
	t := args.Thread
	s := site{name: r.newName(t, args.Arg("name")), law: laws.Converted(t, args.Arg("law")), rows: r.call.rows}
	s.known = numpy.Numbers(t, args.Arg("data"), "`data`")
	s.layout = layoutOf(s.law, "`law`").imputing(s.known)
	return r.keep(t, s, s.complete(r.param(s)))
}

// complete returns the data with the gaps filled from an array.
func (s site) complete(value *array.Array) *array.Array {
	if s.known == nil {
		return value
	}
	filled, guesses := slices.Clone(s.known.Floats()), value.Floats()
	for i, x := range filled {
		if math.IsNaN(x) {
			filled[i] = guesses[i]
		}
	}
	return array.Of(filled).Reshape(s.known.Shape()...)
}

// isAsFitted reports whether the data, and their gaps, are those of a draw of a fitted variable.
func (s site) isAsFitted(v Variable, draw *array.Array) bool {
	if !slices.Equal(v.Shape, s.known.Shape()) {
		return false
	}
	fitted := draw.Floats()
	for i, x := range s.known.Floats() {
		if v.IsFixed(i) == math.IsNaN(x) || v.IsFixed(i) && x != fitted[i] {
			return false
		}
	}
	return true
}

func (s *stager) impute(args arguments) lower.Value {
	name, d := s.name(Impute, args["name"]), s.lawOf(args["law"], "`law`")
	data := numpy.Numbers(s.Thread, s.known(args["data"], "column to impute"), "`data`")
	v := Variable{Name: name, Shape: d.imputing(data).batch, Fixed: make([]bool, data.Size())}
	var gaps, seen []uint64
	for place, x := range data.Floats() {
		v.Fixed[place] = !math.IsNaN(x)
		if v.Fixed[place] {
			seen = append(seen, uint64(place))
		} else {
			gaps = append(gaps, uint64(place))
		}
	}
	p := &parameter{stager: s, name: name, layout: layout{batch: []int{len(gaps)}}, given: s.model.values.Len,
		storage: ir.NewScratch(name, ir.Float, v.Size())}
	if gaps != nil {
		p.places = ir.NewConstant("gaps", ir.Int, gaps)
		p.prior = s.picked(d, v.Shape, p.places)
		v.Whole = p.scalars()
	}
	places, values := ir.NewConstant("seen", ir.Int, seen), ir.NewFloats("data", data.Floats())
	at := s.picked(d, v.Shape, places).scalars(nil)
	s.each([]int{len(seen)}, func(index []*ir.Node) {
		law, place := at(index), s.Load(places, index[0])
		x := s.Load(values, place)
		v.Whole = law.Support(s.math).Discrete
		p.put(place, x, v.Whole)
		if s.model.scores() && s.model.observes {
			s.Accumulate(s.model.total, law.LogDensity(s.math, x))
		}
	})
	value := s.view(p.storage, 0, v.Shape)
	s.declare(v, value)
	return value
}

// picked returns the laws at some places, in row order, of an array of laws that is stretched to a shape.
func (s *stager) picked(d *law, shape []int, places *ir.Buffer) *law {
	return &law{layout: layout{batch: []int{places.Len}}, scalars: func([]int) func([]*ir.Node) density.Law {
		at := d.scalars(shape)
		return func(own []*ir.Node) density.Law {
			index, place := make([]*ir.Node, len(shape)), s.Load(places, own[0])
			for axis := len(shape) - 1; axis > 0; axis-- {
				index[axis], place = s.Op(ir.Rem, place, ir.I(shape[axis])), s.Op(ir.Quo, place, ir.I(shape[axis]))
			}
			if len(shape) > 0 {
				index[0] = place
			}
			return at(index)
		}
	}}
}

// adviseOnGaps returns "" unless one of the model's arguments has missing values.
func (c *Call) adviseOnGaps() string {
	for i, v := range c.data {
		if a, ok := numpy.AsArray(v); ok && a.Kind() == array.FloatKind && slices.ContainsFunc(a.Floats(), math.IsNaN) {
			name := c.names[i]
			return "`" + name + "` has missing values. Drop those rows, or give it a law: `" + name + " = impute(\"" + name + "\", " +
				name + ", Normal(mu, sd))`."
		}
	}
	return ""
}
