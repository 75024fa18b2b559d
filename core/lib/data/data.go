// Package data declares tables, statistics and random processes for cells.
package data

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"drawbook/core/array"
	"drawbook/core/fault"
	"drawbook/core/interp"
	"drawbook/core/lib/np"
)

type (
	thread = interp.Thread
	value  = interp.Value
)

var declare = interp.Declare

// Install adds the three sections to a library.
func Install(l *interp.Library) {
	l.Section("Tables")
	l.Define(readCSV, parseCSV, download)
	l.DefineType(tableType)
	l.Document("table", tableType)
	l.Document("groups", groupsType)

	l.Section("Statistics")
	l.Define(summaries...)
	l.Document("curve", curveType)
	l.Define(linearFit)
	l.Document("line", lineType)
	l.Define(bootstrap)
	l.Document("boot", bootstrapType)
	l.Define(significanceTests...)
	l.Document("test", testType)

	l.Section("Walks, chains and updating")
	l.Define(walks...)
	l.DefineType(chainType)
	l.Document("chain", chainType)
	l.Define(bayesUpdate)
	l.Document("belief", beliefType)
}

// option reads one of a few words.
func option[T any](t *thread, v value, what string, choices map[string]T) T {
	choice, known := choices[t.Text(v, what)]
	if !known {
		panic(fault.New(fault.Value, "%s must be one of %q, not %s", what, slices.Sorted(maps.Keys(choices)), t.Repr(v)))
	}
	return choice
}

// oneOrMany reads a single value, or a list of them.
func oneOrMany(t *thread, v value) []value {
	if _, isText := v.Text(); isText || !interp.CanIterate(v) {
		return []value{v}
	}
	return t.Items(v)
}

// names reads a string, or lists of strings. The result is never nil.
func names(t *thread, v value, what string) []string {
	all := []string{}
	for _, group := range oneOrMany(t, v) {
		for _, name := range oneOrMany(t, group) {
			all = append(all, t.Text(name, what))
		}
	}
	return all
}

// fresh hands over values that nothing else holds.
func fresh(t *thread, values []float64, shape ...int) value {
	return np.Wrap(t, array.Of(values, shape...))
}

// lent shows values that their owner keeps.
func lent(t *thread, values []float64, shape ...int) value {
	return np.Wrap(t, array.Of(values, shape...).Frozen())
}

// shaped gives values a shape; without axes, that is one number.
func shaped(t *thread, values []float64, shape []int) value {
	return np.Result(t, array.Of(values).Reshape(shape...))
}

// brief writes a number for a summary.
func brief(x float64) string { return strings.ToLower(strconv.FormatFloat(x, 'g', 5, 64)) }
