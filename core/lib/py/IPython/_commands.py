"""The commands `%run` and `%%capture`."""

import json
import os
import re
from typing import Any

import matplotlib.pyplot as plt
from _drawbook import fail, refuse
from _jupyter import run_file

from .utils.capture import capture_output


def run(line: str) -> None:
    parts = re.fullmatch(r"""(-i +)?(?:"([^"]+)"|'([^']+)'|([^-"'\s]\S*))(?: +#.*)?""", line)
    if parts is None or "$" in line or "{" in line:
        refuse("Drawbook's `%run` takes only the name of a file, and `-i` before it", "Put quotes around a name with spaces.")
    name = parts[2] or parts[3] or parts[4]
    if not name.endswith((".py", ".ipynb")) and not os.path.isfile(name):
        name += ".py"
    with open(name) as file:
        text = file.read()
    if not name.endswith(".ipynb"):
        run_file(name, text, parts[1] is not None)
        return
    cells = json.loads(text).get("cells")
    if not isinstance(cells, list):
        fail(ValueError, f"`{name}` is not a notebook in today's format", "Open it in Jupyter, and save it again.")
    for number, cell in enumerate([cell for cell in cells if cell["cell_type"] == "code"], 1):
        run_file(f"{name}, code cell {number}", "".join(cell["source"]), True)
        plt.show()


class CellCapture(capture_output):
    def __init__(self, line: str) -> None:
        flags = [f"--no-{kind}" for kind in ("stdout", "stderr", "display")]
        for word in line.split():
            if word.startswith("-") and word not in flags:
                fail(ValueError, f"`%%capture` has no option `{word}`")
        super().__init__(*[flag not in line.split() for flag in flags])

    def __exit__(self, *error: Any) -> None:
        try:
            plt.show()
        finally:
            super().__exit__(*error)
