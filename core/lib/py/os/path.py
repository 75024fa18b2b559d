"""Names of files, with `/` between the parts."""

from typing import Any

from _drawbook import fail
from _files import kind_of

__all__ = ["basename", "dirname", "exists", "isabs", "isdir", "isfile", "join", "normpath", "split", "splitext"]

_folders = {".", "/", "//"}  # and those that cells have made


def fspath(path: Any) -> str:
    name = path.__fspath__() if hasattr(path, "__fspath__") else path
    return name if isinstance(name, str) else fail(TypeError, f"a path must be a string, not {type(name).__name__}")


def join(a: Any, *p: Any) -> str:
    joined = fspath(a)
    for part in map(fspath, p):
        joined = part if isabs(part) or not joined else joined.removesuffix("/") + "/" + part
    return joined


def split(p: Any) -> tuple[str, str]:
    head, slash, tail = fspath(p).rpartition("/")
    return head.rstrip("/") or head + slash, tail


def basename(p: Any) -> str:
    return split(p)[1]


def dirname(p: Any) -> str:
    return split(p)[0]


def splitext(p: Any) -> tuple[str, str]:
    _, dot, ending = basename(p).lstrip(".").rpartition(".")
    suffix = dot and dot + ending
    return fspath(p).removesuffix(suffix), suffix


def isabs(s: Any) -> bool:
    return fspath(s).startswith("/")


def normpath(path: Any) -> str:
    name, parts = fspath(path), []
    root = "//" if name.startswith("//") and not name.startswith("///") else "/" * isabs(name)
    for part in name.split("/"):
        if part == ".." and parts and parts[-1] != "..":
            parts.pop()
        elif part not in ("", ".") and not (root and part == ".."):
            parts.append(part)
    return root + "/".join(parts) or "."


def isdir(s: Any) -> bool:
    return fspath(s) != "" and (normpath(s) in _folders or kind_of(fspath(s)) == "folder")


def isfile(path: Any) -> bool:
    return fspath(path) != "" and normpath(path) not in _folders and kind_of(fspath(path)) == "file"


def exists(path: Any) -> bool:
    return isdir(path) or isfile(path)
