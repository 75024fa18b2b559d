package data

import (
	"maps"
	"slices"

	"drawbook/core/interp"
)

// option reads one of a few words.
func option[T any](t *thread, v value, what string, choices map[string]T) T {
	return choices[t.Word(v, what, slices.Sorted(maps.Keys(choices))...)]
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
