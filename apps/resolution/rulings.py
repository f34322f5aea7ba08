"""Between the rows of rulings and a round document's `rulings`."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from pydantic import ValidationError

from apps.common.types import Json
from apps.engine.document import RoundDocument, Rulings
from apps.engine.references import named
from apps.reports.declared import Declared
from apps.reports.ruling_keys import is_aimed, split_key
from apps.resolution.models import Ruling, Scope
from apps.ruleset.book import Book
from apps.scenes.documents import is_well_formed


def rulings_document(rulings: Iterable[Ruling]) -> Json:
    document: Json = {}
    for ruling in sorted(rulings, key=_narrowness):
        scope = [] if ruling.scope == Scope.ROUND else [str(ruling.scope), ruling.subject]
        aim, key = split_key(ruling.key)
        holder = _within(document, scope)
        if is_aimed(ruling.key):
            entry = {name: each for name, each in aim._asdict().items() if each is not None}
            holder["blows"] = [*holder.get("blows", ()), entry]
            holder = entry
        *path, key = key.split(".")
        _within(holder, path)[key] = ruling.value
    return document


def _within(holder: Json, path: Iterable[str]) -> Json:
    for name in path:
        holder = holder.setdefault(name, {})
    return holder


def _narrowness(ruling: Ruling) -> tuple[bool, bool, str]:
    """Later entries of `blows` win, and that must be the narrowest, whichever was made last."""
    aim, _key = split_key(ruling.key)
    entry = ruling.key if is_aimed(ruling.key) else ""
    return aim.target is not None, aim.blow is not None, entry


def with_rulings(document: RoundDocument, rows: Iterable[Ruling], book: Book) -> RoundDocument:
    """Raises `ValidationError` if a row's value is not of its key's type."""
    rulings = Rulings.model_validate(rulings_document(rows))
    # A document has only the abilities in use, and a ruling on a closing state can name more.
    known = book.definitions.abilities
    more = {key: known[key] for key in sorted(named("ability", rulings)) if key in known}
    return document.model_copy(update={"rulings": rulings, "abilities": more | document.abilities})


def fitting_rulings(
    rulings: list[Ruling], document: RoundDocument, book: Book, *, thoroughly: bool
) -> list[Ruling]:
    """Those whose subject is in the document and, `thoroughly`, that the engine accepts."""
    if not rulings:
        return []
    subjects = subjects_in(document)
    fitting = [ruling for ruling in rulings if ruling.subject in subjects[Scope(ruling.scope)]]
    if not thoroughly:
        return fitting
    subject_of = attrgetter("scope", "subject")
    accepted = {
        ruling.place
        for _subject, together in groupby(sorted(fitting, key=subject_of), key=subject_of)
        for ruling in _accepted(list(together), document, book)
    }
    return [ruling for ruling in fitting if ruling.place in accepted]


def _accepted(together: list[Ruling], document: RoundDocument, book: Book) -> list[Ruling]:
    """As many of one subject's rulings as fit."""

    def fit(rulings: list[Ruling]) -> bool:
        try:
            return is_well_formed(with_rulings(document, rulings, book))
        except ValidationError:
            return False

    if fit(together):
        return together
    accepted: list[Ruling] = []
    # The target goes first, since making a step an attack depends on it.
    for ruling in sorted(together, key=lambda each: each.key != "target"):
        if fit([*accepted, ruling]):
            accepted.append(ruling)
    return accepted


def subjects_in(document: RoundDocument) -> dict[Scope, set[str]]:
    declared = Declared(document)
    return {
        Scope.ROUND: {""},
        Scope.STEPS: set(declared.steps),
        Scope.RESPONSES: set(declared.responses),
        Scope.FIGHTERS: set(document.fighters),
    }
