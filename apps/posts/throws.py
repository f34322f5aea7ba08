"""The dice that a fighter throws in a round, and that a roll from outside the engine can settle."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from apps.engine.document import Declaration, Step
from apps.engine.document.rulings import Rolled
from apps.engine.limits import MAX_BLOWS
from apps.engine.rolls import Thrown, dice_in_play
from apps.posts.rolls import RollPlace
from apps.posts.step_ids import token_of
from apps.reports.names import DeclaredAttack, Names
from apps.reports.ruling_keys import Aim, aimed
from apps.ruleset.book import Book
from apps.scenes.defences import can_be_met, defence_against


class Need(NamedTuple):
    """A step's dice for one purpose. For a roll against an attack, the step is the attacker's."""

    step: Step
    purpose: Rolled
    dice: Thrown
    # The one who is attacked, if it is their roll.
    target: str | None = None
    blow: int | None = None

    @property
    def place(self) -> RollPlace:
        return RollPlace(self.step.id, aimed(Aim(self.target, self.blow), f"rolls.{self.purpose}"))

    @property
    def field_name(self) -> str:
        """It follows the step's row, so what a form holds survives a change of target."""
        return f"{token_of(self.step.id)}_{self.blow or 'all'}_{self.purpose}"


def needs_of(
    fighter_key: str,
    declaration: Declaration,
    incoming: Iterable[DeclaredAttack],
    book: Book,
    *,
    most_blows: int = MAX_BLOWS,
) -> Iterator[Need]:
    """One for each blow, or one for them all if an ability has more than `most_blows`."""
    names = Names({}, book)
    against = _against(fighter_key, declaration, incoming, names)
    for need in (*_own(declaration, names), *against):
        blows = names.definition(need.step.use).blows
        if 1 < blows <= most_blows:
            yield from (need._replace(blow=blow) for blow in range(1, blows + 1))
        else:
            yield need


def _own(declaration: Declaration, names: Names) -> Iterator[Need]:
    for step in declaration.all_steps():
        for purpose, dice in dice_in_play(names.definition(step.use), names.book.rules).items():
            if purpose != "against":
                yield Need(step, purpose, dice)


def _against(
    fighter_key: str, declaration: Declaration, incoming: Iterable[DeclaredAttack], names: Names
) -> Iterator[Need]:
    book = names.book
    for attack in incoming:
        defence = defence_against(attack, declaration, book) if can_be_met(attack, book) else None
        met_by = names.definition(defence.use) if defence else None
        thrown = dice_in_play(names.definition(attack.step.use), book.rules, met_by)
        if dice := thrown.get("against"):
            yield Need(attack.step, "against", dice, fighter_key)
