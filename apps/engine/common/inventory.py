"""What one fighter carries and has in hand (G4)."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from apps.engine import limits
from apps.engine.document import Definitions, Fighter, Item


class Inventory:
    """`counted` are the items whose modifiers count. `on_change` is told when they may differ."""

    def __init__(
        self, opening: Fighter, definitions: Definitions, on_change: Callable[[], None]
    ) -> None:
        self._book = definitions.items
        self._hands = definitions.rules.hands
        self._on_change = on_change
        self.counts = dict(opening.items)
        self.in_hand = [item for item in opening.in_hand if self.count(item)]
        self.counted: dict[str, Item] = {}
        if self.counts:
            self._changed()

    def count(self, item: str) -> int:
        return self.counts.get(item, 0)

    def is_ready(self, item: str) -> bool:
        return self.count(item) > 0 and (not self._book[item].held or item in self.in_hand)

    def add(self, item: str) -> None:
        self.counts[item] = min(self.count(item) + 1, limits.MAX_NUMBER)
        self._changed()

    def take(self, item: str, count: int) -> None:
        """The last one leaves the hand."""
        self.counts[item] -= count
        if not self.counts[item] and item in self.in_hand:
            self.in_hand.remove(item)
        self._changed()

    def ready(self, items: Iterable[str], most: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Tell which were taken in hand, and which were put away to make room."""
        taken = [item for item in dict.fromkeys(items) if self.count(item)][:most]
        held = [item for item in self.in_hand if item not in taken] + taken
        surplus = max(0, len(held) - self._hands) if taken else 0
        self.in_hand = held[surplus:]
        self._changed()
        return tuple(taken), tuple(held[:surplus])

    def empty_hands(self) -> tuple[str, ...]:
        lost, self.in_hand = tuple(self.in_hand), []
        self._changed()
        return lost

    def counting(self, consumed: Collection[str]) -> AbstractContextManager[None]:
        """A consumed item's modifiers count for the step that consumed it."""
        return self._also_counting(consumed) if consumed else nullcontext()

    @contextmanager
    def _also_counting(self, consumed: Collection[str]) -> Iterator[None]:
        self._changed(consumed)
        try:
            yield
        finally:
            self._changed()

    def _changed(self, also: Collection[str] = ()) -> None:
        ready = {*filter(self.is_ready, self.counts), *also}
        self.counted = {item: self._book[item] for item in sorted(ready)}
        self._on_change()
