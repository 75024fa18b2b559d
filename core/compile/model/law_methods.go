package model

import (
	"slices"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/compile/lower"
	"drawbook/core/jit/ir"
	"drawbook/core/num/array"
)

// method returns nil unless the receiver is a law, and it or an argument is staged.
func (s *stager) method(m lower.Method, args []lower.Value, stagedArgs bool) lower.Value {
	if _, isStaged := m.Receiver.(*law); !isLaw(m.Receiver) || !isStaged && !stagedArgs {
		return nil
	}
	if summary := s.summary(m, args); summary != nil {
		return summary
	}
	if !slices.Contains([]string{"logpdf", "pdf", "logcdf", "cdf", "logsf", "sf"}, m.Name) || len(args) != 1 {
		s.Decline("a distribution's `%s` where it depends on a parameter", m.Name)
	}
	d, kind := s.lawOf(m.Receiver, "this"), strings.TrimPrefix(m.Name, "log")
	points, ok := d.points(s.Array(args[0]).Shape)
	if !ok || d.event != nil && kind != "pdf" {
		panic(fault.New(fault.Value, "this distribution has only a `pdf` and a `logpdf`, of values of shape %s",
			array.FormatShape(d.event)))
	}
	shape := array.BroadcastShapes(d.batch, points)
	var logOf lower.Reader
	if kind == "pdf" {
		logOf = s.logDensities(d, args[0], shape)
	} else {
		at, x := d.scalars(shape), s.floats(args[0], shape)
		logOf = func(index []*ir.Node) *ir.Node { return at(index).LogTail(s.math, x(index), kind == "sf") }
	}
	if kind != m.Name {
		return s.Result(ir.Float, shape, logOf)
	}
	return s.Result(ir.Float, shape, func(index []*ir.Node) *ir.Node { return s.Op(ir.Exp, logOf(index)) })
}

// summary returns nil for a method that is no moment or quantile.
func (s *stager) summary(m lower.Method, args []lower.Value) lower.Value {
	operands, isSummary := map[string]int{"mean": 0, "var": 0, "std": 0, "median": 0, "quantile": 1, "ppf": 1}[m.Name]
	if !isSummary || len(args) != operands {
		return nil
	}
	d, p := s.lawOf(m.Receiver, "this"), append(args, lower.Number(ir.F(0.5)))[0]
	decline := func() { s.Decline("`%s` of this kind of distribution, where it depends on a parameter", m.Name) }
	if d.event != nil {
		decline()
	}
	shape := array.BroadcastShapes(d.batch, s.Array(p).Shape)
	at, share := d.scalars(shape), s.floats(p, shape)
	return s.Result(ir.Float, shape, func(index []*ir.Node) (result *ir.Node) {
		switch m.Name {
		case "mean":
			result = s.math.Mean(at(index))
		case "var", "std":
			result = s.math.Variance(at(index))
		default:
			result = s.math.Quantile(at(index), share(index))
		}
		if result == nil {
			decline()
		}
		if m.Name == "std" {
			return s.Op(ir.Sqrt, result)
		}
		return result
	})
}

func (s *stager) logDensities(d *law, x lower.Value, shape []int) lower.Reader {
	if d.event != nil {
		at, row := d.vectors(shape), s.rows(x, layout{shape, d.event})
		return func(index []*ir.Node) *ir.Node { return at(index).LogDensity(s.math, row(index)) }
	}
	at, value := d.scalars(shape), s.floats(x, shape)
	return func(index []*ir.Node) *ir.Node { return at(index).LogDensity(s.math, value(index)) }
}
