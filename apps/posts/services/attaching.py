"""A player's own roll as the dice of one action (G12), where the scene allows it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.common.text import fold
from apps.engine.document import Declaration, Step
from apps.engine.document.rulings import Rolled
from apps.engine.rolls import Thrown, dice_in_play
from apps.posts import rolls
from apps.posts.models import Post
from apps.posts.rolls import RollPlace
from apps.reports.names import Names
from apps.reports.ruling_keys import Aim, aimed
from apps.rolls.models import Roll
from apps.ruleset.book import Book
from apps.scenes.models import Fighter, Round

# The number of the roll for each place.
Attachments = Mapping[RollPlace, int]


class Need(NamedTuple):
    """The dice that a step throws for one purpose. `blow` is given if it has several."""

    step: Step
    purpose: Rolled
    blow: int | None
    dice: Thrown

    @property
    def place(self) -> RollPlace:
        return RollPlace(self.step.id, aimed(Aim(blow=self.blow), f"rolls.{self.purpose}"))

    def is_met_by(self, roll: Roll) -> bool:
        return _dice_of(roll) == [str(each) for each in self.dice]


def needs_of(declaration: Declaration, book: Book) -> Iterator[Need]:
    names = Names({}, book)
    for step in declaration.all_steps():
        ability = names.definition(step.use)
        blows = range(1, ability.blows + 1) if ability.blows > 1 else [None]
        for purpose, dice in dice_in_play(ability, book.rules).items():
            if purpose != "against":
                yield from (Need(step, purpose, blow, dice) for blow in blows)


def rolls_to_attach(round_: Round, fighter: Fighter) -> list[Roll]:
    """The fighter's in this round, attached or not. The account would give a secret one away."""
    if not round_.scene.has_rolls:
        return []
    return list(round_.rolls.filter(fighter=fighter, is_secret=False))


def tries_before(roll: Roll, among: Sequence[Roll]) -> list[Roll]:
    """The unused earlier rolls of the same dice for the same thing, which must be used first."""
    return [
        each
        for each in among
        if each.pk < roll.pk
        and not each.step
        and (_dice_of(each), fold(each.label)) == (_dice_of(roll), fold(roll.label))
    ]


def attach(
    declared: Declaration, round_: Round, fighter: Fighter, by: Member, chosen: Attachments
) -> None:
    """Under the scene's lock, once the post is saved."""
    own = rolls_to_attach(round_, fighter)
    needs = {need.place: need for need in needs_of(declared, round_.book)}
    taken = {RollPlace(roll.step, roll.ruling_key): roll.number for roll in own if roll.step}
    news = {place: number for place, number in chosen.items() if taken.get(place) != number}
    if not news:
        return
    if not round_.scene.takes_players_rolls:
        raise RefusedError(_("In this scene, rolls can’t be attached to actions."))
    if not round_.is_open:
        raise RefusedError(_("The round is closed. Only a master can reopen it."))
    if taken.keys() & news.keys() or len(set(news.values())) < len(news):
        raise RefusedError(_("A roll is attached to one action, once."))
    by_number = {roll.number: roll for roll in own}
    for place, number in news.items():
        roll = by_number.get(number)
        if roll is None or place not in needs or not needs[place].is_met_by(roll):
            raise RefusedError(_("That roll doesn’t have the dice of that action."))
        if roll.step:
            raise RefusedError(_("A roll is attached to one action, once."))
        if any(each.number not in news.values() for each in tries_before(roll, own)):
            raise RefusedError(
                _("You rolled the same before. The first roll is the one that counts.")
            )
        Roll.objects.filter(pk=roll.pk).update(step=place.step, ruling_key=place.key)
        faces: list[int | None] = [face.value for throw in roll.throws for face in throw.faces]
        rolls.keeper.offer(round_, by, place, faces, fighter.name)


def check_attached_stay(post: Post, round_: Round, fighter: Fighter, changed: Declaration) -> None:
    """Were the action changed, the engine would throw its dice anew."""
    before = {need.place for need in needs_of(post.declared or Declaration(), round_.book)}
    lost = before - {need.place for need in needs_of(changed, round_.book)}
    if lost and any(
        (roll.step, roll.ruling_key) in lost for roll in rolls_to_attach(round_, fighter)
    ):
        raise RefusedError(
            _("An action with a roll can’t be changed. Ask a master to send the post back.")
        )


def _dice_of(roll: Roll) -> list[str]:
    return [throw.dice for throw in roll.throws]
