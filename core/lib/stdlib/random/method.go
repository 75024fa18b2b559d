package random

import (
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/intrinsic"
	"drawbook/core/num/rng/twister"
)

type call struct{ bind.Call }

// A method serves as `random.name` and as a method of `random.Random`.
type method struct {
	signature, help, example string

	run func(c call, m *twister.Twister) value
	// quick gets the arguments without a receiver.
	quick    func(t *thread, m *twister.Twister, args []value) (value, bool)
	lowering any
}

// ofOne declares a method of one parameter, and ofTwo one of two.
//
//go:noinline
func ofOne(signature, help, example string, draw func(t *thread, m *twister.Twister, x value) value) method {
	return method{
		signature: signature, help: help, example: example,
		run: func(c call, m *twister.Twister) value { return draw(c.Thread, m, c.Arg(c.Params()[0])) },
		quick: func(t *thread, m *twister.Twister, args []value) (value, bool) {
			if len(args) != 1 {
				return interp.None, false
			}
			return draw(t, m, args[0]), true
		},
	}
}

//go:noinline
func ofTwo(signature, help, example string, draw func(t *thread, m *twister.Twister, x, y value) value) method {
	return method{
		signature: signature, help: help, example: example,
		run: func(c call, m *twister.Twister) value {
			return draw(c.Thread, m, c.Arg(c.Params()[0]), c.Arg(c.Params()[1]))
		},
		quick: func(t *thread, m *twister.Twister, args []value) (value, bool) {
			if len(args) != 2 {
				return interp.None, false
			}
			return draw(t, m, args[0], args[1]), true
		},
	}
}

func (m method) lowers(lowering intrinsic.PythonDraw) method {
	m.lowering = lowering
	return m
}

// onSharedStream declares the method as a function of the module.
//
//go:noinline
func (m method) onSharedStream() *interp.Builtin {
	b := bind.Draws(m.signature, m.help, "import random\n"+m.example, func(c call) value {
		return m.run(c, shared(c.Thread).Use(c.Thread))
	})
	if m.quick != nil {
		b.Quick = func(t *thread, args []value) (value, bool) { return m.quick(t, shared(t).Use(t), args) }
	}
	return b.Lowers(m.lowering)
}

// onReceiver declares the method for random.Random.
//
//go:noinline
func (m method) onReceiver() *interp.Builtin {
	b := bind.Draws(m.signature, m.help, "", func(c call) value { return m.run(c, twisterOf(c.Thread, c.Self())) })
	if m.quick != nil {
		b.Quick = func(t *thread, args []value) (value, bool) { return m.quick(t, twisterOf(t, args[0]), args[1:]) }
	}
	return b.Lowers(m.lowering)
}
