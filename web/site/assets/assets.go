// Package assets holds the files that every site needs, as ./build.sh staged them.
package assets

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
)

//go:embed staged
var staged embed.FS

// Names within the staged folder.
const (
	PublicFolder      = "public" // copied into each site; every name holds a digest of the content
	ManifestFile      = "manifest.json"
	HomeFile          = "index.html"
	TypesetFile       = "typeset.js"
	ServiceWorkerFile = "service-worker.js"
	EmbedFile         = "embed.js"
	ExamplesFile      = "examples.json"
	NoticesFile       = "LICENSES.txt" // in PublicFolder, under this very name
	CourseFolder      = "course"       // a copy of Drawbook's own lessons
)

// Manifest names the public files that pages refer to.
type Manifest struct {
	Script, Style, Icon, Kernel   string
	ReportStyle, ReportMathsStyle string
	Fonts                         []string // those that every page uses at once
}

// Assets are the staged files.
type Assets struct {
	Manifest
	Public               fs.FS
	Home                 string // the home page's template
	Typeset              string // the script that typesets maths
	ServiceWorker, Embed []byte
}

// ErrNotStaged is the error of a program that `go build` made by itself.
var ErrNotStaged = errors.New("this program was built without the page's files; build it with ./build.sh")

// Course returns Drawbook's own lessons.
func Course() fs.FS {
	course, _ := fs.Sub(staged, "staged/"+CourseFolder) // the path is valid
	return course
}

// Examples returns what the reference's examples show, or nil.
func Examples() []byte {
	content, _ := staged.ReadFile("staged/" + ExamplesFile)
	return content
}

// Load returns the assets that this program was built with.
func Load() (*Assets, error) {
	manifest, err := staged.ReadFile("staged/" + ManifestFile)
	if err != nil {
		return nil, ErrNotStaged
	}
	home, homeErr := staged.ReadFile("staged/" + HomeFile)
	typeset, typesetErr := staged.ReadFile("staged/" + TypesetFile)
	serviceWorker, workerErr := staged.ReadFile("staged/" + ServiceWorkerFile)
	embed, embedErr := staged.ReadFile("staged/" + EmbedFile)
	public, publicErr := fs.Sub(staged, "staged/"+PublicFolder)
	a := &Assets{Public: public, Home: string(home), Typeset: string(typeset), ServiceWorker: serviceWorker, Embed: embed}
	return a, errors.Join(homeErr, typesetErr, workerErr, embedErr, publicErr, json.Unmarshal(manifest, &a.Manifest))
}
