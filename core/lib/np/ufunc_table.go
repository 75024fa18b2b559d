package np

import (
	"drawbook/core/array"
	"drawbook/core/interp"
)

func unaryUfuncs() []*interp.Builtin {
	const small, mixed, special = "[0, 0.5, 1]", "[-1.5, 0, 2.5]", "[1, np.inf, np.nan]"
	return []*interp.Builtin{
		unaryUfunc(array.Sqrt, "The square root of each item.", "[1, 4, 9]"),
		unaryUfunc(array.Cbrt, "The cube root of each item.", "[1, 8, -27]"),
		unaryUfunc(array.Square, "The square of each item.", mixed),
		unaryUfunc(array.Reciprocal, "1 divided by each item; integers stay integers.", "[1.0, 2, 4]"),
		unaryUfunc(array.Exp, "The number e to the power of each item.", small),
		unaryUfunc(array.Exp2, "2 to the power of each item.", small),
		unaryUfunc(array.Expm1, "The value of exp(x) - 1, accurate also for tiny x.", "1e-20"),
		unaryUfunc(array.Log, "The natural logarithm of each item.", "[1, np.e]"),
		unaryUfunc(array.Log2, "The logarithm of each item to base 2.", "[1, 8]"),
		unaryUfunc(array.Log10, "The logarithm of each item to base 10.", "[1, 1000]"),
		unaryUfunc(array.Log1p, "The value of log(1 + x), accurate also for tiny x.", "1e-20"),
		unaryUfunc(array.Sin, "The sine of each angle, in radians.", small),
		unaryUfunc(array.Cos, "The cosine of each angle, in radians.", small),
		unaryUfunc(array.Tan, "The tangent of each angle, in radians.", small),
		unaryUfunc(array.Arcsin, "The inverse sine of each item.", small),
		unaryUfunc(array.Arccos, "The inverse cosine of each item.", small),
		unaryUfunc(array.Arctan, "The inverse tangent of each item.", small),
		unaryUfunc(array.Sinh, "The hyperbolic sine of each item.", small),
		unaryUfunc(array.Cosh, "The hyperbolic cosine of each item.", small),
		unaryUfunc(array.Tanh, "The hyperbolic tangent of each item.", small),
		unaryUfunc(array.Arcsinh, "The inverse hyperbolic sine of each item.", small),
		unaryUfunc(array.Arccosh, "The inverse hyperbolic cosine of each item.", "[1, 2]"),
		unaryUfunc(array.Arctanh, "The inverse hyperbolic tangent of each item.", "[0, 0.5]"),
		unaryUfunc(array.Radians, "Degrees turned into radians.", "[90, 180]"),
		unaryUfunc(array.Degrees, "Radians turned into degrees.", "np.pi"),
		unaryUfunc(array.Absolute, "The size of each item, without its sign. Also np.abs.", mixed),
		unaryUfunc(array.Fabs, "The size of each item, as a float.", "[-1, 2]"),
		unaryUfunc(array.Sign, "The sign of each item: -1, 0 or 1.", mixed),
		unaryUfunc(array.Negative, "Each item with its sign reversed.", mixed),
		unaryUfunc(array.Positive, "A copy of the numbers.", mixed),
		unaryUfunc(array.Conjugate, "The complex conjugate of each item.", mixed),
		unaryUfunc(array.Floor, "Each item rounded down.", mixed),
		unaryUfunc(array.Ceil, "Each item rounded up.", mixed),
		unaryUfunc(array.Trunc, "Each item rounded towards zero.", mixed),
		unaryUfunc(array.Rint, "Each item rounded to the nearest whole number; halves go to the even one.", mixed),
		unaryUfunc(array.IsNaN, "Which items are NaN.", special),
		unaryUfunc(array.IsInf, "Which items are infinite.", special),
		unaryUfunc(array.IsFinite, "Which items are neither NaN nor infinite.", special),
		unaryUfunc(array.Signbit, "Which items have a minus sign.", mixed),
		unaryUfunc(array.LogicalNot, "Which items are false or zero.", mixed),
		unaryUfunc(array.Invert, "The operator ~: not for True and False, flipped bits for integers.", "[True, False]"),
	}
}

func installBinaryUfuncs(l *interp.Library, m *interp.Module) {
	const numbers, truths = "[7, -7], 2", "[True, True], [True, False]"
	section := l.Entries[len(l.Entries)-1].Section
	for _, u := range []*Ufunc{
		binaryUfunc(array.Add, "The operator +, as a function.", numbers),
		binaryUfunc(array.Subtract, "The operator -, as a function.", numbers),
		binaryUfunc(array.Multiply, "The operator *, as a function.", numbers),
		binaryUfunc(array.Divide, "The operator /, as a function.", numbers),
		binaryUfunc(array.FloorDivide, "The operator //, as a function.", numbers),
		binaryUfunc(array.Remainder, "The operator %, as a function: the result has the divisor's sign. Also np.mod.", numbers),
		binaryUfunc(array.Fmod, "The remainder that has the sign of x1.", numbers),
		binaryUfunc(array.Power, "The operator **, as a function.", numbers),
		binaryUfunc(array.FloatPower, "Powers worked out in floats.", "2, [-1, 70]"),
		binaryUfunc(array.Maximum, "The larger of each pair of items.", numbers),
		binaryUfunc(array.Minimum, "The smaller of each pair of items.", numbers),
		binaryUfunc(array.Fmax, "The larger of each pair, skipping NaN.", "[1, np.nan], 0"),
		binaryUfunc(array.Fmin, "The smaller of each pair, skipping NaN.", "[1, np.nan], 2"),
		binaryUfunc(array.GCD, "The greatest common divisor of each pair.", "[12, 9], 18"),
		binaryUfunc(array.LCM, "The least common multiple of each pair.", "[4, 9], 6"),
		binaryUfunc(array.Hypot, "The distance of each point (x1, x2) from the origin.", "3, 4"),
		binaryUfunc(array.Arctan2, "The angle of each point (x2, x1), from -pi to pi.", "1, [1, -1]"),
		binaryUfunc(array.Copysign, "The size of x1 with the sign of x2.", "3, [1, -1]"),
		binaryUfunc(array.Heaviside, "A step: 0 below zero, 1 above, and x2 at zero.", "[-1, 0, 1], 0.5"),
		binaryUfunc(array.LogAddExp, "The value of log(exp(x1) + exp(x2)), without overflow.", "-1000, -1000"),
		binaryUfunc(array.LogAddExp2, "The value of log2(2**x1 + 2**x2), without overflow.", "-2000, -2000"),
		binaryUfunc(array.Equal, "The operator ==, as a function.", numbers),
		binaryUfunc(array.NotEqual, "The operator !=, as a function.", numbers),
		binaryUfunc(array.Less, "The operator <, as a function.", numbers),
		binaryUfunc(array.LessEqual, "The operator <=, as a function.", numbers),
		binaryUfunc(array.Greater, "The operator >, as a function.", numbers),
		binaryUfunc(array.GreaterEqual, "The operator >=, as a function.", numbers),
		binaryUfunc(array.LogicalAnd, "Where both items are true.", truths),
		binaryUfunc(array.LogicalOr, "Where at least one item is true.", truths),
		binaryUfunc(array.LogicalXor, "Where exactly one item is true.", truths),
		binaryUfunc(array.BitwiseAnd, "The operator &, as a function.", numbers),
		binaryUfunc(array.BitwiseOr, "The operator |, as a function.", numbers),
		binaryUfunc(array.BitwiseXor, "The operator ^, as a function.", numbers),
		binaryUfunc(array.LeftShift, "The operator <<, as a function.", numbers),
		binaryUfunc(array.RightShift, "The operator >>, as a function.", numbers),
	} {
		m.Set(u.Op.Name, interp.Of(u))
		l.Entries = append(l.Entries, interp.Entry{Section: section, Prefix: "np.", Builtin: u.Builtin})
	}
	l.Document("np.add", ufuncType.Methods(ufuncMethods()...))
}
