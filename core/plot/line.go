package plot

import (
	"cmp"
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/base/memory"
	"drawbook/core/plot/geometry"
	"drawbook/core/plot/scale"
	"drawbook/core/plot/scene"
)

// Steps says where a staircase changes height.
type Steps uint8

// The kinds of staircase, named as in Matplotlib.
const (
	NoSteps   Steps = iota
	StepsPre        // y[i] holds up to x[i]
	StepsPost       // y[i] holds from x[i]
	StepsMid
)

// Line joins points in order. A missing point leaves a gap.
type Line struct {
	Style
	Pen
	X, Y   []float64
	Steps  Steps
	Marker *Marker // drawn at each point, if set

	whole *Line // the finished line, if this is a frame of it
}

func (l *Line) measure(b *bounds) { b.points(l.X, l.Y) }

func (l *Line) draw(c *canvas) {
	x, y := l.Steps.corners(l.X, l.Y)
	series := c.project(fromEdge(x, y, c.x), fromEdge(y, x, c.y))
	runs := series.Thin()
	var lonely []scene.Point
	for _, run := range runs {
		if len(run) == 1 && run[0].Near() {
			lonely = append(lonely, c.place(run[0]))
		}
	}
	layer := l.layer(l.ink(1), 0, c.lines(runs...))
	detail, company := layer.Points(), c.crowd.lines
	if l.faint() {
		company += c.crowd.faintLines / 3 // they would be lost if they were also fine
	}
	if l.Animated { // the width must not change from frame to frame
		detail = min(len(cmp.Or(l.whole, l).X), intricate)
	}
	layer = l.layer(layer.Color, usualWidth(detail, company), layer.Paths)
	c.add(layer)
	if last := len(l.X) - 1; l.whole != nil && last >= 0 {
		(&Dots{Style: Style{Color: Stronger(l.Color), Alpha: 1},
			Marker: Marker{Radius: headRadius(company)}, X: l.X[last:], Y: l.Y[last:]}).draw(c)
	}
	if l.Marker != nil {
		(&Dots{Style: Style{Color: layer.Color, Alpha: 1}, Marker: *l.Marker, X: l.X, Y: l.Y}).draw(c)
	} else if lonely != nil { // or a point with no neighbours could not be seen
		c.add(scene.Layer{Kind: scene.Dots, Color: layer.Color, Size: layer.Size, Paths: [][]scene.Point{lonely}})
	}
}

// fromEdge lets a level line of two points, such as from 0 to 100, start at the edge of a log axis that has no place for one of them.
func fromEdge(along, across []float64, s scale.Scale) []float64 {
	if !s.Log || len(along) != 2 || across[0] != across[1] || along[0] > 0 == (along[1] > 0) || !(min(along[0], along[1]) <= 0) {
		return along
	}
	return []float64{min(s.From, s.To), max(along[0], along[1])}
}

func (l *Line) steps() int { return len(l.X) }

func (l *Line) upTo(count int) Mark {
	frame := *l
	frame.X, frame.Y, frame.whole = l.X[:count], l.Y[:count], l
	return &frame
}

func headRadius(lines int) float64 { return max(4.5-float64(lines)/4, 2) }

// faint lines are a background, over which the others keep their weight.
func (l *Line) faint() bool { return l.Alpha > 0 && l.Alpha < 0.7 }

const intricate = 1500 // points

// usualWidth is finer for a line with much detail or much company.
func usualWidth(points, lines int) float64 {
	switch {
	case lines > 12 || points > intricate:
		return 1
	case lines > 5 || points > 150:
		return 1.4
	default:
		return 2
	}
}

func (s Steps) corners(xs, ys []float64) (x, y []float64) {
	if s == NoSteps || len(xs) == 0 {
		return xs, ys
	}
	x, y = memory.Make[float64](2*len(xs)), memory.Make[float64](2*len(xs))
	x[0], x[len(x)-1] = xs[0], xs[len(xs)-1]
	for i := range xs {
		y[2*i], y[2*i+1] = ys[i], ys[i]
		if i == 0 {
			continue
		}
		change := xs[i]
		switch s {
		case StepsPre:
			change = xs[i-1]
		case StepsMid:
			change = xs[i-1]/2 + xs[i]/2
		}
		x[2*i-1], x[2*i] = change, change
	}
	return x, y
}

func (l *Line) summary() string {
	text := named("a line", l.Label) + " through " + scale.Count(len(l.X), "point") + spanning("y", l.Y)
	if last := len(l.Y) - 1; last > 0 && fmath.IsFinite(l.Y[last]) {
		text += ", ending at " + number(l.Y[last])
	}
	return text
}

func (l *Line) data() []column { return []column{{"x", l.X}, {"y", l.Y}} }

// closed returns a ring as a path that ends where it starts.
func closed(ring []geometry.Point) []geometry.Point {
	return append(slices.Clip(ring), ring[:min(len(ring), 1)]...)
}
