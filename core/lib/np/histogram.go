package np

import (
	"slices"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

func histograms() []*interp.Builtin {
	return []*interp.Builtin{
		declare("histogram(a, bins=10, range=None, density=False, weights=None)",
			"The count in each bin, and the bins' edges. bins is a number, the edges or a rule such as \"auto\"; with density=True the bars' area is 1.",
			"np.histogram([1, 2, 2, 3], bins=2)", histogram),
		makes("histogram_bin_edges(a, bins=10, range=None)", "The edges that np.histogram would use.", `np.histogram_bin_edges([1, 2, 2, 5], bins="auto")`,
			func(c call) *array.Array { return BinEdges(c.Thread, c.numbers(0), c.args[1], c.args[2]) }),
		declare("histogram2d(x, y, bins=10, range=None, density=False, weights=None)", "The count in each cell of a grid, with a row for each bin of x, and both sets of edges.",
			"np.histogram2d([0, 1, 1], [0, 0, 1], bins=2)", func(c call) interp.Value {
				bins := c.args[2]
				if isSequence(bins) && c.Len(bins) > 2 {
					bins = interp.NewTuple(bins, bins)
				}
				counts, edges := gridHistogram(c, []*array.Array{flat(c.numbers(0), c.names[0]), flat(c.numbers(1), c.names[1])}, bins)
				return tupleOf(c.Thread, counts, edges[0], edges[1])
			}),
		declare("histogramdd(sample, bins=10, range=None, density=False, weights=None)", "The count in each cell of a grid in any dimension, and the edges. sample has a row for each point.",
			"np.histogramdd(np.eye(3), bins=2)[0]", func(c call) interp.Value {
				points := asColumns(c.numbers(0))
				if _, isArray := AsArray(c.args[0]); isArray || points.Shape()[1] == 1 {
					points = points.T()
				}
				counts, edges := gridHistogram(c, points.Rows(), c.args[1])
				return interp.NewTuple(Wrap(c.Thread, counts), c.NewList(results(c.Thread, edges...)...))
			}),
		makes("bincount(x, weights=None, minlength=0)", "How often each of 0, 1, 2 and so on occurs.", "np.bincount([1, 3, 1], minlength=5)", func(c call) *array.Array {
			values := flat(c.integers(0), c.names[0])
			return array.CountInts(values.Ints(), c.weights(1, values), c.count(2))
		}),
		computes("digitize(x, bins, right=False)", "The number of the bin that each value falls in; 0 is below the first edge.", "np.digitize([0.2, 1.5, 9], [0, 1, 2])", digitize),
	}
}

// BinEdges reads `bins` and `range` as np.histogram does, and returns the edges for the data.
func BinEdges(t *interp.Thread, data *array.Array, bins, span interp.Value) *array.Array {
	if isSequence(bins) {
		edges := Numbers(t, bins, "`bins`")
		array.CheckEdges(edges)
		return edges
	}
	var limits *[2]float64
	if span.Given() {
		ends := t.Unpack(span, 2)
		limits = &[2]float64{t.Float(ends[0], "`range`"), t.Float(ends[1], "`range`")}
	}
	if rule, ok := bins.Text(); ok {
		return array.BinEdges(data, array.BinsByRule(data, rule, limits), limits)
	}
	return array.BinEdges(data, t.Int(bins, "`bins`"), limits)
}

// weights reads an optional weight for each item of data.
func (c call) weights(i int, data *array.Array) []float64 {
	if !c.given(i) {
		return nil
	}
	weights := c.numbers(i)
	if !array.SameShape(weights, data) {
		panic(fault.New(fault.Value, "`weights` has shape %s, but the data have shape %s", array.FormatShape(weights.Shape()), array.FormatShape(data.Shape())))
	}
	return append([]float64{}, weights.Floats()...)
}

func histogram(c call) interp.Value {
	data, dtype := c.numbers(0), array.Int64
	if c.given(4) {
		dtype = c.numbers(4).DType()
		if _, isRule := c.args[1].Text(); isRule {
			panic(fault.New(fault.Type, "a rule cannot choose the bins for weighted data").WithHint("Give the number of bins."))
		}
	}
	edges := BinEdges(c.Thread, data, c.args[1], c.args[2])
	counts := array.Of(array.BinCounts(data.Floats(), edges.Floats(), c.weights(4, data))).Cast(dtype)
	if c.flag(3) {
		counts = array.Divide.Apply(array.Divide.Apply(counts, array.Diff(edges, 0).Cast(array.Float64)), array.Add.Reduce(counts, array.Over{}))
	}
	return tupleOf(c.Thread, counts, edges)
}

// gridHistogram reads range, density and weights from the last three arguments.
func gridHistogram(c call, coordinates []*array.Array, bins interp.Value) (counts *array.Array, edges []*array.Array) {
	if len(coordinates) == 0 {
		panic(fault.New(fault.Value, "the points have no coordinates"))
	}
	span, density, weights := len(c.args)-3, len(c.args)-2, len(c.args)-1
	perAxis := func(v interp.Value) []interp.Value {
		if isSequence(v) {
			return c.Unpack(v, len(coordinates))
		}
		return slices.Repeat([]interp.Value{v}, len(coordinates))
	}
	allBins, spans := perAxis(bins), perAxis(c.args[span])
	for axis, values := range coordinates {
		edges = append(edges, BinEdges(c.Thread, values, allBins[axis], spans[axis]))
	}
	counts = array.GridCounts(coordinates, edges, c.weights(weights, coordinates[0]))
	if c.flag(density) {
		all := array.Add.Reduce(counts, array.Over{})
		for axis, along := range edges {
			array.Divide.Into(counts, counts, array.Diff(along, 0).OnAxis(axis, len(edges)))
		}
		array.Divide.Into(counts, counts, all)
	}
	return counts, edges
}

func digitize(c call) *array.Array {
	values, edges := c.numbers(0), flat(c.numbers(1), c.names[1])
	if !anyTrue(array.Greater.Apply(array.Neighbours(edges, 0))) {
		return array.SearchSorted(edges, values, !c.flag(2))
	}
	if anyTrue(array.Less.Apply(array.Neighbours(edges, 0))) {
		panic(fault.New(fault.Value, "`bins` must be in rising or in falling order"))
	}
	return array.Subtract.Apply(array.Weak(int64(edges.Size())), array.SearchSorted(edges.Flip(0), values, !c.flag(2)))
}
