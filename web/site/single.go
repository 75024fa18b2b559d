package site

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"drawbook/core/lesson"
	"drawbook/core/notebook"
	"drawbook/core/replay"
)

// Lesson is one lesson apart from its course, with every file that its page could read.
type Lesson struct {
	*lesson.Lesson
	Name  string // of its page, without .html
	Files map[string][]byte
}

// LoadLesson reads a lesson, and makes sure that its cells and solutions run.
func LoadLesson(file string) (*Lesson, error) {
	d, err := readDocument(file)
	if err != nil {
		return nil, err
	}
	dir, l := folder(filepath.Dir(file)), &Lesson{d.Lesson, d.name, map[string][]byte{}}
	err = dir.walk(dataFolder, func(name string, _ fs.DirEntry) (err error) {
		l.Files[name], err = dir.read(name)
		l.Files[strings.TrimPrefix(name, dataFolder+"/")] = l.Files[name]
		return err
	})
	if err != nil {
		return nil, fileError(filepath.Join(string(dir), dataFolder), err)
	}
	host := notebook.Host{ReadFile: func(name string) ([]byte, error) {
		content, err := dir.findWithin(name)
		if err == nil {
			l.Files[path.Clean(name)] = content
		}
		return content, err
	}}
	if _, err := d.run(host); err != nil {
		return nil, err
	}
	if problems := replay.AuditExercises(d.Lesson, host, 1); problems != nil {
		return nil, inFile(file, problems)
	}
	return l, nil
}
