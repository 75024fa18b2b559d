package interp

import (
	"math"
	"math/big"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/lang/syntax"
)

// Binary is "x op y", for arithmetic, comparisons, `in` and `is`.
func (t *Thread) Binary(op syntax.Op, x, y Value) Value {
	if kind := sumKind(&x, &y); kind == FloatKind && op < syntax.Less {
		if result, ok := floatArithmetic(op, x.number(), y.number()); ok {
			return result
		}
	} else if kind == IntKind && op < syntax.Less {
		if result, ok := intArithmetic(op, x.Int(), y.Int()); ok {
			return result
		}
	}
	switch op {
	case syntax.In, syntax.NotIn:
		return Bool(t.Contains(y, x) == (op == syntax.In))
	case syntax.Is, syntax.IsNot:
		return Bool(x.Is(y) == (op == syntax.Is))
	}
	if x.bits == y.bits && y.isObject() || y.has(IntKind) { // the commonest types are spared the search for their methods
		result, ok := None, false
		switch left := x.Object().(type) {
		case *Str:
			result, ok = left.Binary(t, op, y, false)
		case *Set:
			result, ok = left.Binary(t, op, y, false)
		case *Tuple:
			result, ok = left.Binary(t, op, y, false)
		case *List:
			result, ok = left.Binary(t, op, y, false)
		}
		if ok {
			return result
		}
	}
	return t.mixedBinary(op, x, y)
}

func (t *Thread) mixedBinary(op syntax.Op, x, y Value) Value {
	numpy := (x.tag()|y.tag())&numpyBit != 0
	switch numbers := x.IsNumber() && y.IsNumber(); {
	case numpy && (numbers || op != syntax.Mul && (isPlainSequence(x) || isPlainSequence(y))):
		return t.Library().Scalars.Binary(t, op, x, y)
	case numbers && op.IsComparison():
		return Bool(holds(op, relateNumbers(x, y)))
	case numbers:
		if result, ok := arithmetic(op, x, y); ok {
			return result
		}
	}
	if right, ok := y.Object().(*Instance); ok && right.goesFirst(op, x) {
		if result, ok := right.Binary(t, op, x, true); ok {
			return result
		}
	}
	if left, ok := x.Object().(Operand); ok {
		if result, ok := left.Binary(t, op, y, false); ok {
			return result
		}
	}
	if right, ok := y.Object().(Operand); ok {
		if result, ok := right.Binary(t, op, x, true); ok {
			return result
		}
	}
	if op == syntax.Equal || op == syntax.NotEqual {
		return Bool(x.Is(y) == (op == syntax.Equal))
	}
	if op == syntax.BitOr && joinsUnions(x) && joinsUnions(y) && (x.Given() || y.Given()) {
		return t.union(x, y)
	}
	panic(badOperands(op, x, y))
}

func isPlainSequence(v Value) bool {
	switch v.Object().(type) {
	case *List, *Tuple, *Range:
		return true
	}
	return false
}

func arithmetic(op syntax.Op, x, y Value) (Value, bool) {
	switch {
	case (x.tag()|y.tag())&fractional != 0:
		return floatArithmetic(op, toFloat(x), toFloat(y))
	case x.has(BoolKind) && y.has(BoolKind) && syntax.BitAnd <= op && op <= syntax.BitXor:
		result, _ := intArithmetic(op, x.Int(), y.Int())
		return Bool(result.bits != 0), true
	case !x.isObject() && !y.isObject():
		if result, ok := intArithmetic(op, x.Int(), y.Int()); ok {
			return result, true
		}
	}
	return bigArithmetic(op, x, y)
}

// Update is "x op= y". It returns what the target should hold.
func (t *Thread) Update(op syntax.Op, x, y Value) Value {
	if updater, ok := x.Object().(Updater); ok {
		if result, ok := updater.Update(t, op, y); ok {
			if dict, embedded := AsDict(x); embedded && result == Of(dict) {
				return x
			}
			return result
		}
	}
	return t.Binary(op, x, y)
}

// Unary is "op x", or abs(x).
func (t *Thread) Unary(op syntax.Op, x Value) Value {
	switch {
	case op == syntax.Not:
		return Bool(!t.Truth(x))
	case x.Kind() == FloatKind && op != syntax.Invert:
		return Float(signed(op, x.Float())).With(x.Flavour())
	case x.Flavour() != Python:
		return t.Library().Scalars.Unary(t, op, x)
	case x.IsNumber() && !x.has(FloatKind):
		return signedInt(op, x)
	}
	if operand, ok := x.Object().(UnaryOperand); ok {
		if result, ok := operand.Unary(t, op); ok {
			return result
		}
	}
	err := fault.New(fault.Type, "`%s` does not work on %s", op, Describe(x))
	if isPlainSequence(x) {
		panic(err.WithHint(useAnArray))
	}
	panic(adviseOn(x, err))
}

func signed(op syntax.Op, x float64) float64 {
	switch op {
	case syntax.Negate:
		return -x
	case syntax.Abs:
		return math.Abs(x)
	}
	return x
}

func signedInt(op syntax.Op, x Value) Value {
	small := !x.isObject() && x.Int() != math.MinInt64
	switch negate := op == syntax.Negate || op == syntax.Abs && relateNumbers(x, Int(0)) == below; {
	case op == syntax.Invert:
		return BigInt(new(big.Int).Not(x.Big()))
	case negate && small:
		return Int(-x.Int())
	case negate:
		return BigInt(new(big.Int).Neg(x.Big()))
	case small:
		return Int(x.Int())
	}
	return x
}

const useAnArray = "To work on every item at once, make an array with `np.array(...)`."

func badOperands(op syntax.Op, x, y Value) *fault.Error {
	err := fault.New(fault.Type, "`%s` does not work between %s and %s", op, Describe(x), Describe(y))
	err.Python = pythonWording(op, TypeOf(x), TypeOf(y))
	_, leftText := x.Text()
	_, rightText := y.Text()
	switch {
	case op == syntax.BitXor:
		return err.WithHint("For a power, write `**`.")
	case op == syntax.BitAnd || op == syntax.BitOr:
		return err.WithHint("Put each comparison in brackets, as in `(x > 0) & (x < 1)`.")
	case leftText && y.IsNumber() || rightText && x.IsNumber():
		return err.WithHint("Turn the number into text with `str(...)`, or the text into a number with `float(...)`.")
	case isPlainSequence(x) && (y.IsNumber() || op != syntax.Add) || isPlainSequence(y) && x.IsNumber():
		return err.WithHint(useAnArray)
	}
	return adviseOn(x, adviseOn(y, err))
}

func pythonWording(op syntax.Op, x, y *Type) string {
	left, right, sequence := x.qualifiedName(), y.qualifiedName(), x == StrType || x == ListType || x == TupleType
	switch {
	case op.IsComparison():
		return "'" + op.String() + "' not supported between instances of '" + left + "' and '" + right + "'"
	case op == syntax.Add && sequence:
		return "can only concatenate " + left + ` (not "` + right + `") to ` + left
	case op == syntax.Mul && sequence:
		return "can't multiply sequence by non-int of type '" + right + "'"
	}
	sign := strings.Replace(op.String(), "**", "** or pow()", 1)
	return "unsupported operand type(s) for " + sign + ": '" + left + "' and '" + right + "'"
}
