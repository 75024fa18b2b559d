package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// ledgerFile lists what builds wrote into a folder. No other file there is ever replaced or removed.
const ledgerFile = ".drawbook-files.json"

// ledger maps paths to digests of what was written.
type ledger map[string]string

func digest(content []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(content)) }

// WasWritten reports whether dir is a folder that Write or Add has filled.
func WasWritten(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, ledgerFile))
	return err == nil
}

// Write puts the site in dir, and removes what an earlier build left there that is no longer part of it.
func (s Site) Write(dir string) error { return s.write(dir, true) }

// Add is Write, but leaves what earlier runs put in dir.
func (s Site) Add(dir string) error { return s.write(dir, false) }

func (s Site) write(dir string, removeStale bool) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fileError(dir, err)
	}
	out, err := os.OpenRoot(dir)
	if err != nil {
		return fileError(dir, err)
	}
	defer out.Close()

	old := ledger{}
	if text, err := out.ReadFile(ledgerFile); err == nil && json.Unmarshal(text, &old) != nil {
		return fmt.Errorf("%s is damaged, so it is unclear which files are Drawbook's; build into an empty folder", filepath.Join(dir, ledgerFile))
	}
	current, changed, err := s.plan(out, old)
	if err != nil {
		return err
	}

	// Recorded first, so that an interrupted build still knows its own files.
	both := maps.Clone(current)
	maps.Copy(both, old)
	if err := both.save(out); err != nil {
		return err
	}
	for _, name := range changed {
		if err := errors.Join(out.MkdirAll(path.Dir(name), 0o755), out.WriteFile(name, s[name], 0o644)); err != nil {
			return fileError(filepath.Join(dir, name), err)
		}
	}
	for name, written := range old {
		if _, needed := s[name]; needed {
			continue
		}
		if !removeStale {
			current[name] = written
		} else if content, err := out.ReadFile(name); err == nil && digest(content) == written {
			if err := out.Remove(name); err != nil {
				return fileError(filepath.Join(dir, name), err)
			}
		}
	}
	return current.save(out)
}

// plan returns the files that will be ours and those that must be written, or refuses if another's file is in the way.
func (s Site) plan(out *os.Root, old ledger) (ours ledger, changed []string, err error) {
	ours = ledger{}
	var inTheWay []string
	for _, name := range slices.Sorted(maps.Keys(s)) {
		present, err := out.ReadFile(name)
		_, owned := old[name]
		same := err == nil && bytes.Equal(present, s[name])
		switch {
		case owned || errors.Is(err, fs.ErrNotExist):
			ours[name] = digest(s[name])
			if !same {
				changed = append(changed, name)
			}
		case !same:
			inTheWay = append(inTheWay, filepath.Join(out.Name(), name)+": Drawbook did not write this file and will not replace it; move it, or build into another folder")
		}
	}
	if inTheWay != nil {
		return nil, nil, errors.New(strings.Join(inTheWay, "\n"))
	}
	return ours, changed, nil
}

func (l ledger) save(out *os.Root) error {
	text, _ := json.MarshalIndent(l, "", " ") // strings always marshal
	if err := out.WriteFile(ledgerFile, append(text, '\n'), 0o644); err != nil {
		return fileError(filepath.Join(out.Name(), ledgerFile), err)
	}
	return nil
}
