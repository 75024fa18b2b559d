package site

import (
	"bytes"
	"compress/gzip"
	"reflect"
	"testing"

	"drawbook/core/lang/syntax"
	"drawbook/core/lib/py"
)

func TestPublishedModulesAreTheSamePrograms(t *testing.T) {
	downloads := &py.Bundles{Load: func(name string) (string, error) { return string(published()[name]), nil }}
	for _, path := range py.Files() {
		var programs [2][]any
		for k, from := range []*py.Bundles{py.Sources(), downloads} {
			source, _ := from.ReadFile(path)
			tree, err := syntax.ParseModule(string(source), "m")
			if err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			programs[k] = outline(tree)
		}
		if !reflect.DeepEqual(programs[0], programs[1]) {
			t.Errorf("%s is another program once it is published", path)
		}
	}
}

// outline lists each node's type and plain fields, and leaves out text that stands alone.
func outline(node syntax.Node) (parts []any) {
	if statement, isExpression := node.(*syntax.ExprStmt); isExpression {
		if _, isLiteral := statement.X.(*syntax.Literal); isLiteral {
			return []any{"docstring"}
		}
	}
	fields := reflect.Indirect(reflect.ValueOf(node))
	parts = append(parts, fields.Type())
	for _, field := range fields.Fields() {
		if field.Kind() < reflect.Array || field.Kind() == reflect.String {
			parts = append(parts, field.Interface())
		}
	}
	switch node := node.(type) {
	case *syntax.Literal:
		parts = append(parts, node.Value)
	case *syntax.Function:
		for _, param := range node.Params {
			parts = append(parts, param.Name.Ident, param.Kind)
		}
	}
	syntax.Children(node, func(child syntax.Node) { parts = append(parts, outline(child)) })
	return parts
}

func TestEachModulePacksIntoAHundredKilobytes(t *testing.T) {
	for name, bundle := range published() {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		if _, err := packer.Write(bundle); err != nil || packer.Close() != nil {
			t.Fatal(name, err)
		}
		t.Log(name, packed.Len())
		if packed.Len() >= 100_000 {
			t.Errorf("%s packs into %d bytes", name, packed.Len())
		}
	}
}
