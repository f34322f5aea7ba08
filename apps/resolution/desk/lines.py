"""The account's lines as the master works on them."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.safestring import SafeString

from apps.reports.account import Line
from apps.reports.language import one_language
from apps.reports.names import Names
from apps.resolution.desk.fragments import why_of
from apps.resolution.desk.tools import Toolbox, Tools
from apps.resolution.hiding import hidden_lines, marks_in
from apps.resolution.models import Manuscript
from apps.resolution.playing import Play

JOINT = " · "


class Sentence(NamedTuple):
    """A line's text, taken apart for the eye. Under a fighter's name, the `actor` is left out."""

    # The time, or that it is a ruling.
    lead: str
    actor: str
    deed: str
    verdict: str

    @classmethod
    def of(cls, line: Line, names: Names) -> "Sentence":
        verdict = line.text.removeprefix(line.opening)
        name = names.fighter(line.fighters[0]) if line.fighters else ""
        before, found, deed = line.opening.partition(name) if name else ("", "", "")
        if not found or (before and not before.endswith(JOINT)):
            return cls("", "", line.opening, verdict)
        lead = before.removesuffix(JOINT) + " " if before else ""
        rest = deed.removeprefix(JOINT).removeprefix(": ")
        return cls(lead, line.opening.removeprefix(lead).removesuffix(rest), rest, verdict)


@dataclass(frozen=True, slots=True)
class DeskLine:
    key: str
    anchor: str
    classes: str
    # Whom it is about, if anyone.
    fighter: str | None
    text: str
    sentence: Sentence
    why: SafeString
    wording: str
    is_hidden: bool
    tools: Tools


@one_language()
def desk_lines(
    play: Play, account: list[Line], manuscript: Manuscript, rules_url: str
) -> list[DeskLine]:
    toolbox = Toolbox(play, marks_in(manuscript))
    hidden = hidden_lines(manuscript, account)
    return [
        DeskLine(
            key=line.key,
            anchor=anchor_of(line.key),
            classes=classes_of(line, play.names),
            fighter=line.fighters[0] if line.fighters else None,
            text=line.text,
            sentence=Sentence.of(line, play.names),
            why=why_of(line, rules_url),
            wording=manuscript.edit_of(line.key).wording,
            is_hidden=line.key in hidden,
            tools=toolbox.for_line(line, is_hidden=line.key in hidden),
        )
        for line in account
    ]


def anchor_of(line_key: str) -> str:
    return "line-" + line_key.replace(":", "-").replace(".", "-")


def classes_of(line: Line, names: Names) -> str:
    side = names.side(line.fighters[0]) if line.fighters else "none"
    return " ".join(
        [line.kind, line.outcome, f"side-{side}", *(f"of-{key}" for key in line.fighters)]
    )
