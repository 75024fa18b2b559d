package numpy

import (
	"encoding/binary"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"drawbook/core/base/fault"
	"drawbook/core/base/memory"
	"drawbook/core/lang/bind"
	"drawbook/core/lang/interp"
	"drawbook/core/lib/files"
	"drawbook/core/num/array"
)

// A .npy file is a mark, a version, the length of a header, that header, and the items. See NumPy's NEP 1.

const npyMark = "\x93NUMPY"

var npyCodes = map[array.DType]string{
	array.Bool: "|b1", array.Int8: "|i1", array.Int16: "<i2", array.Int32: "<i4", array.Int64: "<i8", array.Uint8: "|u1",
	array.Uint16: "<u2", array.Uint32: "<u4", array.Uint64: "<u8", array.Float32: "<f4", array.Float64: "<f8",
}

var writeNPY = bind.Changes("write_npy(name, arr, /)", "", "", func(c call) interp.Value {
	a := ToArray(c.Thread, c.Arg("arr"), "`arr`")
	if npyCodes[a.DType()] == "" {
		panic(fault.New(fault.Unsupported, "Drawbook's `np.save` takes bools, ints, float32 and float64, and not %s", a.DType()))
	}
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': False, 'shape': %s, }", npyCodes[a.DType()], array.FormatShape(a.Shape()))
	header += strings.Repeat(" ", 63-(len(header)+10)%64) + "\n"
	size := a.DType().ItemSize()
	memory.Reserve(a.Size(), 2*size)
	file := append(binary.LittleEndian.AppendUint16([]byte(npyMark+"\x01\x00"), uint16(len(header))), header...)
	file = slices.Grow(file, a.Size()*size+8)
	add := func(word uint64) { file = binary.LittleEndian.AppendUint64(file, word)[:len(file)+size] }
	if a.Kind() != array.FloatKind {
		for _, x := range a.Cast(array.Int64).Ints() {
			add(uint64(x))
		}
	} else {
		for _, x := range a.Floats() {
			if size == 4 {
				add(uint64(math.Float32bits(float32(x))))
			} else {
				add(math.Float64bits(x))
			}
		}
	}
	files.Write(c.Thread, c.Text("name"), interp.String(string(file)))
	return interp.None
})

var readNPY = bind.Pure("read_npy(name, /)", "", "", func(c call) interp.Value {
	name := c.Text("name")
	content := c.ReadFile(name)
	parts := regexp.MustCompile(`^\{'descr': '(.*)', 'fortran_order': (True|False), 'shape': \(([\d, ]*)\), \} *\n`).
		FindSubmatch(content[min(10, len(content)):])
	if parts == nil || string(content[:len(npyMark)]) != npyMark {
		panic(fault.New(fault.Unsupported, "`%s` is not a plain array from `np.save`, the only kind that Drawbook's `np.load` reads", name))
	}
	var shape []int
	for length := range strings.FieldsSeq(strings.ReplaceAll(string(parts[3]), ",", " ")) {
		shape = append(shape, fault.Must(strconv.Atoi(length)))
	}
	for dtype, code := range npyCodes {
		switch items := content[10+len(parts[0]):]; {
		case code != string(parts[1]):
		case len(items) < array.SizeOf(shape)*dtype.ItemSize():
			panic(fault.New(fault.Value, "`%s` is cut short", name))
		case string(parts[2]) == "False":
			return Wrap(c.Thread, decodeNPY(items, dtype, shape))
		default:
			slices.Reverse(shape)
			return Wrap(c.Thread, decodeNPY(items, dtype, shape).T())
		}
	}
	panic(fault.New(fault.Unsupported, "Drawbook's `np.load` reads bools, ints, float32 and float64, and not `%s`", parts[1]))
})

func decodeNPY(items []byte, dtype array.DType, shape []int) *array.Array {
	size, count := dtype.ItemSize(), array.SizeOf(shape)
	word := func(i int) uint64 {
		var room [8]byte
		copy(room[:size], items[i*size:])
		return binary.LittleEndian.Uint64(room[:])
	}
	if dtype.Kind() != array.FloatKind {
		whole := memory.Make[int64](count)
		for i := range whole {
			whole[i] = int64(word(i))
		}
		return array.Of(whole).Reshape(shape...).Cast(dtype)
	}
	floats := memory.Make[float64](count)
	for i := range floats {
		if floats[i] = math.Float64frombits(word(i)); size == 4 {
			floats[i] = float64(math.Float32frombits(uint32(word(i))))
		}
	}
	return array.Of(floats).Reshape(shape...).Cast(dtype)
}
