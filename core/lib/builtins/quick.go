package builtins

import (
	"math"

	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// These are the Quick paths of the built-ins that loops call most. Each takes the commonest
// arguments by position, with a method's receiver first, and leaves the rest to the declaration.
// What makes one is not inlined, since Go would then inline nothing in its copy of the closure.

// quickOfOne is for a call with one argument.
//
//go:noinline
func quickOfOne(run func(t *thread, x value) value) func(*thread, []value) (value, bool) {
	return func(t *thread, args []value) (value, bool) {
		if len(args) != 1 {
			return interp.None, false
		}
		return run(t, args[0]), true
	}
}

// quickOfTwo is for a call with two arguments, or a method's with one.
//
//go:noinline
func quickOfTwo(run func(t *thread, x, y value) value) func(*thread, []value) (value, bool) {
	return func(t *thread, args []value) (value, bool) {
		if len(args) != 2 {
			return interp.None, false
		}
		return run(t, args[0], args[1]), true
	}
}

// quickOfTexts is for a string's method with one string.
//
//go:noinline
func quickOfTexts(run func(text, part string) value) func(*thread, []value) (value, bool) {
	return func(t *thread, args []value) (value, bool) {
		if len(args) != 2 {
			return interp.None, false
		}
		text, isText := interp.As[*interp.Str](args[0])
		part, bothAre := interp.As[*interp.Str](args[1])
		if !isText || !bothAre {
			return interp.None, false
		}
		return run(text.Str(t), part.Str(t)), true
	}
}

func quickLen(t *thread, args []value) (value, bool) {
	if len(args) != 1 {
		return interp.None, false
	}
	return interp.Int(t.Len(args[0])), true
}

func quickAbs(t *thread, args []value) (value, bool) {
	if len(args) != 1 {
		return interp.None, false
	}
	return t.Unary(syntax.Abs, args[0]), true
}

//go:noinline
func quickExtreme(name string, beats syntax.Op) func(*thread, []value) (value, bool) {
	return func(t *thread, args []value) (value, bool) {
		switch len(args) {
		case 0:
			return interp.None, false
		case 1:
			best := bestOf(t, args[0], beats, interp.None, interp.Absent)
			if best.IsAbsent() {
				panic(noItems(name))
			}
			return best, true
		}
		best := args[0]
		for _, item := range args[1:] {
			if t.Holds(beats, item, best) {
				best = item
			}
		}
		return best, true
	}
}

func quickIsInstance(t *thread, args []value) (value, bool) {
	if len(args) != 2 {
		return interp.None, false
	}
	return interp.Bool(t.Matches(interp.TypeOf(args[0]), args[1])), true
}

func quickInt(t *thread, args []value) (value, bool) {
	switch {
	case len(args) != 1:
		return interp.Int(0), len(args) == 0
	case args[0].Kind() == interp.FloatKind:
		return interp.Truncate(args[0].Float()), true
	case args[0].Kind() == interp.IntKind || args[0].Kind() == interp.BoolKind:
		return interp.Int(args[0].Int()), true
	default:
		if text, ok := interp.As[*interp.Str](args[0]); ok {
			return parseInt(t, text.Str(t), 10), true
		}
	}
	return interp.None, false
}

func quickFloat(_ *thread, args []value) (value, bool) {
	if len(args) != 1 {
		return interp.Float(0), len(args) == 0
	}
	if kind := args[0].Kind(); kind == interp.FloatKind || kind == interp.IntKind {
		return interp.Float(args[0].Float()), true
	}
	text, isText := interp.As[*interp.Str](args[0])
	return interp.Float(math.Inf(1)), isText && text.Str(nil) == "inf"
}

func quickRound(_ *thread, args []value) (value, bool) {
	switch {
	case len(args) == 0 || args[0].Kind() != interp.FloatKind:
	case len(args) == 1:
		return interp.Truncate(math.RoundToEven(args[0].Float())), true
	case len(args) == 2 && args[0].Flavour() == interp.Python && args[1].Kind() == interp.IntKind:
		return interp.Float(roundFloat(args[0].Float(), int(args[1].Int()))), true
	}
	return interp.None, false
}

func quickSum(t *thread, args []value) (value, bool) {
	if len(args) != 1 {
		return interp.None, false
	}
	return sum(t, args[0], interp.Int(0)), true
}

func quickRange(_ *thread, args []value) (value, bool) {
	switch {
	case len(args) == 0 || args[0].Kind() != interp.IntKind:
	case len(args) == 1:
		return interp.Of(&interp.Range{Stop: args[0].Int(), Step: 1}), true
	case len(args) == 2 && args[1].Kind() == interp.IntKind:
		return interp.Of(&interp.Range{Start: args[0].Int(), Stop: args[1].Int(), Step: 1}), true
	}
	return interp.None, false
}

func quickAppend(t *thread, args []value) (value, bool) {
	if len(args) != 2 {
		return interp.None, false
	}
	args[0].Object().(*interp.List).Append(t, args[1])
	return interp.None, true
}

func quickPop(t *thread, args []value) (value, bool) {
	list := args[0].Object().(*interp.List)
	switch len(args) {
	case 1:
		return popAt(t, list, interp.Int(-1)), true
	case 2:
		return popAt(t, list, args[1]), true
	}
	return interp.None, false
}

func quickGet(t *thread, args []value) (value, bool) {
	if len(args) != 2 && len(args) != 3 {
		return interp.None, false
	}
	dict, _ := interp.AsDict(args[0])
	if found, ok := dict.Get(t, args[1]); ok {
		return found, true
	}
	if len(args) == 3 {
		return args[2], true
	}
	return interp.None, true
}

func quickAdd(t *thread, args []value) (value, bool) {
	if len(args) != 2 {
		return interp.None, false
	}
	args[0].Object().(*interp.Set).Add(t, args[1])
	return interp.None, true
}
