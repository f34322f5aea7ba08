"""How a formula came out: its dice on the line, and its working among the reasons (G1)."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from apps.engine.events import Reading, Tally, Working
from apps.engine.formulas import Dice, Face, Name, Throw
from apps.engine.formulas.tokens import tokens
from apps.reports import phrases
from apps.reports.account.lines import Reveals
from apps.reports.account.story import Draft
from apps.reports.language import format_number
from apps.reports.language import gettext as _
from apps.ruleset.amounts import amount_in_words
from apps.ruleset.book import Book

SIGNS = {"*": "×", "-": "−", ",": ";"}


def explain_working(draft: Draft, what: str, working: Working | None, amount: float) -> None:
    """Such as "Damage: 1d8 + strength / 5 = [4] + 12 / 5 = 6.4 → 6"."""
    if working is None:
        return
    book = draft.names.book
    stages = [
        amount_in_words(working.formula, book),
        _filled_in(draft, working),
        format_number(working.uncut),
    ]
    equation = " = ".join(dict.fromkeys(stages))
    if format_number(amount) != stages[-1]:
        equation += f" → {format_number(amount)}"
    draft.because(f"{phrases.capitalised(what)}: {equation}.", "G1", "stats")
    for reading in working.readings:
        if (reveals := _reveals(reading, book)) != "stats":
            name = amount_in_words(str(_name(reading)), book)
            text = _("In the formula, %(name)s = %(number)s.")
            draft.because(
                text % {"name": name, "number": format_number(reading.value)}, "G1", reveals
            )


def tell_throws(draft: Draft, what: str, workings: Iterable[Working | None]) -> None:
    """Dice are thrown in the open, whatever the scene hides of what is added to them."""
    throws = [throw for working in workings if working for throw in working.throws]
    if not throws:
        return
    values = {
        "stat": what,
        "dice": phrases.listed(amount_in_words(each.dice, draft.names.book) for each in throws),
        "sum": phrases.listed(map(_faces, throws)),
    }
    faces = [face for throw in throws for face in throw.faces]
    given = given_faces(draft, [face.value for face in faces if face.given], len(faces))
    draft.say_once(phrases.with_notes(_("%(stat)s roll %(dice)s: %(sum)s") % values, [given]))
    if not all(face.kept for face in faces):
        draft.because(_("A face in round brackets was rolled but not kept."), "G1")


def workings_of(tally: Tally | None) -> Iterator[Working | None]:
    return (term.working for term in (tally.terms if tally else ()))


def given_faces(draft: Draft, given: list[int], out_of: int) -> str:
    """Which of a roll's faces were thrown elsewhere, if any were (G12)."""
    if not given:
        return ""
    if len(given) == out_of and draft.step in draft.attached_steps:
        # True both of the player's roll, which was made here, and of a master's faces beside it.
        return _("rolled beforehand")
    if len(given) == out_of:
        return _("rolled elsewhere")
    return _("rolled elsewhere: %(faces)s") % {"faces": phrases.listed(map(str, given))}


def _filled_in(draft: Draft, working: Working) -> str:
    """Health and pools keep their names, since a scene hides them apart from stats."""
    book = draft.names.book
    stats = (each for each in working.readings if _reveals(each, book) == "stats")
    shown = {_name(each): each.value for each in stats}
    throws, text, copied = iter(working.throws), "", 0
    for token in tokens(working.formula):
        match token.value:
            case Dice():
                word = _faces(next(throws))
            case Name() if token.value in shown:
                number = shown[token.value]
                word = format_number(number) if number >= 0 else f"({format_number(number)})"
            case Name():
                word = amount_in_words(token.text, book)
            case Fraction():
                word = format_number(float(token.value))
            case sign:
                word = SIGNS.get(sign, sign)
        text += working.formula[copied : token.position] + word
        copied = token.position + len(token.text)
    return text


def _faces(throw: Throw) -> str:
    return f"[{phrases.listed(map(_face, throw.faces))}]"


def _face(face: Face) -> str:
    value = f"+{face.value}" if face.again else str(face.value)
    return value if face.kept else f"({value})"


def _name(reading: Reading) -> Name:
    return Name(reading.kind, reading.key, reading.of_target)


def _reveals(reading: Reading, book: Book) -> Reveals:
    """A maximum goes with what it is the maximum of."""
    if reading.key in book.rules.pools:
        return "pools"
    return "health" if reading.kind == "health" or reading.key == "max_health" else "stats"
