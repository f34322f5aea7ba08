from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from apps.campaigns.descriptions import effects
from apps.campaigns.rulebook import RuleBook
from apps.common.numbers import format_number, format_signed
from apps.common.types import Json
from apps.engine.document import Ability, Focus

SLOT_NAMES = {
    "full": gettext_lazy("full action"),
    "short": gettext_lazy("short action"),
    "sensory": gettext_lazy("sensory action"),
    "free": gettext_lazy("free action"),
}


def describe_ability(spec: Json, book: RuleBook) -> list[str]:
    """What an ability does, how far it reaches and what it costs under the book's system."""
    ability = Ability.model_validate(spec)
    price = _timing if book["rules"]["system"] == "timeline" else _slot_and_charge
    return [*effects.facts(ability, book), *_reach(ability), *price(ability), *_limits(ability)]


def _reach(ability: Ability) -> Iterator[str]:
    if ability.range == 0 and not ability.is_attack:
        yield _("on oneself")
    elif ability.range is not None:
        yield _("range %(metres)s m") % {"metres": format_number(ability.range)}
    if ability.max_targets > 1:
        count = ability.max_targets
        yield ngettext("up to %(count)d target", "up to %(count)d targets", count) % {
            "count": count
        }
    if ability.radius is not None:
        area = {
            "user": _("everyone else within %(metres)s m"),
            "side": _("everyone of other sides within %(metres)s m"),
            "nobody": _("everyone within %(metres)s m, the user too"),
        }
        yield area[ability.spares] % {"metres": format_number(ability.radius)}


def _timing(ability: Ability) -> Iterator[str]:
    yield _("costs %(points)s") % {"points": format_number(ability.cost)}
    yield _("takes %(seconds)s s") % {"seconds": format_number(ability.time)}
    if ability.flight_time is not None:
        yield _("flies for %(seconds)s s") % {"seconds": format_number(ability.flight_time)}
    elif ability.flight_speed is not None:
        yield _("flies at %(speed)s m/s") % {"speed": format_number(ability.flight_speed)}
    if ability.stationary:
        yield _("standing still")


def _slot_and_charge(ability: Ability) -> Iterator[str]:
    slot = ability.slot or ("full" if ability.is_attack else "short")
    yield str(SLOT_NAMES[slot])
    if ability.slot_pve and ability.slot_pve != slot:
        yield _("in PvE: %(slot)s") % {"slot": SLOT_NAMES[ability.slot_pve]}
    if count := ability.preparation:
        yield ngettext("%(count)d preparation turn", "%(count)d preparation turns", count) % {
            "count": count
        }
    if ability.focus:
        yield from _focus(ability.focus)
    if ability.moves_while_charging:
        yield _("can be charged on the move")


def _focus(focus: Focus) -> Iterator[str]:
    bonuses = [
        words % {"amount": format_signed(amount)}
        for words, amount in [
            (_("damage %(amount)s"), focus.damage),
            (_("accuracy %(amount)s"), focus.accuracy),
        ]
        if amount
    ]
    if bonuses and focus.turns:
        yield ngettext(
            "arcane focus: %(bonus)s a turn, for up to %(count)d turn",
            "arcane focus: %(bonus)s a turn, for up to %(count)d turns",
            focus.turns,
        ) % {"bonus": ", ".join(bonuses), "count": focus.turns}


def _limits(ability: Ability) -> Iterator[str]:
    if (uses := ability.uses) is not None:
        yield ngettext("%(count)d use a fight", "%(count)d uses a fight", uses) % {"count": uses}
    if rounds := ability.cooldown:
        yield ngettext(
            "cools down for %(count)d round", "cools down for %(count)d rounds", rounds
        ) % {"count": rounds}
    yield from ability.tags
