"""Reading delimited text as pandas does, with a note where that is probably not what the file means."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail, note, whole, word
from _files import read_text

import pandas as pd

from ._arguments import as_labels, is_integer, is_list_like, unsupported
from ._base import new_frame
from ._column import Column, column_of, numbers, objects
from ._dtypes import cast, column_as, name_of
from ._index import as_range, counting, from_tuples, make_index
from ._lookup import labels_index

_MISSING = ["", "#N/A N/A", *"#N/A #NA -1.#IND -1.#QNAN -NaN -nan 1.#IND 1.#QNAN <NA> N/A NA NULL NaN None n/a nan null".split()]
_MARK = "\x1f"


def _text_of(source: Any, encoding: str | None) -> str:
    if hasattr(source, "read"):
        return source.read().removeprefix("\ufeff")
    name = str(source)
    if "\n" in name:
        fail(ValueError, "`read_csv` takes a file's name, not its contents", "Wrap text in `io.StringIO(...)`.")
    if name.endswith((".gz", ".zip", ".bz2", ".xz", ".zst")):
        unsupported("compressed files", "Unpack the file first.")
    return read_text(name, encoding or "").removeprefix("\ufeff")


def _split_by_pattern(text: str, pattern: str) -> str:
    """Puts one mark for each match. As in pandas, quotes then mean nothing, and spaces at the ends of a line go."""
    import re

    if _MARK in text:
        unsupported("a separator of several characters in a file that holds the control character 31")
    separator = re.compile(pattern)
    return "\n".join(separator.sub(_MARK, line.strip()) for line in text.split("\n"))


def _distinct_names(names: list[Any]) -> list[Any]:
    """A name that repeats gets a number: x, x.1, x.2."""
    taken, counts, result = set(names), {}, []
    for name in names:
        new = name
        while name in counts and new in taken:
            counts[name] += 1
            new = f"{name}.{counts[name]}"
        counts.setdefault(name, 0)
        taken.add(new)
        result.append(new)
    return result


def _setting(option: Any, name: Any, place: int, default: Any = None) -> Any:
    """An option that may be given for each column, by name or by place."""
    return option.get(name, option.get(place, default)) if isinstance(option, dict) else option


def _read_column(
    span: tuple[Any, int, int, int], missing: list[str], dtype: Any, marks: tuple[str, str], truths: dict[str, bool]
) -> Column:
    wanted = None if dtype is None else name_of(dtype)
    if span[2] == span[3]:
        return objects([]) if dtype is None else cast(objects([]), dtype)
    has_number_categories = isinstance(dtype, pd.CategoricalDtype) and dtype._pool is not None and dtype._pool.is_numeric
    is_text = wanted in ("str", "object", "category") and not has_number_categories
    values = None if is_text else _frame.read_numbers(*span, missing, *marks, wanted in ("float64", "float32"))
    if values is not None:
        return column_as(numbers(values), dtype)
    column = Column("str", *_frame.read_texts(*span, missing))
    if wanted in (None, "bool") and all(text in truths or text.lower() in ("true", "false") for text in column.pool):
        column = column.convert(lambda text: truths.get(text, text.lower() == "true"))
    elif wanted == "bool":
        fail(ValueError, "a column that is to hold True and False holds other text")
    return column if dtype is None else cast(column, dtype)


def _used_places(usecols: Any, names: list[Any]) -> list[int]:
    if usecols is None or callable(usecols):
        return [k for k, name in enumerate(names) if usecols is None or usecols(name)]
    wanted = list(usecols)
    known = range(len(names)) if all(map(is_integer, wanted)) else names
    if absent := [key for key in wanted if key not in known]:
        fail(ValueError, f"`usecols` names {absent}, which the file lacks", f"Its columns are {names}.")
    return [k for k, key in enumerate(known) if key in wanted]


def _header(records: Any, rows: list[int]) -> list[Any]:
    if len(rows) == 1:
        given = _frame.record(records, rows[0])
        order = sorted(range(len(given)), key=lambda k: not given[k])  # a name in the file has the first claim
        names = dict(zip(order, _distinct_names([given[k] or f"Unnamed: {k}" for k in order]), strict=True))
        return [names[k] for k in range(len(given))]
    levels = [[name or f"Unnamed: {k}_level_{i}" for k, name in enumerate(_frame.record(records, row))] for i, row in enumerate(rows)]
    return list(zip(*levels, strict=True))


def read_csv(
    filepath_or_buffer: Any, *, sep: str = ",", delimiter: str | None = None, header: Any = "infer", names: Any = None,
    index_col: Any = None, usecols: Any = None, dtype: Any = None, engine: Any = None, converters: Any = None,
    true_values: Any = (), false_values: Any = (), skipinitialspace: bool = False, skiprows: Any = None, skipfooter: int = 0,
    nrows: int | None = None, na_values: Any = None, keep_default_na: bool = True, na_filter: bool = True,
    skip_blank_lines: bool = True, parse_dates: Any = None, date_format: Any = None, dayfirst: bool = False,
    thousands: str | None = None, decimal: str = ".", quotechar: str = '"', comment: str | None = None, encoding: str | None = None,
    on_bad_lines: str = "error", low_memory: bool = True, float_precision: Any = None, quoting: int = 0,
) -> Any:  # fmt: skip
    """Reads a file into a frame, to the letter. A note says where the file seems to mean something else.

    Example:
        import pandas as pd
        pd.read_csv("penguins.csv").head()
    """
    sep, source = delimiter or sep, filepath_or_buffer
    if not sep:
        unsupported(f"the separator {sep!r}", "Name it, or use Drawbook's own `read_csv`, which finds it.")
    if quoting not in (0, 1, 3):
        unsupported(f"`quoting={quoting}`")
    if len(decimal) != 1:
        fail(ValueError, "`decimal` must be one character")
    separator, text = {r"\s+": "", r"\t": "\t"}.get(sep, sep), _text_of(source, encoding)
    quotechar = "" if quoting == 3 else quotechar
    if len(separator) > 1:
        text, separator, quotechar = _split_by_pattern(text, separator), _MARK, ""
    is_laid_out = skiprows is not None or comment is not None or names is not None or header not in ("infer", 0)
    settled = {"sep": separator in ("", " "), "skiprows": is_laid_out, "decimal": decimal != ".", "thousands": thousands is not None}
    for option, doubt in _frame.doubts(text, separator) if separator not in ("", " ", _MARK) else []:
        if not settled.get(option, skipfooter or nrows is not None or skiprows is not None and not is_integer(skiprows)):
            note(doubt if hasattr(source, "read") else f"{source}: {doubt}")

    header = (0 if names is None else None) if isinstance(header, str) else header
    header_rows = [] if header is None else [whole(row, "`header`", 0) for row in as_labels(header)]
    first = max(header_rows, default=-1) + 1
    skipped = set(skiprows) if skiprows is not None and is_list_like(skiprows) else None
    skips = skiprows or 0 if skipped is None else lambda row: row in skipped
    most = None if nrows is None else first + max(whole(nrows, "`nrows`", 0), 1)
    records, widths, lines = _frame.split(text, separator, quotechar, comment or "", not skip_blank_lines, skipinitialspace, skips, most)
    if len(widths) < max(first, names is None):
        fail(ValueError, "No columns to parse from file" if not len(widths) else f"the file has no row {first - 1} to be its header")
    end = first if nrows == 0 else max(first, len(widths) - skipfooter)

    labels = list(names) if names is not None else _header(records, header_rows) if header_rows else list(range(widths[0]))
    width = int(widths[first]) if first < end else len(labels)
    if len(header_rows) > 1 and index_col is not None:
        unsupported("`index_col=` with several header rows")
    if names is not None and usecols is not None and not callable(usecols) and len(labels) == len(usecols) < width:
        given = dict(zip(sorted(usecols), labels, strict=True))
        labels = [given.get(k, k) for k in range(width)]
    # Rows with more cells than there are names start with their labels.
    unnamed = (
        0
        if index_col is False or usecols is not None and len(usecols if not callable(usecols) else ()) == len(labels)
        else max(width - len(labels), 0)
    )
    too_long = widths[first:end] > max(width, len(labels)) if usecols is None else np.zeros(end - first, bool)
    if too_long.any():
        row = first + int(too_long.argmax())
        cause = f"Expected {max(width, len(labels))} fields in line {lines[row]}, saw {widths[row]}"
        if word(on_bad_lines, "`on_bad_lines`", "error", "warn", "skip") == "error":
            fail(ValueError, cause, "Check `sep=` and `skiprows=`, or put quotes around a cell that holds the separator.")
        if on_bad_lines == "warn":
            note(f"{cause}. Left out: {too_long.sum()} such lines.")
        records, end = _frame.without(records, first + np.flatnonzero(too_long)), end - int(too_long.sum())

    places = [*range(unnamed), *(unnamed + k for k in _used_places(usecols, labels))]
    labels = [None] * unnamed + labels
    truths: dict[Any, bool] = dict.fromkeys(true_values or (), True) | dict.fromkeys(false_values or (), False)

    def missing_in(place: int) -> list[str]:
        extra = _setting(na_values, labels[place], place)
        extra = [] if extra is None else extra if isinstance(extra, tuple) else as_labels(extra)
        return (_MISSING if keep_default_na else []) + [str(code) for code in extra] if na_filter else []

    arrays = []
    for place in places:
        span, name = (records, place, first, end), labels[place]
        if converter := _setting(converters, name, place):
            arrays.append(column_of([converter(cell) for cell in Column("str", *_frame.read_texts(*span, [])).tolist()]))
        else:
            arrays.append(_read_column(span, missing_in(place), _setting(dtype, name, place), (decimal, thousands or ""), truths))

    kept = [labels[place] for place in places]
    keys = (
        list(range(unnamed))
        if index_col is None or index_col is False
        else [_place(key, kept, "index_col") for key in as_labels(index_col)]
    )
    for k in keys if parse_dates is True else [_place(key, kept, "parse_dates") for key in parse_dates or ()]:
        try:
            cells = pd.Series(Column("str", *_frame.read_texts(records, places[k], first, end, missing_in(places[k]))))
            arrays[k] = pd.to_datetime(cells, dayfirst=dayfirst, format=_setting(date_format, kept[k], k))._column
        except ValueError as error:
            note(f"The column {kept[k]!r} is not read as dates: {error}.")
    rest = [k for k in range(len(kept)) if k not in keys]
    heading = [label for label in labels if label is not None] if unnamed and index_col is not None else [kept[k] for k in rest]
    frame = new_frame(
        [arrays[k] for k in rest], counting(end - first), from_tuples(heading) if len(header_rows) > 1 else labels_index(heading)
    )
    if not keys:
        return frame
    index_names = [None if unnamed or str(kept[k]).startswith("Unnamed: ") else kept[k] for k in keys]
    return frame.set_axis(as_range(make_index([arrays[k] for k in keys], index_names)))


def _place(key: Any, names: list[Any], option: str) -> int:
    if key not in (range(-len(names), len(names)) if is_integer(key) else names):
        fail(ValueError, f"`{option}` names {key!r}, which the file lacks", f"Its columns are {names}.")
    return key % len(names) if is_integer(key) else names.index(key)


def read_table(filepath_or_buffer: Any, *, sep: str = "\t", **options: Any) -> Any:
    return read_csv(filepath_or_buffer, sep=sep, **options)
