package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The program grows its stack, collects garbage and recovers: all that the remaining tables are for.
const tableUser = `package main

import "runtime"

func descend(depth int, kept *int) int {
	if depth == 0 {
		runtime.GC()
		panic(*kept)
	}
	next := *kept + 1
	return descend(depth-1, &next) + 1
}

func main() {
	defer func() {
		_, _, line, _ := runtime.Caller(0)
		println("recovered", recover().(int), "on line", line)
	}()
	descend(1000, new(int))
}
`

func TestProgramsRunWithoutLineTables(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	source, file := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "main.wasm")
	must(os.WriteFile(source, []byte(tableUser), 0o644))
	must(command("go", "build", "-o", file, source).with(forBrowser...).run())
	module, err := os.ReadFile(file)
	must(err)
	module, err = tidyData(module)
	must(err)
	must(os.WriteFile(file, module, 0o644))

	goRoot, err := command("go", "env", "GOROOT").output()
	must(err)
	node := command("node", filepath.Join(goRoot, "lib/wasm/wasm_exec_node.js"), file)
	var printed strings.Builder
	node.Stdout, node.Stderr = &printed, &printed
	must(node.run())
	if got := printed.String(); got != "recovered 1000 on line 0\n" {
		t.Errorf("it printed %q", got)
	}
}
