from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.campaigns.rulebook import RuleBook
from apps.common.numbers import format_number, format_signed
from apps.common.types import Json
from apps.engine.document import Condition
from apps.ruleset.stats import stat_name


def describe_condition(spec: Json, book: RuleBook) -> list[str]:
    """What a condition does under the book's system."""
    return list(_facts(Condition.model_validate(spec), book))


def describe_modifier(stat: str, amount: float, book: RuleBook) -> str:
    return f"{stat_name(stat, book['stats'])} {format_signed(amount)}"


def _facts(condition: Condition, book: RuleBook) -> Iterator[str]:
    system = book["rules"]["system"]
    if condition.incapacitates:
        yield _("can’t act, move or defend")
    if condition.blocks:
        yield _("blocks the next hit")
    if condition.health_per_round:
        amount = format_signed(condition.health_per_round)
        yield _("health %(amount)s each round") % {"amount": amount}
    for stat, modifier in sorted(condition.modifiers.items()):
        yield describe_modifier(stat, modifier, book)
    if condition.speed == 0:
        yield _("can’t move")
    elif condition.speed != 1:
        yield _("speed × %(factor)s") % {"factor": format_number(condition.speed)}
    if condition.mount_speed is not None and system == "timeline":
        yield _("a mount of %(speed)s m/s") % {"speed": format_number(condition.mount_speed)}
    if condition.forbids:
        yield _("forbids: %(tags)s") % {"tags": ", ".join(condition.forbids)}
    if condition.breaks_charge and system == "turns":
        yield _("breaks a charge")
