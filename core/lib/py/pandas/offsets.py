"""Steps on the calendar, to add to dates."""

from typing import Any

import _frame
import numpy as np
from _drawbook import whole

from ._arguments import unsupported
from ._calendar import DAY, MONTH_NAMES, WEEKLY, Frequency, Offset, days_in_month, month_numbers, unit_length

__lacks__ = {"": "BMonthBegin BMonthEnd BusinessHour CustomBusinessDay Easter SemiMonthBegin SemiMonthEnd WeekOfMonth".split()}


class DateOffset(Offset):
    """Months and years, and then any days and shorter units. A day that the new month lacks becomes its last.

    Example:
        import pandas as pd
        pd.Timestamp("2024-01-31") + pd.DateOffset(months=1)
    """

    def __init__(self, n: int = 1, **amounts: Any) -> None:
        if fixed := [name for name in amounts if not name.endswith("s")]:
            unsupported(f"`{fixed[0]}=` in a `DateOffset`", "It adds years, months, weeks, days, hours, minutes and seconds.")
        self.n, self.kwds = n, dict(amounts)
        self._months = n * whole(12 * amounts.pop("years", 0) + amounts.pop("months", 0), "the number of months", -(2**31))
        self._length = n * sum(round(amount * unit_length(name)) for name, amount in amounts.items()) if self.kwds else n * DAY

    def __repr__(self) -> str:
        amounts = ", ".join(f"{name}={amount}" for name, amount in sorted(self.kwds.items()))
        return f"<{'DateOffset' if self.n == 1 else f'{self.n} * DateOffsets'}{amounts and ': '}{amounts}>"

    def times(self, factor: int) -> Any:
        return DateOffset(self.n * factor, **self.kwds)

    def moved(self, ticks: Any) -> Any:
        months = month_numbers(ticks)
        since, starts = ticks - _frame.month_starts(months), _frame.month_starts(months + self._months)
        return starts + np.minimum(since // DAY, days_in_month(starts) - 1) * DAY + since % DAY + self._length


def _plain(name: str) -> Any:
    return lambda n=1: Frequency(f"{n}{name}")


def _anchored(name: str, n: int, month: int) -> Frequency:
    return Frequency(f"{n}{name}-{MONTH_NAMES[month - 1][:3].upper()}")


Second, Minute, Hour, Day, BDay, MonthBegin, MonthEnd = map(_plain, ["s", "min", "h", "D", "B", "MS", "ME"])
BusinessDay = BDay


def Week(n: int = 1, *, weekday: int | None = None) -> Offset:
    return DateOffset(n, weeks=1) if weekday is None else Frequency(f"{n}{WEEKLY[weekday]}")


def QuarterBegin(n: int = 1, *, startingMonth: int = 3) -> Frequency:
    return _anchored("QS", n, startingMonth)


def QuarterEnd(n: int = 1, *, startingMonth: int = 3) -> Frequency:
    return _anchored("QE", n, startingMonth)


def YearBegin(n: int = 1, *, month: int = 1) -> Frequency:
    return _anchored("YS", n, month)


def YearEnd(n: int = 1, *, month: int = 12) -> Frequency:
    return _anchored("YE", n, month)
