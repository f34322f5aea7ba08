"""A fighter between rounds, in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from apps.common.types import Json
from apps.engine.events import ChargeLost, read_events
from apps.engine.stats import DEFAULT_STATS
from apps.reports import phrases
from apps.reports.language import format_number, ngettext, one_language, pgettext
from apps.reports.language import gettext as _
from apps.reports.names import Names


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


@one_language()
def describe_state(state: Json, names: Names, *, exact_health: bool) -> StateSummary:
    health, most = _health(state), _max_health(state, names)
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
        is_down=is_down(state),
        conditions=describe_conditions(state.get("conditions") or {}, names),
        charge=describe_charge(state.get("charging"), names),
        limits=tuple(sorted(_limits(state, names))),
        position=phrases.point(state.get("at", (0, 0))),
    )


def is_down(state: Json) -> bool:
    return _health(state) <= 0


def describe_conditions(held: Json, names: Names) -> tuple[str, ...]:
    return tuple(sorted(phrases.lasting(key, left, names) for key, left in held.items()))


def describe_charge(charging: Json | None, names: Names) -> str:
    if not charging:
        return ""
    ability, held = charging["for"], charging["turns"]
    progress = describe_progress(ability, held, names)
    return f"{names.charge(ability, held)} ({names.ability(ability)}): {progress}"


def describe_progress(ability: str, held: int, names: Names) -> str:
    """How far the preparation has come, or else how many turns of focus there are."""
    spec = names.spec(ability)
    needed = spec.get("preparation", 0)
    if 0 < held <= needed:
        return _("%(held)d of %(needed)d") % {"held": held, "needed": needed}
    return phrases.turns(held - needed if spec.get("focus") else held)


def broken_charges(outcome: Json, names: Names) -> dict[str, str]:
    """What broke each charge that was lost in the round, by fighter. It names no fighter."""
    lost = read_events(
        each for each in outcome.get("events", ()) if each["code"] == ChargeLost.code
    )
    return {
        event.fighters[0]: describe_lost_charge(event, names)
        for event in lost
        if isinstance(event, ChargeLost)
    }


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


def describe_cooldown(count: int) -> str:
    return ngettext("cools down for %(count)d round", "cools down for %(count)d rounds", count) % {
        "count": count
    }


def _base_health(state: Json) -> float:
    base: float = state.get("stats", {}).get("max_health", DEFAULT_STATS["max_health"])
    return base


def _health(state: Json) -> float:
    health: float | None = state.get("health")
    return _base_health(state) if health is None else health


def _max_health(state: Json, names: Names) -> float:
    most = _base_health(state)
    for key in state.get("conditions") or ():
        if entry := names.book["conditions"].get(key):
            most += entry["spec"].get("modifiers", {}).get("max_health", 0)
    return max(0, most)


def _roughly(share: float) -> tuple[str, float]:
    if share <= 0:
        return pgettext("health", "down"), 0
    if share < 0.5:
        return pgettext("health", "badly hurt"), 0.3
    if share < 1:
        return pgettext("health", "hurt"), 0.7
    return pgettext("health", "unhurt"), 1


def _limits(state: Json, names: Names) -> Iterator[str]:
    for key, used in (state.get("used") or {}).items():
        if (uses := names.spec(key).get("uses")) is not None:
            yield f"{names.ability(key)}: {describe_uses_left(uses - used)}"
    for key, left in (state.get("cooldowns") or {}).items():
        if left:
            yield f"{names.ability(key)}: {describe_cooldown(left)}"
