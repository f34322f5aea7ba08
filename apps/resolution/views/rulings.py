"""Answering questions and overruling."""

from collections.abc import Mapping

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.common.errors import RefusedError, StaleError
from apps.common.forms import refusals_shown_on
from apps.common.http import form_view, posted
from apps.reports.ruling_keys import WHOLE_ACTION, Aim
from apps.resolution.access import get_draft
from apps.resolution.decisions import Decision
from apps.resolution.desk.overrides import overrides_at
from apps.resolution.desk.questions import questions_in
from apps.resolution.desk.subjects import describe_subject
from apps.resolution.forms.blows import AimForm, BlowForm
from apps.resolution.forms.fighters import FighterForm
from apps.resolution.forms.rulings import LengthForm, ResponseForm, RulingForm
from apps.resolution.forms.steps import RewriteForm, StepForm
from apps.resolution.models import Scope
from apps.resolution.playing import play_round
from apps.resolution.rulings import subjects_in
from apps.resolution.services.ruling import decide
from apps.resolution.services.writing import leave_question
from apps.resolution.views.drawing import field_ids, panel, redraw, seen_in
from apps.scenes.models import Round
from apps.scenes.services.overrides import drop_overrides
from apps.scenes.viewer import Viewer

FORMS: Mapping[str, tuple[Scope, type[RulingForm | RewriteForm]]] = {
    "round": (Scope.ROUND, LengthForm),
    "steps": (Scope.STEPS, StepForm),
    "blows": (Scope.STEPS, BlowForm),
    "ability": (Scope.STEPS, RewriteForm),
    "responses": (Scope.RESPONSES, ResponseForm),
    "fighters": (Scope.FIGHTERS, FighterForm),
}


@require_POST
def one_click(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    viewer, round_ = get_draft(request, scene_key, number, edition)
    try:
        decision = Decision.read(request.POST.get("decision", ""))
    except ValueError:
        raise RefusedError(_("That is not a ruling. Reload the desk, and try again.")) from None
    return _decided(request, viewer, round_, decision)


@require_POST
def question(request: HttpRequest, scene_key: str, number: int, edition: int) -> HttpResponse:
    viewer, round_ = get_draft(request, scene_key, number, edition)
    play = play_round(round_)
    key = request.POST.get("leave") or request.POST.get("ask", "")
    if any(each.key == key for each in questions_in(play)):
        leave_question(round_, key, is_left="leave" in request.POST)
    return redraw(request, viewer, play, seen_in(request))


@require_POST
def drop_adjustment(
    request: HttpRequest, scene_key: str, number: int, edition: int
) -> HttpResponse:
    viewer, round_ = get_draft(request, scene_key, number, edition)
    fighter = viewer.fighters.get(request.POST.get("fighter", ""))
    if fighter is None:
        raise RefusedError(_("This form is out of date."))
    made = drop_overrides(fighter, viewer.member, overrides_at(play_round(round_)))
    viewer, round_ = get_draft(request, scene_key, number, edition)
    # At a correction's desk, that version is the next round's.
    seen = seen_in(request).after_own(version=None if round_.is_published else made)
    return redraw(request, viewer, play_round(round_), seen)


@form_view
def ruling(
    request: HttpRequest, scene_key: str, number: int, edition: int, kind: str, subject: str = ""
) -> HttpResponse:
    viewer, round_ = get_draft(request, scene_key, number, edition)
    if kind not in FORMS:
        raise Http404
    scope, form_class = FORMS[kind]
    play = play_round(round_)
    if subject not in subjects_in(play.document)[scope]:
        raise StaleError(_("What you ruled on is no longer in the round. Reload the desk."))
    data, auto_id = posted(request), field_ids(request)
    form = (
        BlowForm(data, play, subject, auto_id=auto_id, aim=_aim_in(request))
        if form_class is BlowForm
        else form_class(data, play, subject, auto_id=auto_id)
    )
    if form.is_valid():
        with refusals_shown_on(form):
            return _decided(request, viewer, round_, form.decision())
    about = describe_subject(play, scope, subject)
    return panel(
        request, "ruling", form=form, kind=kind, about=about, address=request.get_full_path()
    )


def _aim_in(request: HttpRequest) -> Aim:
    query = AimForm(request.GET)
    if not query.is_valid() or query.aim == WHOLE_ACTION:
        raise Http404
    return query.aim


def _decided(
    request: HttpRequest, viewer: Viewer, round_: Round, decision: Decision
) -> HttpResponse:
    play, version = decide(round_, viewer.member, decision)
    return redraw(request, viewer, play, seen_in(request).after_own(version=version))
