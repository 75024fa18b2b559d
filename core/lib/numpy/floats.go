package numpy

import (
	"math"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
	"drawbook/core/num/array"
)

// floatFormat describes an IEEE binary format.
type floatFormat struct {
	fraction, maxExponent, digits int
	resolution                    float64
}

func formatOf(dtype array.DType) floatFormat {
	if dtype.Kind() != array.FloatKind {
		panic(fault.New(fault.Value, "this is for floats, not %s", dtype).WithHint("For the limits of integers, use `np.iinfo`."))
	}
	return [...]floatFormat{{10, 16, 3, 1e-3}, {23, 128, 6, 1e-6}, {52, 1024, 15, 1e-15}}[dtype-array.Float16]
}

func (f floatFormat) largest() float64 { return math.Ldexp(2-f.gap(1), f.maxExponent-1) }

// gap returns the distance from a finite x to the next float away from zero.
func (f floatFormat) gap(x float64) float64 {
	_, exponent := math.Frexp(max(math.Abs(x), math.Ldexp(1, 2-f.maxExponent)))
	return math.Ldexp(1, exponent-1-f.fraction)
}

// next returns the float after x on the way to target.
func (f floatFormat) next(x, target float64) float64 {
	switch {
	case x == target:
		return target
	case math.IsNaN(x) || math.IsNaN(target):
		return nan
	case math.IsInf(x, 0):
		return math.Copysign(f.largest(), x)
	}
	if f.fraction == 52 {
		return math.Nextafter(x, target)
	}
	// The gap below a power of two is half the one above, so look at it from the side of the target.
	after := x + math.Copysign(f.gap(math.Nextafter(x, target)), target-x)
	if after == 0 {
		return math.Copysign(0, x)
	}
	return after
}

// bits lists the functions that look at how numbers are stored.
func bits() []*interp.Builtin {
	return []*interp.Builtin{
		bind.Pure("finfo(dtype)", "The limits of a float dtype: eps, max, min, tiny and more.", "np.finfo(float).eps", floatLimits),
		bind.Pure("iinfo(int_type)", "The limits of an integer dtype: min, max and bits.", "np.iinfo(np.int64).max", intLimits),
		bind.Pure("nextafter(x1, x2, /)", "The float next to x1, on the way to x2.", "np.nextafter(1, 2)",
			computes(func(c call) *array.Array {
				x, targets := operands(c.Thread, array.Copysign, c.Arg("x1"), c.Arg("x2"))
				return stepFloats(array.Copysign.Apply(x, targets), x, targets, floatFormat.next)
			})),
		bind.Pure("spacing(x, /)", "The gap between each item and the next float.", "np.spacing(np.float32([1, 1e7]))",
			computes(func(c call) *array.Array {
				x := c.array("x")
				return stepFloats(array.Fabs.Apply(x), x, x, func(f floatFormat, x, _ float64) float64 {
					if x < 0 && f.fraction > 10 { // NumPy's float16 always looks upwards
						return f.next(x, math.Inf(-1)) - x
					}
					return f.next(x, math.Inf(1)) - x
				})
			})),
		bind.Pure("binary_repr(num, width=None)", "The binary digits of an integer that is not negative.", "np.binary_repr(5, width=8)",
			func(c call) interp.Value {
				if c.Int("num") < 0 {
					panic(fault.New(fault.Unsupported, "`binary_repr` of a negative number is not supported").WithHint("Use `bin(...)`."))
				}
				digits := strconv.FormatInt(int64(c.Int("num")), 2)
				padding := c.IntOr("width", len(digits)) - len(digits)
				if padding < 0 {
					panic(fault.New(fault.Value, "%d needs %d binary digits, which is more than `width`", c.Int("num"), len(digits)))
				}
				memory.Reserve(padding, 1)
				return interp.String(strings.Repeat("0", padding) + digits)
			}),
	}
}

// stepFloats returns step of each pair, with the shape and dtype of model.
func stepFloats(model, x, y *array.Array, step func(f floatFormat, x, y float64) float64) *array.Array {
	dtype, out := model.DType(), array.New(array.Float64, model.Shape()...)
	pair := array.Broadcast(x.Cast(dtype), y.Cast(dtype))
	format, results, seconds := formatOf(dtype), out.Floats(), pair[1].Floats()
	for i, first := range pair[0].Floats() {
		results[i] = step(format, first, seconds[i])
	}
	return out.Cast(dtype)
}

func floatLimits(c call) interp.Value {
	dtype := c.dtype("dtype", array.Float64)
	format := formatOf(dtype)
	number := func(x float64) interp.Value { return Result(c.Thread, array.Scalar(x).Cast(dtype)) }
	eps, tiny := format.gap(1), math.Ldexp(1, 2-format.maxExponent)
	return interp.Of(&record{"finfo", map[string]interp.Value{
		"eps": number(eps), "epsneg": number(eps / 2), "max": number(format.largest()), "min": number(-format.largest()),
		"tiny": number(tiny), "smallest_normal": number(tiny), "smallest_subnormal": number(format.gap(0)),
		"resolution": number(format.resolution), "precision": interp.Int(format.digits), "nmant": interp.Int(format.fraction),
		"maxexp": interp.Int(format.maxExponent), "minexp": interp.Int(2 - format.maxExponent),
		"bits": interp.Int(8 * dtype.ItemSize()), "dtype": dtypeValue(dtype),
	}})
}

func intLimits(c call) interp.Value {
	dtype := c.dtype("int_type", array.Float64)
	if dtype.Kind() != array.IntKind {
		panic(fault.New(fault.Value, "`iinfo` is for integers, not %s", dtype).WithHint("For floats, use `np.finfo`."))
	}
	least, most := dtype.Range()
	largest := interp.Int(most)
	if dtype == array.Uint64 {
		largest = c.Binary(syntax.Add, c.Binary(syntax.Add, largest, largest), interp.Int(1))
	}
	return interp.Of(&record{"iinfo", map[string]interp.Value{
		"min": interp.Int(least), "max": largest, "bits": interp.Int(8 * dtype.ItemSize()), "dtype": dtypeValue(dtype),
	}})
}
