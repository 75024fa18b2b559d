package interp

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/fmath"
	"drawbook/core/lang/syntax"
)

func floatArithmetic(op syntax.Op, x, y float64) (Value, bool) {
	if y == 0 && syntax.Div <= op && op <= syntax.Mod {
		panic(divisionByZero())
	}
	switch op {
	case syntax.Add:
		return Float(x + y), true
	case syntax.Sub:
		return Float(x - y), true
	case syntax.Mul:
		return Float(x * y), true
	case syntax.Div:
		return Float(x / y), true
	case syntax.FloorDiv:
		quotient, _ := floatDivide(x, y)
		return Float(quotient), true
	case syntax.Mod:
		_, remainder := floatDivide(x, y)
		return Float(remainder), true
	case syntax.Pow:
		return floatPower(x, y), true
	}
	return None, false
}

// floatDivide is divmod(x, y): the remainder takes the sign of y, and the
// quotient is the whole number that goes with it.
func floatDivide(x, y float64) (quotient, remainder float64) {
	remainder = fmath.Mod(x, y)
	quotient = math.Round((x - remainder) / y)
	if remainder == 0 {
		remainder = math.Copysign(0, y)
	} else if (remainder < 0) != (y < 0) {
		quotient, remainder = quotient-1, remainder+y
	}
	if quotient == 0 {
		quotient = math.Copysign(0, x/y)
	}
	return quotient, remainder
}

func floatPower(x, y float64) Value {
	result := x * x
	if y != 2 {
		result = fmath.Pow(x, y)
	}
	if result-result == 0 || x-x != 0 || y-y != 0 { // finite, or so was not an operand
		return Float(result)
	}
	switch {
	case x == 0:
		panic(fault.New(fault.ZeroDivision, "zero to a negative power"))
	case math.IsNaN(result):
		return NewComplex(complexPower(complex(x, 0), complex(y, 0)))
	}
	panic(powerTooLarge())
}

func powerTooLarge() *fault.Error {
	return fault.New(fault.Overflow, "this power is too large for a float").WithHint("Work with its logarithm.")
}
