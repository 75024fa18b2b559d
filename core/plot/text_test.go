package plot

import (
	"slices"
	"testing"
)

func placed(inches float64, texts ...*Text) []placedText {
	f := &Figure{Inches: inches}
	axes := f.Panel(Whole)
	axes.X.From, axes.X.To, axes.Y.From, axes.Y.To = 0, 1, 0, 1
	for _, text := range texts {
		axes.Add(text)
	}
	return f.Draw().panels[0].main.texts
}

func TestAnnotationsShrinkOnlyIfTheyCollideInAWideFigure(t *testing.T) {
	for _, c := range []struct {
		inches, second float64
		shrinks        bool
	}{{14, 0.2, true}, {14, 0.7, false}, {6.4, 0.2, false}, {0, 0.2, false}} {
		texts := placed(c.inches, &Text{Text: "the chance of an alarm", Y: 0.5, X: 0.05, Size: 1}, &Text{Text: "0.9", Y: 0.5, X: c.second})
		if got := texts[0].Size < 1; got != c.shrinks {
			t.Errorf("%+v: the size is %g", c, texts[0].Size)
		}
	}
}

func TestOnlyALongFractionIsStacked(t *testing.T) {
	for source, want := range map[string][]string{
		`$\frac{1}{n}$`: {"1/n"},
		`$p\frac{P(A|B)P(B)}{P(A|B)P(C)}q$ at most`: {"p", "P(A|B)P(B)", "P(A|B)P(C)", "————", "q at most"},
	} {
		var got []string
		for _, text := range placed(0, &Text{Text: source, X: 0.5, Y: 0.5}) {
			got = append(got, text.label.Plain)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s is set as %q, want %q", source, got, want)
		}
	}
}
