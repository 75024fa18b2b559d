package site

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path"
	"strings"
	"sync"
	"time"

	"drawbook/web/site/assets"
	"drawbook/web/site/course"
	"drawbook/web/site/outdir"
)

// Server serves a course from memory. Its pages reload when a file changes, and it then builds the course again.
type Server struct {
	dir      string
	options  Options
	problems io.Writer

	mutex        sync.Mutex
	stamp        string
	surroundings string // the stamp of all but the lessons' text
	site         outdir.Files
	err          error
}

// The addresses that the server adds to the site.
const (
	stampAddress  = "/.drawbook/stamp"
	reloadAddress = "/.drawbook/reload.js"
)

// It polls, because open connections from a few tabs would use up the browser's allowance for one host.
// It keeps the author's place itself, since a browser forgets that on a page that shows a mistake.
// It goes there once the fonts have come, which move the text.
const reloadScript = `{
	const mine = document.currentScript.dataset.stamp;
	const place = "drawbook:place:" + location.pathname;
	const isMessage = !document.querySelector("article");
	if (isMessage) history.scrollRestoration = "manual";
	else addEventListener("load", () => document.fonts.ready.then(() => {
		if (sessionStorage[place]) scrollTo(0, sessionStorage[place]);
		delete sessionStorage[place];
	}));
	setInterval(async () => {
		const now = document.hidden ? mine : await fetch("` + stampAddress + `").then((r) => r.text(), () => mine);
		if (now === mine) return;
		if (!isMessage) sessionStorage[place] ??= scrollY;
		location.reload();
	}, 500);
}`

// NewServer builds the course in dir. Mistakes in lessons go to problems and to the page, so that they can be mended while it runs.
func NewServer(dir string, options Options, problems io.Writer) (*Server, error) {
	if _, err := os.ReadDir(dir); err != nil {
		return nil, course.FileError(dir, err)
	}
	if _, err := assets.Load(); err != nil {
		return nil, err
	}
	s := &Server{dir: dir, options: options, problems: problems}
	s.refresh()
	return s, nil
}

func (s *Server) refresh() {
	stamp := s.stampFiles(true)
	if stamp == s.stamp {
		return
	}
	if surroundings := s.stampFiles(false); surroundings != s.surroundings {
		s.surroundings, s.options.cache = surroundings, cache{}
	}
	site, err := Build(s.dir, s.options)
	s.stamp, s.err = stamp, err
	if err == nil {
		// Without the list, the service worker leaves every page to the server.
		delete(site, offlineListing)
		delete(site, offlineVersion)
		s.site = site
	} else {
		fmt.Fprintln(s.problems, err)
	}
}

// stampFiles changes whenever a file in the folder comes, goes or changes; a lesson's changes count only withLessons.
func (s *Server) stampFiles(withLessons bool) string {
	var listing bytes.Buffer
	err := course.Folder(s.dir).Walk(".", func(name string, entry fs.DirEntry) error {
		fmt.Fprintln(&listing, name)
		if info, err := entry.Info(); err == nil && (withLessons || !course.IsLesson(name)) {
			fmt.Fprintln(&listing, info.Size(), info.ModTime())
		}
		return nil
	})
	fmt.Fprint(&listing, err)
	return outdir.Digest(listing.Bytes())
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-cache")
	name := strings.TrimPrefix(r.URL.Path, "/")
	content, status := []byte(reloadScript), http.StatusOK
	switch r.URL.Path {
	case reloadAddress:
	case stampAddress:
		content = []byte(s.stampFiles(true))
	case "/":
		name = course.HomeName + ".html"
		fallthrough
	default:
		content, status = s.file(name)
	}
	if status != http.StatusOK {
		w.WriteHeader(status)
		_, _ = w.Write(content) // the browser may have gone
		return
	}
	w.Header().Set("ETag", `"`+outdir.Digest(content)+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

func (s *Server) file(name string) (content []byte, status int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	isPage := path.Ext(name) == ".html"
	if isPage {
		s.refresh()
	}
	content, found := s.site[name]
	status = http.StatusOK
	switch {
	case isPage && s.err != nil:
		content, status = messagePage("The course has a problem", s.err.Error()), http.StatusInternalServerError
	case !found:
		content, status = messagePage("There is no such page", name), http.StatusNotFound
	}
	if isPage {
		tag := fmt.Sprintf(`<script src="%s" data-stamp="%s"></script></body>`, reloadAddress, s.stamp)
		content = bytes.Replace(content, []byte("</body>"), []byte(tag), 1)
	}
	return content, status
}

func messagePage(title, detail string) []byte {
	return fmt.Appendf(nil,
		`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>%s</title>`+
			`<body style="font: 1.1rem/1.5 system-ui; max-width: 60rem; margin: 3rem auto; padding: 0 1rem"><h1>%[1]s</h1>`+
			`<pre style="white-space: pre-wrap">%s</pre><p>This page reloads when you save a file.</p></body></html>`,
		title, html.EscapeString(detail))
}
