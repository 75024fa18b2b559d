package terminal

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"drawbook/core/book/work"
	"drawbook/web/site/course/coursetest"
)

func TestRun(t *testing.T) {
	saved := &work.Work{Files: map[string][]byte{"a.csv": []byte("x\n7")}, Cells: []work.Cell{
		{ID: "a", Kind: work.Code, Source: "n = slider('n', 1, 9)\nprint(n, read_csv('a.csv')['x'][0])",
			Controls: map[string]string{"n": "4"}},
		{ID: "b", Kind: work.Code, Source: "n = ___", Exercise: true},
		{ID: "c", Kind: work.Code, Source: "print(n)\n[][0]"},
	}}
	dir := coursetest.Folder(t, map[string]string{
		"data/a.csv": "x\n5",
		"long.py": "print(read_csv('a.csv')['x'][0], end='')\n" +
			"end = time.perf_counter() + 0.1\nwhile time.perf_counter() < end: pass\nprint('!')\n6",
		"a.md": "'''python\ndef f():\n    return 1 / 0\n'''\n'''python\n#| error: true\n[][0]\n'''\n" +
			"'''python\nprint(2)\nf()\n'''\n'''python\nprint(3)\n'''",
		"saved.md":    saved.Markdown(),
		"saved.ipynb": saved.Jupyter(),
	})
	for file, want := range map[string][]string{
		"long.py":     {"5!", "6"},
		"a.md":        {"IndexError", "2", "a.md:11:1: ZeroDivisionError", "a.md:3:14: it began here"},
		"saved.md":    {"4 7", "4", "saved.md:19:3: IndexError"},
		"saved.ipynb": {"4 7", "4", "saved.ipynb, code cell 3:2:3: IndexError"},
	} {
		var out, remarks strings.Builder
		if err := Run(filepath.Join(dir, file), Options{}, &out, &remarks); err != nil {
			out.WriteString(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""))
		}
		if got := strings.Split(strings.TrimSpace(out.String()), "\n"); !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}
