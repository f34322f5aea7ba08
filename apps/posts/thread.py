"""A scene's thread, a round at a time, as one viewer may read it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.db.models import QuerySet

from apps.posts.models import Post, PostKind
from apps.posts.sight import SeenPost, see_post
from apps.scenes.models import Adjustment, Result, Round, Scene, Whisper
from apps.scenes.record import describe_adjustments
from apps.scenes.sight import SeenResult, see_result
from apps.scenes.viewer import Viewer

POSTS_ON_A_PAGE = 15
ROUNDS_ON_THE_SCENE_PAGE = 3


@dataclass
class RoundRows:
    """A round's rows as they are stored, secrets included."""

    round: Round
    result: Result | None = None
    posts: list[Post] = field(default_factory=list)
    adjustments: list[Adjustment] = field(default_factory=list)
    whispers: list[Whisper] = field(default_factory=list)


@dataclass(frozen=True)
class Chapter:
    number: int
    adjustments: list[str]
    posts: list[SeenPost]
    result: SeenResult | None


def load_rounds(scene: Scene, first: int, last: int) -> list[RoundRows]:
    """Rounds `first` to `last` with their latest results, in four queries however many they are."""
    rows = {
        result.round_id: RoundRows(result.round, result) for result in _results(scene, first, last)
    }
    current = scene.current_round
    if current and first <= current.number <= last:
        rows[current.pk] = RoundRows(current)
    for post in _with_authors(Post.objects.filter(round_id__in=rows)):
        rows[post.round_id or 0].posts.append(post)
    for adjustment in Adjustment.objects.filter(round_id__in=rows):
        rows[adjustment.round_id].adjustments.append(adjustment)
    whispers = _whispers_by_result(each.result for each in rows.values() if each.result)
    for each in rows.values():
        each.round.scene = scene
        each.whispers = whispers[each.result.pk] if each.result else []
    return list(rows.values())


def see_chapter(viewer: Viewer, rows: RoundRows) -> Chapter:
    return Chapter(
        number=rows.round.number,
        adjustments=describe_adjustments(viewer, rows.round, rows.adjustments),
        posts=see_posts(viewer, rows.posts, rows.round),
        result=see_result(viewer, rows.result, rows.whispers) if rows.result else None,
    )


def see_posts(viewer: Viewer, posts: Iterable[Post], round_: Round | None = None) -> list[SeenPost]:
    return [seen for post in posts if (seen := see_post(viewer, post, round_))]


def story_posts(scene: Scene) -> QuerySet[Post]:
    """The story before the fight."""
    return _with_authors(scene.posts.filter(kind=PostKind.STORY, round=None))


def shows_story(scene: Scene) -> bool:
    """Whether the scene's own page still has the story: it does until the first result."""
    return scene.current_round is None or scene.current_round.number == 1


def chat_posts(scene: Scene) -> QuerySet[Post]:
    return _with_authors(scene.posts.filter(kind=PostKind.CHAT, round=None))


def newest(posts: QuerySet[Post]) -> tuple[list[Post], bool]:
    """A page of the newest posts, oldest first, and whether there are earlier ones."""
    latest = list(posts.order_by("-pk")[: POSTS_ON_A_PAGE + 1])
    return latest[:POSTS_ON_A_PAGE][::-1], len(latest) > POSTS_ON_A_PAGE


def _with_authors(posts: QuerySet[Post]) -> QuerySet[Post]:
    return posts.select_related("author").defer("search_text")


def _results(scene: Scene, first: int, last: int) -> Iterable[Result]:
    """In order, so that of a round's versions the latest comes last."""
    if scene.current_round is None or first >= scene.current_round.number:
        return []
    unread = ["document", "rulings", "narration", "search_text"]
    # The cards of a fight in turns say what broke a charge, which only the events tell.
    if not scene.has_turns:
        unread.append("outcome")
    results = Result.objects.filter(round__scene=scene, round__number__range=(first, last))
    return results.select_related("round").defer(*unread).order_by("round__number", "version")


def _whispers_by_result(results: Iterable[Result]) -> dict[int, list[Whisper]]:
    by_result = defaultdict(list)
    for whisper in Whisper.objects.filter(result__in=list(results)).select_related("recipient"):
        by_result[whisper.result_id].append(whisper)
    return by_result
