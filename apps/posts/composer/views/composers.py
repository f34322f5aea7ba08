from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from apps.common.http import form_view, go_to
from apps.common.limits import limited, limited_by
from apps.posts.composer import flow
from apps.posts.composer.context import composer_context, posts_by_fighter
from apps.posts.composer.flow import limit_of_command
from apps.posts.composer.kinds.action import ActionComposer
from apps.posts.composer.kinds.base import whole_number
from apps.posts.composer.kinds.defence import DefenceComposer
from apps.posts.composer.kinds.orders import DefaultComposer, OrdersComposer
from apps.posts.composer.kinds.story import ChatComposer, EditComposer, StoryComposer
from apps.posts.composer.text import with_added
from apps.posts.models import Post
from apps.posts.rights import may_edit
from apps.posts.selectors import posts_as_written
from apps.posts.services import repeating
from apps.posts.services.drafts import Hold, clear_draft
from apps.reports.phrases import listed
from apps.scenes.access import get_master_viewer, get_own_fighter, get_writing_viewer
from apps.scenes.models import Fighter, Round
from apps.scenes.services.locking import round_in_play
from apps.scenes.viewer import Viewer


@require_safe
def composer(request: HttpRequest, scene_key: str) -> HttpResponse:
    """The scene page's composer anew, for when the round has changed under an untouched one."""
    viewer = get_writing_viewer(request, scene_key)
    round_ = viewer.scene.current_round
    context = composer_context(request, viewer, round_.posts.all() if round_ else [])
    return render(request, "posts/composer/composer.html", context)


@limited_by(limit_of_command)
@form_view
def action(request: HttpRequest, scene_key: str, fighter_key: str) -> HttpResponse:
    viewer = get_writing_viewer(request, scene_key)
    return flow.respond(request, _action_composer(viewer, fighter_key))


@limited_by(limit_of_command)
@form_view
def defence(request: HttpRequest, scene_key: str, fighter_key: str) -> HttpResponse:
    viewer = get_writing_viewer(request, scene_key)
    fighter = get_own_fighter(viewer, fighter_key)
    return flow.respond(
        request,
        DefenceComposer(viewer=viewer, round=_round(viewer), fighter=fighter, posts=_posts(viewer)),
    )


@limited_by(limit_of_command)
@form_view
def story(request: HttpRequest, scene_key: str) -> HttpResponse:
    return flow.respond(request, StoryComposer(viewer=get_writing_viewer(request, scene_key)))


@require_POST
def carry_over(request: HttpRequest, scene_key: str, fighter_key: str) -> HttpResponse:
    """Add a story text that the fight's start has overtaken to a fighter's draft."""
    viewer = get_writing_viewer(request, scene_key)
    heir = _action_composer(viewer, fighter_key)
    resumed = flow.resume(heir, flow.stored_draft(heir))
    for name in ("prose", "private_note"):
        resumed.data[name] = with_added(resumed.data.get(name, ""), request.POST.get(name, ""))
    flow.keep(resumed, Hold(viewer.scene, viewer.member, heir.slot, resumed.draft.version))
    if resumed.draft.state == "saved":
        clear_draft(flow.hold_of(request, StoryComposer(viewer=viewer)))
    return go_to(request, _composer_url(viewer, heir.fighter))


@limited_by(limit_of_command)
@form_view
def chat(request: HttpRequest, scene_key: str) -> HttpResponse:
    return flow.respond(request, ChatComposer(viewer=get_writing_viewer(request, scene_key)))


@limited_by(limit_of_command)
@form_view
def edit(request: HttpRequest, scene_key: str, post_key: str) -> HttpResponse:
    viewer = get_writing_viewer(request, scene_key)
    post = get_object_or_404(viewer.scene.posts, key=post_key)
    if fighter := viewer.fighter_by_id(post.fighter_id):
        return go_to(request, _composer_url(viewer, get_own_fighter(viewer, fighter.key)))
    if not may_edit(viewer.member, post):
        raise Http404
    return flow.respond(request, EditComposer(viewer=viewer, post=post))


@limited_by(limit_of_command)
@form_view
def standing_default(request: HttpRequest, scene_key: str, fighter_key: str) -> HttpResponse:
    viewer = get_writing_viewer(request, scene_key)
    fighter = get_own_fighter(viewer, fighter_key)
    return flow.respond(
        request, DefaultComposer(viewer=viewer, round=_round(viewer), fighter=fighter)
    )


@limited_by(limit_of_command)
@form_view
def group_orders(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    return flow.respond(
        request, OrdersComposer(viewer=viewer, round=_round(viewer), posts=_posts(viewer))
    )


@limited("post")
@require_POST
def repeat_orders(request: HttpRequest, scene_key: str) -> HttpResponse:
    viewer = get_master_viewer(request, scene_key)
    round_ = round_in_play(viewer.scene, whole_number(request.POST.get("round", "")))
    repeated = repeating.repeat_orders(viewer, round_)
    if count := len(repeated.done):
        done = ngettext(
            "%(count)d fighter repeats last round’s orders.",
            "%(count)d fighters repeat last round’s orders.",
            count,
        )
        messages.success(request, done % {"count": count})
    if repeated.left_out:
        names = listed(fighter.name for fighter in repeated.left_out)
        left_out = _("These need new orders, since the last were missing or don’t fit: %(names)s.")
        messages.warning(request, left_out % {"names": names})
    return go_to(request, viewer.scene.get_absolute_url())


def _action_composer(viewer: Viewer, fighter_key: str) -> ActionComposer:
    fighter = get_own_fighter(viewer, fighter_key)
    return ActionComposer(
        viewer=viewer, round=_round(viewer), fighter=fighter, posts=_posts(viewer)
    )


def _round(viewer: Viewer) -> Round:
    if viewer.scene.current_round is None:
        raise Http404
    return viewer.scene.current_round


def _posts(viewer: Viewer) -> dict[str, Post]:
    return posts_by_fighter(viewer, posts_as_written(_round(viewer)))


def _composer_url(viewer: Viewer, fighter: Fighter) -> str:
    return f"{viewer.scene.get_absolute_url()}?fighter={fighter.key}#composer"
