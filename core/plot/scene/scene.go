// Package scene is the finished geometry of a figure's marks, which both the
// SVG writer and the painter draw. It imports little, because the painter links it.
//
// Positions lie in a unit square that is stretched over a plot area, with y
// pointing down. Widths and radii are CSS pixels and do not stretch. So one
// scene is right at every size, and, as each colour holds a light and a dark
// form, in both themes.
package scene

// Scene holds each plot area, in the order of the figure's HTML.
type Scene []Area

// Area is the layers of one plot area, bottom first.
type Area struct {
	Size   Point // CSS pixels on a desktop; it sets the detail of images
	Layers []Layer
}

// Point is a position in the unit square.
type Point struct{ X, Y float32 }

// Kind says how a layer's paths are drawn.
type Kind uint8

// The kinds of layer.
const (
	Stroke  Kind = iota // each path is a line of width Size
	Fill                // the paths are rings, filled by the non-zero rule
	Boxes               // each pair of points is the top left and bottom right of a box
	Bins                // as Boxes, parted by hairlines; with Shape Level they lie on their sides
	Dots                // each point is a Shape of radius Size
	Cells               // an image with sharp pixels between two corners
	Picture             // a smooth image between two corners
)

// ThinBin is the width in pixels below which bins have no hairlines.
const ThinBin = 4

func (k Kind) String() string {
	return [...]string{"stroke", "fill", "boxes", "bins", "dots", "cells", "picture"}[k]
}

// Layer is geometry that shares one style. Only Stroke and Fill have more than one path.
type Layer struct {
	Kind    Kind
	Shape   Shape
	Color   Color
	Size    float32
	Dash    []float32 // pixels on, pixels off, ...
	Paths   [][]Point
	Sizes   []float32 // a radius for each dot, in place of Size
	Palette []Color
	Shades  []uint8 // an index into Palette for each dot or pixel, in place of Color
	Columns int     // pixels in a row of an image
}

// Points counts the points of all paths.
func (l *Layer) Points() int {
	count := 0
	for _, path := range l.Paths {
		count += len(path)
	}
	return count
}

// Dot returns the radius and colour of dot i.
func (l *Layer) Dot(i int) (radius float32, color Color) {
	radius, color = l.Size, l.Color
	if l.Sizes != nil {
		radius = l.Sizes[i]
	}
	if l.Shades != nil {
		color = l.Palette[l.Shades[i]]
	}
	return radius, color
}

// Color is a colour as 0xRRGGBB in each theme, and its opacity.
type Color struct {
	Light, Dark uint32
	Alpha       float32
}

// Faded multiplies the opacity.
func (c Color) Faded(alpha float64) Color {
	c.Alpha *= float32(alpha)
	return c
}

// Opaque returns the colour at full opacity.
func (c Color) Opaque() Color {
	c.Alpha = 1
	return c
}

// Premultiplied returns red, green, blue and alpha between 0 and 1 for a theme.
func (c Color) Premultiplied(dark bool) [4]float32 {
	rgb := c.Light
	if dark {
		rgb = c.Dark
	}
	scale := c.Alpha / 255
	return [4]float32{float32(rgb>>16) * scale, float32(rgb>>8&255) * scale, float32(rgb&255) * scale, c.Alpha}
}
