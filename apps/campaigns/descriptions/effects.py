"""What an ability brings about."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from apps.campaigns.rulebook import RuleBook
from apps.common.numbers import format_number
from apps.engine.document import Ability, Application, Scaling
from apps.ruleset.stats import stat_name


def facts(ability: Ability, book: RuleBook) -> Iterator[str]:
    if ability.is_attack:
        yield from _attack(ability, book)
    if healing := _sum(ability.heal, None, _scalings(ability, "heal", book)):
        yield _("heals %(amount)s") % {"amount": healing}
    for application in ability.applies:
        yield _application(application, book)
    if ability.removes:
        names = ", ".join(_condition_name(key, book) for key in ability.removes)
        yield _("removes: %(conditions)s") % {"conditions": names}
    if ability.teleports and ability.teleport_range is not None:
        yield _("teleports up to %(metres)s m") % {"metres": format_number(ability.teleport_range)}
    elif ability.teleports:
        yield _("teleports")


def _attack(ability: Ability, book: RuleBook) -> Iterator[str]:
    damage = _sum(ability.damage, ability.damage_dice, _scalings(ability, "damage", book))
    yield _("damage %(amount)s") % {"amount": damage} if damage else _("attack without damage")
    if (count := ability.blows) > 1:
        yield ngettext("%(count)d blow", "%(count)d blows", count) % {"count": count}
    if bonus := _sum(ability.accuracy, ability.accuracy_dice, _scalings(ability, "accuracy", book)):
        sign = "" if bonus.startswith("−") else "+"
        yield f"{stat_name('accuracy', book['stats'])} {sign}{bonus}"
    if ability.passes_blocks:
        yield _("passes blocks")


def _sum(base: float, dice: str | None, scalings: list[str]) -> str:
    """Such as `16 + 1d6 + strength / 5`, or nothing where there is nothing to add up."""
    terms = [format_number(base) if base else "", (dice or "").replace("-", "−"), *scalings]
    return " + ".join(filter(None, terms))


def _scalings(ability: Ability, to: str, book: RuleBook) -> list[str]:
    return [_scaling(each, book) for each in ability.scaling if each.to == to]


def _scaling(scaling: Scaling, book: RuleBook) -> str:
    times = "" if scaling.times == 1 else f" × {format_number(scaling.times)}"
    per = "" if scaling.per == 1 else f" / {format_number(scaling.per)}"
    return stat_name(scaling.stat, book["stats"]) + times + per


def _application(application: Application, book: RuleBook) -> str:
    rounds, on_self = application.rounds, application.to == "self"
    if rounds is None:
        words = _("on oneself: %(condition)s") if on_self else _("brings: %(condition)s")
    elif on_self:
        words = ngettext(
            "on oneself: %(condition)s for %(count)d round",
            "on oneself: %(condition)s for %(count)d rounds",
            rounds,
        )
    else:
        words = ngettext(
            "brings: %(condition)s for %(count)d round",
            "brings: %(condition)s for %(count)d rounds",
            rounds,
        )
    return words % {"condition": _condition_name(application.condition, book), "count": rounds}


def _condition_name(key: str, book: RuleBook) -> str:
    entry = book["conditions"].get(key)
    return entry["name"] if entry else _("an unknown condition")
