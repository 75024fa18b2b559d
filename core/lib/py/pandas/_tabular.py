"""The methods of both series and frames, gathered. Wider features load when they are first used."""

from typing import Any

from _drawbook import fail

import pandas as pd

from ._applying import Applying
from ._arguments import unsupported
from ._cleaning import Cleaning
from ._column import Column
from ._dtypes import put, to_texts
from ._indexing import Indexing
from ._labelling import Labelling
from ._operators import Operators
from ._ordering import Ordering
from ._printing import Printing
from ._statistics import Statistics


def _table_array(column: Column) -> Any:
    column = column.decoded().inferred()
    if column.is_numeric:
        return column.to_numpy()
    column = to_texts(column)
    return put(column, column.isna().nonzero()[0], "").to_numpy()


class Tabular(Indexing, Labelling, Operators, Cleaning, Statistics, Ordering, Applying, Printing):
    def groupby(
        self, by: Any = None, level: Any = None, *, as_index: bool = True, sort: bool = True,
        group_keys: bool = True, observed: bool = True, dropna: bool = True,
    ) -> Any:  # fmt: skip
        owner = pd._grouping.in_time_order(self, by)
        return pd._groupby.GroupBy(owner, pd._grouping.grouping_of(owner, by, level, sort, observed, dropna), as_index, group_keys)

    def resample(
        self, rule: Any, *, closed: str | None = None, label: str | None = None, on: Any = None, level: Any = None,
        origin: Any = "start_day",
    ) -> Any:  # fmt: skip
        if self._index._keys()[0].holds_periods and on is None:
            unsupported("resampling periods", "Use `.to_timestamp()` first.")
        if self._index.nlevels > 1 and on is None and level is None:
            fail(TypeError, "an index with several levels is resampled by one of them", "Name it with `level=`.")
        grouper = pd.Grouper(on, level, rule, closed, label, origin)
        owner = pd._grouping.in_time_order(self, grouper)
        return pd._groupby.Resampler(owner, pd._grouping.grouping_of(owner, grouper), True, False)

    def to_period(self, freq: Any = None) -> Any:
        return self._with_axis(0, self._index.to_period(freq))

    def to_timestamp(self, *, how: str = "start") -> Any:
        return self._with_axis(0, self._index.to_timestamp(how=how))

    def truncate(self, before: Any = None, after: Any = None) -> Any:
        if not self._index.is_monotonic_increasing:
            unsupported("`truncate` unless the index rises", "Use `.sort_index()` first.")
        before, after = (pd.to_datetime(end) if end and isinstance(self._index, pd.DatetimeIndex) else end for end in (before, after))
        return self.loc[before:after]

    def asfreq(self, freq: Any, method: str | None = None, *, fill_value: Any = None) -> Any:
        dates = pd.date_range(self._index.min(), self._index.max(), freq=freq, name=self._index.name)
        return self.reindex(dates, method=method, fill_value=fill_value)

    def rolling(
        self, window: Any, min_periods: int | None = None, center: bool = False, *, on: Any = None, closed: str | None = None
    ) -> Any:
        return pd._windows.Rolling(self, window, min_periods, center, on, closed)

    def expanding(self, min_periods: int = 1) -> Any:
        return pd._windows.Rolling(self, max(len(self), min_periods), min_periods)

    def ewm(
        self, com: float | None = None, span: float | None = None, halflife: float | None = None, alpha: float | None = None,
        min_periods: int = 0, adjust: bool = True,
    ) -> Any:  # fmt: skip
        return pd._windows.Decaying(self, {"com": com, "span": span, "halflife": halflife, "alpha": alpha}, min_periods, adjust)

    def unstack(self, level: Any = -1, fill_value: Any = None) -> Any:
        return pd._reshape.unstack(self, level, fill_value)

    def to_csv(self, path_or_buf: Any = None, **options: Any) -> str | None:
        return pd._write_csv.write(self if self.ndim == 2 else self.to_frame(), path_or_buf, **options)

    @property
    def plot(self) -> Any:
        return pd.plotting.Plotter(self)

    def _plot_labels(self) -> Any:
        """What `plt.plot` draws a lone series or frame against."""
        return self._index.to_numpy()

    def _table_columns(self) -> dict[str, Any]:
        """For `Table` and `download`. An index that says more than the rows' numbers becomes columns."""
        frame = self if self.ndim == 2 else self.to_frame("values" if self._heading is None else self._heading)
        if frame._index._names != [None] or frame._index._column.kind != "int":
            frame = frame.reset_index()
        names = [" ".join(map(str, label)).strip() if isinstance(label, tuple) else str(label) for label in frame._heading]
        if len(set(names)) < len(names):
            unsupported("tables with two columns of one name")
        return dict(zip(names, map(_table_array, frame._arrays), strict=True))
