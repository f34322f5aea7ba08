"""Turns of preparation and focus, in words (A8)."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.engine.document import Ability, Charge
from apps.ruleset import units
from apps.ruleset.book import Book
from apps.ruleset.choices import ability_name


def turn_name(ability: Ability, turn: int) -> str:
    """What the ability calls that turn of its charge: preparation comes before focus."""
    if ability.preparation and (turn <= ability.preparation or not ability.focus):
        return pgettext("built-in action", "Preparation turn")
    return pgettext("built-in action", "Arcane focus")


def progress(ability: Ability, held: int) -> str:
    """How far the preparation has come, or else how many turns of focus there are."""
    needed = ability.preparation
    if 0 < held <= needed:
        return _("%(held)d of %(needed)d") % {"held": held, "needed": needed}
    return units.turns(held - needed if ability.focus else held)


def charge_in_words(charge: Charge | None, book: Book) -> str:
    if charge is None:
        return ""
    ability = book.definitions.abilities.get(charge.ability) or Ability()
    name = ability_name(book, charge.ability)
    return f"{turn_name(ability, charge.turns)} ({name}): {progress(ability, charge.turns)}"
