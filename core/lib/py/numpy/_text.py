"""Arrays in files."""

from typing import Any

import numpy as np
from _drawbook import fail, refuse
from _fields import read_floats, split_fields
from _files import read_npy, write_npy

_TABLES = "For columns with names or of several types, use `pd.read_csv` or `read_csv`."


def _text(source: Any, encoding: str | None) -> str:
    if isinstance(source, str) or hasattr(source, "read_text"):
        with open(source, encoding=encoding) as file:
            text = file.read()
    elif hasattr(source, "read"):
        text = source.read()
    else:
        text = "\n".join([line.rstrip("\r\n") for line in source])
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _marks(comments: Any) -> list[str]:
    return [comments] if isinstance(comments, str) and comments else list(comments or ())


def _dtype(dtype: Any) -> Any:
    if dtype is None or isinstance(dtype, (list, dict, tuple)) or isinstance(dtype, str) and "," in dtype:
        refuse("structured arrays, and dtypes that are guessed from the file, are not supported", _TABLES)
    return np.dtype(dtype)


def _per_column(setting: Any, width: int, usecols: Any) -> dict[int, Any]:
    """Turns one setting for all, or a dict by the file's columns, into a dict by the result's."""
    if not isinstance(setting, dict):
        return {} if setting is None else dict.fromkeys(range(width), setting)
    columns = list(range(width)) if usecols is None else np.atleast_1d(usecols).tolist()
    if usecols is None:
        setting = {columns[key]: value for key, value in setting.items()}
    return {i: setting[column] for i, column in enumerate(columns) if column in setting}


def _check(valid: Any, fields: Any, lines: Any, dtype: Any, hint: str) -> None:
    if not valid.all():
        row, column = np.argwhere(~valid)[0]
        fail(ValueError, f"could not convert {fields[row, column]!r} on line {lines[row]} to {dtype}", hint)


def _shaped(table: Any, ndmin: int, unpack: Any) -> Any:
    if ndmin not in (0, 1, 2):
        fail(ValueError, f"`ndmin` must be 0, 1 or 2, not {ndmin!r}")
    if table.shape == (0, 0):
        table = table.reshape(0, 1)
    if ndmin < 2:
        table = np.atleast_1d(table.squeeze()) if ndmin else table.squeeze()
    return table.T if unpack else table


def _assembled(fields: Any, dtype: Any, converters: dict[int, Any], plain: Any) -> Any:
    """Converts each column by its converter or else by plain, which takes the column's number."""
    columns = [
        np.array(list(map(converters[i], fields[:, i].tolist())), dtype=dtype) if i in converters else plain(i).astype(dtype)
        for i in range(fields.shape[1])
    ]
    return np.stack(columns, axis=1) if columns else fields.astype(dtype)


def loadtxt(
    fname: Any, dtype: Any = float, comments: Any = "#", delimiter: str | None = None, converters: Any = None, skiprows: int = 0,
    usecols: Any = None, unpack: bool = False, ndmin: int = 0, encoding: str | None = None, max_rows: int | None = None, *,
    quotechar: str | None = None,
) -> Any:
    """Reads a table of numbers from a file, or from a list of lines.

    Example:
        np.loadtxt(["x,y", "1,2", "3,4"], delimiter=",", skiprows=1)
    """
    dtype = _dtype(dtype)
    fields, lines = split_fields(
        _text(fname, encoding), delimiter or "", _marks(comments), quotechar or "", skiprows, max_rows, () if usecols is None else usecols,
        False,
    )

    def plain(i: int) -> Any:
        if dtype.kind == "U":
            return fields[:, i]
        values, valid = read_floats(fields[:, [i]])
        hint = "Check `delimiter`, and skip a heading with `skiprows=1`. `np.genfromtxt` reads gaps as NaN."
        _check(valid, fields[:, [i]], lines, dtype, hint)
        return fields[:, i] if dtype.kind in "iu" else values[:, 0]

    return _shaped(_assembled(fields, dtype, _per_column(converters, fields.shape[1], usecols), plain), ndmin, unpack)


def genfromtxt(
    fname: Any, dtype: Any = float, comments: str | None = "#", delimiter: Any = None, skip_header: int = 0, skip_footer: int = 0,
    converters: Any = None, missing_values: Any = None, filling_values: Any = None, usecols: Any = None, names: Any = None, *,
    autostrip: bool = False, unpack: Any = None, loose: bool = True, invalid_raise: bool = True, max_rows: int | None = None,
    encoding: str | None = None, ndmin: int = 0,
) -> Any:
    """Like loadtxt, but a gap or a word becomes NaN, or filling_values.

    Example:
        np.genfromtxt(["1,2", "3,"], delimiter=",")
    """
    if names:
        refuse("`names` would give a structured array, which is not supported", _TABLES)
    dtype = _dtype(dtype)
    if not isinstance(delimiter, (str, type(None))) or dtype.kind in "bc":
        refuse("`genfromtxt` supports neither columns of fixed width, nor bool or complex values")
    if skip_footer and max_rows is not None:
        fail(ValueError, "give `skip_footer` or `max_rows`, not both")
    columns = () if usecols is None else usecols
    fields, lines = split_fields(
        _text(fname, encoding), delimiter or "", _marks(comments), "", skip_header, max_rows, columns, not invalid_raise, skip_footer, True
    )
    width = fields.shape[1]
    if autostrip and fields.size:
        fields = np.vectorize(str.strip)(fields)
    if isinstance(filling_values, (list, tuple)):
        fills = dict(enumerate(filling_values))
    else:
        fills = _per_column(filling_values, width, usecols)
    gaps = _per_column(missing_values.split(",") if isinstance(missing_values, str) else missing_values, width, usecols)

    def plain(i: int) -> Any:
        if dtype.kind == "U":
            return fields[:, i]
        values, valid = read_floats(fields[:, i], dtype.kind != "f")
        if not loose:
            allowed = valid | np.isin(fields[:, i], ["", *np.atleast_1d(gaps.get(i, ""))])
            _check(allowed[:, None], fields[:, [i]], lines, dtype, "Name it in `missing_values`.")
        if dtype.kind == "f":
            return np.where(valid, values, fills.get(i, np.nan))
        whole_numbers = np.where(valid, values, fills.get(i, -1)).astype(int)
        huge = valid & (np.abs(values) >= 2**53)
        whole_numbers[huge] = fields[huge, i].astype(int)
        return whole_numbers

    return _shaped(_assembled(fields, dtype, _per_column(converters, width, usecols), plain), ndmin, unpack)


def savetxt(
    fname: Any, X: Any, fmt: Any = "%.18e", delimiter: str = " ", newline: str = "\n", header: str = "", footer: str = "",
    comments: str = "# ", encoding: str | None = None,
) -> None:
    """Writes an array to a text file, a row to a line.

    Example:
        import sys
        np.savetxt(sys.stdout, np.eye(2), fmt="%g")
    """
    table = np.asarray(X)
    if table.ndim not in (1, 2):
        fail(ValueError, f"`savetxt` needs an array with one or two axes, not {table.ndim}")
    if table.dtype.kind == "c":
        refuse("`savetxt` does not support complex numbers", "Save `.real` and `.imag` as columns.")
    table = table[:, None] if table.ndim == 1 else table
    if not isinstance(fmt, str):
        fmt = delimiter.join(fmt)
    elif fmt.count("%") == 1:
        fmt = delimiter.join([fmt] * table.shape[1])
    above, below = ([comments + text.replace("\n", "\n" + comments)] if text else [] for text in (header, footer))
    text = newline.join([*above, *(fmt % tuple(row) for row in table), *below, ""])
    if hasattr(fname, "write"):
        fname.write(text)
        return
    with open(fname, "w", encoding=encoding) as file:
        file.write(text)


def _name(file: Any) -> str:
    if not isinstance(file, str) and not hasattr(file, "__fspath__"):
        refuse("Drawbook's `np.save` and `np.load` take the name of a file")
    return str(file)


def save(file: Any, arr: Any, allow_pickle: bool = True) -> None:
    """Writes an array to a file whose name ends in `.npy`, with every digit.

    Example:
        np.save("draws", rng.normal(size=3))
        np.load("draws.npy")
    """
    write_npy(_name(file).removesuffix(".npy") + ".npy", arr)


def load(file: Any, *, allow_pickle: bool = False) -> Any:
    """Reads an array that `np.save` wrote.

    Example:
        np.save("identity.npy", np.eye(2))
        np.load("identity.npy")
    """
    return read_npy(_name(file))
