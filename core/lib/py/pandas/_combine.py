"""Putting frames together: end to end, side by side, and by keys."""

from typing import Any

import numpy as np
from _drawbook import fail, word

import pandas as pd

from ._arguments import axis_number, is_bool, is_many, unsupported
from ._base import Labelled, conformed, new_frame, new_series
from ._column import TIMES, Column, concatenate, numbers, texts
from ._index import append_all, as_range, common_names, counting, make_index
from ._keys import duplicated
from ._lookup import align, either, join_rows, joint_index, labels_index, takes_all
from ._origins import origin_of


def _stacked(pieces: list[Column | None], sizes: list[int]) -> Column:
    """None stands for missing values."""
    if {None if piece is None else piece.kind for piece in pieces} == {"bool", "int"}:  # which series would make objects
        return numbers(np.concatenate([piece.data for piece in pieces if piece is not None]))
    whole = concatenate([piece for piece in pieces if piece is not None])
    if all(piece is not None for piece in pieces):
        return whole
    present = np.repeat(np.array([piece is not None for piece in pieces]), sizes)
    return whole.take_or_missing(np.where(present, present.cumsum() - 1, -1))


def _appended(indexes: list[Any]) -> Any:
    labels = append_all(indexes)
    are_objects = labels.nlevels == 1 and labels._labels.span is None and labels._column.dtype_name == "object" and len(labels)
    return labels._like(labels._column.as_constructed()) if are_objects else labels


def keyed(keys: Any, indexes: list[Any]) -> Any:
    """Indexes end to end, each under its key."""
    outer = keys._take(np.repeat(np.arange(len(keys)), [len(index) for index in indexes]))
    inner = _appended(indexes)
    is_shared = all(index.equals(indexes[0]) for index in indexes)
    origins = indexes[0]._origins() if is_shared else inner._labels.origins or [origin_of(inner._column)]
    return outer._beside(inner, keys._origins() + origins)


def concat(
    objs: Any, *, axis: Any = 0, join: str = "outer", ignore_index: bool = False, keys: Any = None,
    names: Any = None, verify_integrity: bool = False, sort: bool | None = None, copy: Any = None,
) -> Any:  # fmt: skip
    """Puts series or frames end to end, or side by side with `axis=1`.

    Example:
        import pandas as pd
        pd.concat([pd.Series([1, 2], name="a"), pd.Series([3, 4], name="b")], axis=1)
    """
    if isinstance(objs, Labelled):
        fail(TypeError, "`concat` takes a list of series or frames", "Write `pd.concat([a, b])`.")
    if isinstance(objs, dict):
        keys = list(objs) if keys is None else keys
        objs = [objs[key] for key in keys]
    objs, axis = list(objs), axis_number(axis)
    parts = [part for part in objs if part is not None]
    if not parts:
        fail(ValueError, "No objects to concatenate")
    if not all(isinstance(part, Labelled) for part in parts):
        fail(TypeError, "`concat` takes only series and frames")
    if keys is not None:
        keys = keys if isinstance(keys, pd.Index) else labels_index(list(keys))
        if len(keys) != len(objs):
            fail(ValueError, f"there are {len(keys)} keys for {len(objs)} objects")
        keys = keys[np.array([part is not None for part in objs])]
    are_series = all(part.ndim == 1 for part in parts)
    if axis or not are_series:
        unnamed = iter(range(len(parts)) if axis else [0] * len(parts))
        parts = [part if part.ndim == 2 else part.to_frame(next(unnamed) if part.name is None else part.name) for part in parts]
    indexes = [part._axis(axis) for part in parts]
    if ignore_index:
        labels = counting(sum(map(len, indexes)))
    elif keys is None:
        labels = (
            counting(len(parts)) if axis and are_series and all(part is None or part.name is None for part in objs) else _appended(indexes)
        )
    else:
        labels = keys if axis and are_series else keyed(keys, indexes)
        labels = labels._named([*(names or []), *labels._names[len(names or []) :]])
    if verify_integrity and not labels.is_unique:
        fail(ValueError, f"these labels occur more than once: {labels[labels.duplicated()].unique().tolist()}")
    if are_series and not axis:
        name = parts[0].name if all(part.name == parts[0].name for part in parts) else None
        return new_series(concatenate([part._column for part in parts]), labels, name)
    others = [part._axis(1 - axis) for part in parts]
    if not axis and len({index.nlevels for index in others if len(index)}) > 1:
        unsupported("`concat` of frames whose columns have different numbers of levels", "Flatten them with `.columns.to_flat_index()`.")
    if axis and not all(index.equals(others[0]) for index in others) and not all(index.is_unique for index in others):
        unsupported("matching rows by labels that repeat", "`.reset_index(drop=True)` numbers them afresh.")
    sorts = sort or sort is None and all(isinstance(index, pd.DatetimeIndex) for index in others) and not others[0].equals(others[-1])
    shared = joint_index(others, word(join, "`join`", "outer", "inner"), bool(sorts))
    if axis:
        return new_frame([column for part in parts for column in part.reindex(shared)._arrays], shared, labels)
    places = [range(len(shared)) if index.equals(shared) else index.get_indexer(shared).tolist() for index in others]
    pieces = [[part._arrays[k] if k >= 0 else None for k in found] for part, found in zip(parts, places, strict=True)]
    sizes = [len(part) for part in parts]
    return new_frame([_stacked(list(column), sizes) for column in zip(*pieces, strict=True)], labels, shared)


def _key_columns(frame: Any, labels: Any) -> tuple[list[Column], list[Any]]:
    labels = labels if isinstance(labels, (list, tuple)) else [labels]
    columns = [conformed(pd.Series(key)._column, frame._index) if is_many(key) else frame._key_column(key) for key in labels]
    return columns, [None if is_many(key) else key for key in labels]


def _check_keys(left: list[Column], right: list[Column], validate: str | None, by_type: bool) -> None:
    if len(left) != len(right):
        fail(ValueError, f"there are {len(left)} keys on the left, but {len(right)} on the right")
    for a, b in zip(left, right, strict=True):
        kinds = [column.decoded().inferred().kind if column.pool is not None else column.kind for column in (a, b)]
        families = {kind if kind in ("str", *TIMES) else "number" for kind in kinds}
        has_values = all(len(key.known() if key.kind == "object" else key) for key in (a, b))
        if not by_type or not has_values or len(families) == 1 or "object" in kinds:
            continue
        hint = "Convert one side with `.astype(...)`."
        if {a.kind, b.kind} <= {"object", "str"} or "category" in (a.kind, b.kind):
            unsupported("a merge of objects or categories with keys of another type", hint)
        if "bool" not in kinds:
            fail(ValueError, f"keys of {a.dtype_name} cannot be merged with keys of {b.dtype_name}", hint)
    if validate is not None:
        word(validate, "`validate`", "1:1", "1:m", "m:1", "m:m", "one_to_one", "one_to_many", "many_to_one", "many_to_many")
        for side, keys, count in zip(("left", "right"), (left, right), validate.replace("_to_", ":").split(":"), strict=True):
            if count in ("1", "one") and duplicated(keys, "first").any():
                fail(ValueError, f"the keys on the {side} repeat, so this is no {validate} merge")


def _as_shared_type(key: Column, other: Column) -> Column:
    """What a key on the left turns into, if that on the right has another type."""
    if key.kind == "category":
        is_same = other.kind == "category" and key.detail == other.detail and set(key.pool.tolist()) == set(other.pool.tolist())
        return key if is_same else key.decoded()
    is_mixed = {key.kind, other.kind} in ({"bool", "int"}, {"bool", "float"})
    return key.as_objects() if other.kind == "category" or is_mixed or (key.kind, other.dtype_name) == ("str", "object") else key


def _suffixed(left: Any, right: Any, suffixes: Any) -> Any:
    shared = set(left) & set(right)
    if shared and not any(suffixes):
        fail(ValueError, f"both sides have the columns {sorted(shared, key=str)}", "Give suffixes to tell them apart.")
    if not shared:
        return left.append(right)
    sides = zip((left, right), suffixes, strict=True)
    names = [f"{label}{suffix}" if label in shared and suffix else label for labels, suffix in sides for label in labels]
    if len(set(names)) < len(set(left)) + len(set(right)):
        fail(ValueError, f"the suffixes {tuple(suffixes)} would give a column the name of another", "Give other `suffixes=`.")
    return labels_index(names)


def merge(
    left: Any, right: Any, how: str = "inner", on: Any = None, left_on: Any = None, right_on: Any = None,
    left_index: bool = False, right_index: bool = False, sort: bool = False, suffixes: Any = ("_x", "_y"),
    copy: Any = None, indicator: Any = False, validate: str | None = None,
) -> Any:  # fmt: skip
    """Pairs the rows of two frames whose keys agree.

    Example:
        import pandas as pd
        counts = pd.DataFrame({"site": ["north", "south", "north"], "count": [12, 7, 9]})
        pd.merge(counts, pd.DataFrame({"site": ["north", "south"], "area": [3.5, 2.0]}), on="site")
    """
    word(how, "`how`", "inner", "left", "right", "outer", "cross", "left_anti", "right_anti")
    if any(not isinstance(side, Labelled) or side.ndim == 1 and side.name is None for side in (left, right)):
        fail(ValueError, "`merge` needs frames, or series that have a name")
    left, right = (side if side.ndim == 2 else side.to_frame() for side in (left, right))
    if left._heading.nlevels != right._heading.nlevels:
        levels = f"{left._heading.nlevels} on the left and {right._heading.nlevels} on the right"
        fail(ValueError, f"columns can only be merged if their labels have as many levels, but there are {levels}")
    if how == "cross":
        rows = np.arange(len(left) * len(right))
        on_left, on_right = np.divmod(rows, max(len(right), 1))
        return _joined(left, right, on_left, on_right, {}, counting(len(rows)), suffixes, indicator)
    if on is None and left_on is None and right_on is None and not left_index and not right_index:
        on = left._heading.intersection(right._heading).tolist()
        if not on:
            fail(ValueError, "the frames share no column to merge on", "Name the keys with `left_on=` and `right_on=`.")
    if on is not None:
        left_on = right_on = on
    if (left_on is None) != left_index or (right_on is None) != right_index:
        fail(ValueError, "each side needs its keys, either by name or as its index")
    a, left_names = (left._index._keys(), left._index._names) if left_index else _key_columns(left, left_on)
    b, right_names = (right._index._keys(), right._index._names) if right_index else _key_columns(right, right_on)
    if left_index and right_index and len(a) != len(b):
        index, *places = align(left._index, right._index, how)
        on_left, on_right = (np.arange(len(index)) if rows is None else rows for rows in places)
        return _joined(left, right, on_left, on_right, {}, index, suffixes, indicator)
    _check_keys(a, b, validate, not (left_index and right_index))
    for x, y, name, right_name in zip(a, b, left_names, right_names, strict=True):
        if name != right_name and name in right and x.kind in ("category", "object") and y.kind == "str":
            right = right.astype({name: object})  # pandas converts the column of that name, though it is no key
        if not left_index and name in left and (plain := _as_shared_type(x, y)) is not x:
            left = left._like([plain if column is x else column for column in left._arrays])
            a = [plain if column is x else column for column in a]
    if left_index and right_index and len({key[0].kind in TIMES for key in (a, b)}) > 1 and len(left) and len(right):
        unsupported("a join of dates with other labels", "Convert one index, as with `pd.to_datetime`.")
    kinds = {key.decoded().kind for key in (a[0], b[0])}
    if left_index and right_index and "int" in kinds and any(key.kind == "object" and key.test(is_bool).any() for key in (a[0], b[0])):
        unsupported("a join of numbers with labels among which are True or False", "Convert one index with `.astype(...)`.")
    if "str" in kinds and kinds & {"bool", "int", "float"} and ("bool" in kinds or how == "outer") and len(left) and len(right):
        unsupported("this join of text with numbers or with True and False", "Convert one side with `.astype(...)`.")
    try:
        on_left, on_right = join_rows(a, b, how.removesuffix("_anti"), sort)
    except TypeError:
        unsupported("a sorted join of keys whose types have no order in common", "Convert them with `.astype(...)`.")
    if how.endswith("_anti"):
        alone = (on_left < 0) | (on_right < 0)
        on_left, on_right = on_left[alone], on_right[alone]
    keys, levels = {}, {}
    for x, y, left_name, right_name in zip(a, b, left_names, right_names, strict=True):
        if left_index != right_index:
            keys[right_name if left_index else left_name] = (
                either(y, x, on_right, on_left) if left_index else either(x, y, on_left, on_right)
            )
        elif not left_index and left_name is None and right_name is None:
            keys[f"key_{len(keys)}"] = either(x, y, on_left, on_right), None
        elif left_index or left_name is not None and left_name == right_name:
            is_level = left_index or left_name in left._index._names and left_name in right._index._names
            (levels if is_level else keys)[len(levels) if is_level else left_name] = either(x, y, on_left, on_right), left_name
    if left_index != right_index:
        source, places = (right, on_right) if left_index else (left, on_left)
        if (places < 0).any():
            index = make_index([level.take_or_missing(places) for level in source._index._keys()], source._index._names)
        else:  # a key that is a level of the index then needs no column
            index = source._index._take(places)
            keys = {name: key for name, key in keys.items() if name not in index._names}
        return _joined(left, right, on_left, on_right, keys, index, suffixes, indicator)
    index = make_index([level for level, _ in levels.values()], [name for _, name in levels.values()]) if levels else counting(len(on_left))
    if left_index and index.equals(left._index):
        index = left._index.astype(object) if "str" in kinds and kinds & {"int", "float"} else left._index
    are_ranges = left_index and all(isinstance(x, pd.RangeIndex) for x in (left._index, as_range(right._index), as_range(index)))
    if are_ranges and how == "outer" and not left._index.equals(right._index):
        index = as_range(index)._named(common_names([left._index, right._index]))
    right = right.drop(columns=[name for name in keys if name in left or name in left._index._names], errors="ignore")
    return _joined(left, right, on_left, on_right, {name: key for name, (key, _) in keys.items()}, index, suffixes, indicator)


def _joined(left: Any, right: Any, on_left: Any, on_right: Any, keys: dict[Any, Column], index: Any, suffixes: Any, indicator: Any) -> Any:
    arrays = []
    for side, places in ((left, on_left), (right, on_right)):
        is_whole = takes_all(places, len(side))
        for label, column in zip(side._heading, side._arrays, strict=True):
            is_key = label in keys and (side is left or label not in left)
            arrays.append(keys[label] if is_key else column if is_whole else column.take_or_missing(places))
    result = new_frame(arrays, index, _suffixed(left._heading, right._heading, suffixes))
    for place, (label, column) in enumerate(keys.items()):
        if label is not None and label not in left and label not in right:
            result.insert(place, label, column)
    if indicator:
        codes = np.where(on_right < 0, 0, np.where(on_left < 0, 1, 2))
        result[indicator if isinstance(indicator, str) else "_merge"] = Column(
            "category", codes, texts(["left_only", "right_only", "both"]), False
        )
    return result
