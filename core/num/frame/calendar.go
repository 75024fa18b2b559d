package frame

import (
	"math"
	"strconv"
	"time"

	"drawbook/core/base/memory"
)

// A moment is a count of microseconds since 1970 began, in no time zone.

// NoMoment is a missing moment.
const NoMoment = math.MinInt64

// Dates gives each moment's year, month, day of the month, and day of the year.
func Dates(moments []int64) (fields [4][]int64) {
	for k := range fields {
		fields[k] = memory.Make[int64](len(moments))
	}
	for i, moment := range moments {
		at := time.UnixMicro(moment).UTC()
		year, month, day := at.Date()
		fields[0][i], fields[1][i], fields[2][i], fields[3][i] = int64(year), int64(month), int64(day), int64(at.YearDay())
	}
	return fields
}

// MonthStarts gives the moment at which each month begins. Months count from January of the year 0.
func MonthStarts(months []int64) []int64 {
	moments := memory.Make[int64](len(months))
	for i, month := range months {
		moments[i] = time.Date(0, time.Month(month+1), 1, 0, 0, 0, 0, time.UTC).UnixMicro()
	}
	return moments
}

// MomentText writes a date and, unless digits is negative, the time with so many digits after the second.
func MomentText(moment int64, digits int) string {
	if moment == NoMoment {
		return "NaT"
	}
	at := time.UnixMicro(moment).UTC()
	year, month, day := at.Date()
	hour, minute, second := at.Clock()
	text, end := []byte("0000-00-00 00:00:00.000000"), 26
	for _, field := range [...]int{at.Nanosecond() / 1000, second, minute, hour, day, int(month), year} {
		for end--; end >= 0 && text[end] == '0'; end-- {
			text[end], field = byte('0'+field%10), field/10
		}
	}
	switch {
	case digits < 0:
		text = text[:len("2006-01-02")]
	case digits < 6:
		text = text[:len("2006-01-02 15:04:05")+digits+min(digits, 1)]
	}
	if year < 0 || year > 9999 {
		return strconv.Itoa(year) + string(text[4:])
	}
	return string(text)
}
