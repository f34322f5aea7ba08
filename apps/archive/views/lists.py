"""A campaign's finished fights, its search, and a character's record."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from apps.archive.forms import MOST_SEARCH_PAGES, SearchForm
from apps.archive.listing import briefs, finished_scenes, record_of
from apps.archive.search import search
from apps.campaigns.access import get_reader
from apps.campaigns.models import Member
from apps.characters.access import get_character
from apps.common.limits import limited_by

FIGHTS_ON_A_PAGE = 10


@limited_by(lambda request: "search" if request.GET.get("q") else None)
@require_safe
def archive(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_reader(request, campaign_key)
    if "q" in request.GET:
        return _search(request, member)
    paginator = Paginator(finished_scenes(member.campaign), FIGHTS_ON_A_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    context = {"member": member, "tab": "archive", "page": page, "fights": briefs(member, page)}
    return render(request, "archive/list.html", context)


def _search(request: HttpRequest, member: Member) -> HttpResponse:
    form = SearchForm(request.GET)
    form.full_clean()
    number = form.cleaned_data.get("page") or 1
    hits, has_more = search(member, form.cleaned_data.get("q", ""), number)
    context = {
        "member": member,
        "tab": "archive",
        "form": form,
        "hits": hits,
        "previous_page": number - 1,
        "next_page": number + 1 if has_more and number < MOST_SEARCH_PAGES else 0,
    }
    return render(request, "archive/search.html", context)


@require_safe
def character_record(request: HttpRequest, campaign_key: str, character_key: str) -> HttpResponse:
    member = get_reader(request, campaign_key)
    character = get_character(request, member, character_key)
    record = record_of(member, character)
    fates = [fate for appearance in record for _name, fate in appearance.fates]
    context = {
        "member": member,
        "tab": "archive",
        "character": character,
        "page": Paginator(record, FIGHTS_ON_A_PAGE).get_page(request.GET.get("page")),
        "rounds_played": sum(appearance.fight.rounds_played for appearance in record),
        "times_standing": sum(fate.is_standing for fate in fates),
        "times_down": sum(fate.is_down for fate in fates),
    }
    return render(request, "archive/record.html", context)
