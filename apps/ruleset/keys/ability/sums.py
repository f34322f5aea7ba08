"""Damage, accuracy and healing are each told as one sum of a number, dice and scalings."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.common.numbers import format_number
from apps.engine.document import Ability, Scaling
from apps.ruleset.amounts import Amount, amount_in_words
from apps.ruleset.book import Book


def damage(ability: Ability, book: Book) -> Iterator[str]:
    if ability.is_attack:
        amount = _sum(ability.damage, ability.damage_dice, _scalings(ability, "damage", book), book)
        yield _("damage %(amount)s") % {"amount": amount} if amount else _("attack without damage")


def accuracy(ability: Ability, book: Book) -> Iterator[str]:
    bonus = _sum(
        ability.accuracy, ability.accuracy_dice, _scalings(ability, "accuracy", book), book
    )
    if ability.is_attack and bonus:
        sign = "" if bonus.startswith(("−", "-", "+")) else "+"
        yield f"{book.stat_name('accuracy')} {sign}{bonus}"


def healing(ability: Ability, book: Book) -> Iterator[str]:
    if amount := _sum(ability.heal, None, _scalings(ability, "heal", book), book):
        yield _("heals %(amount)s") % {"amount": amount}


def _sum(base: Amount, dice: str | None, scalings: list[str], book: Book) -> str:
    """Such as `16 + 1d6 + strength / 5`, or nothing where there is nothing to add up."""
    terms = [amount_in_words(base, book) if base else "", (dice or "").replace("-", "−"), *scalings]
    return " + ".join(filter(None, terms))


def _scalings(ability: Ability, to: str, book: Book) -> list[str]:
    return [_scaling(each, book) for each in ability.scaling if each.to == to]


def _scaling(scaling: Scaling, book: Book) -> str:
    times = "" if scaling.times == 1 else f" × {format_number(scaling.times)}"
    per = "" if scaling.per == 1 else f" / {format_number(scaling.per)}"
    return book.stat_name(scaling.stat) + times + per
