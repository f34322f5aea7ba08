"""Who is in the fight from round to round, and in what order: creatures (G9), initiative (G11)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from apps.engine import formulas
from apps.engine.common.body import Body
from apps.engine.common.workings import worked
from apps.engine.document import Definitions, Fighter
from apps.engine.events import Summoned, Tally
from apps.engine.numbers import within_limit

States = Mapping[str, Fighter]


def roll_initiative(
    fighter_id: str,
    state: Fighter,
    definitions: Definitions,
    seed: str,
    given: Iterable[int | None] = (),
) -> tuple[Tally, ...]:
    """A roll for each formula, with its faces. Those `given` were thrown elsewhere."""
    fighter = Body(fighter_id, state, definitions)
    cup = formulas.Cup(formulas.seeded(seed, fighter_id, "initiative"), given)
    amounts = definitions.rules.initiative
    return tuple(worked(each, "initiative", fighter.read, cup) for each in amounts)


def with_initiative(state: Fighter, rolls: Iterable[Tally]) -> Fighter:
    """The state that keeps the rolls, so that they are made only once."""
    return state.model_copy(update={"initiative": tuple(roll.total for roll in rolls)})


def opening_order(states: States, order: Sequence[str]) -> list[str]:
    """The highest initiative first, and those with none last. Ties keep their `order`."""
    return behind_owners(sorted(order, key=lambda each: _rank(states[each])), states)


def order_with(joiner: str, states: States, order: Sequence[str]) -> list[str]:
    """The order with a newcomer in its place, however far first place has passed on."""
    joined = [*order, joiner]
    rivals = [each for each in order if _owner(states, each) is None]
    if states[joiner].initiative and rivals:
        ranked = opening_order(states, [*rivals, joiner])
        place = ranked.index(joiner)
        joined.pop()
        joined.insert(
            order.index(ranked[place - 1]) + 1 if place else order.index(ranked[1]), joiner
        )
    return behind_owners(joined, states)


def behind_owners(order: Sequence[str], states: States, *, obeying_too: bool = True) -> list[str]:
    """Each creature's turn follows its owner's. With no `owner`, that is whom it obeys."""
    present = set(order)
    followers: defaultdict[str | None, list[str]] = defaultdict(list)
    for each in order:
        owner = _owner(states, each) if obeying_too else states[each].owner
        followers[owner if owner in present else None].append(each)
    placed: dict[str, None] = {}
    # Those who own each other in a ring have no head, so they come from the order itself.
    pending = [*followers[None], *order][::-1]
    while pending:
        if (each := pending.pop()) not in placed:
            placed[each] = None
            pending += reversed(followers[each])
    return list(placed)


def creature_of(
    owner_id: str, owner: Fighter, creature: Fighter, summoned: Summoned | None = None
) -> Fighter:
    """A creature as it joins, with its owner or as it was `summoned`. It keeps its `obeys`."""
    keys: dict[str, Any] = {"owner": owner_id, "side": owner.side, "npc": owner.npc, "at": owner.at}
    if summoned is not None:
        keys |= {"at": tuple(map(within_limit, summoned.at)), "stays": summoned.rounds}
    return creature.model_copy(update=keys)


def remaining(states: States) -> dict[str, Fighter]:
    """Those who go on to the next round. One whose commander is gone acts for itself."""
    left = {each: state for each, state in states.items() if not state.has_left}
    return {
        each: state if state.obeys is None or state.obeys in left else state.without("obeys")
        for each, state in left.items()
    }


def _owner(states: States, fighter: str) -> str | None:
    owner = states[fighter].owner or states[fighter].obeys
    return owner if owner in states else None


def _rank(state: Fighter) -> tuple[bool, list[float]]:
    return not state.initiative, [-roll for roll in state.initiative]
