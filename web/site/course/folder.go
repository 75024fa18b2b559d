package course

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"drawbook/core/base/fault"
	"drawbook/core/lang/interp"
)

// DataFolder is published whole, but for the files that give answers away.
const DataFolder = "data"

// IsData reports whether a path within a course lies in its DataFolder.
func IsData(file string) bool { return strings.HasPrefix(file, DataFolder+"/") }

// Folder is the directory that holds a lesson or a script.
type Folder string

// Path is where a file is on disk, given its slash-separated path within the folder.
// A folder within a course, such as one of problem sheets, may also name that course's data. Walk does not visit those.
func (f Folder) Path(name string) string {
	own := asStored(filepath.Join(string(f), name))
	if !IsData(filepath.ToSlash(name)) || exists(own) {
		return own
	}
	if outer, ok := f.enclosingCourse(); ok && exists(outer.Path(name)) {
		return outer.Path(name)
	}
	return own
}

// enclosingCourse returns the nearest folder above that has a SettingsFile.
func (f Folder) enclosingCourse() (Folder, bool) {
	dir, err := filepath.Abs(string(f))
	for err == nil && filepath.Dir(dir) != dir {
		if dir = filepath.Dir(dir); exists(filepath.Join(dir, SettingsFile)) {
			return Folder(dir), true
		}
	}
	return "", false
}

// exists is also true of a file that cannot be looked at, so that reading it fails with the cause.
func exists(file string) bool {
	_, err := os.Lstat(file)
	return !errors.Is(err, fs.ErrNotExist)
}

// Read returns a file by its slash-separated path within the folder.
func (f Folder) Read(name string) ([]byte, error) {
	local, err := filepath.Localize(name)
	if err != nil {
		return nil, err
	}
	return readFile(f.Path(local), name)
}

func readFile(file, name string) ([]byte, error) {
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		return nil, interp.FolderError(name)
	}
	return os.ReadFile(file)
}

// SameName reports whether two names differ at most in whether their accents are composed.
func SameName(a, b string) bool { return norm.NFC.String(a) == norm.NFC.String(b) }

// asStored respells the accents of a path as the disk has them. Only macOS does so by itself.
func asStored(file string) string {
	if exists(file) || filepath.Dir(file) == file {
		return file
	}
	dir := asStored(filepath.Dir(file))
	entries, _ := os.ReadDir(dir) // reading the file will fail with the cause
	for _, entry := range entries {
		if SameName(entry.Name(), filepath.Base(file)) {
			return filepath.Join(dir, entry.Name())
		}
	}
	return file
}

// Find returns the file that a cell means by name, and its path: beside the lesson, or else in data/.
func (f Folder) Find(name string) (found string, content []byte, err error) {
	found = path.Clean(name)
	if !fs.ValidPath(found) {
		return "", nil, fault.New(fault.FileNotFound, "`%s` is outside the course's folder, so the page could not read it", name).
			WithHint("Put the file beside the lesson or in `data/`.")
	}
	if content, err = f.Read(found); errors.Is(err, fs.ErrNotExist) {
		found = path.Join(DataFolder, found)
		content, err = f.Read(found)
	}
	return found, content, err
}

// FindWithin is Find, as a notebook.Host needs it.
func (f Folder) FindWithin(name string) ([]byte, error) {
	_, content, err := f.Find(name)
	return content, err
}

// FindAnywhere is for a script, which is never published and so may name any file.
func (f Folder) FindAnywhere(name string) ([]byte, error) {
	switch {
	case filepath.IsAbs(name):
		return readFile(asStored(name), name)
	case !filepath.IsLocal(name):
		return readFile(f.Path(name), name)
	}
	return f.FindWithin(filepath.ToSlash(name))
}

// Walk visits the files under root, except hidden ones.
func (f Folder) Walk(root string, visit func(name string, entry fs.DirEntry) error) error {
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

// EachDataFile visits the files in data/, with their paths and the shorter names by which cells also know them.
func (f Folder) EachDataFile(visit func(name, short string, content []byte) error) error {
	return f.Walk(DataFolder, func(name string, _ fs.DirEntry) error {
		content, err := f.Read(name)
		if err != nil {
			return FileError(f.Path(name), err)
		}
		name = norm.NFC.String(name)
		return visit(name, strings.TrimPrefix(name, DataFolder+"/"), content)
	})
}
