"""Days, weeks, months, quarters and years as values. A column holds each distinct one once, as an object."""

from typing import Any

import numpy as np
from _drawbook import fail, word

import pandas as pd

from ._arguments import is_integer, unsupported
from ._calendar import DAY, NO_TIME, Frequency, moment_texts, named_span
from ._column import Column, numbers
from ._index import make_index
from ._keys import factorize
from ._scalars import NaT, Timestamp, is_missing

_LONGEST = {"min": 0, "D": 1, "M": 31, "Q": 92, "Y": 366}  # in days


def _rule(freq: Any) -> Frequency:
    """The anchors that end the periods of a frequency."""
    name = freq.freqstr if isinstance(freq, Frequency) else str(freq)
    if name in ("ME", "QE", "YE", "MS", "QS", "YS") and isinstance(freq, str):
        fail(ValueError, f"a period's frequency is written {name[0]!r}, not {name!r}")
    if isinstance(freq, Frequency) and freq.months:
        name = name[0]
    name = {"M": "ME", "Q": "QE", "Q-DEC": "QE", "Y": "YE", "Y-DEC": "YE"}.get(name, name)
    if name not in ("ME", "QE", "YE", "D", "h", "W") and not name.startswith("W-"):
        unsupported(f"periods of {freq!r}", "It has h, D, W, M, Q and Y.")
    return Frequency(name)


def _starts(rule: Frequency, counts: Any) -> Any:
    return rule.anchors(counts) if rule.length else rule.anchors(counts - 1) + DAY


class Period:
    """An hour, a day, a week, a month, a quarter or a year.

    Example:
        import pandas as pd
        (pd.Period("2024-02") + 1).end_time
    """

    _is_period = True
    freq: Frequency
    _count: int

    def __new__(cls, value: Any = None, freq: Any = None) -> Any:
        if is_missing(value):
            return NaT
        if isinstance(value, Period):
            return value if freq is None else Period(value.end_time, freq)
        if isinstance(value, str) or is_integer(value):
            start, end = named_span(str(value))
            freq = freq or next(name for name, days in _LONGEST.items() if (end - start) // DAY <= days)
        elif freq is None:
            fail(ValueError, "a period made from a date needs its `freq`")
        else:
            start = Timestamp(value)._ticks
        rule = _rule(freq)
        return _period(rule, int(rule.numbers(np.array([start]))[0]))

    def _span(self) -> list[int]:
        return _starts(self.freq, np.array([self._count, self._count + 1])).tolist()

    @property
    def freqstr(self) -> str:
        return self.freq.name.replace("E", "", 1) if self.freq.months else self.freq.name

    @property
    def start_time(self) -> Any:
        return Timestamp._of(self._span()[0])

    @property
    def end_time(self) -> Any:
        return Timestamp._of(self._span()[1] - 1)

    def to_timestamp(self, *, how: str = "start") -> Any:
        return self.start_time if word(how, "`how`", "start", "s", "end", "e")[0] == "s" else self.end_time

    def __getattr__(self, name: str) -> Any:
        if name not in ("year", "quarter", "month", "day", "dayofweek", "dayofyear", "days_in_month", "strftime", "is_leap_year"):
            if not name.startswith("_"):
                unsupported(f"`Period.{name}`")
            fail(AttributeError, f"a Period has no `{name}`")
        return getattr(self.start_time if self.freq.length else self.end_time.normalize(), name)

    def __str__(self) -> str:
        first, last = moment_texts(np.array(self._span()) - [0, 1], 0)
        if self.freq.months == 3:
            return f"{first[:4]}Q{self._count % 4 + 1}"
        return f"{first[:10]}/{last[:10]}" if self.freqstr[0] == "W" else first[: {"Y": 4, "M": 7, "D": 10, "h": 16}[self.freqstr[0]]]

    def __repr__(self) -> str:
        return f"Period('{self}', '{self.freqstr}')"

    def __hash__(self) -> int:
        return self._count

    def __eq__(self, other: Any) -> Any:
        return self._count == other._count and self.freq.name == other.freq.name if isinstance(other, Period) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return self._count < other._count if isinstance(other, Period) and self.freq.name == other.freq.name else NotImplemented

    def __le__(self, other: Any) -> Any:
        return self == other or self < other

    def __add__(self, other: Any) -> Any:
        return _period(self.freq, self._count + int(other)) if is_integer(other) else NotImplemented

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        if isinstance(other, Period) and self.freq.name == other.freq.name:
            return self.freq.times(self._count - other._count)
        return NotImplemented if isinstance(other, Period) or not is_integer(other) else self + -other


def _period(rule: Frequency, count: int) -> Period:
    made = object.__new__(Period)
    made.freq, made._count = rule, count
    return made


def _column_of(rule: Frequency, counts: Any, missing: Any) -> Column:
    codes, firsts = factorize(numbers(counts))
    pool = [_period(rule, count) for count in counts[firsts].tolist()]
    return Column("object", np.where(missing, -1, codes), pool, f"period[{_period(rule, 0).freqstr}]")


def to_periods(times: Column, freq: Any) -> Column:
    if freq is None:
        fail(ValueError, "`to_period` needs a frequency", 'Give one such as "M" or "Q".')
    rule, missing = _rule(freq), times.isna()
    return _column_of(rule, rule.numbers(np.where(missing, 0, times.data)), missing)


def to_moments(periods: Column, how: str = "start") -> Column:
    ticks = np.array([NO_TIME if is_missing(period) else period.to_timestamp(how=how)._ticks for period in periods.pool], int)
    return Column("datetime", ticks, None, "us").take_or_missing(periods.data)


def period_range(start: Any = None, end: Any = None, periods: int | None = None, freq: Any = None, name: Any = None) -> Any:
    if sum(value is not None for value in (start, end, periods)) != 2:
        fail(ValueError, "`period_range` needs exactly two of `start`, `end` and `periods`")
    known = end if start is None else start
    anchor = Period(known, freq or (None if isinstance(known, Period) else "D"))
    first = anchor._count if start is not None else anchor._count + 1 - (periods or 0)
    counts = np.arange(first, Period(end, anchor.freq)._count + 1 if periods is None else first + periods)
    return make_index([_column_of(anchor.freq, counts, False)], [name])


class Periods:
    """`.dt` of periods, and the same members of an index."""

    def __init__(self, owner: Any) -> None:
        self._owner, self._periods = owner, owner._column.decoded()

    def _given(self, column: Column) -> Any:
        return pd._functions.in_form_of(self._owner, column)

    def to_timestamp(self, *, how: str = "start") -> Any:
        result = self._given(to_moments(self._periods, how))
        name = self._periods.period_name[0]
        if isinstance(result, pd.Index) and len(result) > 2 and name in "MQYD" and how[0] == "s" and not result.hasnans:
            freq = {"M": "MS", "Q": "QS-OCT", "Y": "YS", "D": "D"}[name]
            regular = pd.date_range(result[0], periods=len(result), freq=freq, name=result.name)
            return regular if regular.equals(result) else result
        return result

    def strftime(self, date_format: str) -> Any:
        return self._given(self._periods.convert(lambda period: period.strftime(date_format)))

    def __getattr__(self, name: str) -> Any:
        if name in ("start_time", "end_time"):
            return self._given(to_moments(self._periods, name[:-5]))
        if name.startswith("_"):
            fail(AttributeError, f"periods have no `{name}`")
        if self._periods.isna().any():
            unsupported(f"`{name}` of periods of which some are missing", "Drop them first.")
        return self._given(self._periods.convert(lambda period: getattr(period, name)))
