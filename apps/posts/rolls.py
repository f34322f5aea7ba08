"""Faces that come with a post: those rolled on the forum, or attached by a player (G12).

They are rulings, and so belong to a layer above, which provides their `keeper`.
"""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from apps.campaigns.models import Member
from apps.ruleset.rolls import Faces
from apps.scenes.models import Round


class RollPlace(NamedTuple):
    """The id of a step, and the key of a ruling on it."""

    step: str
    key: str


Rolls = Mapping[RollPlace, Faces]


class RollKeeper(Protocol):
    def stored(self, round_: Round) -> Rolls: ...

    def store(self, round_: Round, by: Member, rolls: Rolls, fighter_name: str) -> None:
        """Under the scene's lock. With no faces, the dice are rolled here again."""

    def offer(
        self, round_: Round, by: Member, place: RollPlace, faces: Faces, fighter_name: str
    ) -> None:
        """A player's attached roll, which never replaces what a master has entered."""


keeper: RollKeeper
