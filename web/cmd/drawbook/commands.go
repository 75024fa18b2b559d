package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"drawbook/web/cmd/drawbook/internal/starter"
	"drawbook/web/cmd/drawbook/internal/terminal"
	"drawbook/web/site"
)

func defineNew(options *flag.FlagSet, stdout, _ io.Writer) func([]string) error {
	full := options.Bool("full", false, "start from a copy of Drawbook's own course")
	return func(paths []string) error {
		if err := starter.Write(paths[0], *full); err != nil {
			return err
		}
		fmt.Fprintf(stdout, `Wrote a course to %s. In that folder:

  drawbook serve .            see it while you write
  drawbook build . -o docs    write the site

To publish it, push the folder to GitHub. Under Settings, Pages, choose
"Deploy from a branch", your branch, and the folder /docs.
`, paths[0])
		return nil
	}
}

func defineRun(options *flag.FlagSet, stdout, stderr io.Writer) func([]string) error {
	var o terminal.Options
	options.Uint64Var(&o.Seed, "seed", 0, "draw another sample; the page uses 0")
	options.StringVar(&o.Figures, "figures", "", "save each figure as SVG in this `folder`")
	options.StringVar(&o.Files, "files", "", "save the files that the code writes in this `folder`")
	return func(paths []string) error {
		defer runtime.KeepAlive(terminal.PrepareHeap())
		return terminal.Run(paths[0], o, stdout, stderr)
	}
}

func defineWithhold(options *flag.FlagSet) *bool {
	return options.Bool("no-solutions", false, "leave out solutions and the answers to questions, for homework")
}

func defineBuild(options *flag.FlagSet, stdout, stderr io.Writer) func([]string) error {
	out := options.String("o", "", "the `folder` to write; files there that Drawbook did not write are left alone")
	withhold := defineWithhold(options)
	return func(paths []string) error {
		dir := paths[0]
		if *out == "" {
			return usageError{errors.New("say where to write the site with -o")}
		}
		if isSameFile(dir, *out) {
			return usageError{errors.New("the site needs a folder of its own, such as " + filepath.Join(dir, "docs"))}
		}
		built, err := site.Build(dir, siteOptions(stderr, "Building", *withhold))
		if err != nil {
			return err
		}
		if err := built.Write(*out); err != nil {
			return err
		}
		fmt.Fprintln(stdout, "Wrote the site to", *out)
		return nil
	}
}

func defineExport(options *flag.FlagSet, stdout, stderr io.Writer) func([]string) error {
	out := options.String("o", "", "the .html `file` to write")
	slides := options.Bool("slides", false, "open as live slides, one for each ## heading")
	static := options.Bool("static", false, "write a report: text, values and figures, with no code, data or kernel")
	author := options.String("author", "", "the `name` on a report (default: that in the front matter)")
	withhold := defineWithhold(options)
	return func(paths []string) error {
		if *slides && *static {
			return usageError{errors.New("choose --slides or --static; to have slides that are not live, print them")}
		}
		if *author != "" && !*static {
			return usageError{errors.New("--author goes with --static; a lesson names its author in its front matter")}
		}
		if extension := strings.ToLower(filepath.Ext(*out)); extension != ".html" && extension != ".htm" {
			return usageError{errors.New("name the .html file to write with -o")}
		}
		var page []byte
		var err error
		if how := siteOptions(stderr, "Exporting", *withhold); *static {
			page, err = site.Report(paths[0], *author, how)
		} else {
			page, err = site.Export(paths[0], *slides, how)
		}
		if err != nil {
			return err
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(*out), 0o755), os.WriteFile(*out, page, 0o644)); err != nil {
			return err
		}
		fmt.Fprintln(stdout, "Wrote", *out)
		return nil
	}
}

func defineCheck(_ *flag.FlagSet, stdout, stderr io.Writer) func([]string) error {
	return func(paths []string) error {
		doubts, err := site.Check(paths[0], progress(stderr, "Checking"))
		if doubts != nil {
			fmt.Fprintln(stdout, strings.Join(doubts, "\n"))
			fmt.Fprintln(stdout, "Each line above is a solution with one change. If the change makes it wrong, tighten the check.")
		}
		if err != nil {
			return err
		}
		fmt.Fprintln(stdout, "No problems found.")
		return nil
	}
}

func defineServe(options *flag.FlagSet, stdout, stderr io.Writer) func([]string) error {
	port := options.Int("port", 8000, "the port to listen on; 0 picks a free one")
	host := options.String("host", "127.0.0.1", "the `address` to listen on; 0.0.0.0 shows the course to your whole network")
	withhold := defineWithhold(options)
	return func(paths []string) error {
		listener, err := net.Listen("tcp", net.JoinHostPort(*host, strconv.Itoa(*port)))
		if err != nil {
			return fmt.Errorf("%w; choose another port with --port", err)
		}
		defer listener.Close()
		course, err := site.NewServer(paths[0], siteOptions(stderr, "Building", *withhold), stderr)
		if err != nil {
			return err
		}
		fmt.Fprintf(stdout, "Open http://%s/ in a browser. Press Ctrl+C to stop.\n", listener.Addr())
		return (&http.Server{Handler: course, ReadHeaderTimeout: time.Minute}).Serve(listener)
	}
}

func siteOptions(stderr io.Writer, verb string, withhold bool) site.Options {
	return site.Options{Progress: progress(stderr, verb), Warn: func(err error) { fmt.Fprintln(stderr, err) }, WithholdAnswers: withhold}
}

func progress(out io.Writer, verb string) func(string) {
	return func(file string) { fmt.Fprintln(out, verb, file) }
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
