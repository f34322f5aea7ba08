"""The downloads that are plain text."""

from dataclasses import asdict

from pydantic_core import to_json

from apps import markup
from apps.archive.bbcode import sections, tale_bbcode
from apps.archive.tale import Tale, TaleChapter
from apps.common.prose import markup_labels
from apps.common.types import Json
from apps.posts.sight import SeenPost
from apps.scenes.sight import SeenResult, SeenSummary


def as_bbcode(tale: Tale) -> str:
    return markup.convert(tale_bbcode(tale), to="bbcode") + "\n"


def as_markdown(tale: Tale) -> str:
    parts = []
    for place, section in enumerate(sections(tale)):
        title = _markdown(markup.literal(" ".join(section.title.split())))
        parts += [f"{'##' if place else '#'} {title}", _markdown(section.body)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _markdown(source: str) -> str:
    return markup.convert(source, to="markdown", labels=markup_labels())


def as_json(tale: Tale) -> bytes:
    scene = tale.brief.scene
    fight = {
        "format": "roundkeeper-fight",
        "version": 1,
        "title": scene.title,
        "campaign": scene.campaign.name,
        "language": scene.campaign.language,
        "system": scene.system,
        "summary": scene.summary,
        "winner": scene.winner,
        "finished_at": scene.finished_at,
        "sides": [
            {"side": party.side, "name": party.name, "fighters": party.fighters}
            for party in tale.brief.parties
        ],
        "prologue": [_post(post) for post in tale.prologue],
        "rounds": [_round(chapter) for chapter in tale.chapters],
        "stray_rolls": tale.stray_rolls,
    }
    return to_json(fight, indent=2)


def _round(chapter: TaleChapter) -> Json:
    return {
        "number": chapter.number,
        "adjustments": chapter.adjustments,
        "posts": [_post(post) for post in chapter.posts],
        "result": _result(chapter.result, chapter.narration) if chapter.result else None,
    }


def _post(post: SeenPost) -> Json:
    return {
        "speaker": post.speaker,
        "author": post.author,
        "created_at": post.created_at,
        "is_sealed": post.is_sealed,
        "prose": markup.convert(post.prose_with_rolls, to="bbcode"),
        "actions": [line.text for line in post.declaration],
        "private_note": post.private_note,
        "source_url": post.source_url,
    }


def _result(result: SeenResult, narration: str) -> Json:
    return {
        "version": result.version,
        "published_at": result.published_at,
        "correction_reason": result.correction_reason,
        "narration": narration,
        "account": [
            {
                "text": line.text,
                "is_hidden": line.is_hidden,
                "why": [each.text for each in line.why],
            }
            for line in result.lines
        ],
        "fighters": [_fighter(summary) for summary in result.summaries],
        "whispers": [asdict(whisper) for whisper in result.whispers],
    }


def _fighter(summary: SeenSummary) -> Json:
    fighter = summary.fighter
    return {
        "name": fighter.name,
        "side": fighter.side,
        "summary": fighter.summary,
        "health": fighter.state.health,
        "max_health": fighter.state.max_health,
        "position": fighter.state.position,
        "deeds": summary.deeds,
        "received": summary.received,
        "distances": summary.distances,
    }
