"""Whether the parts of a round in a file fit together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from apps.engine.document import Fighter, Rulings, StateChange
from apps.engine.document.values import Model
from apps.engine.reading import check_document
from apps.engine.references import references
from apps.engine.systems import SYSTEMS
from apps.resolution.models import Ruling
from apps.resolution.rulings import rulings_document
from apps.scenes.models import AdjustmentKind, Side
from apps.transfer import shapes
from apps.transfer.checking import accepted, distinct, known, placed, require
from apps.transfer.scene_records import AdjustmentRecord, ResultRecord, RoundRecord

BUILT_IN_STEPS = {step for system in SYSTEMS.values() for step in system.built_in}


@dataclass(frozen=True)
class BookKeys:
    """All that rounds are checked against, so that no rule book has to stay in memory."""

    system: str
    abilities: set[str]
    conditions: set[str]
    items: set[str]


@dataclass(frozen=True)
class Keys:
    members: set[str]
    characters: set[str]
    abilities: set[str]
    conditions: set[str]
    items: set[str]
    fighters: set[str] = field(default_factory=set)
    maps: set[str] = field(default_factory=set)
    # The ledgers' entries so far, each as its character's key and its own.
    ledger: set[tuple[str, str]] = field(default_factory=set)
    books: dict[str, BookKeys] = field(default_factory=dict)


def check_round(place: str, round_: RoundRecord, system: str, keys: Keys) -> None:
    known(f"{place}.rulebook_copy", keys.books, round_.rulebook_copy)
    book = keys.books[round_.rulebook_copy]
    require(f"{place}.rulebook_copy", book.system == system)
    in_book = replace(keys, abilities=book.abilities, conditions=book.conditions, items=book.items)
    require(f"{place}.order", distinct(f"{place}.order", round_.order) == set(round_.opening))
    known(place, keys.fighters, *round_.order, *round_.covert, *round_.defaults)
    _check_states(f"{place}.opening", round_.opening, in_book)
    for declaration in round_.defaults.values():
        check_names(f"{place}.defaults", declaration, keys)
    for at, adjustment in placed(f"{place}.adjustments", round_.adjustments):
        _check_adjustment(at, adjustment, keys)
    _check_desk(place, round_, keys)
    for version, (at, result) in enumerate(placed(f"{place}.results", round_.results), start=1):
        require(f"{at}.version", result.version == version)
        _check_result(at, result, round_, in_book)


def check_names(place: str, value: Model | None, keys: Keys) -> None:
    """It may name a fighter who has left or a retired entry, but never an unknown one.

    Any stat will do: the engine takes one that nobody has as zero.
    """
    if value is None:
        return
    among = {
        "fighter": keys.fighters,
        "ability": keys.abilities,
        "condition": keys.conditions,
        "item": keys.items,
    }
    for kind, key, _path in references(value):
        if kind in among and not (kind == "ability" and key in BUILT_IN_STEPS):
            known(place, among[kind], key)


def _check_states(place: str, states: Mapping[str, Fighter], keys: Keys) -> None:
    for state in states.values():
        _check_state(place, state, keys)


def _check_state(place: str, state: Fighter | StateChange, keys: Keys) -> None:
    known(place, Side.values, state.side)
    check_names(place, state, keys)


def _check_adjustment(place: str, adjustment: AdjustmentRecord, keys: Keys) -> None:
    known(f"{place}.made_by", keys.members, adjustment.made_by)
    known(f"{place}.fighter", keys.fighters, adjustment.fighter)
    require(place, (adjustment.fighter is None) == (adjustment.kind == AdjustmentKind.REORDERED))
    if isinstance(adjustment.changes, Fighter | StateChange):
        _check_state(f"{place}.changes", adjustment.changes, keys)


def _check_desk(place: str, round_: RoundRecord, keys: Keys) -> None:
    versions = distinct(f"{place}.changes", (change.version for change in round_.changes))
    require(f"{place}.version", all(version <= round_.version for version in versions))
    known(f"{place}.changes", keys.members, *(change.made_by for change in round_.changes))
    known(f"{place}.rulings", keys.members, *(ruling.made_by for ruling in round_.rulings))
    _check_rulings(f"{place}.rulings", round_.rulings)
    for addition in round_.manuscript.whispers if round_.manuscript else []:
        known(f"{place}.manuscript.whispers", keys.members, *addition.to)


def _check_rulings(place: str, records: Sequence[shapes.Ruling]) -> None:
    """Each alone, since one that has lapsed stays on the desk."""
    rulings = [
        Ruling(scope=each.scope, subject=each.subject, key=each.key, value=each.value)
        for each in records
    ]
    distinct(place, (ruling.place for ruling in rulings))
    for at, ruling in placed(place, rulings):
        with accepted(at):
            Rulings.model_validate(rulings_document([ruling]))


def _check_result(place: str, result: ResultRecord, round_: RoundRecord, keys: Keys) -> None:
    with accepted(f"{place}.document"):
        check_document(result.document)
    played, closing = result.document, result.outcome.fighters
    require(f"{place}.outcome", set(played.fighters) == set(closing) == set(round_.opening))
    require(f"{place}.document", played.rules.system == keys.books[round_.rulebook_copy].system)
    has_clock = SYSTEMS[played.rules.system].has("clock")
    require(f"{place}.outcome.length", (result.outcome.length is not None) == has_clock)
    _check_states(f"{place}.outcome.fighters", closing, keys)
    for event in result.outcome.events:
        known(f"{place}.outcome.events", keys.fighters, *event.fighters)
    for line in result.account:
        known(f"{place}.account", keys.fighters, *line.fighters)
    _check_rulings(f"{place}.rulings", result.rulings)
    known(f"{place}.next_up", keys.fighters, *result.next_up)
    known(f"{place}.published_by", keys.members, result.published_by)
    known(f"{place}.whispers", keys.members, *(each.recipient for each in result.whispers))
