"""Lays groups out along an axis of categories."""

from typing import Any

import numpy as np
from _drawbook import fail, word

from ._columns import Column, is_a, split
from ._plot import OTHER, Plot, lacking, styling

WIDE = {"x": "columns", "y": "values", "hue": "columns"}
WIDE_ESTIMATES = WIDE | {"x": "labels"}  # a lone vector gives a bar or a point for each value


class Categories:
    """`along` is the axis of the categories, and `across` that of the values. It takes its own arguments out of `options`."""

    def __init__(self, plot: Plot, options: dict[str, Any], width: float = 0.8, dodge: Any = "auto") -> None:
        lacking("categorical figure", native_scale=options.pop("native_scale", None), units="units" in plot, weights="weights" in plot)
        styling(options, "saturation", "linecolor", "fliersize")
        self.plot, self.along = plot, self._orientation(plot, options.pop("orient", None))
        self.across = OTHER[self.along]
        if self.across not in plot or plot.columns[self.across].levels is not None:
            fail(TypeError, f"`{self.across}` must hold numbers", "To count categories, use `countplot`.")
        order, palette, color = options.pop("order", None), options.pop("palette", None), options.pop("color", None)
        given = plot.columns.get(self.along) or Column(np.zeros(len(plot[self.across])), None, [""])
        categories = given.grouped(order)
        if plot.is_wide and color is not None and palette is None:
            plot.columns.pop("hue", None)
        if palette is not None and "hue" not in plot:
            plot.columns["hue"] = categories
        repeats = "hue" in plot and (plot.columns["hue"] is categories or np.array_equal(plot["hue"], given.values, equal_nan=True))
        legend, write = options.pop("legend", "auto"), options.pop("formatter", None) or str
        self.legend = not repeats if legend == "auto" else legend
        plot.columns[self.along] = Column(categories.values, given.name, [write(level) for level in categories.levels or []])
        plot.scale(options.pop("log_scale", None), self.across)
        hue_order = options.pop("hue_order", None)
        if hue_order is None and "hue" in plot and given.levels is None and given.kind != "date":  # seaborn sorts the rows by numbers
            hue_order = plot.columns["hue"].levels_met(np.argsort(given.values, kind="stable"))
        plot.paint(palette, hue_order, options.pop("hue_norm", None), color)
        self.groups = [
            (ax, [(level, split(plot[self.along], rows)) for level, rows in groups]) for ax, groups in plot.groups()
        ]  # for each panel and level, the place and the rows of each category
        self.dodge = "hue" in plot and (self._overlaps() if dodge == "auto" else bool(dodge))
        self.whole_width, self.width = width, width / len(plot.levels) if self.dodge else width

    @staticmethod
    def _orientation(plot: Plot, orient: str | None) -> str:
        if orient is not None:
            along = "x" if word(orient, "`orient`", "v", "h", "x", "y", "vertical", "horizontal")[0] in "vx" else "y"
            if plot.is_wide and along == "y":
                plot.columns = {OTHER.get(role, role): column for role, column in plot.columns.items()}
            return along
        if "x" not in plot or "y" not in plot:
            return "y" if "x" in plot else "x"
        return "y" if plot.columns["x"].levels is None and plot.columns["y"].levels is not None else "x"

    def _overlaps(self) -> bool:
        places = [[place for _, parts in groups for place, _ in parts] for _, groups in self.groups]
        return any(len(set(each)) < len(each) for each in places)

    def shift(self, level: int) -> float:
        return self.width * (level + 0.5) - self.whole_width / 2 if self.dodge else 0

    def values(self, rows: Any) -> Any:
        return self.plot[self.across][rows]

    def finish(self, **key: Any) -> None:
        for ax, _ in self.groups:
            ticks = ax.get_xticks() if self.along == "x" else ax.get_yticks()  # other calls may have added categories
            last = np.nanmax(np.concatenate([self.plot[self.along], ticks if is_a(ticks, "ndarray") else [], [0]]))
            if self.along == "x":
                ax.set_xlim(-0.5, last + 0.5)
            else:
                ax.set_ylim(last + 0.5, -0.5)
            ax.grid(False, axis=self.along)
        self.plot.legend(self.legend, **key)
