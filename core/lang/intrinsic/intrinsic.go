// Package intrinsic names what the compiler can do in place of a call. A declaration
// carries one of these as its lowering, so the compiler knows no function by its name.
//
// The compiler binds a call by the declaration's own signature. It takes the operands that are listed here from
// the first parameters, and the options by name. A call that gives any other argument is left to the library.
package intrinsic

import "drawbook/core/lang/syntax"

// Math is a function of single floats that raises an error where C's gives NaN or infinity. Its value is a name in ir/math.go.
type Math string

// Ufunc is a function of floats that works item by item, as NumPy's do. Its value is a name in ir/math.go.
type Ufunc string

// Special is the Ufunc for one of special.Functions.
func Special(name string) Ufunc { return Ufunc("special." + name) }

// Operator is an operator as a function of arrays.
type Operator syntax.Op

// Rearranges is a function that only moves or repeats the items of its first argument, and may add zeros. Its value
// names a further parameter whose items it moves, or is empty.
type Rearranges string

// Rewritten is a function for which a model inlines the definition of that name in lower/rewrites.py.
type Rewritten struct{}

// Op is any other operation.
type Op uint8

// Python's built-ins and methods.
const (
	Abs        Op = iota // x
	All                  // items
	Any                  // items
	Bool                 // x
	Divmod               // x, y
	Enumerate            // items, start
	Float                // x
	GetAttr              // x, name, default
	HasAttr              // x, name
	Int                  // x
	IsInstance           // x, type
	Len                  // x
	List                 // items
	Max                  // *items
	Min                  // *items
	Pow                  // x, y
	Range                // start, stop, step
	Reversed             // items
	Round                // x
	Sum                  // items, start
	Super                // class, instance
	Tuple                // items
	Type                 // x
	Zip                  // *items

	ListAppend // list, item
	DictGet    // dict, key, default
	DictItems  // dict
	DictKeys   // dict
	DictPop    // dict, key, default
	DictValues // dict

	// Of single numbers.

	MathCeil
	MathFloor
	MathHypot // *coordinates
	MathIsFinite
	MathIsInf
	MathIsNaN
	MathTrunc

	// Item by item.

	Absolute
	Ceil
	Clip // a, low, high
	Expit
	Floor
	Gammaln
	Hypot
	IsFinite
	IsInf
	IsNaN
	LogAddExp
	LogicalAnd
	LogicalNot
	LogicalOr
	Logit
	Maximum
	Minimum
	Negative
	Sign
	Square
	Trunc
	Where // test, x, y

	CopySign
	Degrees
	FMax
	FMin
	Heaviside
	NaNToNum
	Radians
	Reciprocal
	Rint
	Sinc

	// Reductions of one array, with the options axis and keepdims.

	ArgMax
	ArgMin
	ArrayAll
	ArrayAny
	ArrayMax
	ArrayMin
	ArraySum
	Average // also weights
	LogSumExp
	Mean
	Norm // also ord
	Prod
	Std // also ddof
	Var // also ddof

	// Other functions of arrays.

	Append      // a, values
	AsArray     // a; dtype
	AsType      // a, dtype
	Concatenate // arrays; axis
	Copy        // a; dtype
	CumProd     // a, axis
	CumSum      // a, axis
	Diff        // a, n, axis, before, after
	Dot         // a, b
	Empty       // shape
	EmptyLike   // a
	Flatten     // a
	Full        // shape, value
	Ones        // shape
	OnesLike    // a
	Outer       // a, b
	Ravel       // a
	Reshape     // a, shape or *shape
	Stack       // arrays; axis
	Transpose   // a
	Zeros       // shape
	ZerosLike   // a

	Axes         // a
	BinCount     // groups, weights, length
	Convolve     // a, b, mode
	FillDiagonal // a, values
	FullLike     // a, value
	Linspace     // start, stop, count, endpoint
	Polynomial   // coefficients, x
	Select       // conditions, choices, default
	Shape        // a
	Size         // a
	Trace        // a, offset, axis, axis
	Trapezoid    // y, x, dx, axis

	// Sorting and searching.

	ArgSort      // a, axis
	Interpolate  // x, knots, heights, left, right
	Median       // a, axis
	Percentile   // a, q, axis
	Quantile     // a, q, axis
	SearchSorted // a, values, side
	Sort         // a, axis
	TakeAlong    // a, places, axis

	// Products and linear algebra.

	Cholesky             // a
	Determinant          // a
	Einsum               // subscripts, *operands
	FlatDot              // a, b
	Inner                // a, b
	Inverse              // a
	Kronecker            // a, b
	LogDeterminant       // a
	MatMul               // a, b
	MatrixPower          // a, n
	MultiDot             // arrays
	Solve                // a, b
	SolveLower           // a, b, unit
	SymmetricEigen       // a
	SymmetricEigenvalues // a
	TensorDot            // a, b, axes

	// The methods of a function of two arrays.

	UfuncAccumulate // function, a, axis
	UfuncAt         // function, a, key, b
	UfuncOuter      // function, a, b
	UfuncReduce     // function, a, axis; keepdims

	// Follow solves a differential equation. Its operands and results are those of `follow` in the module _integrate.
	Follow

	// Fail is how a module raises an error: kind, cause, hint.
	Fail

	// Sample is a law's method of that name, which draws from the cell's stream.
	Sample

	// Ops is how many there are.
	Ops
)
