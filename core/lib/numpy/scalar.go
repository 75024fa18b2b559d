package numpy

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/num/array"
)

var nan = math.NaN()

// itemAt returns the item at a place in a's buffer as a NumPy scalar.
func itemAt(a *array.Array, at int) interp.Value {
	buffer := a.Buffer()
	switch a.DType() {
	case array.Float64:
		return interp.Float(buffer.Floats[at]).With(interp.NumPy)
	case array.Int64:
		return interp.Int(buffer.Ints[at]).With(interp.NumPy)
	case array.Bool:
		return interp.Bool(buffer.Bools[at]).With(interp.NumPy)
	case array.Float32:
		return interp.Float(buffer.Floats[at]).With(interp.NumPy32)
	case array.Float16:
		return interp.Float(buffer.Floats[at]).With(interp.NumPy16)
	case array.Int8, array.Int16, array.Int32, array.Uint8, array.Uint16, array.Uint32, array.Uint64:
		return interp.Of((*boxed)(array.Scalar(buffer.Ints[at]).Cast(a.DType())))
	case array.Complex128:
		return interp.Of((*boxed)(array.Scalar(buffer.Complexes[at])))
	default:
		return interp.String(buffer.Strings[at])
	}
}

// scalarType returns the dtype of a bool, a float or an int of 64 bits.
func scalarType(v interp.Value) array.DType {
	switch {
	case v.Kind() == interp.BoolKind:
		return array.Bool
	case v.Kind() == interp.IntKind:
		return array.Int64
	case v.Flavour() == interp.NumPy32:
		return array.Float32
	case v.Flavour() == interp.NumPy16:
		return array.Float16
	}
	return array.Float64
}

func scalarArray(v interp.Value) *array.Array {
	switch dtype := scalarType(v); dtype {
	case array.Bool:
		return array.Scalar(v.Int() != 0)
	case array.Int64:
		return array.Scalar(v.Int())
	default:
		return array.Scalar(v.Float()).Cast(dtype)
	}
}

// scalars implements interp.Scalars.
type scalars struct{}

func (scalars) Binary(t *interp.Thread, op syntax.Op, x, y interp.Value) interp.Value {
	if result, ok := quickArithmetic(t, op, x, y); ok {
		return result.With(interp.NumPy)
	}
	if op == syntax.MatMul {
		panic(fault.New(fault.Type, "`@` needs arrays on both sides, not a single number").WithHint("Use `*` to multiply by a number."))
	}
	return operate(t, op, x, y)
}

func (scalars) Unary(t *interp.Thread, op syntax.Op, x interp.Value) interp.Value {
	return Result(t, unaryOps[op].Apply(scalarArray(x)))
}

func (scalars) Widened(x interp.Value) interp.Value {
	if b, ok := interp.As[*boxed](x); ok && (*array.Array)(b).Kind() == array.IntKind && (*array.Array)(b).DType() != array.Uint64 {
		return interp.Int((*array.Array)(b).Ints()[0]).With(interp.NumPy)
	} else if x.Kind() == interp.FloatKind && x.Flavour() > interp.NumPy {
		return interp.Float(x.Float()).With(interp.NumPy)
	}
	return x
}

func (scalars) Text(x interp.Value) string { return scalarArray(x).String() }

// IsWide reports whether v is a bool, an int64 or a float64, of Python or of NumPy.
func IsWide(v interp.Value) bool {
	return v.Object() == nil && v.Given() && v.Flavour() <= interp.NumPy
}

// quickArithmetic does the common operations on single numbers without making arrays.
func quickArithmetic(t *interp.Thread, op syntax.Op, x, y interp.Value) (interp.Value, bool) {
	if !IsWide(x) || !IsWide(y) {
		return x, false
	}
	switch kind := x.Kind() | y.Kind(); {
	case op == syntax.Div:
		return interp.Float(x.Float() / y.Float()), true
	case kind&interp.FloatKind == interp.FloatKind:
		x, y = interp.Float(x.Float()), interp.Float(y.Float())
		if op == syntax.Pow {
			return interp.Float(fmath.Pow(x.Float(), y.Float())), true
		}
		if op > syntax.Pow && !op.IsComparison() {
			return x, false
		}
	case kind == interp.BoolKind &&
		op < syntax.BitAnd, op == syntax.Pow, op == syntax.MatMul, op == syntax.ShiftLeft, op == syntax.ShiftRight:
		return x, false
	case op == syntax.Mul:
		return interp.Int(x.Int() * y.Int()), true
	}
	if (op == syntax.FloorDiv || op == syntax.Mod) && y.Float() == 0 {
		return x, false
	}
	// What is left agrees with Python, unless it overflows.
	result := t.Binary(op, x.With(interp.Python), y.With(interp.Python))
	return result, result.Object() == nil
}
