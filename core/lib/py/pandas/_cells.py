"""The text of the values that are shown."""

from typing import Any

import numpy as np

from . import _calendar as calendar
from ._arguments import is_float
from ._column import Column
from ._options import settings
from ._scalars import Interval, is_missing


def plain(value: Any, quoted: bool = False) -> str:
    """A label or an object, on one line."""
    if isinstance(value, (tuple, list)):
        inside = ", ".join(plain(item, quoted) for item in value)
        return f"[{inside}]" if isinstance(value, list) else f"({inside}{',' if len(value) == 1 else ''})"
    if isinstance(value, np.ndarray) and value.ndim or hasattr(type(value), "_column"):
        return plain(value.tolist(), quoted)
    text = str(value).replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r")
    return f"'{text}'" if quoted and isinstance(value, str) else text


def _without_zeros(cells: list[str]) -> list[str]:
    """Drops the last decimals where all are 0, but keeps one."""
    decimals = [cell for cell in cells if "." in cell]
    spare = min((len(cell) - max(len(cell.rstrip("0")), cell.index(".") + 2) for cell in decimals), default=0)
    return [cell[: len(cell) - spare] if "." in cell else cell for cell in cells]


def _floats(values: list[float], space: str, write: Any, na_rep: str) -> list[str]:
    if write:
        return [na_rep if x != x else write(x) for x in values]
    digits = settings["display.precision"]
    cells = _without_zeros(["" if x != x else format(x, f"{space}.{digits}f") for x in values])
    too_long = max(map(len, cells), default=0) > digits + 6 and any(abs(x) > 1e6 for x in values)
    if too_long or any(0 < abs(x) < 10.0**-digits for x in values):
        cells = [format(x, f"{space}.{digits}e") for x in values]
    return [na_rep if x != x else cell for x, cell in zip(values, cells, strict=True)]


def _object(value: Any, space: str, write: Any, na_rep: str) -> str:
    if not is_float(value):
        return space + plain(value)
    if is_missing(value):
        return space + na_rep
    return write(value) if write else _without_zeros([format(value, f" .{settings['display.precision']}f")])[0]


def _with_float_ends(column: Column) -> Column:
    """Beside a missing value, classes between whole numbers are written with floats."""
    if column.kind == "category" and column.pool.dtype_name.startswith("interval[int") and column.isna().any():
        return column.pool.convert(lambda x: Interval(float(x.left), float(x.right), x.closed)).take_or_missing(column.data)
    return column


def cells_of(column: Column, space: str = " ", float_format: Any = None, na_rep: str = "NaN") -> list[str]:
    """`space` stands where a minus sign would."""
    write = float_format or settings["display.float_format"]
    if isinstance(write, str):
        write = (lambda x, form=write: form % x) if "%" in write else write.format
    column = _with_float_ends(column)
    if column.kind == "category" and not (column.pool.kind == "int" and column.isna().any()):
        column = column.decoded()
    if column.holds_periods:
        return [space + ("NaT" if is_missing(item) else str(item)) for item in column.tolist()]
    if column.kind == "float":
        return _floats(column.tolist(), space, write, na_rep)
    if column.kind == "int":
        return [format(n, space + "d") for n in column.tolist()]
    if column.kind in ("datetime", "timedelta"):
        return (calendar.moment_texts if column.kind == "datetime" else calendar.duration_texts)(column.data)
    return [_object(item, space, write, na_rep) for item in column.tolist()]


def label_cells(column: Column) -> list[str]:
    cells = cells_of(column, "" if column.holds_periods else " ", na_rep=" NaN" if column.kind == "float" else "NaN")
    if column.is_numeric:
        cells = padded(cells, str.ljust)
    while cells and all(cell.startswith(" ") for cell in cells):
        cells = [cell[1:] for cell in cells]
    return cells


def padded(cells: list[str], justify: Any, least: int = 0, most: int | None = None) -> list[str]:
    if most is not None and most > 3:
        cells = [cell if len(cell) <= most else cell[: most - 3] + "..." for cell in cells]
    width = max(min(least, most or least), max(map(len, cells), default=0))
    return [justify(cell, width) for cell in cells]


def side_by_side(columns: list[list[str]], gap: int) -> list[str]:
    return [(" " * gap).join(row) for row in zip(*(padded(column, str.ljust) for column in columns), strict=True)]


def ends(size: int, each: int) -> list[int]:
    return [*range(each), *range(size - each, size)]


def listing(words: list[str], is_cut: bool, indent: int, aligned: bool, one_a_line: bool = False) -> str:
    """A list in brackets, in lines that fit the display. If it is cut, dots stand in its middle."""
    width = settings["display.width"] or 80
    if len(words) <= 2 and not one_a_line:
        return f"[{', '.join(words)}]"
    if aligned and (is_cut or len(", ".join(words)) >= width):
        words = padded(words, str.rjust)
    lines: list[list[str]] = [[]]
    for k, word in enumerate(words):
        if is_cut and k == len(words) // 2:
            lines += [["..."], []]
        is_last = k == len(words) - 1
        used = indent + 1 + len(" ".join(lines[-1]))
        if lines[-1] and (one_a_line or used + len(word) + (2 if is_last else 1) >= width):
            lines.append([])
        lines[-1].append(word if is_last else word + ",")
    return "[" + ("\n" + " " * indent).join(" ".join(line) for line in lines) + "]"


def quoted_cells(column: Column) -> list[str]:
    """As they stand in a list."""
    column = column.decoded() if column.kind == "category" and column.pool.kind != "int" else column
    if column.holds_periods or column.kind == "datetime" and (column.known().data % calendar.DAY).any():
        return [f"'{item}'" for item in column.tolist()]
    if column.kind in ("datetime", "timedelta"):
        return [cell if (cell, column.kind) == ("NaT", "timedelta") else f"'{cell}'" for cell in cells_of(column)]
    return [plain(item, True) for item in column.tolist()]


def short_list(column: Column, most: int, each: int) -> list[str]:
    shown = _with_float_ends(column.take(np.array(ends(len(column), each))) if len(column) > most else column)
    is_text = shown.decoded().kind in ("str", "object") and not shown.decoded().holds_periods
    words = ["NaN" if word == "nan" else word for word in quoted_cells(shown)] if is_text else [cell.strip() for cell in cells_of(shown)]
    return [*words[:each], "...", *words[each:]] if len(column) > most else words


def categories_line(column: Column) -> str:
    head = f"Categories ({len(column.pool)}, {column.pool.dtype_name}): "
    mark, width = " < " if column.detail else ", ", settings["display.width"] or 80
    text, used = "", len(head)
    for k, word in enumerate(short_list(column.pool, 8, 4)):
        if k and used + len(mark) + len(word) > width:
            text, used = text + mark.rstrip() + "\n" + " " * (len(head) + 1), len(head) + 1
        elif k:
            text, used = text + mark, used + len(word)
        text += word
    return f"{head}[{text.replace(' < ... < ', ' ... ')}]"
