package interp

import (
	"unsafe"

	"drawbook/core/lang/intrinsic"
	"drawbook/core/lang/syntax"
)

// sighting is the kinds of operand that an instruction has had once.
type sighting struct {
	x, y, z  shape
	sense    sense          // of an attribute
	receiver bool           // of a call: it has one
	detail   unsafe.Pointer // the callee's code, declaration or class
	methods  unsafe.Pointer // of a Uniform that is the subject or the first argument
	typ      *Type          // of such a subject
}

// first is a call's first argument, as a subject.
func (s sighting) first() sighting { return sighting{x: s.y, methods: s.methods} }

// shape is a Kind with its Flavour, or a kind of object.
type shape uint16

const (
	anyShape shape = 0
	kindBase shape = 256
)

const (
	otherObject shape = iota + 1
	strShape
	listShape
	tupleShape
	dictShape
	setShape
	defaultingShape
	countedShape
	uniformShape
	instanceShape
	moduleShape
	functionShape
	builtinShape
	typeShape
	classShape // a type of a cell or a module, as what is called
	generatorShape
	cursorShape
	rowsShape
	viewShape
	rangeShape
	boxShape
	objectShapes
)

func shapeOfKind(k Kind) shape { return kindBase + shape(k) }

func (s shape) kind() Kind {
	if s < kindBase {
		return ObjectKind
	}
	return Kind(s - kindBase)
}

func shapeOf(v *Value) shape {
	switch v.Object().(type) {
	case nil:
		return shapeOfKind(v.tag())
	case *Str:
		return strShape
	case *List:
		return listShape
	case *Tuple:
		return tupleShape
	case *Dict:
		return dictShape
	case *Set:
		return setShape
	case *Instance:
		return instanceShape
	case *Module:
		return moduleShape
	case *Function:
		return functionShape
	case *Builtin:
		return builtinShape
	case *Type:
		return typeShape
	case *generator:
		return generatorShape
	case *cursor:
		return cursorShape
	case *rows:
		return rowsShape
	case *Range:
		return rangeShape
	case *View:
		return viewShape
	case Defaulting:
		return defaultingShape
	case Counted:
		return countedShape
	case Uniform:
		return uniformShape
	}
	return otherObject
}

// words returns the two words of an interface: its table of methods, and the pointer in it.
func words(object Object) [2]unsafe.Pointer { return *(*[2]unsafe.Pointer)(unsafe.Pointer(&object)) }

// sight looks at what decides the translation of an instruction.
func (f *frame) sight(in *instruction) (s sighting) {
	r := f.registers
	subject := func(v *Value) {
		switch s.x = shapeOf(v); s.x {
		case defaultingShape, countedShape, uniformShape:
			s.methods, s.typ = words(v.Object())[0], v.Object().Type()
		}
	}
	switch in.op {
	case opAdd, opSub, opMul, opDiv, opMod, opCompare, opBinary:
		switch in.operator {
		case syntax.In, syntax.NotIn:
			subject(&r[in.c])
		case syntax.Is, syntax.IsNot:
		default:
			s.x, s.y = shapeOf(&r[in.b]), shapeOf(&r[in.c])
		}
	case opJumpCompare:
		s.x, s.y = shapeOf(&r[in.a]), shapeOf(&r[in.b])
	case opJumpIf, opPut:
		subject(&r[in.a])
	case opGetItem, opSetItem:
		if subject(&r[in.b]); s.x == listShape || s.x == tupleShape || s.x == strShape {
			s.y = shapeOf(&r[in.c])
		}
	case opUnary, opIterate, opGenerator, opNext, opUnpack, opGetSlice:
		subject(&r[in.b])
	case opGetAttribute, opSetAttribute, opGetMethod:
		subject(&r[in.b])
		if m := f.code.attributes[in.c].remembered(r[in.b]); m != nil {
			if s.sense = m.sense; m.sense == getterSense {
				s.detail = unsafe.Pointer(m.member.Object().(*Function).code)
			}
		}
	case opCall:
		return f.sightCall(in)
	}
	return s
}

func (f *frame) sightCall(in *instruction) (s sighting) {
	r := f.registers
	s.receiver = in.n != 0 && !r[in.b+1].IsAbsent()
	var builtin *Builtin
	switch callee := r[in.b].Object().(type) {
	case *Function:
		s.x, s.detail = functionShape, unsafe.Pointer(callee.code)
	case *Builtin:
		builtin = callee
	case *Type:
		if builtin = callee.New; builtin == nil && callee.class != nil {
			s.x, s.detail = classShape, unsafe.Pointer(callee)
		}
	}
	if builtin == nil {
		return s
	}
	s.detail, s.x = words(r[in.b].Object())[1], shapeOf(&r[in.b])
	switch builtin.Lowering.(type) {
	case intrinsic.Op, intrinsic.Math, intrinsic.PythonDraw:
	default:
		if builtin.role != method && builtin != SetType.New {
			return s // no case depends on its arguments
		}
	}
	first, count := f.code.arguments(in, s.receiver)
	if count > 0 {
		if s.y = shapeOf(&r[first]); s.y == defaultingShape || s.y == countedShape {
			s.methods = words(r[first].Object())[0]
		}
	}
	if count > 1 && !s.receiver { // the methods that are translated take any item
		s.z = shapeOf(&r[first+1])
	}
	return s
}

// arguments returns the register of a call's first argument, and how many there are.
func (c *code) arguments(call *instruction, receiver bool) (first, count int32) {
	if receiver {
		return call.b + 1, c.calls[call.c].count + 1
	}
	return call.b + 2, c.calls[call.c].count
}
