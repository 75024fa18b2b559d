package site

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"drawbook/core/fault"
)

const dataFolder = "data"

// folder is the directory that holds a lesson or a script.
type folder string

// read returns a file by its slash-separated path within the folder.
func (f folder) read(name string) ([]byte, error) { return fs.ReadFile(os.DirFS(string(f)), name) }

// find returns the file that a cell means by name, and its path: beside the lesson, or else in data/.
func (f folder) find(name string) (found string, content []byte, err error) {
	found = path.Clean(name)
	if !fs.ValidPath(found) {
		return "", nil, fault.New(fault.FileNotFound, "`%s` is outside the course's folder, so the page could not read it", name).
			WithHint("Put the file beside the lesson or in `data/`.")
	}
	if content, err = f.read(found); errors.Is(err, fs.ErrNotExist) {
		found = path.Join(dataFolder, found)
		content, err = f.read(found)
	}
	return found, content, err
}

func (f folder) findWithin(name string) ([]byte, error) {
	_, content, err := f.find(name)
	return content, err
}

// findAnywhere is for a script, which is never published and so may name any file.
func (f folder) findAnywhere(name string) ([]byte, error) {
	switch {
	case filepath.IsAbs(name):
		return os.ReadFile(name)
	case !filepath.IsLocal(name):
		return os.ReadFile(filepath.Join(string(f), name))
	}
	return f.findWithin(filepath.ToSlash(name))
}

// walk visits the files under root, except hidden ones.
func (f folder) walk(root string, visit func(name string, entry fs.DirEntry) error) error {
	return fs.WalkDir(os.DirFS(string(f)), root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return err
		case name != root && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		case entry.IsDir():
			return nil
		}
		return visit(name, entry)
	})
}
