"""The master's adjustments in words, as far as a viewer may know of them."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from apps.common.numbers import format_number
from apps.common.types import Json
from apps.reports import phrases
from apps.reports.names import Names
from apps.reports.states import describe_charge, describe_conditions
from apps.scenes.models import Adjustment, AdjustmentKind, Departure, Fighter, Round, Side
from apps.scenes.viewer import Viewer, side_name


def describe_adjustments(
    viewer: Viewer, round_: Round, adjustments: Iterable[Adjustment]
) -> list[str]:
    joined, changes = [], []
    for adjustment in adjustments:
        fighter = viewer.fighter_by_id(adjustment.fighter_id)
        if adjustment.fighter_id is None:
            if viewer.is_master or not adjustment.changes.get("is_covert"):
                changes.append(_describe_order(adjustment))
        elif fighter is None or not viewer.sees(fighter.key, round_):
            continue
        elif adjustment.kind == AdjustmentKind.JOINED:
            joined.append(fighter.name)
        else:
            text = f"{fighter.name}: {_describe(viewer, round_, fighter, adjustment)}"
            changes.append(phrases.with_notes(text, filter(None, [adjustment.reason])))
    if not joined:
        return changes
    return [_("Joining the fight: %(names)s") % {"names": phrases.listed(joined)}, *changes]


def _describe_order(adjustment: Adjustment) -> str:
    if adjustment.changes.get("is_kept"):
        return _("The new order of turns starts with the next round")
    return _("The order of turns was changed")


def _describe(viewer: Viewer, round_: Round, fighter: Fighter, adjustment: Adjustment) -> str:
    changes = adjustment.changes
    if adjustment.kind == AdjustmentKind.LEFT:
        return str(Departure(changes["departure"]).label)
    if adjustment.kind == AdjustmentKind.HANDED_OVER:
        if changes["to"]:
            return _("now played by %(player)s") % {"player": changes["to"]}
        return _("now played by the master")
    parts = [
        *_body_changes(changes, viewer.names_in(round_), viewer.sees_health(fighter)),
        *_standing_changes(changes, viewer),
    ]
    return "; ".join(parts)


def _body_changes(changes: Json, names: Names, shows_health: bool) -> Iterator[str]:
    if "stats" in changes:
        yield _("a new sheet")
    if "health" in changes and shows_health:
        yield _("health set to %(health)s") % {"health": format_number(changes["health"])}
    elif "health" in changes:
        yield _("health changed")
    if given := describe_conditions(changes.get("conditions", {}), names):
        yield _("conditions given: %(conditions)s") % {"conditions": phrases.listed(given)}
    if lifted := sorted(map(names.condition, changes.get("lifted", []))):
        yield _("conditions lifted: %(conditions)s") % {"conditions": phrases.listed(lifted)}
    if "charging" in changes:
        yield describe_charge(changes["charging"], names) or _("no charge")
    if "used" in changes or "cooldowns" in changes:
        yield _("uses and cool-downs restored")


def _standing_changes(changes: Json, viewer: Viewer) -> Iterator[str]:
    if "at" in changes:
        yield _("placed at %(point)s") % {"point": phrases.point(changes["at"])}
    if "side" in changes:
        yield _("side: %(side)s") % {"side": side_name(viewer.scene, changes["side"] or Side.NONE)}
    if "revealed" in changes:
        yield _("can’t conceal an attack") if changes["revealed"] else _("can conceal an attack")
    if "covert" in changes:
        yield _("now covert") if changes["covert"] else _("comes into view")
