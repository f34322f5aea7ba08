"""The master's adjustments in words, as far as a viewer may know of them."""

from collections.abc import Collection, Iterable

from django.utils.translation import gettext as _

from apps.engine.document import StateChange
from apps.reports import phrases
from apps.reports.company import initiative_in_words
from apps.ruleset.keys.state import STATE_KEYS
from apps.ruleset.keys.state.key import Setting
from apps.scenes.models import Adjustment, AdjustmentKind, Fighter, Round, Side
from apps.scenes.viewer import Viewer, side_name


def describe_adjustments(
    viewer: Viewer, round_: Round, adjustments: Iterable[Adjustment]
) -> list[str]:
    joined: dict[str, str] = {}
    changes: list[str] = []
    for adjustment in adjustments:
        fighter = viewer.fighter_by_id(adjustment.fighter_id)
        if adjustment.fighter_id is None:
            if viewer.is_master or not adjustment.reordering.is_covert:
                changes.append(_describe_order(adjustment))
        elif fighter is None or not viewer.sees(fighter.key, round_):
            continue
        elif adjustment.kind == AdjustmentKind.JOINED:
            joined[fighter.key] = _describe_joining(viewer, fighter, adjustment)
        else:
            text = f"{fighter.name}: {_describe(viewer, round_, fighter, adjustment)}"
            changes.append(phrases.with_notes(text, filter(None, [adjustment.reason])))
    if not joined:
        return changes
    names = phrases.listed([joined[key] for key in _in_order_of_initiative(joined, round_)])
    return [_("Joining the fight: %(names)s") % {"names": names}, *changes]


def describe_change(change: StateChange, round_: Round, *, hides: Collection[str] = ()) -> str:
    """`hides` has what the reader may not know of the fighter, such as "health" or "stats"."""
    setting, parts = setting_of(round_), []
    for key in STATE_KEYS.values():
        if key.name not in change.model_fields_set or key.adjusted is None:
            continue
        if key.adjusted_vaguely and key.reveals in hides:
            parts.append(str(key.adjusted_vaguely))
        else:
            parts.append(key.adjusted(getattr(change, key.name), setting))
    return "; ".join(dict.fromkeys(filter(None, parts)))


def setting_of(round_: Round) -> Setting:
    return Setting(round_.book, {side: side_name(round_.scene, side) for side in Side.values})


def _in_order_of_initiative(keys: Iterable[str], round_: Round) -> list[str]:
    """By the order of turns, which is no secret even where the rolls are."""
    order = round_.order if round_.book.rules.initiative else []
    places = {key: place for place, key in enumerate(order)}
    return sorted(keys, key=lambda key: places.get(key, len(places)))


def _describe_joining(viewer: Viewer, fighter: Fighter, adjustment: Adjustment) -> str:
    is_shown = viewer.commands(fighter) or viewer.sees_workings("stats")
    rolled = initiative_in_words(adjustment.first_state) if is_shown else ""
    return phrases.with_notes(fighter.name, filter(None, [rolled]))


def _describe_order(adjustment: Adjustment) -> str:
    if adjustment.reordering.is_kept:
        return _("The new order of turns starts with the next round")
    return _("The order of turns was changed")


def _describe(viewer: Viewer, round_: Round, fighter: Fighter, adjustment: Adjustment) -> str:
    if adjustment.kind == AdjustmentKind.LEFT:
        return str(adjustment.leaving.departure.label)
    if adjustment.kind == AdjustmentKind.HANDED_OVER:
        if player := adjustment.hand_over.to:
            return _("now played by %(player)s") % {"player": player}
        return _("now played by the master")
    sees = {
        "health": viewer.sees_health(fighter),
        "stats": viewer.sees_stats(fighter),
        "pools": viewer.sees_pools(fighter),
        "items": viewer.sees_items(fighter),
    }
    hides = [secret for secret, is_seen in sees.items() if not is_seen]
    return describe_change(adjustment.change, round_, hides=hides)
