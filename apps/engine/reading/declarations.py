"""Checks that each declaration is one that its system has, and names only what exists."""

from collections.abc import Container, Mapping, Sequence

from apps.engine import limits
from apps.engine.common.actions import MOVES, ruled_ability
from apps.engine.document import (
    TRIGGER,
    Ability,
    Declaration,
    Movement,
    Response,
    RoundDocument,
    Step,
    counter_id,
)
from apps.engine.errors import DocumentError
from apps.engine.reading.references import require
from apps.engine.systems import SYSTEMS, Feature

_NEEDS: Mapping[str, Feature] = {
    "steps": "actions",
    "intent": "intent",
    "invest": "concentration",
    "alert": "concealment",
    "conceal": "concealment",
    "responses": "responses",
    "movement": "movement",
}
_TRIGGER_KEYS = {
    "attack": {"by", "target"},
    "use": {"ability", "by", "target"},
    "hit": {"by", "target"},
    "miss": {"by", "target"},
    "within": {"metres", "by"},
    "other": set(),
}


def check_declarations(document: RoundDocument) -> None:
    checker = _Checker(document)
    for fighter, declaration in document.declarations.items():
        require(fighter, document.fighters, "fighter", f"declarations.{fighter}")
        checker.check_declaration(declaration, f"declarations.{fighter}")


class _Checker:
    def __init__(self, document: RoundDocument) -> None:
        self._document = document
        self._system = SYSTEMS[document.rules.system]
        self._built_in = self._system.built_in
        self._fighters_or_trigger = {*document.fighters, TRIGGER}
        self._ids: set[str] = set()
        self._blows = 0

    def check_declaration(self, declaration: Declaration, place: str) -> None:
        document = self._document
        for key, feature in _NEEDS.items():
            if getattr(declaration, key) and not self._system.has(feature):
                reason = f"the {self._system.key} system has no such thing"
                raise DocumentError(f"{place}.{key}", reason)
        for skill in declaration.invest:
            require(skill, document.rules.skills, "skill", f"{place}.invest.{skill}")
        self._check_course(declaration.steps, declaration.movement, document.fighters, place)
        for index, response in enumerate(declaration.responses):
            self._check_response(response, f"{place}.responses[{index}]")

    def _check_response(self, response: Response, place: str) -> None:
        document, when = self._document, response.when
        self._claim(response.id, place)
        for key in ("by", "target", "ability", "metres"):
            given, taken = getattr(when, key) is not None, key in _TRIGGER_KEYS[when.event]
            if given and not taken:
                raise DocumentError(f"{place}.when.{key}", f"{when.event!r} doesn't take this key")
            if taken and not given and key in ("ability", "metres"):
                raise DocumentError(f"{place}.when.{key}", f"{when.event!r} needs this key")
        require(when.by, document.fighters, "fighter", f"{place}.when.by")
        require(when.target, document.fighters, "fighter", f"{place}.when.target")
        require(when.ability, document.abilities, "ability", f"{place}.when.ability")
        known = document.fighters if when.event == "other" else self._fighters_or_trigger
        self._check_course(response.steps, response.movement, known, place)

    def _check_course(
        self, steps: Sequence[Step], movement: Movement | None, known: Container[str], place: str
    ) -> None:
        for index, step in enumerate(steps):
            self._check_step(step, known, f"{place}.steps[{index}]")
        if movement is not None:
            require(movement.toward, known, "fighter", f"{place}.movement.toward")
            require(movement.away, known, "fighter", f"{place}.movement.away")
            require(movement.keep_from, known, "fighter", f"{place}.movement.from")

    def _check_step(self, step: Step, known: Container[str], place: str) -> None:
        document = self._document
        self._claim(step.id, place)
        if step.use in self._built_in:
            _check_built_in(step, place)
        elif step.use not in document.abilities:
            reason = (
                f"{step.use!r} is no ability, and no step of the {document.rules.system} system"
            )
            raise DocumentError(f"{place}.use", reason)
        for key in ("target", "toward", "away", "fallback"):
            if name := getattr(step, key):
                require(name, known, "fighter", f"{place}.{key}")
        for index, name in enumerate(step.also):
            require(name, known, "fighter", f"{place}.also[{index}]")
        for index, name in enumerate(step.items):
            require(name, document.items, "item", f"{place}.items[{index}]")
        require(step.charged, document.abilities, "ability", f"{place}.for")

        ruling = document.rulings.steps.get(step.id)
        target = step.target
        if ruling is not None and ruling.target is not None:
            target = ruling.target
            require(target, known, "fighter", f"rulings.steps.{step.id}.target")
        ability = ruled_ability(document, step, ruling, self._built_in)
        has_centre = ability.radius is not None and step.to is not None
        if ability.is_attack and target is None and not has_centre:
            raise DocumentError(f"{place}.target", f"the attack {step.id!r} has no target")
        # A teleport that only the master wrote in has nowhere to go, and stays put.
        as_written = ruled_ability(document, step, None, self._built_in)
        if ability.teleports and step.to is None and as_written.teleports:
            raise DocumentError(f"{place}.to", f"the teleport {step.id!r} has nowhere to go")
        self._count_blows(step, ability, place)
        self._check_counter(step, ability, place)

    def _check_counter(self, step: Step, defence: Ability, place: str) -> None:
        if defence.counter is not None and self._system.has("counters"):
            self._claim(counter_id(step.id), place)
            self._count_blows(step, self._document.abilities[defence.counter], place)

    def _claim(self, name: str, place: str) -> None:
        if name == TRIGGER:
            raise DocumentError(f"{place}.id", f"{TRIGGER!r} is a reserved id")
        if name in self._ids:
            raise DocumentError(f"{place}.id", f"repeated id {name!r}")
        self._ids.add(name)

    def _count_blows(self, step: Step, ability: Ability, place: str) -> None:
        fighters = len(self._document.fighters)
        self._blows += ability.most_blows(targets=1 + len(step.also), fighters=fighters)
        if self._blows > limits.MAX_BLOWS_IN_ROUND:
            reason = f"the round could have more than {limits.MAX_BLOWS_IN_ROUND} blows"
            raise DocumentError(place, reason)


def _check_built_in(step: Step, place: str) -> None:
    if step.use == "wait" and step.seconds is None:
        raise DocumentError(f"{place}.seconds", "a wait needs this key")
    if step.use == "charge" and step.charged is None:
        raise DocumentError(f"{place}.for", "a charge needs this key")
    if step.use in MOVES and [step.to, step.toward, step.away].count(None) != 2:
        raise DocumentError(place, "a move takes exactly one of to, toward and away")
