"""Keeps what code shows, in place of showing it."""

from typing import Any

from _jupyter import begin_capture, end_capture, parts_of


class CapturedIO:
    def __init__(self) -> None:
        self._parts: list[tuple[str, str, object]] = []

    stdout = property(lambda self: "".join([text for kind, text, _ in self._parts if kind == "stdout"]))
    stderr = property(lambda self: "".join([text + "\n" for kind, text, _ in self._parts if kind == "stderr"]))
    outputs = property(lambda self: [shown for kind, _, shown in self._parts if kind not in ("stdout", "stderr")])

    def __str__(self) -> str:
        return self.stdout

    def show(self) -> None:
        print(self.stdout, end="")
        display(*[shown for kind, _, shown in self._parts if kind == "stderr"], *self.outputs)

    __call__ = show


class capture_output:
    def __init__(self, stdout: bool = True, stderr: bool = True, display: bool = True) -> None:
        self._keeps = {"stdout": stdout, "stderr": stderr, "display": display, "": display}

    def __enter__(self) -> CapturedIO:
        self._captured = CapturedIO()
        begin_capture()
        return self._captured

    def __exit__(self, *error: Any) -> None:
        for kind, text, shown in parts_of(end_capture()):
            if self._keeps[kind]:
                self._captured._parts.append((kind, text, shown))
            else:
                display(shown)
