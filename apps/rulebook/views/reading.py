"""The pages that anyone who can read the campaign can read."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from apps.campaigns.access import get_reader
from apps.campaigns.models import System
from apps.campaigns.rulebook import book_of
from apps.engine.systems import SYSTEMS
from apps.rulebook.clauses import parts_for
from apps.rulebook.listing import list_abilities, list_conditions, list_items
from apps.rulebook.views.pages import page


@require_safe
def rulebook(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_reader(request, campaign_key)
    if not member.campaign.rule_system.has("actions"):
        return rules(request, campaign_key)
    book = book_of(member.campaign)
    abilities, conditions = list_abilities(book), list_conditions(book)
    return page(
        request,
        member,
        "entries",
        abilities=abilities,
        conditions=conditions,
        items=list_items(book),
    )


@require_safe
def rules(request: HttpRequest, campaign_key: str) -> HttpResponse:
    """`?system=` adds that system's clauses, for a fight from before a change of system."""
    member = get_reader(request, campaign_key)
    systems = {member.campaign.system, request.GET.get("system", "")}
    chapters = parts_for(book_of(member.campaign), systems)
    others = (each for each in System if each not in systems and SYSTEMS[each].has("actions"))
    other_system = next(others, None) if member.campaign.rule_system.has("actions") else None
    return page(request, member, "rules", chapters=chapters, other_system=other_system)
