"""Labelled data, as in pandas 3.0."""

from typing import TYPE_CHECKING, Any

from ._combine import concat, merge
from ._dataframe import DataFrame
from ._dates import date_range, to_datetime, to_timedelta
from ._dtypes import CategoricalDtype
from ._functions import cut, factorize, isna, notna, qcut, to_numeric, unique
from ._groupby import NamedAgg
from ._grouping import Grouper
from ._index import CategoricalIndex, DatetimeIndex, Index, IntervalIndex, MultiIndex, PeriodIndex, RangeIndex, TimedeltaIndex
from ._lacking import FUNCTIONS
from ._options import get_option, option_context, options, reset_option, set_option
from ._read_csv import read_csv, read_table
from ._reshape import crosstab, get_dummies, melt, pivot, pivot_table
from ._scalars import NA, Interval, NaT, Timedelta, Timestamp
from ._series import Series
from ._vector import Categorical

if TYPE_CHECKING:  # each loads when it is first named
    from . import _functions, _lookup, _periods, _query, _statistics, _strings, _windows, _write_csv, offsets, plotting  # noqa: F401
    from ._periods import Period, period_range
    from .offsets import DateOffset

__version__ = "3.0.0"
__section__ = "pandas"
__lacks__ = FUNCTIONS
__lazy__ = {"DateOffset": "offsets", "Period": "_periods", "period_range": "_periods"}
__all__ = [
    "NA", "Categorical", "CategoricalDtype", "CategoricalIndex", "DataFrame", "DatetimeIndex", "Grouper", "Index", "IndexSlice",
    "Interval", "IntervalIndex", "MultiIndex", "NaT", "NamedAgg", "RangeIndex", "Series", "Timedelta", "TimedeltaIndex", "Timestamp",
    "concat", "crosstab", "cut", "date_range", "factorize", "get_dummies", "get_option", "isna", "isnull", "melt", "merge", "notna",
    "notnull", "option_context", "options", "pivot", "pivot_table", "qcut", "read_csv", "read_table", "reset_option", "set_option",
    "to_datetime", "to_numeric", "to_timedelta", "unique", "DateOffset", "Period", "PeriodIndex", "period_range",
]  # fmt: skip


class _Slices:
    def __getitem__(self, key: Any) -> Any:
        return key


IndexSlice = _Slices()
isnull, notnull = isna, notna
