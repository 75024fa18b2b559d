// Package py holds the library's modules that are written in the cell language. They name things, and Go computes.
// The program embeds them; the kernel downloads a package when a cell first imports it.
package py

import (
	"io/fs"
	"strings"
)

// Bundles gives an interpreter the packages, each of which comes as one text: a path and a source for each file.
type Bundles struct {
	Names []string
	Load  func(name string) (bundle string, err error)
}

const separator = "\n\f" // which no source holds

// Packages implements interp.Sources.
func (b *Bundles) Packages() []string { return b.Names }

// ReadFile implements interp.Sources.
func (b *Bundles) ReadFile(path string) ([]byte, error) {
	bundle, err := b.Load(packageOf(path))
	if err != nil {
		return nil, err
	}
	_, rest, found := strings.Cut(bundle, separator+path+"\n")
	if !found {
		return nil, fs.ErrNotExist
	}
	source, _, _ := strings.Cut(rest, separator)
	return []byte(source), nil
}

// Rewritten returns a bundle in which each file has gone through a function.
func Rewritten(bundle string, rewrite func(path, source string) string) string {
	var out strings.Builder
	for _, file := range strings.Split(bundle, separator)[1:] {
		path, source, _ := strings.Cut(file, "\n")
		out.WriteString(separator + path + "\n" + rewrite(path, source))
	}
	return out.String()
}

func packageOf(path string) string { return path[:strings.IndexAny(path, "/.")] }

// FilePrefix stands before a package's name in a page's list of files. No cell can read a file from there.
const FilePrefix = "/./"
