"""Between the rows of rulings and a round document's `rulings`."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from apps.common.types import Json
from apps.resolution.models import Ruling, Scope
from apps.scenes.documents import is_well_formed


def rulings_document(rulings: Iterable[Ruling]) -> Json:
    document: Json = {}
    for ruling in rulings:
        scope = [] if ruling.scope == Scope.ROUND else [str(ruling.scope), ruling.subject]
        *path, key = [*scope, *ruling.key.split(".")]
        holder = document
        for name in path:
            holder = holder.setdefault(name, {})
        holder[key] = ruling.value
    return document


def fitting_rulings(rulings: list[Ruling], document: Json, *, thoroughly: bool) -> list[Ruling]:
    """Those whose subject is in the document and, `thoroughly`, that the engine accepts."""
    subjects = subjects_in(document)
    fitting = [ruling for ruling in rulings if ruling.subject in subjects[Scope(ruling.scope)]]
    if not thoroughly:
        return fitting
    subject_of = attrgetter("scope", "subject")
    accepted = {
        ruling.place
        for _subject, together in groupby(sorted(fitting, key=subject_of), key=subject_of)
        for ruling in _accepted(list(together), document)
    }
    return [ruling for ruling in fitting if ruling.place in accepted]


def _accepted(together: list[Ruling], document: Json) -> list[Ruling]:
    """As many of one subject's rulings as fit."""

    def fit(rulings: list[Ruling]) -> bool:
        return is_well_formed({**document, "rulings": rulings_document(rulings)})

    if fit(together):
        return together
    accepted: list[Ruling] = []
    # The target goes first, since making a step an attack depends on it.
    for ruling in sorted(together, key=lambda each: each.key != "target"):
        if fit([*accepted, ruling]):
            accepted.append(ruling)
    return accepted


def subjects_in(document: Json) -> dict[Scope, set[str]]:
    declarations = list(document["declarations"].values())
    responses = [each for declared in declarations for each in declared.get("responses", [])]
    steps = [each for owner in declarations + responses for each in owner.get("steps", [])]
    return {
        Scope.ROUND: {""},
        Scope.STEPS: {step["id"] for step in steps},
        Scope.RESPONSES: {response["id"] for response in responses},
        Scope.FIGHTERS: set(document["fighters"]),
    }
