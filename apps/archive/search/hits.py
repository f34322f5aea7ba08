"""What a search finds: scenes, posts and narration."""

import heapq
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, islice

from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils.translation import gettext as _

from apps import markup
from apps.archive.search.index import spelled
from apps.archive.search.snippets import Word, snippet
from apps.archive.search.terms import Term, has_all, read_query
from apps.archive.viewers import viewers_of
from apps.campaigns.models import Campaign, Member
from apps.characters.portraits import with_portraits
from apps.pictures.faces import Face
from apps.posts.models import Post, PostKind
from apps.posts.sight import see_post
from apps.rolls.models import narration_key
from apps.rolls.sight import see_rolls_in
from apps.rolls.wording import as_hearsay
from apps.scenes.models import Result, Scene
from apps.scenes.viewer import Viewer

HITS_ON_A_PAGE = 20
CANDIDATES_AT_ONCE = 100

Viewers = dict[int, Viewer]


@dataclass(frozen=True)
class Hit:
    scene: Scene
    # Whose post or which result; empty for the scene's own title and summary.
    place: str
    url: str
    when: datetime
    source: str
    terms: list[Term]
    face: Face | None = None
    # The fighters or the declared actions that matched.
    details: tuple[str, ...] = ()

    @property
    def snippet(self) -> list[Word]:
        return snippet(markup.convert(self.source, to="text"), self.terms)

    @property
    def marked_details(self) -> list[list[Word]]:
        return [snippet(detail, self.terms) for detail in self.details]


def search(member: Member, query: str, page: int) -> tuple[list[Hit], bool]:
    """A page of what has all the terms, newest first, and whether there is more."""
    terms = read_query(query, member.campaign.language)
    if not terms:
        return [], False
    scenes = member.campaign.scenes.select_related("current_round").order_by("-created_at")
    viewers = viewers_of(member, scenes)
    texts = heapq.merge(
        _in_posts(member.campaign, viewers, terms),
        _in_narration(member.campaign, viewers, terms),
        key=lambda hit: hit.when,
        reverse=True,
    )
    start, end = (page - 1) * HITS_ON_A_PAGE, page * HITS_ON_A_PAGE
    hits = list(islice(chain(_in_scenes(viewers, terms), texts), start, end + 1))
    return hits[:HITS_ON_A_PAGE], len(hits) > HITS_ON_A_PAGE


def _in_scenes(viewers: Viewers, terms: list[Term]) -> Iterator[Hit]:
    for viewer in viewers.values():
        scene, round_ = viewer.scene, viewer.scene.current_round
        names = [
            fighter.name
            for key, fighter in viewer.fighters.items()
            if round_ and viewer.sees(key, round_)
        ]
        if has_all(terms, scene.title, scene.winner, scene.summary, *names):
            url = reverse("fight_reading" if scene.is_finished else "scene", args=[scene.key])
            when = scene.finished_at or scene.created_at
            summary = markup.literal(scene.summary)
            yield Hit(scene, "", url, when, summary, terms, details=_with_any(terms, names))


def _in_posts(campaign: Campaign, viewers: Viewers, terms: list[Term]) -> Iterator[Hit]:
    posts = Post.objects.filter(scene__campaign=campaign).exclude(kind=PostKind.CHAT)
    newest = posts.order_by("-created_at", "-pk")
    speakers = set(posts.order_by().values_list("speaker", flat=True).distinct())
    declarable = _declarable(campaign, viewers)
    having = [_may_have(term, speakers, declarable) for term in terms]
    candidates = list(newest.filter(*having).values_list("pk", flat=True))
    for start in range(0, len(candidates), CANDIDATES_AT_ONCE):
        batch = newest.filter(pk__in=candidates[start : start + CANDIDATES_AT_ONCE])
        for post in with_portraits(batch).select_related("author", "round"):
            if hit := _post_hit(viewers[post.scene_id], post, terms):
                yield hit


def _declarable(campaign: Campaign, viewers: Viewers) -> list[tuple[str, str]]:
    """The keys that a declaration may hold, each with its name."""
    fighters = (each for viewer in viewers.values() for each in viewer.fighters.values())
    abilities = campaign.abilities.values_list("key", "name")
    return [*abilities, *((fighter.key, fighter.name) for fighter in fighters)]


def _may_have(term: Term, speakers: set[str], declarable: list[tuple[str, str]]) -> Q:
    having = spelled(Post, term.spellings) | Q(speaker__in=_with_any([term], sorted(speakers)))
    if keys := {re.escape(key) for key, name in declarable if has_all([term], name)}:
        having |= Q(declaration__regex="|".join(sorted(keys)))
    return having


def _post_hit(viewer: Viewer, post: Post, terms: list[Term]) -> Hit | None:
    seen = see_post(viewer, post, post.round)
    if seen is None or not seen.is_readable:
        return None
    declared = [line.text for line in seen.declaration]
    if not has_all(terms, post.search_text, seen.speaker, *declared):
        return None
    return Hit(
        scene=viewer.scene,
        place=seen.speaker or seen.author,
        url=reverse("post", args=[viewer.scene.key, seen.key]),
        when=seen.created_at,
        source=as_hearsay(seen.prose, seen.rolls),
        terms=terms,
        face=seen.face,
        details=_with_any(terms, declared),
    )


def _in_narration(campaign: Campaign, viewers: Viewers, terms: list[Term]) -> Iterator[Hit]:
    corrections = Result.objects.filter(round=OuterRef("round"), version__gt=OuterRef("version"))
    results = Result.objects.filter(
        *(spelled(Result, term.spellings) for term in terms),
        ~Exists(corrections),
        round__scene__campaign=campaign,
    ).order_by("-published_at", "-pk")
    rows = results.values_list(
        "round__scene", "round__number", "published_at", "narration", "search_text"
    )
    for scene_id, number, when, narration, text in rows:
        if has_all(terms, text):
            scene = viewers[scene_id].scene
            place = _("Result of round %(number)s") % {"number": number}
            url = f"{reverse('round', args=[scene.key, number])}#result-{number}"
            rolls = see_rolls_in(viewers[scene_id], narration_key(number), narration)
            yield Hit(scene, place, url, when, as_hearsay(narration, rolls), terms)


def _with_any(terms: list[Term], texts: list[str]) -> tuple[str, ...]:
    return tuple(text for text in texts if any(has_all([term], text) for term in terms))
