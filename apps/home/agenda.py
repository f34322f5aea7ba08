"""Where it is a member's move, across any number of campaigns, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.posts.models import Post, PostKind
from apps.scenes.models import Fighter, Scene, SceneState
from apps.scenes.moves import Duty, Moves, Task
from apps.scenes.viewer import Viewer

NAMES_IN_A_LINE = 4


@dataclass(frozen=True)
class AgendaItem:
    """A scene that is under way, and what it waits for."""

    scene: Scene
    status: str
    url: str
    is_own_move: bool = False


def agenda(members: Sequence[Member]) -> list[AgendaItem]:
    """The unfinished scenes of these members' campaigns, those that wait for them first."""
    by_campaign = {member.campaign_id: member for member in members}
    scenes = list(
        Scene.objects.filter(campaign_id__in=by_campaign)
        .filter(state__in=[SceneState.STORY, SceneState.FIGHT])
        .select_related("campaign", "current_round")
        .order_by("-pk")
    )
    fighters, posts = _fighters_by_scene(scenes), _posts_by_round(scenes)
    items = []
    for scene in scenes:
        if round_ := scene.current_round:
            round_.scene = scene
            member = by_campaign[scene.campaign_id]
            viewer = Viewer(member, scene)
            in_view = [
                each
                for each in fighters[scene.pk]
                if each.key not in round_.covert or viewer.commands(each)
            ]
            items.append(_item(member, Moves(round_, in_view, posts[round_.pk])))
        else:
            items.append(AgendaItem(scene, str(SceneState.STORY.label), _reading_url(scene)))
    return sorted(items, key=lambda item: not item.is_own_move)


def _item(member: Member, moves: Moves) -> AgendaItem:
    scene = moves.round.scene
    if duty := next(moves.duties_of(member), None):
        url = _reading_url(scene) if duty.fighters else reverse("desk", args=[scene.key])
        return AgendaItem(scene, _describe(duty), url, is_own_move=True)
    if waiting := moves.awaited or moves.sent_back:
        return AgendaItem(
            scene, _("Still to post: %(names)s") % _names(waiting), _reading_url(scene)
        )
    if moves.to_defend:
        status = _("May still defend: %(names)s") % _names(moves.to_defend)
        return AgendaItem(scene, status, _reading_url(scene))
    return AgendaItem(scene, _("Waiting for the master"), _reading_url(scene))


def _describe(duty: Duty) -> str:
    match duty.task:
        case Task.REVISE:
            return _("Sent back to you: %(names)s") % _names(duty.fighters)
        case Task.POST | Task.POST_LAST:
            return _("Your post: %(names)s") % _names(duty.fighters)
        case Task.DEFEND:
            return _("Your defence: %(names)s") % _names(duty.fighters)
        case Task.CLOSE:
            return _("Everyone has posted: close the round")
        case Task.PUBLISH:
            return _("The round is closed: publish its result")
        case Task.HANDLE_DEADLINE:
            return _("The deadline has passed")


def _names(fighters: list[Fighter]) -> dict[str, str]:
    names = [fighter.name for fighter in fighters[:NAMES_IN_A_LINE]]
    return {"names": ", ".join(names) + ("…" if len(fighters) > NAMES_IN_A_LINE else "")}


def _reading_url(scene: Scene) -> str:
    return reverse("first_unread", args=[scene.key])


def _fighters_by_scene(scenes: list[Scene]) -> dict[int, list[Fighter]]:
    by_scene = defaultdict(list)
    fighters = Fighter.objects.filter(scene__in=scenes, departure="")
    for fighter in fighters.select_related("controller"):
        by_scene[fighter.scene_id].append(fighter)
    return by_scene


def _posts_by_round(scenes: list[Scene]) -> dict[int | None, list[Post]]:
    by_round = defaultdict(list)
    rounds = [scene.current_round_id for scene in scenes if scene.current_round_id]
    posts = Post.objects.filter(round_id__in=rounds, kind=PostKind.ACTION)
    for post in posts.only("round", "fighter", "is_sent_back", "edited_at"):
        by_round[post.round_id].append(post)
    return by_round
