"""Whether the parts of a round in a file fit together."""

from dataclasses import dataclass, field

from apps.common.types import Json
from apps.engine import document
from apps.engine.reading import read_document
from apps.reports.names import BUILT_IN_STEP_NAMES
from apps.resolution.models import Ruling
from apps.resolution.rulings import rulings_document
from apps.scenes.models import AdjustmentKind, Departure, Side
from apps.transfer.checking import accepted, distinct, known, placed, require
from apps.transfer.scene_records import AdjustmentRecord, ResultRecord, RoundRecord


@dataclass(frozen=True)
class BookKeys:
    """All that rounds are checked against, so that no rule book has to stay in memory."""

    system: str
    abilities: set[str]
    conditions: set[str]


@dataclass(frozen=True)
class Keys:
    members: set[str]
    characters: set[str]
    abilities: set[str]
    fighters: set[str] = field(default_factory=set)
    books: dict[str, BookKeys] = field(default_factory=dict)


def check_round(place: str, round_: RoundRecord, system: str, keys: Keys) -> None:
    known(f"{place}.rulebook_copy", keys.books, round_.rulebook_copy)
    book = keys.books[round_.rulebook_copy]
    require(f"{place}.rulebook_copy", book.system == system)
    require(f"{place}.order", distinct(f"{place}.order", round_.order) == set(round_.opening))
    known(place, keys.fighters, *round_.order, *round_.covert, *round_.defaults)
    _check_states(f"{place}.opening", round_.opening, book)
    for declaration in round_.defaults.values():
        check_declaration(f"{place}.defaults", declaration, keys)
    for at, adjustment in placed(f"{place}.adjustments", round_.adjustments):
        _check_adjustment(at, adjustment, keys)
    _check_desk(place, round_, keys)
    for version, (at, result) in enumerate(placed(f"{place}.results", round_.results), start=1):
        require(f"{at}.version", result.version == version)
        _check_result(at, result, round_, keys)


def check_declaration(place: str, declared: Json | None, keys: Keys) -> None:
    """It may name a fighter who has left or a retired ability, but never an unknown one."""
    if not declared:
        return
    declaration = document.Declaration.model_validate(declared)
    fighters: list[str | None] = []
    abilities: list[str | None] = []
    for step in declaration.all_steps():
        fighters += [step.target, step.toward, step.away, step.fallback, *step.also]
        abilities += [step.use, step.charged]
    for response in declaration.responses:
        fighters += [response.when.by, response.when.target]
        abilities.append(response.when.ability)
    for movement in [declaration.movement, *(each.movement for each in declaration.responses)]:
        fighters += [movement.away, movement.keep_from] if movement else []
    known(place, keys.fighters, *(key for key in fighters if key != document.TRIGGER))
    known(place, keys.abilities, *(key for key in abilities if key not in BUILT_IN_STEP_NAMES))


def _check_states(place: str, states: Json, book: BookKeys) -> None:
    for state in states.values():
        known(place, Side.values, state.get("side"))
        known(place, book.conditions, *state.get("conditions", {}))
        known(place, book.abilities, (state.get("charging") or {}).get("for"))


def _check_adjustment(place: str, adjustment: AdjustmentRecord, keys: Keys) -> None:
    known(f"{place}.made_by", keys.members, adjustment.made_by)
    known(f"{place}.fighter", keys.fighters, adjustment.fighter)
    require(place, (adjustment.fighter is None) == (adjustment.kind == AdjustmentKind.REORDERED))
    changes = adjustment.changes
    match adjustment.kind, changes:
        case AdjustmentKind.JOINED | AdjustmentKind.CHANGED, _:
            state = dict(changes)
            lifted = state.pop("lifted", []) if adjustment.kind == AdjustmentKind.CHANGED else []
            require(f"{place}.changes", _is_list_of_keys(lifted))
            with accepted(f"{place}.changes"):
                known(f"{place}.changes", Side.values, document.Fighter(**state).side)
            is_whole = adjustment.kind == AdjustmentKind.JOINED or "health" in changes
            fits = not is_whole or changes.get("health") is not None
        case AdjustmentKind.LEFT, {"departure": departure}:
            fits = departure in Departure.values
        case AdjustmentKind.HANDED_OVER, {"to": str()}:
            fits = True
        case AdjustmentKind.REORDERED, {"order": order}:
            fits = _is_list_of_keys(order)
        case _:
            fits = False
    require(f"{place}.changes", fits)


def _is_list_of_keys(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(key, str) for key in value)


def _check_desk(place: str, round_: RoundRecord, keys: Keys) -> None:
    versions = distinct(f"{place}.changes", (change.version for change in round_.changes))
    require(f"{place}.version", all(version <= round_.version for version in versions))
    known(f"{place}.changes", keys.members, *(change.made_by for change in round_.changes))
    known(f"{place}.rulings", keys.members, *(ruling.made_by for ruling in round_.rulings))
    rulings = [Ruling(**each.model_dump(exclude={"made_by"})) for each in round_.rulings]
    _check_rulings(f"{place}.rulings", rulings)
    for addition in round_.manuscript.whispers if round_.manuscript else []:
        known(f"{place}.manuscript.whispers", keys.members, *addition["to"])


def _check_rulings(place: str, rulings: list[Ruling]) -> None:
    """Each alone, since one that has lapsed stays on the desk."""
    distinct(place, (ruling.place for ruling in rulings))
    for at, ruling in placed(place, rulings):
        with accepted(at):
            document.Rulings.model_validate(rulings_document([ruling]))


def _check_result(place: str, result: ResultRecord, round_: RoundRecord, keys: Keys) -> None:
    with accepted(f"{place}.document"):
        played = read_document(result.document)
    book = keys.books[round_.rulebook_copy]
    closing = result.outcome["fighters"]
    require(f"{place}.outcome", set(played.fighters) == set(closing) == set(round_.opening))
    require(f"{place}.document", played.rules.system == book.system)
    _check_states(f"{place}.outcome.fighters", closing, book)
    for event in result.outcome["events"]:
        require(f"{place}.outcome.events", "fighters" in event)
        known(f"{place}.outcome.events", keys.fighters, *event["fighters"])
    for line in result.account:
        known(f"{place}.account", keys.fighters, *line["fighters"])
    _check_rulings(f"{place}.rulings", [Ruling(**each) for each in result.rulings])
    known(f"{place}.next_up", keys.fighters, *result.next_up)
    known(f"{place}.published_by", keys.members, result.published_by)
    known(f"{place}.whispers", keys.members, *(each.recipient for each in result.whispers))
