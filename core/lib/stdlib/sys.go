package stdlib

import (
	"math"

	"drawbook/core/interp"
)

// installSys adds the little of sys that scripts use. Its parts are modules, since those hold names.
func installSys(l *interp.Library) {
	sys, limits, out := l.Import("sys", "sys"), l.Import("sys.float_info", "sys.float_info"), l.Import("sys.stdout", "sys.stdout")
	sys.Set("maxsize", interp.Int(int64(math.MaxInt64)))
	sys.Set("float_info", interp.Of(limits))
	sys.Set("stdout", interp.Of(out))
	for name, x := range map[string]float64{"epsilon": 0x1p-52, "min": 0x1p-1022, "max": math.MaxFloat64} {
		limits.Set(name, interp.Float(x))
	}
	nothing := func(*thread, []value) value { return interp.None }
	sys.Set("setrecursionlimit", interp.Of(declare("setrecursionlimit(limit, /)", "", "", nothing))) // the limit is fixed, and high
	out.Set("flush", interp.Of(declare("flush()", "", "", nothing)))
	out.Set("write", interp.Of(declare("write(text, /)", "", "", func(t *thread, args []value) value {
		t.Print(t.Text(args[0], "`text`"))
		return interp.Int(t.Len(args[0]))
	})))
}
