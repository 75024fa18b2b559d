package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// Server serves a course from memory. When a page is asked for after a file has changed, it builds the course again.
type Server struct {
	dir      string
	progress func(file string)

	mutex sync.Mutex
	stamp string
	site  Site
	err   error
}

// NewServer builds the course in dir for the first time.
func NewServer(dir string, progress func(file string)) (*Server, error) {
	s := &Server{dir: dir, progress: progress}
	_, err := s.current(true)
	return s, err
}

func (s *Server) current(refresh bool) (Site, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !refresh {
		return s.site, nil
	}
	if stamp := folder(s.dir).stamp(); stamp != s.stamp {
		var site Site
		if site, s.err = Build(s.dir, s.progress); s.err == nil {
			s.site = site
		}
		s.stamp = stamp
	}
	return s.site, s.err
}

// stamp changes whenever a file in the folder does.
func (f folder) stamp() string {
	var listing bytes.Buffer
	err := f.walk(".", func(name string, entry fs.DirEntry) error {
		if info, err := entry.Info(); err == nil {
			fmt.Fprintln(&listing, name, info.Size(), info.ModTime())
		}
		return nil
	})
	fmt.Fprint(&listing, err)
	return digest(listing.Bytes())
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = homeName + ".html"
	}
	site, err := s.current(path.Ext(name) == ".html")
	content, found := site[name]
	switch {
	case err != nil:
		http.Error(w, err.Error(), http.StatusInternalServerError)
	case !found:
		http.NotFound(w, r)
	default:
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", `"`+digest(content)+`"`)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
