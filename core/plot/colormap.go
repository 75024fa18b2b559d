package plot

import (
	"math"
	"slices"
	"strings"

	"drawbook/core/fmath"
	"drawbook/core/plot/scale"
	"drawbook/core/plot/scene"
)

// Colormap is colours at equal distances, from low values to high.
type Colormap []scene.Color

// Nine samples each of the maps by van der Walt, Smith and Firing, and of
// cividis by Nuñez, Anderton and Renslow.
var sampledMaps = map[string][]uint32{
	"viridis":  {0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725},
	"plasma":   {0x0d0887, 0x4c02a1, 0x7e03a8, 0xaa2395, 0xcc4778, 0xe66c5c, 0xf89540, 0xfdc527, 0xf0f921},
	"inferno":  {0x000004, 0x210c4a, 0x57106e, 0x8a226a, 0xbc3754, 0xe45a31, 0xf98e09, 0xf9cb35, 0xfcffa4},
	"magma":    {0x000004, 0x1d1147, 0x51127c, 0x832681, 0xb73779, 0xe75263, 0xfc8961, 0xfec488, 0xfcfdbf},
	"cividis":  {0x00224e, 0x1a386f, 0x434e6c, 0x61656f, 0x7d7c78, 0x9b9476, 0xbcae6c, 0xdec958, 0xfee838},
	"gray":     {0x000000, 0xffffff},
	"coolwarm": {0x1f55b0, 0x82aee0, 0xe6e3df, 0xeb9a78, 0xb02a1a},
	"RdBu":     {0xb02a1a, 0xeb9a78, 0xe6e3df, 0x82aee0, 0x1f55b0},
}

// A map of one hue fades into the page, whichever its theme.
var fadingMaps = map[string]scene.Color{
	"Blues": blue, "Oranges": orange, "Greens": green, "Reds": red, "Purples": purple, "Greys": Ink, "binary": Ink,
}

// ColormapNamed finds a map by Matplotlib's name; the ending _r reverses it.
func ColormapNamed(name string) (Colormap, bool) {
	name, reversed := strings.CutSuffix(name, "_r")
	var colors Colormap
	for _, rgb := range sampledMaps[name] {
		colors = append(colors, themed(rgb, rgb))
	}
	if hue, fades := fadingMaps[name]; fades {
		colors = Colormap{hue.Faded(0.04), hue}
	}
	if reversed {
		slices.Reverse(colors)
	}
	return colors, colors != nil
}

// At returns the colour a share of the way along.
func (m Colormap) At(share float64) scene.Color {
	position := max(min(share, 1), 0) * float64(len(m)-1)
	i := min(int(position), len(m)-2)
	from, to, rest := m[i], m[i+1], position-float64(i)
	return scene.Color{
		Light: mix(from.Light, to.Light, rest),
		Dark:  mix(from.Dark, to.Dark, rest),
		Alpha: float32(between(float64(from.Alpha), float64(to.Alpha), rest)),
	}
}

// Trimmed drops the ends, where a line or dot would be lost against one of the themes.
func (m Colormap) Trimmed() Colormap {
	trimmed := make(Colormap, 9)
	for i := range trimmed {
		trimmed[i] = m.At(between(0.2, 0.88, float64(i)/8))
	}
	return trimmed
}

// Shading turns values into colours.
type Shading struct {
	Map   Colormap
	Scale scale.Scale
	Steps []float64     // if set, the edges of bands of one colour each
	Bands []scene.Color // if set, those colours, taken in turn
}

// NewShading spans the finite values, or the limits that are not NaN.
func NewShading(colors Colormap, values []float64, low, high float64) *Shading {
	span := extentOf(values)
	if span.empty() {
		span.include(0, 1)
	}
	if math.IsNaN(low) {
		low = span.low
	}
	if math.IsNaN(high) {
		high = max(span.high, low)
	}
	return &Shading{Map: colors, Scale: scale.Scale{From: min(low, high), To: high}.Widened()}
}

// palette returns count colours, and a clear one after them for missing values.
func (s *Shading) palette(count int, alpha float64) []scene.Color {
	colors := make([]scene.Color, count+1)
	for i := range count {
		colors[i] = s.Map.At(float64(i) / float64(count-1)).Faded(alpha)
	}
	colors[count] = colors[0].Faded(0)
	return colors
}

// shade returns a value's index in palette(count).
func (s *Shading) shade(value float64, count int) uint8 {
	if !fmath.IsFinite(value) {
		return uint8(count)
	}
	return uint8(math.Round(max(min(s.Scale.Unit(value), 1), 0) * float64(count-1)))
}

// band returns the colour between Steps[i] and the next.
func (s *Shading) band(i int) scene.Color {
	if len(s.Bands) > 0 {
		return s.Bands[i%len(s.Bands)]
	}
	return s.Map.At(s.Scale.Unit(between(s.Steps[i], s.Steps[i+1], 0.5)))
}

// Colorbar is the key to a shading.
type Colorbar struct {
	Shading *Shading
	Label   string
}

// stops yields the colour bar's gradient from the bottom.
func (s *Shading) stops(yield func(at float64, color scene.Color) bool) {
	for i := 0; i+1 < len(s.Steps); i++ {
		if !yield(s.Scale.Unit(s.Steps[i]), s.band(i)) || !yield(s.Scale.Unit(s.Steps[i+1]), s.band(i)) {
			return
		}
	}
	for i := 0; i < len(s.Map) && s.Steps == nil; i++ {
		if !yield(float64(i)/float64(len(s.Map)-1), s.Map[i]) {
			return
		}
	}
}
