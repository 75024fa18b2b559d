"""Dates and durations as counts of microseconds: their fields, their text, and frequencies."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import unsupported

NO_TIME = -(2**63)
SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
DAY_NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
MONTH_NAMES = "January February March April May June July August September October November December".split()

_UNIT_NAMES = {
    1: "us microsecond microseconds",
    1000: "ms millisecond milliseconds",
    SECOND: "s sec second seconds",
    MINUTE: "m min minute minutes",
    HOUR: "h hr hour hours",
    DAY: "D d day days",
    7 * DAY: "W w week weeks",
}
UNITS = {name: length for length, names in _UNIT_NAMES.items() for name in names.split()}


def unit_length(unit: Any) -> int:
    if unit not in UNITS:
        unsupported(f"times in the unit {unit or 'ns'!r}", 'Give a unit from "us" to "W", such as `unit="D"`.')
    return UNITS[unit]


def month_numbers(ticks: Any) -> Any:
    year, month, _, _ = _frame.dates(ticks)
    return 12 * year + month - 1


def days_in_month(ticks: Any) -> Any:
    months = month_numbers(ticks)
    return (_frame.month_starts(months + 1) - _frame.month_starts(months)) // DAY


def weekdays(ticks: Any) -> Any:
    return (ticks // DAY + 3) % 7


def _starts_months(ticks: Any, count: int) -> Any:
    _, month, day, _ = _frame.dates(ticks)
    return (day == 1) & ((month - 1) % count == 0)


DATE_FIELDS: dict[str, Any] = {
    "year": lambda ticks: _frame.dates(ticks)[0],
    "month": lambda ticks: _frame.dates(ticks)[1],
    "day": lambda ticks: _frame.dates(ticks)[2],
    "hour": lambda ticks: ticks // HOUR % 24,
    "minute": lambda ticks: ticks // MINUTE % 60,
    "second": lambda ticks: ticks // SECOND % 60,
    "microsecond": lambda ticks: ticks % SECOND,
    "quarter": lambda ticks: month_numbers(ticks) % 12 // 3 + 1,
    "is_month_start": lambda ticks: _starts_months(ticks, 1),
    "is_month_end": lambda ticks: _starts_months(ticks + DAY, 1),
    "is_quarter_start": lambda ticks: _starts_months(ticks, 3),
    "is_quarter_end": lambda ticks: _starts_months(ticks + DAY, 3),
    "is_year_start": lambda ticks: _starts_months(ticks, 12),
    "is_year_end": lambda ticks: _starts_months(ticks + DAY, 12),
    "is_leap_year": lambda ticks: days_in_month(_frame.month_starts(12 * _frame.dates(ticks)[0] + 1)) == 29,
    **dict.fromkeys(["dayofyear", "day_of_year"], lambda ticks: _frame.dates(ticks)[3]),
    **dict.fromkeys(["dayofweek", "day_of_week", "weekday"], weekdays),
    **dict.fromkeys(["days_in_month", "daysinmonth"], days_in_month),
}
DURATION_FIELDS: dict[str, Any] = {
    "days": lambda ticks: ticks // DAY,
    "seconds": lambda ticks: ticks % DAY // SECOND,
    "microseconds": lambda ticks: ticks % SECOND,
}


def _clock(tick: int, digits: int) -> str:
    text = f"{tick // HOUR % 24:02}:{tick // MINUTE % 60:02}:{tick // SECOND % 60:02}"
    return text + f".{tick % SECOND:06}"[: digits + 1] if digits else text


def moment_texts(ticks: Any, digits: int | None = None) -> list[str]:
    """With `digits` after the second, or else as short as suits them all."""
    known = ticks[ticks != NO_TIME]
    if digits is None and (known % DAY).any():
        digits = 6 if (known % 1000).any() else 3 if (known % SECOND).any() else 0
    return _frame.write_moments(ticks, -1 if digits is None else digits)


def duration_text(tick: int, with_clock: bool = True) -> str:
    if tick == NO_TIME:
        return "NaT"
    clock = f" {'+' if tick < 0 else ''}{_clock(tick, 6 if tick % SECOND else 0)}"
    return f"{tick // DAY} days{clock if with_clock else ''}"


def duration_texts(ticks: Any) -> list[str]:
    with_clock = bool((ticks[ticks != NO_TIME] % DAY).any())
    return [duration_text(tick, with_clock) for tick in ticks.tolist()]


# The formats that are tried where none is given. Package frame explains %C, %Q, %F and %o.
_CLOCKS = ["", " %H:%M:%S%F", "T%H:%M:%S%F", " %H:%M", "T%H:%M", " %I:%M %p", " %I:%M:%S%F %p", " %I:%M%p", ", %H:%M", ", %H:%M:%S"]
ISO_FORMATS = ["%Y-%m-%d" + clock for clock in _CLOCKS[:5]] + ["%Y-%m", "%Y", "%Y%m%d"]
_NAMED_MONTHS = ["%d%o %b %Y", "%b %d%o, %Y", "%b %d%o %Y", "%d %b, %Y", "%d-%b-%Y", "%d-%b-%C", "%d %b %C", "%d/%b/%Y", "%d%b%Y"]
_NAMED_MONTHS += ["%Y-%b-%d", "%a, %d %b %Y", "%a, %b %d, %Y", "%a %d %b %Y", "%a %b %d %Y"]
_COARSE = ["%Y/%m", "%m/%Y", "%m-%Y", "%b %Y", "%b-%Y", "%Y-%b", "%YQ%Q", "%Y-Q%Q"]


def checked_format(format: str) -> str:
    letters = [part[:1] for part in format.replace("%%", "").split("%")[1:]]
    if any(letter not in list("YymdjHIMSfpbBaA") for letter in letters):
        unsupported(f"the date format {format!r}", "It reads %Y %y %m %d %j %H %I %M %S %f %p %b %B %a and %A.")
    if len(set(letters)) < len(letters):
        fail(ValueError, f"the date format {format!r} names a field twice", "%m is the month, and %M the minute.")
    return format.strip()


def likely_formats(dayfirst: bool) -> list[str]:
    orders = ["%d-%m", "%m-%d"] if dayfirst else ["%m-%d", "%d-%m"]
    numeric = ["%Y-" + orders[0], "%Y-%m-%d"] + [f"{order}-{year}" for year in ("%Y", "%C") for order in orders]
    dates = [format.replace("-", mark) for format in numeric for mark in "-/."] + _NAMED_MONTHS
    return [date + clock for clock in _CLOCKS for date in dates] + ISO_FORMATS[5:] + _COARSE


def has_zone(text: str) -> bool:
    return ":" in text and (text.endswith(("Z", "UTC")) or any(sign in text[text.index(":") :] for sign in "+-"))


def unreadable_date(text: str) -> None:
    if has_zone(text):
        unsupported(f"time zones, as in {text!r}", "Cut the zone off the text first.")
    fail(ValueError, f"{text!r} cannot be read as a date", 'Give its `format=`, such as "%d/%m/%Y".')


def parse_moment(text: str) -> int:
    tick = int(_frame.parse_moments([text], _MONTH_FIRST)[0])
    if tick == NO_TIME:
        unreadable_date(text)
    return tick


_MONTH_FIRST = likely_formats(False)


def named_span(text: str) -> tuple[int, int]:
    """The start and the end of the year, month, day, minute or second that a text names."""
    start = parse_moment(text)
    if ":" in text:
        return start, start + (MINUTE if text.count(":") == 1 else 1 if "." in text[-7:] else SECOND)
    parts = "".join(letter if letter.isalnum() else " " for letter in text).split()
    if len(parts) > 2 or len(parts[0]) == 8 and parts[0].isdigit():
        return start, start + DAY
    return start, int(_frame.month_starts(month_numbers([start]) + (3 if "Q" in text.upper() else 12 if len(parts) == 1 else 1))[0])


def parse_duration(text: str) -> int:
    if text.startswith("P"):
        unsupported(f"durations in the form of ISO 8601, as in {text!r}")
    rest, total = text.replace(",", " ").strip(), 0
    sign = -1 if rest.startswith("-") else 1
    rest = rest.lstrip("+-")
    while rest:
        after = rest.lstrip("0123456789.:")
        amount, after = rest[: len(rest) - len(after)], after.lstrip()
        rest = after.lstrip("abcdefghijklmnopqrstuvwxyzDHMSW")
        unit, rest = after[: len(after) - len(rest)], rest.lstrip()
        unit = unit if unit == "M" else unit.lower()
        if amount.count(":") == 2 and not unit:
            hours, minutes, seconds = amount.split(":")
            total += sign * (int(hours) * HOUR + int(minutes) * MINUTE + round(float(seconds) * SECOND))
        elif amount and unit in UNITS:
            total += sign * round(float(amount) * UNITS[unit])
        else:
            fail(ValueError, f"{text!r} cannot be read as a duration", 'Write it like "2 days 03:00:00" or "90min".')
        if rest.startswith("+"):
            sign, rest = 1, rest[1:]
    return total


_MONTHS = [name[:3].upper() for name in MONTH_NAMES]
_USUAL = {"W": "W-SUN", "d": "D", "QS": "QS-JAN", "QE": "QE-DEC", "YS": "YS-JAN", "YE": "YE-DEC"}
_TITLES = {
    "us": "Micro", "ms": "Milli", "s": "Second", "min": "Minute", "h": "Hour", "D": "Day", "B": "BusinessDay", "W": "Week",
    "MS": "MonthBegin", "ME": "MonthEnd", "QS": "QuarterBegin", "QE": "QuarterEnd", "YS": "YearBegin", "YE": "YearEnd",
}  # fmt: skip
_RENAMED = {"M": "ME", "Q": "QE", "Y": "YE", "A": "YE", "AS": "YS", "H": "h", "T": "min", "S": "s"}
WEEKLY = ["W-" + name[:3].upper() for name in DAY_NAMES]


class Offset:
    """A step on the calendar. A column of dates asks it for `moved`."""

    def times(self, factor: int) -> Any:
        raise NotImplementedError

    def moved(self, ticks: Any) -> Any:
        raise NotImplementedError

    def __mul__(self, factor: int) -> Any:
        return self.times(factor)

    def __neg__(self) -> Any:
        return self.times(-1)

    def __add__(self, other: Any) -> Any:
        if hasattr(other, "_operate") or not hasattr(other, "year"):
            return NotImplemented
        moment = pd.Timestamp(other)
        return moment if moment is pd.NaT else moment._of(self.moved(np.array([moment._ticks]))[0], moment.unit)

    def __rsub__(self, other: Any) -> Any:
        return self.times(-1).__add__(other)

    __radd__, __rmul__ = __add__, __mul__


class Frequency(Offset):
    """Every `n`th of some numbered anchors, such as the ends of months."""

    def __init__(self, rule: Any) -> None:
        if isinstance(rule, Frequency):
            rule = rule.freqstr
        if not isinstance(rule, str):
            unsupported("a frequency that is not text", 'Write it like "D", "15min" or "ME".')
        name = rule.lstrip("-0123456789")
        self.n = int(rule[: len(rule) - len(name)] or 1)
        if name in _RENAMED:
            fail(ValueError, f"the frequency {name!r} is no longer in pandas", f"Write {_RENAMED[name]!r}.")
        self.name = _USUAL.get(name, name)
        self._stem, _, anchor = self.name.partition("-")
        anchors = [day[2:] for day in WEEKLY] if self._stem == "W" else _MONTHS if self._stem[:1] in "QY" else [""]
        if self._stem not in _TITLES or anchor not in anchors:
            unsupported(f"the frequency {rule!r}", f"It has {', '.join(_TITLES)}, and their multiples.")
        self._anchor = anchors.index(anchor)
        self.length = UNITS.get(self.name, 0)
        self.months = {"M": 1, "Q": 3, "Y": 12}.get(self.name[0], 0)
        self.marks_end = self._stem in ("W", "ME", "QE", "YE")
        self._first_month = (self._anchor + self.marks_end) % (self.months or 1)
        self.freqstr = ("" if self.n == 1 else str(self.n)) + self.name

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, (str, Frequency)) and self.freqstr == Frequency(other).freqstr

    def __hash__(self) -> int:
        return hash(self.freqstr)

    def __repr__(self) -> str:
        title = _TITLES[self._stem] if self.n == 1 else f"{self.n} * {_TITLES[self._stem]}{'s' * (self.n != -1)}"
        anchor = {"W": f": weekday={self._anchor}", "Q": f": startingMonth={self._anchor + 1}", "Y": f": month={self._anchor + 1}"}
        return f"<{title}{anchor.get(self.name[0], '')}>"

    def times(self, factor: int) -> Frequency:
        return Frequency(f"{self.n * factor}{self.name}")

    def forwards(self) -> Frequency:
        if self.n <= 0:
            unsupported(f"the frequency {self.freqstr!r}, which does not run forwards")
        return self

    def moved(self, ticks: Any) -> Any:
        """Reaching the next anchor counts as one step, and `n=0` takes only that one. The time of day stays."""
        if self.length:
            return ticks + self.n * self.length
        days = ticks // DAY * DAY
        latest = self.numbers(days)
        latest = latest - (self.anchors(latest) > days)
        return self.anchors(latest + self.n + (self.anchors(latest) < days) * (self.n <= 0)) + ticks % DAY

    def numbers(self, ticks: Any) -> Any:
        """The number of the anchor that labels each moment's period."""
        if self.length:
            return ticks // self.length
        if self.months:
            return (month_numbers(ticks) - self._first_month) // self.months
        days = ticks // DAY + 3  # since a Monday
        if self.name == "B":
            return days // 7 * 5 + np.minimum(days % 7, 4)
        return (days + 6 - self._anchor) // 7

    def anchors(self, numbers: Any) -> Any:
        if self.length:
            return numbers * self.length
        if self.months:
            return _frame.month_starts((numbers + self.marks_end) * self.months + self._first_month) - self.marks_end * DAY
        if self.name == "B":
            return (numbers // 5 * 7 + numbers % 5 - 3) * DAY
        return (7 * numbers + self._anchor - 3) * DAY
