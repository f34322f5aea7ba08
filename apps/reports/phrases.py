"""Numbers with their units, and other scraps of wording that several reports share."""

from collections.abc import Iterable, Mapping

from apps.reports.language import format_signed, per_language
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.ruleset import units
from apps.ruleset.keys.state import words

seconds = per_language(units.seconds)
rounds = per_language(units.rounds)
turns = per_language(units.turns)
metres = per_language(units.metres)
point = per_language(units.point)


def quoted(text: str) -> str:
    return _("“%(text)s”") % {"text": " ".join(text.split())}


def in_quotes(name: str) -> str:
    """A free-form action's words have their quotation marks already."""
    return name if name.startswith(quoted("")[0]) else quoted(name)


def listed(parts: Iterable[str]) -> str:
    return ", ".join(filter(None, parts))


def with_notes(text: str, notes: Iterable[str]) -> str:
    aside = listed(notes)
    return f"{text} ({aside})" if aside else text


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def lasting(condition: str, rounds_left: int | None, names: Names) -> str:
    return words.lasting(names.condition(condition), rounds_left)


def stat_changes(amounts: Mapping[str, float], names: Names) -> str:
    """In the order of the names, since a database may reorder the keys."""
    return listed(sorted(f"{names.stat(key)} {format_signed(by)}" for key, by in amounts.items()))


@per_language
def health_change(amount: float) -> str:
    return _("health %(change)s") % {"change": format_signed(amount)}


def dice(notation: str) -> str:
    return notation.replace("-", "−")
