"""`.str`: Python's methods of text, called once for each distinct value."""

from typing import Any

import numpy as np
from _drawbook import fail

import pandas as pd

from ._arguments import UNSET, is_list_like, unsupported
from ._base import conformed, new_frame
from ._column import SUMMARIES, Column, numbers, texts
from ._dtypes import put, refuse_dtypes
from ._functions import in_form_of
from ._index import counting, make_index
from ._lookup import labels_index
from ._scalars import is_missing

_SAME = "capitalize casefold center find index ljust lower lstrip removeprefix removesuffix rfind rindex rjust rstrip".split()
_SAME += "strip swapcase title translate upper zfill".split()
_TESTS = "isalnum isalpha isascii isdecimal isdigit islower isnumeric isspace istitle isupper".split()
_LACKING = "decode encode normalize wrap".split()


def _compiled(pattern: Any, case: bool | None = True, flags: int = 0) -> Any:
    import re

    return re.compile(pattern, flags | (re.IGNORECASE if case is False else 0)) if isinstance(pattern, str) else pattern


def _group_labels(pattern: Any) -> Any:
    if not pattern.groups:
        fail(ValueError, "the pattern has no group to extract", "Put brackets around the part that you want.")
    names = {number: name for name, number in pattern.groupindex.items()}
    return labels_index([names.get(k + 1, k) for k in range(pattern.groups)]) if names else counting(pattern.groups)


class Strings:
    def __init__(self, owner: Any) -> None:
        self._owner, self._texts = owner, owner._column.decoded()
        self._gives_objects = owner._column.kind != "str"  # also of categories, except in `replace` and where text is split
        held = self._texts.known().inferred() if self._texts.dtype_name == "object" else self._texts
        refuse_dtypes(held.tolist() if held.kind == "object" else [], "`.str`")
        if held.dtype_name not in ("str", "object"):
            fail(AttributeError, f"`.str` needs text, not {owner.dtype}", "Use `.astype(str)` first.")

    def _convert(self, function: Any, takes: Any = str) -> Column:
        column = self._texts.convert(lambda item: function(item) if isinstance(item, takes) else np.nan)
        if column.kind == "str" and self._texts.kind == "object":  # where a None stays one
            gaps = np.flatnonzero(self._texts.isna())
            return put(column.as_objects(), gaps, self._texts.take(gaps))
        return column

    def _map(self, function: Any, takes: Any = str, gives_text: bool = True) -> Any:
        column = self._convert(function, takes)
        if self._gives_objects and len(column) and column.isna().all() and not self._texts.isna().all():
            return in_form_of(self._owner, numbers(np.full(len(column), np.nan)))
        if column.isna().all():
            column = (texts([]) if gives_text else numbers(np.zeros(0, int))).take_or_missing(np.full(len(column), -1))
        return in_form_of(self._owner, column.as_objects() if column.kind == "str" and self._gives_objects else column)

    def _test(self, holds: Any, na: Any = UNSET) -> Any:
        if self._texts.kind == "object" and na is UNSET:
            column = self._convert(lambda text: bool(holds(text)))
        else:
            default = na is not UNSET and not is_missing(na) and bool(na)
            column = numbers(self._texts.test(lambda item: holds(item) if isinstance(item, str) else default, default))
        return column.to_numpy().copy() if isinstance(self._owner, pd.Index) else in_form_of(self._owner, column)

    def __getattr__(self, name: str) -> Any:
        if name in _TESTS:
            return lambda: self._test(lambda text: getattr(text, name)())
        if name in _SAME:
            is_place = name.endswith(("find", "index"))
            return lambda *args, **named: self._map(lambda text: getattr(text, name)(*args, *_in_order(named)), str, not is_place)
        if name in _LACKING:
            unsupported(f"`.str.{name}`")
        fail(AttributeError, f"`.str` has no method `{name}`")

    def __getitem__(self, key: Any) -> Any:
        return self._map(lambda item: item[key], (str, list, tuple)) if isinstance(key, slice) else self.get(key)

    def get(self, i: Any) -> Any:
        def item_of(items: Any) -> Any:
            return items.get(i) if isinstance(items, dict) else items[i] if -len(items) <= i < len(items) else np.nan

        return self._map(item_of, (str, list, tuple, dict))

    def slice(self, start: int | None = None, stop: int | None = None, step: int | None = None) -> Any:
        return self[start:stop:step]

    def len(self) -> Any:
        return self._map(len, (str, list, tuple, dict, set), False)

    def join(self, sep: str) -> Any:
        return self._map(sep.join, (str, list, tuple))

    def repeat(self, repeats: int) -> Any:
        return self._map(lambda text: text * repeats)

    def pad(self, width: int, side: str = "left", fillchar: str = " ") -> Any:
        return getattr(self, {"left": "rjust", "right": "ljust", "both": "center"}[side])(width, fillchar)

    def startswith(self, pat: Any, na: Any = UNSET) -> Any:
        return self._test(lambda text: text.startswith(pat), na)

    def endswith(self, pat: Any, na: Any = UNSET) -> Any:
        return self._test(lambda text: text.endswith(pat), na)

    def contains(self, pat: Any, case: bool = True, flags: int = 0, na: Any = UNSET, regex: bool = True) -> Any:
        if regex and (flags or not isinstance(pat, str) or set(pat) & set("\\.^$*+?{}[]|()")):
            return self._test(_compiled(pat, case, flags).search, na)
        return self._test(lambda text: pat in text if case else pat.upper() in text.upper(), na)

    def match(self, pat: Any, case: bool = True, flags: int = 0, na: Any = UNSET) -> Any:
        return self._test(_compiled(pat, case, flags).match, na)

    def fullmatch(self, pat: Any, case: bool = True, flags: int = 0, na: Any = UNSET) -> Any:
        return self._test(_compiled(pat, case, flags).fullmatch, na)

    def count(self, pat: Any, flags: int = 0) -> Any:
        pattern = _compiled(pat, True, flags)
        return self._map(lambda text: len(pattern.findall(text)), str, False)

    def findall(self, pat: Any, flags: int = 0) -> Any:
        return self._map(_compiled(pat, True, flags).findall)

    def replace(self, pat: Any, repl: Any = None, n: int = -1, case: bool | None = None, flags: int = 0, regex: bool = False) -> Any:
        if isinstance(pat, dict):
            result = self._owner
            for old, new in pat.items():
                result = result.str.replace(old, new, n, case, flags, regex)
            return result
        if self._gives_objects and self._texts.kind == "str":
            return in_form_of(self._owner, self._texts).str.replace(pat, repl, n, case, flags, regex)
        if not regex and case is not False and not flags:
            return self._map(lambda text: text.replace(pat, repl, n))
        import re

        pattern = _compiled(pat if regex else re.escape(pat), case, flags)
        return self._map(lambda text: pattern.sub(repl, text, max(n, 0)))

    def _spread(self, function: Any, labels: Any = None) -> Any:
        """A column for each of the texts that a function gives."""
        used, is_split = self._texts.compact(), labels is None
        has_odd_gap = any(item is None for item in used.pool) or used.detail == SUMMARIES
        if used.kind == "object" and is_split and (used.inferred().kind != "str" or has_odd_gap):
            unsupported("spreading objects over columns, where some are not text", "Use `.astype(str)` first.")
        parts = [function(item) if isinstance(item, str) else [] for item in used.pool]
        labels = counting(max(map(len, parts), default=0) or int(len(used) > 0)) if labels is None else labels
        arrays = [texts([row[k] if k < len(row) else None for row in parts]).take_or_missing(used.data) for k in range(len(labels))]
        if used.kind == "object" or self._gives_objects and not is_split:  # a text with too few parts ends in None
            arrays = [put(a.as_objects(), np.flatnonzero(a.isna() & ~used.isna() & is_split), None) for a in arrays]
        return make_index(arrays) if isinstance(self._owner, pd.Index) else new_frame(arrays, self._owner._index, labels)

    def split(self, pat: Any = None, *, n: int = -1, expand: bool = False, regex: bool | None = None) -> Any:
        if regex or regex is None and pat is not None and (not isinstance(pat, str) or len(pat) > 1):
            pattern = _compiled(pat)
            return (self._spread if expand else self._map)(lambda text: pattern.split(text, max(n, 0)))
        return (self._spread if expand else self._map)(lambda text: text.split(pat, n or -1))

    def rsplit(self, pat: Any = None, *, n: int = -1, expand: bool = False) -> Any:
        return (self._spread if expand else self._map)(lambda text: text.rsplit(pat, n or -1))

    def partition(self, sep: str = " ", expand: bool = True) -> Any:
        return (self._spread if expand else self._map)(lambda text: text.partition(sep))

    def rpartition(self, sep: str = " ", expand: bool = True) -> Any:
        return (self._spread if expand else self._map)(lambda text: text.rpartition(sep))

    def slice_replace(self, start: int | None = None, stop: int | None = None, repl: str = "") -> Any:
        def replaced(text: str) -> str:
            end = stop if text[start:stop] else start
            return text[: start or 0] + repl + ("" if stop is None else text[end:])

        return self._map(replaced)

    def extractall(self, pat: Any, flags: int = 0) -> Any:
        pattern = _compiled(pat, True, flags)
        found = pd.Series(self._convert(lambda text: [match.groups() for match in pattern.finditer(text)])).explode().dropna()
        labels = self._owner if isinstance(self._owner, pd.Index) else self._owner._index
        index = labels.take(found._index)._beside(pd.Index(found.groupby(level=0).cumcount()._column, name="match"))
        arrays = [texts([groups[k] or None for groups in found]) for k in range(pattern.groups)]
        return new_frame([column.as_objects() if self._gives_objects else column for column in arrays], index, _group_labels(pattern))

    def extract(self, pat: Any, flags: int = 0, expand: bool = True) -> Any:
        pattern = _compiled(pat, True, flags)
        labels = _group_labels(pattern)
        result = self._spread(lambda text: found.groups() if (found := pattern.search(text)) else [], labels)
        return (
            result
            if expand or pattern.groups > 1 or isinstance(result, pd.Index)
            else result.iloc[:, 0]._named(labels[0] or self._owner.name)
        )

    def cat(self, others: Any = None, sep: str | None = None, na_rep: str | None = None) -> Any:
        series: Any = pd.Series(self._texts, self._owner if isinstance(self._owner, pd.Index) else self._owner._index)
        series = series if na_rep is None else series.fillna(na_rep)
        if others is None:
            return (sep or "").join(series.dropna())
        parts = others._lines(0) if isinstance(others, pd.DataFrame) else others if is_list_like(next(iter(others), None)) else [others]
        for part in parts:
            other = pd.Series(conformed(part, series._index).decoded(), series._index)
            series = series.add(sep or "").add(other if na_rep is None else other.fillna(na_rep))
        return in_form_of(self._owner, series._column)

    def get_dummies(self, sep: str = "|") -> Any:
        tags = sorted({tag for text in self._texts.known().compact().pool for tag in text.split(sep) if tag})
        arrays = [numbers(self._texts.test(lambda text, tag=tag: tag in text.split(sep)).astype(int)) for tag in tags]
        return new_frame(arrays, self._owner._index, labels_index(tags))


def _in_order(named: dict[str, Any]) -> list[Any]:
    """Python's methods take by position what pandas' take by name."""
    order = ["to_strip", "prefix", "suffix", "table", "width", "fillchar", "sub", "start", "end"]
    if unknown := [name for name in named if name not in order or name == "end" and "start" not in named]:
        unsupported(f"`{unknown[0]}=` in this method of `.str`")
    return [named[name] for name in order if name in named]
