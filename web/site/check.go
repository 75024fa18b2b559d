package site

import (
	"errors"
	"slices"

	"drawbook/core/notebook"
	"drawbook/core/replay"
)

// checkedSamples is how many times each solution and mistake meets its check.
const checkedSamples = 3

// Check finds all that Build would refuse, and then tries every exercise and control.
// The error lists the problems, one a line, as FILE:LINE.
func Check(dir string, progress func(file string)) error {
	_, buildErr := Build(dir, Options{Progress: progress})
	c, err := readCourse(dir)
	if err != nil {
		return err
	}
	problems := []error{buildErr}
	for _, d := range c.documents() {
		host := notebook.Host{ReadFile: c.findWithin}
		if _, err := d.run(host); err != nil {
			continue // Build has reported it
		}
		if found := slices.Concat(replay.AuditExercises(d.Lesson, host, checkedSamples), replay.AuditControls(d.Lesson, host)); found != nil {
			problems = append(problems, inFile(d.file, found))
		}
	}
	return errors.Join(problems...)
}
