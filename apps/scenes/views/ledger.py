"""A master rests a character, or changes its present state, between fights."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.campaigns.access import get_master
from apps.campaigns.rulebook import book_of
from apps.characters.access import get_character
from apps.common.forms import OnceForm, refusals_shown_on
from apps.common.http import form_view, posted
from apps.scenes.forms.present import PresentStateForm
from apps.scenes.services import keeping


@form_view
def change(request: HttpRequest, campaign_key: str, character_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    character = get_character(request, master, character_key)
    form = PresentStateForm(posted(request), character=character, book=book_of(master.campaign))
    if form.is_valid():
        key, reason = form.submission_key, form.cleaned_data["reason"]
        with refusals_shown_on(form):
            keeping.change_state(
                character, master, form.change, form.rewards, key=key, reason=reason
            )
            messages.success(request, _("The character is saved."))
            return redirect(character)
    context = {"member": master, "tab": "characters", "character": character, "form": form}
    return render(request, "scenes/ledger/change.html", context)


@require_POST
def rest(request: HttpRequest, campaign_key: str, character_key: str) -> HttpResponse:
    master = get_master(request, campaign_key)
    character, form = get_character(request, master, character_key), OnceForm(request.POST)
    if form.is_valid():
        keeping.rest(character, master, key=form.submission_key)
    return redirect(character)
