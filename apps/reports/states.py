"""A fighter between rounds, in words."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from apps.engine import state as rules
from apps.engine.document import Fighter
from apps.engine.events import ChargeLost
from apps.reports import phrases, places
from apps.reports.language import format_number, ngettext, one_language, pgettext
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.ruleset.charges import charge_in_words, progress
from apps.ruleset.keys.state.words import cooling
from apps.ruleset.statuses import status_name


@dataclass(frozen=True)
class StateSummary:
    """Unless health is exact, `health` and `max_health` are None and the share is coarse."""

    health: float | None
    max_health: float | None
    health_text: str
    health_share: float
    is_down: bool
    conditions: tuple[str, ...]
    charge: str
    limits: tuple[str, ...]
    position: str
    # Where there are statuses. The status is then the `health_text` too.
    status: str = ""
    note: str = ""


@one_language()
def describe_state(state: Fighter, names: Names, *, exact_health: bool) -> StateSummary:
    if names.book.system.has("statuses"):
        return _in_words(state, names)
    health, most, is_down = rules.vitals(state, names.book.definitions)
    share = min(1, health / most) if most > 0 else float(health > 0)
    if exact_health:
        text = f"{format_number(health)}/{format_number(most)}"
    else:
        text, share = _roughly(share)
    return StateSummary(
        health=health if exact_health else None,
        max_health=most if exact_health else None,
        health_text=text,
        health_share=share,
        is_down=is_down,
        conditions=describe_conditions(state.conditions, names),
        charge=charge_in_words(state.charging, names.book),
        limits=tuple(sorted(_limits(state, names))),
        position=places.position(state.at, names),
    )


def _in_words(state: Fighter, names: Names) -> StateSummary:
    status, is_out = (
        status_name(state.status, names.book),
        rules.is_down(state, names.book.definitions),
    )
    return StateSummary(
        health=None,
        max_health=None,
        health_text=status,
        health_share=float(not is_out),
        is_down=is_out,
        conditions=(),
        charge="",
        limits=(),
        position="",
        status=status,
        note=state.note,
    )


def describe_conditions(held: Mapping[str, int | None], names: Names) -> tuple[str, ...]:
    return tuple(sorted(phrases.lasting(key, left, names) for key, left in held.items()))


def describe_progress(ability: str, held: int, names: Names) -> str:
    return progress(names.definition(ability), held)


def broken_charges(lost: Iterable[ChargeLost], names: Names) -> dict[str, str]:
    """What broke each charge, by fighter. It names no fighter."""
    return {event.fighters[0]: describe_lost_charge(event, names) for event in lost}


def describe_lost_charge(event: ChargeLost, names: Names) -> str:
    charge = f"{names.charge(event.ability, event.turns)} ({names.ability(event.ability)})"
    values = {"charge": charge, "condition": names.condition(event.condition)}
    match event.cause:
        case "hit":
            return _("%(charge)s: broken by a hit") % values
        case "condition":
            return _("%(charge)s: broken by %(condition)s") % values
        case "unable":
            return _("%(charge)s: lost while unable to act") % values
        case "abandoned":
            return _("%(charge)s: abandoned") % values
        case "lapsed":
            return _("%(charge)s: lost, as a turn passed without it") % values


def describe_uses_left(count: int) -> str:
    if count <= 0:
        return _("no uses left")
    return ngettext("%(count)d use left", "%(count)d uses left", count) % {"count": count}


def _roughly(share: float) -> tuple[str, float]:
    if share <= 0:
        return pgettext("health", "down"), 0
    if share < 0.5:
        return pgettext("health", "badly hurt"), 0.3
    if share < 1:
        return pgettext("health", "hurt"), 0.7
    return pgettext("health", "unhurt"), 1


def _limits(state: Fighter, names: Names) -> Iterator[str]:
    for key in state.used:
        if (uses := rules.uses_left(state, names.book.definitions, key)) is not None:
            yield f"{names.ability(key)}: {describe_uses_left(uses)}"
    for key, left in state.cooldowns.items():
        if left:
            yield f"{names.ability(key)}: {cooling(left)}"
