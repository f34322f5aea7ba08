from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.common.numbers import format_number
from apps.engine.document import Application, Condition
from apps.ruleset.amounts import Purpose
from apps.ruleset.book import Book
from apps.ruleset.choices import CONDITIONS, STATS
from apps.ruleset.keys.applications import applications_in_words
from apps.ruleset.kinds import (
    Amounts,
    Factors,
    Flag,
    Formula,
    Group,
    Keys,
    Number,
    Pick,
    Section,
    Tags,
    Ticks,
)
from apps.ruleset.units import BONUS, SPEED, Unit, speed

FACTOR = Unit(lambda factor: f"×{format_number(factor)}")


def _health(condition: Condition, book: Book) -> Iterator[str]:
    if amount := condition.health_per_round:
        yield _("health %(amount)s each round") % {"amount": HEALTH.in_words(amount, book)}


def _speed(condition: Condition, book: Book) -> Iterator[str]:
    if condition.speed == 0:
        yield str(_("can’t move"))
    elif condition.speed != 1:
        yield _("speed × %(factor)s") % {"factor": format_number(condition.speed)}


def _mount(condition: Condition, book: Book) -> Iterator[str]:
    if condition.mount_speed is not None:
        yield _("a mount of %(speed)s") % {"speed": speed(condition.mount_speed)}


def _forbids(condition: Condition, book: Book) -> Iterator[str]:
    if condition.forbids:
        yield _("forbids: %(tags)s") % {"tags": ", ".join(condition.forbids)}


def _modifiers(condition: Condition, book: Book) -> list[str]:
    return MODIFIERS.each_in_words(condition.modifiers, book)


def _factors(condition: Condition, book: Book) -> list[str]:
    return FACTORS.each_in_words(condition.factors, book)


class _Sequel(Group):
    def regular_words(self, value: Any, book: Book) -> str:
        return applications_in_words([Application(**value.to_json())], book)


HEALTH = Formula(
    "health_per_round",
    _("Health each round"),
    _("−1 hurts; 1 heals."),
    unit=BONUS,
    purpose=Purpose.TICK,
    facts=_health,
)
MODIFIERS = Amounts(
    "modifiers",
    _("Changes to stats"),
    columns=[Pick("stat", _("Stat"), among=STATS), Number("amount", _("Add"), unit=BONUS)],
    facts=_modifiers,
)
FACTORS = Factors(
    "factors",
    _("Stats that it multiplies"),
    _("After all that is added to them."),
    columns=[
        Pick("stat", _("Multiplied stat"), among=STATS),
        Number("amount", _("Multiplied by"), unit=FACTOR),
    ],
    facts=_factors,
)

_EFFECTS = Section(
    "",
    [
        HEALTH,
        Number("speed", _("Speed factor"), _("0.5 halves it; 0 holds fast."), facts=_speed),
        Number(
            "mount_speed",
            _("Mount’s speed"),
            _("Only if it is a mount."),
            unit=SPEED,
            needs="movement",
            facts=_mount,
        ),
        Flag(
            "incapacitates",
            _("The bearer can’t act, move or defend"),
            fact=_("can’t act, move or defend"),
        ),
        Flag("blocks", _("It blocks the next hit, and then ends"), fact=_("blocks the next hit")),
        Flag(
            "breaks_charge",
            _("Being given it breaks a charge"),
            needs="charges",
            fact=_("breaks a charge"),
        ),
        Tags(
            "forbids",
            _("Forbidden tags"),
            _("The bearer can’t use abilities with these tags."),
            facts=_forbids,
        ),
        MODIFIERS,
    ],
)

_LATER = Section(
    _("Multipliers, immunity and sequels"),
    [
        FACTORS,
        Pick(
            "worsens_to",
            _("Given again, it worsens to"),
            _("So wounds can add up."),
            among=CONDITIONS,
            term=pgettext_lazy("condition key", "given again, becomes:"),
        ),
        _Sequel(
            "leads_to",
            _("As it ends, it brings"),
            keys=[
                Pick("condition", _("As it ends, it brings"), among=CONDITIONS),
                Number("rounds", _("That lasts, rounds"), _("Empty: until it is removed.")),
            ],
            rests_on="condition",
            term=pgettext_lazy("condition key", "as it ends, brings:"),
        ),
        Ticks(
            "immune_to",
            _("The bearer is immune to"),
            among=CONDITIONS,
            term=pgettext_lazy("condition key", "immune to:"),
        ),
    ],
)

CONDITION = Keys(Condition, [_EFFECTS, _LATER])

AS_DESCRIBED = CONDITION.ordered(
    first="incapacitates blocks health_per_round modifiers factors speed mount_speed forbids"
)
