package geometry

// Geometry is cut a little outside the unit square, so that the cut never shows.
const margin = 0.03

// Near reports whether a point is in or just outside the unit square.
func (p Point) Near() bool {
	return p.X >= -margin && p.X <= 1+margin && p.Y >= -margin && p.Y <= 1+margin
}

// inside returns how far a point is within each side; negative is outside.
func (p Point) inside() [4]float64 {
	return [4]float64{p.X + margin, 1 + margin - p.X, p.Y + margin, 1 + margin - p.Y}
}

func allNear(path []Point) bool {
	for _, p := range path {
		if !p.Near() {
			return false
		}
	}
	return true
}

// ClipLine returns the pieces of a path that can be seen (Liang and Barsky 1984).
func ClipLine(path []Point) (pieces [][]Point) {
	if allNear(path) {
		return [][]Point{path}
	}
	joined := false
	for i := 1; i < len(path); i++ {
		from, to := path[i-1], path[i]
		enter, leave := 0.0, 1.0
		ends := to.inside()
		for side, start := range from.inside() {
			switch end := ends[side]; {
			case start >= 0 && end >= 0:
			case start >= 0:
				leave = min(leave, start/(start-end))
			case end >= 0:
				enter = max(enter, start/(start-end))
			default:
				enter = 2
			}
		}
		if !(enter <= leave) {
			joined = false
			continue
		}
		if !joined {
			pieces = append(pieces, []Point{from.Towards(to, enter)})
		}
		last := &pieces[len(pieces)-1]
		*last, joined = append(*last, from.Towards(to, leave)), leave == 1
	}
	return pieces
}

// ClipRing returns the part of a polygon that can be seen (Sutherland and Hodgman 1974).
func ClipRing(ring []Point) []Point {
	if allNear(ring) {
		return ring
	}
	for side := range 4 {
		var kept []Point
		for i, to := range ring {
			from := ring[(i+len(ring)-1)%len(ring)]
			start, end := from.inside()[side], to.inside()[side]
			if (start >= 0) != (end >= 0) {
				kept = append(kept, from.Towards(to, start/(start-end)))
			}
			if end >= 0 {
				kept = append(kept, to)
			}
		}
		ring = kept
	}
	return ring
}
