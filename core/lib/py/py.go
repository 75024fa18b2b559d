// Package py holds the library's modules that are written in the cell language. They name things, and Go computes.
// The program embeds them; the kernel downloads a package when a cell first imports it.
package py

import (
	"io/fs"
	"iter"
	"maps"
	"strings"
	"sync"
)

// Bundles gives an interpreter the packages, each of which comes as one text: a path and a source for each file.
type Bundles struct {
	Names []string
	Load  func(name string) (bundle string, err error)

	opened sync.Map // each package's sources by their paths, since searching a bundle for each would take longer than reading them
}

const separator = "\n\f" // which no source holds

// Packages implements interp.Sources.
func (b *Bundles) Packages() []string { return b.Names }

// ReadFile implements interp.Sources.
func (b *Bundles) ReadFile(path string) ([]byte, error) {
	name := packageOf(path)
	sources, known := b.opened.Load(name)
	if !known {
		bundle, err := b.Load(name)
		if err != nil {
			return nil, err
		}
		sources, _ = b.opened.LoadOrStore(name, maps.Collect(filesIn(bundle)))
	}
	source, found := sources.(map[string]string)[path]
	if !found {
		return nil, fs.ErrNotExist
	}
	return []byte(source), nil
}

// filesIn goes through the paths and sources of a bundle.
func filesIn(bundle string) iter.Seq2[string, string] {
	return func(yield func(path, source string) bool) {
		for _, file := range strings.Split(bundle, separator)[1:] {
			if path, source, _ := strings.Cut(file, "\n"); !yield(path, source) {
				return
			}
		}
	}
}

// Rewritten returns a bundle in which each file has gone through a function.
func Rewritten(bundle string, rewrite func(path, source string) string) string {
	var out strings.Builder
	for path, source := range filesIn(bundle) {
		out.WriteString(separator + path + "\n" + rewrite(path, source))
	}
	return out.String()
}

func packageOf(path string) string { return path[:strings.IndexAny(path, "/.")] }

// FilePrefix stands before a package's name in a page's list of files. No cell can read a file from there.
const FilePrefix = "/./"
