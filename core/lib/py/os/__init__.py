"""The page's files have names, but no disk."""

from typing import Any

from _drawbook import fail

from . import path
from .path import fspath

__all__ = ["environ", "fspath", "getcwd", "getenv", "linesep", "makedirs", "mkdir", "path", "sep"]
__lacks__ = {"Drop the files on the page, and name them without a folder.": ["chdir", "listdir", "scandir", "walk"]}

sep, linesep = "/", "\n"
environ: dict[str, str] = {}


def getenv(key: str, default: Any = None) -> Any:
    return environ.get(key, default)


def getcwd() -> str:
    return "."


def makedirs(name: Any, mode: int = 0o777, exist_ok: bool = False) -> None:
    if path.exists(name) and not (exist_ok and path.isdir(name)):
        fail(FileExistsError, f"`{fspath(name)}` exists already")
    folder = path.normpath(name)
    while not path.isdir(folder):
        path._folders.add(folder)
        folder = path.dirname(folder) or "."


def mkdir(path: Any, mode: int = 0o777) -> None:
    makedirs(path)
