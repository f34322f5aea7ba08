"""Mending a wrong split by hand."""

from dataclasses import replace

from apps.posts.composer.text import with_added
from apps.posts.pasting.authors import Authors
from apps.posts.pasting.cards import MAX_CARDS, Card
from apps.posts.pasting.sorting import card_of, original_of
from apps.threads import split_by_hand


def split(cards: list[Card], card: Card, authors: Authors) -> bool:
    """At the dividers in its text. Returns whether it was split."""
    parts = split_by_hand(card.prose.replace("\r\n", "\n"))
    if len(parts) < 2 or len(cards) + len(parts) - 1 > MAX_CARDS:
        return False
    first, *rest = parts
    card.data["prose"], card.origin.read_for, card.is_open = first.text, "", False
    if first.author:
        card.origin.author, card.choice = first.speaker, authors.choice_for(first)
    card.origin.originals.append(original_of(replace(first, author=card.origin.author)))
    after = cards.index(card) + 1
    cards[after:after] = [card_of(part, authors) for part in rest]
    return True


def join_to_the_one_above(cards: list[Card], card: Card) -> Card:
    """Returns the joined card. It is for the upper one's fighter, if that has one."""
    place = cards.index(card)
    if place == 0:
        return card
    above = cards[place - 1]
    for name in ("prose", "private_note"):
        above.data[name] = with_added(above.data.get(name, ""), card.data.get(name, ""))
    if not above.origin.read_for:
        above.choice = card.choice
    above.origin.originals += card.origin.originals
    above.origin.notices = sorted({*above.origin.notices, *card.origin.notices})
    above.origin.read_for = ""
    cards.remove(card)
    return above
