"""Animations whose frames a function draws. They play on Drawbook's own player."""

import itertools
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from _drawbook import number
from _pyplot import film, save_film

__section__ = "Figures"
__all__ = ["ArtistAnimation", "FuncAnimation"]
__lacks__ = {"Call `save` without a writer, and give it `fps`.": ["FFMpegWriter", "PillowWriter", "writers"]}


class _Player(str):
    """Stands for the HTML of an animation, and shows the animation itself."""

    figure: Any

    def _ipython_display_(self) -> None:
        display(self.figure)


class _Animation:
    def __init__(self, fig: Any, draw: Callable[[Any], object], frames: Iterable[Any], interval: float) -> None:
        self._fig, self._rate = fig, 1000 / max(number(interval, "`interval`"), 10)
        film(fig, draw, frames, self._rate)

    def _ipython_display_(self) -> None:
        display(self._fig)

    def to_jshtml(self, fps: float | None = None, embed_frames: bool = True, default_mode: str | None = None) -> str:
        player = _Player("<p>An animation</p>")
        player.figure = self._fig
        return player

    def to_html5_video(self, embed_limit: float | None = None) -> str:
        return self.to_jshtml()

    def save(self, filename: Any, writer: Any = None, fps: float | None = None, *args: Any, **options: Any) -> None:
        save_film(self._fig, str(filename), fps or self._rate)


class FuncAnimation(_Animation):
    """Calls `func` with each of `frames` at once, and plays the figures that this leaves, `interval` milliseconds apart.

    Example:
        from matplotlib.animation import FuncAnimation
        x = np.linspace(0, 6, 100)
        (line,) = plt.plot(x, np.sin(x))
        FuncAnimation(plt.gcf(), lambda i: line.set_ydata(np.sin(x - i / 5)), frames=30, interval=50)
    """

    def __init__(
        self, fig: Any, func: Callable[..., Any], frames: Any = None, init_func: Callable[[], Any] | None = None, fargs: Any = None,
        save_count: int | None = None, *, interval: float = 200, blit: bool = False, repeat: bool = True, repeat_delay: float = 0,
        cache_frame_data: bool = True,
    ) -> None:  # fmt: skip
        if frames is None:
            frames = 100 if save_count is None else save_count
        if callable(frames):
            frames = frames()
        if isinstance(frames, (int, np.integer)):
            frames = range(frames)
        elif iter(frames) is frames:  # it may never end
            frames = itertools.islice(frames, save_count)
        if init_func is not None:
            init_func()
        super().__init__(fig, lambda frame: func(frame, *(fargs or ())), frames, interval)


class ArtistAnimation(_Animation):
    """Plays lists of things that are already drawn, showing one list at a time.

    Example:
        from matplotlib.animation import ArtistAnimation
        ArtistAnimation(plt.gcf(), [plt.plot([0, 1], [0, i], "C0") for i in range(5)])
    """

    def __init__(
        self, fig: Any, artists: Any, interval: float = 200, repeat_delay: float = 0, repeat: bool = True, blit: bool = False
    ) -> None:
        shown = [artist for frame in artists for artist in frame]

        def draw(frame: Any) -> None:
            for artist in shown:
                artist.set_visible(False)
            shown[:] = frame
            for artist in shown:
                artist.set_visible(True)

        super().__init__(fig, draw, artists, interval)
