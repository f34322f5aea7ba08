"""What a sample is written in. Abilities and items go by their handles in its library."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from django_stubs_ext import StrOrPromise

from apps.common.keys import new_key
from apps.engine.document import Step
from apps.home.samples.grounds import SampleGround
from apps.scenes.models import Fighter, Mode, Side


@dataclass(frozen=True)
class ScriptedStep:
    use: str
    # The step's key that names the hero.
    aim: Literal["target", "toward"] | None = "target"
    items: tuple[str, ...] = ()
    text: StrOrPromise = ""

    def as_step(self, doer: Fighter, hero: Fighter) -> Step:
        step = {
            "id": f"{doer.key}-{new_key()}",
            "use": self.use,
            "items": list(self.items),
            "text": str(self.text),
        }
        aimed = {self.aim: hero.key} if self.aim else {}
        return Step.model_validate({key: value for key, value in step.items() if value} | aimed)


@dataclass(frozen=True)
class Role:
    name: StrOrPromise
    side: Side
    at: tuple[float, float]
    stats: dict[str, float]
    abilities: tuple[str, ...]
    # A file in `pictures`, as a script's picture is.
    portrait: str
    is_npc: bool = False
    # It is the hero's, and acts on command.
    is_creature: bool = False
    copies: int = 1
    items: Mapping[str, int] = field(default_factory=dict)
    in_hand: tuple[str, ...] = ()
    # A first post that is already sent.
    prose: StrOrPromise = ""
    opens_with: tuple[ScriptedStep, ...] = ()
    intent: StrOrPromise = ""


@dataclass(frozen=True)
class Script:
    title: StrOrPromise
    blurb: StrOrPromise
    starting_point: str
    picture: str
    prologue: StrOrPromise
    # The first is the hero, whom the new master writes for.
    roles: list[Role]
    mode: Mode = Mode.PVP
    ground: SampleGround | None = None
