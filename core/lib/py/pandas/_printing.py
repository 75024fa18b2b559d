"""A series or a frame as pandas' text, and as a table."""

from typing import Any

import _frame
import numpy as np

import pandas as pd

from ._arguments import unsupported
from ._base import Labelled
from ._cells import categories_line, cells_of, ends, label_cells, padded, plain, side_by_side
from ._column import TIMES
from ._dtypes import put
from ._options import settings


def _cut(owner: Any, axis: int, most: int | None, least: int | None = None) -> tuple[Any, int | None]:
    """The part that is shown, and the place of the dots."""
    size = len(owner._axis(axis))
    if not most or size <= most:
        return owner, None
    shown = min(least or most, most)
    return owner._take(np.array(ends(size, shown // 2) or [0]), axis), max(shown // 2, 1)


def _level_cells(labels: Any, sparse: bool = True) -> list[list[str]]:
    """A label that repeats the one above is left out."""
    levels = [label_cells(level) for level in labels._keys()]
    for level, origin, cells in zip(labels._keys(), labels._labels.origins or [], levels, strict=False):
        if not origin.counts_gap and level.kind not in TIMES and not level.holds_periods:  # a group's key is written as a value is
            if level.kind == "float" and level.isna().any() and len(known := origin.values()):  # a gap is as wide as the last value
                cells[:] = label_cells(put(level, np.flatnonzero(level.isna()), known.item(len(known) - 1)))
            gap = "nan" if level.kind in ("str", "category") else "NaN"
            cells[:] = [gap if is_gap else cell for cell, is_gap in zip(cells, level.isna(), strict=True)]
    if not sparse:
        return levels
    rows = list(zip(*levels, strict=True))
    return [
        ["" if k < len(levels) - 1 and i and rows[i - 1][: k + 1] == row[: k + 1] else row[k] for i, row in enumerate(rows)]
        for k in range(len(levels))
    ]


def _names(labels: Any) -> list[str]:
    """Empty if no level has a name."""
    names = labels._names
    return ["" if name is None else plain(name) for name in names] if any(name is not None for name in names) else []


def _index_columns(index: Any) -> list[list[str]]:
    names = _names(index)
    return [names[k : k + 1] + cells for k, cells in enumerate(_level_cells(index))]


def _dots(width: int) -> str:
    return "..." if width > 3 else ".."


def _footer(series: Any, length: bool, name: bool = True, dtype: bool = True) -> list[str]:
    freq = series._index.freqstr if isinstance(series._index, (pd.DatetimeIndex, pd.TimedeltaIndex, pd.PeriodIndex)) else None
    kind = series._column.dtype_name
    return (
        ([] if freq is None else [f"Freq: {freq}"])
        + ([f"Name: {plain(series.name)}"] if name and series.name is not None else [])
        + ([f"Length: {len(series)}"] if length else [])
        + ([f"dtype: {'interval' if kind.startswith('interval') else kind}"] if dtype else [])
    )


def _series_text(
    series: Any, most: int | None, least: int | None, widest: int | None, index: bool, style: dict[str, Any], **footer: bool
) -> str:
    shown, cut = _cut(series, 0, most, least)
    last = [", ".join(_footer(series, cut is not None, **footer))]
    last = [line for line in last if line] + ([categories_line(series._column)] if series._column.kind == "category" else [])
    if not len(series):
        return f"Series([], {'\n'.join(last)})"
    values = padded(cells_of(shown._column, " " if index else "", **style), str.rjust, 0, widest)
    labels = side_by_side(_index_columns(shown._index), 2) if shown._index._labels.origins else _index_columns(shown._index)[0]
    first, labels = labels[: len(labels) - len(values)], labels[len(labels) - len(values) :]
    if cut is not None:
        values.insert(cut, _dots(len(values[0])).center(len(values[0])))
        labels.insert(cut, "")
    return "\n".join((first + side_by_side([labels, values], 3) if index else values) + last)


def _label_list(labels: Any) -> str:
    most = settings["display.max_seq_items"] or len(labels)
    return "[" + ", ".join([plain(label) for label in labels[:most]] + ["..."] * (len(labels) > most)) + "]"


def _wrapped(index: list[list[str]], columns: list[list[str]], width: int) -> str:
    """In blocks of columns that fit the width, each but the last with a backslash."""
    room = width - sum(max(map(len, cells)) + 1 for cells in index)
    blocks: list[list[list[str]]] = [[]]
    used = 0
    for k, cells in enumerate(columns):
        needed = max(map(len, cells)) + 1
        if k and used + needed + (1 if k == len(columns) - 1 else 2) > room:
            blocks.append([])
            used = 0
        blocks[-1].append(cells)
        used += needed
    height = len(columns[0])
    for block in blocks if len(blocks) > 1 else []:
        block.append([" "] * height if block is blocks[-1] else [" \\"] + ["  "] * (height - 1))
    return "\n\n".join("\n".join(side_by_side(index + block, 1)) for block in blocks)


def _frame_text(frame: Any, limits: dict[str, Any], index: bool, header: bool, style: dict[str, Any]) -> tuple[str, bool]:
    """The text, and whether anything is left out."""
    shown, column_cut = _cut(frame, 1, limits.get("max_columns"))
    shown, row_cut = _cut(shown, 0, limits.get("max_rows"), limits.get("min_rows"))
    is_cut, widest, depth = row_cut is not None or column_cut is not None, limits.get("max_colwidth"), frame._heading.nlevels
    if frame.empty:
        return f"Empty DataFrame\nColumns: {_label_list(frame._heading)}\nIndex: {_label_list(frame._index)}", is_cut
    has_names = index and bool(_names(shown._index))
    columns = []
    for column, uncut, titles in zip(shown._arrays, frame._arrays, zip(*_level_cells(shown._heading), strict=True), strict=False):
        titles = [" " + titles[0] if uncut.is_numeric and depth == 1 else titles[0], *titles[1:]] if header else []
        cells = padded(cells_of(column, " " if index else "", **style), str.rjust, max(map(len, titles), default=0), widest)
        columns.append(padded(padded(titles + [""] * has_names, str.rjust, len(cells[0])) + cells, str.ljust))
    labels = side_by_side([padded(cells, str.ljust, 0, widest) for cells in _index_columns(shown._index)], 1)
    stub = [((_names(shown._heading) or [""] * depth) if header else []) + labels] if index else []
    height = len(columns[0])
    if column_cut is not None:
        columns.insert(column_cut, [" ..."] * height)
    for k, cells in enumerate(stub + columns if row_cut is not None else []):
        width = len(cells[row_cut or 0])
        cells.insert(height - len(shown) + (row_cut or 0), _dots(width).rjust(width) if k else _dots(width).ljust(width))
    if limits.get("width"):
        return _wrapped(stub, columns, limits["width"]), is_cut
    return "\n".join(side_by_side(stub + columns, 1)), is_cut


def _tagged(tag: str, cells: list[str]) -> str:
    texts = [cell.strip().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;") for cell in cells]
    return "".join(f"      <{tag}>{text}</{tag}>\n" for text in texts)


def _limits() -> dict[str, Any]:
    limits = {name: settings["display." + name] for name in ("max_rows", "min_rows", "max_columns", "max_colwidth")}
    return limits | {"width": (settings["display.width"] or 80) if settings["display.expand_frame_repr"] else None}


class Printing(Labelled):
    def __repr__(self) -> str:
        limits = _limits()
        if self.ndim == 1:
            return _series_text(self, limits["max_rows"], limits["min_rows"], limits["max_colwidth"], True, {})
        text, is_cut = _frame_text(self, limits, True, True, {})
        return text + f"\n\n[{len(self)} rows x {len(self._arrays)} columns]" * is_cut

    def to_string(
        self, *, columns: Any = None, header: bool = True, index: bool = True, na_rep: str = "NaN", float_format: Any = None,
        max_rows: int | None = None, max_cols: int | None = None, line_width: int | None = None, name: bool = False, dtype: bool = False,
    ) -> str:  # fmt: skip
        if not isinstance(header, bool) or self.ndim == 1 and not header:
            unsupported("this `header=` in `to_string`")
        style = {"na_rep": na_rep, "float_format": float_format}
        if self.ndim == 1:
            return _series_text(self, max_rows, None, settings["display.max_colwidth"], index, style, name=name, dtype=dtype)
        limits = {"max_rows": max_rows, "max_columns": max_cols, "width": line_width}
        return _frame_text(self if columns is None else self.loc[:, columns], limits, index, header, style)[0]

    def to_html(self: Any, *, index: bool = True, na_rep: str = "NaN", float_format: Any = None, formatters: Any = None) -> str:
        if self.ndim == 1 or self._heading.nlevels > 1 or index and (self._index.nlevels > 1 or _names(self._index)):
            unsupported("`to_html` of a series, or with a named or nested index", "Use `.reset_index()` and `index=False`.")
        columns = [
            [str(formatters[name](x)) for x in self[name]] if name in (formatters or {}) else cells_of(column, "", float_format, na_rep)
            for name, column in zip(self._heading, self._arrays, strict=True)
        ]
        stubs = [_tagged("th", [label]) for label in _level_cells(self._index)[0]] if index else [""] * len(self)
        rows = "".join(f"    <tr>\n{stub}{_tagged('td', cells)}    </tr>\n" for stub, *cells in zip(stubs, *columns, strict=True))
        head = f'    <tr style="text-align: right;">\n{_tagged("th", [""] * index + _level_cells(self._heading)[0])}    </tr>\n'
        return f'<table border="1" class="dataframe">\n  <thead>\n{head}  </thead>\n  <tbody>\n{rows}  </tbody>\n</table>'

    def _ipython_display_(self) -> None:
        limits = _limits()
        frame = self if self.ndim == 2 else self.to_frame("values" if self._heading is None else self._heading)
        shown, column_cut = _cut(frame, 1, limits["max_columns"])
        shown, row_cut = _cut(shown, 0, limits["max_rows"], limits["min_rows"])
        stub_names = _names(shown._index) or [""] * shown._index.nlevels
        titles = [" ".join(part.strip() for part in parts).strip() for parts in zip(*_level_cells(shown._heading, False), strict=True)]
        columns = [(name, True, cells) for name, cells in zip(stub_names, _level_cells(shown._index, False), strict=True)]
        for title, column in zip(titles, shown._arrays, strict=True):
            columns.append((title, column.pool is not None, padded(cells_of(column), str.ljust, 0, limits["max_colwidth"])))
        if column_cut is not None:
            columns.insert(len(stub_names) + column_cut, ("…", True, ["…"] * len(shown)))
        for _, _, cells in columns:
            cells[:] = [cell.strip() or " " for cell in cells]  # an empty cell would be shown as missing
            if row_cut is not None:
                cells.insert(row_cut, "…")
        if self.ndim == 1:
            caption = ", ".join(_footer(self, True))
        else:
            caption = " × ".join(f"{count} {noun}{'s' * (count != 1)}" for count, noun in zip(self.shape, ("row", "column"), strict=True))
            caption += f", by {' and '.join(filter(None, _names(frame._heading)))}" if _names(frame._heading) else ""
        _frame.show_table(repr(self), caption, len(stub_names), columns)

    def info(self) -> None:
        if self.ndim == 1:
            unsupported("`Series.info`", "Use `.to_frame().info()`.")
        index, kinds = self._index, [column.dtype_name for column in self._arrays]
        span = f", {plain(index[0])} to {plain(index[-1])}" if len(index) else ""
        lines = ["<class 'pandas.DataFrame'>", f"{type(index).__name__}: {len(index)} entries{span}"]
        lines += [] if index._labels.freq is None else [f"Freq: {index._labels.freq.freqstr}"]
        table = [
            [" # ", "---", *(f" {k}" for k in range(len(kinds)))],
            ["Column", "------", *map(plain, self._heading)],
            ["Non-Null Count", "--------------", *(f"{count} non-null" for count in self.count())],
            ["Dtype", "-----", *kinds],
        ]
        lines += [f"Data columns (total {len(kinds)} columns):", *side_by_side(table, 2)]
        lines.append("dtypes: " + ", ".join(f"{kind}({kinds.count(kind)})" for kind in sorted(set(kinds))))
        print("\n".join(lines))
