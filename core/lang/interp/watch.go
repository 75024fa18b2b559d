package interp

// Watcher stands between running code and each function of the library that it calls.
// It gives the result, which it gets from call or from elsewhere.
type Watcher func(callee Value, name string, args []Value, call func(args []Value) Value) Value

func (t *Thread) callWatched(callee Value, name string, args []Value, names []string) Value {
	return t.watcher(callee, name, args, func(args []Value) Value {
		t.passed = true
		return t.CallNamed(callee, args, names)
	})
}

func (t *Thread) takePass() (passed bool) {
	passed, t.passed = t.passed, false
	return passed
}

// Watch does work under a watcher. No loop is compiled meanwhile, since that would hide its calls.
func (t *Thread) Watch(watcher Watcher, work func()) {
	defer func(outer Watcher, interpret bool) { t.watcher, t.host.Interpret = outer, interpret }(t.watcher, t.host.Interpret)
	t.watcher, t.host.Interpret = watcher, true
	work()
}

// CallPath is a hash of where every call in progress stands. It tells apart two uses of one helper function.
func (t *Thread) CallPath() (hash uint64) {
	const fnvPrime = 1099511628211
	for f := t.frame; f != nil; f = f.caller {
		pos := f.code.source.Position()
		for _, n := range [...]uint64{uint64(pos.Line), uint64(pos.Column), uint64(f.pc)} {
			hash = (hash ^ n) * fnvPrime
		}
	}
	return hash
}

// IsGenerator reports whether v comes from a generator function or expression.
func IsGenerator(v Value) bool {
	_, ok := v.Object().(*generator)
	return ok
}
