package array

import (
	"unicode/utf8"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
)

const (
	// MaxSize is the most items in an array, even in a view that stores fewer.
	MaxSize = memory.Budget
	maxDims = 64 // NumPy's limit
)

// New returns a contiguous array of zeros. With no shape it is 0-D.
func New(dtype DType, shape ...int) *Array { return allocate(dtype, shape, true) }

// Uncleared is New for a caller that sets every item before it reads any.
func Uncleared(dtype DType, shape ...int) *Array { return allocate(dtype, shape, false) }

func allocate(dtype DType, shape []int, cleared bool) *Array {
	a := header(dtype, shape)
	switch dtype.Kind() {
	case FloatKind:
		a.buffer.Floats = numbers[float64](a.size, cleared)
	case IntKind:
		a.buffer.Ints = numbers[int64](a.size, cleared)
	case BoolKind:
		a.buffer.Bools = numbers[bool](a.size, cleared)
	case ComplexKind:
		a.buffer.Complexes = memory.Make[complex128](a.size)
	default:
		a.buffer.Strings = memory.Make[string](a.size)
		a.dtype = max(dtype, Str+1)
	}
	return a
}

func numbers[T bool | int64 | float64](count int, cleared bool) []T {
	if cleared {
		return memory.Make[T](count)
	}
	return memory.Uncleared[T](count)
}

// Of wraps values, in row order, without copying them. With no shape the array is 1-D.
func Of[T Item](values []T, shape ...int) *Array {
	if len(shape) == 0 {
		shape = []int{len(values)}
	}
	a := header(Bool, shape)
	if a.size != len(values) {
		panic(reshapeError(len(values), a.shape))
	}
	return adopt(a, values)
}

// Scalar returns a 0-D array.
func Scalar[T Item](value T) *Array {
	all := &struct { // one allocation, since every operation with a number makes one
		array  Array
		buffer Buffer
		item   [1]T
	}{}
	a := &all.array
	all.item[0], a.buffer, a.size, a.contiguous = value, &all.buffer, 1, true
	return adopt(a, all.item[:])
}

// Weak returns a 0-D array that promotes as a Python number does.
func Weak[T int64 | float64](value T) *Array {
	a := Scalar(value)
	a.weak = true
	return a
}

// Full returns a new array of the given shape, filled with value by broadcasting.
func Full(value *Array, shape ...int) *Array {
	a := Uncleared(value.dtype, shape...)
	a.Assign(value)
	return a
}

// Range returns the integers from 0 up to n.
func Range(n int) *Array { return Steps[int64](0, 1, n) }

// Steps returns first + i*step for count values of i.
func Steps[T int64 | float64](first, step T, count int) *Array {
	values := memory.Uncleared[T](SizeOf([]int{count}))
	for i := range values {
		values[i] = first + rounded(T(i)*step)
	}
	return Of(values)
}

// adopt gives a new array its items, and the dtype that goes with them.
func adopt[T Item](a *Array, values []T) *Array {
	*storage[T](a.buffer) = values
	switch any((*T)(nil)).(type) {
	case *float64:
		a.dtype = Float64
	case *int64:
		a.dtype = Int64
	case *complex128:
		a.dtype = Complex128
	case *string:
		a.dtype = textType(a.buffer.Strings)
	}
	return a
}

func textType(texts []string) DType {
	width := 1
	for _, text := range texts {
		if len(text) > width {
			width = max(width, utf8.RuneCountInString(text))
		}
	}
	return Str + DType(width)
}

// header returns a contiguous array whose buffer is still empty.
func header(dtype DType, shape []int) *Array {
	both := &struct { // one allocation
		array  Array
		buffer Buffer
	}{}
	a := &both.array
	a.buffer, a.dtype, a.contiguous = &both.buffer, dtype, true
	a.setNDim(len(shape))
	copy(a.shape, shape)
	a.size = SizeOf(a.shape)
	rowStrides(a.strides, a.shape)
	return a
}

func (a *Array) setNDim(ndim int) {
	both := a.small[:]
	checkNDim(ndim)
	if 2*ndim > len(both) {
		both = make([]int, 2*ndim)
	}
	a.shape, a.strides = both[:ndim:ndim], both[ndim:2*ndim:2*ndim]
}

func checkNDim(ndim int) {
	if ndim > maxDims {
		panic(fault.New(fault.Value, "an array can have at most %d dimensions, and this one would have %d", maxDims, ndim))
	}
}

func rowStrides(strides, shape []int) {
	step := 1
	for axis := len(shape) - 1; axis >= 0; axis-- {
		strides[axis] = step
		step *= max(shape[axis], 1)
	}
}

// SizeOf returns the number of items in a shape, after checking its lengths.
func SizeOf(shape []int) int {
	checkNDim(len(shape))
	size, bound := 1, 1.0
	for _, length := range shape {
		if length < 0 {
			panic(fault.New(fault.Value, "negative dimensions are not allowed, and the shape is %s", FormatShape(shape)))
		}
		size *= length
		bound *= float64(max(length, 1))
	}
	if bound > MaxSize {
		panic(fault.New(fault.Limit, "an array of shape %s is too large: the limit is %d items, and 1 GiB in all",
			FormatShape(shape), MaxSize).
			WithHint("Use fewer values, or work through them in batches."))
	}
	return size
}

// Length turns a count that was worked out in floats, and may be huge, into a length.
func Length(count float64) int { return int(min(max(count, 0), 1<<60)) }

func clone[T any](values []T) []T {
	if len(values) == 0 {
		return nil
	}
	memory.Reserve(len(values), itemBytes[T]())
	return append([]T(nil), values...) // unlike make, does not clear first
}
