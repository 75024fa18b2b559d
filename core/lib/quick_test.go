package lib_test

import (
	"slices"
	"testing"

	"drawbook/core/book/prelude"
	"drawbook/core/lang/interp"
)

const quickOperands = `class Sevens:
    def __next__(self): return 7
from collections import deque
operands = [0, -3, 2**70, True, 2.5, -0.0, 1e308, math.inf, math.nan, np.float32(0.1), np.float64(2.675), np.int64(4),
    "a", None, float, [], [3, 1, 4], {-3: 2}, {1}, deque([1, 2]), Sevens(), "12", "inf", "", ["a", "b"]]`

// outcome describes what a call gives and what it leaves in its arguments, which are picked from fresh operands.
func outcome(thread *interp.Thread, operands []interp.Value, picks []int, run func(args []interp.Value) interp.Value) (text string) {
	args := make([]interp.Value, len(picks))
	for i, pick := range picks {
		args[i] = operands[pick]
		if slices.Contains([]string{"list", "dict", "set", "deque"}, interp.TypeOf(args[i]).Name) {
			args[i] = thread.Call(interp.Of(interp.TypeOf(args[i])), args[i])
		}
	}
	err := thread.Try(func() {
		result := run(args)
		text = thread.Repr(interp.NewTuple(append(args, result, interp.Of(interp.TypeOf(result)))...))
	})
	if err != nil {
		return err.Message
	}
	return text
}

func TestQuickPathsOfPythonAgreeWithTheirDeclarations(t *testing.T) {
	session := interp.NewSession(prelude.Library())
	if err := session.NewThread(interp.Host{}).Run(quickOperands).Error; err != nil {
		t.Fatal(err)
	}
	thread := session.NewThread(interp.Host{})
	operands := thread.Items(thread.Lookup(session.Global("operands")))
	var choices [][]int
	for i := range operands {
		choices = append(choices, []int{i})
		for j := range operands {
			choices = append(choices, []int{i, j}, []int{i, j, 0})
		}
	}
	for _, entry := range prelude.Library().Entries {
		if entry.Quick == nil || entry.Section != interp.PythonSection && entry.Section != "Python's library" {
			continue
		}
		params, defaults := entry.Params()
		declared := func(args []interp.Value) interp.Value {
			return entry.Run(thread, thread.Bind(entry.Name(), params, defaults, args, nil))
		}
		taken := 0
		quick := func(args []interp.Value) interp.Value {
			if result, ok := entry.Quick(thread, args); ok {
				taken++
				return result
			}
			return declared(args)
		}
		for _, picks := range choices {
			if entry.IsMethod() && interp.TypeOf(operands[picks[0]]).Name+"." != entry.Prefix {
				continue
			}
			if got, want := outcome(thread, operands, picks, quick), outcome(thread, operands, picks, declared); got != want {
				t.Errorf("%s%s of operands %v: the quick path gives %s, not %s", entry.Prefix, entry.Name(), picks, got, want)
			}
		}
		if taken == 0 {
			t.Errorf("no operands take the quick path of %s%s", entry.Prefix, entry.Name())
		}
	}
}
