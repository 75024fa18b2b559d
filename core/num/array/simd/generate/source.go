package main

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

const (
	fmathPath   = "drawbook/core/base/fmath"
	distPath    = "drawbook/core/num/dist"
	specialPath = "drawbook/core/num/special"
)

// source is those three packages, with their types.
type source struct {
	types.Info
	packages  map[string]*types.Package
	compiled  types.Importer // of all others
	functions map[types.Object]*ast.FuncDecl
	globals   map[types.Object]ast.Expr
}

// listing is what `go list` says of a package.
type listing struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
}

func readSource() (*source, error) {
	listed, err := exec.Command("go", "list", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles", specialPath).Output()
	if err != nil {
		return nil, err
	}
	listings, positions := map[string]listing{}, token.NewFileSet()
	for decoder := json.NewDecoder(bytes.NewReader(listed)); decoder.More(); {
		var l listing
		if err := decoder.Decode(&l); err != nil {
			return nil, err
		}
		listings[l.ImportPath] = l
	}
	s := &source{
		packages: map[string]*types.Package{}, functions: map[types.Object]*ast.FuncDecl{}, globals: map[types.Object]ast.Expr{},
		compiled: importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(listings[path].Export) }),
		Info: types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
			Selections: map[*ast.SelectorExpr]*types.Selection{},
		},
	}
	for _, path := range []string{fmathPath, distPath, specialPath} {
		if err := s.read(listings[path], positions); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *source) read(l listing, positions *token.FileSet) (err error) {
	files := make([]*ast.File, len(l.GoFiles))
	for i, name := range l.GoFiles {
		if files[i], err = parser.ParseFile(positions, filepath.Join(l.Dir, name), nil, 0); err != nil {
			return err
		}
	}
	checker := types.Config{Importer: s}
	if s.packages[l.ImportPath], err = checker.Check(l.ImportPath, positions, files, &s.Info); err != nil {
		return err
	}
	for _, global := range s.InitOrder {
		s.globals[global.Lhs[0]] = global.Rhs
	}
	for _, file := range files {
		for _, declared := range file.Decls {
			if function, ok := declared.(*ast.FuncDecl); ok {
				s.functions[s.Defs[function.Name]] = function
			}
		}
	}
	return nil
}

// Import implements types.Importer.
func (s *source) Import(path string) (*types.Package, error) {
	if read := s.packages[path]; read != nil {
		return read, nil
	}
	return s.compiled.Import(path)
}

func (s *source) lookUp(path, name string) types.Object { return s.packages[path].Scope().Lookup(name) }
