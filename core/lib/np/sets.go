package np

import (
	"drawbook/core/array"
	"drawbook/core/interp"
)

func sets() []*interp.Builtin {
	const pair = "([1, 2, 3], [2, 3, 4])"
	distinct := func(a *array.Array) *array.Array {
		values, _ := array.Unique(a)
		return values
	}
	// pooled returns the values that are in so many of the two arguments.
	pooled := func(c call, keep *array.Binary, count int64) *array.Array {
		values, counts := countApart(array.Concatenate([]*array.Array{distinct(c.array(0)), distinct(c.array(1))}, 0))
		return values.Get(array.Pick(keep.Apply(counts, array.Weak(count))))
	}
	valuesAndCounts := namedTuple("UniqueCountsResult", "values", "counts")
	return []*interp.Builtin{
		declare("unique(ar, return_index=False, return_inverse=False, return_counts=False, axis=None)",
			"The distinct values in rising order, and if asked how often each occurs.", "np.unique([3, 1, 3, 3], return_counts=True)", unique),
		declare("unique_counts(x)", "The distinct values and how often each occurs.", "np.unique_counts([3, 1, 3])", func(c call) interp.Value {
			values, counts := countApart(c.array(0))
			return valuesAndCounts(c.Thread, values, counts)
		}),
		makes("isin(element, test_elements, assume_unique=False, invert=False)", "Which items occur in test_elements.", "np.isin([2, 7, 11], [7, 11])", func(c call) *array.Array {
			return array.NotEqual.Apply(array.IsIn(c.array(0), c.array(1)), array.Scalar(c.flag(3)))
		}),
		makes("union1d(ar1, ar2)", "The values that are in either array, sorted.", "np.union1d"+pair, func(c call) *array.Array { return distinct(pooled(c, array.Greater, 0)) }),
		makes("intersect1d(ar1, ar2)", "The values that are in both arrays, sorted.", "np.intersect1d"+pair, func(c call) *array.Array { return pooled(c, array.Equal, 2) }),
		makes("setxor1d(ar1, ar2)", "The values that are in exactly one array, sorted.", "np.setxor1d"+pair, func(c call) *array.Array { return pooled(c, array.Equal, 1) }),
		makes("setdiff1d(ar1, ar2)", "The values of ar1 that are not in ar2, sorted.", "np.setdiff1d"+pair, func(c call) *array.Array {
			values := distinct(c.array(0))
			return values.Get(array.Pick(array.LogicalNot.Apply(array.IsIn(values, c.array(1)))))
		}),
	}
}

// countApart is array.Unique, except that each NaN is a value of its own.
func countApart(a *array.Array) (values, counts *array.Array) {
	values, counts = array.Unique(a.Get(array.Pick(known(a))))
	missing := a.Get(array.Pick(array.LogicalNot.Apply(known(a))))
	ones := array.Full(array.Scalar(int64(1)), missing.Size())
	return array.Concatenate([]*array.Array{values, missing}, 0), array.Concatenate([]*array.Array{counts, ones}, 0)
}

func unique(c call) interp.Value {
	var found []*array.Array
	if a, axis := c.alongAxis(0, 4); a.NDim() == 1 && !c.flag(1) && !c.flag(2) {
		values, counts := array.Unique(a)
		found = []*array.Array{values, nil, nil, counts}
	} else {
		groups := array.Group(a.MoveAxis(axis, 0))
		inverse := groups.Inverse()
		if !c.given(4) {
			inverse = inverse.Reshape(c.array(0).Shape()...)
		}
		found = []*array.Array{array.Take(a, groups.First, axis), groups.First, inverse, groups.Counts}
	}
	wanted := found[:1]
	for i := 1; i < len(found); i++ {
		if c.flag(i) {
			wanted = append(wanted, found[i])
		}
	}
	if len(wanted) == 1 {
		return Wrap(c.Thread, wanted[0])
	}
	return tupleOf(c.Thread, wanted...)
}
