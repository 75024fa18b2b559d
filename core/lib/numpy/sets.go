package numpy

import (
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
)

func sets() []*interp.Builtin {
	const pair = "([1, 2, 3], [2, 3, 4])"
	distinct := func(a *array.Array) *array.Array {
		values, _ := array.Unique(a)
		return values
	}
	// pooled returns the values that are in so many of the two arguments.
	pooled := func(c call, count int64) *array.Array {
		values, counts := countApart(array.Concatenate([]*array.Array{distinct(c.array("ar1")), distinct(c.array("ar2"))}, 0))
		return values.Get(array.Pick(array.Equal.Apply(counts, array.Weak(count))))
	}
	valuesAndCounts := namedTuple("UniqueCountsResult", "values", "counts")
	return []*interp.Builtin{
		bind.Pure("unique(ar, return_index=False, return_inverse=False, return_counts=False, axis=None)",
			"The distinct values in rising order, and if asked how often each occurs.",
			"np.unique([3, 1, 3, 3], return_counts=True)", unique),
		bind.Pure("unique_counts(x)", "The distinct values and how often each occurs.", "np.unique_counts([3, 1, 3])",
			func(c call) interp.Value {
				values, counts := countApart(c.array("x"))
				return valuesAndCounts(c.Thread, values, counts)
			}),
		bind.Pure("isin(element, test_elements, assume_unique=False, invert=False)",
			"Which items occur in test_elements.", "np.isin([2, 7, 11], [7, 11])", makes(func(c call) *array.Array {
				return array.NotEqual.Apply(array.IsIn(c.array("element"), c.array("test_elements")), array.Scalar(c.Flag("invert")))
			})),
		bind.Pure("union1d(ar1, ar2)", "The values that are in either array, sorted.", "np.union1d"+pair,
			makes(func(c call) *array.Array {
				return distinct(array.Concatenate([]*array.Array{c.array("ar1").Ravel(), c.array("ar2").Ravel()}, 0))
			})),
		bind.Pure("intersect1d(ar1, ar2)", "The values that are in both arrays, sorted.", "np.intersect1d"+pair,
			makes(func(c call) *array.Array { return pooled(c, 2) })),
		bind.Pure("setxor1d(ar1, ar2)", "The values that are in exactly one array, sorted.", "np.setxor1d"+pair,
			makes(func(c call) *array.Array { return pooled(c, 1) })),
		bind.Pure("setdiff1d(ar1, ar2)", "The values of ar1 that are not in ar2, sorted.", "np.setdiff1d"+pair,
			makes(func(c call) *array.Array {
				values := distinct(c.array("ar1"))
				return values.Get(array.Pick(array.LogicalNot.Apply(array.IsIn(values, c.array("ar2")))))
			})),
	}
}

// countApart is array.Unique, except that each NaN is a value of its own.
func countApart(a *array.Array) (values, counts *array.Array) {
	if allTrue(known(a)) {
		return array.Unique(a)
	}
	values, counts = array.Unique(a.Get(array.Pick(known(a))))
	missing := a.Get(array.Pick(array.LogicalNot.Apply(known(a))))
	ones := array.Full(array.Scalar(int64(1)), missing.Size())
	return array.Concatenate([]*array.Array{values, missing}, 0), array.Concatenate([]*array.Array{counts, ones}, 0)
}

func unique(c call) interp.Value {
	var found []*array.Array
	if a, axis := c.alongAxis("ar", "axis"); a.NDim() == 1 && !c.Flag("return_index") && !c.Flag("return_inverse") {
		values, counts := array.Unique(a)
		found = []*array.Array{values, nil, nil, counts}
	} else {
		groups := array.Group(a.MoveAxis(axis, 0))
		inverse := groups.Inverse()
		if !c.Given("axis") {
			inverse = inverse.Reshape(c.array("ar").Shape()...)
		}
		found = []*array.Array{array.Take(a, groups.First, axis), groups.First, inverse, groups.Counts}
	}
	wanted := found[:1]
	for i, param := range []string{"return_index", "return_inverse", "return_counts"} {
		if c.Flag(param) {
			wanted = append(wanted, found[i+1])
		}
	}
	if len(wanted) == 1 {
		return Wrap(c.Thread, wanted[0])
	}
	return tupleOf(c.Thread, wanted...)
}
