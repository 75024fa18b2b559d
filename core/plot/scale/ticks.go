package scale

import (
	"math"
	"slices"

	"drawbook/core/base/fmath"
	"drawbook/core/plot/label"
)

// Tick is a marked value. One without a label is a faint grid line.
type Tick struct {
	Value float64
	Label label.Text
}

// Room is the space that an axis has for its ticks.
type Room struct {
	Length float64 // pixels
	Level  bool    // whether labels lie side by side
	Whole  bool    // whether the data are whole numbers, so that ticks should be
}

// Clear reports whether neighbouring labels keep apart.
func (s Scale) Clear(ticks []Tick, room Room) bool { return s.apart(ticks, room, 5, 0) }

func (s Scale) airy(ticks []Tick, room Room) bool {
	if room.Whole && room.Level && len(ticks) > 1 && ticks[1].Value-ticks[0].Value == 1 { // a label for every bar
		return s.apart(ticks, room, 10, 22)
	}
	if room.Level {
		return s.apart(ticks, room, 11, 42)
	}
	return s.apart(ticks, room, 5, 28)
}

func (s Scale) apart(ticks []Tick, room Room, gap, pitch float64) bool {
	for i := 1; i < len(ticks); i++ {
		size := float64(label.Em)
		if room.Level {
			size = (ticks[i-1].Label.Width + ticks[i].Label.Width) / 2
		}
		if math.Abs(s.Unit(ticks[i].Value)-s.Unit(ticks[i-1].Value))*room.Length < max(size+gap, pitch) {
			return false
		}
	}
	return true
}

// Ticks returns round values whose labels fit the room.
func (s Scale) Ticks(room Room) []Tick {
	low, high := min(s.From, s.To), max(s.From, s.To)
	if s.Log && high/low > 6 {
		return s.logTicks(low, high, room)
	}
	if s.Bend > 0 && s.straight(high)-s.straight(low) > 2 {
		return s.bentTicks(low, high, room)
	}
	if !(high/24-low/24 > 0 && high/24-low/24 < math.Inf(1)) {
		return nil
	}
	return s.choose(room, func(rank int) []Tick {
		step := StepAbove(high/24-low/24, rank)
		if room.Whole && step.Power < 0 && high-low >= 1 {
			step = Step{Digit: 1}
		}
		return step.ticks(low, high)
	})
}

// choose takes the densest airy candidate. If that has a single tick, from which
// no scale can be read, a tighter one that is still clear is better.
func (s Scale) choose(room Room, candidate func(rank int) []Tick) []Tick {
	var tighter []Tick
	for rank := 0; ; rank++ {
		ticks := candidate(rank)
		if !s.airy(ticks, room) {
			tighter = ticks
			continue
		}
		if len(ticks) >= 2 || tighter == nil {
			return ticks
		}
		for _, fewer := range [][]Tick{tighter, {tighter[0], tighter[len(tighter)-1]}} {
			if s.Clear(fewer, room) {
				return fewer
			}
		}
		return tighter[len(tighter)/2:][:1]
	}
}

// Step is Digit × 10^Power.
type Step struct{ Digit, Power int }

// StepAbove returns the first step of 1, 2 or 5 times a power of ten that is at least size, or the rank-th after it.
func StepAbove(size float64, rank int) Step {
	digits := [3]int{1, 2, 5}
	power := int(math.Floor(log10(size)))
	for i := 0; ; i++ {
		if step := (Step{digits[i%3], power + i/3}); step.Times(1) >= size {
			return Step{digits[(i+rank)%3], power + (i+rank)/3}
		}
	}
}

// FineStepAbove is StepAbove with more steps to choose from, such as 1.5 and 4.
func FineStepAbove(size float64) Step {
	digits := []int{10, 15, 20, 25, 30, 40, 50, 60, 80}
	power := int(math.Floor(log10(min(size, math.MaxFloat64/4)))) - 1
	for i := 0; ; i++ {
		if step := (Step{digits[i%len(digits)], power + i/len(digits)}); step.Times(1) >= min(size, math.MaxFloat64/4) {
			return step
		}
	}
}

func log10(x float64) float64 { return fmath.Log(x) / math.Ln10 }

// Times returns the float nearest to count steps.
func (s Step) Times(count int) float64 { return decimal{count * s.Digit, s.Power}.value() }

func (s Step) ticks(low, high float64) []Tick {
	const slack = 1e-9 // a limit of 0.3 keeps its tick
	size := s.Times(1)
	largest := max(math.Abs(low), math.Abs(high))
	var ticks []Tick
	for count := int(math.Ceil(low/size - slack)); float64(count) <= high/size+slack; count++ {
		ticks = append(ticks, Tick{s.Times(count), decimal{count * s.Digit, s.Power}.label(largest)})
	}
	return ticks
}

// bentTicks are 0 and, on both sides, powers of ten from the bend on.
func (s Scale) bentTicks(low, high float64, room Room) []Tick {
	largest := max(-low, high)
	first, last := int(math.Floor(log10(s.Bend)+1e-9)), int(math.Ceil(log10(largest)))
	return s.choose(room, func(rank int) []Tick {
		ticks := []Tick{{0, label.Literal("0")}}
		for power := first + rank; power <= last; power += 1 + rank {
			d := decimal{1, power}
			text := d.logLabel(s.Bend >= 2e-5 && largest < 2e6)
			minus := label.Literal("−")
			negative := label.Text{HTML: minus.HTML + text.HTML, Plain: minus.Plain + text.Plain, Width: minus.Width + text.Width}
			ticks = append(slices.Insert(ticks, 0, Tick{-d.value(), negative}), Tick{d.value(), text})
		}
		return slices.DeleteFunc(ticks, func(tick Tick) bool { return tick.Value < low || tick.Value > high })
	})
}

func (s Scale) logTicks(low, high float64, room Room) []Tick {
	first, last := int(math.Floor(log10(low))), int(math.Ceil(log10(high)))
	plain := low >= 2e-5 && high < 2e6
	series := func(digits []int, stride int) (ticks []Tick) {
		for power := first - first%stride; power <= last; power += stride {
			for _, digit := range digits {
				d := decimal{digit, power}
				if value := d.value(); value >= low*(1-1e-9) && value/(1+1e-9) <= high {
					ticks = append(ticks, Tick{value, d.logLabel(plain)})
				}
			}
		}
		return ticks
	}
	ticks := s.choose(room, func(rank int) []Tick {
		if rank == 0 && high/low < 500 {
			return series([]int{1, 2, 5}, 1)
		}
		return series([]int{1}, int(StepAbove(1, max(rank-1, 0)).Times(1)))
	})
	if room.Length/log10(high/low) < 36 {
		return ticks
	}
	labelled := map[float64]bool{}
	for _, tick := range ticks {
		labelled[tick.Value] = true
	}
	for _, minor := range series([]int{1, 2, 3, 4, 5, 6, 7, 8, 9}, 1) {
		if !labelled[minor.Value] {
			ticks = append(ticks, Tick{Value: minor.Value})
		}
	}
	return ticks
}
