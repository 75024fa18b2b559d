package array

import "unsafe"

// blockSize is how many items of a strided operand are gathered at a time, so
// that every kernel sees plain slices that stay in the cache.
const blockSize = 1024

func itemBytes[T any]() int {
	var item T
	return int(unsafe.Sizeof(item))
}

// walker visits the items of a non-empty view in row order.
type walker struct {
	lengths, steps, index []int
	offset                int
}

func newWalker(a *Array) *walker {
	lengths, steps := mergeAxes(a.shape, a.strides)
	return &walker{lengths, steps, make([]int, len(lengths)), a.offset}
}

// transfer moves the walk's next len(block) items from data into block, or
// from block into data when store is set.
func transfer[T any](w *walker, data, block []T, store bool) {
	last := len(w.lengths) - 1
	length, step, at, done := w.lengths[last], w.steps[last], w.offset, w.index[last]
	for len(block) > 0 {
		run := block[:min(length-done, len(block))]
		switch {
		case step == 1 && len(run) > 16 && store:
			at += copy(data[at:], run)
		case step == 1 && len(run) > 16:
			at += copy(run, data[at:])
		case store:
			for _, item := range run {
				data[at] = item
				at += step
			}
		default:
			for i := range run {
				run[i] = data[at]
				at += step
			}
		}
		block, done = block[len(run):], done+len(run)
		if done < length {
			break
		}
		at, done = at-length*step, 0
		for axis := last - 1; axis >= 0; axis-- {
			at += w.steps[axis]
			if w.index[axis]++; w.index[axis] < w.lengths[axis] {
				break
			}
			at -= w.lengths[axis] * w.steps[axis]
			w.index[axis] = 0
		}
	}
	w.offset, w.index[last] = at, done
}

// reader yields an operand's items, stretched to a shape, block by block.
type reader[T Item] struct {
	data    []T
	single  bool
	walker  *walker
	scratch []T
}

func newReader[T Item](a, like *Array) reader[T] {
	data := *storage[T](a.buffer)
	switch {
	case a.size == 1:
		return reader[T]{data: data[a.offset : a.offset+1], single: true}
	case a.contiguous && a.size == like.size:
		return reader[T]{data: data[a.offset:]}
	}
	return reader[T]{data: data, walker: newWalker(a.stretch(like.shape)), scratch: make([]T, min(like.size, blockSize))}
}

// next returns n items, or just one if the operand is a single value. n must
// not exceed blockSize if the reader has a walker.
func (r *reader[T]) next(n int) []T {
	switch {
	case r.single:
		return r.data
	case r.walker == nil:
		block := r.data[:n]
		r.data = r.data[n:]
		return block
	}
	transfer(r.walker, r.data, r.scratch[:n], false)
	return r.scratch[:n]
}

// spread returns a mask for indexes into a block from next: 0 for a single
// value, all ones otherwise.
func spread[T any](block []T) int {
	if len(block) == 1 {
		return 0
	}
	return -1
}

// mover is what can be done to items without looking at them. There is one for each Kind.
type mover interface {
	assign(to, from *Array)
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
		if n := min(left, blockSize); source.single {
			transfer(w, target, repeated[:n], true)
		} else {
			transfer(w, target, source.next(n), true)
		}
	}
}

func fill[T any](values []T, value T) {
	for i := range values {
		values[i] = value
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
