"""Building the round document that the engine plays."""

from collections.abc import Iterable, Mapping

from apps.campaigns.rulebook import RuleBook
from apps.common.types import Json
from apps.engine import DocumentError
from apps.engine.document.round import FORMAT
from apps.engine.reading import read_document
from apps.scenes.models import Round


def bare_document(round_: Round) -> Json:
    """The round before anyone has declared anything."""
    return round_document(round_, {})


def round_document(round_: Round, declarations: Mapping[str, Json]) -> Json:
    """The whole round, secrets included, but for the master's rulings."""
    return {
        **document_among(round_.rulebook, round_.opening, declarations),
        "order": round_.order,
        "seed": round_.seed,
    }


def document_among(
    book: RuleBook, states: Mapping[str, Json], declarations: Mapping[str, Json]
) -> Json:
    """A document of just these fighters, with no seed: pass `see_states` for a live check."""
    mentioned = set(strings_in([states, declarations]))
    return {
        "format": FORMAT,
        "rules": book["rules"],
        # A long rule book would otherwise be validated, and stored, with every round.
        "abilities": {
            key: entry["spec"] for key, entry in book["abilities"].items() if key in mentioned
        },
        "conditions": {key: entry["spec"] for key, entry in book["conditions"].items()},
        "fighters": dict(states),
        "declarations": dict(declarations),
    }


def is_well_formed(document: Json) -> bool:
    try:
        read_document(document)
    except DocumentError:
        return False
    return True


def strings_in(value: object) -> Iterable[str]:
    """Every key and text in a JSON value, which is enough to tell whom and what it names."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        for key, inner in value.items():
            yield key
            yield from strings_in(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from strings_in(inner)
