"""Where it is a member's move, across any number of campaigns, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.posts.models import Post, PostKind
from apps.scenes.models import Fighter, Round, Scene, SceneState
from apps.scenes.viewer import Viewer
from apps.scenes.waiting import awaited, plays, to_move

NAMES_IN_A_LINE = 4


@dataclass(frozen=True)
class Entry:
    """A scene that is under way, and what it waits for."""

    scene: Scene
    status: str
    url: str
    is_own_move: bool = False


@dataclass(frozen=True)
class _Table:
    """One fight as one member sees it."""

    member: Member
    round: Round
    fighters: list[Fighter]
    posted: set[str]
    sent_back: set[str]

    def writes_for(self, fighter: Fighter) -> bool:
        return plays(self.member, fighter)


def agenda(members: Sequence[Member]) -> list[Entry]:
    """The unfinished scenes of these members' campaigns, those that wait for them first."""
    by_campaign = {member.campaign_id: member for member in members}
    scenes = list(
        Scene.objects.filter(campaign_id__in=by_campaign)
        .filter(state__in=[SceneState.STORY, SceneState.FIGHT])
        .select_related("campaign", "current_round")
        .order_by("-pk")
    )
    fighters, posts = _fighters_by_scene(scenes), _posts_by_round(scenes)
    entries = []
    for scene in scenes:
        if round_ := scene.current_round:
            round_.scene = scene
            member = by_campaign[scene.campaign_id]
            entries.append(_entry(_table(member, round_, fighters[scene.pk], posts[round_.pk])))
        else:
            entries.append(Entry(scene, str(SceneState.STORY.label), _reading_url(scene)))
    return sorted(entries, key=lambda entry: not entry.is_own_move)


def _table(
    member: Member, round_: Round, fighters: list[Fighter], posts: dict[str, bool]
) -> _Table:
    viewer = Viewer(member, round_.scene)
    in_view = [each for each in fighters if each.key not in round_.covert or viewer.commands(each)]
    sent_back = {key for key, is_sent_back in posts.items() if is_sent_back}
    return _Table(member, round_, in_view, set(posts) - sent_back, sent_back)


def _entry(table: _Table) -> Entry:
    round_, scene = table.round, table.round.scene
    waiting = awaited(round_, table.fighters, table.posted)
    moving = to_move(scene, round_, table.fighters, table.posted) if round_.is_open else []
    returned = [fighter for fighter in table.fighters if fighter.key in table.sent_back]
    if own := list(filter(table.writes_for, returned)):
        return Entry(
            scene, _("Sent back to you: %(names)s") % _names(own), _reading_url(scene), True
        )
    if own := list(filter(table.writes_for, moving)):
        return Entry(scene, _("Your post: %(names)s") % _names(own), _reading_url(scene), True)
    if table.member.is_master and (duty := _masters_duty(round_, waiting)):
        return Entry(scene, duty, reverse("desk", args=[scene.key]), True)
    if round_.is_open and waiting:
        return Entry(scene, _("Still to post: %(names)s") % _names(waiting), _reading_url(scene))
    return Entry(scene, _("Waiting for the master"), _reading_url(scene))


def _masters_duty(round_: Round, waiting: list[Fighter]) -> str:
    if round_.is_closed:
        return _("The round is closed: publish its result")
    if not waiting:
        return _("Everyone has posted: close the round")
    if round_.deadline and round_.deadline <= timezone.now():
        return _("The deadline has passed")
    return ""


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


def _posts_by_round(scenes: list[Scene]) -> dict[int, dict[str, bool]]:
    """By round and then by fighter key, whether the post was sent back."""
    by_round: dict[int, dict[str, bool]] = defaultdict(dict)
    rounds = [scene.current_round_id for scene in scenes if scene.current_round_id]
    posts = Post.objects.filter(round_id__in=rounds, kind=PostKind.ACTION)
    for round_id, key, is_sent_back in posts.values_list("round", "fighter__key", "is_sent_back"):
        by_round[round_id][key] = is_sent_back
    return by_round
