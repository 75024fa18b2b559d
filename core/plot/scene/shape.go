package scene

import (
	"image"
	"image/draw"

	"golang.org/x/image/vector"
)

// Shape is the form of a dot.
type Shape uint8

// The shapes of dots.
const (
	Circle Shape = iota
	Ring
	Square
	Diamond
	TriangleUp
	TriangleDown
	TriangleRight
	TriangleLeft
	Plus
	Cross
	Star
	Upright
	Level
)

// Reach is how far from its centre, in radii, a shape's outline may lie.
const Reach = 1.5

// Outline returns the rings of the shape at radius 1.
func (s Shape) Outline() [][]Point {
	const arm, diagonal = 0.24, 0.70710678
	plus := []Point{{arm, arm}, {1.2, arm}, {1.2, -arm}, {arm, -arm}, {arm, -1.2}, {-arm, -1.2},
		{-arm, -arm}, {-1.2, -arm}, {-1.2, arm}, {-arm, arm}, {-arm, 1.2}, {arm, 1.2}}
	triangle := []Point{{0, -1.3}, {1.2, 0.85}, {-1.2, 0.85}}
	bar := []Point{{-0.2, -1.3}, {0.2, -1.3}, {0.2, 1.3}, {-0.2, 1.3}}
	switch s {
	case Ring:
		return [][]Point{circle(1.1, 1), circle(0.7, -1)}
	case Square:
		return [][]Point{{{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}}}
	case Diamond:
		return [][]Point{{{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}}}
	case TriangleUp:
		return turned(triangle, 1, 0)
	case TriangleDown:
		return turned(triangle, -1, 0)
	case TriangleRight:
		return turned(triangle, 0, 1)
	case TriangleLeft:
		return turned(triangle, 0, -1)
	case Plus:
		return turned(plus, 1, 0)
	case Cross:
		return turned(plus, diagonal, diagonal)
	case Star:
		return [][]Point{{{0, -1.5}, {0.38, -0.53}, {1.43, -0.46}, {0.62, 0.2}, {0.88, 1.21},
			{0, 0.65}, {-0.88, 1.21}, {-0.62, 0.2}, {-1.43, -0.46}, {-0.38, -0.53}}}
	case Upright:
		return turned(bar, 1, 0)
	case Level:
		return turned(bar, 0, 1)
	default:
		return [][]Point{circle(1, 1)}
	}
}

func (p Point) turn(cos, sin float32) Point {
	return Point{float32(p.X*cos) - float32(p.Y*sin), float32(p.X*sin) + float32(p.Y*cos)}
}

func turned(ring []Point, cos, sin float32) [][]Point {
	for i, p := range ring {
		ring[i] = p.turn(cos, sin)
	}
	return [][]Point{ring}
}

func circle(radius, direction float32) []Point {
	const cos15, sin15 = 0.96592583, 0.25881905
	ring := []Point{{radius, 0}}
	for i := range 23 {
		ring = append(ring, ring[i].turn(cos15, direction*sin15))
	}
	return ring
}

// Sprite returns the shape's coverage at a radius in pixels, centred in a
// square of odd side with a clear border.
func (s Shape) Sprite(radius float32) *image.Alpha {
	side := 2*int(radius*Reach) + 5
	centre := float32(side) / 2
	return new(Filler).Cover(s.Outline(), Point{radius, radius}, Point{centre, centre}, side, side)
}

// Filler finds how much of each pixel a set of rings covers. It keeps its
// buffers, so a result lasts until the next call.
type Filler struct {
	rasterizer vector.Rasterizer
	pixels     []byte
}

// Cover scales and then shifts the rings, and returns their coverage.
func (f *Filler) Cover(rings [][]Point, scale, shift Point, width, height int) *image.Alpha {
	f.rasterizer.Reset(width, height)
	f.rasterizer.DrawOp = draw.Src
	for _, ring := range rings {
		for i, p := range ring {
			x, y := float32(p.X*scale.X)+shift.X, float32(p.Y*scale.Y)+shift.Y
			if i == 0 {
				f.rasterizer.MoveTo(x, y)
			} else {
				f.rasterizer.LineTo(x, y)
			}
		}
		f.rasterizer.ClosePath()
	}
	if cap(f.pixels) < width*height {
		f.pixels = make([]byte, width*height)
	}
	cover := &image.Alpha{Pix: f.pixels[:width*height], Stride: width, Rect: image.Rect(0, 0, width, height)}
	f.rasterizer.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	return cover
}
