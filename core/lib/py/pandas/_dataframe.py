"""Labelled columns with labelled rows."""

from collections import namedtuple
from typing import Any

import numpy as np
from _drawbook import fail, word

import pandas as pd

from ._arguments import as_labels, axis_number, is_many, unsupported
from ._base import new_frame, new_series, transposed
from ._column import TIMES, Column, concatenate, numbers, objects
from ._construct import frame_parts
from ._dtypes import dtype_of, name_of
from ._index import make_index
from ._lookup import locate
from ._ordering import ranked
from ._origins import origin_of
from ._summaries import covary
from ._tabular import Tabular
from ._vector import Values

_FAMILIES = {
    "number": ("int", "float", "timedelta"), "integer": ("int",), "floating": ("float",), "datetime": ("datetime",),
    "datetime64": ("datetime",), "timedelta": ("timedelta",), "timedelta64": ("timedelta",), "object": ("object", "str"),
    "string": ("str",), "datetime64[ns]": ("datetime",), "timedelta64[ns]": ("timedelta",),
}  # fmt: skip


def _is_of(column: Column, dtypes: Any) -> bool:
    abstract = {np.number: "number", np.integer: "integer", np.floating: "floating"}
    names = [abstract.get(dtype) or name_of(dtype) for dtype in (dtypes if isinstance(dtypes, tuple) else as_labels(dtypes))]
    return any(column.kind in _FAMILIES.get(name, ()) or column.dtype_name == name for name in names)


class DataFrame(Tabular):
    """A table of labelled columns, from a dict of them, a list of rows, an array or a `Table`.

    Example:
        import pandas as pd
        df = pd.DataFrame({"site": ["north", "south", "north"], "count": [12, 7, 9]})
        df.groupby("site")["count"].agg(["mean", "max"])
    """

    ndim = 2

    def __init__(self, data: Any = None, index: Any = None, columns: Any = None, dtype: Any = None, copy: Any = None) -> None:
        self._become(*frame_parts(data, index, columns, dtype))

    @classmethod
    def from_dict(cls, data: dict[Any, Any], orient: str = "columns", dtype: Any = None, columns: Any = None) -> Any:
        if word(orient, "`orient`", "columns", "index") == "columns":
            return cls(data, None, columns, dtype)
        return cls(list(data.values()), list(data), columns, dtype)

    @classmethod
    def from_records(cls, data: Any, index: Any = None, *, columns: Any = None) -> Any:
        frame = cls(data, None, columns)
        if index is None:
            return frame
        return frame.set_index(index) if all(label in frame for label in as_labels(index)) else frame.set_axis(index)

    def __iter__(self) -> Any:
        return iter(self._heading)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return self.to_numpy(dtype)

    @property
    def columns(self) -> Any:
        return self._hand_out(1)

    @columns.setter
    def columns(self, labels: Any) -> None:
        self._set_axis(1, labels)

    @property
    def dtypes(self) -> Any:
        return new_series(objects([dtype_of(column) for column in self._arrays]), self._heading)

    def to_numpy(self, dtype: Any = None, copy: bool = False, **options: Any) -> Any:
        arrays = (self if dtype is None else self.astype(dtype))._arrays
        values = Values.to_numpy(pd.Series(concatenate(arrays) if arrays else numbers(np.zeros(0))), dtype, **options)
        values = values.reshape(len(arrays), len(self)).T
        return values.copy() if copy or len({column.dtype_name for column in self._arrays}) > 1 or dtype is not None else values

    values = property(to_numpy)

    def transpose(self) -> Any:
        return new_frame(transposed(self._arrays, len(self)), self._heading, self._index)

    T = property(transpose)

    def items(self) -> Any:
        return zip(self._heading, self._lines(0), strict=True)

    def iterrows(self) -> Any:
        return zip(self._index, self._lines(1), strict=True)

    def _rows(self) -> Any:
        return zip(*(column.tolist() for column in self._arrays), strict=True)

    def itertuples(self, index: bool = True, name: str | None = "Pandas") -> Any:
        rows = ((label, *row) for label, row in zip(self._index, self._rows(), strict=True)) if index else self._rows()
        if name is None:
            return rows
        row_type = namedtuple(name, ["Index"] * index + [str(label) for label in self._heading], rename=True)  # pyright: ignore
        return (row_type(*row) for row in rows)

    def to_dict(self, orient: str = "dict") -> Any:
        word(orient, "`orient`", "dict", "list", "series", "records", "index", "split")
        if orient in ("dict", "list", "series"):
            return {k: line.to_dict() if orient == "dict" else line.tolist() if orient == "list" else line for k, line in self.items()}
        labels = self._heading.tolist()
        if orient == "split":
            return {"index": self._index.tolist(), "columns": labels, "data": [list(row) for row in self._rows()]}
        records = [dict(zip(labels, row, strict=True)) for row in self._rows()]
        if orient == "index" and not self._index.is_unique:
            fail(ValueError, "the rows' labels repeat, so they cannot be the keys of a dict")
        return records if orient == "records" else dict(zip(self._index, records, strict=True))

    def _model_columns(self, names: list[str]) -> dict[str, Any]:
        for name in self.select_dtypes(exclude="number").columns:
            if name in names and self[name].isna().any():
                fail(ValueError, f"the column `{name}` has missing values", "Drop those rows, or give them a label of their own.")
        return {name: self[name].to_numpy() for name in names if name in self}

    def insert(self, loc: int, column: Any, value: Any, allow_duplicates: bool = False) -> None:
        if not allow_duplicates and column in self:
            fail(ValueError, f"cannot insert {column}, already exists")
        if not 0 <= loc <= len(self._arrays):
            fail(IndexError, f"a column can be inserted at 0 to {len(self._arrays)}, not at {loc}")
        self._deliver(self._with_column(column, value, None, loc), True)

    def assign(self, **kwargs: Any) -> Any:
        result = self.copy()
        for name, value in kwargs.items():
            result[name] = value(result) if callable(value) else value
        return result

    def set_index(self, keys: Any, *, drop: bool = True, append: bool = False, inplace: bool = False) -> Any:
        return self._deliver(self._set_index(keys, drop, append), inplace)

    def select_dtypes(self, include: Any = None, exclude: Any = None) -> Any:
        if include is None and exclude is None:
            fail(ValueError, "`select_dtypes` needs `include` or `exclude`")
        return self._filter(
            [(include is None or _is_of(a, include)) and (exclude is None or not _is_of(a, exclude)) for a in self._arrays], 1
        )

    def eval(self, expr: str, *, inplace: bool = False, local_dict: dict[str, Any] | None = None) -> Any:
        target, value = pd._query.evaluate(self, expr, local_dict or {})
        if target is None and inplace:
            fail(ValueError, "only an assignment can be done in place")
        return value if target is None else self._deliver(self.assign(**{target: value}), inplace)

    def query(self, expr: str, *, inplace: bool = False, local_dict: dict[str, Any] | None = None, engine: Any = None) -> Any:
        target, value = pd._query.evaluate(self, expr, local_dict or {})
        if target is not None:
            fail(ValueError, "a query cannot assign", "Compare with `==`.")
        return self._deliver(self.loc[value], inplace)

    def apply(
        self, func: Any, axis: Any = 0, raw: bool = False, result_type: str | None = None, args: tuple[Any, ...] = (), **kwargs: Any
    ) -> Any:
        return self._apply_to_lines(func, axis_number(axis), raw, result_type, args, kwargs)

    def explode(self, column: Any, ignore_index: bool = False) -> Any:
        first, *others = (locate(self._heading, label) for label in as_labels(column))
        result = self._explode(first, ignore_index)
        for place in others:
            other = self.reset_index(drop=True)._explode(place, False)
            if not other._index.equals(self.reset_index(drop=True)._explode(first, False)._index):
                fail(ValueError, "the columns to explode must have as many items as each other in every row")
            result._arrays[place] = other._arrays[place]
        return result

    def value_counts(
        self, subset: Any = None, normalize: bool = False, sort: bool = True, ascending: bool = False, dropna: bool = True
    ) -> Any:
        names = self._heading.tolist() if subset is None else as_labels(subset)
        counts = self.groupby(names, observed=False, sort=False, dropna=dropna).size()
        labels = counts._index
        if len(names) == 1 and (subset is None or is_many(subset)):  # the labels are tuples of one
            counts = counts._with_axis(0, make_index(labels._keys(), names, None, [origin_of(labels._column)]))
        return ranked(counts, normalize, sort, ascending)

    def _pairwise(self, numeric_only: bool, *settings: Any) -> Any:
        frame = self._numeric(numeric_only)
        table = np.zeros((len(frame._arrays),) * 2)
        for i, first in enumerate(frame._arrays):
            for j, second in enumerate(frame._arrays[: i + 1]):
                table[i, j] = table[j, i] = covary(first, second, *settings)
        return DataFrame(table, frame._heading, frame._heading)

    def corr(self, method: str = "pearson", min_periods: int = 1, numeric_only: bool = False) -> Any:
        return self._pairwise(numeric_only, word(method, "`method`", "pearson", "spearman", "kendall"), min_periods)

    def cov(self, min_periods: int | None = None, ddof: int = 1, numeric_only: bool = False) -> Any:
        if any(column.kind in TIMES for column in self._arrays):
            fail(TypeError, "`cov` takes no frame that holds dates or durations", 'Use `.select_dtypes("number")` first.')
        return self._pairwise(numeric_only, "cov", min_periods, ddof)

    def corrwith(self, other: Any, *, method: str = "pearson", numeric_only: bool = False) -> Any:
        frame = self._numeric(numeric_only)
        if other.ndim == 1:
            return frame.apply(lambda line: line.corr(other, method))
        other = other._numeric(numeric_only)
        shared = pd.Series({label: line.corr(other[label], method) for label, line in frame.items() if label in other})
        return shared.reindex(shared._index.append(frame._heading.union(other._heading).difference(shared._index)))

    def merge(self, right: Any, *args: Any, **options: Any) -> Any:
        return pd.merge(self, right, *args, **options)

    def join(self, other: Any, on: Any = None, how: str = "left", lsuffix: str = "", rsuffix: str = "", sort: bool = False) -> Any:
        result = self
        for part in other if isinstance(other, list) else [other]:
            result = pd.merge(
                result, part, how, left_on=on, left_index=on is None, right_index=True, suffixes=(lsuffix, rsuffix), sort=sort
            )
        return result

    def stack(self, level: Any = -1, *, future_stack: bool = True) -> Any:
        if not future_stack:
            unsupported("`future_stack=False`")
        return pd._reshape.stack(self, level)

    def melt(self, *args: Any, **options: Any) -> Any:
        return pd.melt(self, *args, **options)

    def pivot(self, **options: Any) -> Any:
        return pd.pivot(self, **options)

    def pivot_table(self, *args: Any, **options: Any) -> Any:
        return pd.pivot_table(self, *args, **options)

    def hist(self, *args: Any, **options: Any) -> Any:
        return pd.plotting.hist_frame(self, *args, **options)

    def boxplot(self, *args: Any, **options: Any) -> Any:
        return pd.plotting.boxplot(self, *args, **options)
