"""What `pandas.plotting` names. It stands outside pandas, so that only a page which draws with it downloads it."""

import math
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from _drawbook import fail, word
from _pyplot import ignore

import pandas as pd
from pandas._arguments import as_labels, is_integer, is_list_like, is_many, refuse_given, unsupported
from pandas._cells import plain


def _numbers(frame: Any) -> Any:
    frame = frame.infer_objects().select_dtypes(["integer", "floating"])
    if not frame._arrays:
        fail(TypeError, "no numeric data to plot", "`pd.to_numeric` converts text, and `.astype(int)` True and False.")
    return frame


def _tick_labels(labels: Any) -> list[str]:
    return labels.astype(str).fillna("NaT").tolist() if isinstance(labels, pd.DatetimeIndex) else [plain(label) for label in labels]


def _places(ax: Any, labels: Any) -> Any:
    """Where labels stand on the x axis. Text gets ticks of its own."""
    if labels._column.is_numeric or labels._column.kind == "datetime" or labels._column.holds_periods:
        return labels
    ticks = np.arange(0, len(labels), max(math.ceil(len(labels) / 8), 1))
    ax.set_xticks(ticks, [plain(label) for label in labels[ticks]])
    return np.arange(len(labels))


def _series_options(frame: Any, options: dict[str, Any]) -> list[tuple[Any, dict[str, Any]]]:
    """Each column with its label, and its own colour and style."""
    result, options = [], dict(options)
    if (cmap := options.pop("cmap", None)) is not None and "color" not in options:
        options["color"] = dict(zip(frame, map(plt.get_cmap(cmap), np.linspace(0, 1, len(frame._arrays))), strict=True))
    for k, (name, line) in enumerate(frame.items()):
        own: dict[str, Any] = options | ({} if name is None else {"label": plain(name)})
        for option in ("xerr", "yerr"):
            errors = own.get(option)
            if isinstance(errors, (pd.DataFrame, dict)):
                errors = own[option] = errors[name]
            if isinstance(errors, pd.Series):
                own[option] = errors.reindex(frame._index).to_numpy()
        for option in ("color", "style"):
            value = own.pop(option, None)
            is_each = is_many(value) and not isinstance(value, dict) and len(frame._arrays) > 1
            value = value.get(name) if isinstance(value, dict) else list(value)[k % len(value)] if is_each else value
            own |= {} if value is None else {option: value}
        result.append((line, own))
    return result


def _line(ax: Any, frame: Any, stacked: bool = False, **options: Any) -> None:
    x = _places(ax, frame._index)
    for line, own in _series_options(frame.fillna(0).cumsum(axis=1) if stacked else frame, options):
        if "xerr" in own or "yerr" in own:
            ax.errorbar(x, line.to_numpy(), **{"fmt": own.pop("style", "")} | own)
        else:
            ax.plot(x, line.to_numpy(), *([own.pop("style")] if "style" in own else []), **own)


def _area(ax: Any, frame: Any, stacked: bool = True, **options: Any) -> None:
    x, base = _places(ax, frame._index), 0
    for line, own in _series_options(frame.fillna(0), options if stacked else {"alpha": 0.5} | options):
        ax.fill_between(x, base, base + line.to_numpy(), **own)
        base = base + line.to_numpy() * stacked


def _bars(ax: Any, frame: Any, upright: bool, stacked: bool = False, width: float = 0.5, **options: Any) -> None:
    places, count = np.arange(len(frame)), 1 if stacked else len(frame._arrays)
    above, below = np.zeros(len(frame)), np.zeros(len(frame))
    for k, (line, own) in enumerate(_series_options(frame.fillna(0), options)):
        heights, offset = line.to_numpy(), 0 if stacked else (k - (count - 1) / 2) * width / count
        (ax.bar if upright else ax.barh)(places + offset, heights, width / count, np.where(heights < 0, below, above), **own)
        above, below = above + stacked * np.maximum(heights, 0), below + stacked * np.minimum(heights, 0)
    (ax.set_xticks if upright else ax.set_yticks)(places, _tick_labels(frame._index))


def _hist(ax: Any, frame: Any, bins: Any = 10, stacked: bool = False, range: Any = None, **options: Any) -> None:
    lines = [line.dropna().to_numpy() for _, line in frame.items()]
    edges = np.histogram_bin_edges(np.concatenate(lines), bins, range)
    if stacked:
        ax.hist(lines, edges, stacked=True, label=[plain(name) for name in frame], **options)
    for values, (_, own) in zip([] if stacked else lines, _series_options(frame, options), strict=False):
        ax.hist(values, edges, **own)


def _kde(ax: Any, frame: Any, bw_method: Any = None, ind: Any = None, **options: Any) -> None:
    from scipy import stats

    for line, own in _series_options(frame, options):
        values = line.dropna().to_numpy()
        margin = np.ptp(values) / 2
        x = np.asarray(ind) if is_list_like(ind) else np.linspace(values.min() - margin, values.max() + margin, ind or 1000)
        ax.plot(x, stats.gaussian_kde(values, bw_method)(x), *([own.pop("style")] if "style" in own else []), **own)  # pyright: ignore


def _box(ax: Any, frame: Any, **options: Any) -> None:
    ax.boxplot([line.dropna().to_numpy() for _, line in frame.items()], tick_labels=[plain(name or "") for name in frame], **options)


def _pie(ax: Any, frame: Any, **options: Any) -> None:
    if len(frame._arrays) > 1:
        fail(ValueError, "a pie shows one column", "Name it with `y=`.")
    ax.pie(frame.iloc[:, 0].fillna(0).to_numpy(), **{"labels": [plain(label) for label in frame._index]} | options)


def _points(ax: Any, frame: Any, kind: str, x: Any, y: Any, colorbar: bool | None = None, **options: Any) -> None:
    if x is None or y is None:
        fail(ValueError, f"a {kind} plot needs the columns `x` and `y`")
    names = {option: options[option] for option in ("c", "s", "C") if isinstance(options.get(option), str) and options[option] in frame}
    if "c" in names and frame[names["c"]].dtype == "category":
        for label, part in frame.groupby(options.pop("c")):
            _points(ax, part, kind, x, y, **options | {"label": plain(label), "cmap": None})
        return
    options |= {option: frame[name].to_numpy() for option, name in names.items()}
    across = frame[x] if frame[x]._column.kind == "datetime" else frame[x].to_numpy()
    marks = getattr(ax, kind)(across, frame[y].to_numpy(), **options)
    if colorbar or colorbar is None and ("c" in names or kind == "hexbin"):
        plt.colorbar(marks, ax=ax, label=names.get("c", ""))


_DRAW = {"line": _line, "area": _area, "hist": _hist, "kde": _kde, "density": _kde, "box": _box, "pie": _pie}
_DRAW |= {"bar": lambda ax, frame, **options: _bars(ax, frame, True, **options)}
_DRAW |= {"barh": lambda ax, frame, **options: _bars(ax, frame, False, **options)}
_KINDS = [*_DRAW, "scatter", "hexbin"]
_SETTINGS = ["title", "xlabel", "ylabel", "xlim", "ylim", "xticks", "yticks"]


def _grid(count: int, layout: Any, **options: Any) -> Any:
    """Axes in two dimensions, of which those beyond `count` are hidden."""
    rows, columns = layout or (math.ceil(count / math.ceil(count**0.5)), math.ceil(count**0.5))
    rows, columns = math.ceil(count / columns) if rows < 0 else rows, math.ceil(count / rows) if columns < 0 else columns
    if rows * columns < count:
        fail(ValueError, f"a layout of {rows} by {columns} has no room for {count} plots")
    axes = plt.subplots(rows, columns, squeeze=False, **options)[1]
    for ax in list(axes.flat)[count:]:
        ax.axis("off")
    return axes


class Plotter:
    """`.plot(...)`, and `.plot.bar(...)` and its like."""

    def __init__(self, owner: Any) -> None:
        self._owner = owner

    def __getattr__(self, kind: str) -> Any:
        if kind not in _KINDS:
            fail(AttributeError, f"there is no plot called `{kind}`", f"There are {', '.join(_KINDS)}.")
        names = (
            ["x", "y", "s", "c"]
            if kind not in ("hist", "kde", "density", "pie", "box")
            else {"hist": ["by", "bins"], "pie": ["y"]}.get(kind, ["bw_method"])
        )
        return lambda *args, **options: self(kind=kind, **dict(zip(names[: len(args)], args, strict=True)), **options)

    def __call__(
        self, x: Any = None, y: Any = None, kind: str = "line", *, ax: Any = None, figsize: Any = None, subplots: bool = False,
        layout: Any = None, sharex: bool | None = None, sharey: bool = False, legend: bool | None = None, label: Any = None, **options: Any,
    ) -> Any:  # fmt: skip
        owner = self._owner
        if owner.ndim == 1 and isinstance(x, str):
            x, kind = None, x
        word(kind, "`kind`", *_KINDS)
        refuse_given("plot", by=options.pop("by", None), table=options.pop("table", None))
        secondary = options.pop("secondary_y", False)
        if secondary and (subplots or kind != "line"):
            unsupported("`secondary_y=`, unless for lines in one panel")
        if "colormap" in options:
            options["cmap"] = options.pop("colormap")
        if ax is None and not subplots:
            ax = plt.gca() if owner.ndim == 1 and figsize is None else plt.subplots(figsize=figsize)[1]
        frame = owner if owner.ndim == 2 else pd.DataFrame({0: owner}).set_axis([owner.name], axis=1)
        x, y = (frame.columns[key] if is_integer(key) and key not in frame else key for key in (x, y))
        y = options.pop("column", y) if kind in ("hist", "box") else y
        for name in ("xerr", "yerr"):
            if isinstance(options.get(name), str):
                errors = (frame if x is None or kind == "scatter" else frame.set_index(x))[options[name]]
                frame, options[name] = frame.drop(columns=errors.name), errors
        if kind in ("scatter", "hexbin"):
            settings = {"xlabel": plain(x), "ylabel": plain(y)} | _settings(options)
            _points(ax, frame, kind, x, y, **options | ({} if label is None else {"label": label}))
            return _finish(ax, settings, label is not None and legend is not False)
        frame = frame if x is None else frame.set_index(x)
        frame = _numbers(frame if y is None else frame[as_labels(y)])
        if label is not None:
            frame = frame.set_axis(as_labels(label), axis=1)
        if secondary:
            return _draw_on_two_axes(ax, frame, secondary, owner.ndim == 2 if legend is None else legend, options)
        if not subplots:
            return _draw(ax, frame, kind, owner.ndim == 2 if legend is None else legend, options)
        count = len(frame._arrays)
        axes = _grid(count, layout or (count, 1), figsize=figsize, sharex=sharex is not False, sharey=sharey) if ax is None else ax
        title = options.pop("title", None)
        for k, panel in zip(range(count), axes.flat if hasattr(axes, "flat") else axes, strict=False):
            own = {"color": f"C{k}"} if kind not in ("box", "pie") else {}
            _draw(panel, frame.iloc[:, [k]], kind, legend is not False, own | options | ({"title": title[k]} if is_many(title) else {}))
        if isinstance(title, str):
            plt.suptitle(title)
        return axes if layout or ax is not None else axes[:, 0]


def _settings(options: dict[str, Any]) -> dict[str, Any]:
    """Takes out the options that concern the axes."""
    return {name: options.pop(name) for name in [*_SETTINGS, "grid", "logx", "logy", "loglog", "rot", "fontsize"] if name in options}


def _draw(ax: Any, frame: Any, kind: str, legend: Any, options: dict[str, Any]) -> Any:
    along = ",".join(plain(name) for name in frame._index._names if name is not None)
    upright = {"line": "xlabel", "area": "xlabel", "bar": "xlabel", "barh": "ylabel"}
    settings = {upright[kind]: along} if kind in upright and along else {}
    if kind in ("hist", "kde", "density"):
        settings["xlabel" if options.get("orientation") == "horizontal" else "ylabel"] = "Frequency" if kind == "hist" else "Density"
    settings |= _settings(options)
    _DRAW[kind](ax, frame, **options)
    return _finish(ax, settings, legend and kind not in ("box", "pie"), ",".join(plain(n) for n in frame._heading._names if n is not None))


def _draw_on_two_axes(ax: Any, frame: Any, secondary: Any, legend: Any, options: dict[str, Any]) -> Any:
    right = frame if secondary is True else frame[as_labels(secondary)]
    left, settings = frame.drop(columns=right.columns), _settings(options)
    if left._arrays and is_many(options.get("color", options.get("style"))):
        unsupported("a list of colours or styles beside `secondary_y=`", "Plot each side by itself.")
    _draw(ax, left, "line", legend, options | settings)
    twin = _draw(ax.twinx(), right.add_suffix(" (right)") if legend else right, "line", False, options)
    return ax if left._arrays else twin


def _finish(ax: Any, settings: dict[str, Any], legend: Any, legend_title: str = "") -> Any:
    for axis in "xy":
        if settings.get("loglog") or settings.get("log" + axis):
            getattr(ax, f"set_{axis}scale")("log")
    for name in _SETTINGS:
        if settings.get(name) is not None:
            getattr(ax, "set_" + name)(settings[name])
    for name in ("rot", "fontsize"):
        if settings.get(name) is not None:
            ignore(name)
    if settings.get("grid") is not None:
        ax.grid(settings["grid"])
    if legend:
        ax.legend(title=legend_title or None)
    return ax


def _histograms(lines: dict[Any, Any], ax: Any, grid: bool, layout: Any, figure: dict[str, Any], options: dict[str, Any]) -> Any:
    axes = _grid(len(lines), layout, **figure) if ax is None else ax
    panels = list(axes.flat) if hasattr(axes, "flat") else axes if isinstance(axes, (list, tuple)) else [axes]
    if len(panels) < len(lines):
        fail(ValueError, f"there are {len(panels)} axes for {len(lines)} histograms")
    for (title, line), panel in zip(lines.items(), panels, strict=False):
        panel.hist(line.dropna().to_numpy(), **{"bins": 10} | options)
        _finish(panel, {"title": plain(title), "grid": grid}, False)
    return axes


def hist_series(
    series: Any, by: Any = None, ax: Any = None, grid: bool = True, figsize: Any = None, legend: bool = False, **options: Any
) -> Any:
    if by is not None:
        return hist_frame(series.to_frame(), None, by, ax=ax, figsize=figsize, **options)
    ax = ax or (plt.gca() if figsize is None else plt.subplots(figsize=figsize)[1])
    known = series.dropna()
    options = {"bins": 10} | ({"label": plain(series.name)} if legend else {}) | options
    ax.hist(known if known._column.kind == "datetime" else known.to_numpy(), **options)
    return _finish(ax, {"grid": grid}, legend)


def hist_frame(
    data: Any, column: Any = None, by: Any = None, grid: bool = True, *, ax: Any = None, sharex: bool = False, sharey: bool = False,
    figsize: Any = None, layout: Any = None, **options: Any,
) -> Any:  # fmt: skip
    chosen = _numbers(data if column is None else data[as_labels(column)])
    if by is not None and len(chosen._arrays) > 1:
        unsupported("histograms of several columns `by` a key", "Name one with `column=`.")
    lines = dict(chosen.items()) if by is None else dict(iter(data.groupby(by)[chosen.columns[0]]))
    return _histograms(lines, ax, grid, layout, {"figsize": figsize, "sharex": sharex, "sharey": sharey}, options)


def boxplot(
    data: Any, column: Any = None, by: Any = None, ax: Any = None, *, grid: bool = True, figsize: Any = None, **options: Any
) -> Any:
    chosen = _numbers(data.drop(columns=[] if by is None else as_labels(by)) if column is None else data[as_labels(column)])
    settings = _settings(options) | {"grid": grid}
    if by is None:
        ax = ax or (plt.gca() if figsize is None else plt.subplots(figsize=figsize)[1])
        _box(ax, chosen, **options)
        return _finish(ax, settings, False)
    if ax is not None and len(chosen._arrays) > 1:
        unsupported("box plots of several columns `by` a key in given axes")
    axes = _grid(len(chosen._arrays), None, figsize=figsize, sharey=True) if ax is None else None
    panels: list[Any] = [ax] if axes is None else list(axes.flat)
    for name, panel in zip(chosen, panels, strict=False):
        groups = dict(iter(data.groupby(by)[name]))
        panel.boxplot([line.dropna().to_numpy() for line in groups.values()], tick_labels=[plain(key) for key in groups], **options)
        _finish(panel, {"title": plain(name), "xlabel": plain(by)} | settings, False)
    return panels[0] if len(panels) == 1 else axes


def scatter_matrix(frame: Any, alpha: float = 0.5, figsize: Any = None, *, diagonal: str = "hist", **options: Any) -> Any:
    frame = _numbers(frame)
    count, draw = len(frame._arrays), _DRAW[word(diagonal, "`diagonal`", "hist", "kde")]
    axes = _grid(count**2, (count, count), figsize=figsize)
    for i, (row, y) in enumerate(frame.items()):
        for j, (column, x) in enumerate(frame.items()):
            if i == j:
                draw(axes[i, j], frame.iloc[:, [i]])
            else:
                axes[i, j].scatter(x.to_numpy(), y.to_numpy(), alpha=alpha, **options)
            _finish(axes[i, j], {"xlabel": plain(column) if i == count - 1 else None, "ylabel": None if j else plain(row)}, False)
    return axes
