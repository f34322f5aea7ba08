"""The finds of a story, or of a summary, with each thing counted once."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from heapq import merge

from apps.reader.cast import Cast
from apps.reader.finding.deeds import Deed
from apps.reader.reading import Find, Investment, Item, Movement, Span, Step


class Ledger:
    def __init__(self, cast: Cast) -> None:
        self.finds: list[Find] = []
        self._cast = cast
        # The place of the latest find of each thing, and whether it named its target.
        self._latest: dict[Hashable, tuple[int, bool]] = {}
        self._last_attack: Find | None = None
        self._exact: list[Find] = []

    def add(self, deed: Deed) -> None:
        find, topic = deed.find, topic_of(deed.find.item)
        place, was_named = self._latest.get(topic, (None, False))
        earlier = None if place is None else self.finds[place]
        differs = earlier is not None and earlier.item != find.item
        is_second = deed.is_new or (differs and was_named and deed.names_its_target)
        if place is None or earlier is None or (is_second and _can_repeat(find, earlier)):
            self._latest[topic] = len(self.finds), deed.names_its_target
            self.finds.append(find)
        elif find.is_sure and not earlier.is_sure:
            # It happens where it is told for sure, not where it was first hinted at.
            self._latest[topic] = len(self.finds), deed.names_its_target
            self.finds.append(find)
        elif find.is_sure and (deed.names_its_target > was_named or _adds_metres(find, earlier)):
            self._latest[topic] = place, deed.names_its_target
            self.finds[place] = find
        if find.is_sure and isinstance(find.item, Step) and self._cast.is_attack(find.item.use):
            self._last_attack = find

    def add_exact(self, finds: Iterable[Find]) -> None:
        """What the short form says twice is done twice."""
        self._exact += finds

    def in_order(self) -> list[Find]:
        return list(merge(self.finds, self._exact, key=lambda find: find.span.start))

    def has_found_in(self, span: Span, *, since: int) -> bool:
        return any(find.span.overlaps(span) for find in self.finds[since:])

    def repeat_attack(self, span: Span, target: str | None) -> None:
        if (last := self._last_attack) and isinstance(last.item, Step):
            step = replace(last.item, target=target or last.item.target)
            self.finds.append(Find(step, span, last.names[:1]))


def topic_of(item: Item) -> Hashable:
    """Two items with one topic may be the same thing, told twice."""
    match item:
        case Step(use="step" | "walk" | "run"):
            return Step, "move", item.away is None
        case Step():
            return Step, item.charged or item.use
        case Movement():
            return Movement
        case Investment():
            return Investment, item.skill
    return item


def _can_repeat(find: Find, earlier: Find) -> bool:
    return isinstance(find.item, Step) and find.is_sure and earlier.is_sure


def _adds_metres(find: Find, earlier: Find) -> bool:
    new, old = find.item, earlier.item
    if isinstance(new, Step | Movement) and isinstance(old, Step | Movement):
        return new.metres is not None and old.metres is None
    return False
