"""What a level of an index remembers of the values that it was made from. That decides how `unstack` lays it out."""

import numpy as np

from ._column import Column
from ._keys import distinct, group_codes


class Origin:
    """Values that count in rising order or as they first appear. A missing one counts among them, or else comes before all."""

    def __init__(self, source: Column, rises: bool, counts_gap: bool = False) -> None:
        self.source, self.rises, self.counts_gap = source, rises, counts_gap

    def values(self) -> Column:
        return self.source.take(group_codes([self.source], self.rises, not self.counts_gap)[1])

    def rising(self) -> Origin:
        return Origin(self.source, True, self.counts_gap)

    def in_use(self, level: Column) -> Origin:
        """Once a value has lost all its rows, pandas orders the rest as they first appear, with the first in the place of a missing one."""
        if level is self.source:
            return self
        seen = distinct(level)
        gaps = np.flatnonzero(seen.isna() & (not self.counts_gap))
        if len(seen) - len(gaps) == len(self.values()):
            return self
        places = np.arange(len(seen))
        places[gaps] = 0
        return Origin(seen.take(places[len(gaps) :]), False, self.counts_gap)


def origin_of(level: Column) -> Origin:
    """For a level that is made afresh, which holds all of its categories."""
    return Origin(level.with_data(np.arange(len(level.pool))) if level.kind == "category" else level, True)
