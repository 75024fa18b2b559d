package main

import (
	"os"
	"path/filepath"
)

// packing is how hard web/xz.mjs works.
type packing string

const (
	packQuick packing = "quick" // for working on Drawbook
	packSmall packing = "small" // for what is published: some seconds more, for a sixth fewer bytes
)

// addPacked adds a WebAssembly file in the form that web/app/unpack.ts reads, and returns its name.
func (s *stager) addPacked(file string) (string, error) {
	wasm, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	name := hashed(filepath.Base(file)+".xz", append(wasm, s.effort...))
	if s.public[name], err = os.ReadFile(filepath.Join(publicFolder, name)); err == nil {
		return name, nil
	}
	if wasm, err = joinDataSegments(wasm); err != nil {
		return "", err
	}
	joined := file + ".joined"
	if err := os.WriteFile(joined, wasm, 0o644); err != nil {
		return "", err
	}
	if err := command("node", "web/xz.mjs", joined, string(s.effort)).run(); err != nil {
		return "", err
	}
	s.public[name], err = os.ReadFile(joined + ".xz")
	return name, err
}
