// Package scale maps data onto an axis and chooses its ticks.
package scale

import (
	"math"

	"drawbook/core/base/fmath"
)

// Scale maps From to 0 and To to 1. From may be the greater.
type Scale struct {
	From, To float64
	Log      bool
	Bend     float64 // if set and not Log, the scale is linear this near to 0, and logarithmic beyond
}

// bendLength is the length from 0 to the bend, in decades, as in Matplotlib's symlog.
const bendLength = 10.0 / 9

// Far is where a log scale puts zero and below: outside any picture.
const Far = -1e9

// Unit returns where a value lies along the axis.
func (s Scale) Unit(value float64) float64 {
	if s.Log && value <= 0 {
		return math.Copysign(Far, s.From-s.To)
	}
	origin, factor := s.Affine()
	return (s.straight(value)/2 - origin) * factor
}

// Affine returns Unit as (v/2 - origin) * factor, where v is the value or its
// logarithm. Halving keeps the widest range of floats from overflowing.
func (s Scale) Affine() (origin, factor float64) {
	origin = s.straight(s.From) / 2
	return origin, 1 / (s.straight(s.To)/2 - origin)
}

// Straighten returns the values, or on a log scale their logarithms.
func (s Scale) Straighten(values []float64) []float64 {
	if !s.Log && s.Bend == 0 {
		return values
	}
	logs := make([]float64, len(values))
	for i, value := range values {
		logs[i] = s.straight(value)
	}
	return logs
}

func (s Scale) straight(value float64) float64 {
	switch size := math.Abs(value); {
	case s.Log:
		return fmath.Log(value)
	case s.Bend == 0:
		return value
	case size > s.Bend:
		return math.Copysign(bendLength+log10(size)-log10(s.Bend), value)
	}
	return value / s.Bend * bendLength
}

// Value is the inverse of Unit.
func (s Scale) Value(unit float64) float64 {
	value := float64(s.straight(s.From)*(1-unit)) + float64(s.straight(s.To)*unit)
	if s.Log {
		return max(min(fmath.Exp(value), math.MaxFloat64), math.SmallestNonzeroFloat64)
	}
	if size := math.Abs(value); s.Bend > 0 && size > bendLength {
		value = math.Copysign(s.Bend*fmath.Pow(10, size-bendLength), value)
	} else if s.Bend > 0 {
		value *= s.Bend / bendLength
	}
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return math.Copysign(math.MaxFloat64, (unit-0.5)*(s.To/2-s.From/2))
	}
	return value
}

// Widened gives a range that is too narrow to draw some room around its value.
func (s Scale) Widened() Scale {
	size := max(math.Abs(s.From), math.Abs(s.To))
	if span := math.Abs(s.To - s.From); span > size*1e-13 && (s.Log && span > 0.9*size || span > 1e-300) {
		return s
	}
	switch {
	case s.Log:
		s.From, s.To = max(size/4, math.SmallestNonzeroFloat64), max(min(size*4, math.MaxFloat64), 1e-321)
	case size <= 1e-280:
		s.From, s.To = -1, 1
	default:
		s.From, s.To = max(s.From-size/10, -math.MaxFloat64), min(s.To+size/10, math.MaxFloat64)
	}
	return s
}
