"""Single values: moments, durations, intervals, and the marks of a missing one."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail, word

import pandas as pd

from . import _calendar as calendar
from ._arguments import is_float, is_number, refuse_given, unsupported
from ._calendar import DAY, HOUR, MINUTE, NO_TIME, SECOND


class NAType:
    def __repr__(self) -> str:
        return "<NA>"

    def __bool__(self) -> bool:
        fail(TypeError, "`pd.NA` is neither true nor false")


class NaTType:
    _ticks = NO_TIME

    def __repr__(self) -> str:
        return "NaT"

    def __hash__(self) -> int:
        return 0

    def __eq__(self, other: Any) -> Any:
        return NotImplemented if hasattr(other, "_arrays") else False

    def __add__(self, other: Any) -> Any:
        return NotImplemented if hasattr(other, "_arrays") else self

    def __neg__(self) -> Any:
        return self

    __lt__ = __le__ = __gt__ = __ge__ = __eq__
    __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __add__

    def __getattr__(self, name: str) -> Any:
        results = {"isoformat": "NaT", "normalize": self, "to_period": self, "to_pydatetime": self, "date": self}
        if name in results or name in ("day_name", "month_name", "total_seconds", "weekday"):
            return lambda *args: results.get(name, np.nan)
        if name not in calendar.DATE_FIELDS and name not in calendar.DURATION_FIELDS:
            fail(AttributeError, f"a missing time has no `{name}`")
        return np.nan


NA = NAType()
NaT = NaTType()


def is_missing(value: Any) -> bool:
    return value is None or value is NaT or value is NA or is_float(value) and bool(value != value)


def as_time(value: Any) -> Any:
    """A Timestamp or a Timedelta for one of those, or for Python's own datetime or timedelta. Otherwise None."""
    if isinstance(value, _Time):
        return value
    name = type(value).__name__
    return Timestamp(value) if name == "datetime" else Timedelta(value) if name == "timedelta" else None


def finer(first: str, second: str) -> str:
    return max(first, second, key=["s", "ms", "us"].index)


class _Time:
    _ticks: int
    unit: str

    @classmethod
    def _of(cls, ticks: Any, unit: str = "us") -> Any:
        if ticks == NO_TIME:
            return NaT
        made = object.__new__(cls)
        made._ticks, made.unit = int(ticks), unit
        return made

    def _beyond(self, other: Any, test: Any) -> Any:
        other = as_time(other)
        return test(self._ticks - other._ticks) if type(other) is type(self) else NotImplemented

    def __eq__(self, other: Any) -> Any:
        return self._beyond(other, lambda gap: gap == 0)

    def __lt__(self, other: Any) -> Any:
        return self._beyond(other, lambda gap: gap < 0)

    def __le__(self, other: Any) -> Any:
        return self._beyond(other, lambda gap: gap <= 0)

    def __gt__(self, other: Any) -> Any:
        return self._beyond(other, lambda gap: gap > 0)

    def __ge__(self, other: Any) -> Any:
        return self._beyond(other, lambda gap: gap >= 0)

    def __hash__(self) -> int:
        return hash(self._ticks)

    def __add__(self, other: Any) -> Any:
        other = as_time(other)
        if other is None or isinstance(self, Timestamp) and isinstance(other, Timestamp):
            return NotImplemented
        kind = Timestamp if isinstance(other, Timestamp) else type(self)
        return kind._of(self._ticks + other._ticks, finer(self.unit, other.unit))

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        other = as_time(other)
        if other is None or isinstance(self, Timedelta) and isinstance(other, Timestamp):
            return NotImplemented
        kind = Timedelta if isinstance(other, Timestamp) else type(self)
        return kind._of(self._ticks - other._ticks, finer(self.unit, other.unit))

    def __rsub__(self, other: Any) -> Any:
        other = as_time(other)
        return NotImplemented if other is None else other - self

    @property
    def value(self) -> int:
        return self._ticks * 1000

    def floor(self, freq: str) -> Any:
        return self._of(rounded(self._ticks, freq, "floor"), self.unit)

    def ceil(self, freq: str) -> Any:
        return self._of(rounded(self._ticks, freq, "ceil"), self.unit)

    def round(self, freq: str) -> Any:
        return self._of(rounded(self._ticks, freq, "round"), self.unit)


def rounded(ticks: Any, freq: str, how: str) -> Any:
    rule = calendar.Frequency(freq).forwards()
    step = rule.n * rule.length
    if not step:
        fail(ValueError, f"`{how}` needs a frequency of fixed length, not {freq!r}")
    count, rest = ticks // step, ticks % step
    rises = False if how == "floor" else rest > 0 if how == "ceil" else 2 * rest + count % 2 > step
    return (count + rises) * step


def ticks_of(
    year: Any, month: Any, day: Any, hour: Any = 0, minute: Any = 0, second: Any = 0, microsecond: Any = 0, coerces: bool = False
) -> Any:
    """Takes arrays of whole numbers."""
    dates = _frame.month_starts(12 * year + month - 1) + (day - 1) * DAY
    _, found_month, found_day, _ = _frame.dates(dates)
    wrong = (found_month != month) | (found_day != day)
    if wrong.any() and not coerces:
        fail(ValueError, "a day or a month is out of range")
    return np.where(wrong, NO_TIME, dates + hour * HOUR + minute * MINUTE + second * SECOND + microsecond)


_PARTS = ["year", "month", "day", "hour", "minute", "second", "microsecond"]


class Timestamp(_Time):
    """A date with a time of day, in no time zone.

    Example:
        import pandas as pd
        pd.Timestamp("2024-03-01") - pd.Timestamp(2024, 2, 1)
    """

    __passes_for__ = ("datetime.datetime", "datetime.date")
    tz = tzinfo = None

    def _days_since_1970(self) -> float:
        return self._ticks / DAY

    def __new__(cls, ts_input: Any = None, *parts: int, unit: str | None = None, tz: Any = None, **named: int) -> Any:
        refuse_given("Timestamp", tz=tz or getattr(ts_input, "tzinfo", None))
        if parts or named:
            given = dict(zip(_PARTS, (ts_input, *parts), strict=False)) | named
            return cls._of(ticks_of(**{name: np.array([part]) for name, part in given.items()})[0])
        if isinstance(ts_input, Timestamp):
            return ts_input
        if is_missing(ts_input) or ts_input in ("", "NaT", "nan"):
            return NaT
        if ts_input in ("now", "today"):
            unsupported("the present time", "A page shows the same on every run. Write the date out.")
        if isinstance(ts_input, str):
            return cls._of(calendar.parse_moment(ts_input))
        if is_number(ts_input):
            return cls._of(round(ts_input * calendar.unit_length(unit)), unit if unit in ("ms", "us") else "s")
        if not hasattr(ts_input, "year"):
            fail(TypeError, f"{ts_input!r} cannot be made into a Timestamp")
        ticks = ticks_of(*(np.array([getattr(ts_input, name, 0)]) for name in _PARTS))[0]
        return cls._of(ticks, "us" if hasattr(ts_input, "hour") else "s")

    def _field(self, name: str) -> Any:
        return calendar.DATE_FIELDS[name](np.array([self._ticks])).item()

    def __getattr__(self, name: str) -> Any:
        if name in calendar.DATE_FIELDS:
            return self._field(name)
        if name in ("tz_localize", "tz_convert", "to_datetime64", "to_numpy", "week", "weekofyear", "now", "today"):
            unsupported(f"`Timestamp.{name}`")
        if name.startswith("_"):
            fail(AttributeError, f"a Timestamp has no `{name}`")
        return getattr(self.to_pydatetime(), name)

    def __str__(self) -> str:
        return calendar.moment_texts(np.array([self._ticks]), 6 if self._ticks % SECOND else 0)[0]

    def __repr__(self) -> str:
        return f"Timestamp('{self}')"

    def __format__(self, spec: str) -> str:
        return self.strftime(spec) if spec else str(self)

    def to_pydatetime(self) -> Any:
        import datetime

        return datetime.datetime(*(self._field(name) for name in _PARTS))

    def replace(self, **parts: int) -> Any:
        return Timestamp(self.to_pydatetime().replace(**parts))

    def timestamp(self) -> float:
        return self._ticks / SECOND

    def weekday(self) -> int:
        return self._field("weekday")

    def day_name(self) -> str:
        return calendar.DAY_NAMES[self.weekday()]

    def month_name(self) -> str:
        return calendar.MONTH_NAMES[self.month - 1]

    def normalize(self) -> Any:
        return self.floor("D")

    def to_period(self, freq: Any) -> Any:
        return pd.Period(self, freq)


class Timedelta(_Time):
    """A length of time.

    Example:
        import pandas as pd
        pd.Timedelta("1 day 6 hours") / pd.Timedelta(hours=1)
    """

    __passes_for__ = ("datetime.timedelta",)

    def __new__(cls, value: Any = None, unit: str | None = None, **amounts: float) -> Any:
        if amounts:
            return cls._of(sum(round(amount * calendar.unit_length(name)) for name, amount in amounts.items()))
        if isinstance(value, Timedelta):
            return value
        if is_missing(value) or value in ("", "NaT", "nan"):
            return NaT
        if isinstance(value, str):
            return cls._of(calendar.parse_duration(value))
        if is_number(value):
            ticks = round(value * calendar.unit_length(unit)) if value else 0
            return cls._of(ticks, "us" if ticks % SECOND or unit in ("ms", "us") else "s")
        return cls._of(value.days * DAY + value.seconds * SECOND + value.microseconds)

    def __getattr__(self, name: str) -> int:
        if name in ("components", "isoformat", "to_pytimedelta", "to_timedelta64", "to_numpy"):
            unsupported(f"`Timedelta.{name}`")
        if name not in calendar.DURATION_FIELDS:
            fail(AttributeError, f"a Timedelta has no `{name}`")
        return calendar.DURATION_FIELDS[name](self._ticks)

    def __str__(self) -> str:
        return calendar.duration_text(self._ticks)

    def __repr__(self) -> str:
        return f"Timedelta('{self}')"

    def __bool__(self) -> bool:
        return self._ticks != 0

    def __neg__(self) -> Any:
        return self._of(-self._ticks, self.unit)

    def __abs__(self) -> Any:
        return self._of(abs(self._ticks), self.unit)

    def _scaled(self, ticks: float) -> Any:
        step = calendar.UNITS[self.unit]
        return NaT if ticks != ticks else self._of(int(ticks / step) * step, self.unit)

    def __mul__(self, other: Any) -> Any:
        return self._scaled(self._ticks * other) if is_number(other) else NotImplemented

    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Any:
        if isinstance(as_time(other), Timedelta):
            return self._ticks / as_time(other)._ticks
        return self._scaled(self._ticks / other) if is_number(other) else NotImplemented

    def __floordiv__(self, other: Any) -> Any:
        return self._ticks // as_time(other)._ticks if isinstance(as_time(other), Timedelta) else NotImplemented

    def total_seconds(self) -> float:
        return self._ticks / SECOND


class Interval:
    def __init__(self, left: Any, right: Any, closed: str = "right") -> None:
        if not left <= right:
            fail(ValueError, "an interval's left end cannot lie beyond its right end")
        self.left, self.right, self.closed = left, right, word(closed, "`closed`", "right", "left", "both", "neither")
        self.closed_left, self.closed_right = closed in ("left", "both"), closed in ("right", "both")
        self.length = right - left
        self.mid = (left + right) / 2

    def _key(self) -> tuple[Any, Any, str]:
        return self.left, self.right, self.closed

    def __eq__(self, other: Any) -> Any:
        return self._key() == other._key() if isinstance(other, Interval) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return self._key() < other._key() if isinstance(other, Interval) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __add__(self, other: Any) -> Any:
        return Interval(self.left + other, self.right + other, self.closed) if is_number(other) else NotImplemented

    def __sub__(self, other: Any) -> Any:
        return self + -other if is_number(other) else NotImplemented

    def __mul__(self, other: Any) -> Any:
        return Interval(self.left * other, self.right * other, self.closed) if is_number(other) else NotImplemented

    def __truediv__(self, other: Any) -> Any:
        return Interval(self.left / other, self.right / other, self.closed) if is_number(other) else NotImplemented

    __radd__, __rmul__ = __add__, __mul__

    def __contains__(self, x: Any) -> bool:
        return self.left < x < self.right or self.closed_left and x == self.left or self.closed_right and x == self.right

    def __str__(self) -> str:
        return f"{'[' if self.closed_left else '('}{self.left}, {self.right}{']' if self.closed_right else ')'}"

    def __repr__(self) -> str:
        return f"Interval({self.left!r}, {self.right!r}, closed={self.closed!r})"
