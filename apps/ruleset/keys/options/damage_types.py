"""Kinds of damage, with what protects from each (G7). A type's name is its key."""

from collections.abc import Collection, Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from apps.common.text import fold
from apps.common.types import Json
from apps.engine.document.attack_checks import DamageType
from apps.ruleset import choices
from apps.ruleset.book import Book
from apps.ruleset.kinds import Pick, Rows, Text
from apps.ruleset.kinds.places import Place
from apps.ruleset.kinds.shapes import Shape

USUAL_ARMOUR = "armour"
# No stat has such a key.
NO_ARMOUR = "(none)"


class DamageTypes(Rows):
    def as_rows(self, stored: Any) -> list[Json]:
        return [
            {
                "name": name,
                "armour": stored[name].get("armour", USUAL_ARMOUR) or NO_ARMOUR,
                "resistance": stored[name].get("resistance"),
            }
            for name in sorted(stored)
        ]

    def read(self, place: Place) -> dict[str, DamageType] | None:
        types: dict[str, DamageType] = {}
        for _index, cells in self.filled_rows(place):
            row = self.read_row(cells)
            name, armour = row.pop("name"), row.pop("armour", USUAL_ARMOUR)
            if fold(name) in map(fold, types):
                cells[0].refuse(gettext("Another row has this name."))
            if armour != USUAL_ARMOUR:
                row["armour"] = None if armour == NO_ARMOUR else armour
            types[name] = DamageType(**row)
        return types or None

    def renamings(self, place: Place) -> dict[str, str]:
        """The new name of each type that was typed over, and is in no other row now."""
        old = sorted(place.stored or ())
        new = {index: self.read_row(cells)["name"] for index, cells in self.filled_rows(place)}
        return {
            name: new[index]
            for index, name in enumerate(old)
            if index in new and name not in new.values()
        }

    def shape_of(self, column: str, whole: Shape) -> Shape:
        return whole.item

    def regular_words(self, value: Mapping[str, DamageType], book: Book) -> str:
        return "; ".join(_in_words(name, value[name], book) for name in sorted(value))


def _in_words(name: str, kind: DamageType, book: Book) -> str:
    notes = []
    if kind.armour is None:
        notes.append(gettext("passes armour"))
    elif kind.armour != USUAL_ARMOUR:
        notes.append(gettext("armour: %(stat)s") % {"stat": book.stat_name(kind.armour)})
    if kind.resistance:
        notes.append(gettext("resistance: %(stat)s") % {"stat": book.stat_name(kind.resistance)})
    return f"{name} ({', '.join(notes)})" if notes else name


def _armours(book: Book, chosen: Collection[str]) -> choices.Choices:
    stats = dict(choices.stats(book, [*chosen, USUAL_ARMOUR]))
    usual = (USUAL_ARMOUR, stats.pop(USUAL_ARMOUR))
    return [usual, (NO_ARMOUR, gettext("Nothing helps")), *stats.items()]


DAMAGE_TYPES = DamageTypes(
    "damage_types",
    _("Damage types"),
    _("Armour is taken off first. Resistance is a stat read as a percentage: 50 halves the rest."),
    columns=[
        Text("name", _("Name of the type")),
        Pick(
            "armour",
            _("Armour against it"),
            among=choices.Source("stat", _armours, Book.stat_name),
            has_blank=False,
        ),
        Pick("resistance", _("Resistance to it"), among=choices.STATS),
    ],
    clause="G7",
)
