package numpy

import (
	"strings"

	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
)

// modelLowerings lists, by their names, the functions that models compile and loops leave to the library.
var modelLowerings = map[any]string{
	intrinsic.Rearranges(""): "atleast_1d atleast_2d block broadcast_arrays broadcast_to column_stack compress conjugate delete diag " +
		"diagflat diagonal dstack expand_dims flip fliplr flipud hsplit hstack meshgrid moveaxis positive real repeat resize roll rot90 " +
		"split array_split squeeze swapaxes take tile tril triu vsplit vstack lib.stride_tricks.sliding_window_view",
	intrinsic.Rearranges("values"):          "insert",
	intrinsic.Rearranges("constant_values"): "pad",
	intrinsic.Rewritten{}:                   "corrcoef correlate cov ediff1d nanmean nansum ptp vander linalg.lstsq linalg.pinv",

	intrinsic.Cholesky: "linalg.cholesky", intrinsic.Solve: "linalg.solve", intrinsic.Inverse: "linalg.inv",
	intrinsic.Determinant: "linalg.det", intrinsic.LogDeterminant: "linalg.slogdet", intrinsic.MatrixPower: "linalg.matrix_power",
	intrinsic.SymmetricEigen: "linalg.eigh", intrinsic.SymmetricEigenvalues: "linalg.eigvalsh", intrinsic.MultiDot: "linalg.multi_dot",
	intrinsic.Einsum: "einsum", intrinsic.FlatDot: "vdot", intrinsic.Inner: "inner", intrinsic.Kronecker: "kron",
	intrinsic.TensorDot: "tensordot", intrinsic.Trace: "trace", intrinsic.FillDiagonal: "fill_diagonal",

	intrinsic.Sort: "sort", intrinsic.ArgSort: "argsort", intrinsic.ArgMax: "argmax", intrinsic.ArgMin: "argmin",
	intrinsic.SearchSorted: "searchsorted", intrinsic.Interpolate: "interp", intrinsic.TakeAlong: "take_along_axis",
	intrinsic.Median: "median", intrinsic.Quantile: "quantile", intrinsic.Percentile: "percentile",

	intrinsic.Average: "average", intrinsic.BinCount: "bincount", intrinsic.Convolve: "convolve", intrinsic.Linspace: "linspace",
	intrinsic.Polynomial: "polyval", intrinsic.Select: "select", intrinsic.Trapezoid: "trapezoid", intrinsic.FullLike: "full_like",
	intrinsic.Shape: "shape", intrinsic.Axes: "ndim", intrinsic.Size: "size",

	intrinsic.CopySign: "copysign", intrinsic.Degrees: "degrees", intrinsic.FMax: "fmax", intrinsic.FMin: "fmin",
	intrinsic.Heaviside: "heaviside", intrinsic.NaNToNum: "nan_to_num", intrinsic.Radians: "radians",
	intrinsic.Reciprocal: "reciprocal", intrinsic.Rint: "rint round", intrinsic.Sinc: "sinc",
	intrinsic.Operator(syntax.Mod): "remainder", intrinsic.Operator(syntax.FloorDiv): "floor_divide",
}

// addModelLowerings must come before the functions are copied as methods.
func addModelLowerings(numpy *interp.Module) {
	for lowering, names := range modelLowerings {
		for path := range strings.FieldsSeq(names) {
			member := interp.Of(numpy)
			for name := range strings.SplitSeq(path, ".") {
				member, _ = member.Object().(*interp.Module).Get(name)
			}
			interp.DeclarationOf(member).Lowers(lowering)
		}
	}
}

// IsJoiner reports whether v is np.r_ or np.c_, which only move the items in their brackets.
func IsJoiner(v interp.Value) bool {
	g, ok := v.Object().(*indexer)
	return ok && strings.HasSuffix(g.name, "_")
}
