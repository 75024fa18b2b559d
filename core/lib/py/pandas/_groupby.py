"""Summaries and transformations of groups of rows."""

from collections import namedtuple
from typing import Any

import numpy as np
from _drawbook import fail

import pandas as pd

from ._applying import call, name_of_function
from ._arguments import as_labels, is_list_like, is_many, refuse_lacking, unsupported
from ._base import Labelled, conformed, new_frame, new_series
from ._column import Column, concatenate, from_items, numbers
from ._dtypes import take_filled
from ._grouping import Grouping, grouping_of
from ._index import counting
from ._keys import group_codes, inverse, sort_order
from ._lookup import labels_index, locate, places_of
from ._ordering import draw_rows, random_source, with_sorted_levels
from ._origins import Origin, origin_of
from ._statistics import difference

NamedAgg = namedtuple("NamedAgg", ["column", "aggfunc"])

_SUMMARIES = "all any count first idxmax idxmin kurt last max mean median min nunique prod quantile sem size skew std sum var".split()
_LACKING = {"Use `.apply(...)`.": "boxplot corrwith take nearest".split()}
# These are each group's own method, with the results put together as by `apply`.
_BY_GROUP = "corr cov hist nlargest nsmallest unique".split()


def _function_labels(functions: Any) -> list[tuple[Any, Any]]:
    pairs = [f if isinstance(f, tuple) else (name_of_function(f), f) for f in functions]
    counter = iter(range(len(pairs)))
    return [(f"<lambda_{next(counter)}>" if name == "<lambda>" and len(pairs) > 1 else name, f) for name, f in pairs]


class GroupBy:
    def __init__(self, owner: Any, groups: Grouping, as_index: bool, group_keys: bool, chosen: Any = None) -> None:
        self._owner, self._groups, self._as_index, self._group_keys, self._chosen = owner.copy(), groups, as_index, group_keys, chosen

    @property
    def _whole(self) -> Any:
        return self._owner if self._chosen is None else self._chosen

    @property
    def _values(self) -> Any:
        """Without the keys, unless they were asked for."""
        return self._owner.drop(columns=self._groups.used) if self._chosen is None and self._groups.used else self._whole

    def _of(self, chosen: Any, as_index: bool = True) -> Any:
        return type(self)(self._owner, self._groups, as_index, self._group_keys, chosen)

    def _pieces(self, source: Any) -> list[tuple[Any, Any]]:
        pieces = [(key, source._take(rows)) for key, rows in zip(self._groups.labels, self._groups.rows(), strict=True)]
        for key, piece in pieces:
            object.__setattr__(piece, "name", key)
        return pieces

    def __repr__(self) -> str:
        return f"<{'Series' if self._whole.ndim == 1 else 'DataFrame'}GroupBy of {len(self)} groups>"

    def __len__(self) -> int:
        return self._groups.count

    def __iter__(self) -> Any:
        groups = self._groups
        keys = [(key,) for key in groups.labels] if groups.by_list and groups.labels.nlevels == 1 else groups.labels
        return ((key, self._whole._take(rows)) for key, rows in zip(keys, groups.rows(), strict=True))

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, tuple) and key not in self._owner:
            fail(ValueError, "several columns are picked with a list", 'Write `[["a", "b"]]`.')
        return self._of(self._owner[key], self._as_index)

    def __getattr__(self, name: str) -> Any:
        if self._owner.ndim == 2 and name in self._owner:
            return self[name]
        if name in _BY_GROUP:
            is_list = name == "unique" or name == "hist" and self._whole.ndim == 1
            return lambda *args, **kwargs: (self.agg if is_list else self.apply)(lambda piece: getattr(piece, name)(*args, **kwargs))
        if name in ("rolling", "expanding", "ewm", "resample"):
            if not self._as_index:
                unsupported(f"`{name}` of groups with `as_index=False`", "Use `.reset_index()` on the result.")
            return lambda *args, **kwargs: _EachGroup(self, lambda piece: getattr(piece, name)(*args, **kwargs), name == "resample")
        refuse_lacking("GroupBy", name, _LACKING)
        fail(AttributeError, f"groups have no method or column `{name}`")

    @property
    def plot(self) -> Any:
        return _GroupPlotter(self)

    @property
    def ngroups(self) -> int:
        return len(self)

    @property
    def indices(self) -> dict[Any, Any]:
        return dict(zip(self._groups.labels, self._groups.rows(), strict=True))

    @property
    def groups(self) -> dict[Any, Any]:
        return _Groups({key: self._owner._index._take(rows) for key, rows in self.indices.items()})

    def get_group(self, name: Any) -> Any:
        labels = self._groups.labels
        code = locate(labels, name[0] if isinstance(name, tuple) and labels.nlevels == 1 else name)
        return self._whole._filter(self._groups.codes == code)

    def pipe(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        return func(self, *args, **kwargs)

    def _labelled(self, result: Any) -> Any:
        if self._as_index:
            return result
        result = result if result.ndim == 2 else result.to_frame()
        index, result = result._index, result._renumbered(True)
        for k in reversed(range(index.nlevels)):
            name = index._names[k]
            if name is None or name not in result:
                result.insert(0, ("index" if index.nlevels == 1 else f"level_{k}") if name is None else name, index._keys()[k])
        return result

    def _for_groups(self, summary: Any, numeric_only: bool = False) -> Any:
        values = self._values._numeric(numeric_only)
        return self._labelled(values._like([summary(column) for column in values._arrays], self._groups.labels))

    def _reduce(self, how: str, numeric_only: bool = False, skipna: bool = True, **settings: Any) -> Any:
        return self._for_groups(lambda column: self._groups.summarise(how, column, skipna, **settings), numeric_only)

    def count(self) -> Any:
        return self._reduce("count")

    def nunique(self, dropna: bool = True) -> Any:
        return self._reduce("nunique", False, dropna)

    def any(self, skipna: bool = True) -> Any:
        return self._reduce("any", False, skipna)

    def all(self, skipna: bool = True) -> Any:
        return self._reduce("all", False, skipna)

    def size(self) -> Any:
        name = "size" if not self._as_index else self._whole.name if self._whole.ndim == 1 else None
        return self._labelled(new_series(numbers(self._groups.sizes()), self._groups.labels, name))

    def quantile(self, q: Any = 0.5, interpolation: str = "linear", numeric_only: bool = False) -> Any:
        if not is_list_like(q):
            return self._reduce("quantile", numeric_only, q=q, interpolation=interpolation)
        parts = pd.concat([self._of(self._values).quantile(share, interpolation, numeric_only) for share in q], ignore_index=True)
        groups, shares = np.divmod(np.arange(len(parts)), len(q))
        inner = pd.Index(list(q), float)
        origins = [Origin(origin.source, origin.rises) for origin in self._groups.labels._origins() + inner._origins()]
        labels = self._groups.labels._take(groups)._beside(inner._take(shares), origins)
        return self._labelled(parts._take(shares * len(self) + groups, 0, labels))

    def _label_of_extreme(self, how: str, numeric_only: bool) -> Any:
        def labels(column: Column) -> Column:
            places = self._groups.extreme_places(how, column)
            if (places < 0).any():
                fail(ValueError, f"a group has no `idx{how}`, since all its values are missing")
            return self._owner._index._column.take(places)

        return self._for_groups(labels, numeric_only)

    def idxmax(self, *, numeric_only: bool = False) -> Any:
        return self._label_of_extreme("max", numeric_only)

    def idxmin(self, *, numeric_only: bool = False) -> Any:
        return self._label_of_extreme("min", numeric_only)

    def describe(self, percentiles: Any = None, include: Any = None, exclude: Any = None) -> Any:
        values = self._values
        if values.ndim == 1:
            labels = self._groups.labels
            table = pd.DataFrame([piece.describe(percentiles) for _, piece in self._pieces(values)], labels)
            return self._labelled(table if self._groups.is_sorted else table._take(self._groups.by_first_rows()))
        labels = values.describe(percentiles, include, exclude)._heading
        return self._labelled(pd.concat([self._of(values[label]).describe(percentiles) for label in labels], axis=1, keys=labels))

    def ohlc(self) -> Any:
        if self._values.ndim == 2:
            return pd.concat({label: self._of(line).ohlc() for label, line in self._values.items()}, axis=1)
        return self.agg(open="first", high="max", low="min", close="last")

    def value_counts(
        self, *, subset: Any = None, normalize: bool = False, sort: bool = True, ascending: bool = False, dropna: bool = True
    ) -> Any:
        values = self._values if subset is None else self._values[subset]
        lines = [values] if values.ndim == 1 else values._lines(0)
        kept = self._groups.codes >= 0
        keys = [self._groups.codes[kept], *(line._filter(kept).set_axis(counting(kept.sum())) for line in lines)]
        pairs = grouping_of(keys[1], keys, None, False, False, dropna)
        counts, groups = pairs.sizes(), pairs.labels._keys()[0]
        order = np.arange(len(counts))
        if self._groups.is_sorted and any(line._column.kind == "category" for line in lines):
            order = sort_order([numbers(group_codes([key])[0]) for key in pairs.labels._keys()[1:]])
        if sort:
            order = order[sort_order([numbers(counts[order])], ascending)]
        if self._groups.is_sorted:
            order = order[sort_order([groups.take(order)])]
        if normalize:
            counts = np.nan_to_num(counts / np.bincount(groups.data, counts)[groups.data])
        origins = [origin_of(a) if a.kind == "category" else Origin(a, False, not dropna) for a in values._arrays]
        labels = self._groups.labels._take(groups.data)._beside(pairs.labels.droplevel(0), self._groups.labels._origins() + origins)
        labels = with_sorted_levels(labels._take(order)) if self._groups.is_sorted else labels._take(order)
        return self._labelled(new_series(numbers(counts[order]), labels, "proportion" if normalize else "count"))

    def _aggregate(self, line: Any, function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Column:
        if line.ndim == 2:
            unsupported("`agg` of a name that several columns have", "Rename them first.")
        if isinstance(function, str):
            result = call(function, self._of(line), args, kwargs)
            if not result._index.equals(self._groups.labels) or result.ndim == 2:
                fail(ValueError, f"{function!r} does not give one value for each group")
            return result._column
        results = [function(line._take(rows), *args, **kwargs) for rows in self._groups.rows()]
        column = from_items([result.item() if isinstance(result, pd.Series) and len(result) == 1 else result for result in results])
        return column if results else line._column.take(slice(0))

    def agg(self, func: Any = None, *args: Any, **kwargs: Any) -> Any:
        values = self._values
        if isinstance(func, str):
            return call(func, self, args, kwargs)
        if callable(func):
            lines = [values] if values.ndim == 1 else values._lines(0)
            return self._labelled(values._like([self._aggregate(line, func, args, kwargs) for line in lines], self._groups.labels))
        if func is None:
            if not kwargs or values.ndim == 2 and not all(isinstance(plan, tuple) and len(plan) == 2 for plan in kwargs.values()):
                fail(TypeError, "`agg` needs functions, or names with a column and a function each", 'For example, `top=("x", "max")`.')
            plans = [(name, values, f) if values.ndim == 1 else (name, self._whole[f[0]], f[1]) for name, f in kwargs.items()]
            kwargs = {}
        elif values.ndim == 1:
            if isinstance(func, dict):
                fail(ValueError, "a dict of functions needs groups of a frame", 'Name the results as in `agg(top="max")`.')
            plans = [(name, values, f) for name, f in _function_labels(func)]
        elif isinstance(func, dict) and not any(map(is_many, func.values())):
            plans = [(label, self._whole[label], f) for label, f in func.items()]
        else:
            wanted = func.items() if isinstance(func, dict) else [(label, func) for label in values]
            plans = [((k, name), self._whole[k], f) for k, functions in wanted for name, f in _function_labels(as_labels(functions))]
        arrays = [self._aggregate(line, function, args, kwargs) for _, line, function in plans]
        heading = labels_index([label for label, _, _ in plans])
        heading = heading._with_origins([Origin(level, False) for level in heading._keys()])
        if func is not None and values.ndim == 2 and values._heading.nlevels == 1:
            heading = heading._named([*values._heading._names, None][: heading.nlevels])
        return self._labelled(new_frame(arrays, self._groups.labels, heading))

    aggregate = agg

    def _in_first_order(self, results: list[Any]) -> Any:
        """Results that have the groups' own rows, in the order of the labels. Those that repeat come together, if any row has moved."""
        whole, labels = pd.concat(results), self._owner._index[self._groups.codes >= 0]
        return whole if whole._index.equals(labels) else whole._take(places_of(whole._index, labels.unique()))

    def apply(self, func: Any, *args: Any, include_groups: bool = False, **kwargs: Any) -> Any:
        if include_groups:
            fail(ValueError, "`include_groups=True` is no longer in pandas", "Pick the columns: `groupby(key)[columns].apply(...)`.")
        if isinstance(func, str):
            return call(func, self, args, kwargs)
        values, labels = self._values, self._groups.labels
        pieces = self._pieces(values)
        results = [func(piece, *args, **kwargs) for _, piece in pieces]
        first = next((result for result in results if result is not None), None)
        name = values.name if values.ndim == 1 else None
        if not results or first is None and values.ndim == 2:
            return values._take(slice(0), 0, labels[:0]) if not results else pd.DataFrame()
        if isinstance(first, dict) and values.ndim == 1:
            results, first = [pd.Series(result) for result in results], pd.Series(first)
        if not isinstance(first, Labelled):
            result = new_series(from_items(results), labels, name)
            return result if self._as_index else result.to_frame("").set_axis([name], axis=1).reset_index()
        if first.ndim < values.ndim and all(result is not None and result._index.equals(first._index) for result in results):
            shared_name = first.name if all(result.name == first.name for result in results) else None
            columns = first._index if first._index._names != [None] else first._index._named([shared_name])
            return self._labelled(pd.DataFrame(results, labels, columns))
        if self._group_keys and not self._as_index and values.ndim == 1:
            unsupported("`apply` to one column with `as_index=False`, where it gives several values", "Use `.reset_index()` on the result.")
        if self._group_keys and self._as_index:
            result = pd.concat(results, keys=labels)
        elif not self._group_keys and all(x is not None and x._index.equals(y._index) for x, (_, y) in zip(results, pieces, strict=True)):
            result = self._in_first_order(results)
        else:
            result = pd.concat(results)
        return result._named(name) if result.ndim == values.ndim == 1 else result

    def transform(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        values = self._values
        if isinstance(func, str):
            result = call(func, self._of(values), args, kwargs)
            return result._gather(self._groups.codes, 0, values._index) if func in _SUMMARIES else result
        if values.ndim == 2:
            return values._like([self._of(line).transform(func, *args, **kwargs)._column for line in values._lines(0)])
        parts = []
        for _, piece in self._pieces(values):
            result = func(piece, *args, **kwargs)
            parts.append(conformed(result._column if isinstance(result, pd.Series) else result, piece._index))
        if not parts:
            return values.copy()
        return values._like([concatenate(parts).take_or_missing(inverse(np.concatenate(self._groups.rows()), len(values)))])

    def filter(self, func: Any, dropna: bool = True, *args: Any, **kwargs: Any) -> Any:
        passes = np.array([bool(func(piece, *args, **kwargs)) for _, piece in self._pieces(self._whole)] + [False])
        kept = passes[self._groups.codes]
        return self._whole._filter(kept) if dropna else self._whole._each(lambda column: column.masked(~kept))

    def _positions(self, n: int, from_end: bool) -> Any:
        groups = self._groups
        kept = groups.positions(from_end) < n if n >= 0 else groups.positions(not from_end) >= -n
        return self._whole._filter(kept & (groups.codes >= 0))

    def head(self, n: int = 5) -> Any:
        return self._positions(n, False)

    def tail(self, n: int = 5) -> Any:
        return self._positions(n, True)

    def nth(self, n: Any) -> Any:
        groups, wanted = self._groups, as_labels(n)
        return self._whole._filter(
            (np.isin(groups.positions(), wanted) | np.isin(-1 - groups.positions(True), wanted)) & (groups.codes >= 0)
        )

    def sample(self, n: int | None = None, frac: float | None = None, replace: bool = False, *, random_state: Any = None) -> Any:
        source = random_source(random_state)
        return self._whole._take(
            np.concatenate([rows[draw_rows(len(rows), n, frac, replace, None, source)] for rows in self._groups.rows()])
        )

    def _numbering(self, values: Any) -> Any:
        return new_series(numbers(values).masked(self._groups.codes < 0), self._owner._index)

    def cumcount(self, ascending: bool = True) -> Any:
        return self._numbering(self._groups.positions(not ascending))

    def ngroup(self, ascending: bool = True) -> Any:
        return self._numbering(self._groups.codes if ascending else len(self) - 1 - self._groups.codes)

    def rank(self, method: str = "average", ascending: bool = True, na_option: str = "keep", pct: bool = False) -> Any:
        return self._values._each(lambda column: self._groups.rank(column, method, ascending, na_option, pct))

    def shift(self, periods: int = 1, *, fill_value: Any = None) -> Any:
        places = self._groups.shift(periods)
        return self._values._each(lambda column: take_filled(column, places, fill_value))

    def diff(self, periods: int = 1) -> Any:
        places = self._groups.shift(periods)
        return self._values._each(lambda column: difference(column, places))

    def pct_change(self, periods: int = 1) -> Any:
        return self._values / self.shift(periods) - 1

    def ffill(self, limit: int | None = None) -> Any:
        return self._values._each(lambda column: self._groups.fill(column, False, limit))

    def bfill(self, limit: int | None = None) -> Any:
        return self._values._each(lambda column: self._groups.fill(column, True, limit))


class _Groups(dict):
    def __repr__(self) -> str:
        return repr({key: labels.tolist() for key, labels in self.items()})


class _GroupPlotter:
    """Series share their axes, each under its key. A frame gets a figure."""

    def __init__(self, groups: GroupBy) -> None:
        self._groups = groups

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self._groups.apply(lambda piece: piece.plot(*args, **options))

    def __getattr__(self, kind: str) -> Any:
        return lambda *args, **options: self._groups.apply(lambda piece: getattr(piece.plot, kind)(*args, **options))


class _EachGroup:
    """A window or a resampler within each group."""

    def __init__(self, groups: GroupBy, make: Any, resamples: bool) -> None:
        self._groups, self._make, self._resamples = groups, make, resamples

    def __getitem__(self, key: Any) -> Any:
        def picked(piece: Any) -> Any:
            window = self._make(piece)
            return window[key] if self._resamples else window._labelled_by_time()[key]

        return _EachGroup(self._groups, picked, self._resamples)

    def __getattr__(self, name: str) -> Any:
        groups = self._groups
        if groups._values.ndim == 2 and name in groups._values and not hasattr(GroupBy, name):
            return self[name]

        def method(*args: Any, **kwargs: Any) -> Any:
            results = [getattr(self._make(groups._values._take(rows)), name)(*args, **kwargs) for rows in groups._groups.rows()]
            labels = groups._groups.labels
            if any(key.kind == "category" and key.isna().any() for key in labels._keys()):
                unsupported("windows in groups of categories with `dropna=False`", "Give the missing values a category.")
            if not self._resamples and results and not len(results[-1]):
                unsupported("windows in groups of which the last is empty", "Use `observed=True`.")
            if not groups._groups.is_sorted and not self._resamples:
                order = groups._groups.by_first_rows()
                results, labels = [results[k] for k in order], labels._take(order)
            return pd.concat(results, keys=labels)

        return method


class Resampler(GroupBy):
    """Groups that are periods of time, also those without a row."""

    def asfreq(self, fill_value: Any = None) -> Any:
        return self._values.reindex(self._groups.labels, fill_value=fill_value)

    def _fill(self, method: str, limit: int | None) -> Any:
        values, labels = self._values, self._groups.labels
        sources = pd.Series(np.arange(len(values)), values._index).reindex(labels, method=method).fillna(-1).astype(int)
        if limit is not None:
            filled = pd.Series(~labels.isin(values._index), labels)[:: 1 if method == "ffill" else -1]
            sources = sources.where(filled.groupby(sources).cumsum() <= limit, -1)
        return values._gather(sources.to_numpy(), 0, labels)

    def ffill(self, limit: int | None = None) -> Any:
        return self._fill("ffill", limit)

    def bfill(self, limit: int | None = None) -> Any:
        return self._fill("bfill", limit)

    def interpolate(self, method: str = "linear", **options: Any) -> Any:
        values, labels = self._values, self._groups.labels
        return values.reindex(values._index.union(labels)).interpolate(method, **options).reindex(labels)

    def apply(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        return self.agg(func, *args, **kwargs)


def _counting_method(how: str) -> Any:
    def method(self: Any, numeric_only: bool = False, min_count: int = 0, skipna: bool = True) -> Any:
        if not skipna and how in ("first", "last"):
            unsupported(f"`{how}(skipna=False)`", "Use `.nth(...)`.")
        return self._reduce(how, numeric_only, skipna, min_count=min_count)

    return method


def _plain_method(how: str) -> Any:
    def method(self: Any, numeric_only: bool = False, skipna: bool = True) -> Any:
        return self._reduce(how, numeric_only, skipna)

    return method


def _spread_method(how: str) -> Any:
    def method(self: Any, ddof: int = 1, *, numeric_only: bool = False, skipna: bool = True) -> Any:
        return self._reduce(how, numeric_only, skipna, ddof=ddof)

    return method


def _running_method(how: str) -> Any:
    def method(self: Any, numeric_only: bool = False, *, skipna: bool = True) -> Any:
        return self._values._numeric(numeric_only)._each(lambda column: self._groups.scan(how[3:], column, skipna))

    return method


def _define_methods() -> None:
    families = {
        "sum prod min max first last": _counting_method,
        "mean median skew kurt": _plain_method,
        "var std sem": _spread_method,
        "cumsum cumprod cummin cummax": _running_method,
    }
    for names, make in families.items():
        for name in names.split():
            setattr(GroupBy, name, make(name))


_define_methods()
