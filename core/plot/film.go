package plot

import (
	"encoding/base64"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
)

// A film is an animation whose every step is a whole figure, with its own axes and text.

// Film returns a figure that plays the frames, so many in a second, and rests on the last.
// If steady, each axis that follows the data has one range throughout.
func Film(frames []*Figure, rate float64, steady bool) *Figure {
	if steady {
		holdAxes(frames)
	}
	for _, frame := range frames {
		frame.Pace = Pace{Step: "frame", Growth: 1e-9, Rate: rate}
	}
	film := frames[len(frames)-1].Clone()
	film.frames = frames
	return film
}

// holdAxes needs frames with the same panels.
func holdAxes(frames []*Figure) {
	spans := map[[2]int]*extent{}
	each := func(visit func(frame int, axis *Axis, span *extent)) {
		for i, frame := range frames {
			for panel, axes := range frame.Panels {
				for side, axis := range axes.directions() {
					if spans[[2]int{panel, side}] == nil {
						spans[[2]int{panel, side}] = newExtent(false)
					}
					visit(i, axis, spans[[2]int{panel, side}])
				}
			}
		}
	}
	surveys := make([]*survey, len(frames))
	for i, frame := range frames {
		surveys[i] = frame.survey()
	}
	each(func(frame int, axis *Axis, span *extent) {
		if data := surveys[frame].extent(axis); !data.empty() {
			span.include(data.low, data.high)
		}
	})
	each(func(_ int, axis *Axis, span *extent) {
		if !span.empty() && math.IsNaN(axis.From+axis.To) {
			axis.Holds = []float64{span.low, span.high}
		}
	})
}

// Layout lists the panels that show, and how many areas each has. All frames of a film must agree in it.
func (f *Figure) Layout() (areas []int) {
	for _, axes := range f.Panels {
		switch {
		case !axes.visible():
			areas = append(areas, 0)
		case axes.Top != nil:
			areas = append(areas, 3)
		default:
			areas = append(areas, 1)
		}
	}
	return areas
}

// frameCache holds the latest frame of a film, for the several questions about it.
type frameCache struct {
	step    int
	drawing *Drawing
}

func (d *Drawing) at(m Moment) *Drawing {
	if d.figure.frames == nil || m.Step >= m.Steps {
		return d
	}
	if d.latest.drawing == nil || d.latest.step != m.Step {
		d.latest = frameCache{m.Step, d.figure.frames[max(m.Step-1, 0)].Draw()}
	}
	return d.latest.drawing
}

// Copy returns a mark that can be changed without changing the first. Only bars change item by item, so other data stay shared.
func Copy(mark Mark) Mark {
	twin := reflect.New(reflect.TypeOf(mark).Elem())
	twin.Elem().Set(reflect.ValueOf(mark).Elem())
	switch m := twin.Interface().(type) {
	case *Bars:
		m.Height, m.Colors = slices.Clone(m.Height), slices.Clone(m.Colors)
	case *Histogram:
		m.Heights, m.Colors = slices.Clone(m.Heights), slices.Clone(m.Colors)
	case *Raised:
		m.Mark = Copy(m.Mark)
	}
	return twin.Interface().(Mark)
}

// AnimatedSVG returns a film as a file that plays over and over. Of a long one it keeps frames at even steps.
func (f *Figure) AnimatedSVG(rate float64) string {
	const most = 200
	stride := (len(f.frames) + most - 1) / most
	count := (len(f.frames) + stride - 1) / stride
	var file strings.Builder
	for i := range count {
		frame := f.frames[min((i+1)*stride, len(f.frames))-1].Draw().StandaloneSVG(false)
		if i == 0 {
			file.WriteString(frame[:strings.IndexByte(frame, '>')+1])
		}
		fmt.Fprintf(&file, `<image width="100%%" height="100%%" href="data:image/svg+xml;base64,%s"><animate attributeName="visibility" `+
			`calcMode="discrete" values="hidden;visible;hidden" keyTimes="0;%g;%g" dur="%gs" repeatCount="indefinite"/></image>`,
			base64.StdEncoding.EncodeToString([]byte(frame)),
			float64(i)/float64(count), float64(i+1)/float64(count), float64(len(f.frames))/rate)
	}
	return file.String() + "</svg>\n"
}
