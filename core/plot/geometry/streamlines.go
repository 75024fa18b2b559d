package geometry

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
)

// At interpolates the field at a point of the unit square, which its grid covers evenly.
func (f Field) At(p Point) float64 {
	x, y := p.X*float64(f.Columns-1), p.Y*float64(len(f.Values)/f.Columns-1)
	column, row := min(int(x), f.Columns-2), min(int(y), len(f.Values)/f.Columns-2)
	mix := func(from, to, share float64) float64 { return from + float64(share*(to-from)) }
	below, above := f.Values[row*f.Columns+column:], f.Values[(row+1)*f.Columns+column:]
	return mix(mix(below[0], below[1], x-float64(column)), mix(above[0], above[1], x-float64(column)), y-float64(row))
}

// Streamlines follows the flow (u, v) through the unit square. They keep their distance as Jobard and Lefer (1997) propose:
// a line ends where it would enter one of cells × cells squares that a line has crossed.
// Given starts, there is a line through each, which ends only at the rim or where it meets itself.
func Streamlines(u, v Field, cells int, starts []Point) (lines [][]Point) {
	flow := &flow{u: u, v: v, cells: cells, crossed: make([]bool, cells*cells)}
	for _, start := range starts {
		clear(flow.crossed)
		lines = append(lines, flow.through(start))
	}
	for ring := 0; starts == nil && ring < (cells+1)/2; ring++ { // from the rim inwards, where lines run longest
		for cell := range flow.crossed {
			column, row := cell%cells, cell/cells
			if flow.crossed[cell] || min(column, row, cells-1-column, cells-1-row) != ring {
				continue
			}
			line := flow.through(Point{(float64(column) + 0.5) / float64(cells), (float64(row) + 0.5) / float64(cells)})
			if len(line) > 3*stepsInCell {
				lines = append(lines, line)
				continue
			}
			for _, p := range line {
				flow.crossed[flow.cell(p)] = false
			}
		}
	}
	return lines
}

const stepsInCell = 4

type flow struct {
	u, v    Field
	cells   int
	crossed []bool
}

func (f *flow) cell(p Point) int {
	return min(int(p.Y*float64(f.cells)), f.cells-1)*f.cells + min(int(p.X*float64(f.cells)), f.cells-1)
}

func (f *flow) through(start Point) []Point {
	f.crossed[f.cell(start)] = true
	step := 1 / float64(stepsInCell*f.cells)
	before := f.follow(start, -step)
	slices.Reverse(before)
	return slices.Concat(before, []Point{start}, f.follow(start, step))
}

// follow takes steps of one length, by the midpoint rule.
func (f *flow) follow(at Point, step float64) (path []Point) {
	onward := func(by Point, length float64) (Point, bool) {
		u, v := f.u.At(by), f.v.At(by)
		scale := length / fmath.Hypot(u, v)
		to := Point{at.X + float64(u*scale), at.Y + float64(v*scale)}
		return to, to.X >= 0 && to.X <= 1 && to.Y >= 0 && to.Y <= 1
	}
	for stay := 0; stay < 2*stepsInCell; stay++ { // longer in one cell, it circles a point of rest
		middle, inside := onward(at, step/2)
		if !inside {
			break
		}
		next, inside := onward(middle, step)
		if turned := math.Abs(next.X+at.X-2*middle.X) + math.Abs(next.Y+at.Y-2*middle.Y); !inside || turned > math.Abs(step) {
			break
		}
		if cell := f.cell(next); cell != f.cell(at) {
			if f.crossed[cell] {
				break
			}
			f.crossed[cell], stay = true, 0
		}
		at, path = next, append(path, next)
	}
	return path
}
