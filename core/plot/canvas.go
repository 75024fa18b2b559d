package plot

import (
	"cmp"
	"math"
	"slices"

	"drawbook/core/plot/geometry"
	"drawbook/core/plot/scale"
	"drawbook/core/plot/scene"
)

// canvas is what a mark draws on. Marks work in a unit square of their own x
// and y, pointing up; add turns that into the scene's.
type canvas struct {
	x, y     scale.Scale
	sideways bool
	size     geometry.Point // pixels on a desktop
	crowd    crowd
	layers   []scene.Layer
	texts    []placedText
	keys     []legendKey
	parts    []part
}

// part is one mark as it was drawn, so that a frame need redraw only what moves.
type part struct {
	mark   Mark
	x, y   scale.Scale
	crowd  crowd
	layers []scene.Layer
	// onImage is set over colours that are the same in both themes, where black and white must be too.
	onImage bool
}

// crowd is how much shares the area, which thins the default styles.
type crowd struct{ lines, faintLines, dots, histograms int }

func (c *canvas) drawAxes(axes *Axes, x, y scale.Scale) {
	c.crowd = crowd{}
	for _, mark := range axes.Marks {
		switch mark := mark.(type) {
		case *Line:
			if mark.faint() {
				c.crowd.faintLines++
			} else {
				c.crowd.lines++
			}
		case *Dots:
			c.crowd.dots += len(mark.X)
		case *Histogram:
			if mark.Base == nil && mark.Share == 0 {
				c.crowd.histograms++
			}
		}
	}
	keys := map[Mark][]scene.Layer{}
	byDepth := func(a, b Mark) int { return cmp.Compare(depthOf(a), depthOf(b)) }
	onImage := false
	for _, mark := range slices.SortedStableFunc(slices.Values(axes.Marks), byDepth) {
		p := part{mark: mark, crowd: c.crowd, onImage: onImage}
		onImage = onImage || fillsArea(mark, x, y)
		p.x, p.y = oriented(mark.Styling(), x, y, scale.Scale{To: 1})
		p.layers = c.drawPart(p, mark)
		keys[mark], c.parts = p.layers, append(c.parts, p)
	}
	keyed := map[string]bool{}
	for _, key := range axes.Keys {
		sample := (&canvas{size: c.size}).drawPart(part{x: x, y: y}, key)
		if dots, isDots := key.(*Dots); isDots && dots.Radius > 0 {
			sample[0].Sizes = []float32{sample[0].Size}
		}
		c.keys, keyed[key.Styling().Label] = append(c.keys, legendKey{key.Styling().Label, sample}), true
	}
	for _, mark := range axes.Marks {
		if text := mark.Styling().Label; text != "" && text[0] != '_' && !keyed[text] {
			c.keys = append(c.keys, legendKey{text, offImage(keys[mark])})
		}
	}
}

func (c *canvas) drawPart(p part, mark Mark) []scene.Layer {
	first := len(c.layers)
	c.x, c.y, c.crowd, c.sideways = p.x, p.y, p.crowd, mark.Styling().Sideways
	mark.draw(c)
	for i := first; p.onImage && i < len(c.layers); i++ {
		if color := &c.layers[i].Color; color.Light == Ink.Light || color.Light == Paper.Light {
			color.Dark = color.Light
		}
	}
	return c.layers[first:]
}

// offImage returns layers as a legend shows them, on the page.
func offImage(layers []scene.Layer) []scene.Layer {
	layers = slices.Clone(layers)
	for i, l := range layers {
		if l.Color.Light == Ink.Light {
			layers[i].Color.Dark = Ink.Dark
		}
	}
	return layers
}

// fillsArea reports whether a mark hides the page behind the whole area, in colours that do not follow the theme.
func fillsArea(mark Mark, x, y scale.Scale) bool {
	var xs, ys, values []float64
	var shading *Shading
	if h, isHeatmap := mark.(*Heatmap); isHeatmap {
		xs, ys, values, shading = h.XEdges, h.YEdges, h.Values, h.Shading
	} else if m, isContours := mark.(*Contours); isContours && m.Filled && m.Colors == nil && m.Levels[0] <= slices.Min(m.Z) {
		xs, ys, values, shading = m.X, m.Y, m.Z, m.Shading
	} else {
		return false
	}
	spans := func(values []float64, s scale.Scale) bool {
		from, to := s.Unit(slices.Min(values)), s.Unit(slices.Max(values))
		return min(from, to) < 0.05 && max(from, to) > 0.95
	}
	follows := func(c scene.Color) bool { return c.Light != c.Dark || c.Alpha < 1 }
	return cmp.Or(mark.Styling().Alpha, 1) > 0.7 && spans(xs, x) && spans(ys, y) &&
		!slices.ContainsFunc(shading.Map, follows) && !slices.ContainsFunc(values, math.IsNaN)
}

// at returns the canvas at a moment of its animation.
func (c *canvas) at(m Moment) *canvas {
	frame := &canvas{size: c.size}
	for _, p := range c.parts {
		if mark := m.of(p.mark); mark != p.mark {
			frame.drawPart(p, mark)
		} else {
			frame.layers = append(frame.layers, p.layers...)
		}
	}
	return frame
}

// visible returns the layers that draw anything. The others only serve the legend.
func (c *canvas) visible() []scene.Layer {
	return slices.DeleteFunc(slices.Clone(c.layers), func(l scene.Layer) bool {
		return l.Points() == 0 || l.Color.Alpha == 0 && l.Shades == nil
	})
}

func (c *canvas) add(l scene.Layer) { c.layers = append(c.layers, l) }

func (c *canvas) unit(x, y float64) geometry.Point {
	return geometry.Point{X: c.x.Unit(x), Y: c.y.Unit(y)}
}

func (c *canvas) place(p geometry.Point) scene.Point {
	if c.sideways {
		p.X, p.Y = p.Y, p.X
	}
	return scene.Point{X: float32(p.X), Y: float32(1 - p.Y)}
}

func (c *canvas) placeAll(paths ...[]geometry.Point) [][]scene.Point {
	var placed [][]scene.Point
	for _, path := range paths {
		if len(path) < 2 {
			continue
		}
		points := make([]scene.Point, len(path))
		for i, p := range path {
			points[i] = c.place(p)
		}
		placed = append(placed, points)
	}
	return placed
}

// project returns the data as a series in the unit square.
func (c *canvas) project(xs, ys []float64) geometry.Series {
	s := geometry.Series{X: c.x.Straighten(xs), Y: c.y.Straighten(ys)}
	s.Origin.X, s.Factor.X = c.x.Affine()
	s.Origin.Y, s.Factor.Y = c.y.Affine()
	return s
}

// lines clips and simplifies paths.
func (c *canvas) lines(paths ...[]geometry.Point) [][]scene.Point {
	var kept [][]geometry.Point
	for _, path := range paths {
		for _, piece := range geometry.ClipLine(path) {
			kept = append(kept, geometry.Simplify(piece, c.size))
		}
	}
	return c.placeAll(kept...)
}

func (c *canvas) fill(color scene.Color, rings ...[]geometry.Point) {
	var kept [][]geometry.Point
	for _, ring := range rings {
		kept = append(kept, geometry.Simplify(geometry.ClipRing(ring), c.size))
	}
	c.add(scene.Layer{Kind: scene.Fill, Color: color, Paths: c.placeAll(kept...)})
}

// box appends the visible part of a box in data coordinates, if there is one.
func (c *canvas) box(corners []scene.Point, x0, y0, x1, y1 float64) []scene.Point {
	a, b := c.unit(x0, y0), c.unit(x1, y1)
	low := geometry.Point{X: max(min(a.X, b.X), 0), Y: max(min(a.Y, b.Y), 0)}
	high := geometry.Point{X: min(max(a.X, b.X), 1), Y: min(max(a.Y, b.Y), 1)}
	if !(low.X < high.X && low.Y < high.Y) {
		return corners
	}
	from, to := c.place(low), c.place(high)
	return append(corners, scene.Point{X: from.X, Y: to.Y}, scene.Point{X: to.X, Y: from.Y})
}
