package plot

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"drawbook/core/plot/scene"
	"drawbook/core/plot/svg"
)

func themed(light, dark uint32) scene.Color { return scene.Color{Light: light, Dark: dark, Alpha: 1} }

// Colours with a role.
var (
	Ink   = themed(0x23272e, 0xe4e6ea)
	Muted = themed(0x737b87, 0x949ca8)
	Paper = themed(0xfdfcf9, 0x16181d)
)

// The hues follow Okabe and Ito's palette for colour-blind readers, with the
// lightness set for each theme. color_test.go checks contrast and distinctness.
var (
	blue   = themed(0x1f70c1, 0x5ca3f0)
	orange = themed(0xd77800, 0xf5a53c)
	green  = themed(0x028e77, 0x2ebe9d)
	red    = themed(0xb73312, 0xe85846)
	purple = themed(0x58358c, 0x7f64dc)
	brown  = themed(0x6f4e2f, 0xc49f71)
	pink   = themed(0xcf71ae, 0xf6add9)
	olive  = themed(0x979020, 0xe3df6a)
	cyan   = themed(0x2b9bc9, 0x93e0f2)
	series = [...]scene.Color{blue, orange, green, red, purple, brown, pink, Muted, olive, cyan}
)

// Series returns the palette's i-th colour. The order of hues is Matplotlib's.
func Series(i int) scene.Color { return series[i%len(series)] }

// tableau is Matplotlib's own cycle, for which the palette stands.
var tableau = [len(series)]uint32{0x1f77b4, 0xff7f0e, 0x2ca02c, 0xd62728, 0x9467bd, 0x8c564b, 0xe377c2, 0x7f7f7f, 0xbcbd22, 0x17becf}

// CycleRGB returns the red, green and blue of the i-th colour of Matplotlib's cycle. RGB turns them into Series(i).
func CycleRGB(i int) (r, g, b float64) { return channels(tableau[i%len(tableau)]) }

var namedColors = map[string]scene.Color{
	"b": blue, "blue": blue, "g": green, "green": green, "r": red, "red": red,
	"c": cyan, "cyan": cyan, "m": pink, "magenta": pink, "pink": pink, "y": olive, "olive": olive,
	"k": Ink, "black": Ink, "w": Paper, "white": Paper, "gray": Muted, "grey": Muted,
	"orange": orange, "purple": purple, "brown": brown, "yellow": themed(0xe8c400, 0xf5e04a), "none": {},
}

// ParseColor reads a colour as Matplotlib writes it: a name, a letter, "C3",
// "tab:blue", "#rrggbb" or a grey level such as "0.7".
func ParseColor(text string) (scene.Color, bool) {
	name := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "tab:")
	if color, known := namedColors[name]; known {
		return color, true
	}
	if c, known := colornames.Map[name]; known {
		return RGB(float64(c.R)/255, float64(c.G)/255, float64(c.B)/255), true
	}
	if digits, isHex := strings.CutPrefix(name, "#"); isHex {
		return parseHex(digits)
	}
	if index, err := strconv.ParseUint(strings.TrimPrefix(name, "c"), 10, 16); err == nil && name[0] == 'c' {
		return Series(int(index)), true
	}
	level, err := strconv.ParseFloat(name, 64)
	return RGB(level, level, level), err == nil && level >= 0 && level <= 1
}

// ColorName returns text that ParseColor reads as the colour.
func ColorName(color scene.Color) string {
	if at := slices.Index(series[:], color); at >= 0 {
		return "C" + strconv.Itoa(at)
	}
	if color == Ink {
		return "k"
	}
	return svg.CSS(scene.Color{Light: color.Light, Dark: color.Light, Alpha: color.Alpha})
}

func parseHex(digits string) (scene.Color, bool) {
	if len(digits) == 3 || len(digits) == 4 {
		var doubled []rune
		for _, digit := range digits {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	value, err := strconv.ParseUint(digits, 16, 32)
	channel := func(shift int) float64 { return float64(value>>shift&255) / 255 }
	return RGB(channel(24), channel(16), channel(8)).Faded(channel(0)), err == nil && len(digits) == 8
}

// RGB returns a colour that a cell chose for a white page. In the dark theme a
// grey is mirrored, and any other colour is lightened until it can be seen.
func RGB(r, g, b float64) scene.Color {
	pack := func(r, g, b float64) uint32 {
		level := func(share float64) uint32 { return uint32(float64(share*255) + 0.5) }
		return level(r)<<16 | level(g)<<8 | level(b)
	}
	light := pack(r, g, b)
	if at := slices.Index(tableau[:], light); at >= 0 {
		return series[at]
	}
	if r == g && g == b {
		return themed(light, mix(Ink.Dark, Paper.Dark, r))
	}
	const dimmest = 0.45
	level := luma(r, g, b)
	return themed(light, mix(light, 0xffffff, max((dimmest-level)/(1-level), 0)))
}

// Visible lightens a colour that is the same in both themes, as RGB does.
func Visible(c scene.Color) scene.Color {
	if c.Light != c.Dark {
		return c
	}
	return RGB(channels(c.Light)).Faded(float64(c.Alpha))
}

func channels(rgb uint32) (r, g, b float64) {
	return float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255
}

// Pale reports whether a colour is lost against the page.
func Pale(c scene.Color) bool { return c.Alpha == 0 || luma(channels(c.Light)) > 0.9 }

// Weak reports whether a colour is too light to carry an area without an edge, or to be faded.
func Weak(c scene.Color) bool { return c.Alpha == 0 || luma(channels(c.Light)) > 0.78 }

func luma(r, g, b float64) float64 { return float64(0.3*r) + float64(0.59*g) + float64(0.11*b) }

// Stronger returns a colour that stands out over dots of the given one.
func Stronger(c scene.Color) scene.Color {
	return themed(mix(c.Light, Ink.Light, 0.4), mix(c.Dark, Ink.Dark, 0.5))
}

// inkOn returns black or white for each theme, whichever is clearer on a fill.
func inkOn(fill scene.Color) scene.Color {
	choose := func(paper, rgb uint32) uint32 {
		r, g, b := channels(mix(paper, rgb, float64(fill.Alpha)))
		const even = 0.2 // the luminance, with a gamma of 2, at which both have the same contrast
		if float64(0.2126*r*r)+float64(0.7152*g*g)+float64(0.0722*b*b) > even {
			return 0
		}
		return 0xffffff
	}
	return themed(choose(Paper.Light, fill.Light), choose(Paper.Dark, fill.Dark))
}

func mix(from, to uint32, share float64) (rgb uint32) {
	for shift := 0; shift < 24; shift += 8 {
		rgb |= uint32(between(float64(from>>shift&255), float64(to>>shift&255), share)+0.5) << shift
	}
	return rgb
}

func between(from, to, share float64) float64 { return float64(from*(1-share)) + float64(to*share) }
