"""Text that is read and written as a file is, and the files that `open` gives."""

import builtins
from collections.abc import Iterable
from typing import Any, Self

from _drawbook import fail, refuse
from _files import kind_of, read_text, write_text, written_text

__section__ = "Python's library"
__all__ = ["StringIO", "UnsupportedOperation", "open"]
__lacks__ = {"Drawbook has no bytes. Use `StringIO` for text.": ["BytesIO"]}

SEEK_SET, SEEK_CUR, SEEK_END = range(3)
open = builtins.open


class UnsupportedOperation(OSError, ValueError):
    pass


class TextIOBase:
    def __init__(self, newline: str | None, reads: bool = True, writes: bool = True) -> None:
        if newline not in (None, "", "\n", "\r", "\r\n"):
            fail(ValueError, f"`newline` cannot be {newline!r}")
        self._text, self._at, self._newline, self._reads, self._writes, self.closed = "", 0, newline, reads, writes, False

    def _check(self, allowed: bool = True, purpose: str = "") -> None:
        if self.closed:
            fail(ValueError, "this file is closed", "Use it inside its `with` block.")
        if not allowed:
            fail(UnsupportedOperation, f"this file was not opened for {purpose}")

    def _take(self, end: int, size: int | None) -> str:
        piece = self._text[self._at : end if size is None or size < 0 else min(end, self._at + size)]
        self._at += len(piece)
        return piece

    def read(self, size: int | None = -1, /) -> str:
        self._check(self._reads, "reading")
        return self._take(len(self._text), size)

    def readline(self, size: int | None = -1, /) -> str:
        self._check(self._reads, "reading")
        return self._take(self._line_end(), size)

    def _line_end(self) -> int:
        text, ending = self._text, self._newline or "\n"
        if self._newline != "":
            found = text.find(ending, self._at)
            return len(text) if found < 0 else found + len(ending)
        for start in range(self._at, len(text), 256):  # in pieces, since either ending may be absent from the whole text
            found = text[start : start + 256].replace("\r", "\n").find("\n")
            if found >= 0:
                return start + found + (2 if text.startswith("\r\n", start + found) else 1)
        return len(text)

    def readlines(self) -> list[str]:
        return list(self)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def _translated(self, text: str) -> str:
        return text.replace("\n", self._newline) if self._newline else text

    def write(self, text: str, /) -> int:
        self._check(self._writes, "writing")
        if not isinstance(text, str):
            fail(TypeError, f"`write` takes a string, not {type(text).__name__}", "Turn it into one with `str(...)`.")
        piece = self._translated(text)
        if self._at == len(self._text):
            self._text += piece
        elif piece:
            self._text = self._text[: self._at].ljust(self._at, "\0") + piece + self._text[self._at + len(piece) :]
        self._at += len(piece)
        return len(text)

    def writelines(self, lines: Iterable[str], /) -> None:
        for line in lines:
            self.write(line)

    def tell(self) -> int:
        self._check()
        return self._at

    def seek(self, pos: int, whence: int = SEEK_SET, /) -> int:
        self._check()
        if pos < 0 or whence not in range(3):
            fail(ValueError, "`seek` takes a place from 0 up, and a `whence` of 0, 1 or 2")
        if pos and whence:
            fail(OSError, "in text, `seek` counts only from the start")
        self._at = (pos, self._at, len(self._text))[whence]
        return self._at

    def truncate(self, pos: int | None = None, /) -> int:
        self._check(self._writes, "writing")
        end = self._at if pos is None else pos
        self._text = self._text[:end]
        return end

    def flush(self) -> None:
        self._check()

    def readable(self) -> bool:
        return self._reads

    def writable(self) -> bool:
        return self._writes

    def seekable(self) -> bool:
        return True

    def close(self) -> None:
        self.closed = True

    def __enter__(self) -> Self:
        self._check()
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def _plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


class StringIO(TextIOBase):
    """Text that can be read and written as a file is.

    Example:
        import io
        out = io.StringIO()
        print("mean:", 3.5, file=out)
        out.getvalue()
    """

    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        super().__init__(newline)
        self.write("" if initial_value is None else initial_value)
        self._at = 0

    def _translated(self, text: str) -> str:
        return _plain_line_ends(text) if self._newline is None else super()._translated(text)

    def getvalue(self) -> str:
        self._check()
        return self._text


class TextIOWrapper(TextIOBase):
    """An open file. What is written goes to the notebook's files at once."""

    __lacks__ = {"": ["buffer", "fileno", "reconfigure"]}

    def __init__(self, name: str, mode: str, encoding: str | None, newline: str | None) -> None:
        super().__init__(newline, "r" in mode, "r" not in mode)
        self.name, self.mode, self.encoding = name, mode, encoding or "UTF-8"
        if "r" in mode:
            text = read_text(name, encoding or "")
            self._text = _plain_line_ends(text) if newline is None else text
            self._counts_bytes = self._text == text and text.isascii()
            return
        if self.encoding.lower().replace("-", "") != "utf8":
            refuse(f"Drawbook writes files only in UTF-8, not in {encoding}")
        if "x" in mode and kind_of(name):
            fail(FileExistsError, f"there is a file called `{name}` already")
        self._counts_bytes = False
        self._text = read_text(name, "utf-8") if "a" in mode and kind_of(name) else ""
        self._at = len(self._text)
        write_text(name, self._text)

    def write(self, text: str, /) -> int:
        if "a" in self.mode:  # another object may have added to the file
            self._text = written_text(self.name)
            self._at = len(self._text)
        count = super().write(text)
        write_text(self.name, self._text)
        return count

    def tell(self) -> int:
        if self._at and not self._counts_bytes:
            refuse("`tell` counts bytes, which Drawbook does only in a file of plain ASCII that is being read")
        return super().tell()

    def seek(self, pos: int, whence: int = SEEK_SET, /) -> int:
        if self._writes or (pos or whence) and not self._counts_bytes:
            refuse("in this file, Drawbook's `seek` can only go back to the start for reading")
        return super().seek(pos, whence)

    def truncate(self, pos: int | None = None, /) -> int:
        refuse("Drawbook's files have no `truncate`")

    def __repr__(self) -> str:
        return f"<_io.TextIOWrapper name={self.name!r} mode={self.mode!r} encoding={self.encoding!r}>"


def _open(file: Any, mode: str, encoding: str | None, errors: str | None, newline: str | None) -> TextIOWrapper:
    name = file.__fspath__() if hasattr(file, "__fspath__") else file
    if not isinstance(name, str):
        fail(TypeError, f"`file` must be the name of a file, not {type(name).__name__}")
    if "b" in mode or "+" in mode:
        refuse(f"Drawbook's `open` has no mode `{mode}`", 'It has no bytes. Read text with "r", and write it with "w" or "a".')
    if mode.replace("t", "", 1) not in ("r", "w", "a", "x"):
        fail(ValueError, f"`{mode}` is not a mode", 'Read with "r", and write with "w" or "a".')
    if errors not in (None, "strict"):
        refuse(f"Drawbook's `open` has no `errors={errors!r}`", "Give the file's `encoding`.")
    return TextIOWrapper(name, mode, encoding, newline)
