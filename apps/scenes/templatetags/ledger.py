"""A sheet's page is a layer below the fights, so it asks for its ledger through this tag."""

from django import template
from django.db.models import Prefetch, prefetch_related_objects

from apps.campaigns.models import Member
from apps.campaigns.rulebook import book_of
from apps.characters.models import Character
from apps.common.forms import OnceForm
from apps.scenes.ledger import wording
from apps.scenes.ledger.present import difference_in, fortune, present_stats, weariness
from apps.scenes.models import LedgerEntry

register = template.Library()


@register.inclusion_tag("scenes/ledger/present.html", takes_context=True)
def between_fights(
    context: template.Context, character: Character, member: Member
) -> dict[str, object]:
    """Nothing at all in a campaign that has never kept anything."""
    if not (character.is_open_to(member) and character.is_one_of_a_kind and character.is_approved):
        return {}
    if not LedgerEntry.objects.filter(character__campaign=character.campaign_id).exists():
        return {}
    entries = LedgerEntry.objects.select_related("scene", "made_by")
    prefetch_related_objects([character], Prefetch("ledger", entries))
    book = book_of(character.campaign)
    weary, lasting = weariness(character, book), fortune(character, book)
    gained = wording.stats_gained(character.approved_sheet(), present_stats(character), book)
    return {
        "character": character,
        "is_master": member.is_master,
        "levels": list(wording.shifts(weary, book)),
        "holdings": [*wording.shifts(lasting, book), *gained],
        "marks": [*wording.other_changes(weary, book), *wording.other_changes(lasting, book)],
        "rest": OnceForm() if weary.keys else None,
        "history": [
            (entry, wording.in_words(difference_in(entry), book))
            for entry in reversed(character.ledger.all())
        ],
        "csrf_token": context.get("csrf_token"),
    }
