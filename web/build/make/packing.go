package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"drawbook/web/build/relink"
)

// coldPackages have no loops over draws or items that a call or two would slow. They are
// compiled without inlining, which makes the kernel smaller.
var coldPackages = []string{
	"drawbook/core/book/notebook", "drawbook/core/compile/infer", "drawbook/core/compile/infer/gallery",
	"drawbook/core/compile/loop", "drawbook/core/compile/lower", "drawbook/core/compile/model/...",
	"drawbook/core/jit/asm", "drawbook/core/jit/autodiff",
	"drawbook/core/jit/codegen", "drawbook/core/jit/ir", "drawbook/core/lang/syntax",
	"drawbook/core/lib/drawbook/checks", "drawbook/core/lib/drawbook/controls", "drawbook/core/lib/drawbook/data",
	"drawbook/core/lib/pyplot", "drawbook/core/num/judge", "drawbook/core/plot/label", "gonum.org/v1/gonum/lapack/...",
}

// compileSmall builds a program for the browser.
func compileSmall(source, file string) error {
	args := []string{"build", buildTags, "-buildvcs=false", relink.LinkerFlags, "-o", file}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	return command("go", append(args, source)...).with(forBrowser...).run()
}

// packing is how hard web/build/xz.mjs works.
type packing string

const (
	packQuick packing = "quick" // for working on Drawbook
	packSmall packing = "small" // for what is published: some seconds more, for a sixth fewer bytes
)

// addPacked adds a WebAssembly file in the form that web/app/packed/worker.ts reads, and returns its name.
func (s *stager) addPacked(file string) (string, error) {
	wasm, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	if wasm, err = relink.Module(wasm, false); err != nil {
		return "", err
	}
	columns := relink.Pack(wasm)
	name := hashed(filepath.Base(file)+".xz", append(columns, s.effort...))
	if s.public[name], err = os.ReadFile(filepath.Join(publicFolder, name)); err == nil {
		return name, nil
	}
	file += ".columns"
	if err := os.WriteFile(file, columns, 0o644); err != nil {
		return "", err
	}
	if err := command("node", "web/build/xz.mjs", file, string(s.effort)).run(); err != nil {
		return "", err
	}
	s.public[name], err = os.ReadFile(file + ".xz")
	return name, err
}

// largestKernel is in bytes, as published. Every visitor downloads the kernel before the first cell can run.
const largestKernel = 2_650_000

// checkColdPackages finds one that has moved, since the compiler passes over a pattern that matches nothing.
func checkColdPackages() error {
	args := []string{"list"}
	for _, pattern := range coldPackages {
		args = append(args, strings.TrimSuffix(pattern, "/..."))
	}
	_, err := command("go", args...).output()
	return err
}

func checkSize() error {
	kernels, _ := filepath.Glob(filepath.Join(publicFolder, "kernel-*.xz"))
	if len(kernels) != 1 {
		return fmt.Errorf("%s should hold one kernel, and holds %d", publicFolder, len(kernels))
	}
	kernel, err := os.Stat(kernels[0])
	if err != nil {
		return err
	}
	fmt.Printf("The packed kernel has %d bytes, and may have %d.\n", kernel.Size(), largestKernel)
	if extra := kernel.Size() - largestKernel; extra > 0 {
		return fmt.Errorf("the kernel is %d bytes too large; move code that only names things into a module in the cell language", extra)
	}
	return nil
}
