package lib_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"drawbook/core/base/fault"
	"drawbook/core/book/notebook"
	"drawbook/core/book/prelude"
	"drawbook/core/lang/interp"
	"drawbook/core/lang/syntax"
)

// awkward holds values of every type, at the edges of what functions accept.
var awkward = strings.Fields(`
	0 1 2 3 -1 -2 True None 0.5 -0.0 np.nan np.inf 1e300 10**12 2**62 2**63-1 -2**63 10**30 "" "ab" "F" "same" ... len float str
	[] [[]] [1] [0,1] [2,1,3] [-1,5] [0.5,np.nan] [True,False] [[1,2],[3,4]] [[1],[2,3]] ["a","b"] [None] [10**12] [2**62,2**62]
	() (0,) (0,1) (2,2) (-1,2) (10**12,0) range(3) range(10**12) slice(1,None,-1) {1} {} np.array(2) np.array(1.5) np.array("a")
	np.zeros(0) np.zeros((0,3)) np.zeros((2,0),int) np.ones((1,1)) np.arange(3) np.arange(3.0)[::-1] np.arange(6).reshape(2,3).T
	np.arange(8.0).reshape(2,2,2) np.eye(2) np.eye(3)>0 np.array([[np.nan,1],[2,np.inf]]) np.float16([1,2]) np.int8(3)
	np.float32(2) np.array(["b","a"]) np.linalg.eigvals([[0,-1],[1,0]]) np.linalg.eig([[0,-1],[1,0]])[1] np.eye(2).flat
	np.broadcast_to(1.0,(2,2)) np.zeros((1000,0)) np.zeros((0,1000)) [np.eye(2),np.eye(2)] Fraction(1,3) Fraction(-10**400,7)
	[Fraction(1,2),2] np.ones((2,2,3)) plt.bar([],[]) plt.bar([1,2],[np.nan,-1]) plt.subplots(1,2)[1] plt.gca()
	plt.GridSpec(2,2)[1:] plt.cm.tab10`)

func pick(r *rand.Rand) string { return "(" + awkward[r.IntN(len(awkward))] + ")" }

// randomCall writes a call of a function, a method or a property with awkward arguments.
func randomCall(r *rand.Rand, entry interp.Entry) string {
	callee := entry.Prefix + entry.Name()
	params, _ := entry.Params()
	switch entry.Prefix {
	case "array.":
		callee, params = "np.asarray("+pick(r)+")."+entry.Name(), params[1:]
	case "Fraction.":
		callee, params = "Fraction("+pick(r)+")."+entry.Name(), params[1:]
	case "np.add.":
		callee, params = "np."+[]string{"add", "maximum", "power", "less", "logical_or"}[r.IntN(5)]+"."+entry.Name(), params[1:]
	}
	if !strings.Contains(entry.Signature, "(") {
		return callee
	}
	var args []string
	for _, param := range params {
		switch {
		case param.Kind == syntax.RestKeywords:
		case param.Kind == syntax.RestPositional:
			args = append(args, []string{pick(r), pick(r)}[:r.IntN(3)]...)
		case param.Default == nil || param.Kind == syntax.PositionalOnly:
			args = append(args, pick(r))
		case r.IntN(len(params)) == 0:
			args = append(args, param.Name.Ident+"="+pick(r))
		}
	}
	return callee + "(" + strings.Join(args, ", ") + ")"
}

func randomOperation(r *rand.Rand) string {
	op := syntax.Op(r.IntN(int(syntax.MatMul) + 4)).String()
	index := "a[" + strings.Join([]string{pick(r), []string{":", pick(r)}[r.IntN(2)], pick(r)}[r.IntN(3):], ", ") + "]"
	use := []string{
		"a " + op + " " + pick(r), "a " + op + "= " + pick(r), "a < " + pick(r),
		index, index + " = " + pick(r), "a.flat[" + pick(r) + "] = " + pick(r),
	}
	return "a = " + []string{"np.asarray", "np.asarray", ""}[r.IntN(3)] + pick(r) + "\n" + use[r.IntN(len(use))]
}

const calledModules = "bisect, dataclasses, fractions, heapq, operator, random, statistics"

func calledEntries() []interp.Entry {
	return slices.DeleteFunc(slices.Clone(prelude.Library().Entries), func(e interp.Entry) bool {
		module := strings.ToLower(strings.TrimSuffix(e.Prefix, "."))
		isCalled := module != "" && strings.Contains(calledModules, module)
		return !strings.HasPrefix(e.Section, "NumPy") && e.Section != "Figures" && !isCalled
	})
}

func tryCalls(t *testing.T, r *rand.Rand, entries ...interp.Entry) {
	for _, entry := range entries {
		for _, source := range []string{randomCall(r, entry), randomOperation(r)} {
			script := "import " + calledModules + "\nfrom fractions import Fraction\n" + source
			err := notebook.RunScript(prelude.Library(), script, notebook.Host{}).Error
			if err != nil && (err.Kind == fault.Internal || err.Kind == fault.Syntax) {
				t.Errorf("%s\n%v", source, err)
			}
		}
	}
}

// TestEveryCall checks that every function of NumPy, pyplot and the smaller modules either works or raises a proper error.
func TestEveryCall(t *testing.T) {
	for seed := range max(*sweeps, 20) {
		tryCalls(t, rand.New(rand.NewPCG(*first+seed, 0)), calledEntries()...)
	}
}

// FuzzCalls takes one function at a time, since the fuzzer gives up on an input after ten seconds.
func FuzzCalls(f *testing.F) {
	entries := calledEntries()
	f.Add(uint(0), uint64(0))
	f.Fuzz(func(t *testing.T, index uint, seed uint64) {
		tryCalls(t, rand.New(rand.NewPCG(seed, 0)), entries[index%uint(len(entries))])
	})
}
