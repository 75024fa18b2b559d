package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"drawbook/web/site/assets"
)

const (
	stagedFolder = "web/site/assets/staged"
	fontFolder   = cacheFolder + "/fonts"
)

var publicFolder = filepath.Join(stagedFolder, assets.PublicFolder)

// stager collects the files that bin/drawbook embeds.
type stager struct {
	effort   packing
	public   map[string][]byte
	manifest assets.Manifest
	programs map[string]map[string]string // for web/app/assets.ts
}

func stage(effort packing) error {
	s := &stager{effort: effort, public: map[string][]byte{}, programs: map[string]map[string]string{}}
	return inOrder(
		func() error { return s.addProgram("kernel", "web/app/kernel/worker.ts") },
		func() error { return s.addProgram("painter", "web/app/figure/worker.ts") },
		func() error { return s.addProgram("scribe", "web/app/work/scribe-worker.ts") },
		s.addScript, s.addStyle, s.addReportStyles, s.addIcon, s.addNotices, s.write, stageCourse, stageExamples,
	)
}

// stageExamples comes last, since the examples need the other staged files.
func stageExamples() error {
	shown, err := native(runtime.GOARCH, "run", "./web/build/examples").output()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(stagedFolder, assets.ExamplesFile), []byte(shown), 0o644)
}

// hashed returns a name that changes with the content, so that a cache can never mix two versions.
func hashed(name string, content []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	return fmt.Sprintf("%s-%.5x.%s", stem, sha256.Sum256(content), extension)
}

func (s *stager) add(name string, content []byte) string {
	name = hashed(name, content)
	s.public[name] = content
	return name
}

// addProgram compiles wasm/NAME, and bundles the worker that hosts it with Go's glue.
func (s *stager) addProgram(name, workerSource string) error {
	file := filepath.Join(cacheFolder, name+".wasm")
	if err := compileSmall("./wasm/"+name, file); err != nil {
		return err
	}
	packed, err := s.addPacked(file)
	if err != nil {
		return err
	}

	goRoot, err := command("go", "env", "GOROOT").output()
	if err != nil {
		return err
	}
	worker, err := bundle(api.BuildOptions{}, filepath.Join(goRoot, "lib/wasm/wasm_exec.js"), workerSource)
	if err != nil {
		return err
	}
	s.programs[name] = map[string]string{"wasm": packed, "worker": s.add(name+".js", worker["out.js"])}
	return nil
}

func (s *stager) addScript() error {
	worker, err := bundle(api.BuildOptions{}, "web/app/packed/worker.ts")
	if err != nil {
		return err
	}
	programs, _ := json.Marshal(s.programs)
	unpacker, _ := json.Marshal(string(worker["out.js"]))
	given := map[string]string{"PROGRAMS": string(programs), "UNPACKER": string(unpacker)}
	files, err := bundle(api.BuildOptions{Define: given}, "web/app/main.ts")
	s.manifest.Script, s.manifest.Kernel = s.add("page.js", files["out.js"]), s.programs["kernel"]["wasm"]
	return err
}

func (s *stager) addStyle() error {
	cutFonts := command("node", "web/build/fonts.mjs", fontFolder)
	if err := unlessFresh(fontFolder+"/.made", []string{"web/build/fonts.mjs", "web/package-lock.json"}, cutFonts.run); err != nil {
		return err
	}
	options := api.BuildOptions{Loader: map[string]api.Loader{".woff2": api.LoaderFile}}
	files, err := bundle(options, fontFolder+"/fonts.css", "web/app/styles/main.css")
	for name, content := range files {
		if strings.HasSuffix(name, ".woff2") {
			s.public[name] = content
		}
		if strings.HasPrefix(name, "source-serif-4-latin-wght-normal") {
			s.manifest.Fonts = append(s.manifest.Fonts, name)
		}
	}
	s.manifest.Style = s.add("page.css", files["out.css"])
	return err
}

// addReportStyles follows addStyle, which cuts the fonts.
func (s *stager) addReportStyles() error {
	options := api.BuildOptions{Loader: map[string]api.Loader{".woff2": api.LoaderDataURL}}
	text, err := bundle(options, "web/app/styles/report.css")
	maths, mathsErr := bundle(options, fontFolder+"/maths.css", "web/node_modules/temml/dist/Temml-Local.css")
	s.manifest.ReportStyle = s.add("report.css", text["out.css"])
	s.manifest.ReportMathsStyle = s.add("report-maths.css", maths["out.css"])
	return errors.Join(err, mathsErr)
}

func (s *stager) addIcon() error {
	icon, err := os.ReadFile("web/app/icon.svg")
	s.manifest.Icon = s.add("icon.svg", icon)
	return err
}

func (s *stager) addNotices() (err error) {
	s.public[assets.NoticesFile], err = notices()
	return err
}

func stageCourse() error {
	folder := filepath.Join(stagedFolder, assets.CourseFolder)
	return errors.Join(os.RemoveAll(folder), os.CopyFS(folder, os.DirFS("lessons")))
}

func (s *stager) write() error {
	typeset, err := bundle(api.BuildOptions{GlobalName: "typeset", Target: api.ES2017, EntryPoints: []string{"web/app/typeset.ts"}})
	serviceWorker, workerErr := bundle(api.BuildOptions{}, "web/app/offline/service-worker.ts")
	embed, embedErr := bundle(api.BuildOptions{}, "web/app/embed.ts")
	home, homeErr := os.ReadFile("index.html")
	manifest, _ := json.Marshal(s.manifest)
	if err := errors.Join(err, workerErr, embedErr, homeErr, os.RemoveAll(publicFolder), os.MkdirAll(publicFolder, 0o755)); err != nil {
		return err
	}
	files := map[string][]byte{
		assets.EmbedFile:   embed["out.js"],
		assets.TypesetFile: typeset["out.js"], assets.ServiceWorkerFile: serviceWorker["out.js"],
		assets.HomeFile: home, assets.ManifestFile: manifest,
	}
	for name, content := range s.public {
		files[filepath.Join(assets.PublicFolder, name)] = content
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(stagedFolder, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// bundle joins the sources, in order, into out.js or out.css, and returns that with the files that it refers to.
// Scripts are classic ones, which unlike modules also start in a page opened from disk.
func bundle(options api.BuildOptions, sources ...string) (map[string][]byte, error) {
	root, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	if len(sources) > 0 {
		var imports strings.Builder
		for _, source := range sources {
			if !filepath.IsAbs(source) {
				source = "./" + source
			}
			fmt.Fprintf(&imports, "import %q;\n", source)
		}
		options.Stdin = &api.StdinOptions{Contents: imports.String(), ResolveDir: root}
	}
	if options.Target == api.DefaultTarget {
		options.Target = api.ES2022
	}
	options.Bundle, options.Format, options.Outfile, options.LogLevel = true, api.FormatIIFE, "out.js", api.LogLevelWarning
	options.MinifyWhitespace, options.MinifySyntax, options.MinifyIdentifiers = true, true, true
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return nil, errors.New("esbuild failed")
	}
	files := map[string][]byte{}
	for _, file := range result.OutputFiles {
		files[filepath.Base(file.Path)] = file.Contents
	}
	return files, nil
}
