package optimize

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
)

// Program is a linear programme: minimise Cost·x, where x and then Rows·x lie between Lower and Upper.
type Program struct {
	Cost         []float64
	Rows         [][]float64
	Lower, Upper []float64
	MostSteps    int
	Step         func() // is called at each step
}

// Corner is where the simplex method ended.
type Corner struct {
	X []float64
	// Marginals has the slope of the least cost by the bound that holds each variable, and then each row; or 0.
	Marginals []float64
	Steps     int
	Status    Status
}

// After scaling, a slope or a pivot below this is rounding.
const negligibleSlope = 1e-9

// tableau holds the slopes of the basic variables, and last of the cost, by the others. Each row's value is a variable too.
type tableau struct {
	slopes              matrix
	basic, free         []int
	value, lower, upper []float64
	scale               []float64 // a variable is this times the caller's; the last is the cost
}

// SolveProgram is Dantzig's simplex method for bounded variables, on a dense tableau. While any is out of bounds, it minimises the
// sum of those excesses (Wolfe 1965). When it stalls, it goes by Bland's rule (1977), which cannot cycle.
// gonum's wants a standard form of full rank, and gives no marginals.
func SolveProgram(p Program) (v Corner) {
	const patience = 30
	t := newTableau(p)
	for i, lower := range t.lower {
		if lower > t.upper[i] || math.IsInf(lower, 1) || math.IsInf(t.upper[i], -1) {
			return Corner{Status: Infeasible}
		}
	}
	for stalls := 0; ; v.Steps++ {
		p.Step()
		slack := 1e-13 * largest(t.value)
		slopes, isFeasible := t.goal(slack)
		column := t.entering(slopes, stalls > patience)
		switch {
		case column < 0 && isFeasible:
			v.Status = Converged
			v.X, v.Marginals = t.solution()
			return v
		case column < 0:
			return Corner{Steps: v.Steps, Status: Infeasible}
		case v.Steps == p.MostSteps:
			return Corner{Steps: v.Steps, Status: TooManySteps}
		}
		switch distance := t.move(column, -math.Copysign(1, slopes[column]), slack, stalls > patience); {
		case math.IsInf(distance, 1):
			return Corner{Steps: v.Steps, Status: Unbounded}
		case distance > negligibleSlope:
			stalls = 0
		default:
			stalls++
		}
	}
}

// unitFor is a power of two near 1/size, so that scaling rounds nothing.
func unitFor(size float64) float64 {
	_, exponent := math.Frexp(size)
	return math.Ldexp(1, -exponent)
}

func newTableau(p Program) *tableau {
	m, n := len(p.Rows), len(p.Cost)
	t := &tableau{slopes: newMatrix(m+1, n), scale: slices.Repeat([]float64{1}, n+m+1), value: make([]float64, n+m)}
	for i, row := range append(p.Rows[:m:m], p.Cost) {
		copy(t.slopes[i], row)
	}
	for range 3 { // rows and columns take turns, since the units of either may be far apart
		t.scaleRows(t.slopes[:m])
		t.scaleColumns()
	}
	t.scaleRows(t.slopes)
	t.lower, t.upper = product(p.Lower, t.scale[:n+m]), product(p.Upper, t.scale[:n+m])
	for j := range n {
		t.free, t.value[j] = append(t.free, j), min(max(0, t.lower[j]), t.upper[j])
	}
	for i := range m {
		t.basic, t.value[n+i] = append(t.basic, n+i), fmath.Dot(t.slopes[i], t.value[:n])
	}
	return t
}

// middleSize is the geometric mean of the largest and the smallest size that is not 0.
func middleSize(x []float64) float64 {
	least := largest(x)
	for _, item := range x {
		if item != 0 {
			least = min(least, math.Abs(item))
		}
	}
	return math.Sqrt(least) * math.Sqrt(largest(x))
}

func (t *tableau) scaleRows(rows matrix) {
	for i, row := range rows {
		unit := unitFor(middleSize(row))
		copy(row, scaled(unit, row))
		t.scale[len(row)+i] *= unit
	}
}

func (t *tableau) scaleColumns() {
	column := make([]float64, len(t.slopes)-1)
	for j := range t.slopes[0] {
		for i := range column {
			column[i] = t.slopes[i][j]
		}
		unit := unitFor(middleSize(column))
		for _, row := range t.slopes {
			row[j] *= unit
		}
		t.scale[j] /= unit
	}
}

// side is -1 for a variable below its bounds, 1 for one above them, and otherwise 0.
func (t *tableau) side(variable int, slack float64) float64 {
	switch x := t.value[variable]; {
	case x < t.lower[variable]-slack-negligibleSlope:
		return -1
	case x > t.upper[variable]+slack+negligibleSlope:
		return 1
	}
	return 0
}

// goal gives the slopes of what is to be made smaller.
func (t *tableau) goal(slack float64) (slopes []float64, isFeasible bool) {
	slopes, isFeasible = make([]float64, len(t.free)), true
	for i, variable := range t.basic {
		if side := t.side(variable, slack); side != 0 {
			fmath.AddScaled(slopes, side, t.slopes[i])
			isFeasible = false
		}
	}
	if isFeasible {
		copy(slopes, t.slopes[len(t.basic)])
	}
	return slopes, isFeasible
}

// entering picks the column of a variable that can go downhill: the steepest, or the first by number. It is -1 if there is none.
func (t *tableau) entering(slopes []float64, byNumber bool) int {
	best := -1
	for j, variable := range t.free {
		x := t.value[variable]
		canMove := slopes[j] < -negligibleSlope && x < t.upper[variable] || slopes[j] > negligibleSlope && x > t.lower[variable]
		if canMove && (best < 0 || byNumber && variable < t.free[best] || !byNumber && math.Abs(slopes[j]) > math.Abs(slopes[best])) {
			best = j
		}
	}
	return best
}

// nextBound is the first that a variable meets on its way up or down.
func (t *tableau) nextBound(variable int, rate, slack float64) float64 {
	switch side := t.side(variable, slack); {
	case side*rate > 0:
		return rate * math.Inf(1)
	case side < 0 || side == 0 && rate < 0:
		return t.lower[variable]
	}
	return t.upper[variable]
}

// move takes a column's variable as far as it can go, swaps it with the one that stops it, and returns the distance.
func (t *tableau) move(column int, direction, slack float64, byNumber bool) float64 {
	const tie = 1e-12
	moved, stopper := t.free[column], -1
	bound := t.nextBound(moved, direction, slack)
	distance := math.Abs(bound - t.value[moved])
	for i, variable := range t.basic {
		rate := direction * t.slopes[i][column]
		if math.Abs(rate) <= negligibleSlope/100 {
			continue
		}
		next := t.nextBound(variable, rate, slack)
		room := max((next-t.value[variable])/rate, 0)
		winsTie := stopper >= 0 && room <= distance+tie &&
			(byNumber && variable < t.basic[stopper] || !byNumber && math.Abs(rate) > math.Abs(t.slopes[stopper][column]))
		if room < distance-tie || winsTie {
			distance, bound, stopper = room, next, i
		}
	}
	if math.IsInf(distance, 1) {
		return distance
	}
	t.value[moved] += float64(direction * distance)
	for i, variable := range t.basic {
		t.value[variable] += float64(direction * distance * t.slopes[i][column])
	}
	if stopper >= 0 {
		t.swap(stopper, column)
	}
	t.value[t.free[column]] = bound
	return distance
}

func (t *tableau) swap(row, column int) {
	t.basic[row], t.free[column] = t.free[column], t.basic[row]
	solved := t.slopes[row]
	pivot := solved[column]
	solved[column] = -1
	for j := range solved {
		solved[j] /= -pivot
	}
	for i, other := range t.slopes {
		if factor := other[column]; i != row && factor != 0 {
			other[column] = 0
			fmath.AddScaled(other, factor, solved)
		}
	}
}

func (t *tableau) solution() (x, marginals []float64) {
	marginals, x = make([]float64, len(t.value)), make([]float64, len(t.free))
	for j, variable := range t.free {
		x[j] = min(max(t.value[j], t.lower[j]), t.upper[j]) / t.scale[j]
		if slope := t.slopes[len(t.basic)][j]; math.Abs(slope) > negligibleSlope {
			marginals[variable] = slope * t.scale[variable] / t.scale[len(t.value)]
		}
	}
	return x, marginals
}
