package course

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"drawbook/web/site/course/coursetest"
)

func readWith(t *testing.T, more files) (*Course, error) {
	t.Helper()
	given := files{
		"tour.md": "---\nminutes: 5\n---\n# Tour", "01-é.md": "---\nminutes: 85\nneeds: tour\n---\n# One",
		"10-ten.md": "---\nminutes: 60\nneeds: [01, 2 terms of calculus]\n---\n# Ten", "11-untimed.md": "",
	}
	maps.Copy(given, more)
	c, err := Read(coursetest.Folder(t, given))
	return c, errors.Join(err, c.CheckOrder())
}

func TestTracks(t *testing.T) {
	c, err := readWith(t, files{"course.yaml": "introduction: tour.md\ntracks:\n" +
		"- {title: The long way, lessons: [tour, 01-e\u0301.md, 010]}\n- {title: B, lessons: [11, 10-ten]}\n- {title: C, lessons: [1]}"})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(c.Introduction.Title, c.Lessons[0].Before, c.Lessons[1].Before)
	for _, track := range c.Tracks {
		got += "\n" + track.ID() + ": " + track.Length() + ":"
		for _, d := range track.Lessons {
			got += " " + d.Title
		}
	}
	const want = "Tour[{Tour tour.html}] [{One 01-%C3%A9.html} {2 terms of calculus }]\n" +
		"the-long-way: 3 lessons, 3 hours: Tour One Ten\nb: 2 lessons: Untimed Ten\nc: 1 lesson, 85 minutes: One"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTrackProblems(t *testing.T) {
	const track = "tracks:\n- {title: A, lessons: "
	for want, given := range map[string]files{
		"in track 1, there is no lesson `2`":        {"course.yaml": track + "[1, 2]}"},
		"in track 1, `01-é` comes twice":            {"course.yaml": track + "[1, 01-é]}"},
		"in track 1, give a `title` and a list":     {"course.yaml": track + "[]}"},
		"in track 2, the title `a!` has the same":   {"course.yaml": track + "[1]}\n- {title: a!, lessons: [1]}"},
		"`10` could be `10-more` or `10-ten`":       {"course.yaml": track + "[10]}", "10-more.md": ""},
		"course.yaml:2: there is no setting `name`": {"course.yaml": "tracks:\n- {name: A}"},
		"in `introduction`, there is no lesson":     {"course.yaml": "introduction: welcome"},
		"2.md: in `needs`, there is no lesson `3-a": {"2.md": "---\nneeds: [3-a]\n---\n"},
		"2.md: in `needs`, there is no lesson `a.m": {"2.md": "---\nneeds: a.md\n---\n"},
		"2.md:2: in the front matter":               {"2.md": "---\nminutes: a few\n---\n"},
		"10-ten.md: this lesson needs `01-é`":       {"course.yaml": track + "[10, 1]}"},
	} {
		if _, err := readWith(t, given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOurTracksHoldEveryLessonInAnOrderThatItsNeedsAllow(t *testing.T) {
	c, err := Read("../../../lessons")
	if err != nil {
		t.Fatal(err)
	}
	if err := c.CheckOrder(); err != nil {
		t.Error(err)
	}
	tracked := map[*Document]bool{}
	for _, track := range c.Tracks {
		for _, d := range track.Lessons {
			tracked[d] = true
		}
	}
	for _, d := range c.Lessons {
		if !tracked[d] || d.Minutes == 0 || d.Before == nil {
			t.Errorf("%s should be in a track, and give its `needs` and `minutes`", d.Name)
		}
	}
}

func TestAFolderAsALecturerKeepsIt(t *testing.T) {
	c, err := Read(coursetest.Folder(t, files{"Week 10.md": "", "Week 2.md": "", "Week 1b.md": "", "course.yaml": "title:\u00a0Odds"}))
	if err != nil {
		t.Fatal(err)
	}
	got := c.Title
	for _, d := range c.Lessons {
		got += ", " + d.Name
	}
	if got != "Odds, Week 1b, Week 2, Week 10" {
		t.Errorf("got %s", got)
	}
}
