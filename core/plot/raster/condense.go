// Package raster turns layers that are too dense to keep as geometry into
// pictures. Every point leaves its trace, however lonely.
package raster

import (
	"slices"

	"drawbook/core/plot/scene"
)

// Quality says when layers become pictures, and how fine those are.
type Quality struct {
	Budget     int     // points that may stay geometry
	Density    float32 // picture pixels in a CSS pixel
	MostShades int     // entries in a picture's palette
	Levels     int     // steps of opacity
}

// With up to this many colours each gets its own picture, so that they mix and
// follow the theme exactly. More share one, where the uppermost colour wins.
const mostPicturesInRun = 4

// Condense returns the area's layers with the dense ones replaced by pictures.
func Condense(area scene.Area, q Quality) []scene.Layer {
	isDense := denseStyles(area.Layers, q.Budget)
	var layers []scene.Layer
	for rest := area.Layers; len(rest) > 0; {
		length := 0
		for length < len(rest) && isDense[styleOf(&rest[length])] {
			length++
		}
		if length == 0 {
			layers, rest = append(layers, rest[0]), rest[1:]
			continue
		}
		for _, group := range byColor(rest[:length]) {
			layers = append(layers, picture(group, area.Size, q))
		}
		rest = rest[length:]
	}
	return layers
}

type style struct {
	kind   scene.Kind
	color  scene.Color
	size   float32
	dashed bool
}

func styleOf(l *scene.Layer) style { return style{l.Kind, l.Color, l.Size, l.Dash != nil} }

// denseStyles judges layers of one style together, so that a crowd of short
// lines becomes a picture and the one curve drawn over it does not.
func denseStyles(layers []scene.Layer, budget int) map[style]bool {
	points, total := map[style]int{}, 0
	for i := range layers {
		l := &layers[i]
		count := l.Points()
		if l.Kind == scene.Dots {
			count *= 2 // a dot takes more to write or to paint than a line's point
		}
		if l.Kind != scene.Cells && l.Kind != scene.Picture {
			points[styleOf(l)] += count
			total += count
		}
	}
	dense := map[style]bool{}
	for s, count := range points {
		share := budget / (2 * len(points))
		if s.dashed { // pictures have no dashes
			share = budget
		}
		dense[s] = total > budget && count > share
	}
	return dense
}

func byColor(run []scene.Layer) [][]scene.Layer {
	var groups [][]scene.Layer
	for _, l := range run {
		at := slices.IndexFunc(groups, func(group []scene.Layer) bool {
			return l.Shades == nil && group[0].Shades == nil && group[0].Color.Opaque() == l.Color.Opaque()
		})
		switch {
		case at >= 0:
			groups[at] = append(groups[at], l)
		case len(groups) == mostPicturesInRun:
			return [][]scene.Layer{run}
		default:
			groups = append(groups, []scene.Layer{l})
		}
	}
	return groups
}
