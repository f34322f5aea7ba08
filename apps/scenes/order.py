"""Where a fighter stands in the order of turns, in ways that never betray the covert."""

from collections.abc import Mapping, Sequence

from apps.engine.document import Fighter as State
from apps.engine.lineup import behind_owners, order_with


def with_newcomer(newcomer: str, states: Mapping[str, State], order: Sequence[str]) -> list[str]:
    """By its initiative. Among those in view, its place is the one it would have with no covert."""
    joined = order_with(newcomer, states, order)
    if states[newcomer].covert:
        return joined
    as_seen = order_with(newcomer, states, [key for key in order if not states[key].covert])
    if as_seen == [key for key in joined if not states[key].covert]:
        return joined
    followers = as_seen[as_seen.index(newcomer) + 1 :]
    place = order.index(followers[0]) if followers else len(order)
    return behind_owners([*order[:place], newcomer, *order[place:]], states)


def moved_up(key: str, states: Mapping[str, State], order: Sequence[str]) -> list[str] | None:
    """The order with the fighter ahead of one more, and of that one's creatures, if it can be."""
    others = [each for each in order if each != key]
    for place in reversed(range(order.index(key))):
        moved = behind_owners([*others[:place], key, *others[place:]], states)
        if moved != list(order):
            return moved
    return None
