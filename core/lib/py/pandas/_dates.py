"""Columns of dates and durations: reading them, their fields, ranges and periods."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail, note, whole, word

import pandas as pd

from . import _calendar as calendar
from ._arguments import is_list_like, refuse_given, unsupported
from ._calendar import DAY, NO_TIME, SECOND, Frequency, Offset
from ._column import TIMES, Column, column_of, from_items, numbers, texts
from ._dtypes import to_texts, to_times
from ._functions import in_form_of
from ._index import make_index
from ._keys import factorize
from ._scalars import NaT, Timedelta, Timestamp, rounded, ticks_of

_GAPS = ("", "NaT", "nan", "NaN")


def _formats(first: str, format: str | None, dayfirst: bool) -> list[str]:
    """Without a format, the first date sets it for all, unless its year has only two digits."""
    if format is not None and format not in ("mixed", "ISO8601"):
        return [calendar.checked_format(format)]
    formats = calendar.ISO_FORMATS if format == "ISO8601" else calendar.likely_formats(dayfirst)
    if format is None:
        found = next((known for known in formats if _frame.parse_moments([first], [known])[0] != NO_TIME), "%C")
        return formats if "%C" in found else [found]
    return formats


def _parsed(column: Column, format: str | None, dayfirst: bool, coerces: bool) -> Column:
    used = column.compact()
    first = next((text for text in used.pool if text not in _GAPS), "")
    ticks = _frame.parse_moments(used.pool, _formats(first, format, dayfirst))
    failed = [k for k in np.flatnonzero(ticks == NO_TIME).tolist() if used.pool[k] not in _GAPS]
    for k in failed[: 100 if coerces else 1]:
        text = used.pool[k]
        if calendar.has_zone(text) or not coerces and format is None and text == first:
            calendar.unreadable_date(text)
        if not coerces:
            wanted = f"the format {format!r}" if format else f"the form of the first date, {first!r}"
            fail(ValueError, f"{text!r} does not fit {wanted}", 'Give `format=`, `dayfirst=True` or `format="mixed"`.')
    if coerces and failed and format is None:
        note(f"Text such as {used.pool[failed[0]]!r} does not fit the form of the first date, and becomes missing.")
    return Column("datetime", _frame.take(ticks, used.data, NO_TIME), None, "us" if (ticks != NO_TIME).any() else "s")


def _from_counts(column: Column, kind: str, unit: Any) -> Column:
    missing = column.isna()
    step = 1 if missing.all() else calendar.unit_length(unit)
    counts = np.where(missing, 0, column.data)
    ticks = np.round(counts * step).astype(int)
    return Column(kind, np.where(missing, NO_TIME, ticks), None, "us" if (counts % 1).any() else unit if unit in ("ms", "us") else "s")


def _as_given(given: Any, convert: Any) -> Any:
    if not is_list_like(given):
        return NaT if given is None else convert(from_items([given])).item(0)
    column = convert(column_of(given).decoded().inferred())
    return in_form_of(given, column) if isinstance(given, (pd.Series, pd.Index)) else make_index([column])


def to_datetime(
    arg: Any, errors: str = "raise", dayfirst: bool = False, *, format: str | None = None, unit: str | None = None, origin: Any = "unix"
) -> Any:
    """Reads dates from text, from counts of a unit, or from a frame's year, month and day.

    Example:
        import pandas as pd
        pd.to_datetime(pd.Series(["03/01/2024", "25/12/2024"]), format="%d/%m/%Y").dt.day_name()
    """
    coerces = word(errors, "`errors`", "raise", "coerce") == "coerce"
    if isinstance(arg, (pd.DataFrame, dict)):
        frame = pd.DataFrame(arg).rename(columns=lambda name: name.lower().removesuffix("s"))
        known = frame.dropna()
        ticks = ticks_of(**{name: line.astype(int).to_numpy() for name, line in known.items()}, coerces=coerces)
        return pd.Series(Column("datetime", ticks, None, "us"), known._index).reindex(frame._index)

    def convert(column: Column) -> Column:
        if column.is_numeric and format is None:
            times = _from_counts(column, "datetime", unit)
            return times if origin == "unix" else times.with_data(np.where(times.isna(), NO_TIME, times.data + Timestamp(origin)._ticks))
        if column.kind == "float" and not (column.known().data % 1).any():  # such as 20240105, beside a missing value
            column = to_texts(numbers(np.nan_to_num(column.data).astype(int))).masked(column.isna())
        if column.kind == "str" or column.is_numeric:
            return _parsed(to_texts(column), format, dayfirst, coerces)
        return to_times(column, "datetime")

    return _as_given(arg, convert)


def _duration_or_gap(item: Any) -> Any:
    try:
        return Timedelta(item)
    except ValueError:
        return np.nan


def to_timedelta(arg: Any, unit: str | None = None, errors: str = "raise") -> Any:
    def convert(column: Column) -> Column:
        if column.is_numeric:
            return _from_counts(column, "timedelta", unit)
        coerces = word(errors, "`errors`", "raise", "coerce") == "coerce" and column.pool is not None
        return to_times(column.convert(_duration_or_gap) if coerces else column, "timedelta")

    return _as_given(arg, convert)


def date_range(
    start: Any = None, end: Any = None, periods: int | None = None, freq: Any = None, tz: Any = None,
    normalize: bool = False, name: Any = None, inclusive: str = "both",
) -> Any:  # fmt: skip
    """Dates at a frequency, such as "D", "W" or "ME", given two of `start`, `end` and `periods`.

    Example:
        import pandas as pd
        pd.date_range("2024-01-31", periods=3, freq="ME")
    """
    refuse_given("date_range", tz=tz)
    bounds = [None if bound is None else Timestamp(bound).normalize() if normalize else Timestamp(bound) for bound in (start, end)]
    first: Any = bounds[0] and bounds[0]._ticks
    last: Any = bounds[1] and bounds[1]._ticks
    given = sum(value is not None for value in (start, end, periods))
    if given < 2 or given == 3 and freq is not None:
        fail(ValueError, "`date_range` needs exactly three of `start`, `end`, `periods` and `freq`")
    rule = None if given == 3 else Frequency(freq or "D").forwards()
    if rule is None:
        ticks = first + np.linspace(0, last - first, periods).astype(int)
    else:
        origin = last if first is None else first
        offset = origin % (rule.length or DAY)
        low, high = (None if bound is None else int(rule.numbers(np.array([bound - offset]))[0]) for bound in (first, last))
        low = None if low is None else low + int(rule.anchors(np.array([low]))[0] + offset < first)
        high = None if high is None else high - int(rule.anchors(np.array([high]))[0] + offset > last)
        count = max((high - low) // rule.n + 1, 0) if periods is None else whole(periods, "`periods`", 0)  # pyright: ignore
        steps = rule.n * np.arange(count)
        ticks = rule.anchors(high - steps[::-1] if low is None else low + steps) + offset
    word(inclusive, "`inclusive`", "both", "left", "right", "neither")
    for side, bound in (("left", first), ("right", last)):
        if inclusive not in ("both", side) and bound is not None:
            ticks = ticks[ticks != bound]
    unit = "s" if all(bound is None or bound.unit == "s" for bound in bounds) and not (ticks % SECOND).any() else "us"
    return make_index([Column("datetime", ticks, None, unit)], [name], rule)


def _dates_in(column: Column, caller: str) -> None:
    if column.kind != "datetime":
        fail(TypeError, f"{caller} needs dates, not {column.dtype_name}", "Read them with `pd.to_datetime`, and set them as the index.")


def shifted(index: Any, periods: int, freq: Any) -> Any:
    _dates_in(index._column, "shifting by `freq`")
    step = freq if isinstance(freq, Offset) else Frequency(freq)
    moved = index + step.times(periods)
    return make_index(moved._keys(), index._names, index.freq) if index.freq is not None and index.freq == step else moved


def periods_of(column: Column, freq: Any, closed: str | None, label: str | None, origin: Any) -> tuple[Any, Any]:
    """The period of each moment, and a label for every period from the first to the last."""
    _dates_in(column, "resampling")
    rule, missing = Frequency(freq).forwards(), column.isna()
    if missing.all():
        return np.full(len(column), -1), make_index([column.take(slice(0))], None, rule)
    usual = "right" if rule.marks_end else "left"
    closed, label = (word(side or usual, "`closed` or `label`", "left", "right") for side in (closed, label))
    earliest = column.known().data.min()
    ticks = np.where(missing, earliest, column.data)
    if rule.length:
        if origin in ("end", "end_day"):
            unsupported(f"`origin={origin!r}`")
        known = {"start_day": earliest // DAY * DAY, "start": earliest, "epoch": 0}
        step, origin = rule.n * rule.length, "start_day" if rule.name == "D" else origin  # days are always counted from the first
        origin = known[origin] if origin in known else Timestamp(origin)._ticks
        periods = (ticks - origin - (closed == "right")) // step
        edges = origin + step * (np.arange(periods.min(), periods.max() + 1) + (label == "right"))
    else:
        if closed != usual and (rule.n > 1 or not rule.marks_end):
            unsupported(f"`closed={closed!r}` with the frequency {freq!r}")
        anchors = rule.numbers(ticks + DAY * (closed != usual))
        periods = (anchors - anchors.min() + (rule.n - 1) * rule.marks_end) // rule.n
        moved = 0 if label == usual else -1 if rule.marks_end else 1
        edges = rule.anchors(anchors.min() + rule.n * (np.arange(periods.max() + 1) + moved))
    labels = make_index([column.with_data(edges)], None, None if missing.any() else rule)
    return np.where(missing, -1, periods - periods.min()), labels


class Times:
    """`.dt`, and the same members of an index."""

    def __init__(self, owner: Any) -> None:
        self._owner, self._times = owner, owner._column.decoded()
        if self._times.kind not in TIMES:
            fail(AttributeError, f"`.dt` needs dates or durations, not {owner.dtype}", "Read them with `pd.to_datetime` first.")

    def _of_ticks(self, function: Any) -> Column:
        missing = self._times.isna()
        values = function(np.where(missing, 0, self._times.data))
        return numbers(values & ~missing) if values.dtype == bool else numbers(values).masked(missing)

    def _of_each(self, function: Any) -> Any:
        _dates_in(self._times, "this")
        codes, firsts = factorize(self._times)
        return in_form_of(self._owner, from_items([function(time) for time in self._times.take(firsts).tolist()]).take_or_missing(codes))

    def __getattr__(self, name: str) -> Any:
        fields = calendar.DATE_FIELDS if self._times.kind == "datetime" else calendar.DURATION_FIELDS
        if name in ("date", "time"):
            parts = self._of_each(lambda time: getattr(time, name)())
            return parts.values if isinstance(parts, pd.Index) else parts
        if name not in fields:
            if name.startswith(("to_", "tz", "is_", "iso", "nano", "as_unit", "components", "freq", "timetz", "unit")):
                unsupported(f"`.dt.{name}`", 'For weeks, use `.dt.to_period("W")` or `.dt.strftime("%V")`.' * (name == "isocalendar"))
            fail(AttributeError, f"{self._times.dtype_name} has no `{name}`")
        column = self._of_ticks(fields[name])
        if column.kind == "bool" and isinstance(self._owner, pd.Index):
            return column.data
        return in_form_of(self._owner, numbers(column.data.astype("int32")) if column.kind == "int" and name != "days" else column)

    def _names(self, names: list[Any], field: Any) -> Any:
        _dates_in(self._times, "this")
        return in_form_of(self._owner, texts(names).take_or_missing(np.where(self._times.isna(), -1, field(self._times.data))))

    def day_name(self) -> Any:
        return self._names(calendar.DAY_NAMES, calendar.weekdays)

    def month_name(self) -> Any:
        return self._names(calendar.MONTH_NAMES, lambda ticks: calendar.month_numbers(ticks) % 12)

    def strftime(self, date_format: str) -> Any:
        return self._of_each(lambda time: time.strftime(date_format))

    def to_period(self, freq: Any = None) -> Any:
        _dates_in(self._times, "`to_period`")
        return in_form_of(self._owner, pd._periods.to_periods(self._times, freq or getattr(self._owner, "freq", None)))

    def total_seconds(self) -> Any:
        if self._times.kind != "timedelta":
            fail(AttributeError, "only durations have `total_seconds`")
        return in_form_of(self._owner, self._of_ticks(lambda ticks: ticks / SECOND))

    def _rounded(self, freq: str, how: str) -> Any:
        times = self._times
        return in_form_of(self._owner, times.with_data(np.where(times.isna(), NO_TIME, rounded(times.data, freq, how))))

    def floor(self, freq: str) -> Any:
        return self._rounded(freq, "floor")

    def ceil(self, freq: str) -> Any:
        return self._rounded(freq, "ceil")

    def round(self, freq: str) -> Any:
        return self._rounded(freq, "round")

    def normalize(self) -> Any:
        return self.floor("D")
