from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.campaigns.access import get_master, get_writer
from apps.campaigns.models import Member
from apps.characters import approval, services
from apps.characters.access import get_character, get_own_character
from apps.characters.forms import AnswerForm, EditCharacterForm, NewCharacterForm
from apps.characters.models import Character
from apps.characters.services import Profile
from apps.characters.views.reading import sheet_page
from apps.common.http import form_view, not_found, posted


@form_view
def create(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_writer(request, campaign_key)
    keeper = _keeper(request, member)
    form = NewCharacterForm(posted(request), member, is_npc="npc" in request.GET, keeper=keeper)
    if form.is_valid():
        character = _create(member, form)
        return redirect("character", campaign_key, character.key)
    context = {"member": member, "tab": "characters", "form": form}
    return render(request, "characters/form.html", context)


@form_view
def edit(request: HttpRequest, campaign_key: str, character_key: str) -> HttpResponse:
    member = get_writer(request, campaign_key)
    character = get_own_character(request, member, character_key)
    form = EditCharacterForm(posted(request), member, character, afresh="afresh" in request.GET)
    if form.is_valid():
        with form.saving_over(character.version):
            _edit(member, character, form)
            messages.success(request, _("The character is saved."))
            _warn_of_fights_under_way(request, character, form.profile)
            return redirect(character)
    context = {"member": member, "tab": "characters", "form": form, "character": character}
    return render(request, "characters/form.html", context)


@require_POST
def answer(request: HttpRequest, campaign_key: str, character_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    character = get_character(request, master, character_key)
    form = AnswerForm(request.POST)
    if form.is_valid():
        version, reason = form.cleaned_data["version"], form.cleaned_data["reason"]
        with form.saving_over(character.version):
            if form.cleaned_data["answer"] == "approve":
                approval.approve(character, version=version)
            else:
                approval.decline(character, version=version, reason=reason)
            return redirect(character)
    return sheet_page(request, master, character, form)


@require_POST
def retire(request: HttpRequest, campaign_key: str, character_key: str) -> HttpResponse:
    character = get_own_character(request, get_writer(request, campaign_key), character_key)
    services.set_retired(character, True)
    return redirect(character)


@require_POST
def bring_back(request: HttpRequest, campaign_key: str, character_key: str) -> HttpResponse:
    character = get_character(request, get_master(request, campaign_key), character_key)
    services.set_retired(character, False)
    return redirect(character)


def _keeper(request: HttpRequest, member: Member) -> Character | None:
    """Whose creature the new character is to be. A creature has none of its own."""
    if "keeper" not in request.GET:
        return None
    keeper = get_own_character(request, member, request.GET["keeper"])
    if keeper.keeper_id or not keeper.is_editable_by(member):
        raise not_found(request.user)
    return keeper


def _create(member: Member, form: NewCharacterForm) -> Character:
    sheet, key = form.sheet, form.submission_key
    if not member.is_master:
        return services.propose_character(member, form.profile, sheet, key=key)
    return services.create_character(
        member.campaign,
        **form.profile,
        stats=sheet.stats,
        abilities=member.campaign.abilities.filter(key__in=sheet.abilities),
        items=sheet.items,
        in_hand=sheet.in_hand,
        key=key,
    )


def _edit(member: Member, character: Character, form: EditCharacterForm) -> None:
    version = form.cleaned_data["version"]
    if member.is_master:
        services.edit_as_master(character, form.profile, form.sheet, version=version)
    else:
        services.edit_as_player(member, character, form.profile, form.sheet, version=version)


def _warn_of_fights_under_way(request: HttpRequest, before: Character, saved: Profile) -> None:
    """A fighter keeps its player when its character gets another."""
    owner = saved.get("owner", before.owner)
    if owner == before.owner:
        return
    fighters = before.fighters.filter(scene__finished_at=None, departure="")
    titles = fighters.exclude(controller=owner).values_list("scene__title", flat=True)
    warning = _(
        "In “%(scene)s”, this character’s player hasn’t changed. "
        "To hand it over there, press “Adjust” on the scene’s Fighters tab."
    )
    for title in dict.fromkeys(titles):
        messages.warning(request, warning % {"scene": title})
