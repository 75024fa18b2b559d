package interp

// Effect says what a built-in does besides giving its result. The compiler moves, merges and drops only pure calls.
type Effect uint8

// The effects. One that a built-in has through a function that it is given, as `sorted` has through `key`, does not count.
const (
	Undeclared Effect = iota
	Pure              // nothing, unless it is given an argument `out`
	Draws             // takes random numbers from a stream
	Changes           // an argument, or a setting of its library
	Shows             // text, a figure or a control
	Varies            // its result differs from call to call, as a clock's does
)

// Declared is a callable object that a Builtin stands behind.
type Declared interface{ Declaration() *Builtin }

// PureCallable is an object that a library made to be called, such as a fitted curve. It has no effect of its own.
type PureCallable interface {
	Callable
	IsPure()
}

// DeclarationOf returns the Builtin that a call of v runs, or nil.
func DeclarationOf(v Value) *Builtin {
	if declared, ok := v.Object().(Declared); ok {
		return declared.Declaration()
	}
	return nil
}

// Declaration implements Declared.
func (b *Builtin) Declaration() *Builtin { return b }

// Declaration implements Declared. It is nil for a cell's class.
func (typ *Type) Declaration() *Builtin { return typ.New }
