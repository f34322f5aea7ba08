"""The account's lines as list items. Like `fragments`, they are too many for a template."""

import re
from collections.abc import Iterable
from html import escape

from django.utils.safestring import SafeString

from apps.reports.language import gettext as _
from apps.reports.language import one_language
from apps.resolution.desk.lines import DeskLine, Sentence
from apps.resolution.desk.screen import Screen

_ASIDE = re.compile(r"\([^()]*\)")


@one_language()
def list_items(lines: Iterable[DeskLine], screen: Screen) -> SafeString:
    items = (
        screen.list_item(
            line.anchor, f'class="{escape(line.classes)}" data-host data-watch', _content(line)
        )
        for line in lines
    )
    return SafeString("\n".join(items))


def _content(line: DeskLine) -> str:
    """Lines that share a name unfold one at a time."""
    said = f"{escape(line.anchor)}-said"
    parts = [
        '<details name="line"><summary>',
        f'<span class="said" id="{said}">{_sentence(line.sentence)}</span>',
        _badge(_("hidden from players"), "badge") if line.is_hidden else "",
        _wording(line.wording) if line.wording else "",
        "</summary>",
        f'<div class="tools" role="group" aria-labelledby="{said}">{line.tools.own}</div>',
        _action_tools(line.tools.of_action) if line.tools.of_action else "",
        _why(line.why) if line.why else "",
        "</details>",
        f'<div class="undo">{line.tools.undo}</div>' if line.tools.undo else "",
    ]
    return "\n".join(filter(None, parts))


def _sentence(sentence: Sentence) -> str:
    parts = {
        "lead": escape(sentence.lead),
        "actor": escape(sentence.actor),
        "deed": escape(sentence.deed),
        "verdict": _with_asides(sentence.verdict),
    }
    return "".join(f'<span class="{name}">{html}</span>' for name, html in parts.items() if html)


def _with_asides(words: str) -> str:
    return _ASIDE.sub(r"<small>\g<0></small>", escape(words))


def _action_tools(tools: SafeString) -> str:
    label = escape(_("The whole action"))
    return (
        f'<div class="tools" role="group" aria-label="{label}"><span>{label}:</span>{tools}</div>'
    )


def _why(reasons: SafeString) -> str:
    label = escape(_("Why?"))
    return f'<details class="why"><summary>{label}</summary><ul>{reasons}</ul></details>'


def _wording(text: str) -> str:
    label = _badge(_("your wording"), "badge accent")
    return f'<span class="wording">{label} {escape(text)}</span>'


def _badge(text: str, classes: str) -> str:
    return f'<span class="{classes}">{escape(text)}</span>'
