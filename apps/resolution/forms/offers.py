"""The actions on offer at the sparring ground. Each is one choice, with its target and item."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.engine.common.actions import MOVES
from apps.engine.document import Step
from apps.reports.names import Names
from apps.reports.phrases import with_notes
from apps.ruleset.book import AbilityEntry, Book


@dataclass(frozen=True)
class Offer:
    """An option among a corner's actions. Its step's id is the option's value."""

    group: str
    label: str
    step: Step


def offers_in(book: Book, opponent: str) -> list[Offer]:
    """Any ability of the book is offered, on the sheet or not: that may be the change to try."""
    usable = book.usable_abilities(book.abilities)
    return [
        *_abilities(book, usable, opponent),
        *_charges(book, usable),
        *_built_in_steps(book, opponent),
    ]


def _abilities(book: Book, usable: dict[str, AbilityEntry], opponent: str) -> Iterator[Offer]:
    # There are only the two on this ground, so nobody is there to be commanded or covered.
    others = {
        key: entry
        for key, entry in usable.items()
        if not (entry.spec.is_attack or entry.spec.is_defence or entry.spec.commands)
    }
    for key, entry in usable.items():
        if entry.spec.is_attack:
            yield Offer(_("Attack"), entry.name, Step(id=f"at-{key}", use=key, target=opponent))
    for key, entry in usable.items():
        if entry.spec.is_defence:
            yield Offer(_("Defence"), entry.name, Step(id=f"own-{key}", use=key))
    for key, entry in others.items():
        if not entry.spec.is_for_others:
            offer = Offer(_("On oneself"), entry.name, Step(id=f"own-{key}", use=key))
            yield from _for_each_item(book, offer)
    # A closed select doesn't show the group, so no two labels may be alike.
    group = _("On the opponent")
    for key, entry in others.items():
        if entry.spec.reaches_others:
            step = Step(id=f"at-{key}", use=key, target=opponent)
            label = with_notes(entry.name, [group.lower()])
            yield from _for_each_item(book, Offer(group, label, step))


def _for_each_item(book: Book, offer: Offer) -> list[Offer]:
    """Just the offer itself, unless it takes something in hand or hands it over."""
    ability = book.abilities[offer.step.use].spec
    return [
        Offer(
            offer.group,
            f"{offer.label}: {item.name}",
            offer.step.model_copy(update={"id": f"{offer.step.id}-{key}", "items": (key,)}),
        )
        for key, item in book.items.items()
        if not item.retired and (ability.hands_over or (ability.readies and item.spec.held))
    ] or [offer]


def _charges(book: Book, usable: dict[str, AbilityEntry]) -> Iterator[Offer]:
    names = Names({}, book)
    for key, entry in usable.items():
        if book.system.has("charges") and entry.spec.is_chargeable:
            step = Step.model_validate({"id": f"charge-{key}", "use": "charge", "for": key})
            yield Offer(_("Prepare or focus"), f"{names.charge(key)}: {entry.name}", step)


def _built_in_steps(book: Book, opponent: str) -> Iterator[Offer]:
    name = Names({}, book).ability
    if book.system.has("moves"):
        for use in MOVES:
            step = Step(id=use, use=use, toward=opponent)
            yield Offer(_("Move toward the opponent"), name(use), step)
    if "defend" in book.system.built_in:
        yield Offer(_("Defence"), name("defend"), Step(id="defend", use="defend"))
