// Package svg writes a scene's marks as SVG that stretches with its box while
// lines and dots keep their size.
package svg

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"drawbook/core/plot/raster"
	"drawbook/core/plot/scene"
)

// Paths use whole numbers on a grid this fine, each relative to the last.
const grid = 5000

// FromScene is Areas for a packed scene.
func FromScene(packed []byte) (string, error) {
	areas, err := scene.Decode(packed)
	return Areas(areas), err
}

// Areas returns the marks of each area, each in its own div.
func Areas(areas scene.Scene) string {
	var out strings.Builder
	for _, area := range areas {
		out.WriteString(`<div class="fig-marks">` + Marks(area) + "</div>")
	}
	return out.String()
}

// Marks returns one svg element. Dense layers become images, to keep it small.
func Marks(area scene.Area) string {
	w := &writer{size: area.Size}
	w.WriteString(`<svg aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">`)
	for _, l := range raster.Condense(area, raster.Quality{Budget: 6000, Density: 1.5, Levels: 7, MostShades: 30}) {
		if w.stretch(l.Kind != scene.Dots || l.Shape == scene.Circle); l.Kind == scene.Dots {
			w.dots(&l)
		} else {
			w.layer(&l)
		}
	}
	w.stretch(false)
	return w.String() + "</svg>"
}

type writer struct {
	strings.Builder
	size      scene.Point
	stretched bool
}

// stretch enters or leaves the grid's coordinates. Outside them, units are pixels.
func (w *writer) stretch(on bool) {
	if on && !w.stretched {
		fmt.Fprintf(w, `<svg viewBox="0 0 %d %[1]d" preserveAspectRatio="none">`, grid)
	} else if !on && w.stretched {
		w.WriteString("</svg>")
	}
	w.stretched = on
}

func (w *writer) layer(l *scene.Layer) {
	switch l.Kind {
	case scene.Stroke:
		w.stroke(pathData(l.Paths, ""), l.Color, l.Size, l.Dash)
	case scene.Fill:
		fmt.Fprintf(w, `<path style="fill:%s" d="%s"/>`, CSS(l.Color), pathData(l.Paths, "z"))
	case scene.Boxes, scene.Bins:
		w.boxes(l)
	default:
		w.image(l)
	}
}

func (w *writer) stroke(data string, color scene.Color, width float32, dash []float32) {
	fmt.Fprintf(w, `<path vector-effect="non-scaling-stroke" style="%s" d="%s"/>`, StrokeStyle(color, width, dash), data)
}

// StrokeStyle returns the CSS of a line.
func StrokeStyle(color scene.Color, width float32, dash []float32) string {
	style := "stroke:" + CSS(color) + ";stroke-width:" + Number(width)
	if dash != nil {
		style += ";stroke-linecap:butt;stroke-dasharray:"
		for _, length := range dash {
			style += " " + Number(length)
		}
	}
	return style
}

func (w *writer) boxes(l *scene.Layer) {
	var data pen
	corners := l.Paths[0]
	pixel := scene.Point{X: 1 / w.size.X, Y: 1 / w.size.Y}
	for i := 0; i+1 < len(corners); i += 2 {
		from, to := corners[i], corners[i+1]
		if l.Kind == scene.Bins && l.Shape == scene.Level && to.Y-from.Y >= scene.ThinBin*pixel.Y {
			from.Y += pixel.Y
		} else if l.Kind == scene.Bins && l.Shape != scene.Level && to.X-from.X >= scene.ThinBin*pixel.X {
			to.X -= pixel.X
		}
		// At least a pixel, or a bin with one draw in it would vanish.
		from.Y, to.X = min(from.Y, to.Y-pixel.Y), max(to.X, from.X+pixel.X)
		data.to("m", from)
		width := onGrid(to.X) - onGrid(from.X)
		fmt.Fprintf(&data, "h%dv%dh%dz", width, onGrid(to.Y)-onGrid(from.Y), -width)
	}
	fmt.Fprintf(w, `<path style="fill:%s" d="%s"/>`, CSS(l.Color), data.String())
}

// pen writes path data.
type pen struct {
	strings.Builder
	x, y int
}

func onGrid(unit float32) int { return int(math.Round(float64(unit) * grid)) }

func (p *pen) to(command string, at scene.Point) {
	x, y := onGrid(at.X), onGrid(at.Y)
	if command == "" && x >= p.x {
		command = " "
	}
	p.WriteString(command + strconv.Itoa(x-p.x))
	if y >= p.y {
		p.WriteByte(' ')
	}
	p.WriteString(strconv.Itoa(y - p.y))
	p.x, p.y = x, y
}

func pathData(paths [][]scene.Point, end string) string {
	var data pen
	for _, path := range paths {
		data.x, data.y = 0, 0
		data.to("M", path[0])
		command := "l"
		for _, at := range path[1:] {
			data.to(command, at)
			command = ""
		}
		data.WriteString(end)
	}
	return data.String()
}

// CSS returns a colour that follows the page's theme.
func CSS(c scene.Color) string {
	alpha := ""
	if c.Alpha < 1 {
		alpha = fmt.Sprintf("%02x", int(math.Ceil(float64(c.Alpha)*255)))
	}
	if c.Light == c.Dark {
		return fmt.Sprintf("#%06x%s", c.Light, alpha)
	}
	return fmt.Sprintf("light-dark(#%06x%s,#%06x%[2]s)", c.Light, alpha, c.Dark)
}

// Number writes a length to two decimals.
func Number[T float32 | float64](value T) string {
	return strconv.FormatFloat(math.Round(float64(value)*100)/100+0, 'f', -1, 64)
}
