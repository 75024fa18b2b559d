package site

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"drawbook/core/book/prelude"
	"drawbook/core/lib/py"
)

func packageFile(name string) string { return assetFolder + "/module-" + name + ".txt" }

// published returns each package as a kernel downloads it.
var published = sync.OnceValue(func() map[string][]byte {
	bundles := map[string][]byte{}
	for _, name := range py.Sources().Names {
		bundle, _ := py.Sources().Load(name) // the program holds it
		bundles[name] = []byte(py.Rewritten(bundle, lean))
	}
	return bundles
})

// withLibrary adds the library's packages to the files that a page's kernel can download. An export holds those that it needs.
func (b *builder) withLibrary(files map[string]string, inline bool) map[string]string {
	all := map[string]string{}
	maps.Copy(all, files)
	needed := map[string]bool{}
	if inline {
		needed = b.neededPackages()
	}
	for name, bundle := range published() {
		file := packageFile(name)
		b.site[file] = bundle
		switch {
		case !inline:
			all[py.FilePrefix+name] = versioned(file, b.site[file])
		case needed[name]:
			all[py.FilePrefix+name] = dataURL(file, b.site[file])
		default:
			all[py.FilePrefix+name] = "" // see web/app/kernel/worker.ts
		}
	}
	return all
}

var (
	importLine = regexp.MustCompile(`(?m)\bfrom +(\w+)[\w.]* +import\b|\bimport +([^#;\n]+)`)
	docstring  = regexp.MustCompile(`(?s)""".*?"""`)
	topName    = regexp.MustCompile(`(?:^|,) *(\w+)`)
)

// neededPackages returns those that the course's lessons and modules import, with all that they import in turn.
// It adds the basics, which any learner may reach for: the packages that complete a module of the kernel, and two more.
func (b *builder) neededPackages() map[string]bool {
	sources, needed := py.Sources(), map[string]bool{}
	var scan func(code string)
	need := func(name string) {
		if slices.Contains(sources.Names, name) && !needed[name] {
			needed[name] = true
			bundle, _ := sources.Load(name)
			scan(docstring.ReplaceAllString(bundle, ""))
		}
	}
	scan = func(code string) {
		for _, line := range importLine.FindAllStringSubmatch(code, -1) {
			for _, name := range topName.FindAllStringSubmatch(line[1]+line[2], -1) {
				need(name[1])
			}
		}
	}
	for _, name := range append(prelude.Library().KernelModules(), "dataclasses", "statistics") {
		need(name)
	}
	for _, d := range b.Documents() {
		scan(d.Text())
		if strings.Contains(d.Text(), "\n%%") || strings.Contains(d.Text(), "%run ") { // such as %%html
			need("IPython")
		}
	}
	for name, content := range b.site {
		if strings.HasSuffix(name, ".py") {
			scan(string(content))
		} else if strings.HasSuffix(name, ".ipynb") { // for %run
			scan(strings.ReplaceAll(string(content), `\n`, "\n"))
		}
	}
	return needed
}
