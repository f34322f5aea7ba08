"""Numbers with their units, and other scraps of wording that several reports share."""

from collections.abc import Iterable, Mapping, Sequence

from apps.reports.language import format_number, format_signed, per_language
from apps.reports.language import gettext as _
from apps.reports.names import Names
from apps.ruleset import units

seconds = per_language(units.seconds)
metres = per_language(units.metres)
rounds = per_language(units.rounds)
turns = per_language(units.turns)


def point(at: Sequence[float]) -> str:
    between = "; " if "," in format_number(0.5) else ", "
    return f"({format_number(at[0], 1)}{between}{format_number(at[1], 1)})"


def quoted(text: str) -> str:
    return _("“%(text)s”") % {"text": " ".join(text.split())}


def listed(parts: Iterable[str]) -> str:
    return ", ".join(filter(None, parts))


def with_notes(text: str, notes: Iterable[str]) -> str:
    aside = listed(notes)
    return f"{text} ({aside})" if aside else text


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def lasting(condition: str, rounds_left: int | None, names: Names) -> str:
    name = names.condition(condition)
    return name if rounds_left is None else f"{name} ({rounds(rounds_left)})"


def stat_changes(amounts: Mapping[str, float], names: Names) -> str:
    """In the order of the names, since a database may reorder the keys."""
    return listed(sorted(f"{names.stat(key)} {format_signed(by)}" for key, by in amounts.items()))


@per_language
def health_change(amount: float) -> str:
    return _("health %(change)s") % {"change": format_signed(amount)}


def dice(notation: str) -> str:
    return notation.replace("-", "−")
