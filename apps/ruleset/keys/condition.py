from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from apps.common.numbers import format_number
from apps.engine.document import Condition
from apps.ruleset.book import Book
from apps.ruleset.choices import STATS
from apps.ruleset.kinds import Amounts, Flag, Formula, Keys, Number, Pick, Section, Tags
from apps.ruleset.units import BONUS, SPEED, speed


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


HEALTH = Formula(
    "health_per_round", _("Health each round"), _("−1 hurts; 1 heals."), unit=BONUS, facts=_health
)
MODIFIERS = Amounts(
    "modifiers",
    _("Changes to stats"),
    columns=[Pick("stat", _("Stat"), among=STATS), Number("amount", _("Add"), unit=BONUS)],
    facts=_modifiers,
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

CONDITION = Keys(Condition, [_EFFECTS])

AS_DESCRIBED = CONDITION.ordered(
    first="incapacitates blocks health_per_round modifiers speed mount_speed forbids"
)
