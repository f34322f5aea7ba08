"""Whether a character enters a fight as it is, or rested."""

from collections.abc import Sequence

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from apps.campaigns.rulebook import book_of
from apps.characters.models import Character
from apps.scenes.ledger.present import weariness
from apps.scenes.ledger.wording import in_words

RESTED = "rested"


def the_weary(characters: Sequence[Character]) -> dict[Character, str]:
    """Those whom a rest would change, with how they are now. A creature rests with its keeper."""
    party = Q(pk__in=[each.pk for each in characters]) | Q(keeper__in=characters)
    seasoned = Character.objects.filter(party, ledger__isnull=False).distinct().order_by("pk")
    if not (found := list(seasoned.prefetch_related("ledger"))):
        return {}
    book = book_of(characters[0].campaign)
    told = {
        each: f"{each.name}: {', '.join(words)}"
        for each in found
        if (words := in_words(weariness(each, book), book))
    }
    parties = {
        chosen: [words for each, words in told.items() if chosen.pk in (each.pk, each.keeper_id)]
        for chosen in characters
    }
    return {chosen: " · ".join(lines) for chosen, lines in parties.items() if lines}


def rest_field(weariness_in_words: str) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Enters the fight"),
        choices=[("", _("As they are")), (RESTED, _("Rested"))],
        help_text=weariness_in_words,
        required=False,
    )
