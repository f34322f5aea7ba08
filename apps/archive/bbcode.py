"""Posts and whole fights as BBCode, in the active language. Every dialect is made from this."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps import markup
from apps.archive.listing import Brief
from apps.archive.tale import Tale, TaleChapter
from apps.posts.sight import SeenPost
from apps.scenes.forum_text import bold, paragraphs, result_bbcode, spoiler


@dataclass(frozen=True)
class Section:
    title: str
    body: str


def post_bbcode(post: SeenPost) -> str:
    author = f" ({markup.literal(post.author)})" if post.speaker else ""
    heading = bold(post.speaker or post.author) + author
    if post.is_sealed:
        return paragraphs([heading, _italic(_("Sealed until the result."))])
    # Written out again, a post's unclosed tags can't run on into what follows.
    prose = markup.convert(post.prose_with_rolls, to="bbcode")
    actions = spoiler(_("Actions"), (line.text for line in post.declaration))
    return paragraphs([heading, prose, actions])


def sections(tale: Tale) -> list[Section]:
    """The first has the fight's title, and the story before the fight."""
    opening = paragraphs([*_introduction(tale.brief), *map(post_bbcode, tale.prologue)])
    told = [Section(tale.brief.scene.title, opening), *map(_section, tale.chapters)]
    if tale.stray_rolls:
        told.append(Section(_("Rolls that stand in no post"), tale.stray_rolls))
    return told


def tale_bbcode(tale: Tale, *, is_continued: bool = False) -> str:
    """A continuation has no title or introduction."""
    texts = [f"[size=150]{bold(each.title)}[/size]\n\n{each.body}" for each in sections(tale)]
    if is_continued:
        texts[0] = paragraphs(map(post_bbcode, tale.prologue))
    return paragraphs(texts)


def _introduction(brief: Brief) -> list[str]:
    scene = brief.scene
    parties = [
        f"{bold(party.name)}: {markup.literal(', '.join(party.fighters))}"
        for party in brief.parties
    ]
    if not scene.is_finished:
        return ["\n".join(parties)]
    winner = scene.winner and bold(_("Winner: %(winner)s") % {"winner": scene.winner})
    return [markup.literal(scene.summary), "\n".join(parties), winner]


def _section(chapter: TaleChapter) -> Section:
    result = chapter.result
    parts = [
        "\n".join(map(_italic, chapter.adjustments)),
        *map(post_bbcode, chapter.posts),
        result_bbcode(result, narration=chapter.narration, with_next_up=False) if result else "",
    ]
    return Section(_("Round %(number)s") % {"number": chapter.number}, paragraphs(parts))


def _italic(text: str) -> str:
    return f"[i]{markup.literal(text)}[/i]"
