"""Offering to keep the words that the reader got wrong, once the master has said what they mean."""

from dataclasses import dataclass

from django.http import QueryDict
from django.utils.translation import gettext as _

from apps.common.errors import RefusedError
from apps.common.text import fold
from apps.posts.composer.declaration.menu import Menu
from apps.posts.composer.guessing.guesses import Doubt, Guesses
from apps.posts.services.aliases import add_ability_alias, add_fighter_alias


@dataclass(frozen=True)
class AliasOffer:
    key: str
    row: str
    doubt: Doubt
    # The key and the name of what the master chose.
    chosen: str
    name: str


def alias_offers(data: QueryDict, menu: Menu) -> list[AliasOffer]:
    if not menu.viewer.is_master:
        return []
    offers = []
    for guess in Guesses(data).taken:
        for place, doubt in enumerate(guess.doubts):
            chosen = data.get(doubt.field, "")
            entry = (menu.viewer.fighters if doubt.kind == "fighter" else menu.abilities).get(
                chosen
            )
            if entry is None or [chosen] == guess.fields.get(doubt.field):
                continue
            if fold(doubt.words) not in map(fold, (entry.name, *entry.aliases)):
                key = f"{guess.key}-{place}"
                offers.append(AliasOffer(key, guess.row, doubt, chosen, entry.name))
    return offers


def keep_alias(data: QueryDict, menu: Menu, key: str) -> str:
    """Returns what to tell the master."""
    offer = next((each for each in alias_offers(data, menu) if each.key == key), None)
    if offer is None:
        return ""
    words = offer.doubt.words
    try:
        if offer.doubt.kind == "fighter":
            add_fighter_alias(menu.viewer.fighters[offer.chosen], words)
            message = _("“%(words)s” is now another name for: %(name)s.")
        else:
            add_ability_alias(menu.viewer.scene.campaign, offer.chosen, words)
            message = _("From the next round, “%(words)s” is another name for: %(name)s.")
    except RefusedError as refusal:
        return str(refusal)
    Guesses(data).settle(offer.doubt)
    return message % {"words": words, "name": offer.name}
