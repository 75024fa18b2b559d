package array

import (
	"math"
)

// Linspace returns count values from start to stop, both included, each as
// NumPy rounds it. The ends may be arrays; the values run along a new first axis.
func Linspace(start, stop *Array, count int, endpoint bool) (values, step *Array) {
	dtype := atLeastFloat(ResultType(start, stop))
	start, stop = start.Cast(dtype), stop.Cast(dtype)
	width, steps := Subtract.Apply(stop, start), count-int(number(endpoint))
	ramp := Steps(0.0, 1, count).Cast(dtype).OnAxis(0, len(width.shape)+1)
	step = Divide.Apply(width, Weak(float64(steps)))
	switch {
	case steps <= 0:
		values, step = Multiply.Apply(ramp, width), Scalar(math.NaN())
	case countTrue(step.Bools()) < int64(step.size): // the step underflows
		values = Multiply.Apply(Divide.Apply(ramp, Weak(float64(steps))), width)
	default:
		values = ramp
		if !Multiply.Overwrite(ramp, ramp, step) {
			values = Multiply.Apply(ramp, step)
		}
	}
	Add.Into(values, values, start)
	if endpoint && count > 1 {
		values.Row(count - 1).Assign(stop)
	}
	return values, step
}
