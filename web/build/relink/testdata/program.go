// This program leaves and resumes functions in each way that the runtime has, from inside loops.
package main

import (
	"fmt"
	"iter"
	"math"
	"runtime"
	"slices"
	"strings"

	"drawbook/core/base/heap"
)

func descend(depth int, kept *int) int {
	if depth == 0 {
		runtime.GC()
		panic(*kept)
	}
	next := *kept + 1
	return descend(depth-1, &next) + 1
}

func caught(try func()) (problem any) {
	defer func() { problem = recover() }()
	try()
	return nil
}

func deferInLoop(n int) (order []int) {
	for i := range n {
		defer func() { order = append(order, i); _ = recover() }()
		if i == n-2 {
			panic("stop")
		}
	}
	return nil
}

func triples(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
	outer:
		for a := range n {
			for b := range a {
				if (a+b)%7 == 0 {
					continue outer
				}
				for c := range b {
					if (a+b+c)%3 == 0 && !yield(a*b+c) {
						return
					}
				}
				runtime.Gosched()
			}
		}
	}
}

// twoWaysIn has a loop that cannot be nested.
func twoWaysIn(n int) (steps int) {
	if n%2 == 1 {
		goto odd
	}
even:
	n, steps = n/2, steps+1
	runtime.Gosched()
	if n == 1 {
		return steps
	} else if n%2 == 0 {
		goto even
	}
odd:
	n, steps = 3*n+1, steps+1
	goto even
}

type record [43]byte

//go:noinline
func shift(bytes []byte) {
	*(*record)(bytes[5:]) = *(*record)(bytes)
	*(*record)(bytes[50:]) = record{}
}

type gauge struct{ readings [3]*int }

// read is small enough to be inlined in the wrapper that an interface calls.
func (g gauge) read() []string { return stack[gauge]() }

var reader interface{ read() []string } = &gauge{}

// stack has the names in its own traceback, as an internal error shows them.
//
//go:noinline
func stack[T any]() (names []string) {
	text := make([]byte, 4096)
	for line := range strings.Lines(string(text[:runtime.Stack(text, false)])) {
		if strings.HasPrefix(line, "main.") {
			names = append(names, line[:strings.LastIndex(line, "(")])
		}
	}
	return names
}

//go:noinline
func tryToRecover(from *string, name string) {
	if recover() != nil {
		*from = name
	}
}

func oneCallDown(from *string) { tryToRecover(from, "a call below the deferred one") }

// whoRecovers needs the runtime to see oneCallDown, though it is inlined in the wrapper that defer makes.
func whoRecovers() (from string) {
	defer tryToRecover(&from, "the deferred call")
	defer oneCallDown(&from)
	panic("stop")
}

type link struct {
	number int
	next   *link
	others []*link
}

func (l *link) String() string { return fmt.Sprint(l.number) }

// churn keeps a few of many small objects through several collections, and sums them.
func churn() (sum int) {
	var kept *link
	for i := range 400_000 {
		made := &link{number: i, others: make([]*link, i%60)}
		for k := range made.others {
			if made.others[k] != nil {
				panic("a new slice is not clear")
			}
		}
		if i%97 == 0 && len(made.others) > 0 {
			made.others[len(made.others)-1], made.next, kept = &link{number: 3 * i}, kept, made
		}
	}
	for runtime.GC(); kept != nil; kept = kept.next {
		for _, v := range []any{kept, kept.number, kept.others[len(kept.others)-1]} {
			if s, ok := v.(fmt.Stringer); ok {
				sum = (31*sum + len(s.String()) + v.(*link).number) % 1_000_003
			}
		}
	}
	return sum
}

//go:noinline
func depthOf(n int) int {
	if n == 0 {
		return 0
	}
	return depthOf(n-1) + 1
}

// moveStack has the stack grow, and so move, inside a call of the host. Each frame above must then write to its new place.
//
//go:noinline
func moveStack(levels int, above *int) {
	mine := levels
	if levels == 0 {
		mine = throughHost(func() int { return depthOf(3000) })
	} else {
		moveStack(levels-1, &mine)
	}
	*above += mine
}

// shuffleAbout appends and copies pointers, in both directions within one slice, while others are collected.
func shuffleAbout() (sum int) {
	for count := range 3000 {
		var links []*link
		for i := range count % 70 {
			links = append(links, &link{number: i})
		}
		copy(links[len(links)/3:], links)
		copy(links, links[len(links)/4:])
		if links = append(links[:len(links)/2], slices.Clone(links)...); count%500 == 0 {
			runtime.GC()
		}
		for _, l := range links {
			sum = (31*sum + l.number) % 1_000_003
		}
	}
	return sum
}

func main() {
	var moved int
	moveStack(5, &moved)
	fmt.Println(moved, shuffleAbout())
	fmt.Println(churn(), "package heap knows this runtime:", heap.Current != nil || runtime.GOOS != "js")
	fmt.Println(reader.read(), whoRecovers())
	fmt.Println(caught(func() { descend(1000, new(int)) }))
	var none *record
	fmt.Println(caught(func() { println(none[1]) }), caught(func() { shift(nil) }), deferInLoop(5))

	next, stop := iter.Pull(triples(40))
	defer stop()
	total := 0
	for value, more := next(); more; value, more = next() {
		total = (31*total + value) % 1_000_003
	}
	fmt.Println(total, slices.Max(slices.Collect(triples(40))), twoWaysIn(27), twoWaysIn(54))

	for _, x := range []float64{-1, 0, math.Copysign(0, -1), math.NaN()} {
		fmt.Println(min(x, float64(total-total)), max(float64(total-total), x))
	}

	bytes := make([]byte, 100)
	for i := range bytes {
		bytes[i] = byte(i)
	}
	shift(bytes)
	fmt.Println(bytes)

	_, _, line, _ := runtime.Caller(0)
	fmt.Println("has line tables:", line > 0)
}
