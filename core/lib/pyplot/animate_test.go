package pyplot

import (
	"slices"
	"testing"

	"drawbook/core/num/array"
)

func TestALongSampleFillsItsBarsAsAShortOneDoes(t *testing.T) {
	values, edges := slices.Repeat([]float64{2, -1, 0, 0.5, 4, 1, 9, 3}, 1<<19), []float64{0, 1, 2.5, 4}
	countFirst := prefixCounter(values, edges)
	for _, count := range []int{0, 5, 100_003, len(values)} {
		if got, want := countFirst(count), array.BinCounts(values[:count], edges, nil); !slices.Equal(got, want) {
			t.Errorf("the first %d values give %v, not %v", count, got, want)
		}
	}
}
