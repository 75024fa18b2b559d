package fmath

import "unsafe"

// Slicewise sets dst[i] to a function of src[i], or reports false to leave that to the plain loop.
type Slicewise func(dst, src []float64) bool

// Arguments has the values of each argument of a function: one for each result, or one for all. The rest are nil.
type Arguments [4][]float64

var (
	fastExp, fastLog Slicewise
	fastTwin         func(name string, dst []float64, args Arguments) bool
)

// Accelerate offers the work of ExpSlice, LogSlice and ByTwin to functions that give the same bits. It is for start-up.
func Accelerate(exp, log Slicewise, twin func(name string, dst []float64, args Arguments) bool) {
	fastExp, fastLog, fastTwin = exp, log, twin
}

// HasTwins reports whether ByTwin may take on so many items. For fewer, entering emitted code costs more than it saves.
func HasTwins(items int) bool { return fastTwin != nil && items >= 32 }

// ByTwin fills dst by the emitted twin of a function, or reports false to leave that to the plain loop.
// Package simd names the twins. An argument is dst itself, or lies apart from it.
func ByTwin(name string, dst []float64, args Arguments) bool {
	return HasTwins(len(dst)) && fastTwin(name, dst, args)
}

// Table is one of the package's tables, as rows of so many words. It is read-only.
type Table struct {
	Words []uint64
	Width int
}

// Rows is how many there are.
func (t Table) Rows() int { return len(t.Words) / t.Width }

// Tables has, by name, those that the emitted twins of the package's functions read.
func Tables() map[string]Table {
	return map[string]Table{
		"ExpTable": table(ExpTable[:]), "LogTable": table(LogTable[:]), "sineTable": table(sineTable[:]),
		"arcsinePieces": table(arcsinePieces[:]), "arctangentPieces": table(arctangentPieces[:]),
		"lgammaPieces": table(lgammaPieces[:]), "lgammaOfHalves": table(lgammaOfHalves[:]), "scaledErfcPieces": table(scaledErfcPieces[:]),
	}
}

func table[Row any](rows []Row) Table {
	width := int(unsafe.Sizeof(rows[0]) / 8)
	return Table{unsafe.Slice((*uint64)(unsafe.Pointer(&rows[0])), width*len(rows)), width} //nolint:gosec // rows hold only such words
}
