package interp

// EachGlobal visits the global variables that f, or a function inside it, names.
func (f *Function) EachGlobal(visit func(*Global)) { f.code.eachGlobal(visit) }

func (c *code) eachGlobal(visit func(*Global)) {
	for _, g := range c.globals {
		visit(g)
	}
	for _, inner := range c.functions {
		inner.eachGlobal(visit)
	}
}
