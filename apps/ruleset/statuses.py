"""What the rungs of a campaign's ladder are called (W2)."""

from django.utils.translation import pgettext_lazy

from apps.engine.document.statuses import OUT, USUAL_LADDER, rung
from apps.ruleset.book import Book

_USUAL_NAMES = {
    "unhurt": pgettext_lazy("status", "unhurt"),
    "scratched": pgettext_lazy("status", "scratched"),
    "wounded": pgettext_lazy("status", "wounded"),
    OUT: pgettext_lazy("status", "out"),
}


def rung_names(ladder: tuple[str, ...]) -> list[str]:
    """The usual ladder is in the reader's language, and a campaign's own is as it was typed."""
    return [_name(each, ladder) for each in ladder]


def status_name(status: str | None, book: Book) -> str:
    ladder = book.rules.statuses
    return _name(rung(status, ladder), ladder)


def status_choices(held: str | None, book: Book) -> dict[str, str]:
    """Each status with its name: the ladder's, and the `held` one if that has left the ladder."""
    ladder = book.rules.statuses
    choices = dict(zip([*ladder[:-1], OUT], rung_names(ladder), strict=True))
    if held and (name := status_name(held, book)) not in choices.values():
        choices[held] = name
    return choices


def chosen_status(held: str | None, book: Book) -> str:
    """Which of the `status_choices` it is."""
    by_name = {name: status for status, name in status_choices(held, book).items()}
    return by_name[status_name(held, book)]


def _name(status: str, ladder: tuple[str, ...]) -> str:
    is_own = ladder != USUAL_LADDER and status in ladder
    return status if is_own else str(_USUAL_NAMES.get(status, status))
