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
	"strconv"
	"strings"
	"time"

	"drawbook/web/site"
)

func defineRun(options *flag.FlagSet, stdout, stderr io.Writer) func(string) error {
	seed := options.Uint64("seed", 0, "draw another sample; the page uses 0")
	return func(file string) error {
		if strings.EqualFold(filepath.Ext(file), ".ipynb") {
			return fmt.Errorf("%s: Drawbook runs .py and .md files; export the notebook as one of those", file)
		}
		return site.Run(file, *seed, stdout, stderr)
	}
}

func defineBuild(options *flag.FlagSet, stdout, stderr io.Writer) func(string) error {
	out := options.String("o", "", "the `folder` to write; files there that Drawbook did not write are left alone")
	return func(dir string) error {
		if *out == "" {
			return usageError{errors.New("say where to write the site with -o")}
		}
		if isSameFolder(dir, *out) {
			return usageError{errors.New("the site needs a folder of its own, such as " + filepath.Join(dir, "docs"))}
		}
		built, err := site.Build(dir, progressTo(stderr))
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

func defineServe(options *flag.FlagSet, stdout, stderr io.Writer) func(string) error {
	port := options.Int("port", 8000, "the port to listen on; 0 picks a free one")
	return func(dir string) error {
		listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(*port)))
		if err != nil {
			return fmt.Errorf("%w; choose another port with --port", err)
		}
		defer listener.Close()
		course, err := site.NewServer(dir, progressTo(stderr))
		if err != nil {
			return err
		}
		fmt.Fprintf(stdout, "Open http://%s/ in a browser. Press Ctrl+C to stop.\n", listener.Addr())
		return (&http.Server{Handler: course, ReadHeaderTimeout: time.Minute}).Serve(listener)
	}
}

func progressTo(out io.Writer) func(string) {
	return func(file string) { fmt.Fprintln(out, "Building", file) }
}

func isSameFolder(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
