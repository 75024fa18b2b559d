package array

// Correlate slides v along a. Item i of the result is the sum over j of
// a[first+i+j] * v[j], where a is zero beyond its ends.
func Correlate(a, v *Array, first, count int) *Array {
	dtype := Promote(a.dtype, v.dtype)
	switch dtype.Kind() {
	case FloatKind:
		return Of(correlate(a.Floats(), v.Floats(), first, New(Float64, count).Floats())).Cast(dtype)
	case IntKind, BoolKind:
		return Of(correlate(a.Ints(), v.Ints(), first, New(Int64, count).Ints())).Cast(dtype)
	}
	panic(undefined("correlate", dtype))
}

func correlate[T realNumber](a, v []T, first int, out []T) []T {
	for i := 0; i < len(out); i++ {
		shift := first + i
		if shift >= 0 && shift+len(v)+3 <= len(a) && i+4 <= len(out) { // v lies wholly within a
			fourDots(out[i:], a[shift:], 1, v)
			i += 3
			continue
		}
		from, to := max(0, -shift), min(len(v), len(a)-shift)
		matrixTimesVector(out[i:i+1], a[shift+from:], v[from:to])
	}
	return out
}
