"""From what the entries say to the parts of a declaration."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pydantic import ValidationError

from apps.engine import limits
from apps.engine.document import Declaration
from apps.reader.cast import Cast
from apps.reader.reading import TRIGGER, Naming, Span
from apps.reader.short_form.grammar import Said
from apps.reader.short_form.rules import Keys
from apps.reader.short_form.terms import THE_FOE

Fault = Literal["unknown", "ambiguous", "nobody", "impossible"]

_FIGHTER_KEYS = ("target", "fallback", "toward", "away", "from")


class UnreadableError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Part(NamedTuple):
    """A declaration of one thing: a step, a response, a movement, a stance or a pass."""

    declaration: Declaration
    span: Span
    names: tuple[Naming, ...]


def joined(declarations: Iterable[Declaration]) -> Declaration:
    """Lists and points add up. Of two movements, the later stands."""
    keys: dict[str, Any] = {}
    for declaration in declarations:
        for name in declaration.model_fields_set:
            value = getattr(declaration, name)
            if name in keys and isinstance(value, tuple | dict):
                value = keys[name] + value if isinstance(value, tuple) else keys[name] | value
            keys[name] = value
    return Declaration(**keys)


class Builder:
    """It fills in what goes without saying, and keeps the whole within a declaration's limits."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._so_far = Declaration()

    def parts(self, said: list[Said]) -> list[Part]:
        parts, so_far = [], self._so_far
        try:
            for each in said:
                declaration = Declaration.model_validate(self._keys(each, so_far))
                if declaration.movement and so_far.movement:
                    raise UnreadableError("impossible")
                so_far = joined([so_far, declaration])
                parts.append(Part(declaration, each.span, each.names))
        except ValidationError:
            raise UnreadableError("impossible") from None
        self._so_far = so_far
        return parts

    def _keys(self, said: Said, so_far: Declaration) -> Keys:
        attacked = (step.target for step in so_far.steps if self._cast.is_attack(step.use))
        foe = next(attacked, None) or self._cast.only_foe
        name = str(said.span.start)
        if responses := said.keys.get("responses"):
            return {"responses": list(self._copies(responses[0], name, foe))}
        return self._deeds(said.keys, name, "", foe, has_trigger=False)

    def _copies(self, response: Keys, name: str, foe: str | None) -> Iterator[Keys]:
        """A response fires once, so "up to three times" is three of them (T11)."""
        when = {key: value for key, value in response["when"].items() if value is not None}
        has_trigger = when["event"] != "other" and when.get("by") != self._cast.actor
        for number in _counted(response, limits.MAX_RESPONSES):
            suffix = f"-{number}" if number > 1 else ""
            deeds = self._deeds(response, name, suffix, foe, has_trigger=has_trigger)
            yield {**deeds, "id": name + suffix, "when": when}

    def _deeds(
        self, owner: Keys, name: str, suffix: str, foe: str | None, *, has_trigger: bool
    ) -> Keys:
        keys = _without_times(owner)
        foe = TRIGGER if has_trigger else foe
        steps = [step for step in owner.get("steps", ()) for _ in _counted(step, limits.MAX_STEPS)]
        if steps:
            keys["steps"] = [
                {"id": f"{name}.{place}{suffix}", **self._step(step, foe, has_trigger)}
                for place, step in enumerate(steps)
            ]
        if "movement" in owner:
            keys["movement"] = _with_the_foe(owner["movement"], foe, has_trigger)
        return keys

    def _step(self, step: Keys, foe: str | None, has_trigger: bool) -> Keys:
        keys = _without_times(step)
        if self._cast.is_attack(step["use"]) and not keys.keys() & {"target", "to"}:
            # An earlier attack's target is no guide to this one's.
            keys["target"], foe = THE_FOE, foe if has_trigger else self._cast.only_foe
        if keys.get("target") == self._cast.actor and "also" not in keys:
            del keys["target"]
        return _with_the_foe(keys, foe, has_trigger)


def _with_the_foe(keys: Keys, foe: str | None, has_trigger: bool) -> Keys:
    def meant(fighter: str) -> str:
        if fighter != THE_FOE and (fighter != TRIGGER or has_trigger):
            return fighter
        if foe is None:
            raise UnreadableError("nobody")
        return foe

    named = {key: meant(keys[key]) for key in _FIGHTER_KEYS if key in keys}
    return {**keys, **named, **({"also": list(map(meant, keys["also"]))} if "also" in keys else {})}


def _counted(keys: Keys, most: int) -> range:
    times = keys.get("times", 1)
    if times not in range(1, most + 1):
        raise UnreadableError("impossible")
    return range(1, times + 1)


def _without_times(keys: Keys) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if key != "times"}
