package random

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
	"drawbook/core/num/dist"
	"drawbook/core/num/rng"
)

// Law is a method that draws numbers, with parameters that broadcast. It is the
// lowering of its declaration, through which compiled code makes single draws.
type Law struct {
	Name   string
	Params []Param
	// Formula, if set, lets compiled code make the draws in place.
	Formula intrinsic.Draw
	// One of these makes a draw, from parameters that are Valid.
	Real  func(g rng.Laws, p Params) float64
	Count func(g rng.Laws, p Params) int64

	help, example string
	// related checks what the parameters' own domains cannot say.
	related func(p Params) *fault.Error
	// hasOut marks the methods that take `dtype` and `out`.
	hasOut bool

	// Faster ways to the same draws, where there are any.
	fillReal  func(g *rng.Generator, dst []float64, p Params)
	fillCount func(g *rng.Generator, dst []int64, p Params)
	// fillEach serves parameters that differ from draw to draw. Of a law with one, that is both the first and the last.
	fillEach func(g *rng.Generator, dst []float64, first, last column[float64])
	// These serve only a Native generator.
	nativeReal  func(g *rng.Generator, dst []float64, p Params)
	nativeCount func(g *rng.Generator, dst []int64, p Params)
}

// Params holds the values of a law's parameters, in order. It is only lent to the law's functions.
type Params []float64

// Param is one parameter of a law.
type Param struct {
	Name     string
	Domain   dist.Domain
	Optional bool
	Default  float64
}

// Valid reports whether the law can draw with these parameters.
func (law *Law) Valid(p Params) bool {
	for i := range law.Params {
		if !law.Params[i].Domain.Contains(p[i]) {
			return false
		}
	}
	return law.related == nil || law.related(p) == nil
}

func (law *Law) method() method {
	var params []string
	for _, param := range law.Params {
		if param.Optional {
			params = append(params, param.Name+"="+dist.Show(param.Default)+".0")
		} else {
			params = append(params, param.Name)
		}
	}
	m := method{help: law.help, example: "rng." + law.Name + law.example, run: law.run, quick: law.quick, lowering: law}
	params = append(params, "size=None")
	if law.hasOut {
		params, m.run = append(params, "dtype=float", "*", "out=None"), law.runWithOut
	}
	m.signature = law.Name + "(" + strings.Join(params, ", ") + ")"
	return m
}

// plain reads arguments into p, if they are lone, valid numbers.
func (law *Law) plain(p Params, args []interp.Value) bool {
	for i := range law.Params {
		switch param := &law.Params[i]; {
		case i >= len(args) && param.Optional:
			p[i] = param.Default
		case i < len(args) && args[i].Kind()&interp.IntKind != 0 && (param.Domain != dist.Count || args[i].Float() < 0x1p53):
			p[i] = args[i].Float()
		default:
			return false
		}
	}
	return len(args) == 0 || law.Valid(p)
}

func (law *Law) quick(_ *interp.Thread, s *stream, args []interp.Value) (interp.Value, bool) {
	switch p := s.params(len(law.Params)); {
	case len(args) > len(p) || !law.plain(p, args):
		return interp.None, false
	case law.Real != nil:
		return interp.Float(law.Real(s.Laws(), p)), true
	default:
		return interp.Int(law.Count(s.Laws(), p)), true
	}
}

func (law *Law) run(c call, s *stream) interp.Value {
	t := c.Thread
	args, size := c.UpTo("size")
	if size.Given() {
		return numpy.Wrap(t, law.draws(t, &s.Generator, args, size))
	}
	if draw, ok := law.quick(t, s, args); ok {
		return draw
	}
	return result(t, law.draws(t, &s.Generator, args, size))
}

func (law *Law) runWithOut(c call, s *stream) interp.Value {
	t, dtype, out := c.Thread, array.Float64, c.Arg("out")
	args, size := c.UpTo("size")
	if c.Given("dtype") {
		dtype = numpy.DType(t, c.Arg("dtype"))
	}
	if out.Given() && !size.Given() {
		size = numpy.ShapeValue(outArray(out).Shape())
	}
	var draws *array.Array
	switch {
	case dtype == array.Float64:
		draws = law.draws(t, &s.Generator, args, size)
	case dtype == array.Float32 && law.Formula == intrinsic.UnitLaw:
		draws = array.New(dtype, sizeOf(t, size)...)
		for i, dst := 0, draws.Floats(); i < len(dst); i++ {
			dst[i] = float64(s.Uint32()>>8) * 0x1p-24
		}
	default:
		panic(fault.New(fault.Unsupported, "`%s` cannot draw with the `dtype` %s", law.Name, dtype).
			WithHint("Leave out `dtype`, and convert the draws with `.astype(...)`."))
	}
	if !size.Given() {
		return result(t, draws)
	}
	return deliver(t, draws, out)
}

func (law *Law) dtype() array.DType {
	if law.Real == nil {
		return array.Int64
	}
	return array.Float64
}

// draws checks every parameter before it takes anything from the stream.
func (law *Law) draws(t *interp.Thread, g *rng.Generator, args []interp.Value, size interp.Value) *array.Array {
	p := make(Params, len(args))
	if !law.plain(p, args) {
		return law.broadcastDraws(t, g, args, size)
	}
	draws := array.Uncleared(law.dtype(), sizeOf(t, size)...)
	law.fill(g, draws, p)
	return draws
}

func (law *Law) broadcastDraws(t *interp.Thread, g *rng.Generator, args []interp.Value, size interp.Value) *array.Array {
	var (
		names  []string
		shapes [][]int
		arrays []*array.Array
	)
	for i, param := range law.Params {
		a := param.convert(t, args[i])
		names, shapes, arrays = append(names, param.Name), append(shapes, a.Shape()), append(arrays, a)
	}
	shape := drawShape(t, size, names, shapes)
	draws := array.Uncleared(law.dtype(), shape...)
	columns, p := make([]column[float64], len(arrays)), make(Params, len(arrays))
	for i, a := range arrays {
		columns[i] = columnOf(a, shape, (*array.Array).Floats)
	}
	at := func(i int) Params {
		for k := range p {
			p[k] = columns[k].at(i)
		}
		return p
	}
	sets := 1
	if slices.ContainsFunc(arrays, func(a *array.Array) bool { return a.Size() != 1 }) {
		sets = draws.Size()
	}
	for i := 0; i < sets && law.related != nil; i++ {
		if err := law.related(at(i)); err != nil {
			panic(err)
		}
	}
	switch {
	case sets == 1:
		law.fill(g, draws, at(0))
	case law.fillEach != nil:
		law.fillEach(g, draws.Floats(), columns[0], columns[len(columns)-1])
	default:
		law.drawEach(g.Laws(), draws, at)
	}
	return draws
}

func (law *Law) fill(g *rng.Generator, draws *array.Array, p Params) {
	switch {
	case law.fillReal != nil:
		fillInBlocks(law.fillReal, g, draws.Floats(), p)
	case law.fillCount != nil:
		law.fillCount(g, draws.Ints(), p)
	case law.nativeReal != nil && g.Kind() == rng.Native:
		fillInBlocks(law.nativeReal, g, draws.Floats(), p)
	case law.nativeCount != nil && g.Kind() == rng.Native:
		law.nativeCount(g, draws.Ints(), p)
	default:
		law.drawEach(g.Laws(), draws, func(int) Params { return p })
	}
}

// fillInBlocks keeps the draws in the cache, since many laws make several passes over them.
func fillInBlocks(fill func(*rng.Generator, []float64, Params), g *rng.Generator, draws []float64, p Params) {
	const items = 1 << 14
	for block := range slices.Chunk(draws, items) {
		fill(g, block, p)
	}
}

func (law *Law) drawEach(g rng.Laws, draws *array.Array, at func(int) Params) {
	if law.Real != nil {
		for i, dst := 0, draws.Floats(); i < len(dst); i++ {
			dst[i] = law.Real(g, at(i))
		}
		return
	}
	for i, dst := 0, draws.Ints(); i < len(dst); i++ {
		dst[i] = law.Count(g, at(i))
	}
}

func (param Param) convert(t *interp.Thread, v interp.Value) *array.Array {
	if param.Domain != dist.Count {
		return numbersIn(t, v, param.Name, param.Domain)
	}
	a := counts(t, v, param.Name)
	for i, n := range a.Ints() {
		if rounded := float64(n); rounded == 0x1p63 || int64(rounded) != n {
			panic(fault.New(fault.Unsupported, "%s is %d, and a count above 2**53 must be one that a float holds exactly",
				itemName(param.Name, a, i), n))
		}
	}
	return a
}
