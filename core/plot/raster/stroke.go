package raster

import (
	"math"

	"drawbook/core/plot/scene"
)

// lineCover remembers how much the current layer has covered each pixel, since
// a line does not darken where it crosses itself.
type lineCover struct {
	marks []uint32 // the layer's number, then a byte of coverage
	layer uint32
}

// coarsening lowers the resolution for a scribble so long that it fills its
// area many times over, which bounds the work.
func coarsening(layers []scene.Layer, size scene.Point) float32 {
	const affordable = 8e6 // CSS pixels of line
	length := 0.0
	for i := range layers {
		for _, path := range layers[i].Paths {
			for j := 1; j < len(path) && layers[i].Kind == scene.Stroke; j++ {
				length += math.Abs(float64((path[j].X-path[j-1].X)*size.X)) + math.Abs(float64((path[j].Y-path[j-1].Y)*size.Y))
			}
		}
	}
	return float32(max(min(affordable/length, 1), 0.2))
}

func (s *sheet) stroke(l *scene.Layer) {
	if s.lines.marks == nil {
		s.lines.marks = make([]uint32, len(s.depth))
	}
	s.lines.layer += 256
	radius := l.Size * s.density / 2
	width, height := float32(s.width), float32(s.height)
	for _, path := range l.Paths {
		x, y := float32(path[0].X*width), float32(path[0].Y*height)
		for i, to := range path[1:] {
			toX, toY := float32(to.X*width), float32(to.Y*height)
			dx, dy := toX-x, toY-y
			switch xx, yy := float32(dx*dx), float32(dy*dy); {
			case xx+yy == 0 || xx+yy < 1 && i+2 < len(path):
				continue
			case xx >= yy:
				s.segment(x, y, toX, toY, radius, false)
			default:
				s.segment(y, x, toY, toX, radius, true)
			}
			x, y = toX, toY
		}
	}
}

// segment walks along its longer axis, a, and covers a span across it, along b.
func (s *sheet) segment(a0, b0, a1, b1, radius float32, steep bool) {
	if a0 > a1 {
		a0, b0, a1, b1 = a1, b1, a0, b0
	}
	sizeA, sizeB, strideA, strideB := s.width, s.height, 1, s.width
	if steep {
		sizeA, sizeB, strideA, strideB = sizeB, sizeA, strideB, strideA
	}
	slope := (b1 - b0) / (a1 - a0)
	half := float32(radius * float32(math.Sqrt(float64(1+float32(slope*slope)))))
	marks, layer := s.lines.marks, s.lines.layer
	for a, last := max(int(a0-radius/2), 0), min(int(a1+radius/2), sizeA-1); a <= last; a++ {
		centre := b0 + float32((float32(a)+0.5-a0)*slope)
		low, high := centre-half, centre+half
		for b := max(int(low), 0); b < sizeB && float32(b) < high; b++ {
			share := float32(1)
			if edge := float32(b); low > edge {
				share -= low - edge
			}
			if edge := float32(b + 1); high < edge {
				share -= edge - high
			}
			at := a*strideA + b*strideB
			mark, before := layer|uint32(share*255), marks[at]
			if mark <= before {
				continue
			}
			if share > 0.5 || s.depth[at] == 0 {
				s.shade[at] = s.inkShade
			}
			if before >= layer {
				s.depth[at] -= s.ink[uint8(before)]
			}
			s.depth[at] += s.ink[uint8(mark)]
			marks[at] = mark
		}
	}
}
