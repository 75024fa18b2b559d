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
	quick func(t *thread, m *twister.Twister, args []value) (value, bool)
	// draw takes the place of both, for a method of so many parameters, up to two.
	draw     func(t *thread, m *twister.Twister, x, y value) value
	params   int
	lowering any
}

// ofOne declares a method of one parameter, and ofTwo one of two.
func ofOne(signature, help, example string, draw func(t *thread, m *twister.Twister, x, _ value) value) method {
	return method{signature: signature, help: help, example: example, draw: draw, params: 1}
}

func ofTwo(signature, help, example string, draw func(t *thread, m *twister.Twister, x, y value) value) method {
	return method{signature: signature, help: help, example: example, draw: draw, params: 2}
}

func (m method) lowers(lowering intrinsic.PythonDraw) method {
	m.lowering = lowering
	return m
}

// onSharedStream declares the method as a function of the module.
func (m method) onSharedStream() *interp.Builtin { return m.declare("import random\n"+m.example, 0) }

// onReceiver declares the method for random.Random.
func (m method) onReceiver() *interp.Builtin { return m.declare("", 1) }

func (m method) declare(example string, receivers int) *interp.Builtin {
	b := bind.Draws(m.signature, m.help, example, func(c call) value {
		var source *twister.Twister
		if receivers > 0 {
			source = twisterOf(c.Thread, c.Self())
		} else {
			source = shared(c.Thread).Use(c.Thread)
		}
		if m.draw == nil {
			return m.run(c, source)
		}
		return m.draw(c.Thread, source, c.Arg(c.Params()[0]), c.Arg(c.Params()[m.params-1]))
	})
	if m.quick == nil && m.draw == nil {
		return b.Lowers(m.lowering)
	}
	return b.Lowers(m.lowering).WithQuick(func(t *thread, args []value) (value, bool) {
		source := t.Stream
		if receivers > 0 {
			source = &args[0].Object().(*stream).Stream
		}
		switch args = args[receivers:]; {
		case source == nil:
		case m.draw == nil:
			return m.quick(t, source.Use(t), args)
		case len(args) == m.params:
			return m.draw(t, source.Use(t), args[0], args[len(args)-1]), true
		}
		return interp.None, false
	})
}
