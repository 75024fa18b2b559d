package interp

import (
	"math"
	"math/big"
	"unsafe"
)

// Kind says how a Value is stored.
type Kind uint8

// The kinds. Their bits are chosen so that or-ing two numbers' kinds gives the
// kind of their sum.
const (
	NoneKind   Kind = 0
	BoolKind   Kind = 1
	IntKind    Kind = 2 // fits int64; a larger int is a *Big object
	FloatKind  Kind = IntKind | fractional
	ObjectKind Kind = 8
	absentKind Kind = 16

	fractional Kind = 4
	kindBits   Kind = 31
)

// Flavour tells Python's own numbers from NumPy's scalars, which wrap around,
// divide by zero without raising, and may be narrow.
type Flavour uint8

// The flavours.
const (
	Python  Flavour = 0
	NumPy   Flavour = 32 // bool_, int64 or float64
	NumPy32 Flavour = NumPy | 64
	NumPy16 Flavour = NumPy | 128

	numpyBit = Kind(NumPy)
)

// Value is any value of the language, in two words. Numbers need no allocation. The zero Value is None.
//
// An object is laid out as Go's interface is: its table of methods, and its address. Anything else has a number's
// bits, and for an address a tag: a place so low that nothing is there, which the collector passes over.
type Value struct {
	bits uint64
	ref  unsafe.Pointer
}

const (
	firstTag = 0x1000 // Go takes a lower address, other than nil, for a bug
	// objectTag lies above all tags, and below all objects.
	objectTag = firstTag + 0x100 + uintptr(ObjectKind)
)

// scalar makes a value that is neither an object nor None. The kind has the Flavour in its high bits.
func scalar(kind Kind, bits uint64) Value { return Value{bits, unsafe.Add(nil, firstTag+int(kind))} }

// setScalar replaces a value that is no object. It needs no barrier for the collector.
func (v *Value) setScalar(kind Kind, bits uint64) {
	v.bits, *(*uintptr)(unsafe.Pointer(&v.ref)) = bits, firstTag+uintptr(kind)
}

// zeroOf is the zero of a kind of number, or None.
func zeroOf(kind Kind) Value {
	if kind == NoneKind {
		return None
	}
	return scalar(kind, 0)
}

// tag is the Kind with its Flavour.
func (v Value) tag() Kind { return Kind(min(uintptr(v.ref), objectTag)) }

// has is quicker than comparing the tag, for a kind that scalar takes.
func (v Value) has(kind Kind) bool { return uintptr(v.ref) == firstTag+uintptr(kind) }

func (v Value) isObject() bool { return uintptr(v.ref) > objectTag }

var (
	// None is Python's None.
	None = Value{}
	// Absent marks a variable without a value, or an argument that was left out
	// and whose default is no literal. Cells never see it.
	Absent = scalar(absentKind, 0)
)

// Bool makes True or False.
func Bool(b bool) Value {
	if b {
		return scalar(BoolKind, 1)
	}
	return scalar(BoolKind, 0)
}

// Int makes an int.
func Int[T ~int | ~int64](n T) Value { return scalar(IntKind, uint64(n)) }

// Float makes a float.
func Float(x float64) Value { return scalar(FloatKind, math.Float64bits(x)) }

// BigInt makes an int of any size. The caller must not change n afterwards.
func BigInt(n *big.Int) Value {
	if n.IsInt64() {
		return Int(n.Int64())
	}
	checkBits(float64(n.BitLen()))
	return Of((*Big)(n))
}

// Of wraps an object, which must be a pointer so that values can be compared.
func Of(object Object) Value { return *(*Value)(unsafe.Pointer(&object)) }

// As returns the object in v if it is a T.
func As[T any](v Value) (T, bool) {
	object, ok := v.Object().(T)
	return object, ok
}

// Kind says how v is stored.
func (v Value) Kind() Kind { return v.tag() & kindBits }

// Flavour says whose number v is. Everything else is Python's.
func (v Value) Flavour() Flavour { return Flavour(v.tag() &^ kindBits) }

// With returns the bool, int or float v in another flavour. It does not round.
func (v Value) With(flavour Flavour) Value {
	if v.tag()&(BoolKind|IntKind) == 0 {
		return v
	}
	return scalar(v.Kind()|Kind(flavour), v.bits)
}

// IsNone reports whether v is None.
func (v Value) IsNone() bool { return v.ref == nil }

// IsAbsent reports whether v is Absent.
func (v Value) IsAbsent() bool { return v.has(absentKind) }

// Given reports whether an optional argument is neither None nor Absent.
func (v Value) Given() bool { return v.ref != nil && !v.has(absentKind) }

// IsNumber reports whether v is a bool, an int of any size or a float.
func (v Value) IsNumber() bool {
	_, isBig := v.Object().(*Big)
	return v.tag()&(BoolKind|IntKind) != 0 || isBig
}

// IsPlainNumber reports whether v is Python's own float, or its int of 64 bits.
func (v Value) IsPlainNumber() bool {
	return uintptr(v.ref)&^uintptr(fractional) == firstTag+uintptr(IntKind)
}

// Object returns the object in v, or nil.
func (v Value) Object() Object {
	if !v.isObject() {
		return nil
	}
	return *(*Object)(unsafe.Pointer(&v))
}

// Int returns the value of a BoolKind or an IntKind.
func (v Value) Int() int64 { return int64(v.bits) }

// Float returns the value of a BoolKind, an IntKind or a FloatKind.
func (v Value) Float() float64 {
	if v.tag()&fractional != 0 {
		return math.Float64frombits(v.bits)
	}
	return float64(int64(v.bits))
}

// Big returns a bool or an int of any size, or nil. The caller must not change it.
func (v Value) Big() *big.Int {
	if kind := v.Kind(); kind == IntKind || kind == BoolKind {
		return big.NewInt(v.Int())
	}
	if instance, ok := v.Object().(*Instance); ok && instance.builtin != nil {
		return instance.builtin.Big()
	}
	n, _ := v.Object().(*Big)
	return (*big.Int)(n)
}

// Text returns the contents of a string.
func (v Value) Text() (string, bool) {
	if s, ok := v.Object().(*Str); ok {
		return s.text, true
	}
	if instance, ok := v.Object().(*Instance); ok && instance.builtin != nil {
		return instance.builtin.Text()
	}
	return "", false
}

// Is is Python's `is`. Equal strings are one object, as Python's short ones are.
func (v Value) Is(other Value) bool {
	if s, ok := v.Object().(*Str); ok && v != other {
		otherString, ok := other.Object().(*Str)
		return ok && s.head == otherString.head && s.text == otherString.text
	}
	return v == other
}

// Singleton is a value that is only itself.
type Singleton struct {
	class *Type
	name  string
}

// The singletons besides None.
var (
	Ellipsis       = Of(&Singleton{NewType("ellipsis"), "Ellipsis"})
	NotImplemented = Of(&Singleton{NewType("NotImplementedType"), "NotImplemented"})
)

// Type implements Object.
func (s *Singleton) Type() *Type { return s.class }

// Repr implements Representer.
func (s *Singleton) Repr(*Thread) string { return s.name }

// iteratorMethods is the table of an Iterator's methods, as an int. With it, iteratorFrom needs no call to find them again.
func iteratorMethods(iterator Iterator) Value {
	return scalar(IntKind, (*Value)(unsafe.Pointer(&iterator)).bits)
}

func iteratorFrom(object, methods Value) Iterator {
	return *(*Iterator)(unsafe.Pointer(&Value{methods.bits, object.ref}))
}
