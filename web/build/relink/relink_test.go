package relink

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func output(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Env = append(os.Environ(), env...)
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, printed)
	}
	return strings.TrimSpace(string(printed))
}

func linked(t *testing.T) (file string, module []byte) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "program.wasm")
	output(t, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", LinkerFlags, "-o", file, "./testdata")
	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return file, module
}

func TestAProgramPrintsWhatItDoesNatively(t *testing.T) {
	file, module := linked(t)
	rewritten, err := Module(module, false)
	if err == nil {
		err = os.WriteFile(file, rewritten, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	got := output(t, nil, "node", filepath.Join(output(t, nil, "go", "env", "GOROOT"), "lib/wasm/wasm_exec_node.js"), file)
	native := output(t, nil, "go", "run", "./testdata")
	if want := strings.TrimSuffix(native, "true") + "false"; got != want { // only its line tables are gone
		t.Errorf("it printed\n%s\nand should have printed\n%s", got, want)
	}
}

// A function that is not understood is left as it is, so a change in Go could otherwise pass unnoticed.
func TestNearlyEveryFunctionIsRewritten(t *testing.T) {
	_, module := linked(t)
	sections := readSections(module)
	callees := classify(functionNames(sections))
	var all, left int
	for _, s := range sections {
		for r := reader(s.body); s.id == codeSection && len(r) > 0; {
			for range r.number() {
				body := r.sized()
				all += len(body)
				if understand(body, callees, true) == nil {
					left += len(body)
				}
			}
		}
	}
	if left == 0 || left > all/50 {
		t.Errorf("%d of %d bytes of code were left alone", left, all)
	}
}

func TestOtherModulesAreRefused(t *testing.T) {
	const header = "\x00asm\x01\x00\x00\x00"
	for module, want := range map[string]string{header: "no function names", header + "\x0a\x7f": "not as Go's linker writes"} {
		if _, err := Module([]byte(module), false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", module, err)
		}
	}
}

func TestAProgramThatMarksAsItRunsIsRefused(t *testing.T) {
	_, module := linked(t)
	module = bytes.ReplaceAll(module, []byte(collectAtOnce), []byte("gcstoptheworld=0"))
	if _, err := Module(module, false); err == nil || !strings.Contains(err.Error(), LinkerFlags) {
		t.Errorf("got %v", err)
	}
}

func TestDataSegmentsAreJoined(t *testing.T) {
	// "ab" at 64, "d" at 2^21, and "c" at 68.
	const cut = "\x03" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\x80\x80\x80\x01\x0b\x01d" + "\x00\x41\xc4\x00\x0b\x01c"
	const joined = "\x02" + "\x00\x41\xc0\x00\x0b\x05ab\x00\x00c" + "\x00\x41\x80\x80\x80\x01\x0b\x01d"
	if got := string(rewriteData(reader(cut))); got != joined {
		t.Errorf("got %q; want %q", got, joined)
	}
}
