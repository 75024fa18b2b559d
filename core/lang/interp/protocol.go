package interp

import (
	"math/big"

	"drawbook/core/lang/syntax"
)

// Object is a value that lives on the heap.
type Object interface{ Type() *Type }

// What an Object may do. The Thread method of the same name applies each to any value.
// In WebAssembly a test for an interface takes several calls, so those methods try the commonest types first.
type (
	// Representer has a repr, which is also its str unless it is a Stringer.
	Representer interface{ Repr(t *Thread) string }
	// Stringer has a str of its own.
	Stringer interface{ Str(t *Thread) string }
	// Formatter takes a format spec that is not empty.
	Formatter interface {
		Format(t *Thread, spec string) string
	}
	// Displayer shows itself, through Thread.Emit, when it is a cell's last
	// expression. It may show nothing.
	Displayer interface{ Display(t *Thread) }
	// Truther decides an if. Otherwise a Sized is true unless empty, and the rest are true.
	Truther interface{ Truth(t *Thread) bool }
	// Sized has a len.
	Sized interface{ Len(t *Thread) int }
	// Iterable can be looped over. See NewIterator and Thread.Indexed.
	Iterable interface{ Iterate(t *Thread) Iterator }
	// Iterator hands out values until it reports false.
	Iterator interface {
		Object
		Next(t *Thread) (Value, bool)
	}
	// Container answers `in` without a loop.
	Container interface {
		Contains(t *Thread, item Value) bool
	}
	// Indexable answers x[key]. A key may be a *Slice or a *Tuple.
	Indexable interface {
		GetItem(t *Thread, key Value) Value
	}
	// ItemSetter takes x[key] = item.
	ItemSetter interface {
		SetItem(t *Thread, key, item Value)
	}
	// ItemDeleter takes del x[key].
	ItemDeleter interface{ DeleteItem(t *Thread, key Value) }
	// Operand computes "x op other", or "other op x" if reflected, for arithmetic
	// and comparisons. Reporting false gives the other operand its turn.
	Operand interface {
		Binary(t *Thread, op syntax.Op, other Value, reflected bool) (Value, bool)
	}
	// Updater computes "x op= other" in place and returns x. Reporting false
	// leaves it to Operand.
	Updater interface {
		Update(t *Thread, op syntax.Op, other Value) (Value, bool)
	}
	// UnaryOperand computes -x, +x, ~x and abs(x).
	UnaryOperand interface {
		Unary(t *Thread, op syntax.Op) (Value, bool)
	}
	// Numeric may stand for one number, as an array without axes does.
	Numeric interface {
		Number(t *Thread) (Value, bool)
	}
	// Exact is a number that a float may not hold, such as a fraction.
	Exact interface{ Ratio() *big.Rat }
	// Hasher hashes by content. Otherwise an Operand cannot be a dict key, and
	// the rest hash by identity.
	Hasher interface{ Hash(t *Thread) uint64 }
	// Callable can be called. The last len(names) arguments are given by name.
	// args is only lent for the call.
	Callable interface {
		Call(t *Thread, args []Value, names []string) Value
	}
	// Attributed has attributes besides the members of its Type.
	Attributed interface {
		Attribute(t *Thread, name string) (Value, bool)
		AttributeNames() []string
	}
	// AttributeSetter takes x.name = value, or del x.name if value is Absent.
	AttributeSetter interface {
		SetAttribute(t *Thread, name string, value Value)
	}
)

// Scalars is how NumPy's scalars behave where that differs from Python's numbers.
type Scalars interface {
	// Binary has a NumPy scalar on one side, and a number, list, tuple or range on the other.
	Binary(t *Thread, op syntax.Op, x, y Value) Value
	// Unary is -x, +x, ~x or abs(x).
	Unary(t *Thread, op syntax.Op, x Value) Value
	// Widened gives a narrow scalar 64 bits, and returns anything else as it is.
	Widened(x Value) Value
	// Text writes a NumPy32 or a NumPy16.
	Text(x Value) string
}

// Uniform is an Object whose Type is the same for all of its Go type. Emitted code can then find its methods.
type Uniform interface{ HasOneType() }

// Counted is a Uniform whose first field is its len, which also decides its truth. Emitted code reads that.
type Counted interface {
	Uniform
	StartsWithLength()
}

// Lister is an Iterable that can give all its items at once, in a new slice.
type Lister interface{ ListItems() []Value }
