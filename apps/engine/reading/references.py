"""Checks that the rule book, the fighters, the order and the rulings name only what exists."""

from collections.abc import Container

from apps.engine import limits
from apps.engine.document import TRIGGER, Ability, ClosingState, Fighter, RoundDocument, counter_id
from apps.engine.document.values import Model
from apps.engine.errors import DocumentError
from apps.engine.reading.shape import place_of
from apps.engine.references import references
from apps.engine.systems import SYSTEMS


def require(name: str | None, known: Container[str], kind: str, place: str) -> None:
    if name is not None and name not in known:
        raise DocumentError(place, f"unknown {kind} {name!r}")


def check_references(document: RoundDocument) -> None:
    _check_reserved_ids(document)
    _check_entries(document, document.rules, "rules")
    for name, condition in document.conditions.items():
        _check_entries(document, condition, f"conditions.{name}")
    for name, ability in document.abilities.items():
        _check_ability(document, ability, f"abilities.{name}")
    for name, fighter in document.fighters.items():
        _check_state(document, fighter, f"fighters.{name}")
        require(fighter.obeys, document.fighters, "fighter", f"fighters.{name}.obeys")
    _check_order(document)
    _check_rulings(document)


def _check_reserved_ids(document: RoundDocument) -> None:
    for key in ("fighters", "abilities", "conditions"):
        if TRIGGER in getattr(document, key):
            raise DocumentError(f"{key}.{TRIGGER}", f"{TRIGGER!r} is a reserved id")
    for name in SYSTEMS[document.rules.system].built_in:
        if name in document.abilities:
            raise DocumentError(f"abilities.{name}", f"{name!r} is the id of a built-in step")


def _check_ability(document: RoundDocument, ability: Ability, place: str) -> None:
    _check_entries(document, ability, place)
    counter = ability.defence.counter
    if counter is not None and not document.abilities[counter].is_attack:
        raise DocumentError(f"{place}.defence.counter", f"{counter!r} is no attack")


def _check_entries(document: RoundDocument, value: Model, place: str) -> None:
    """Every entry of the rule book that the value names must be there."""
    known: dict[str, Container[str]] = {
        "condition": document.conditions,
        "ability": document.abilities,
        "pool": document.rules.pools,
        "item": document.items,
        "damage_type": document.rules.damage_types,
    }
    for each in references(value):
        if each.kind in known:
            kind = each.kind.replace("_", " ")
            require(each.key, known[each.kind], kind, f"{place}.{place_of(each.path)}")


def _check_state(document: RoundDocument, state: Fighter | ClosingState, place: str) -> None:
    for name in state.conditions or ():
        require(name, document.conditions, "condition", f"{place}.conditions.{name}")
    for name in state.pools or ():
        require(name, document.rules.pools, "pool", f"{place}.pools.{name}")
    for name in state.items or ():
        require(name, document.items, "item", f"{place}.items.{name}")
    for index, name in enumerate(state.in_hand or ()):
        require(name, document.items, "item", f"{place}.in_hand[{index}]")
    if state.charging is not None:
        require(state.charging.ability, document.abilities, "ability", f"{place}.charging.for")
    # These counts may outlive their abilities, but must leave room for those there are.
    for key, counts in (("used", state.used), ("cooldowns", state.cooldowns)):
        if counts and len(counts.keys() | document.abilities.keys()) > limits.MAX_ABILITIES:
            reason = f"brings the abilities past the limit of {limits.MAX_ABILITIES}"
            raise DocumentError(f"{place}.{key}", reason)


def _check_order(document: RoundDocument) -> None:
    if document.order is None:
        return
    seen = set()
    for index, name in enumerate(document.order):
        require(name, document.fighters, "fighter", f"order[{index}]")
        if name in seen:
            raise DocumentError(f"order[{index}]", f"repeated id {name!r}")
        seen.add(name)
    if missing := document.fighters.keys() - seen:
        raise DocumentError("order", f"leaves out the fighter {min(missing)!r}")


def _check_rulings(document: RoundDocument) -> None:
    rulings, declarations = document.rulings, document.declarations.values()
    steps = {step.id for each in declarations for step in each.all_steps()}
    responses = {response.id for each in declarations for response in each.responses}
    # A ruling on a counter may outlive it, as when the master rewrites its defence.
    counters = set(map(counter_id, steps)) - steps if rulings.steps else set()
    for name, step_ruling in rulings.steps.items():
        place = f"rulings.steps.{name}"
        if name in counters:
            require(step_ruling.target, document.fighters, "fighter", f"{place}.target")
        else:
            require(name, steps, "step", place)
        for index, blow in enumerate(step_ruling.blows):
            require(blow.target, document.fighters, "fighter", f"{place}.blows[{index}].target")
        if step_ruling.rewrite is not None:
            _check_ability(document, step_ruling.rewrite, f"{place}.as")
    for name in rulings.responses:
        require(name, responses, "response", f"rulings.responses.{name}")
    for name, ruling in rulings.fighters.items():
        require(name, document.fighters, "fighter", f"rulings.fighters.{name}")
        if ruling.after is not None:
            _check_state(document, ruling.after, f"rulings.fighters.{name}.after")
