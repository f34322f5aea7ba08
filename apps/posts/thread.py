"""A scene's thread, a round at a time, as one viewer may read it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from django.db.models import QuerySet

from apps.characters.portraits import with_portraits
from apps.common.prepared import Parameter, PreparedQuery
from apps.posts.models import Post, PostKind
from apps.posts.paging import (
    CROWD,
    MOST_OWN_SUMMARIES,
    POSTS_ON_A_PAGE,
    ROUNDS_ON_THE_SCENE_PAGE,
    folded_on_the_scene_page,
    known_posts,
)
from apps.posts.sight import SeenPost, see_post
from apps.rolls.models import narration_key
from apps.rolls.sight import load_rolls_in
from apps.scenes.models import Adjustment, Result, Round, Scene, Whisper
from apps.scenes.record import describe_adjustments
from apps.scenes.sight import SeenResult, present_at_the_end, see_result
from apps.scenes.viewer import Viewer


def _with_authors(posts: QuerySet[Post]) -> QuerySet[Post]:
    return with_portraits(posts).select_related("author").defer("search_text")


_rounds = Round.objects.filter(
    scene=Parameter("scene"), number__gte=Parameter("first"), number__lte=Parameter("last")
)
# In order, so that of a round's versions the latest comes last.
_results = (
    Result.objects.filter(round__in=_rounds)
    .select_related("round")
    .defer("document", "rulings", "narration", "search_text")
    .order_by("round__number", "version")
)
_RESULTS = PreparedQuery(_results.defer("outcome"))
_RESULTS_WITH_EVENTS = PreparedQuery(_results)
_POSTS = PreparedQuery(_with_authors(Post.objects.filter(round__in=_rounds)))
_OUTLINES = PreparedQuery(
    Post.objects.filter(round=Parameter("round")).only(
        "key", "round", "fighter", "version", "declaration", "is_sent_back", "sent_back_note"
    )
)
_ADJUSTMENTS = PreparedQuery(Adjustment.objects.filter(round__in=_rounds))
_WHISPERS = PreparedQuery(
    Whisper.objects.filter(result__round__in=_rounds).select_related("recipient").order_by("pk")
)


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


@dataclass(frozen=True)
class ShortChapter(Chapter):
    # How many posts come before those that it has.
    folded: int
    # Its result leaves most fighters out.
    is_abridged: bool = False


def load_rounds(scene: Scene, first: int, last: int) -> list[RoundRows]:
    """Rounds `first` to `last` with their latest results, in four queries however many they are."""
    current = scene.current_round
    if current is None:
        return []
    span = {"scene": scene.pk, "first": first, "last": min(last, current.number)}
    # The fighters' cards say what broke a charge, which only the events tell.
    query = _RESULTS_WITH_EVENTS if scene.rule_system.has("charges") else _RESULTS
    results = query.fetch(**span) if first < current.number else []
    rows = {result.round_id: RoundRows(result.round, result) for result in results}
    if first <= current.number <= last:
        rows[current.pk] = RoundRows(current)
    for post in _POSTS.fetch(**span):
        rows[post.round_id or 0].posts.append(post)
    for adjustment in _ADJUSTMENTS.fetch(**span):
        rows[adjustment.round_id].adjustments.append(adjustment)
    whispers = defaultdict(list)
    for whisper in _WHISPERS.fetch(**span) if results else []:
        whispers[whisper.result_id].append(whisper)
    for each in rows.values():
        each.round.scene = scene
        each.whispers = whispers[each.result.pk] if each.result else []
    return list(rows.values())


def latest_rounds(scene: Scene) -> list[RoundRows]:
    """Those of the scene's own page."""
    if scene.current_round is None:
        return []
    last = scene.current_round.number
    return load_rounds(scene, max(1, last - ROUNDS_ON_THE_SCENE_PAGE + 1), last)


def outline_of(round_: Round) -> RoundRows:
    """The round's posts without their texts: enough to tell whose move it is."""
    return RoundRows(round_, posts=_OUTLINES.fetch(round=round_.pk))


def see_in_full(viewer: Viewer, round_: Round, outlines: list[Post]) -> list[SeenPost]:
    posts = _with_authors(Post.objects.filter(pk__in=[post.pk for post in outlines]))
    return see_posts(viewer, posts, round_)


def see_on_the_scene_page(viewer: Viewer, rows: RoundRows) -> ShortChapter:
    known = known_posts(viewer, rows.round, rows.posts)
    folded = folded_on_the_scene_page(rows.round, len(known))
    rows = replace(rows, posts=known[folded:])
    if rows.result and len(present_at_the_end(viewer, rows.result)) > CROWD:
        chapter = see_chapter(viewer, replace(rows, result=None))
        chapter = replace(chapter, result=_abridged(viewer, rows.result, rows.whispers))
        return ShortChapter(**vars(chapter), folded=folded, is_abridged=True)
    return ShortChapter(**vars(see_chapter(viewer, rows)), folded=folded)


def _abridged(viewer: Viewer, result: Result, whispers: list[Whisper]) -> SeenResult:
    """The narration, and what became of a few of the reader's own fighters."""
    own = [each.key for each in present_at_the_end(viewer, result) if viewer.commands(each)]
    seen = see_result(viewer, result, whispers, only=own[:MOST_OWN_SUMMARIES])
    return replace(seen, lines=[], fighters=[], next_up=[])


def see_chapter(viewer: Viewer, rows: RoundRows) -> Chapter:
    load_rolls_in(viewer, [narration_key(rows.round.number), *(post.key for post in rows.posts)])
    return Chapter(
        number=rows.round.number,
        adjustments=describe_adjustments(viewer, rows.round, rows.adjustments),
        posts=see_posts(viewer, rows.posts, rows.round),
        result=see_result(viewer, rows.result, rows.whispers) if rows.result else None,
    )


def see_posts(viewer: Viewer, posts: Iterable[Post], round_: Round | None = None) -> list[SeenPost]:
    posts = list(posts)
    load_rolls_in(viewer, (post.key for post in posts))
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
