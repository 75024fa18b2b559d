package plot

import (
	"math"

	"drawbook/core/base/fmath"
	"drawbook/core/plot/geometry"
	"drawbook/core/plot/label"
	"drawbook/core/plot/scale"
)

// The browser lays a figure out, at a width that is not known here. So each
// panel gets a shape, and gutters that hold its labels at any width. Lengths
// are CSS pixels, and must agree with web/app/figure/figure.css.
const (
	desktopWidth  = 700
	usualGutters  = 56
	tallestArea   = 460
	stackedAspect = 1.7
	stripSize     = 45
	stripGap      = 4
	colorbarWidth = 21
	labelGap      = 7
)

// panel is axes with everything decided.
type panel struct {
	*Axes
	span                span
	x, y                scale.Scale
	shown               []*shownMark
	twinX, twinY        scale.Scale
	main, top, side     *canvas
	aspect, stacked     float64 // the area's width over its height: in the grid, and stacked on a phone
	lowest              float64 // the area's least height
	widest              float64 // the area's greatest width, or 0
	left, right         float64
	xTicks, yTicks      *tickSet
	twinTicks, barTicks *tickSet
	upperTicks          *tickSet
}

func newPanel(given *Axes, s *survey, g *grid) *panel {
	axes, project := given.flattened(s)
	p := &panel{Axes: axes, span: g.spans[given], x: s.scale(axes.X), y: s.scale(axes.Y)}
	size := p.shape(g)
	p.main = &canvas{size: size}
	p.main.drawAxes(axes, p.x, p.y)
	p.shown = showing(given, p.x, p.y, project)
	if axes.Twin != nil {
		p.addTwin(s)
	}
	p.main.fitTexts(g.inches)
	if axes.Top != nil {
		p.top, p.side = &canvas{size: geometry.Point{X: size.X, Y: stripSize}}, &canvas{size: geometry.Point{X: stripSize, Y: size.Y}}
		p.top.drawAxes(axes.Top, p.x, s.scale(axes.Top.Y))
		p.side.drawAxes(axes.Side, s.scale(axes.Side.X), p.y)
	}
	if bar := axes.Colorbar; bar != nil {
		p.barTicks = p.ticks(NewAxis(), bar.Shading.Scale, &extent{fractional: true}, false)
	}
	if !axes.Bare {
		p.xTicks, p.yTicks = p.ticks(axes.X, p.x, s.extent(axes.X), true), p.ticks(axes.Y, p.y, s.extent(axes.Y), false)
	}
	p.setGutters()
	return p
}

func (p *panel) addTwin(s *survey) {
	if twin := p.Twin; twin.X == p.X {
		p.twinX, p.twinY = p.x, s.scale(twin.Y)
		p.twinTicks = p.ticks(twin.Y, p.twinY, s.extent(twin.Y), false)
	} else {
		p.twinX, p.twinY = s.scale(twin.X), p.y
		p.upperTicks = p.ticks(twin.X, p.twinX, s.extent(twin.X), true)
	}
	p.shown = append(p.shown, showing(p.Twin, p.twinX, p.twinY, nil)...)
	p.main.drawAxes(p.Twin, p.twinX, p.twinY)
}

// shape sets the area's proportions and returns its size on a desktop.
func (p *panel) shape(g *grid) geometry.Point {
	widthShare, heightShare := g.share(p.span)
	width := max(float64(desktopWidth*widthShare)-usualGutters, 60)
	// Columns of unequal width are equally tall.
	height := min(max(desktopWidth*float64(p.span.columns)/float64(len(g.widths))-usualGutters, 60)/1.3, 310)
	if heightShare < 0.99 {
		height = min(height, max(380, 135*float64(len(g.heights)))*heightShare)
	}
	if p.Place.moreRows > 0 { // as tall as the rows that it spans, with the labels between them
		height = float64(max(380, 135*float64(len(g.heights)))*heightShare) + float64(45*float64(p.Place.moreRows))
	}
	if g.aspect > 0 {
		rows := float64(p.Place.moreRows + 1)
		height = float64(rows*max(min(desktopWidth/g.aspect*heightShare*0.78/rows, tallestArea), 70)) + float64(45*(rows-1))
		if g.aspect < 1.2 && len(g.order) == 1 { // a square or upright figure keeps its shape by narrowing
			width = max(height*g.aspect, 240)
			p.widest = width
		}
	}
	if p.Top != nil {
		width, height = min(width-stripSize, 520), min(height*1.15, width)
		p.widest = width
	}
	p.aspect, p.lowest = width/height, min(height, 190)
	p.stacked = max(p.aspect, stackedAspect)
	if g.isPairs && len(g.widths) > 1 { // it narrows, and does not stack
		p.lowest, p.stacked = min(height, 80), p.aspect
	}
	if rows := max(len(p.Y.Categories), len(p.Y.TickLabels)); rows > 0 {
		p.lowest = max(p.lowest, min(float64(rows+1)*(label.Em+7), 900))
	}
	if p.UnitRatio > 0 {
		p.fixProportions()
		p.widest = min(tallestArea*0.85*p.aspect, desktopWidth)
		if p.Space != nil { // the box fills less of its area
			p.widest = tallestArea * p.aspect
		}
		width = min(width, p.widest)
	}
	return geometry.Point{X: width, Y: max(width/p.aspect, p.lowest)}
}

// fixProportions shapes the area to the data. If that would make a sliver, it
// widens the range of the short side.
func (p *panel) fixProportions() {
	_, xFactor := p.x.Affine()
	_, yFactor := p.y.Affine()
	wanted := math.Abs(yFactor/xFactor) / p.UnitRatio
	p.aspect = max(min(wanted, 4), 0.6)
	p.stacked, p.lowest = p.aspect, 0
	stretch := func(s *scale.Scale, by float64) {
		by = min(by, 1e100)
		if by > 1 {
			s.From, s.To = s.Value(0.5-by/2), s.Value(0.5+by/2)
		}
	}
	stretch(&p.x, p.aspect/wanted)
	stretch(&p.y, wanted/p.aspect)
}

// heightAt is the least height that the area has at a width.
func (p *panel) heightAt(width float64) float64 {
	if p.UnitRatio == 0 {
		width -= usualGutters / 2 // the most that narrow gutters take off
	}
	return max(width/p.stacked, p.lowest)
}

func (p *panel) sideWidth() float64 {
	if p.side == nil {
		return 0
	}
	return stripSize + stripGap
}

func (p *panel) setGutters() {
	p.left, p.right = 2, 2
	if p.yTicks != nil {
		left, right := p.xTicks.overhang()
		p.left, p.right = max(p.yTicks.widest()+labelGap, left), max(right, labelGap)
	}
	if p.upperTicks != nil {
		left, right := p.upperTicks.overhang()
		p.left, p.right = max(p.left, left), max(p.right, right)
	}
	if p.twinTicks != nil {
		p.right = max(p.right, p.twinTicks.widest()+labelGap)
	}
	if p.barTicks != nil {
		p.right = max(p.right, colorbarWidth+p.barTicks.widest()+labelGap)
	}
	if p.Space != nil { // the area must keep its size while it turns
		p.left = p.right
		return
	}
	// Text may stand out from the area by this much; past that it wraps.
	const mostOverhang, narrow = 64, 200
	for _, t := range p.main.texts {
		width, at := t.label.Width*max(t.Size, 1), float64(float64(t.at.X)*narrow)+t.ShiftX
		if t.Turn != 0 {
			width = max(width*math.Abs(fmath.Cos(t.Turn*math.Pi/180)), label.Em)
		}
		start := at - float64(width*t.AnchorX)
		if width < narrow/2 || t.at.X < 0.1 || t.at.X > 0.9 {
			p.left = max(p.left, min(-start, mostOverhang))
			p.right = max(p.right, min(start+width-narrow, mostOverhang))
		}
	}
	if p.Bare {
		p.left = max(p.left, p.right)
		p.right = p.left
	}
}

// alignGutters gives the panels of a column the same edges. A bare one keeps its own, unless it shares its x axis.
func alignGutters(panels []*panel) {
	for _, p := range panels {
		for _, other := range panels {
			if p.span.column == other.span.column && p.span.columns == other.span.columns && (p.Bare == other.Bare || p.X == other.X) {
				p.left, p.right = max(p.left, other.left), max(p.right, other.right)
			}
		}
	}
}
