"""The steps and responses of a round document, by id."""

from dataclasses import dataclass

from apps.common.types import Json
from apps.engine.document import TRIGGER


@dataclass(frozen=True, slots=True)
class Entry:
    """A step or a response as its `fighter` declared it. `response` is the one it belongs to."""

    fighter: str
    json: Json
    response: str | None = None


class Declared:
    def __init__(self, document: Json) -> None:
        self._document = document
        self.steps: dict[str, Entry] = {}
        self.responses: dict[str, Entry] = {}
        for fighter, declaration in sorted(document.get("declarations", {}).items()):
            for step in declaration.get("steps", ()):
                self.steps[step["id"]] = Entry(fighter, step)
            for response in declaration.get("responses", ()):
                self.responses[response["id"]] = Entry(fighter, response, response["id"])
                for step in response.get("steps", ()):
                    self.steps[step["id"]] = Entry(fighter, step, response["id"])

    def ability(self, step: str) -> Json:
        """The keys of the step's ability, as the master may have rewritten them (C10)."""
        own: Json = self._document.get("abilities", {}).get(self.steps[step].json["use"], {})
        ruling = self._document.get("rulings", {}).get("steps", {}).get(step, {})
        return {**own, **ruling["as"]} if ruling.get("as") else own

    def radius(self, step: str | None) -> float | None:
        """None unless the step covers an area (H3)."""
        return self.ability(step).get("radius") if step else None


def named_in(part: Json, *keys: str) -> list[str]:
    """The fighters that a step, a movement or a trigger names under these keys."""
    return [part[key] for key in keys if part.get(key) not in (None, TRIGGER)]
