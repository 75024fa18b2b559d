// Package fmath holds elementary and special functions that give the same bits
// on every platform.
//
// Go's math package uses assembly on some platforms, and the compiler may fuse
// a*b+c. Here every product that feeds a sum is wrapped in float64(), which
// forbids fusing, and only exactly rounded operations are used.
//
// Results are nearly correctly rounded, so they almost always equal a good C
// library's, and are exact whenever the true value is a float64. Special cases
// follow C99: a NaN outside the domain, an infinity at a pole or on overflow.
//
// Package simd derives emitted twins of the elementary functions from this source: after a change, run `go generate` there.
// A twin runs both sides of a branch when its lanes differ, so branches here choose arguments, and the long work follows once.
package fmath

//go:generate python3 tools/tables.py
//go:generate python3 tools/record.py
