"""The formatting that is in force at a point of a post."""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

from apps.markup.tree import Mark


class _Opening(NamedTuple):
    order: int
    depth: int
    mark: Mark


class OpenMarks:
    """Of several open marks with one name the latest counts, so a run has at most ten."""

    def __init__(self) -> None:
        self._openings: defaultdict[str, list[_Opening]] = defaultdict(list)
        self._order = count()
        self._current: tuple[Mark, ...] | None = ()

    @property
    def current(self) -> tuple[Mark, ...]:
        if self._current is None:
            latest = sorted([openings[-1] for openings in self._openings.values()])
            self._current = tuple([opening.mark for opening in latest])
        return self._current

    def open(self, mark: Mark, depth: int) -> None:
        # A link is outermost, so that other marks never cut it in two.
        order = -1 if mark.name == "url" else next(self._order)
        self._openings[mark.name].append(_Opening(order, depth, mark))
        self._current = None

    def close(self, name: str) -> bool:
        if name not in self._openings:
            return False
        self._openings[name].pop()
        if not self._openings[name]:
            del self._openings[name]
        self._current = None
        return True

    def close_deeper_than(self, depth: int) -> list[str]:
        """End the marks that were opened in blocks that have now ended, and name them."""
        closed = []
        for name, openings in list(self._openings.items()):
            while openings and openings[-1].depth > depth:
                self.close(name)
                closed.append(name)
        return closed
