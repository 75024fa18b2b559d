package interp

import (
	"math"

	"drawbook/core/jit/asm"
	"drawbook/core/lang/syntax"
)

// isNumber is true of bools, ints and 64-bit floats, Python's or NumPy's.
func (s shape) isNumber() bool {
	kind := s.kind() &^ numpyBit
	return kind == BoolKind || kind == IntKind || kind == FloatKind
}

func (s shape) isInt() bool { return s.kind()&^numpyBit == IntKind }

func (s shape) isPlainNumber() bool { return s == intShape || s == floatShape }

func (s shape) isFloat() bool { return s.kind()&^numpyBit == FloatKind }

// arithmeticCase returns the writer of a binary operator on two numbers, or nil.
func (e *emitter) arithmeticCase(s sighting) func() {
	in, flavour := e.in, (s.x.kind()|s.y.kind())&numpyBit
	bools := s.x.kind()&s.y.kind()&BoolKind != 0
	switch op := in.operator; {
	case !s.x.isNumber() || !s.y.isNumber() || op == syntax.MatMul:
		return nil
	case flavour != 0 && (bools || op > syntax.Mod), bools && op >= syntax.BitAnd:
		return nil
	case !s.x.isFloat() && !s.y.isFloat() && op != syntax.Div:
		if op == syntax.Pow && !e.isSquare() {
			return nil
		}
		return func() {
			x, y := e.let(e.whole(in.b, s.x)), e.whole(in.c, s.y)
			if _, isConstant := e.constantIn(in.c); !isConstant {
				y = e.let(y)
			}
			e.setScalar(in.a, shapeOfKind(IntKind|flavour), e.intOperation(op, x, y))
		}
	case op > syntax.Div && (op != syntax.Pow || !e.isSquare()):
		return nil
	}
	return func() {
		x, y := e.real(in.b, s.x), e.real(in.c, s.y)
		if !s.x.isFloat() && !s.y.isFloat() {
			e.requireExact(in.b, s.x)
			e.requireExact(in.c, s.y)
		}
		e.setScalar(in.a, shapeOfKind(FloatKind|flavour), e.floatOperation(in.operator, x, y))
	}
}

func (e *emitter) isSquare() bool {
	v, ok := e.constantIn(e.in.c)
	return ok && *v == Int(2)
}

// requireExact fails if an int would be rounded as a float.
func (e *emitter) requireExact(i int32, s shape) {
	if v, isConstant := e.constantIn(i); s.isInt() && (!isConstant || !exactInFloat(*v)) {
		e.require(e.bits(i).Add(1 << 53).Below(1<<54 + 1))
	}
}

func (e *emitter) floatOperation(op syntax.Op, x, y expr) expr {
	switch op {
	case syntax.Add:
		return x.Add(y)
	case syntax.Sub:
		return x.Sub(y)
	case syntax.Mul:
		return x.Mul(y)
	case syntax.Div:
		e.failIf(y.Eq(0))
		return x.Div(y)
	}
	square := e.let(x.Mul(x))
	e.require(square.Le(asm.Float(math.MaxFloat64)))
	return square
}

// intOperation fails unless the result fits 64 bits.
func (e *emitter) intOperation(op syntax.Op, x, y expr) expr {
	switch op {
	case syntax.Add:
		sum := e.let(x.Add(y))
		e.failIf(sum.Xor(x).And(sum.Xor(y)).Lt(0))
		return sum
	case syntax.Sub:
		rest := e.let(x.Sub(y))
		e.failIf(x.Xor(y).And(rest.Xor(x)).Lt(0))
		return rest
	case syntax.Pow:
		return e.intOperation(syntax.Mul, x, x)
	case syntax.Mul:
		e.require(x.Float().Mul(y.Float()).Abs().Lt(asm.Float(9e18))) // far enough below 2**63 for any rounding
		return x.Mul(y)
	case syntax.FloorDiv:
		e.require(y.Gt(0))
		sign := e.let(x.Shr(63)) // the floor of x / y is ^(^x / y) for a negative x
		return x.Xor(sign).Div(y).Xor(sign)
	case syntax.Mod:
		e.require(y.Gt(0))
		rest := e.let(x.Rem(y))
		return rest.Add(rest.Shr(63).And(y))
	case syntax.BitAnd:
		return x.And(y)
	case syntax.BitOr:
		return x.Or(y)
	case syntax.BitXor:
		return x.Xor(y)
	}
	e.require(y.Below(63))
	if op == syntax.ShiftRight {
		return x.Shr(y)
	}
	e.require(x.Shl(y).Shr(y).Eq(x))
	return x.Shl(y)
}

var comparisons = [...]func(expr, asm.Operand) expr{
	syntax.Less: expr.Lt, syntax.LessEqual: expr.Le, syntax.Greater: expr.Gt, syntax.GreaterEqual: expr.Ge,
	syntax.Equal: expr.Eq, syntax.NotEqual: expr.Ne,
}

// comparison returns the writer of whether "x op y" holds, or nil.
func (e *emitter) comparison(op syntax.Op, x, y int32, left, right shape) func() expr {
	equality := op == syntax.Equal || op == syntax.NotEqual
	switch {
	case left.isNumber() && right.isNumber() && (left.isFloat() || right.isFloat()):
		return func() expr {
			a, b := e.real(x, left), e.real(y, right)
			e.requireExact(x, left)
			e.requireExact(y, right)
			return comparisons[op](a, b)
		}
	case left.isNumber() && right.isNumber():
		return func() expr { return comparisons[op](e.whole(x, left), e.whole(y, right)) }
	case !equality || left != right || left != strShape && left != tupleShape:
		return nil
	}
	return func() expr {
		a, b, equal := e.object(x, left), e.object(y, right), e.variable(asm.I32)
		ask := func() {
			e.failIf(e.Set(equal, e.Call(routines.same, e.register(x).Address(), e.register(y).Address())).Eq(undecided))
		}
		if left == tupleShape {
			ask()
		} else {
			e.Set(equal, a.At(strHead).I64().Eq(b.At(strHead).I64()))
			e.If(equal.And(a.Ne(b)).And(a.At(strHead).U8().Gt(longestShort)), ask)
		}
		return comparisons[op](equal.Expr, yes)
	}
}

// truth returns the writer of bool(register), or nil.
func (e *emitter) truth(i int32, seen sighting) func() expr {
	switch s := seen.x; {
	case s.isFloat():
		return func() expr { return e.real(i, s).Ne(0) }
	case s.isNumber() || s == noneShape:
		return func() expr { return e.whole(i, s).Ne(0) }
	}
	length := e.length(i, seen)
	if length == nil {
		return nil
	}
	return func() expr { return length().Ne(0) }
}

func (e *emitter) unaryCase(s sighting) func() {
	in := e.in
	switch truth := e.truth(in.b, s); {
	case in.operator == syntax.Not && truth != nil:
		return func() { e.setScalar(in.a, boolShape, truth().Not()) }
	case in.operator == syntax.Negate && s.x.isFloat():
		return func() { e.setScalar(in.a, s.x, e.real(in.b, s.x).Neg()) }
	case in.operator == syntax.Negate && s.x.isInt():
		return func() { e.setScalar(in.a, s.x, e.intOperation(syntax.Sub, asm.I64.Const(0), e.whole(in.b, s.x))) }
	}
	return nil
}
