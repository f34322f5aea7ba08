"""A result as masters write one on a forum, in BBCode and in the active language."""

import html
import re
from collections.abc import Iterable

from django.utils.html import strip_tags
from django.utils.translation import gettext as _

from apps import markup
from apps.campaigns.copy_layout import HEADING, STATUS_LINE
from apps.scenes.sight import SeenFighter, SeenResult

_LINE_END = re.compile(r"<br ?/?>|</(?:li|tr|summary|cite)>")
_BLOCK_END = re.compile(r"</(?:p|pre)>")


def result_bbcode(
    result: SeenResult,
    *,
    narration: str | None = None,
    with_next_up: bool = True,
    map_address: str = "",
) -> str:
    """The post has no whispers or hidden lines, whoever `result` was seen by.

    `narration` is the master's BBCode. Without it, the words are kept but not their formatting.
    """
    parts = [
        _heading(result),
        _correction(result),
        markup.literal(_words_of(result.narration_html))
        if narration is None
        else markup.convert(narration, to="bbcode"),
        "\n".join(map(markup.literal, result.remarks)),
        _summaries(result),
        f"[img]{map_address}[/img]" if map_address else "",
        spoiler(
            _("How it was worked out"), (line.text for line in result.lines if not line.is_hidden)
        ),
        _next_up(result) if with_next_up else "",
    ]
    return paragraphs(parts)


def bold(text: str) -> str:
    return f"[b]{markup.literal(text)}[/b]"


def spoiler(title: str, lines: Iterable[str]) -> str:
    """Nothing, if there are no lines. The title must be ours, not a user's."""
    body = "\n".join(map(markup.literal, lines))
    return f'[spoiler="{title}"]{body}[/spoiler]' if body else ""


def paragraphs(parts: Iterable[str]) -> str:
    return "\n\n".join(stripped for part in parts if (stripped := part.strip()))


def _heading(result: SeenResult) -> str:
    if pattern := result.copy_layout.heading:
        return HEADING.fill(pattern, round=str(result.round_number), scene=result.scene_title)
    return bold(_("Result of round %(number)s") % {"number": result.round_number})


def _status_line(fighter: SeenFighter, pattern: str) -> str:
    if not pattern:
        return f"{bold(fighter.name)}: {markup.literal(fighter.summary)}"
    return STATUS_LINE.fill(
        pattern,
        name=fighter.name,
        health=fighter.state.health_text,
        state=" · ".join([*map(str, fighter.pools), *fighter.details]),
        side=fighter.side_name,
        position=fighter.state.position,
    )


def _summaries(result: SeenResult) -> str:
    blocks = [
        [
            _status_line(each.fighter, result.copy_layout.status_line),
            *(markup.literal(f"{label}: {text}") for label, text in each.rows),
        ]
        for each in result.summaries
        if not each.fighter.is_covert
    ]
    between = "\n\n" if any(len(lines) > 1 for lines in blocks) else "\n"
    return between.join("\n".join(lines) for lines in blocks)


def _correction(result: SeenResult) -> str:
    if result.version == 1:
        return ""
    text = _("Corrected by the master: %(reason)s") % {"reason": result.correction_reason}
    return f"[i]{markup.literal(text)}[/i]"


def _next_up(result: SeenResult) -> str:
    covert = {fighter.name for fighter in result.fighters if fighter.is_covert}
    names = ", ".join(name for name in result.next_up if name not in covert)
    return bold(_("To post next: %(names)s") % {"names": names}) if names else ""


def _words_of(rendered: str) -> str:
    spaced = _BLOCK_END.sub("\n\n", _LINE_END.sub("\n", rendered)).replace("</td>", " ")
    return html.unescape(strip_tags(spaced)).strip()
