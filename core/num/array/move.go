package array

// mover is what can be done to items without looking at them. There is one for each Kind.
type mover interface {
	assign(to, from *Array)
	join(to *Array, parts []*Array)
	repeat(to, from *Array, run int, times []int64)
	gather(to, from *Array, offsets []int64, run int)
	scatter(to, from *Array, offsets []int64)
	compress(to, from *Array, mask []bool)
	choose(to, condition, yes, no *Array)
}

type moverOf[T Item] struct{}

var movers = [kindCount]mover{moverOf[bool]{}, moverOf[int64]{}, moverOf[float64]{}, moverOf[complex128]{}, moverOf[string]{}}

func (moverOf[T]) assign(to, from *Array) {
	target := *storage[T](to.buffer)
	if to.contiguous {
		target = target[to.offset : to.offset+to.size]
		source := *storage[T](from.buffer)
		switch {
		case from.size == 1:
			fill(target, source[from.offset])
		case from.contiguous && from.size == to.size:
			copy(target, source[from.offset:])
		default:
			transfer(newWalker(from.stretch(to.shape)), source, target, false)
		}
		return
	}
	source, w := newReader[T](from, to), newWalker(to)
	var repeated []T
	if source.single {
		repeated = make([]T, min(to.size, blockSize))
		fill(repeated, source.data[0])
	}
	for left := to.size; left > 0; left -= blockSize {
		n := min(left, blockSize)
		if source.single {
			transfer(w, target, repeated[:n], true)
		} else {
			transfer(w, target, source.next(n), true)
		}
	}
}

// join fills a new array with the items of contiguous parts.
func (moverOf[T]) join(to *Array, parts []*Array) {
	out := items[T](to)
	for _, part := range parts {
		out = out[copy(out, items[T](part)):]
	}
}

// From this many items on, the built-in copy beats a loop, even in WebAssembly.
const worthCopying = 32

func fill[T any](values []T, value T) {
	first := values[:min(len(values), 4*worthCopying)]
	for i := range first {
		first[i] = value
	}
	if len(values) > len(first) {
		cycle(values, len(first))
	}
}

// cycle fills values with copies of its first so many, from a stretch that stays in the cache.
func cycle[T any](values []T, period int) {
	for done := period; done < len(values); {
		done += copy(values[done:], values[:period])
		if period < blockSize {
			period *= 2
		}
	}
}

// repeat fills a new array with each run of from's items, so many times over. One count may stand for all.
func (moverOf[T]) repeat(to, from *Array, run int, times []int64) {
	out, values, each := items[T](to), items[T](from), spread(times)
	for i := 0; len(out) > 0; i++ {
		source, target := values[i*run:][:run], out[:run*int(times[i&each])]
		out = out[len(target):]
		if len(target) >= worthCopying {
			cycle(target, copy(target, source))
			continue
		}
		for k, j := 0, 0; k < len(target); k, j = k+1, j+1 {
			if j == run {
				j = 0
			}
			target[k] = source[j]
		}
	}
}

// gather fills a new array with the run of items that starts at each offset.
func (moverOf[T]) gather(to, from *Array, offsets []int64, run int) {
	out, data := items[T](to), *storage[T](from.buffer)
	if run == 1 {
		for i, at := range offsets {
			out[i] = data[at]
		}
		return
	}
	for i, at := range offsets {
		copy(out[i*run:(i+1)*run], data[at:])
	}
}

// scatter stores from's items, or its only one, at offsets in to's buffer.
func (moverOf[T]) scatter(to, from *Array, offsets []int64) {
	data, values := *storage[T](to.buffer), items[T](from)
	each := spread(values)
	for i, at := range offsets {
		data[at] = values[i&each]
	}
}

// compress fills a new array with the items whose mask is true.
func (moverOf[T]) compress(to, from *Array, mask []bool) {
	out, values := items[T](to), items[T](from)
	// Storing always and advancing by the mask avoids a branch that cannot be predicted.
	for i, kept := 0, 0; kept < len(out); i++ {
		out[kept] = values[i]
		kept += int(number(mask[i]))
	}
}

func (moverOf[T]) choose(to, condition, yes, no *Array) {
	conditions, firsts, seconds := newReader[bool](condition, to), newReader[T](yes, to), newReader[T](no, to)
	for out := items[T](to); len(out) > 0; {
		n := min(len(out), blockSize)
		c, x, y := conditions.next(n), firsts.next(n), seconds.next(n)
		eachC, eachX, eachY := spread(c), spread(x), spread(y)
		for i := range out[:n] {
			pair := [2]T{y[i&eachY], x[i&eachX]}
			out[i] = pair[number(c[i&eachC])&1]
		}
		out = out[n:]
	}
}

// Where picks from yes where the condition holds and from no elsewhere.
func Where(condition, yes, no *Array) *Array {
	out := Uncleared(ResultType(yes, no), BroadcastShapes(condition.shape, yes.shape, no.shape)...)
	if out.size > 0 {
		movers[out.Kind()].choose(out, condition.Cast(Bool), yes.Cast(out.dtype), no.Cast(out.dtype))
	}
	return out
}
