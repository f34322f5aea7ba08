"""A round's opening: the latest result before it, with the master's adjustments replayed."""

from collections.abc import Mapping

from apps import engine
from apps.common.types import Json
from apps.engine.stats import DEFAULT_STATS
from apps.scenes.models import Adjustment, AdjustmentKind, Result, Round


def rebuild_opening(round_: Round) -> None:
    states, order, gone_unseen = _inherited(round_)
    for adjustment in round_.adjustments.select_related("fighter"):
        _replay(adjustment, states, order)
    round_.opening = {key: states[key] for key in order}
    round_.order = order
    # With those who left, since one who leaves unseen stays unseen.
    round_.covert = sorted({*covert_in(states), *gone_unseen})
    round_.order = order_of_play(round_)
    round_.save(update_fields=["opening", "order", "covert"])


def order_of_play(round_: Round) -> list[str]:
    """The round's order, once the rule book has had its say. It is sorted, and not played."""
    if not round_.scene.has_turns:
        return list(round_.order)
    return engine.turn_order(round_.book.document(round_.states, {}, order=round_.order))


def covert_in(states: Mapping[str, Json]) -> list[str]:
    return sorted(key for key, state in states.items() if state.get("covert"))


def latest_result(round_: Round) -> Result | None:
    return round_.results.order_by("-version").first()


def _inherited(round_: Round) -> tuple[dict[str, Json], list[str], set[str]]:
    """The states, the order, and the covert fighters who left in earlier rounds."""
    previous = round_.scene.rounds.filter(number=round_.number - 1).first()
    result = latest_result(previous) if previous else None
    if previous is None or result is None:
        return {}, [], set()
    order = list(previous.order)
    if round_.scene.passes_first_place:
        order = pass_first_place(order, previous.covert)
    return dict(result.closing), order, set(previous.covert) - set(previous.opening)


def pass_first_place(order: list[str], covert: list[str]) -> list[str]:
    """The covert are passed over: an order that seemed not to change would betray them."""
    first = next((place for place, key in enumerate(order) if key not in covert), 0)
    return order[first + 1 :] + order[: first + 1]


def _replay(adjustment: Adjustment, states: dict[str, Json], order: list[str]) -> None:
    key = adjustment.fighter.key if adjustment.fighter else ""
    match adjustment.kind:
        case AdjustmentKind.JOINED:
            states[key] = adjustment.changes
            order.append(key)
        case AdjustmentKind.CHANGED if key in states:
            states[key] = _changed(states[key], adjustment.changes)
        case AdjustmentKind.LEFT if key in order:
            order.remove(key)
        case AdjustmentKind.REORDERED:
            places = {each: place for place, each in enumerate(adjustment.changes["order"])}
            order.sort(key=lambda each: places.get(each, len(places)))


def _changed(state: Json, changes: Json) -> Json:
    changed = {**state, **changes}
    lifted = changed.pop("lifted", [])
    kept = {key: left for key, left in state["conditions"].items() if key not in lifted}
    changed["conditions"] = kept | changes.get("conditions", {})
    if "stats" in changes:
        most = changes["stats"].get("max_health", DEFAULT_STATS["max_health"])
        changed["health"] = min(changed["health"], most)
    return changed
