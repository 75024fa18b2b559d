//go:build js && wasm

package main

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"drawbook/core/plot/mesh"
	"drawbook/core/plot/scene"
)

// Ebiten's indices are uint16.
const quadsInBatch = 1 << 14

// A translucent line that crosses itself stays even only if it is drawn apart
// and then laid on, which costs a pass over the whole area. In a crowd of lines
// nobody can tell.
const mostLinesApart = 8

// brush keeps every buffer between jobs, so that repainting allocates little.
type brush struct {
	quads                   *ebiten.Shader
	target, scratch, upload surface
	view                    mesh.View
	vertices                []ebiten.Vertex
	indices                 []uint16
	flushTo                 func()
	filler                  scene.Filler
	pixels                  []byte
}

func newBrush() (b *brush, err error) {
	b = &brush{}
	for i := range quadsInBatch {
		first := uint16(4 * i)
		b.indices = append(b.indices, first, first+1, first+2, first+1, first+2, first+3)
	}
	b.quads, err = ebiten.NewShader([]byte(quadShader))
	return b, err
}

// paint returns the area's pixels, with straight alpha, until the next call.
func (b *brush) paint(layers []scene.Layer, view mesh.View) []byte {
	b.view = view
	width, height := int(view.Width), int(view.Height)
	target := b.target.sized(width, height)
	target.Clear()
	translucent := 0
	for i := range layers {
		if isTranslucentLine(&layers[i]) {
			translucent++
		}
	}
	for i := range layers {
		b.layer(target, &layers[i], translucent <= mostLinesApart)
	}
	pixels := b.buffer(width, height)
	target.ReadPixels(pixels)
	straighten(pixels)
	return pixels
}

// straighten undoes premultiplied alpha, which ImageData does not use.
func straighten(pixels []byte) {
	for i := 0; i+4 <= len(pixels); i += 4 {
		pixel := pixels[i : i+4 : i+4]
		if alpha := uint32(pixel[3]); alpha != 0 && alpha != 255 {
			factor := 255 << 16 / alpha
			for channel := range 3 {
				pixel[channel] = byte((min(uint32(pixel[channel]), alpha)*factor + 1<<15) >> 16)
			}
		}
	}
}

// isTranslucentLine passes over plain curves, whose quads hardly overlap.
func isTranslucentLine(l *scene.Layer) bool {
	const plainPoints = 300
	return l.Kind == scene.Stroke && l.Color.Alpha < 1 && l.Points() > plainPoints*len(l.Paths)
}

func (b *brush) layer(target *ebiten.Image, l *scene.Layer, linesApart bool) {
	b.flushTo = b.shaded(target, ebiten.BlendSourceOver)
	switch {
	case linesApart && isTranslucentLine(l):
		b.evenLine(target, l)
	case l.Kind == scene.Stroke:
		b.view.Stroke(l, false, b.add)
	case l.Kind == scene.Boxes || l.Kind == scene.Bins:
		b.view.Boxes(l, b.add)
	case l.Kind == scene.Dots && l.Shape == scene.Circle:
		b.view.Dots(l, 1, b.add)
	case l.Kind == scene.Dots:
		b.sprites(target, l)
	case l.Kind == scene.Fill:
		b.fill(target, l)
	default:
		b.picture(target, l)
	}
	b.flush()
}

func (b *brush) evenLine(target *ebiten.Image, l *scene.Layer) {
	apart := b.scratch.sized(target.Bounds().Dx(), target.Bounds().Dy())
	apart.Clear()
	greatest := ebiten.BlendLighter
	greatest.BlendOperationRGB, greatest.BlendOperationAlpha = ebiten.BlendOperationMax, ebiten.BlendOperationMax
	b.flushTo = b.shaded(apart, greatest)
	b.view.Stroke(l, true, b.add)
	b.flush()
	target.DrawImage(apart, nil)
}

func (b *brush) shaded(target *ebiten.Image, blend ebiten.Blend) func() {
	return func() {
		target.DrawTrianglesShader(b.vertices, b.batchIndices(), b.quads, &ebiten.DrawTrianglesShaderOptions{Blend: blend})
	}
}

func (b *brush) batchIndices() []uint16 { return b.indices[:len(b.vertices)/4*6] }

func (b *brush) add(q *mesh.Quad) {
	if len(b.vertices) == 4*quadsInBatch {
		b.flush()
	}
	for i := range q.Corners {
		c := &q.Corners[i]
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: c.X, DstY: c.Y,
			ColorR: q.Color[0], ColorG: q.Color[1], ColorB: q.Color[2], ColorA: q.Color[3],
			Custom0: c.Along, Custom1: c.Across, Custom2: q.Length, Custom3: q.Radius,
		})
	}
}

func (b *brush) flush() {
	if len(b.vertices) > 0 {
		b.flushTo()
		b.vertices = b.vertices[:0]
	}
}

func (b *brush) buffer(width, height int) []byte {
	b.pixels = slices.Grow(b.pixels[:0], 4*width*height)[:4*width*height]
	return b.pixels
}
