package fmath

import "unsafe"

// Slicewise sets dst[i] to a function of src[i], or reports false to leave that to the plain loop.
type Slicewise func(dst, src []float64) bool

var fastExp, fastLog Slicewise

// Accelerate offers the work of ExpSlice and LogSlice to functions that give the same bits. It is for start-up.
func Accelerate(exp, log Slicewise) { fastExp, fastLog = exp, log }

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
	}
}

func table[Row any](rows []Row) Table {
	width := int(unsafe.Sizeof(rows[0]) / 8)
	return Table{unsafe.Slice((*uint64)(unsafe.Pointer(&rows[0])), width*len(rows)), width} //nolint:gosec // rows hold only such words
}
