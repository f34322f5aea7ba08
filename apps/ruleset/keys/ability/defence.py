"""What a defence does to the attacks that it meets (G8)."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from apps.common.numbers import format_number
from apps.common.types import Json
from apps.engine.document import Ability, Defence
from apps.ruleset.amounts import Purpose
from apps.ruleset.book import Book
from apps.ruleset.choices import ATTACKS, ability_name
from apps.ruleset.kinds import Choice, Flag, Formula, Group, Key, Number, Option, Pick, Section
from apps.ruleset.kinds.places import Place
from apps.ruleset.units import TIMES

OCCASIONS = {
    "miss": Option(_("If the attack misses"), _("if the attack misses"), "miss|промах|mancato"),
    "hit": Option(_("If the attack hits"), _("if the attack hits"), "hit|попадание|colpito"),
    "any": Option(_("Hit or miss"), _("hit or miss"), "always|всегда|sempre|any"),
}

AGAINST = Formula(
    "against",
    _("Attacks must beat"),
    _("Made of the defender’s own stats. Empty: what attacks are usually compared with."),
    purpose=Purpose.OWN,
    headings="Defence value|Значение защиты|Valore di difesa|defense value|against",
)


class _Extras(Group):
    """Every ability has this group, so only what is off its default is stored."""

    def read(self, place: Place) -> Json | None:
        typed = (super().read(place) or {}).items()
        return {name: each for name, each in typed if each != place.shape.of(name).default} or None

    def _places(self, place: Place) -> Iterator[tuple[Key, Place]]:
        for key, inner in super()._places(place):
            yield key, replace(inner, usual=inner.shape.default)


def _facts(ability: Ability, book: Book) -> Iterator[str]:
    if ability.is_defence:
        yield str(_("a defence"))
        yield from _extras(ability.defence, book)


def _extras(defence: Defence, book: Book) -> Iterator[str]:
    if defence.against is not None:
        yield _("attacks must beat %(amount)s") % {
            "amount": AGAINST.in_words(defence.against, book)
        }
    if defence.factor != 1:
        yield _("damage taken ×%(factor)s") % {"factor": format_number(defence.factor)}
    if defence.counter and book.system.has("counters"):
        yield _("counter-attack: %(ability)s, %(when)s") % {
            "ability": ability_name(book, defence.counter),
            "when": OCCASIONS[defence.counter_on].term,
        }
    if defence.covers:
        yield str(_("covers an ally"))


DEFENCE = Section(
    _("As a defence"),
    [
        _Extras(
            "defence",
            _("As a defence"),
            keys=[
                AGAINST,
                Number(
                    "factor",
                    _("Damage taken, ×"),
                    _("If the attack hits all the same. 0.5 halves it."),
                    unit=TIMES,
                    headings="Defence factor|Множитель защиты|Fattore di difesa|defense factor",
                ),
                Pick(
                    "counter",
                    _("Counter-attack"),
                    _("Made at once, once a round, if the attacker is in its range."),
                    among=ATTACKS,
                    needs="counters",
                    headings="Counter|Контратака|Contrattacco|counter-attack",
                ),
                Choice(
                    "counter_on",
                    _("When it counters"),
                    options=OCCASIONS,
                    needs="counters",
                    headings="Counters on|Контратака при|Contrattacca se",
                ),
                Flag(
                    "covers",
                    _("It takes the attacks aimed at an ally within its range"),
                    headings="Covers|Прикрывает|Copre",
                ),
            ],
            facts=_facts,
            words=lambda defence, book: ", ".join(_extras(defence, book)) or "—",
            term=pgettext_lazy("ability key", "as a defence:"),
        )
    ],
)
