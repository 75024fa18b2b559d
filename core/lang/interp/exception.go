package interp

import (
	"cmp"
	"slices"

	"drawbook/core/base/fault"
)

var baseException = NewType("BaseException")

// Exceptions holds the built-in exception types by name.
var Exceptions = map[fault.Kind]*Type{"BaseException": baseException}

// exceptionKinds lists the types that extend each base, which has been listed before.
var exceptionKinds = []struct {
	base  fault.Kind
	kinds []fault.Kind
}{
	{"BaseException", []fault.Kind{"Exception", "KeyboardInterrupt", generatorExit}},
	{"Exception", []fault.Kind{
		"ArithmeticError", "AssertionError", "AttributeError", "ImportError", "LookupError", "MemoryError", "NameError", "OSError",
		"RuntimeError", "StopIteration", "SyntaxError", "TypeError", "ValueError", "Warning", "EOFError",
	}},
	{"ArithmeticError", []fault.Kind{"FloatingPointError", "OverflowError", "ZeroDivisionError"}},
	{"ImportError", []fault.Kind{"ModuleNotFoundError"}},
	{"LookupError", []fault.Kind{"IndexError", "KeyError"}},
	{"NameError", []fault.Kind{"UnboundLocalError"}},
	{"OSError", []fault.Kind{"FileExistsError", "FileNotFoundError", IsFolder, "PermissionError"}},
	{"RuntimeError", []fault.Kind{"NotImplementedError", "RecursionError"}},
	{"ValueError", []fault.Kind{"LinAlgError", "UnicodeError"}},
	{"UnicodeError", []fault.Kind{"UnicodeDecodeError"}},
	{"Warning", []fault.Kind{"DeprecationWarning", "FutureWarning", "RuntimeWarning", "UserWarning"}},
}

func init() {
	for _, family := range exceptionKinds {
		for _, kind := range family.kinds {
			Exceptions[kind] = &Type{Name: string(kind), Base: Exceptions[family.base]}
		}
	}
	self := func(args []Value) *Instance { return args[0].Object().(*Instance) }
	baseException.Methods(
		&Builtin{Effect: Changes, Signature: "__init__(*args)", Run: func(t *Thread, args []Value) Value {
			t.Touch(&self(args).guard, self(args))
			self(args).args, _ = Sequence(args[1])
			return None
		}},
		&Builtin{Effect: Pure, Signature: "__str__()", Run: func(t *Thread, args []Value) Value { return String(self(args).message(t)) }},
		&Builtin{Effect: Pure, Signature: "__repr__()", Run: func(t *Thread, args []Value) Value {
			return String(t.ReprItems(self(args), self(args).typ.Name+"(", self(args).args, ")"))
		}},
	).Properties(&Builtin{Effect: Pure, Signature: "args", Run: func(_ *Thread, args []Value) Value {
		return NewTuple(self(args).args...)
	}})
}

func (o *Instance) message(t *Thread) string {
	switch {
	case len(o.args) == 0:
		return ""
	case len(o.args) > 1:
		return t.Repr(NewTuple(o.args...))
	case o.typ.Extends(Exceptions[fault.Key]):
		return t.Repr(o.args[0])
	}
	return t.Str(o.args[0])
}

// KeyError words the error for a key that a dict or set does not hold.
func (t *Thread) KeyError(key Value, container string) *fault.Error {
	err := fault.New(fault.Key, "%s is not in this %s", t.Brief(key), container)
	exception := t.newInstance(Exceptions[fault.Key])
	exception.args, exception.cause, err.Payload = []Value{key}, err, exception
	return err
}

// Raised turns the operand of a raise statement into an error.
func (t *Thread) Raised(v Value) *fault.Error {
	if typ, ok := v.Object().(*Type); ok && typ.Extends(baseException) {
		v = t.Call(v)
	}
	exception, ok := v.Object().(*Instance)
	if !ok || !exception.typ.Extends(baseException) {
		panic(WrongType("what is raised", "an exception", v).WithHint(`Write, say, ` + "`" + `raise ValueError("...")` + "`."))
	}
	if exception.cause != nil {
		again := *exception.cause
		return &again
	}
	return &fault.Error{Kind: fault.Kind(exception.typ.Name), Message: t.Str(v), Payload: exception}
}

// caught returns the exception that a handler sees for err, or nil if none may.
func (t *Thread) caught(err *fault.Error) *Instance {
	if exception, ok := err.Payload.(*Instance); ok {
		return exception
	}
	if !err.Kind.Catchable() {
		return nil
	}
	return t.exceptionOf(err)
}

func (t *Thread) exceptionOf(err *fault.Error) *Instance {
	typ := Exceptions[err.Kind]
	if typ == nil {
		typ = Exceptions["Exception"]
	}
	exception := t.newInstance(typ)
	exception.cause = err
	if err.Message != "" {
		exception.args = []Value{String(cmp.Or(err.Python, err.Message))}
	}
	return exception
}

// Catch runs work and reports whether it raised an error of the given kind. It passes others on.
func (t *Thread) Catch(kind fault.Kind, work func()) bool {
	err := t.Try(work)
	if err == nil {
		return false
	}
	if exception := t.caught(err); exception == nil || !exception.typ.Extends(Exceptions[kind]) {
		panic(err)
	}
	return true
}

// Matches is issubclass(typ, classes), where classes is a type or a tuple of them.
func (t *Thread) Matches(typ *Type, classes Value) bool {
	switch c := classes.Object().(type) {
	case *Type:
		return typ.Extends(c) || typ.class != nil && t.passesFor(typ, c)
	case *Tuple:
		t.Nest()
		found := slices.ContainsFunc(c.Items, func(class Value) bool { return t.Matches(typ, class) })
		t.Unnest()
		return found
	case *Hint:
		return c.includes(t, typ)
	case Family:
		return c.Includes(typ)
	case *Instance:
		if is[*Tuple](Unwrap(classes)) {
			return t.Matches(typ, Unwrap(classes))
		}
	}
	panic(WrongType("the type to test for", "a type or a tuple of types", classes))
}

// Family stands for several types in isinstance, as np.integer does.
type Family interface{ Includes(typ *Type) bool }

// inFlight holds an error in a register while its handler runs.
type inFlight struct {
	err       *fault.Error
	exception *Instance
}

func (f *inFlight) Type() *Type { return ObjectType }

// AssertionFailed is the message of an assert statement that has none of its own.
const AssertionFailed = "this assertion is false"

func (t *Thread) assertionFailed(message Value) *fault.Error {
	class := Of(Exceptions[fault.Assertion])
	if !message.IsAbsent() {
		return t.Raised(t.Call(class, message))
	}
	err := t.Raised(class)
	err.Message = AssertionFailed
	return err
}
