"""How a view gets at a scene. The missing and the forbidden get the same answer."""

from django.db.models import FilteredRelation, Q
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from apps.campaigns.access import visitor
from apps.campaigns.models import Member
from apps.common import lengths
from apps.common.errors import RefusedError
from apps.common.http import is_htmx, not_found
from apps.common.prepared import Parameter, PreparedQuery
from apps.scenes.models import Fighter, Round, Scene
from apps.scenes.viewer import Viewer

_IS_THEIRS = Q(campaign__members__user=Parameter("user"), campaign__members__is_active=True)
_SCENE_WITH_MEMBERSHIP = PreparedQuery(
    Scene.objects.filter(key=Parameter("key"))  # type: ignore[misc]
    .annotate(membership=FilteredRelation("campaign__members", condition=_IS_THEIRS))
    .select_related("campaign", "current_round", "membership")
)
_AT_STAMP = PreparedQuery(
    Scene.objects.filter(key=Parameter("key"), stamp=Parameter("stamp")).only("pk")
)


def get_viewer(request: HttpRequest, scene_key: str) -> Viewer:
    """Anyone who may read the scene. A master reads as another member with `?as=<their key>`."""
    viewer = _get_own_viewer(request, scene_key)
    if viewer.is_master and request.method != "POST" and (key := request.GET.get("as", "")):
        return preview_as(viewer, key)
    return viewer


def get_writing_viewer(request: HttpRequest, scene_key: str) -> Viewer:
    viewer = _get_own_viewer(request, scene_key)
    if not viewer.can_write:
        raise _turned_away(request, viewer.scene)
    return viewer


def get_master_viewer(request: HttpRequest, scene_key: str) -> Viewer:
    viewer = _get_own_viewer(request, scene_key)
    if not viewer.is_master:
        raise not_found(request.user)
    return viewer


def preview_as(master: Viewer, member_key: str) -> Viewer:
    members = {member.key: member for member in master.scene.campaign.members.all()}
    if member_key not in members:
        raise Http404
    return Viewer(members[member_key], master.scene, is_preview=True)


def get_own_fighter(viewer: Viewer, fighter_key: str) -> Fighter:
    fighter = viewer.fighters.get(fighter_key)
    if fighter is None or not viewer.commands(fighter):
        raise Http404
    return fighter


def get_round(viewer: Viewer, number: int) -> Round:
    current = viewer.scene.current_round
    if current is None or number > current.number:
        raise Http404
    if number == current.number:
        return current
    return get_object_or_404(viewer.scene.rounds, number=number)


def _get_own_viewer(request: HttpRequest, scene_key: str) -> Viewer:
    scene, member = _scene_and_member(scene_key, request.user.pk)
    if scene and member:
        member.campaign = scene.campaign
        return Viewer(member, scene)
    if scene and scene.campaign.is_public:
        return Viewer(visitor(scene.campaign), scene)
    raise _turned_away(request, scene)


def _turned_away(request: HttpRequest, scene: Scene | None) -> Exception:
    """Someone who was removed with the page still open is told so. They know that it exists."""
    if scene and is_htmx(request) and request.user.is_authenticated:
        former = scene.campaign.members.filter(user_id=request.user.pk, is_active=False)
        if former.exists():
            return RefusedError(
                _(
                    "You are no longer a member of this campaign. "
                    "Copy what you typed before you leave this page."
                )
            )
    return not_found(request.user)


def _scene_and_member(scene_key: str, user_id: int | None) -> tuple[Scene | None, Member | None]:
    """One query, since every page of a scene starts here."""
    found = _SCENE_WITH_MEMBERSHIP.fetch(key=scene_key, user=user_id)
    if not found:
        return None, None
    [scene] = found
    lengths.activate(feet=scene.campaign.in_feet)
    if scene.current_round:
        scene.current_round.scene = scene
    return scene, getattr(scene, "membership", None)


def is_unchanged(scene_key: str, stamp: str) -> bool:
    """For polls. Only a reader can know the stamp, and all it buys is "nothing is new"."""
    return bool(_AT_STAMP.count(key=scene_key, stamp=stamp))
