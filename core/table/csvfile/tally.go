package csvfile

import (
	"math"
	"strings"
)

// tally adds up some rows of a column, as a spreadsheet's user might have.
type tally struct {
	values         any
	sum, largest   float64
	unit           float64 // of the last decimal place in use
	count, nonzero int
	negative       bool
}

type tallies []tally

func newTallies(columns []Column) tallies {
	all := make(tallies, len(columns))
	for c, column := range columns {
		all[c] = tally{values: column.Values, unit: 1}
	}
	return all
}

func (all tallies) add(from, to int) {
	for c := range all {
		switch values := all[c].values.(type) {
		case []int64:
			addValues(&all[c], values[from:to])
		case []float64:
			addValues(&all[c], values[from:to])
		}
	}
}

func addValues[T int64 | float64](t *tally, values []T) {
	for _, value := range values {
		x := float64(value)
		if math.IsNaN(x) {
			continue
		}
		if t.sum, t.count = t.sum+x, t.count+1; x != 0 {
			t.nonzero++
		}
		if size := math.Abs(x); size > t.largest {
			t.largest = size
		}
		t.negative = t.negative || x < 0
		if t.count <= sampleRecords && x != math.Trunc(x) {
			t.unit = min(t.unit, lastUnit(x))
		}
	}
}

// lastUnit is 1 for 12, and 0.01 for 1.25.
func lastUnit(x float64) float64 {
	text := FormatFloat(x)
	_, decimals, _ := strings.Cut(text, ".")
	if len(decimals) >= len(powersOfTen) || strings.Contains(text, "e") {
		return 1e-13 * math.Abs(x)
	}
	return 1 / powersOfTen[len(decimals)]
}

// evidence counts the values that a row sums up.
type evidence struct {
	columns int
	all     int
	clear   int // of those, where a sum exceeds every value, or a mean has more decimals than any
	plain   int // of those, where no value is negative and the sum is over twice the largest and hardly a coincidence
}

func (e *evidence) add(values int, clear, plain bool) {
	e.columns, e.all = e.columns+1, e.all+values
	if clear {
		e.clear += values
	}
	if plain {
		e.plain += values
	}
}

// compare holds a row against the sums and the means. It finds nothing unless half of the row's numbers agree.
func (all tallies) compare(at int) (sums, means evidence) {
	numbers := 0
	for _, t := range all {
		got := math.NaN()
		switch values := t.values.(type) {
		case []int64:
			got = float64(values[at])
		case []float64:
			got = values[at]
		}
		if t.nonzero == 0 || math.IsNaN(got) {
			continue
		}
		numbers++
		// A spreadsheet works with every digit, and saves those that it shows.
		n, rounding := float64(t.count), t.unit/2
		if t.unit == 1 {
			rounding = 0
		}
		if size := math.Abs(got); size != t.largest && math.Abs(got-t.sum) <= float64((n+1)*rounding)+float64(1e-12*size) {
			// One skewed column often comes that near by chance.
			telling := sums.columns > 0 || math.Abs(got-t.sum) <= 1e-12*size || size > 1e4*(n+1)*rounding
			sums.add(t.nonzero, size > t.largest, telling && size > 2*t.largest && !t.negative)
		} else if unit := lastUnit(got); math.Abs(got-t.sum/n) <= unit/2+rounding {
			means.add(t.count, unit < t.unit, false)
		}
	}
	if 2*sums.columns < numbers {
		sums = evidence{}
	}
	if 2*means.columns < numbers {
		means = evidence{}
	}
	return sums, means
}
