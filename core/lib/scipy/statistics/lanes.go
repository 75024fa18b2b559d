package statistics

import (
	"fmt"
	"math"
	"slices"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/numpy"
	"drawbook/core/num/array"
)

// A reduction makes a few numbers from one lane of each sample.
type reduction struct {
	outputs  int
	least    int  // with fewer values in a sample, the results are NaN
	paired   bool // the samples have one length, and a missing value takes its partners with it
	takesNaN bool // otherwise a NaN that is not omitted makes every result NaN
}

type kernel func(c call, samples [][]float64) []float64

// declare makes a function whose first parameters are `samples` and `over`, which is (axis, nan_policy, keepdims).
// It gives one array for each output, in a tuple if there are several.
func (r reduction) declare(signature string, run kernel) *interp.Builtin {
	return pure(signature, func(c call) value { return r.apply(c, run) })
}

func (r reduction) apply(c call, run kernel) value {
	settings := c.List("over")
	policy := c.Thread.Word(settings[1], "`nan_policy`", "propagate", "omit", "raise")
	over := array.Over{KeepDims: c.Truth(settings[2])}
	if settings[0].Given() {
		over.Axes = c.axes(settings[0])
	}
	samples := aligned(c.arrays("samples"), over, r.paired)
	shape, lanes := over.Shape(samples[0]), make([]func(i int) []float64, len(samples))
	for s, sample := range samples {
		lanes[s] = laneReader(sample, over)
	}
	count, tooSmall := array.SizeOf(shape), false
	results, lane := memory.Make[float64](r.outputs*count), make([][]float64, len(samples))
	for i := range count {
		c.Tick()
		for s, read := range lanes {
			lane[s] = read(i)
		}
		usable := r.applyPolicy(lane, policy)
		if slices.ContainsFunc(lane, func(x []float64) bool { return len(x) < r.least }) {
			usable, tooSmall = false, true
		}
		var outputs []float64
		if usable {
			outputs = run(c, lane)
		} else {
			outputs = slices.Repeat(list(math.NaN()), r.outputs)
		}
		for k, output := range outputs {
			results[k*count+i] = output
		}
	}
	if tooSmall {
		c.Note(fmt.Sprintf("This needs at least %s in each sample, so the result is nan.", fault.Count(r.least, "value")))
	}
	return c.split(results, r.outputs, shape)
}

// laneReader converts long rows one at a time, which spares a copy of the whole sample.
func laneReader(sample *array.Array, over array.Over) func(i int) []float64 {
	var rows *array.Array
	if sample.NDim() == 2 && len(over.Axes) == 1 {
		rows = sample.MoveAxis(over.Axes[0], -1)
	} else {
		rows = array.Lanes(sample, over)
	}
	length := rows.Shape()[1]
	if length >= 1024 {
		return func(i int) []float64 { return rows.Row(i).Floats() }
	}
	all := rows.Floats()
	return func(i int) []float64 { return all[i*length:][:length:length] }
}

// split cuts results into so many arrays of one shape.
func (c call) split(results []float64, outputs int, shape []int) value {
	parts, count := make([]value, outputs), len(results)/outputs
	for k := range parts {
		parts[k] = c.wrap(results[k*count:][:count:count], shape...)
	}
	if outputs == 1 {
		return parts[0]
	}
	return interp.NewTuple(parts...)
}

func (c call) axes(v value) []int {
	tuple, several := interp.As[*interp.Tuple](v)
	if !several {
		return []int{c.Thread.Int(v, "`axis`")}
	}
	axes := make([]int, len(tuple.Items))
	for i, item := range tuple.Items {
		axes[i] = c.Thread.Int(item, "`axis`")
	}
	return axes
}

// aligned broadcasts the samples along the axes that stay, and if they are paired along the others too.
func aligned(samples []*array.Array, over array.Over, paired bool) []*array.Array {
	ndim := 1
	for _, sample := range samples {
		ndim = max(ndim, sample.NDim())
	}
	kept := make([][]int, len(samples))
	for s := range samples {
		for samples[s].NDim() < ndim {
			samples[s] = samples[s].ExpandDims(0)
		}
		kept[s] = array.Over{Axes: over.Axes, KeepDims: true}.Shape(samples[s])
		if first, own := over.Count(samples[0]), over.Count(samples[s]); paired && own != first && own != 1 && first != 1 {
			panic(fault.New(fault.Value, "the values must come in pairs, but the lengths are %d and %d", first, own))
		}
	}
	switch {
	case len(samples) == 1:
		return samples
	case paired:
		return array.Broadcast(samples...)
	}
	common := array.BroadcastShapes(kept...)
	for s, sample := range samples {
		samples[s] = sample.BroadcastTo(array.BroadcastShapes(common, sample.Shape())...)
	}
	return samples
}

func hasNaN(x []float64) bool { return slices.ContainsFunc(x, math.IsNaN) }

// applyPolicy reports whether the kernel should run. It may replace the lanes by copies without their NaNs.
func (r reduction) applyPolicy(lanes [][]float64, policy string) bool {
	switch {
	case !slices.ContainsFunc(lanes, hasNaN):
		return true
	case policy == "raise":
		panic(missingValues())
	case policy == "propagate":
		return r.takesNaN
	}
	given := slices.Clone(lanes)
	for s, x := range given {
		partners := given[s : s+1]
		if r.paired {
			partners = given
		}
		lanes[s] = memory.Make[float64](len(x))[:0]
		for i, value := range x {
			if !slices.ContainsFunc(partners, func(y []float64) bool { return math.IsNaN(y[i]) }) {
				lanes[s] = append(lanes[s], value)
			}
		}
	}
	return true
}

func missingValues() error {
	return fault.New(fault.Value, "the data have missing values (nan)").WithHint("Leave them out with `nan_policy=\"omit\"`.")
}

// formula declares a function of numbers, whose first so many parameters broadcast together.
func formula(signature string, inputs, outputs int, run func(c call, x []float64) []float64) *interp.Builtin {
	return pure(signature, func(c call) value {
		arrays, columns := make([]*array.Array, inputs), make([][]float64, inputs)
		for j, name := range c.Params()[:inputs] {
			arrays[j] = c.numbers(name)
		}
		arrays = array.Broadcast(arrays...)
		for j, a := range arrays {
			columns[j] = a.Floats()
		}
		count := arrays[0].Size()
		results, x := memory.Make[float64](outputs*count), make([]float64, inputs)
		for i := range count {
			c.Step()
			for j, column := range columns {
				x[j] = column[i]
			}
			for k, output := range run(c, x) {
				results[k*count+i] = output
			}
		}
		return c.split(results, outputs, arrays[0].Shape())
	})
}

// callOn gives a cell's function its own copy of x.
func (c call) callOn(name string, x []float64) *array.Array {
	result := c.Thread.Call(c.Function(name), c.wrap(memory.Clone(x), len(x)))
	return numpy.Numbers(c.Thread, result, "the result of "+c.What(name))
}

// numberOf is callOn for a function that must give one number.
func (c call) numberOf(name string, x []float64) float64 {
	result := c.callOn(name, x)
	if result.Size() != 1 {
		panic(fault.New(fault.Value, "%s must give one number, but it gives %d", c.What(name), result.Size()))
	}
	return result.Floats()[0]
}
