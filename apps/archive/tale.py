"""A fight from beginning to end, as one viewer may read it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from django.db.models import QuerySet

from apps import markup
from apps.archive.listing import Brief, brief_of
from apps.posts.dice.record import stray_rolls
from apps.posts.models import Post
from apps.posts.sight import SeenPost
from apps.posts.thread import Chapter, RoundRows, load_rounds, see_chapter, see_posts, story_posts
from apps.rolls.sight import see_narrated_rolls
from apps.rolls.wording import bbcode_with_rolls
from apps.scenes.models import Result, Scene
from apps.scenes.viewer import Viewer

ROUNDS_AT_ONCE = 10


@dataclass(frozen=True)
class TaleChapter(Chapter):
    # The result's narration as BBCode, without what the master put in [hide].
    narration: str


@dataclass(frozen=True)
class Tale:
    brief: Brief
    prologue: list[SeenPost]
    chapters: list[TaleChapter]
    # BBCode, in the whole tale only.
    stray_rolls: str = ""


def whole_tale(viewer: Viewer, progress: Callable[[float], None] = lambda share: None) -> Tale:
    prologue = see_posts(viewer, prologue_posts(viewer))
    chapters, last = [], last_round_number(viewer)
    for first in range(1, last + 1, ROUNDS_AT_ONCE):
        rounds = tale_rounds(viewer.scene, first, first + ROUNDS_AT_ONCE - 1)
        chapters += tell_rounds(viewer, rounds)
        progress(first / last)
    return Tale(brief_of(viewer), prologue, chapters, stray_rolls(viewer))


def last_round_number(viewer: Viewer) -> int:
    return viewer.scene.current_round.number if viewer.scene.current_round else 0


def prologue_posts(viewer: Viewer) -> QuerySet[Post]:
    return story_posts(viewer.scene).exclude(is_deleted=True)


def tale_rounds(scene: Scene, first: int, last: int) -> list[RoundRows]:
    """Unlike the thread, a tale keeps no place for a deleted post."""
    return [
        replace(rows, posts=[post for post in rows.posts if not post.is_deleted])
        for rows in load_rounds(scene, first, last)
    ]


def tell_rounds(viewer: Viewer, rounds: list[RoundRows]) -> list[TaleChapter]:
    """A round in which the viewer sees nothing happen is left out."""
    results = Result.objects.filter(pk__in=[rows.result.pk for rows in rounds if rows.result])
    narrations = dict(results.values_list("round_id", "narration"))
    chapters = (_tell_round(viewer, rows, narrations.get(rows.round.pk, "")) for rows in rounds)
    return [each for each in chapters if each.posts or each.result or each.adjustments]


def _tell_round(viewer: Viewer, rows: RoundRows, narration: str) -> TaleChapter:
    chapter = see_chapter(viewer, rows)
    rolls = see_narrated_rolls(viewer, chapter.result) if chapter.result else []
    narration = markup.convert(bbcode_with_rolls(narration, rolls), to="bbcode")
    return TaleChapter(**vars(chapter), narration=narration)
