"""Every pair of some variables."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from _drawbook import fail, refuse, word
from _pyplot import hide_legend, keep_rows

from ._columns import holds_numbers, is_table, names_in
from ._density import kdeplot
from ._grid import Grid, call_on, is_seaborns, rows_of
from ._histogram import histplot
from ._plot import Plot, styling
from ._regression import regplot
from ._relations import scatterplot


class PairGrid(Grid):
    """A panel for each pair of variables. `map_diag`, `map_lower`, `map_upper`, `map_offdiag` and `map` draw on them.

    Example:
        import seaborn as sns
        sns.PairGrid({"a": rng.normal(size=99), "b": rng.random(99)}).map_diag(sns.histplot).map_offdiag(sns.scatterplot)
    """

    def __init__(
        self, data: Any, *, hue: Any = None, vars: Any = None, x_vars: Any = None, y_vars: Any = None, hue_order: Any = None,
        palette: Any = None, corner: bool = False, height: float = 2.5, aspect: float = 1, dropna: bool = False, **options: Any,
    ) -> None:  # fmt: skip
        styling(options, "diag_sharey", "layout_pad", "despine", "size")
        for name in options:
            refuse(f"Drawbook's `PairGrid` has no `{name}`")
        if not is_table(data):
            fail(TypeError, "`data` must be a DataFrame, a Table or a dict of columns")
        if vars is None:
            vars = [name for name in names_in(data) if name != hue and holds_numbers(data[name])]
        self.x_vars, self.y_vars = [
            [names] if isinstance(names, str) else list(vars if names is None else names) for names in (x_vars, y_vars)
        ]
        self.data, self._hue = data, {} if hue is None else {"hue": hue, "hue_order": hue_order, "palette": palette}
        rows, columns = len(self.y_vars), len(self.x_vars)
        self.figure, self.axes = plt.subplots(rows, columns, sharex="col", squeeze=False, figsize=(columns * aspect * 1.15, rows))
        self._cells = [(i, j) for i in range(rows) for j in range(columns) if not corner or j <= i]
        self._panels = [self.axes[cell] for cell in self._cells]
        keep_rows(self._panels[0])
        for i in range(rows):
            for j in range(i + 1 if corner else columns, columns):
                self.axes[i, j].remove()
        self._label()

    def _label(self) -> None:
        for i, j in self._cells:
            self.axes[i, j].set(xlabel=self.x_vars[j] if i == len(self.y_vars) - 1 else "", ylabel="" if j else self.y_vars[i])
            if (i, j) != self._cells[0]:
                hide_legend(self.axes[i, j])

    def _draw(self, ax: Any, func: Callable[..., Any], names: list[Any], options: dict[str, Any]) -> None:
        if not self._hue or is_seaborns(func) and func is not regplot:
            call_on(ax, func, [self.data[name] for name in names], ({"data": self.data} | self._hue if self._hue else {}) | options)
            return
        plot = Plot(self.data, {}, x=names[0], hue=self._hue["hue"])
        plot.on(ax)
        plot.paint(self._hue["palette"], self._hue["hue_order"], None, None)
        for level, rows in plot.groups()[0][1]:
            data = rows_of(self.data, np.isin(np.arange(len(plot["x"])), rows))
            call_on(ax, func, [data[name] for name in names], plot.style(level, options, True))

    def _map(self, func: Callable[..., Any], wanted: Callable[[int, int], bool], options: dict[str, Any]) -> Any:
        for i, j in self._cells:
            if wanted(i, j):
                self._draw(self.axes[i, j], func, [self.x_vars[j], self.y_vars[i]], options)
        self._label()
        return self

    def map(self, func: Callable[..., Any], **options: Any) -> Any:
        return self._map(func, lambda i, j: True, options)

    def map_lower(self, func: Callable[..., Any], **options: Any) -> Any:
        return self._map(func, lambda i, j: j < i, options)

    def map_upper(self, func: Callable[..., Any], **options: Any) -> Any:
        return self._map(func, lambda i, j: j > i, options)

    def map_offdiag(self, func: Callable[..., Any], **options: Any) -> Any:
        return self._map(func, lambda i, j: self.x_vars[j] != self.y_vars[i], options)

    def map_diag(self, func: Callable[..., Any], **options: Any) -> Any:
        for i, j in self._cells:
            if self.x_vars[j] == self.y_vars[i]:
                self._draw(self.axes[i, j], func, [self.x_vars[j]], options)
                self.axes[i, j].set_yticks([])  # the row is named after a variable, which this axis does not show
        self._label()
        return self


def pairplot(
    data: Any, *, kind: str = "scatter", diag_kind: str | None = "auto", markers: Any = None, plot_kws: Any = None, diag_kws: Any = None,
    grid_kws: Any = None, **options: Any,
) -> PairGrid:  # fmt: skip
    """Draws each numeric column against each other one, and its own distribution on the diagonal.

    Example:
        import seaborn as sns
        x = rng.normal(size=200)
        sns.pairplot({"x": x, "y": x + rng.normal(size=200), "z": rng.exponential(size=200)})
    """
    kinds = {"scatter": scatterplot, "kde": kdeplot, "hist": histplot, "reg": regplot}
    draw, grid = kinds[word(kind, "`kind`", *kinds)], PairGrid(data, **options, **(grid_kws or {}))
    if isinstance(markers, (list, dict)):
        styling({"markers": markers}, "markers")
    look = ({"marker": markers} if isinstance(markers, str) else {}) | (plot_kws or {})
    if diag_kind is None:
        return grid.map(draw, **look)
    if word(diag_kind, "`diag_kind`", "auto", "hist", "kde") == "auto":
        diag_kind = "kde" if kind == "kde" or options.get("hue") is not None and kind != "hist" else "hist"
    usual = {"fill": True, "warn_singular": False} if diag_kind == "kde" else {}
    return grid.map_diag(kinds[diag_kind], **usual | (diag_kws or {})).map_offdiag(draw, **look)
