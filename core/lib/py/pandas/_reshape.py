"""Between long and wide forms."""

from typing import Any

import numpy as np
from _drawbook import fail

import pandas as pd

from ._applying import name_of_function
from ._arguments import UNSET, as_labels, is_list_like, is_many, unsupported
from ._base import in_one_type, new_frame, new_series
from ._column import TIMES, Column, concatenate, from_items, numbers
from ._dtypes import cast, categorize, take_fitting
from ._index import make_index
from ._keys import group_codes, inverse, match
from ._lookup import joint_index, labels_index
from ._origins import Origin
from ._summaries import summarise


def _laid_out(index: Any, levels: list[int]) -> tuple[Any, Any, list[Origin]]:
    """For some levels, a code for each label, the distinct labels in order, and their origins."""
    labels = index._pick_levels(levels)
    try:
        origins = [index._origins()[k].in_use(index._keys()[k]) for k in levels]
        keys = [numbers(match([origin.values()], [level])) for origin, level in zip(origins, labels._keys(), strict=True)]
    except TypeError:
        unsupported("reshaping by labels whose types have no order in common", "Convert them to one type first.")
    codes, firsts = group_codes(keys, True)
    return codes, labels._take(firsts)._with_origins(origins), origins


def _crossed(outer: Any, inner: Any, inner_origins: list[Origin] | None = None) -> Any:
    first, second = np.divmod(np.arange(len(outer) * len(inner)), max(len(inner), 1))
    return outer._take(first)._beside(inner._take(second), outer._origins() + (inner_origins or inner._origins()))


def unstack(owner: Any, level: Any, fill_value: Any) -> Any:
    index = owner._index
    if index.nlevels == 1:
        if owner.ndim == 1:
            fail(ValueError, "`unstack` needs an index with several levels")
        if not index.is_unique:
            fail(ValueError, "rows whose labels repeat cannot be unstacked", "`.reset_index(drop=True)` numbers them afresh.")
        return new_series(in_one_type(owner._arrays), _crossed(owner._heading, index))
    moved = index._level_numbers(level)
    kept = [k for k in range(index.nlevels) if k not in moved]
    if not kept:
        unsupported("unstacking every level")
    rows, row_labels, _ = _laid_out(index, kept)
    columns, column_labels, origins = _laid_out(index, moved)
    if len(moved) > 1:
        columns, firsts = group_codes([numbers(columns)])
        column_labels = index._pick_levels(moved)._take(firsts)
    places = inverse(columns * len(row_labels) + rows, len(column_labels) * len(row_labels))
    if (places >= 0).sum() < len(index):
        fail(ValueError, "Index contains duplicate entries, cannot reshape", "`pivot_table` summarises the values that share a cell.")
    arrays = []
    for column in owner._arrays:
        whole = take_fitting(column, places, fill_value)
        arrays += [whole.with_data(data) for data in whole.data.reshape(len(column_labels), len(row_labels))]
    return new_frame(arrays, row_labels, column_labels if owner.ndim == 1 else _crossed(owner._heading, column_labels, origins))


def stack(frame: Any, level: Any) -> Any:
    heading = frame._heading
    moved = heading._level_numbers(level)
    inner = heading._pick_levels(moved)
    if not heading.is_unique:
        fail(ValueError, "columns whose labels repeat cannot be stacked")
    steps, firsts = group_codes(inner._keys())
    index, size = _crossed(frame._index, inner._take(firsts)), len(frame)
    rows, step = np.divmod(np.arange(len(index)), max(len(firsts), 1))

    def gathered(sources: Any) -> Column:
        found = np.full(len(firsts), -1)
        found[steps[sources]] = np.arange(len(sources))
        whole = concatenate([frame._arrays[k] for k in sources] or [numbers(np.zeros(0))])
        return whole.take_or_missing(np.where(found[step] < 0, -1, found[step] * size + rows))

    if len(moved) == heading.nlevels:
        return new_series(gathered(np.arange(len(heading))).as_constructed(), index)
    rest = heading._without_levels(moved)
    codes, kept = group_codes(rest._keys())
    return new_frame([gathered(np.flatnonzero(codes == k)) for k in range(len(kept))], index, rest._take(kept))


def melt(
    frame: Any, id_vars: Any = None, value_vars: Any = None, var_name: Any = None, value_name: Any = "value", *, ignore_index: bool = True
) -> Any:
    """Turns columns into rows of a name and a value.

    Example:
        import pandas as pd
        pd.melt(pd.DataFrame({"id": [1, 2], "before": [5, 6], "after": [7, 9]}), id_vars="id")
    """
    if value_name in frame:
        fail(ValueError, f"the frame already has a column {value_name!r}", "Give another `value_name=`.")
    ids = [] if id_vars is None else list(id_vars) if is_list_like(id_vars) else [id_vars]
    if len(frame[ids]._arrays) > len(ids):
        fail(ValueError, "`id_vars` names a column that occurs more than once", "Rename them first.")
    values = frame if value_vars is None else frame[list(value_vars) if is_list_like(value_vars) else [value_vars]]
    values = values.drop(columns=ids, errors="ignore")
    sources, rows = np.divmod(np.arange(values.size), max(len(frame), 1))
    result, heading = frame[ids]._take(rows), values._heading
    default = ["variable"] if heading.nlevels == 1 else [f"variable_{k}" for k in range(heading.nlevels)]
    names = as_labels(var_name) if var_name is not None else default if None in heading._names else heading._names
    kept = [column.as_constructed() for column in result._arrays]
    arrays = [*kept, *heading._take(sources)._keys(), concatenate(values._arrays or [numbers(np.zeros(0))]).as_constructed()]
    return new_frame(arrays, result._index, labels_index([*ids, *names, value_name]))._renumbered(ignore_index)


def pivot(data: Any, *, columns: Any, index: Any = UNSET, values: Any = UNSET) -> Any:
    """Spreads a column's values over new columns, where each cell has at most one.

    Example:
        import pandas as pd
        df = pd.DataFrame({"id": [1, 1, 2, 2], "when": ["a", "b", "a", "b"], "x": [5, 7, 6, 9]})
        pd.pivot(df, index="id", columns="when", values="x")
    """
    columns = as_labels(columns)
    keys = columns if index is UNSET else as_labels(index) + columns
    long = data.set_index(keys, drop=values is UNSET, append=index is UNSET)
    if values is not UNSET:
        long = long[values]
        if long.ndim == 2:
            whole = concatenate(long._arrays)
            long = long._like([whole.with_data(data) for data in whole.data.reshape(len(long._arrays), len(long))])
    return long.unstack(list(range(-len(columns), 0)))


def _margin_label(name: str, depth: int) -> Any:
    return name if depth == 1 else (name,) + ("",) * (depth - 1)


def _with_margins(table: Any, data: Any, rows: list[Any], columns: list[Any], values: Any, aggfunc: Any, name: str) -> Any:
    """For the table of one column of values, or of several without `columns`."""

    def summary(keys: list[Any]) -> Any:
        return data.groupby(keys or np.zeros(len(data), int))[values].agg(aggfunc)

    total = summary([])
    if aggfunc in ("mean", "sum"):  # a whole column is added up in another order than a group
        total = total._like([from_items([summarise(aggfunc, column)]) for column in data[as_labels(values)]._arrays])
    table = table.set_axis(_plain(table._index)).set_axis(_plain(table._heading), axis=1)
    if columns:
        table[_margin_label(name, len(columns))] = summary(rows).reindex(table._index)._column
        by_column = summary(columns).reindex(table._heading[:-1])
        total = pd.DataFrame([by_column.tolist() + total.tolist()], columns=table._heading)
    last = labels_index([_margin_label(name, len(rows))])._named(table._index._names)
    return pd.concat([table, total.reindex(columns=table._heading).set_axis(last)])


def _plain(labels: Any) -> Any:
    return make_index([level.as_objects() if level.kind in TIMES else level.decoded() for level in labels._keys()], labels._names)


def pivot_table(
    data: Any, values: Any = None, index: Any = None, columns: Any = None, aggfunc: Any = "mean", fill_value: Any = None,
    margins: bool = False, dropna: bool = True, margins_name: str = "All", observed: bool = True, sort: bool = True,
) -> Any:  # fmt: skip
    """Summarises values for each pair of a row's key and a column's key.

    Example:
        import pandas as pd
        df = pd.DataFrame({"site": ["n", "n", "s", "s", "s"], "year": [1, 2, 1, 2, 2], "x": [5, 7, 6, 9, 4]})
        pd.pivot_table(df, values="x", index="site", columns="year")
    """
    if isinstance(aggfunc, list):
        options = (fill_value, margins, dropna, margins_name, observed, sort)
        tables = [pivot_table(data, values, index, columns, function, *options) for function in aggfunc]
        return pd.concat(tables, axis=1, keys=[name_of_function(function) for function in aggfunc])
    rows, columns = ([] if keys is None else list(keys) if isinstance(keys, (list, tuple)) else [keys] for keys in (index, columns))
    groups = data.groupby(rows + columns, observed=observed, sort=sort, dropna=dropna)
    labels = (list(aggfunc) if isinstance(aggfunc, dict) else groups._values._heading.tolist()) if values is None else as_labels(values)
    table = groups[labels].agg(aggfunc)
    if table.ndim == 1:
        return table.unstack(list(range(-len(columns), 0)), fill_value) if rows and columns else table
    table = table.dropna(how="all") if dropna else table
    if rows and columns:
        table = table.unstack(list(range(-len(columns), 0)), fill_value)
    table = table.sort_index(axis=1) if sort else table
    table = table if fill_value is None else table.fillna(fill_value)
    if margins:
        if not rows or isinstance(aggfunc, dict) or len(columns) > 1:
            unsupported("`margins=` without `index=`, with a dict of functions, or with several `columns=`")
        used = [key for key in rows + columns + labels if not is_many(key) and key in data]
        complete = data.dropna(subset=used) if dropna else data
        if not len(complete):
            unsupported("`margins=` where every row has a missing value")
        if columns:
            names = table._heading.get_level_values(0).unique()
            parts = [_with_margins(table[name], complete, rows, columns, name, aggfunc, margins_name) for name in names]
            if any(part._arrays[-1].kind == "float" for part in parts):  # the last row has one type, but for its totals
                for part in parts:
                    part._arrays[:-1] = [cast(column, float) if column.kind == "int" else column for column in part._arrays[:-1]]
            table = pd.concat(parts, axis=1, keys=names)
        else:
            table = _with_margins(table, complete, rows, [], labels, aggfunc, margins_name)
    if values is not None and not is_many(values) and table._heading.nlevels > 1:
        table = table.droplevel(0, axis=1)
    table = table if rows else table.T
    return table.dropna(how="all", axis=1) if dropna else table


def crosstab(
    index: Any, columns: Any, values: Any = None, rownames: Any = None, colnames: Any = None, aggfunc: Any = None,
    margins: bool = False, margins_name: str = "All", dropna: bool = True, normalize: Any = False,
) -> Any:  # fmt: skip
    """Counts each pair of values.

    Example:
        import pandas as pd
        pd.crosstab(pd.Series(["ill", "well", "ill"], name="state"), pd.Series(["+", "-", "-"], name="test"), margins=True)
    """
    if (values is None) != (aggfunc is None):
        fail(ValueError, "`values` and `aggfunc` go together")
    sides: list[Any] = [keys if isinstance(keys, list) and keys and is_list_like(keys[0]) else [keys] for keys in (index, columns)]
    given = sides[0] + sides[1]
    indexes = [key._index for key in given if isinstance(key, pd.Series)]
    if len(indexes) > 1 and not all(index.is_unique for index in indexes):
        fail(ValueError, "`crosstab` cannot pair rows whose labels repeat", "`.reset_index(drop=True)` numbers them afresh.")
    data = pd.DataFrame(dict(enumerate(given)), joint_index(indexes, "inner") if indexes else None)
    data["values"] = 0 if values is None else values
    keys = list(range(len(given)))
    summary, fill = ("count", 0) if values is None else (aggfunc, None)
    table = pivot_table(data, "values", keys[: len(sides[0])], keys[len(sides[0]) :], summary, fill, margins, dropna, margins_name, dropna)
    for axis, (side, names, stem) in enumerate(zip(sides, (rownames, colnames), ("row", "col"), strict=True)):
        own = [f"{stem}_{k}" if getattr(key, "name", None) is None else key.name for k, key in enumerate(side)]
        table = table.rename_axis(list(names or own), axis=axis)
    return table if normalize is False else _normalized(table, normalize, margins)


def _normalized(table: Any, normalize: Any, margins: bool) -> Any:
    body = table.iloc[:-1, :-1] if margins else table
    if normalize is True or normalize == "all":
        return (table / body.sum().sum()).fillna(0)
    if normalize not in ("index", "columns", 0, 1):
        fail(ValueError, f'`normalize` must be True, "all", "index" or "columns", not {normalize!r}')
    if normalize in ("columns", 1):
        return _normalized(table.T, "index", margins).T
    table = table.iloc[:, :-1] if margins else table
    return table.div(table.sum(axis=1), axis=0).fillna(0)


def get_dummies(
    data: Any,
    prefix: Any = None,
    prefix_sep: str = "_",
    dummy_na: bool = False,
    columns: Any = None,
    *,
    drop_first: bool = False,
    dtype: Any = bool,
) -> Any:
    """A column of True and False for each category.

    Example:
        import pandas as pd
        pd.get_dummies(pd.Series(["a", "b", "a"]), dtype=int)
    """
    if isinstance(data, pd.DataFrame):
        labels = data.select_dtypes(["object", "category"])._heading.tolist() if columns is None else list(columns)
        if any(data[label].ndim == 2 for label in labels):
            unsupported("`get_dummies` where several columns have one name", "Rename them first.")
        if not isinstance(prefix, dict):
            prefix = dict(zip(labels, labels if prefix is None else prefix if is_many(prefix) else [prefix] * len(labels), strict=True))
        parts = [get_dummies(data[label], prefix[label], prefix_sep, dummy_na, drop_first=drop_first, dtype=dtype) for label in labels]
        return pd.concat([data.drop(columns=labels), *parts], axis=1)
    series = pd.Series(data)
    column = categorize(series._column)
    codes = np.append(np.arange(len(column.pool)), -1)[int(drop_first) : len(column.pool) + dummy_na]
    labels = series._column.take(match([series._column], [column.pool])) if series._column.dtype_name == "object" else column.pool
    names = make_index([(labels if labels.inferred().is_numeric else column.pool).take_or_missing(codes)])
    arrays = [cast(numbers(column.data == code), dtype or bool) for code in codes]
    return new_frame(arrays, series._index, names if prefix is None else labels_index([f"{prefix}{prefix_sep}{name}" for name in names]))
