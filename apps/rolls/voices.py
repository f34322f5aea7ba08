"""Who rolls, for what kind of text, and whose numbers a formula may read."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from apps.campaigns.models import Member
from apps.characters.models import Character
from apps.engine.document import Fighter as State
from apps.rolls.models import Place, Roll
from apps.ruleset.book import Book
from apps.scenes.models import Fighter, Round, Scene
from apps.scenes.services.rounds import book_for


@dataclass(frozen=True)
class Voice:
    """`scene` is as it was read under its lock."""

    scene: Scene
    member: Member
    place: Place
    round: Round | None = None
    fighter: Fighter | None = None
    character: Character | None = None

    @property
    def speaker(self) -> str:
        named = self.fighter or self.character
        return named.name if named else ""

    @property
    def has_secret_sheet(self) -> bool:
        return self.fighter is None and self.character is not None and self.character.is_npc

    @cached_property
    def book(self) -> Book:
        return self.round.book if self.round else book_for(self.scene)

    @cached_property
    def state(self) -> State | None:
        """A fighter's as its round opened, or else a character's approved sheet."""
        if self.fighter and self.round:
            return self.round.states.get(self.fighter.key)
        character = self._only_character() if self.place == Place.TALK else self.character
        return State(stats=character.stats) if character and character.is_approved else None

    def made(self, roll: Roll) -> bool:
        """Whether a roll that is in no text yet belongs in this voice's next."""
        if roll.place == Place.NARRATION:
            # The masters write it together.
            return self.place == Place.NARRATION
        if roll.by_id != self.member.pk:
            return False
        if roll.place == Place.ACTION:
            return self.fighter is not None and roll.fighter_id == self.fighter.pk
        if roll.place == Place.STORY and self.fighter:
            # A story post may turn into the fight's first.
            return roll.character_id is not None and roll.character_id == self.fighter.character_id
        character_id = self.character.pk if self.character else None
        return roll.place == self.place and roll.character_id == character_id

    def _only_character(self) -> Character | None:
        own = list(self.member.characters.ready_to_fight().filter(is_npc=False)[:2])
        return own[0] if len(own) == 1 else None
