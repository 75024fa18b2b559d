// Command drawbook runs lessons and scripts, and builds and serves courses.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"

	"drawbook/core/fault"
)

// command is one verb, which takes one path and some options.
type command struct {
	name, arguments, summary string
	// define declares the options, and returns what to do once they are parsed.
	define func(options *flag.FlagSet, stdout, stderr io.Writer) func(path string) error
}

var commands = []command{
	{"run", "FILE", "run a .py script or a .md lesson, and print its output", defineRun},
	{"build", "DIR -o OUT", "write the lessons in DIR as a static site", defineBuild},
	{"serve", "DIR", "show the lessons in DIR on this computer, rebuilt when they change", defineServe},
}

// The exit statuses.
const (
	succeeded = iota
	failed
	misused
)

// usageError is a mistake in the command line rather than in a file.
type usageError struct{ error }

func main() { os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr)) }

func execute(args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		printHelp(stderr)
		return misused
	}
	switch args[0] {
	case "--help", "-h", "help":
		printHelp(stdout)
		return succeeded
	case "--version", "version":
		fmt.Fprintln(stdout, "drawbook", version())
		return succeeded
	}
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	if i := slices.Index(names, args[0]); i >= 0 {
		return commands[i].execute(args[1:], stdout, stderr)
	}
	advice := "see `drawbook --help`"
	if nearest := fault.Nearest(args[0], names); nearest != "" {
		advice = "did you mean `" + nearest + "`?"
	}
	fmt.Fprintf(stderr, "drawbook: there is no command `%s`; %s\n", args[0], advice)
	return misused
}

func (c command) execute(args []string, stdout, stderr io.Writer) int {
	options := flag.NewFlagSet(c.name, flag.ContinueOnError)
	options.SetOutput(io.Discard)
	act := c.define(options, stdout, stderr)
	path, err := parse(options, args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprintf(stdout, "Usage: drawbook %s %s\n\n  %s\n\nOptions:\n", c.name, c.arguments, c.summary)
		options.SetOutput(stdout)
		options.PrintDefaults()
		return succeeded
	}
	if err != nil {
		err = usageError{err}
	} else if err = act(path); err == nil {
		return succeeded
	}
	if errors.As(err, new(usageError)) {
		fmt.Fprintf(stderr, "drawbook %s: %s\nUsage: drawbook %s %s\n", c.name, err, c.name, c.arguments)
		return misused
	}
	fmt.Fprintln(stderr, err)
	return failed
}

// parse allows options on either side of the path, which package flag alone does not.
func parse(options *flag.FlagSet, args []string) (path string, err error) {
	if err := options.Parse(args); err != nil {
		return "", err
	}
	if options.NArg() == 0 {
		return "", errors.New("the path is missing")
	}
	path = options.Arg(0)
	if err := options.Parse(options.Args()[1:]); err != nil {
		return "", err
	}
	if options.NArg() > 0 {
		return "", fmt.Errorf("it takes one path, but `%s` is a second; put a path with spaces in quotes", options.Arg(0))
	}
	return path, nil
}

func printHelp(out io.Writer) {
	fmt.Fprint(out, "Drawbook is a notebook for probability, Monte Carlo and Bayesian inference.\n\nUsage:\n")
	for _, c := range commands {
		fmt.Fprintf(out, "  drawbook %-18s %s\n", c.name+" "+c.arguments, c.summary)
	}
	fmt.Fprint(out, "  drawbook --version\n\n`drawbook COMMAND --help` lists a command's options.\n")
}

// version is the tag or commit that Go recorded at build time.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
