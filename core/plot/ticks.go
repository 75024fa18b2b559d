package plot

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"

	"drawbook/core/plot/label"
	"drawbook/core/plot/scale"
)

// An axis holds ticks for areas from each of these widths up to the next; the
// style sheet shows one set.
var widthClasses = [...]float64{96, 176, 240, 448}

// A longer tick label ends in an ellipsis.
const longestTickLabel = 132

type tickSet struct {
	ticks  []classedTick
	tilted [len(widthClasses)]bool
}

type classedTick struct {
	label label.Text
	at    float64
	shown [len(widthClasses)]bool
}

func (p *panel) ticks(axis *Axis, s scale.Scale, data *extent, level bool) *tickSet {
	set := &tickSet{}
	given, named := givenTicks(axis, s)
	for class, width := range widthClasses {
		room := scale.Room{Length: width, Level: level, Whole: !data.fractional && !data.empty()}
		if !level {
			room.Length = p.heightAt(width)
		}
		if axis.Ticks == nil && axis.Categories == nil {
			set.add(class, s, axis.roundTicks(s, room))
			continue
		}
		if folded := foldedTicks(given); level && named && !s.Clear(given, room) && s.Clear(folded, room) {
			set.add(class, s, folded)
			continue
		}
		if level && named && axis == p.X && !s.Clear(given, room) &&
			slices.ContainsFunc(given, func(t scale.Tick) bool { return t.Label.Width > 2.5*label.Em }) {
			set.tilted[class], room.Level = true, false
		}
		set.add(class, s, thinned(given, s, room))
	}
	return set
}

func (a *Axis) roundTicks(s scale.Scale, room scale.Room) []scale.Tick {
	if a.Dates {
		return s.DateTicks(room)
	}
	return s.Ticks(room)
}

// givenTicks returns the ticks in view that a cell chose, and whether it named them.
func givenTicks(axis *Axis, s scale.Scale) (ticks []scale.Tick, named bool) {
	values, names := axis.Ticks, axis.TickLabels
	if values == nil {
		for i := range axis.Categories {
			values = append(values, float64(i))
		}
	}
	for i, value := range values {
		if at := s.Unit(value); !(at > -1e-9 && at < 1+1e-9) {
			continue
		}
		text := scale.Number(value, 6)
		if i < len(names) {
			text = label.Parse(names[i])
		} else if name := axis.category(value); name != "" {
			text = label.Parse(name)
		}
		text.Width = min(text.Width, longestTickLabel)
		ticks = append(ticks, scale.Tick{Value: value, Label: text})
	}
	slices.SortStableFunc(ticks, func(a, b scale.Tick) int { return cmp.Compare(a.Value, b.Value) })
	return ticks, names != nil || axis.Categories != nil || axis.Dates
}

func foldedTicks(ticks []scale.Tick) []scale.Tick {
	ticks = slices.Clone(ticks)
	for i := range ticks {
		ticks[i].Label = ticks[i].Label.Folded()
	}
	return ticks
}

// lines counts those of the tallest label.
func (set *tickSet) lines() (most int) {
	for _, tick := range set.ticks {
		most = max(most, strings.Count(tick.label.Plain, "\n"))
	}
	return most + 1
}

// thinned keeps every second, third, ... tick until the labels are clear of each other.
func thinned(ticks []scale.Tick, s scale.Scale, room scale.Room) []scale.Tick {
	for stride := 1; ; stride += 1 + stride/8 {
		var kept []scale.Tick
		for i := 0; i < len(ticks); i += stride {
			kept = append(kept, ticks[i])
		}
		if s.Clear(kept, room) {
			return kept
		}
	}
}

func (set *tickSet) add(class int, s scale.Scale, ticks []scale.Tick) {
	for _, tick := range ticks {
		unit := s.Unit(tick.Value)
		at := slices.IndexFunc(set.ticks, func(t classedTick) bool { return t.at == unit && t.label == tick.Label })
		if at < 0 {
			at, set.ticks = len(set.ticks), append(set.ticks, classedTick{label: tick.Label, at: unit})
		}
		set.ticks[at].shown[class] = true
	}
}

func (set *tickSet) widest() (width float64) {
	for _, tick := range set.ticks {
		width = max(width, tick.label.Width)
	}
	return width
}

// overhang is how far the labels of an x axis can stand out at each end.
func (set *tickSet) overhang() (left, right float64) {
	for _, tick := range set.ticks {
		for class, width := range widthClasses {
			before, after := tick.label.Width/2, tick.label.Width/2
			if set.tilted[class] {
				before, after = tick.label.Width*math.Sqrt2/2+label.Em/2, label.Em/2
			}
			if tick.shown[class] {
				left, right = max(left, before-float64(tick.at*width)), max(right, after-float64((1-tick.at)*width))
			}
		}
	}
	return left, right
}

// in yields the ticks of one class of width. A nil set has none.
func (set *tickSet) in(class int) iter.Seq[classedTick] {
	return func(yield func(classedTick) bool) {
		for i := 0; set != nil && i < len(set.ticks); i++ {
			if set.ticks[i].shown[class] && !yield(set.ticks[i]) {
				return
			}
		}
	}
}
