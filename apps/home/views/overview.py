"""The home page, a campaign's front page, and the way into a sample fight."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from apps.accounts.access import get_user
from apps.campaigns.access import get_reader
from apps.campaigns.models import Campaign, Member, Role
from apps.characters.models import Character
from apps.common.errors import RefusedError
from apps.common.limits import limited
from apps.common.prose import prose_html
from apps.common.text import fold
from apps.home.agenda import agenda
from apps.home.forms import SampleForm
from apps.home.samples.scripts import SCRIPTS
from apps.home.samples.staging import stage_sample
from apps.scenes.models import SceneState

FINISHED_SCENES_SHOWN = 3
CAST_SHOWN = 12


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "home/welcome.html")
    memberships = get_user(request).memberships.filter(is_active=True)
    members = list(memberships.select_related("campaign").order_by("-joined_at"))
    entries = agenda(members)
    context = {
        "members": members,
        "own_moves": [entry for entry in entries if entry.is_own_move],
        "elsewhere": [entry for entry in entries if not entry.is_own_move],
        "approvals": _with_sheets_to_approve(members),
        "samples": SCRIPTS.items(),
        "sample_form": SampleForm(),
    }
    return render(request, "home/home.html", context)


@require_safe
def campaign(request: HttpRequest, campaign_key: str) -> HttpResponse:
    member = get_reader(request, campaign_key)
    finished = member.campaign.scenes.filter(state=SceneState.FINISHED).order_by("-finished_at")
    has_character = not member.can_write or member.is_master or member.characters.exists()
    context = {
        "member": member,
        "tab": "scenes",
        "description": prose_html(member.campaign.description, member.campaign.language),
        "cast": _cast(member),
        "entries": agenda([member]),
        "finished": finished[:FINISHED_SCENES_SHOWN],
        "approvals": _with_sheets_to_approve([member]),
        "needs_character": not has_character,
        # Asked only while the page lists a new master's first steps.
        "players": member.campaign.members.filter(role=Role.PLAYER, is_active=True),
        "fit_to_fight": member.campaign.characters.ready_to_fight(),
    }
    return render(request, "home/campaign.html", context)


@limited("campaign")
@require_POST
def start_sample(request: HttpRequest) -> HttpResponse:
    user, form = get_user(request), SampleForm(request.POST)
    if not form.is_valid():
        raise RefusedError(_("There is no such sample fight."))
    scene = stage_sample(user, SCRIPTS[form.cleaned_data["sample"]], key=form.submission_key)
    messages.info(
        request,
        _(
            "The other side has posted. "
            "Write a post below, close the round, and publish its result."
        ),
    )
    return redirect(scene)


def _cast(member: Member) -> list[Character]:
    """The player characters in play, the member's own first."""
    in_play = Character.objects.visible_to(member).ready_to_fight().filter(is_npc=False)
    cast = in_play.select_related("owner").defer("description")
    return sorted(cast, key=lambda each: (each.owner != member, fold(each.name)))[:CAST_SHOWN]


def _with_sheets_to_approve(members: list[Member]) -> list[Campaign]:
    mastered = [member.campaign_id for member in members if member.is_master]
    waiting = Character.objects.awaiting_approval().filter(campaign_id__in=mastered)
    campaigns = Campaign.objects.filter(characters__in=waiting)
    return list(campaigns.annotate(sheets=Count("characters")))
