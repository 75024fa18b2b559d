//go:build !js

package py

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed all:*
var folder embed.FS

// Files lists the path of every module.
func Files() (paths []string) {
	_ = fs.WalkDir(folder, ".", func(path string, _ fs.DirEntry, _ error) error { // an embedded folder cannot fail
		if strings.HasSuffix(path, ".py") {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

// Sources returns the packages that the program holds.
var Sources = sync.OnceValue(func() *Bundles {
	return bundle(Files(), func(path string) string {
		source, _ := folder.ReadFile(path)
		return string(source)
	})
})

// Bundle gathers sources, given by their paths, into packages.
func Bundle(files map[string]string) *Bundles {
	return bundle(slices.Collect(maps.Keys(files)), func(path string) string { return files[path] })
}

// bundle reads a package when it is first asked for.
func bundle(paths []string, read func(path string) string) *Bundles {
	members, texts := map[string][]string{}, map[string]func() string{}
	for _, path := range slices.Sorted(slices.Values(paths)) {
		members[packageOf(path)] = append(members[packageOf(path)], path)
	}
	for name, paths := range members {
		texts[name] = sync.OnceValue(func() string {
			var parts []string
			for _, path := range paths {
				parts = append(parts, separator, path, "\n", read(path))
			}
			return strings.Join(parts, "")
		})
	}
	return &Bundles{Names: slices.Sorted(maps.Keys(texts)), Load: func(name string) (string, error) {
		if texts[name] == nil {
			return "", nil
		}
		return texts[name](), nil
	}}
}
