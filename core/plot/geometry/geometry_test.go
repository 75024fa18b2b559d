package geometry

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func unitSeries(x, y []float64) *Series { return &Series{X: x, Y: y, Factor: Point{2, 2}} }

func TestThinKeepsEachColumnsExtremes(t *testing.T) {
	const count = 200_000
	g := rand.New(rand.NewPCG(3, 4))
	x, y := make([]float64, count), make([]float64, count)
	for i := range x {
		x[i], y[i] = (float64(i)+0.5)/count, g.Float64()
	}
	extremes := func(each func(visit func(Point))) (low, high [columns]float64) {
		each(func(p Point) {
			at := int(p.X * columns)
			low[at], high[at] = min(low[at], p.Y-1), max(high[at], p.Y)
		})
		return low, high
	}
	kept := unitSeries(x, y).Thin()[0]
	wantLow, wantHigh := extremes(func(visit func(Point)) {
		for i := range x {
			visit(Point{x[i], y[i]})
		}
	})
	low, high := extremes(func(visit func(Point)) {
		for _, p := range kept {
			visit(p)
		}
	})
	if len(kept) > 4*columns || low != wantLow || high != wantHigh {
		t.Errorf("kept %d points; lows agree: %t; highs agree: %t", len(kept), low == wantLow, high == wantHigh)
	}
}

func TestMissingPointsBreakALine(t *testing.T) {
	got := unitSeries([]float64{0, 0.2, 0.4, math.Inf(1), 0.8, 1}, []float64{0, math.NaN(), 1, 1, 0.5, 0}).Thin()
	if want := [][]Point{{{0, 0}}, {{0.4, 1}}, {{0.8, 0.5}, {1, 0}}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSimplifyStaysWithinASixthOfAPixel(t *testing.T) {
	size := Point{640, 300}
	var path []Point
	for i := range 2001 {
		path = append(path, Point{float64(i) / 2000, 0.5 + 0.4*math.Sin(float64(i)/100)})
	}
	path[777].Y = 1
	kept := Simplify(slices.Clone(path), size)
	if len(kept) > 250 || !slices.Contains(kept, path[777]) {
		t.Errorf("kept %d points, and the spike: %t", len(kept), slices.Contains(kept, path[777]))
	}
	for _, p := range path {
		i := max(slices.IndexFunc(kept, func(k Point) bool { return k.X >= p.X }), 1)
		dx, dy := (kept[i].X-kept[i-1].X)*size.X, (kept[i].Y-kept[i-1].Y)*size.Y
		if away := math.Abs((p.X-kept[i].X)*size.X*dy-(p.Y-kept[i].Y)*size.Y*dx) / math.Hypot(dx, dy); away > 1.0/6 {
			t.Fatalf("%v is %.2f pixels from the line", p, away)
		}
	}
}

func area(ring []Point) (sum float64) {
	for i, p := range ring {
		next := ring[(i+1)%len(ring)]
		sum += (p.X*next.Y - next.X*p.Y) / 2
	}
	return sum
}

func TestClipping(t *testing.T) {
	pieces := ClipLine([]Point{{0, 0.5}, {0.5, 1e6}, {5, 1e6}, {1, 0.5}, {0.5, 0.5}})
	if len(pieces) != 2 || len(pieces[1]) != 3 || math.Abs(pieces[0][1].Y-1-margin) > 1e-9 || math.Abs(pieces[1][0].Y-1-margin) > 1e-9 {
		t.Errorf("a line that leaves and returns gives %v", pieces)
	}
	got := area(ClipRing([]Point{{-1e6, -1e6}, {1e6, -1e6}, {1e6, 1e6}}))
	if want := (1 + 2*margin) * (1 + 2*margin) / 2; math.Abs(got-want) > 1e-6 {
		t.Errorf("half the square has area %g, want %g", got, want)
	}
}

func TestRingsOfAnAnnulusAndOfAnOpenSlope(t *testing.T) {
	const side = 101
	annulus, slope := Field{Columns: side}, Field{Columns: side}
	for i := range side * side {
		annulus.Values = append(annulus.Values, -math.Abs(math.Hypot(float64(i%side-50), float64(i/side-50))-30))
		slope.Values = append(slope.Values, float64(i%side))
	}
	measure := func(rings [][]Crossing) (sum float64, contour int) {
		for _, ring := range rings {
			var points []Point
			for _, crossing := range ring {
				points = append(points, crossing.Point)
				if !crossing.Rim {
					contour++
				}
			}
			sum += area(points)
		}
		return math.Abs(sum), contour
	}
	// Chords of under 1.5 cells cut less than a thousandth from a circle of radius 20.
	if got, _ := measure(annulus.Rings(-10)); math.Abs(got/(math.Pi*(40*40-20*20))-1) > 1e-3 {
		t.Errorf("the annulus has area %g", got)
	}
	if got, contour := measure(slope.Rings(74.5)); got != 25.5*100 || contour != side-1 {
		t.Errorf("the slope has area %g and a contour of %d segments", got, contour)
	}
}

func TestAStreamlineOfARotationIsACircle(t *testing.T) {
	u, v := Field{Values: []float64{0.5, 0.5, -0.5, -0.5}, Columns: 2}, Field{Values: []float64{-0.5, 0.5, -0.5, 0.5}, Columns: 2}
	line := Streamlines(u, v, 30, []Point{{0.8, 0.5}})[0]
	turned := 0.0
	for i, p := range line {
		// The midpoint rule errs by about (step/radius)³ of the radius in a turn: 1e-5.
		if radius := math.Hypot(p.X-0.5, p.Y-0.5); math.Abs(radius-0.3) > 1e-4 {
			t.Fatalf("point %d lies %g from the middle", i, radius)
		}
		if i > 0 {
			turned += ((line[i-1].X-0.5)*(p.Y-0.5) - (line[i-1].Y-0.5)*(p.X-0.5)) / 0.09
		}
	}
	if turned < 6 || turned > 2*math.Pi {
		t.Errorf("the line turns by %g anticlockwise", turned)
	}
}
