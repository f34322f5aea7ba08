"""Commanding and summoning creatures (G9)."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from apps.engine.document import Ability, Summons
from apps.ruleset.book import Book
from apps.ruleset.choices import CREATURES, creature_name
from apps.ruleset.keys.state.words import lasting
from apps.ruleset.kinds import Flag, Group, Number, Pick, Section
from apps.ruleset.units import ROUNDS


def _has_creatures(book: Book) -> bool:
    """An imported rule book may have such abilities before the campaign has any creature."""
    specs = (entry.spec for entry in book.abilities.values())
    return bool(book.creatures) or any(spec.commands or spec.summons for spec in specs)


def _summoned(summons: Summons, book: Book) -> str:
    return lasting(creature_name(book, summons.creature), summons.rounds)


def _facts(ability: Ability, book: Book) -> Iterator[str]:
    if ability.summons:
        yield _("summons: %(creature)s") % {"creature": _summoned(ability.summons, book)}


COMPANY = Section(
    _("Creatures"),
    [
        Flag(
            "commands",
            _("It commands one of the user’s creatures"),
            _("A creature that acts only on command may then act in that round."),
            only_if=_has_creatures,
            clause="G9",
            term=_("commands a creature"),
            headings="Commands|Приказ|Comanda",
        ),
        Group(
            "summons",
            _("Summons"),
            keys=[
                Pick(
                    "creature",
                    _("Creature that it summons"),
                    _("It joins from the next round, and belongs to whoever used the ability."),
                    among=CREATURES,
                    headings="Summons|Призывает|Evoca",
                ),
                Number(
                    "rounds",
                    _("Rounds that the creature stays"),
                    _("Empty: until the fight ends."),
                    unit=ROUNDS,
                    headings="Summons for|Срок призыва|Durata dell’evocazione",
                ),
            ],
            rests_on="creature",
            only_if=_has_creatures,
            clause="G9",
            facts=_facts,
            words=_summoned,
        ),
    ],
)
