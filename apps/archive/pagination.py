"""A tale cut into pages of about the same length, however its posts fall into rounds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.core.paginator import Page, Paginator
from django.db.models import Count

from apps.archive.listing import brief_of
from apps.archive.tale import Tale, last_round_number, prologue_posts, tale_rounds, tell_rounds
from apps.posts.models import PostKind
from apps.posts.paging import known_posts
from apps.posts.thread import RoundRows, see_posts
from apps.scenes.viewer import Viewer

# In posts. A result and its frame of the replay count as one for every two fighters.
PAGE_LENGTH = 60
# A copy is plain text, and so lighter.
COPY_LENGTH = 5 * PAGE_LENGTH
PROLOGUE = 0


@dataclass(frozen=True)
class Passage:
    """A run of one round's posts, or the prologue's. The last has no `stop`, and has the result."""

    round_number: int
    start: int
    stop: int | None
    length: int


def page_of_tale(viewer: Viewer, number: str | None, length: int) -> Page[list[Passage]]:
    """Its one item is its passages."""
    return Paginator(_cut_into_pages(viewer, length), 1).get_page(number)


def _cut_into_pages(viewer: Viewer, length: int) -> list[list[Passage]]:
    pages: list[list[Passage]] = [[]]
    room = length
    for passage in _passages(viewer):
        if pages[-1] and passage.length > max(room, 0):
            pages.append([])
            room = length
        pages[-1].append(passage)
        room -= passage.length
    return pages


def rounds_on(viewer: Viewer, page: list[Passage]) -> list[RoundRows]:
    passages: dict[int, Passage] = {}
    for each in page:
        if each.round_number != PROLOGUE:
            # A round's passages on one page follow each other, and are read as one.
            first = passages.get(each.round_number, each)
            passages[each.round_number] = replace(first, stop=each.stop)
    if not passages:
        return []
    rounds = tale_rounds(viewer.scene, min(passages), max(passages))
    return [_cut(viewer, rows, passages[rows.round.number]) for rows in rounds]


def tell_page(viewer: Viewer, page: list[Passage], rounds: list[RoundRows]) -> Tale:
    runs = [each for each in page if each.round_number == PROLOGUE]
    prologue = prologue_posts(viewer)[runs[0].start : runs[-1].stop] if runs else []
    return Tale(brief_of(viewer), see_posts(viewer, prologue), tell_rounds(viewer, rounds))


def _passages(viewer: Viewer) -> Iterator[Passage]:
    posts, last = _count_posts(viewer), last_round_number(viewer)
    current = viewer.scene.current_round
    fighters = sum(viewer.sees(key, current) for key in viewer.fighters) if current else 0
    for number in range(PROLOGUE, last + 1):
        start = 0
        while posts[number] - start > PAGE_LENGTH:
            yield Passage(number, start, start + PAGE_LENGTH, PAGE_LENGTH)
            start += PAGE_LENGTH
        result = 1 + fighters // 2 if PROLOGUE < number < last else 0
        yield Passage(number, start, None, posts[number] - start + result)


def _count_posts(viewer: Viewer) -> Counter[int]:
    """By round. Not those of fighters now out of sight, or the pages would tell of them."""
    posts = viewer.scene.posts.exclude(kind=PostKind.CHAT).exclude(is_deleted=True)
    if current := viewer.scene.current_round:
        unseen = [each for key, each in viewer.fighters.items() if not viewer.sees(key, current)]
        posts = posts.exclude(fighter__in=unseen)
    counts = posts.order_by().values_list("round__number").annotate(Count("pk"))
    return Counter({number or PROLOGUE: count for number, count in counts})


def _cut(viewer: Viewer, rows: RoundRows, passage: Passage) -> RoundRows:
    posts = known_posts(viewer, rows.round, rows.posts)
    return replace(
        rows,
        posts=posts[passage.start : passage.stop],
        adjustments=rows.adjustments if passage.start == 0 else [],
        result=rows.result if passage.stop is None else None,
    )
