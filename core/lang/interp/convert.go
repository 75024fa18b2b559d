package interp

import (
	"math"
	"math/big"

	"drawbook/core/base/fault"
)

// The conversions below raise a TypeError about what, a phrase such as "`sigma`" or "the index".

// Number returns the number that v is or stands for, or else v.
func (t *Thread) Number(v Value) (Value, bool) {
	if v.IsNumber() {
		return v, true
	}
	if numeric, ok := v.Object().(Numeric); ok {
		if number, ok := numeric.Number(t); ok {
			return number, true
		}
	}
	return v, false
}

// Float converts any number.
func (t *Thread) Float(v Value, what string) float64 {
	if v.tag()&IntKind != 0 {
		return v.Float()
	}
	number, ok := t.Number(v)
	if !ok {
		panic(WrongType(what, "a number", v))
	}
	return toFloat(number)
}

func toFloat(number Value) float64 {
	n, isBig := number.Object().(*Big)
	if !isBig {
		return number.Float()
	}
	x, _ := (*big.Int)(n).Float64()
	if math.IsInf(x, 0) {
		panic(fault.New(fault.Overflow, "this integer is too large to be a float").WithHint("Work with its logarithm."))
	}
	return x
}

// Whole returns the int of any size that v is or stands for, as Python's own. A float is not one.
func (t *Thread) Whole(v Value) (Value, bool) {
	if v.has(IntKind) {
		return v, true
	}
	number, ok := t.Number(v)
	switch {
	case !ok || number.Kind() == FloatKind || number.tag() == BoolKind|numpyBit:
		return v, false
	case number.isObject():
		return number, true
	}
	return Int(number.Int()), true
}

// Integer converts an int of any size.
func (t *Thread) Integer(v Value, what string) Value {
	whole, ok := t.Whole(v)
	if ok {
		return whole
	}
	err := WrongType(what, "a whole number", v)
	if v.Kind() == FloatKind {
		err = fault.New(fault.Type, "%s must be a whole number, not the float %s", what, t.Repr(v)).
			WithHint("Wrap it in `int(...)`, or divide with `//`.")
	}
	panic(err)
}

// Int converts an int that fits 64 bits.
func (t *Thread) Int(v Value, what string) int {
	if v.Kind() == IntKind {
		return int(v.Int())
	}
	whole := t.Integer(v, what)
	if whole.isObject() {
		panic(fault.New(fault.Limit, "%s does not fit in 64 bits", what))
	}
	return int(whole.Int())
}

// IntAtLeast is Int with a lower limit, below which it raises a ValueError.
func (t *Thread) IntAtLeast(v Value, what string, least int) int {
	n := t.Int(v, what)
	if n < least {
		panic(fault.New(fault.Value, "%s must be at least %d, but it is %d", what, least, n))
	}
	return n
}

// Text converts a string.
func (t *Thread) Text(v Value, what string) string {
	text, ok := v.Text()
	if !ok {
		panic(WrongType(what, "a string", v))
	}
	return text
}

// Truth is bool(v).
func (t *Thread) Truth(v Value) bool {
	switch object := v.Object().(type) {
	case nil:
		return v.Float() != 0
	case Truther:
		return object.Truth(t)
	case Sized:
		return object.Len(t) != 0
	}
	return true
}

// Len is len(v).
func (t *Thread) Len(v Value) int {
	switch sized := v.Object().(type) {
	case *List:
		return sized.length()
	case *Set:
		return sized.size
	case Sized:
		return sized.Len(t)
	}
	if length, ok := t.ClassSpecial(v, "__class_len__"); ok {
		return t.Int(length, "the length")
	}
	panic(noLength(v))
}

func noLength(v Value) *fault.Error {
	return adviseOn(v, fault.New(fault.Type, "%s has no length", Describe(v)))
}

// WrongType words the error "what must be wanted, not a list".
func WrongType(what, wanted string, got Value) *fault.Error {
	return adviseOn(got, fault.New(fault.Type, "%s must be %s, not %s", what, wanted, Describe(got)))
}

// adviseOn adds the usual cause when the value that does not fit is None or a function.
func adviseOn(v Value, err *fault.Error) *fault.Error {
	switch v.Object().(type) {
	case *Function, *Builtin, *BoundMethod:
		return err.WithHint("To call the function, put `()` after its name.")
	}
	if v.IsNone() {
		return err.WithHint("A function without `return` gives None, and so do methods such as `sort` and `append`.")
	}
	return err
}
