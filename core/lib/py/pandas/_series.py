"""One column of values with labels."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail, word

import pandas as pd

from ._arguments import UNSET, unsupported
from ._base import new_frame, new_series, store
from ._column import TIMES, Column, numbers
from ._construct import series_parts
from ._index import counting, make_index
from ._keys import distinct, group_codes, sort_order, with_gaps_apart
from ._lookup import labels_index
from ._ordering import ranked
from ._summaries import covary, summarise
from ._tabular import Tabular
from ._vector import Categories, Values, array_of, own_array


def _counts(column: Column, dropna: bool) -> tuple[Any, Column]:
    """How often each distinct value or each category occurs, and those values."""
    if column.kind != "category":
        codes, firsts = group_codes([column if dropna else with_gaps_apart(column)], False, dropna)
        return _frame.sizes(codes, len(firsts)), column.take(firsts)
    count = len(column.pool)
    shown = count + (not dropna and bool(column.isna().any()))
    return _frame.sizes(column.data % (count + 1), count + 1)[:shown], column.with_data(np.append(np.arange(count), -1)[:shown])


class _CategoryMethods(Categories):
    def __init__(self, series: Any) -> None:
        if series._column.kind != "category":
            fail(AttributeError, f"`.cat` needs categories, not {series.dtype}", 'Use `.astype("category")` first.')
        self._column = series._column
        self._like = lambda column: new_series(column, series._index, None if column.is_numeric else series.name)


class Series(Tabular, Values):  # pyright: ignore[reportIncompatibleMethodOverride, reportIncompatibleVariableOverride]
    """Values with a label for each. Arithmetic lines two series up by their labels.

    Example:
        import pandas as pd
        prior = pd.Series({"fair": 0.9, "bent": 0.1})
        joint = prior * pd.Series({"bent": 0.8, "fair": 0.5})
        joint / joint.sum()
    """

    ndim = 1

    def __init__(self, data: Any = None, index: Any = None, dtype: Any = None, name: Any = None, copy: Any = None) -> None:
        column, labels = series_parts(data, index, dtype)
        self._become([column], labels, data.name if name is None and isinstance(data, (Series, pd.Index)) else name)

    @property
    def _column(self) -> Column:
        return self._arrays[0]

    def _named(self, name: Any) -> Any:
        return new_series(self._column, self._index, name)

    def __getattr__(self, name: str) -> Any:
        # A property that raised an AttributeError would end up here, and lose its message.
        if name == "str":
            return pd._strings.Strings(self)
        if name == "dt":
            return pd._periods.Periods(self) if self._column.decoded().holds_periods else pd._dates.Times(self)
        return _CategoryMethods(self) if name == "cat" else super().__getattr__(name)

    def __reversed__(self) -> Any:
        return reversed(self.tolist())

    @property
    def name(self) -> Any:
        return self._heading

    @name.setter
    def name(self, name: Any) -> None:
        store(self, "_heading", name)

    @property
    def dtypes(self) -> Any:
        return self.dtype

    @property
    def array(self) -> Any:
        return array_of(self._column)

    def transpose(self) -> Any:
        return self

    T = property(transpose)

    def items(self) -> Any:
        return zip(self._index, self, strict=True)

    def to_dict(self) -> dict[Any, Any]:
        return dict(self.items())

    def to_frame(self, name: Any = UNSET) -> Any:
        name = self._heading if name is UNSET else name
        return new_frame(self._arrays, self._index, counting(1) if name is None else labels_index([name]))

    def unique(self) -> Any:
        return own_array(distinct(self._column))

    def nunique(self, dropna: bool = True) -> int:  # pyright: ignore
        return summarise("nunique", self._column, dropna)

    def value_counts(
        self, normalize: bool = False, sort: bool = True, ascending: bool = False, bins: Any = None, dropna: bool = True
    ) -> Any:
        if bins is None:
            counts, values = _counts(self._column, dropna)
            return ranked(new_series(numbers(counts), make_index([values], [self._heading])), normalize, sort, ascending)
        counts = pd.cut(self, bins, include_lowest=True).value_counts(sort=sort, ascending=ascending)
        counts = counts.set_axis(counts._index._column.decoded())
        return (counts / len(self))._named("proportion") if normalize else counts

    def between(self, left: Any, right: Any, inclusive: str = "both") -> Any:
        word(inclusive, "`inclusive`", "both", "left", "right", "neither")
        above = self.ge(left) if inclusive in ("both", "left") else self.gt(left)
        return above & (self.le(right) if inclusive in ("both", "right") else self.lt(right))

    def apply(self, func: Any, args: tuple[Any, ...] = (), **kwargs: Any) -> Any:
        return self._apply_to_values(func, args, kwargs)

    def explode(self, ignore_index: bool = False) -> Any:
        return self._explode(0, ignore_index)

    def repeat(self, repeats: Any) -> Any:
        return self._take(np.repeat(np.arange(len(self)), repeats))

    def argsort(self, *, kind: Any = None) -> Any:
        return self._like([numbers(sort_order(self._arrays))])

    def corr(self, other: Any, method: str = "pearson", min_periods: int | None = None) -> float:
        left, right = self.align(other, "inner")
        if any(side._column.kind in TIMES and side.hasnans for side in (left, right)):  # which pandas takes for a time long ago
            unsupported("`corr` of series of times that have missing values", "Drop those rows first.")
        return covary(left._column, right._column, word(method, "`method`", "pearson", "spearman", "kendall"), min_periods)

    def cov(self, other: Any, min_periods: int | None = None, ddof: int = 1) -> float:
        left, right = self.align(other, "inner")
        return covary(left._column, right._column, "cov", min_periods, ddof)

    def autocorr(self, lag: int = 1) -> float:
        return self.corr(self.shift(lag))

    def hist(self, **options: Any) -> Any:
        return pd.plotting.hist_series(self, **options)
