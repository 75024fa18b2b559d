package fmath

import "math"

// Asin returns the arcsine of x, in radians.
func Asin(x float64) float64 {
	size := math.Abs(x)
	switch {
	case size < negligible:
		return x
	case !(size <= 1):
		return math.NaN()
	}
	angle := smallArcsine(size)
	if size <= 0.5 {
		return math.Copysign(angle.round(), x)
	}
	return math.Copysign(quarterTurns(1, -2, angle), x)
}

// Acos returns the arccosine of x, in radians.
func Acos(x float64) float64 {
	size := math.Abs(x)
	if !(size <= 1) {
		return math.NaN()
	}
	angle := smallArcsine(size)
	switch {
	case size <= 0.5:
		return quarterTurns(1, math.Copysign(1, -x), angle)
	case x > 0:
		return 2 * angle.round()
	}
	return quarterTurns(2, -2, angle)
}

// smallArcsine is asin x for x from 0 to 1/2. From there to 1 it is half of acos x, which is asin √((1 - x)/2).
func smallArcsine(x float64) wide {
	hi, lo := x, 0.0
	if x > 0.5 {
		square := float64((1 - x) / 2)
		root := math.Sqrt(square)
		hi, _ = halves(root)
		lo = (square - float64(hi*hi)) / (root + hi)
	}
	if x == 1 {
		lo = 0
	}
	return nearIdentity(arcsinePieces[:], hi, lo)
}

// Atan returns the arctangent of x, in radians.
func Atan(x float64) float64 {
	size := math.Abs(x)
	switch {
	case !(size >= negligible):
		return x
	case size >= 0x1p100:
		return math.Copysign(math.Pi/2, x)
	}
	hi, lo := size, 0.0
	if size > 1 {
		hi, lo = slope(1, size)
	}
	angle := nearIdentity(arctangentPieces[:], hi, lo)
	if size <= 1 {
		return math.Copysign(angle.round(), x)
	}
	return math.Copysign(quarterTurns(1, -1, angle), x)
}

// Atan2 returns the angle of the point (x, y), in [-π, π].
func Atan2(y, x float64) float64 {
	height, width := math.Abs(y), math.Abs(x)
	switch {
	case y == 0 || !(height <= math.MaxFloat64 && width <= math.MaxFloat64):
		return atan2AtEdge(y, x)
	case x > 0 && height < float64(width*0x1p-60):
		return y / x
	}
	return math.Copysign(upperAngle(height, width, x), y)
}

// atan2AtEdge is for a point on the x axis or at infinity, or a NaN.
func atan2AtEdge(y, x float64) float64 {
	height, width := 0.0, 1.0
	switch {
	case math.IsNaN(x) || math.IsNaN(y):
		return math.NaN()
	case math.IsInf(x, 0) && math.IsInf(y, 0):
		height = 1
	case math.IsInf(y, 0):
		height, width = 1, 0
	}
	return math.Copysign(upperAngle(height, width, x), y)
}

// upperAngle is the angle of a point above the x axis, on the side that has the sign of x.
func upperAngle(height, width, x float64) float64 {
	scale, side := safeScale(width, height), math.Copysign(1, x)
	rise, run, turns := float64(height*scale), float64(width*scale), 1-side
	if rise > run {
		rise, run, turns, side = run, rise, 1, -side
	}
	hi, lo := slope(rise, run)
	return quarterTurns(turns, side, nearIdentity(arctangentPieces[:], hi, lo))
}

// slope is rise/run in two parts, for 0 <= rise <= run.
func slope(rise, run float64) (hi, lo float64) {
	hi, _ = halves(rise / run)
	upper, lower := halves(run)
	return hi, (rise - float64(hi*upper) - float64(hi*lower)) / run
}

// quarterTurns is count π/2 + factor angle. Both multiply exactly, and the first term is the larger or zero.
func quarterTurns(count, factor float64, angle wide) float64 {
	sum := orderedSum(float64(count/2*pi.hi), float64(factor*angle.hi))
	return sum.hi + (sum.lo + float64(count/2*pi.lo) + float64(factor*angle.lo))
}
