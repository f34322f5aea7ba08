"""The cells of an ability's own check (G5, G6). An empty one leaves the campaign's key in force."""

import re
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from apps.engine.limits import MAX_LIST
from apps.sheets.amounts import Formula
from apps.sheets.cells import Cell, Context, Number
from apps.sheets.lists import QUOTED, Application, ListedName
from apps.sheets.problems import CellError, excerpt
from apps.sheets.rows import Spec
from apps.sheets.words import FLAGS, Words

_USUAL = Words({"usual": "as usual|как обычно|come al solito"})
_SPANS = Words({"natural": "dice|кубики|dadi|natural", "margin": "margin|разница|margine"})
_OUTCOMES = Words({"hit": "hit|попадание|colpito", "miss": "miss|промах|mancato"})

_DEGREE = re.compile(rf"(?>(?:{QUOTED}|[^;\n])+)")
_PART = re.compile(rf"(?>(?:{QUOTED}|[^|])+)")
_SPAN = re.compile(r"(?P<word>[^\W\d]+) (?P<least>[^.…]*(?:\.\d+)?)(?:(?:\.\.|…)(?P<most>.*))?")
_FACTOR = re.compile(r"[×*xх] ?(\d.*)")
_MAX_DEGREE_LENGTH = 1000


@dataclass(frozen=True)
class Side(Formula):
    """One side of the comparison. "As usual" is the plain stat, whatever the campaign rolls."""

    def read(self, text: str, context: Context) -> Any:
        return None if _USUAL.key(text) else super().read(text, context)

    def write_null(self) -> str:
        return _USUAL.word("usual")


class Degrees(Cell[list[Spec]]):
    """Such as "Critical | dice 19..20 | hit | ×2 | Stunned (1); Saved | margin ..0 | ×0.5"."""

    def read(self, text: str, context: Context) -> list[Spec]:
        if FLAGS.key(text) == "false":
            return []
        degrees = [each for each in _DEGREE.findall(text) if each.strip(" |")]
        if len(degrees) > MAX_LIST:
            message = _("The list is too long: the most items it can have is %(limit)s.")
            raise CellError(message % {"limit": MAX_LIST})
        return [_read_degree(each, context) for each in degrees]

    def write(self, value: list[Spec], context: Context) -> str:
        if not value:
            return FLAGS.word("false")
        return "; ".join(" | ".join(_parts(each, context)) for each in value)


def _read_degree(text: str, context: Context) -> Spec:
    parts = [" ".join(each.split()) for each in _PART.findall(text) if each.strip()]
    if not parts or len(text) > _MAX_DEGREE_LENGTH:
        raise _unreadable(text)
    degree: Spec = {"name": ListedName().read(parts[0], context)}
    for part in parts[1:]:
        if (span := _SPAN.fullmatch(part)) and (measure := _SPANS.key(span["word"])):
            degree[measure] = _read_span(span, context)
        elif outcome := _OUTCOMES.key(part):
            degree["outcome"] = outcome
        elif factor := _FACTOR.fullmatch(part):
            degree["factor"] = Number().read(factor[1], context)
        else:
            try:
                degree.setdefault("applies", []).append(Application().read(part, context))
            except CellError as error:
                raise CellError(f"{error} {_unreadable(text)}") from None
    return degree


def _read_span(span: re.Match[str], context: Context) -> list[float | None]:
    ends = span["least"], span["least"] if span["most"] is None else span["most"]
    least, most = (Number().read(each.strip(), context) if each.strip() else None for each in ends)
    if least is not None and most is not None and least > most:
        message = _("“%(text)s” runs backwards. Put the smaller number first.")
        raise CellError(message % {"text": excerpt(span[0])})
    return [least, most]


def _parts(degree: Spec, context: Context) -> list[str]:
    parts = [ListedName().write(degree["name"], context)]
    for measure in _SPANS.spellings:
        if span := degree.get(measure):
            ends = ("" if end is None else Number().write(end, context) for end in span)
            parts.append(f"{_SPANS.word(measure)} {'..'.join(ends)}")
    if outcome := degree.get("outcome"):
        parts.append(_OUTCOMES.word(outcome))
    if degree.get("factor") is not None:
        parts.append(f"×{Number().write(degree['factor'], context)}")
    return parts + [Application().write(each, context) for each in degree.get("applies", ())]


def _unreadable(text: str) -> CellError:
    message = _("“%(text)s” is not a degree. Write one like: Critical | dice 19..20 | hit | ×2.")
    return CellError(message % {"text": excerpt(text.strip())})
