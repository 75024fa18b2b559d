package plot

import (
	"strings"

	"drawbook/core/plot/geometry"
	"drawbook/core/plot/raster"
	"drawbook/core/plot/scene"
	"drawbook/core/plot/svg"
)

// Drawing is a finished figure. It does not change, whatever happens to its Figure.
type Drawing struct {
	// Description says in words what the figure shows and what it leaves out.
	Description string
	frame       []string // the HTML before, between and after the areas' marks
	areas       scene.Scene
	shown       [][]*shownMark // by panel
}

// Above this the painter, too, is quicker with a picture than with geometry.
var painterQuality = raster.Quality{Budget: 120_000, Density: 2, Levels: 64}

// Draw computes the figure's geometry.
func (f *Figure) Draw() *Drawing {
	survey := f.survey()
	grid := f.grid()
	var panels []*panel
	for _, axes := range grid.order {
		panels = append(panels, newPanel(axes, survey, grid))
	}
	alignGutters(panels)
	d := &Drawing{Description: strings.TrimSpace(f.describe() + " " + survey.note())}
	for _, p := range panels {
		d.shown = append(d.shown, p.shown)
	}
	page := &page{drawing: d}
	page.figure(f, grid, panels, survey.note())
	return d
}

func (d *Drawing) addArea(c *canvas) {
	area := scene.Area{Size: pixels(c.size), Layers: c.visible()}
	area.Layers = raster.Condense(area, painterQuality)
	d.areas = append(d.areas, area)
}

func pixels(size geometry.Point) scene.Point {
	return scene.Point{X: float32(size.X), Y: float32(size.Y)}
}

// HTML returns the figure with its marks as SVG.
func (d *Drawing) HTML() string {
	var out strings.Builder
	for i, area := range d.areas {
		out.WriteString(d.frame[i])
		out.WriteString(svg.Marks(area))
	}
	return out.String() + d.frame[len(d.areas)]
}

// LiveHTML returns the figure without marks, for the painter to fill in.
func (d *Drawing) LiveHTML() string { return strings.Join(d.frame, "") }

// Scene returns the marks, packed for the painter.
func (d *Drawing) Scene() []byte { return d.areas.Bytes() }
