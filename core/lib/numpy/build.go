package numpy

import (
	"math"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/interp"
	"drawbook/core/num/array"
)

// inferred stands for a dtype that the values decide.
const inferred array.DType = -1

// builder turns nested sequences into an array in two passes: one finds the
// shape and dtype, the other stores the values.
type builder struct {
	t      *interp.Thread
	what   string
	wanted array.DType
	found  array.DType
	shape  []int
	closed bool           // the first number has been reached, so the shape is complete
	pieces []*array.Array // the converted items that are neither lists, numbers nor text
	out    *array.Array   // 1-D
	next   int
}

func build(t *interp.Thread, v interp.Value, dtype array.DType, what string) *array.Array {
	b := builder{t: t, what: what, wanted: dtype, found: inferred}
	if !interp.IsSequence(v) {
		if dtype == inferred {
			return b.piece(v)
		}
		if v.Object() != nil {
			return b.tightened(b.piece(v).Cast(dtype), v)
		}
	}
	b.survey(v, 0)
	switch {
	case dtype == inferred && b.found == inferred:
		dtype = array.Float64
	case dtype == inferred:
		dtype = b.found
	case dtype == array.Str && b.found == inferred:
		dtype = array.Str + 1
	case dtype == array.Str:
		dtype = array.Promote(b.found, array.Str+1)
	}
	b.out = array.New(dtype, array.SizeOf(b.shape))
	b.store(v)
	if len(b.shape) != 1 {
		b.out = b.out.Reshape(b.shape...)
	}
	return b.tightened(b.out, v)
}

// tightened makes text that was asked for with dtype=str just wide enough.
func (b *builder) tightened(a *array.Array, from interp.Value) *array.Array {
	if _, isArray := from.Object().(Convertible); b.wanted != array.Str || isArray {
		return a
	}
	return array.Of(a.Strings()).Reshape(a.Shape()...)
}

func (b *builder) survey(v interp.Value, depth int) {
	if numbers, ok := interp.PackedOf(v); ok && len(numbers.Words) > 0 {
		b.expect(depth, len(numbers.Words))
		b.surveyItem(numbers.Like(), depth+1)
		return
	}
	items, nested := interp.Sequence(v)
	if !nested {
		b.surveyItem(v, depth)
		return
	}
	b.expect(depth, len(items))
	if len(items) == 0 {
		b.close(depth + 1)
	}
	for i, item := range items {
		// Lists are mostly runs of one type of number, and only the first needs a look.
		if i == 0 || !item.IsLike(items[i-1]) {
			b.survey(item, depth+1)
		}
	}
}

func (b *builder) surveyItem(v interp.Value, depth int) {
	var dtype array.DType
	if text, ok := v.Object().(*interp.Str); ok {
		dtype = array.Str + array.DType(max(text.Len(b.t), 1))
	} else if v.Object() == nil && v.Given() {
		dtype = scalarType(v)
	} else {
		piece := b.piece(v)
		for _, length := range piece.Shape() {
			b.expect(depth, length)
			depth++
		}
		dtype = piece.DType()
		if v.Object() != nil {
			b.pieces = memory.Append(b.pieces, piece)
		}
	}
	b.close(depth)
	if b.found != inferred {
		dtype = array.Promote(b.found, dtype)
	}
	b.found = dtype
}

// expect records or checks the length of the sequences at a depth.
func (b *builder) expect(depth, length int) {
	switch {
	case depth == len(b.shape) && !b.closed:
		b.shape = append(b.shape, length)
		memory.Reserve(array.SizeOf(b.shape), 1) // SizeOf also refuses a list that holds itself
	case depth >= len(b.shape):
		panic(b.ragged("it mixes single values with sequences"))
	case length != b.shape[depth]:
		panic(b.ragged("one row has " + fault.Count(b.shape[depth], "item") + " and another has " + fault.Count(length, "item")))
	}
}

func (b *builder) close(depth int) {
	b.closed = true
	if depth != len(b.shape) {
		panic(b.ragged("it mixes single values with sequences"))
	}
}

func (b *builder) ragged(cause string) *fault.Error {
	return fault.New(fault.Value, "%s cannot become an array: %s", b.what, cause).
		WithHint("Every row of an array has the same length. Keep uneven rows in a list, or join them with `np.concatenate`.")
}

func (b *builder) store(v interp.Value) {
	if _, isPacked := interp.PackedOf(v); isPacked {
		for batch := range b.t.Drain(v) {
			b.storeAll(batch)
		}
	} else if items, nested := interp.Sequence(v); nested {
		b.storeAll(items)
	} else {
		b.storeAll([]interp.Value{v})
	}
}

func (b *builder) storeAll(items []interp.Value) {
	buffer, dtype := b.out.Buffer(), b.out.DType()
	least, most := int64(0), int64(-1)
	if dtype.Kind() == array.IntKind && dtype != array.Int64 {
		least, most = dtype.Range()
	}
	for _, item := range items {
		switch kind := item.Kind(); {
		case dtype == array.Float64 && kind&(interp.BoolKind|interp.IntKind) != 0:
			buffer.Floats[b.next] = item.Float()
		case dtype == array.Float32 && kind == interp.FloatKind:
			buffer.Floats[b.next] = float64(float32(item.Float()))
		case kind == interp.IntKind && least <= item.Int() && item.Int() <= most:
			buffer.Ints[b.next] = item.Int()
		case dtype == array.Int64 && (kind == interp.IntKind || kind == interp.BoolKind):
			buffer.Ints[b.next] = item.Int()
		case dtype == array.Int64 && kind == interp.FloatKind && math.Abs(item.Float()) < 0x1p63:
			buffer.Ints[b.next] = int64(item.Float())
		case dtype == array.Bool && kind&(interp.BoolKind|interp.IntKind) != 0:
			buffer.Bools[b.next] = item.Float() != 0
		default:
			b.storeOther(item)
			continue
		}
		b.next++
	}
}

func (b *builder) storeOther(v interp.Value) {
	var piece *array.Array
	switch v.Object().(type) {
	case *interp.List, *interp.Tuple:
		b.store(v)
		return
	case *interp.Str:
		text, _ := v.Text()
		if b.out.DType() == b.found {
			b.out.Buffer().Strings[b.next] = text
			b.next++
			return
		}
		piece = b.piece(v)
	case nil:
		piece = b.piece(v)
		if v.Given() && b.out.Kind() == array.IntKind {
			piece = operand(b.t, plain(v), b.what) // so that NaN or a number out of range is an error
		}
	default:
		piece, b.pieces = b.pieces[0], b.pieces[1:]
	}
	b.out.Slice(0, b.next, piece.Size(), 1).Assign(piece.Cast(b.out.DType()).Ravel())
	b.next += piece.Size()
}

// piece converts anything but a list or a tuple.
func (b *builder) piece(v interp.Value) *array.Array {
	v = stoodFor(b.t, v)
	asFloat := b.wanted != inferred && b.wanted.Kind() == array.FloatKind
	switch object := v.Object().(type) {
	case nil:
		if v.Given() {
			return scalarArray(v)
		}
		if asFloat {
			return array.Scalar(nan)
		}
	case *ndarray:
		return object.array()
	case Convertible:
		return object.Array(b.t)
	case *interp.Str:
		text, _ := v.Text()
		return array.Scalar(text)
	case *interp.Complex:
		if asFloat || b.wanted != inferred && b.wanted.Kind() == array.IntKind {
			panic(interp.WrongType("an item of an array of real numbers", "real", v).WithHint("Make the array with `dtype=complex`."))
		}
		return array.Scalar(complex128(*object))
	case *interp.Range:
		return steps(array.Scalar(object.Start), array.Scalar(object.Step), object.Len(b.t))
	case *interp.Big:
		if asFloat {
			return array.Scalar(b.t.Float(v, b.what))
		}
		if b.wanted != inferred && b.wanted.Kind() == array.IntKind {
			panic(tooLargeInteger(b.t, v))
		}
		panic(fault.New(fault.Unsupported,
			"%s holds the integer %s, and arrays of integers beyond 64 bits are not supported", b.what, b.t.Brief(v)).
			WithHint("Convert it with `float(...)` or `dtype=float`, or use the functions in `math`."))
	}
	if number, ok := b.t.Number(v); ok && asFloat && number.Kind() == interp.FloatKind {
		return array.Scalar(number.Float())
	}
	if isOtherSequence(v) {
		b.t.Nest()
		defer b.t.Unnest()
		return build(b.t, b.t.NewList(b.t.Items(v)...), b.wanted, b.what)
	}
	panic(objectArray(v, b.what))
}

// isOtherSequence reports whether v is a sequence such as a deque.
func isOtherSequence(v interp.Value) bool {
	if _, instance := v.Object().(*interp.Instance); instance {
		_, sized := interp.TypeOf(v).Member("__len__")
		_, indexed := interp.TypeOf(v).Member("__getitem__")
		return sized && indexed
	}
	_, sized := v.Object().(interp.Sized)
	_, indexed := v.Object().(interp.Indexable)
	_, mapping := interp.AsDict(v)
	return sized && indexed && !mapping && interp.CanIterate(v)
}

// objectArray refuses a value that NumPy would keep as a Python object.
func objectArray(v interp.Value, what string) *fault.Error {
	err := fault.New(fault.Unsupported,
		"arrays hold only numbers or text (no `dtype=object`), and %s is or holds %s", what, interp.Describe(v))
	switch {
	case v.IsNone():
		return err.WithHint("A function without `return` gives None. For a missing value, use `np.nan`.")
	case interp.CanIterate(v):
		return err.WithHint("Turn it into a list first, with `list(...)` or square brackets.")
	case interp.TypeOf(v).Name == "Fraction":
		return err.WithHint("Convert it with `float(...)` or `dtype=float`, or use Python's own `sum` to stay exact.")
	case interp.CanCall(v):
		return err.WithHint("To call the function, put `()` after its name.")
	}
	return err.WithHint("Keep such values in a list.")
}

// steps returns first + i*step for count values of i.
func steps(first, step *array.Array, count int) *array.Array {
	switch first.DType() {
	case array.Int64:
		return array.Steps(first.Ints()[0], step.Ints()[0], count)
	case array.Float64:
		return array.Steps(first.Floats()[0], step.Floats()[0], count)
	}
	values := array.Range(count).Cast(first.DType())
	array.Multiply.Into(values, values, step)
	array.Add.Into(values, values, first)
	return values
}
