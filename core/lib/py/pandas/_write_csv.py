"""Writing a frame as delimited text."""

from typing import Any

import _frame
import numpy as np
from _drawbook import fail
from _files import write_text

import pandas as pd

from ._arguments import as_labels, is_number, unsupported
from ._column import Column, from_items
from ._dtypes import put, to_texts

_CELLS_AT_ONCE = 100_000  # as separate texts, they take many times the room of the file


def write(frame: Any, target: Any, *, encoding: str | None = None, **options: Any) -> str | None:
    """Cells read pandas' own text. In the file that a reader saves, and a spreadsheet may open, formulas are marked as text."""
    if encoding is not None and not encoding.lower().replace("-", "").startswith("utf8"):
        unsupported(f"writing in the encoding {encoding!r}", "Files are written as UTF-8.")
    text = to_csv(frame, False, **options)
    if target is None:
        return text
    if hasattr(target, "write"):
        target.write(text)
        return None
    write_text(str(target), text)
    _frame.offer(str(target), to_csv(frame, True, **options))
    return None


def to_csv(
    frame: Any,
    is_file: bool,
    *,
    sep: str = ",",
    na_rep: str = "",
    float_format: Any = None,
    columns: Any = None,
    header: Any = True,
    index: bool = True,
    index_label: Any = None,
    lineterminator: str = "\n",
    date_format: str | None = None,
    decimal: str = ".",
) -> str:
    """The text. It bears the method's name, which an error about an unknown option shows."""

    def cells(column: Column) -> list[str]:
        column = column.decoded()
        if column.kind == "float" and float_format is not None:
            column = pd.Series(column).map(float_format if callable(float_format) else lambda x: float_format % x, "ignore")._column
            column = to_texts(column).convert(lambda text: text.replace(".", decimal))
        elif column.kind == "float" and decimal != ".":
            column = to_texts(column).convert(lambda text: text.replace(".", decimal))
        elif column.kind == "datetime" and date_format is not None:
            column = pd.Series(column).dt.strftime(date_format)._column
        elif is_file and column.kind in ("str", "object"):
            column = column.convert(lambda item: str(item) if is_number(item) else _frame.mark_formula(str(item)))
        return put(to_texts(column), np.flatnonzero(column.isna()), na_rep).tolist()

    def title(label: Any) -> str:
        return "" if label is None else cells(from_items([label]))[0]

    frame = frame if columns is None else frame[list(columns)]
    if not isinstance(header, bool):
        if len(header) != len(frame._arrays):
            fail(ValueError, f"`header` has {len(header)} names for {len(frame._arrays)} columns")
        frame = frame.set_axis(list(header), axis=1)
    heading, levels = frame._heading, frame._index._keys() if index else []
    own = [name or None for name in frame._index._names] if frame._index.nlevels > 1 else frame._index._names
    names = own if index_label is None else [] if index_label is False else as_labels(index_label)
    stub = [title(name) for name in names] if index else []
    if header is False:
        rows = []
    elif heading.nlevels == 1:
        rows = [stub + cells(heading._column)]
    else:
        parts = [level.as_objects() if level.kind == "datetime" and date_format is None else level for level in heading._keys()]
        rows = [([title(name)] + [""] * len(levels))[: len(levels)] + cells(part) for name, part in zip(heading._names, parts, strict=True)]
        rows += [stub + [""] * len(heading)] if any(stub) else []
    parts = [_frame.write_rows([[cell] for cell in row], sep, lineterminator) for row in rows]
    body = [column.decoded() for column in levels + frame._arrays]
    body = [to_texts(column) if column.kind == "datetime" and date_format is None else column for column in body]  # in one form throughout
    step = max(_CELLS_AT_ONCE // max(len(body), 1), 1)
    for start in range(0, len(frame), step):
        parts.append(_frame.write_rows([cells(column.take(slice(start, start + step))) for column in body], sep, lineterminator))
    return "".join(parts)
