"""The account's lines as list items. Like `fragments`, they are too many for a template."""

from collections.abc import Iterable
from html import escape

from django.utils.safestring import SafeString

from apps.reports.language import gettext as _
from apps.reports.language import one_language
from apps.resolution.desk.lines import DeskLine


@one_language()
def list_items(lines: Iterable[DeskLine]) -> SafeString:
    return SafeString("\n".join(map(_item, lines)))


def _item(line: DeskLine) -> str:
    anchor = escape(line.anchor)
    parts = [
        f'<li id="{anchor}" class="{escape(line.classes)}" data-host data-watch>',
        f'<p class="said" id="{anchor}-said">{escape(line.text)}</p>',
        _wording(line.wording) if line.wording else "",
        _hidden_mark() if line.is_hidden else "",
        f'<div class="tools" role="group" aria-labelledby="{anchor}-said">{line.tools.own}</div>',
        _action_tools(line.tools.of_action) if line.tools.of_action else "",
        _why(line.why) if line.why else "",
        "</li>",
    ]
    return "\n".join(parts)


def _action_tools(tools: SafeString) -> str:
    label = escape(_("The whole action"))
    return (
        f'<div class="tools" role="group" aria-label="{label}"><span>{label}:</span>{tools}</div>'
    )


def _wording(text: str) -> str:
    label = escape(_("your wording"))
    return f'<p class="wording"><span class="badge accent">{label}</span> {escape(text)}</p>'


def _hidden_mark() -> str:
    label = escape(_("hidden from players"))
    return f'<p><span class="badge">{label}</span></p>'


def _why(reasons: SafeString) -> str:
    label = escape(_("Why?"))
    return f'<details class="why"><summary>{label}</summary><ul>{reasons}</ul></details>'
