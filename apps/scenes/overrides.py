"""Adjustments that keep a correction of the round before from reaching a fighter."""

from collections.abc import Mapping
from dataclasses import dataclass

from apps.engine.document import Fighter as State
from apps.engine.document import StateChange
from apps.engine.state import ONE_BY_ONE, only_news
from apps.scenes.documents import only, replaced
from apps.scenes.models import Adjustment, AdjustmentKind, Fighter, Result, Round


@dataclass(frozen=True)
class Override:
    fighter: Fighter
    adjustment: Adjustment
    # The part of the adjustment that replaces something corrected since it was made.
    change: StateChange


def overrides_in(round_: Round, draft: Mapping[str, State] | None = None) -> list[Override]:
    """`draft` has the closing states of a correction of the round before that is in the making."""
    changed = round_.adjustments.filter(kind=AdjustmentKind.CHANGED)
    adjustments = list(changed.select_related("fighter")) if round_.number > 1 else []
    if not adjustments:
        return []
    before = Result.objects.filter(round__scene=round_.scene, round__number=round_.number - 1)
    versions = list(before.order_by("version").only("closing", "published_at"))
    found = []
    for adjustment in adjustments:
        seen = [each for each in versions if each.published_at <= adjustment.made_at]
        fighter = adjustment.fighter
        if seen and fighter and fighter.key in seen[-1].states and fighter.key in round_.order:
            corrected = (draft or versions[-1].states)[fighter.key]
            change = _overriding(adjustment.change, seen[-1].states[fighter.key], corrected)
            if change.model_fields_set:
                found.append(Override(fighter, adjustment, change))
    return found


def without(change: StateChange, part: StateChange) -> StateChange:
    entries = {key: _entries(change, key) - _entries(part, key) for key in ONE_BY_ONE}
    return _narrowed(change, change.model_fields_set - part.model_fields_set, entries)


def _entries(change: StateChange, key: str) -> set[str]:
    return {*getattr(change, key), *(change.lifted if key == "conditions" else ())}


def _overriding(change: StateChange, seen: State, corrected: State) -> StateChange:
    keys = {key for key in State.model_fields if getattr(seen, key) != getattr(corrected, key)}
    entries = {
        key: set(dict(getattr(seen, key).items() ^ getattr(corrected, key).items()))
        for key in ONE_BY_ONE
    }
    return _narrowed(only_news(change, corrected), keys, entries)


def _narrowed(change: StateChange, keys: set[str], entries: Mapping[str, set[str]]) -> StateChange:
    """Only these keys and, of the maps that go one by one, only these entries."""
    maps = {
        key: {entry: value for entry, value in getattr(change, key).items() if entry in wanted}
        for key, wanted in entries.items()
    }
    lifted = tuple(key for key in change.lifted if key in entries["conditions"])
    return replaced(only(change, keys - {*ONE_BY_ONE, "lifted"}), **maps, lifted=lifted)
