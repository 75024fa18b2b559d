package plot

import "drawbook/core/plot/scene"

// Mark is data drawn in one way. Each kind has its own file.
type Mark interface {
	Styling() *Style
	// measure tells the axes what the mark needs to show.
	measure(b *bounds)
	draw(c *canvas)
	// summary says in words what the mark shows; it is empty for decoration.
	summary() string
	data() []column
}

// Style is what all marks share.
type Style struct {
	Color scene.Color
	// Edge outlines an area whose own colour is too pale to show.
	Edge  scene.Color
	Alpha float64 // 0 leaves it to the mark
	Label string  // for the legend
	// Z orders marks from the bottom. As in Matplotlib, areas and dots are at 1
	// unless it is set, and lines at 2.
	Z float64
	// Sideways swaps the mark's x and y.
	Sideways bool
	// UnitX and UnitY make a coordinate a fraction of the axes.
	UnitX, UnitY bool
	// Animated marks appear step by step, if their kind can.
	Animated bool
	// Backdrop is set for a mark that only sets the scene: it is not read or saved as data.
	Backdrop bool
	// LeftOut counts the NaN or infinite values that were dropped before the mark was made.
	LeftOut int
}

// Styling gives access to any mark's style.
func (s *Style) Styling() *Style { return s }

func (s *Style) ink(usualAlpha float64) scene.Color {
	if s.Alpha > 0 {
		return s.Color.Faded(s.Alpha)
	}
	return s.Color.Faded(usualAlpha)
}

func depthOf(mark Mark) float64 {
	if z := mark.Styling().Z; z != 0 {
		return z
	}
	switch mark.(type) {
	case *Heatmap:
		return 0
	case *Line, *Curve, *Segments, *Arrow, *Quiver, *Streams:
		return 2
	default:
		return 1
	}
}

// Pen is how a line is drawn.
type Pen struct {
	Width float64   // pixels; 0 leaves it to the mark
	Dash  []float64 // on and off, in widths
}

// The usual patterns of dashes.
var (
	Dashed  = []float64{3.6, 2.4}
	Dotted  = []float64{1, 1.8}
	DashDot = []float64{5, 1.8, 1, 1.8}
)

func (p Pen) layer(color scene.Color, usualWidth float64, paths [][]scene.Point) scene.Layer {
	width := p.Width
	if width == 0 {
		width = usualWidth
	}
	l := scene.Layer{Kind: scene.Stroke, Color: color, Size: float32(width), Paths: paths}
	for _, length := range p.Dash {
		l.Dash = append(l.Dash, float32(max(length*max(width, 1.4), 0.5)))
	}
	return l
}

// column is one named series of a mark's data.
type column struct {
	name   string
	values []float64
}
