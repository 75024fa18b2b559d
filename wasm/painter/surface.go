//go:build js && wasm

package main

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Enough for the areas of an animated figure, so that a frame makes no textures.
const mostSizesKept = 8

// surface is a texture for one purpose, kept in the sizes that were last asked of it.
type surface []*ebiten.Image

func (s *surface) sized(width, height int) *ebiten.Image {
	bounds := image.Rect(0, 0, width, height)
	if at := slices.IndexFunc(*s, func(kept *ebiten.Image) bool { return kept.Bounds() == bounds }); at >= 0 {
		return (*s)[at]
	}
	if len(*s) == mostSizesKept {
		(*s)[0].Deallocate()
		*s = slices.Delete(*s, 0, 1)
	}
	*s = append(*s, ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true}))
	return (*s)[len(*s)-1]
}
