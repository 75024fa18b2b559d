package frame

import (
	"strings"
	"time"
)

// ParseMoments reads each text by the first of some formats that fits it. Where none does, or a text is finer than
// a microsecond, it gives NoMoment. Case does not matter, and a space stands for any spaces.
//
// A format has strptime's %Y %y %m %d %j %H %I %M %S %f %p %b %B %a %A and %%. Four more serve to guess a form:
// %C is a year of two digits from 1977 to 2076, %Q a quarter, %F any fraction of a second, and %o any ending like "th".
func ParseMoments(texts, formats []string, step func()) []int64 {
	moments := filled(len(texts), int64(NoMoment))
	for i, text := range texts {
		for _, format := range formats {
			var found reading
			found['Y'], found['m'], found['d'] = 1900, 1, 1
			if found.match(strings.TrimSpace(text), format) {
				moments[i] = found.moment()
			}
			if moments[i] != NoMoment {
				break
			}
		}
		step()
	}
	return moments
}

// reading holds what has been read, under the letter of its directive.
type reading ['z' + 1]int32

var numerals = ['z' + 1]struct{ fewest, most, low, high int32 }{
	'Y': {4, 4, 1, 9999}, 'y': {2, 2, 0, 99}, 'C': {2, 2, 0, 99}, 'm': {1, 2, 1, 12}, 'Q': {1, 1, 1, 4}, 'd': {1, 2, 1, 31},
	'j': {1, 3, 1, 366}, 'H': {1, 2, 0, 23}, 'I': {1, 2, 1, 12}, 'M': {1, 2, 0, 59}, 'S': {1, 2, 0, 59},
}

var (
	monthNames = strings.Fields("january february march april may june july august september october november december")
	dayNames   = strings.Fields("monday tuesday wednesday thursday friday saturday sunday")
)

// match calls itself only to try a number with fewer digits, and a format can name each field but once.
func (r *reading) match(text, format string) bool {
	for format != "" {
		var fits bool
		switch first := format[0]; {
		case first == ' ':
			rest := strings.TrimLeft(text, " \t")
			fits, text, format = rest != text, rest, strings.TrimLeft(format, " ")
		case first != '%' || len(format) == 1:
			text, fits = cutFolded(text, format[:1])
			format = format[1:]
		case format[1] <= 'z' && numerals[format[1]].most > 0:
			return r.matchNumber(text, format[1], format[2:])
		default:
			text, fits = r.matchWord(text, format[1])
			format = format[2:]
		}
		if !fits {
			return false
		}
	}
	return text == ""
}

func (r *reading) matchNumber(text string, letter byte, format string) bool {
	form, number, digits := numerals[letter], int32(0), int32(0)
	for ; digits < form.most && int(digits) < len(text) && text[digits]-'0' <= 9; digits++ {
		number = 10*number + int32(text[digits]-'0')
	}
	for ; digits >= form.fewest; digits, number = digits-1, number/10 {
		switch letter {
		case 'y':
			r['Y'] = 1969 + (number+31)%100
		case 'C':
			r['Y'] = 1977 + (number+23)%100
		case 'Q':
			r['m'] = 3*number - 2
		default:
			r[letter] = number
		}
		if form.low <= number && number <= form.high && r.match(text[digits:], format) {
			return true
		}
	}
	return false
}

func (r *reading) matchWord(text string, letter byte) (rest string, fits bool) {
	switch letter {
	case 'F':
		if rest, fits = strings.CutPrefix(text, "."); !fits {
			return text, true
		}
		return r.matchWord(rest, 'f')
	case 'f':
		rest = strings.TrimLeft(text, "0123456789")
		digits := text[:len(text)-len(rest)]
		r['f'] = 0
		for _, digit := range (digits + "00000")[:min(6, len(digits)+5)] {
			r['f'] = 10*r['f'] + digit - '0'
		}
		return rest, digits != "" && len(strings.TrimRight(digits, "0")) <= 6
	case 'o':
		_, rest = cutName(text, []string{"st", "nd", "rd", "th"})
		return rest, true
	case 'p':
		r['p'], rest = cutName(text, []string{"am", "pm"})
	case 'b', 'B':
		r['m'], rest = cutName(text, monthNames)
	case 'a', 'A':
		_, rest = cutName(text, dayNames)
	default:
		return cutFolded(text, "%")
	}
	return rest, rest != text
}

// cutName finds which name, counted from 1, a text starts with. Its first three letters or more will do.
func cutName(text string, names []string) (number int32, rest string) {
	for k, name := range names {
		for length := len(name); length >= min(len(name), 3); length-- {
			if rest, fits := cutFolded(text, name[:length]); fits {
				return int32(k + 1), rest
			}
		}
	}
	return 0, text
}

func cutFolded(text, prefix string) (rest string, fits bool) {
	if len(text) < len(prefix) {
		return text, false
	}
	for i := range len(prefix) {
		if c := text[i]; c != prefix[i] && (c|0x20 != prefix[i]|0x20 || c|0x20-'a' > 25) {
			return text, false
		}
	}
	return text[len(prefix):], true
}

func (r *reading) moment() int64 {
	if r['I'] > 0 {
		r['H'] = r['I']%12 + 12*max(r['p']-1, 0)
	}
	if r['j'] > 0 {
		r['m'], r['d'] = 1, r['j']
	}
	at := time.Date(int(r['Y']), time.Month(r['m']), int(r['d']), int(r['H']), int(r['M']), int(r['S']), 1000*int(r['f']), time.UTC)
	if r['j'] == 0 && r['d'] > 28 && at.Day() != int(r['d']) {
		return NoMoment
	}
	return at.UnixMicro()
}
