"""Searching a campaign's scenes.

The database finds candidates and `see_post` decides. There are no totals, and pages are counted
in what the member may see, so nothing tells of a match that was held back.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, islice

from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils.translation import gettext as _

from apps import markup
from apps.archive.snippets import Word, snippet
from apps.archive.viewers import viewers_of
from apps.campaigns.models import Member
from apps.characters.portraits import with_portraits
from apps.common.text import fold
from apps.pictures.faces import Face
from apps.posts.models import Post, PostKind
from apps.posts.sight import see_post
from apps.scenes.models import Result, Scene

HITS_ON_A_PAGE = 20
MOST_TERMS = 12
CANDIDATES_AT_ONCE = 100


@dataclass(frozen=True)
class Hit:
    scene: Scene
    # Whose post or which result; empty for the scene's own title and summary.
    place: str
    url: str
    when: datetime
    source: str
    terms: list[str]
    face: Face | None = None

    @property
    def snippet(self) -> list[Word]:
        return snippet(markup.convert(self.source, to="text"), self.terms)


def search(member: Member, query: str, page: int) -> tuple[list[Hit], bool]:
    """A page of what has all the words, newest first, and whether there is more."""
    terms = fold(query).split()[:MOST_TERMS]
    if not terms:
        return [], False
    scenes = member.campaign.scenes.order_by("-created_at").in_bulk()
    start, end = (page - 1) * HITS_ON_A_PAGE, page * HITS_ON_A_PAGE
    texts = heapq.merge(
        _in_posts(member, scenes, terms),
        _in_narration(member, scenes, terms, most=end + 1),
        key=lambda hit: hit.when,
        reverse=True,
    )
    hits = list(islice(chain(_in_scenes(scenes, terms), texts), start, end + 1))
    return hits[:HITS_ON_A_PAGE], len(hits) > HITS_ON_A_PAGE


def _having(terms: list[str]) -> Q:
    return Q(*(Q(search_text__contains=term) for term in terms))


def _in_scenes(scenes: dict[int, Scene], terms: list[str]) -> Iterator[Hit]:
    for scene in scenes.values():
        text = fold(f"{scene.title} {scene.winner} {scene.summary}")
        if all(term in text for term in terms):
            url = reverse("fight_reading" if scene.is_finished else "scene", args=[scene.key])
            when = scene.finished_at or scene.created_at
            yield Hit(scene, "", url, when, markup.literal(scene.summary), terms)


def _in_posts(member: Member, scenes: dict[int, Scene], terms: list[str]) -> Iterator[Hit]:
    matching = Post.objects.filter(_having(terms), scene__campaign=member.campaign)
    newest = matching.exclude(kind=PostKind.CHAT).order_by("-created_at", "-pk")
    candidates = [pk for pk, scene_id in newest.values_list("pk", "scene") if scene_id in scenes]
    for start in range(0, len(candidates), CANDIDATES_AT_ONCE):
        batch = newest.filter(pk__in=candidates[start : start + CANDIDATES_AT_ONCE])
        posts = list(with_portraits(batch).select_related("author", "round").defer("search_text"))
        viewers = viewers_of(member, {scenes[post.scene_id] for post in posts})
        for post in posts:
            viewer = viewers[post.scene_id]
            seen = see_post(viewer, post, post.round)
            if seen and not seen.is_sealed:
                url = reverse("post", args=[viewer.scene.key, seen.key])
                speaker = seen.speaker or seen.author
                yield Hit(viewer.scene, speaker, url, seen.created_at, seen.prose, terms, seen.face)


def _in_narration(
    member: Member, scenes: dict[int, Scene], terms: list[str], *, most: int
) -> Iterator[Hit]:
    corrections = Result.objects.filter(round=OuterRef("round"), version__gt=OuterRef("version"))
    results = Result.objects.filter(
        _having(terms), ~Exists(corrections), round__scene__campaign=member.campaign
    )
    columns = ("round__scene", "round__number", "published_at", "narration")
    for scene_id, number, when, narration in results.order_by("-published_at", "-pk").values_list(
        *columns
    )[:most]:
        if scene := scenes.get(scene_id):
            place = _("Result of round %(number)s") % {"number": number}
            url = f"{reverse('round', args=[scene.key, number])}#result-{number}"
            yield Hit(scene, place, url, when, narration, terms)
