// Command make is the logic behind ./build.sh. It runs in the repository's root, with the Go settings that the script exports.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const usage = `Usage: ./build.sh [COMMAND]

  build       write bin/drawbook and the site in dist/ (the default)
  program     write only bin/drawbook
  serve       build the course and serve it on this computer; takes --port N
  test        run every check, or only those named: format, lint, workflows, types, biome, python, size, go, browser
  browsers    test the course in Firefox and WebKitGTK, which must be installed
  bench       compare Drawbook with its peers
  survey      time every function that cells can call, and print the worst
  posteriors  fit the models of a clone of posteriordb, and check and time them
  package     write the site and a program for each system in release/, or only those named, such as linux-amd64
`

const (
	cacheFolder = ".cache"
	program     = "bin/drawbook"
	// Without gonum's assembly, every machine computes the same bits.
	buildTags = "-tags=noasm"
)

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

func main() {
	verb, args := "build", os.Args[1:]
	if len(args) > 0 {
		verb, args = args[0], args[1:]
	}
	var err error
	switch verb {
	case "build":
		err = inOrder(packSmall.buildProgram, buildSite)
	case "program":
		err = packQuick.buildProgram()
	case "serve":
		err = inOrder(packQuick.buildProgram, command(program, append([]string{"serve", "lessons"}, args...)...).run)
	case "test":
		err = check(args)
	case "browsers":
		err = inOrder(packQuick.buildProgram, buildSite, func() error { return runNodeTests("web/e2e/webdriver") })
	case "bench":
		err = inOrder(installPackages, func() error { return bench("run.mjs", args) })
	case "survey":
		err = inOrder(installPackages, func() error { return bench("wide/run.mjs", args) })
	case "posteriors":
		err = inOrder(installPackages, func() error { return bench("posteriors/run.mjs", args) })
	case "package":
		err = inOrder(packSmall.buildProgram, buildSite, func() error { return pack(args) })
	case "help", "--help", "-h":
		fmt.Print(usage)
	default:
		fmt.Fprint(os.Stderr, usage)
		os.Exit(2)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "build.sh:", err)
		os.Exit(1)
	}
}

func (effort packing) buildProgram() error {
	compile := native(runtime.GOARCH, "build", "-o", program, "./web/cmd/drawbook")
	return inOrder(installPackages, func() error { return stage(effort) }, compile.run)
}

// native runs a go command that compiles for a processor. All such commands have the same flags, so
// they share one cache. Go would fuse a*b + c in gonum on arm64, and the last digits would differ from the browser's.
func native(goarch, verb string, args ...string) process {
	flags := []string{verb, buildTags}
	if goarch == "arm64" {
		flags = append(flags, "-gcflags=all=-d=fmahash=qn")
	}
	return command("go", append(flags, args...)...).with("GOARCH=" + goarch)
}

func buildSite() error { return command(program, "build", "lessons", "-o", "dist").run() }

func bench(script string, args []string) error {
	chromium, err := installChromium()
	if err != nil {
		return err
	}
	compare := command("node", append([]string{script}, args...)...).in("web/bench").with("CHROMIUM=" + chromium)
	return inOrder(packSmall.buildProgram, buildSite, installIn("web/bench"), compare.run)
}

func inOrder(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// process is a command whose output goes to the terminal.
type process struct{ *exec.Cmd }

func command(name string, args ...string) process {
	cmd := exec.Command(name, args...)
	cmd.Stdout, cmd.Stderr, cmd.Env = os.Stdout, os.Stderr, os.Environ()
	return process{cmd}
}

func (p process) with(environment ...string) process {
	p.Env = append(p.Env, environment...)
	return p
}

func (p process) in(dir string) process {
	p.Dir = dir
	return p
}

func (p process) run() error {
	if err := p.Run(); err != nil {
		return fmt.Errorf("%s %s: %w", filepath.Base(p.Args[0]), strings.Join(p.Args[1:], " "), err)
	}
	return nil
}

// output runs the command and returns what it printed.
func (p process) output() (string, error) {
	var out strings.Builder
	p.Stdout = &out
	err := p.run()
	return strings.TrimSpace(out.String()), err
}
