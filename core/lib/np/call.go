package np

import (
	"strings"
	"sync"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
)

// call is one call of a function. Its methods convert argument i, and name the
// parameter if that fails.
type call struct {
	*interp.Thread
	args  []interp.Value
	names []string // each in backticks
}

// declare makes a function that returns any value.
func declare(signature, help, example string, run func(c call) interp.Value) *interp.Builtin {
	b := interp.Declare(signature, help, example, nil)
	names := sync.OnceValue(func() []string {
		params, _ := b.Params()
		quoted := make([]string, len(params))
		for i, param := range params {
			quoted[i] = "`" + param.Name.Ident + "`"
		}
		return quoted
	})
	b.Run = func(t *interp.Thread, args []interp.Value) interp.Value { return run(call{t, args, names()}) }
	return b
}

// computes makes a function that returns an array, or a scalar if that has no axes.
func computes(signature, help, example string, run func(c call) *array.Array) *interp.Builtin {
	return declare(signature, help, example, func(c call) interp.Value { return Result(c.Thread, run(c)) })
}

// makes makes a function that always returns an array.
func makes(signature, help, example string, run func(c call) *array.Array) *interp.Builtin {
	return declare(signature, help, example, func(c call) interp.Value { return Wrap(c.Thread, run(c)) })
}

// asMethod returns a function as a method of its first parameter.
func asMethod(b *interp.Builtin) *interp.Builtin {
	_, rest, more := strings.Cut(b.Signature, ", ")
	if rest = strings.TrimPrefix(strings.TrimPrefix(rest, "/"), ", "); !more {
		rest = ")"
	}
	return &interp.Builtin{Signature: b.Name() + "(" + rest, Help: b.Help, Example: b.Example, Run: b.Run, Tag: b.Tag}
}

func (c call) given(i int) bool { return c.args[i].Given() }

func (c call) array(i int) *array.Array { return ToArray(c.Thread, c.args[i], c.names[i]) }

func (c call) numbers(i int) *array.Array { return Numbers(c.Thread, c.args[i], c.names[i]) }

func (c call) operand(i int) *array.Array { return operand(c.Thread, c.args[i], c.names[i]) }

func (c call) vector(i int) *array.Array { return flat(c.array(i), c.names[i]) }

func (c call) int(i int) int { return c.Int(c.args[i], c.names[i]) }

func (c call) float(i int) float64 { return c.Float(c.args[i], c.names[i]) }

func (c call) flag(i int) bool { return c.given(i) && c.Truth(c.args[i]) }

func (c call) ints(i int) []int { return wholeNumbers(c.Thread, c.args[i], c.names[i]) }

func (c call) shape(i int) []int { return Shape(c.Thread, c.args[i], c.names[i]) }

func (c call) intOr(i, fallback int) int {
	if c.given(i) {
		return c.int(i)
	}
	return fallback
}

// count reads a whole number that is not negative.
func (c call) count(i int) int {
	n := c.int(i)
	if n < 0 {
		panic(fault.New(fault.Value, "%s cannot be negative, and it is %d", c.names[i], n))
	}
	return n
}

// integers reads an array of whole numbers; bools count as 0 and 1.
func (c call) integers(i int) *array.Array {
	a := places(c.Thread, c.args[i], c.names[i])
	if a.Kind() > array.IntKind {
		panic(fault.New(fault.Type, "%s must hold whole numbers, not %s", c.names[i], a.DType()).WithHint("Convert it with `.astype(int)`."))
	}
	return a.Cast(array.Int64)
}

// arrays reads a sequence of arrays.
func (c call) arrays(i int) []*array.Array { return toArrays(c.Thread, c.args[i], c.names[i]) }

// target reads an array that the function changes in place.
func (c call) target(i int) *array.Array {
	a, ok := AsArray(c.args[i])
	if !ok {
		panic(interp.WrongType(c.names[i], "an array", c.args[i]))
	}
	Change(c.Thread, a)
	return a
}

// dtype reads an optional dtype.
func (c call) dtype(i int, fallback array.DType) array.DType {
	if !c.given(i) {
		return fallback
	}
	return DType(c.Thread, c.args[i])
}

// axis reads an axis of a.
func (c call) axis(i int, a *array.Array) int { return array.Axis(c.int(i), a.NDim()) }

// alongAxis reads an array and an axis of it; without an axis, the array is flattened.
func (c call) alongAxis(i, axis int) (*array.Array, int) {
	a := c.array(i)
	if !c.given(axis) {
		return a.Ravel(), 0
	}
	return a, c.axis(axis, a)
}

// over reads the axis and keepdims of a reduction.
func (c call) over(axis, keepdims int) array.Over {
	over := array.Over{KeepDims: c.flag(keepdims)}
	if _, isTuple := c.args[axis].Object().(*interp.Tuple); isSequence(c.args[axis]) && !isTuple {
		panic(interp.WrongType(c.names[axis], "a whole number or a tuple", c.args[axis]).
			WithHint("To combine two arrays item by item, use a function such as `np.maximum` or `np.add`."))
	}
	if c.given(axis) {
		over.Axes = c.ints(axis)
	}
	return over
}

func (c call) choice(i int, words ...string) string {
	return c.KnownWord(c.args[i], c.names[i], words...)
}

// into returns result, after storing it in the optional argument `out`.
func (c call) into(out int, name string, result *array.Array) interp.Value {
	if !c.given(out) {
		return Result(c.Thread, result)
	}
	c.target(out).Store(name, result)
	return c.args[out]
}

// scalarForScalar returns result as a scalar if argument 0 is one, and otherwise as an array.
func (c call) scalarForScalar(result *array.Array) interp.Value {
	if _, isArray := AsArray(c.args[0]); isArray {
		return Wrap(c.Thread, result)
	}
	return Result(c.Thread, result)
}
