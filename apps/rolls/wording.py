"""Rolls in words, and in place of their references: for pages, and for copies of a text."""

import re
from collections.abc import Callable, Sequence

from django.conf import settings
from django.utils.html import format_html
from django.utils.translation import gettext as _

from apps import markup
from apps.common.numbers import format_number
from apps.engine.formulas import Face
from apps.rolls.references import REFERENCE
from apps.rolls.sight import SeenRoll

DIE = "🎲"
# A copy keeps these brackets for true rolls, so typed ones and their lookalikes become round.
_OPENING, _CLOSING = "⟦", "⟧"
_TO_ROUND = str.maketrans("⟦〚⟬⟧〛⟭", "((()))")
_NO_TAGS = str.maketrans("[]", "()")
# A reference may have been typed into an attribute, which must stay as it is.
_ELEMENT_OR_REFERENCE = re.compile(rf'<(?>(?:"[^"]*+"|[^">]++)*)>|{REFERENCE.pattern}')


def brief(roll: SeenRoll) -> str:
    """What stands in the text: "Perception: 17"."""
    if roll.is_veiled:
        return _("a hidden roll")
    outcome = _faces(roll) if roll.total is None else format_number(roll.total)
    return f"{roll.label or roll.formula}: {outcome}"


def as_thrown(roll: SeenRoll) -> str:
    """With each die: "Perception: 1d20+5 → (12) = 17"."""
    label = f"{roll.label}: " if roll.label else ""
    total = "" if roll.total is None else f" = {format_number(roll.total)}"
    return f"{label}{roll.formula} → {_faces(roll)}{total}"


def marked_line(roll: SeenRoll) -> str:
    """All that is known of it, for a copy."""
    parts = [as_thrown(roll), *remarks(roll), trace(roll), f"#{roll.number}"]
    return _marked(" · ".join(filter(None, parts)))


def remarks(roll: SeenRoll) -> list[str]:
    found = [f"{name} {format_number(value)}" for name, value in roll.readings]
    if roll.total is None:
        found.append(_("the total would give a hidden number away"))
    if roll.is_secret:
        found.append(_("for the masters only"))
    if roll.is_attached:
        found.append(_("attached to an action"))
    return found


def trace(roll: SeenRoll) -> str:
    if roll.is_in_text:
        return ""
    return _("taken out of the text") if roll.was_in_text else _("rolled, but not put in the text")


def html_with_rolls(html: str, rolls: Sequence[SeenRoll]) -> str:
    """No markup gives this class, so nothing typed looks the same."""

    def chip(roll: SeenRoll) -> str:
        return format_html('<span class="roll">{}</span>', brief(roll))

    return _replaced(_ELEMENT_OR_REFERENCE, html, rolls, chip)


def bbcode_with_rolls(bbcode: str, rolls: Sequence[SeenRoll]) -> str:
    """Each roll in its place, and all in full after the text, with a link to check them by."""
    typed = bbcode.translate(_TO_ROUND)
    text = _replaced(REFERENCE, typed, rolls, lambda roll: _marked(brief(roll)))
    if rolls:
        # Written out again, the text's unclosed tags can't take in the lines after it.
        text = markup.convert(text, to="bbcode")
    known = [roll for roll in rolls if not roll.is_veiled]
    lines = [marked_line(roll) for roll in known]
    if known and known[0].record_url and settings.BASE_URL_IS_SET:
        address = settings.BASE_URL + known[0].record_url
        words = _("The record of rolls")
        lines.append(f"[url={address}]{words}[/url]")
    return "\n\n".join(filter(None, [text, "\n".join(lines)]))


def as_hearsay(bbcode: str, rolls: Sequence[SeenRoll]) -> str:
    """For a quotation, which anyone can alter: the rolls become ordinary words."""
    return _replaced(REFERENCE, bbcode, rolls, lambda roll: f"({_harmless(brief(roll))})")


def _replaced(
    pattern: re.Pattern[str], text: str, rolls: Sequence[SeenRoll], write: Callable[[SeenRoll], str]
) -> str:
    """Each roll once, so that one can't be passed off as two."""
    left = {str(roll.number): roll for roll in rolls}

    def written(found: re.Match[str]) -> str:
        roll = left.pop(found["number"], None)
        return write(roll) if roll else found[0]

    return pattern.sub(written, text) if left else text


def _marked(words: str) -> str:
    return f"{_OPENING}{DIE} {_harmless(words)}{_CLOSING}"


def _harmless(words: str) -> str:
    return words.translate(_TO_ROUND).translate(_NO_TAGS)


def _faces(roll: SeenRoll) -> str:
    return " ".join(f"({', '.join(map(_face, throw.faces))})" for throw in roll.throws)


def _face(face: Face) -> str:
    return str(face.value) if face.kept else f"✗{face.value}"
