// Command generate turns functions of package fmath into the steps in twins.txt, by running their Go source on nodes of
// the IR. So each formula is written once, and its twin gives the same bits. Run it with `go generate ./core/num/array/simd`.
//
// It inlines every call and unrolls every loop whose count is constant. A branch that it cannot follow, such as a loop
// whose count depends on an argument, is left to the Go function.
package main

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var twinned = []string{
	"Exp2", "Expm1", "Log2", "Log10", "Cbrt", "Sin", "Cos", "Tan", "Asin", "Acos", "Atan", "Sinh", "Cosh", "Tanh",
	"Asinh", "Acosh", "Atanh", "Pow", "Atan2", "Hypot", "LogAddExp",
}

func main() {
	text, err := derive("../../../base/fmath")
	if err == nil {
		err = os.WriteFile("twins.txt", []byte(text), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// derive returns the text of twins.txt, given the folder of package fmath.
func derive(folder string) (string, error) {
	s, err := readSource(folder)
	if err != nil {
		return "", err
	}
	text := "# Code generated from package fmath by ./generate; DO NOT EDIT. twin.go describes the form.\n"
	for _, name := range twinned {
		text += strings.ToLower(name) + " " + strings.Join(s.twin(name), " ") + "\n"
	}
	return text, nil
}

// source is package fmath, with its types.
type source struct {
	types.Info
	scope     *types.Scope
	functions map[types.Object]*ast.FuncDecl
	globals   map[types.Object]ast.Expr
}

func readSource(folder string) (*source, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output() // a program built with -trimpath does not know it
	if err != nil {
		return nil, err
	}
	build.Default.GOROOT = strings.TrimSpace(string(root))
	found, err := build.ImportDir(folder, 0)
	if err != nil {
		return nil, err
	}
	s := &source{functions: map[types.Object]*ast.FuncDecl{}, globals: map[types.Object]ast.Expr{}, Info: types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}}
	positions, files := token.NewFileSet(), make([]*ast.File, len(found.GoFiles))
	for i, name := range found.GoFiles {
		if files[i], err = parser.ParseFile(positions, filepath.Join(folder, name), nil, 0); err != nil {
			return nil, err
		}
	}
	checker := types.Config{Importer: importer.ForCompiler(positions, "source", nil)}
	checked, err := checker.Check("fmath", positions, files, &s.Info)
	if err != nil {
		return nil, err
	}
	s.scope = checked.Scope()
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
	return s, nil
}
