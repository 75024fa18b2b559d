package pyplot

import (
	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
	"drawbook/core/plot"
)

// EveryPanel stands for the index of each of a figure's panels.
const EveryPanel = -1

// Input is a control that waits for a figure.
type Input struct {
	plot.Input
	Panel  int
	Points *plot.Dots // shown if the cell draws no figure
}

// TakeInput lays a control over the next figure that the cell shows.
func TakeInput(t *interp.Thread, input Input) {
	s := stateOf(t)
	s.inputs = append(s.inputs, input)
}

func (s *state) withInputs(f *plot.Figure) *plot.Figure {
	inputs := s.inputs
	if len(inputs) == 0 {
		return f
	}
	f, s.inputs = f.Clone(), nil
	for _, input := range inputs {
		if input.Panel >= len(f.Panels) {
			panic(fault.New(fault.Value, "`%s` is meant for panel %d, but the figure has %s, counted from 0",
				input.Label, input.Panel, fault.Count(len(f.Panels), "panel")))
		}
		for i, axes := range f.Panels {
			if input.Panel != i && input.Panel != EveryPanel {
				continue
			}
			if axes.Space != nil || axes.Polar != nil || axes.X.Bend+axes.Y.Bend > 0 {
				panic(fault.New(fault.Unsupported, "`%s` cannot be moved on 3-D, polar or symlog axes", input.Label))
			}
			f.TakeInput(i, input.Input)
		}
	}
	return f
}

// showLoneInputs keeps the points within reach when the cell drew nothing, perhaps because their place made it fail.
func (s *state) showLoneInputs(t *interp.Thread) {
	if len(s.inputs) == 0 {
		return
	}
	f := s.newFigure()
	axes := f.Panel(plot.Whole)
	for i, input := range s.inputs {
		input.Points.Color = axes.NextColor()
		axes.Add(input.Points)
		s.inputs[i].Panel = 0
	}
	s.show(t, f)
}
