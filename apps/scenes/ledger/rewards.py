"""What a master gives, or takes away: so much of a stat or of an item."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from apps.engine.document import Fighter as State
from apps.engine.numbers import tidy, within_limit
from apps.scenes.ledger.differences import Difference

Holder = Literal["stats", "items"]
HOLDERS: tuple[Holder, ...] = ("stats", "items")


class Reward(NamedTuple):
    holder: Holder
    entry: str
    amount: float


def as_difference(rewards: Iterable[Reward]) -> Difference:
    """A state has no negative counts, so what is taken away goes from its amount to 0."""
    totals: defaultdict[tuple[Holder, str], float] = defaultdict(int)
    for holder, entry, amount in rewards:
        totals[holder, entry] = within_limit(tidy(totals[holder, entry] + amount))
    before: dict[str, dict[str, float]] = {}
    after: dict[str, dict[str, float]] = {}
    for (holder, entry), amount in totals.items():
        if amount:
            before.setdefault(holder, {})[entry] = max(-amount, 0)
            after.setdefault(holder, {})[entry] = max(amount, 0)
    return Difference(State.model_validate(before), State.model_validate(after))


def rewards_in(made: Difference) -> Iterator[Reward]:
    for holder in HOLDERS:
        taken = getattr(made.before, holder)
        for entry, given in getattr(made.after, holder).items():
            yield Reward(holder, entry, given - taken.get(entry, 0))
