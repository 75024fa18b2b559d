package loop_test

import (
	"runtime"
	"testing"

	"drawbook/core/book/prelude"
	"drawbook/core/lang/interp"
)

// weigh returns the bytes that a program allocates, and those that its variables keep.
func weigh(t *testing.T, program string) (allocated, kept int) {
	session := interp.NewSession(prelude.Library())
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	if err := session.NewThread(interp.Host{}).Run(program).Error; err != nil {
		t.Fatal(err)
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(session)
	return int(after.TotalAlloc - before.TotalAlloc), int(after.HeapAlloc) - int(before.HeapAlloc)
}

func TestEnteringALoopAgainDoesNotCopyItsList(t *testing.T) {
	const items = 100 * 4000
	allocated, _ := weigh(t, `path = [0.0]
for k in range(100):
    print(k)
    for i in range(4000):
        path.append(path[-1] + 1)`)
	// Doubling allocates up to four words for each item, and wazero's copy as many again.
	if limit := 2 * 8 * 8 * items; allocated > limit {
		t.Errorf("%d bytes were allocated, want at most %d", allocated, limit)
	}
}

func TestSmallValuesKeepLittleSpareRoom(t *testing.T) {
	for _, c := range []struct {
		name, program string
		limit         int
	}{
		{"lists from a loop that breaks off", `paths = []
for k in range(4000):
    print(end="")
    path = []
    for i in range(100_000):
        path.append(i)
        if i == 199:
            break
    paths.append(path)`, 4000 * 200 * 40}, // four words an item, and one for the rest
		{"dicts of two keys", `rows = [{"x": i, "y": i} for i in range(50_000)]`, 50_000 * 600},
		{"dicts of ten keys", `rows = [{k: i for k in range(10)} for i in range(20_000)]`, 20_000 * 1600},
	} {
		if _, kept := weigh(t, c.program); kept > c.limit {
			t.Errorf("%s keep %d bytes, want at most %d", c.name, kept, c.limit)
		}
	}
}

func TestSpentTemporariesAreLetGo(t *testing.T) {
	const array = 8 * 10_000_000
	live := func() int {
		var now runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&now)
		return int(now.HeapAlloc)
	}
	session := interp.NewSession(prelude.Library())
	before, probes := live(), 0
	host := interp.Host{ReadFile: func(name string) ([]byte, error) {
		if probes++; live()-before > array/2 {
			t.Errorf("an array is still held %s", name)
		}
		return nil, nil
	}}
	err := session.NewThread(host).Run(`def probe(): open("inside a function")
size = 1 + 2 * (3 - np.ones(10_000_000).size)
probe()
size = 1 + 2 * (3 - np.ones(10_000_000).size)
open("inside a built-in")`).Error
	if err != nil || probes < 2 {
		t.Fatalf("%d probes ran: %v", probes, err)
	}
}

func TestCachesLetGoOfWhatIsDropped(t *testing.T) {
	for name, program := range map[string]string{
		"a class's attribute": `class C: pass
def read(): return C.data[0].size + C().data[0].size + getattr(C, "data")[0].size
C.data = [np.ones(5_000_000)]
read()
C.data = None`,
		"a cached function's argument": `import functools
class M: pass
size = functools.cache(lambda m: m.a.size)
m = M()
m.a = np.ones(5_000_000)
size(m), size(m), size.cache_clear()
m = None`,
	} {
		if _, kept := weigh(t, program); kept > 20_000_000 {
			t.Errorf("%s keeps %d bytes", name, kept)
		}
	}
}
