package svg

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"drawbook/core/plot/scene"
)

// Theme says which form of each colour to write.
type Theme uint8

// PageTheme writes both forms, for the page to choose between.
const (
	PageTheme Theme = iota
	Light
	Dark
)

func (t Theme) only(c scene.Color) scene.Color {
	switch t {
	case Light:
		c.Dark = c.Light
	case Dark:
		c.Light = c.Dark
	}
	return c
}

// Paint returns the CSS that gives a property such as "fill" or "stop" a colour.
func (t Theme) Paint(property string, c scene.Color) string {
	name := property
	if property == "stop" {
		name = "stop-color"
	}
	if t == PageTheme || c.Alpha == 1 {
		return name + ":" + CSS(t.only(c))
	}
	return fmt.Sprintf("%s:%s;%s-opacity:%.3g", name, CSS(t.only(c).Opaque()), property, c.Alpha)
}

// Fill returns the CSS of an area.
func (t Theme) Fill(c scene.Color) string { return t.Paint("fill", c) }

// Stroke returns the CSS of a line, where a pixel is unit long.
func (t Theme) Stroke(c scene.Color, width float32, dash []float32, unit float32) string {
	var style strings.Builder
	style.WriteString(t.Paint("stroke", c) + ";stroke-width:" + Number(width*unit))
	if dash != nil {
		style.WriteString(";stroke-linecap:butt;stroke-dasharray:")
		for _, length := range dash {
			style.WriteString(" " + Number(length*unit))
		}
	}
	return style.String()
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
