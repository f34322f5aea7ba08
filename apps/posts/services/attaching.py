"""A player's own roll as the dice of one action (G12), where the scene allows it."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from apps.campaigns.models import Member
from apps.common.errors import RefusedError
from apps.common.text import fold
from apps.engine.document import Declaration
from apps.posts import rolls
from apps.posts.models import Post
from apps.posts.rolls import RollPlace
from apps.posts.throws import Need, needs_of
from apps.rolls.models import Roll
from apps.scenes.attacks import coming_at, posted_attacks
from apps.scenes.models import Fighter, Round

# The number of the roll for each place.
Attachments = Mapping[RollPlace, int]


def meets(roll: Roll, need: Need) -> bool:
    return _dice_of(roll) == [str(each) for each in need.dice]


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
    taken = {RollPlace(roll.step, roll.ruling_key): roll.number for roll in own if roll.step}
    news = {place: number for place, number in chosen.items() if taken.get(place) != number}
    if not news:
        return
    if not round_.scene.takes_players_rolls:
        raise RefusedError(_("In this scene, rolls can’t be attached to actions."))
    if not round_.is_open:
        raise RefusedError(_("The round is closed. Only a master can reopen it."))
    numbers = [*taken.values(), *news.values()]
    if taken.keys() & news.keys() or len(set(numbers)) < len(numbers):
        raise RefusedError(_("A roll is attached to one action, once."))
    needs, by_number = _needs(declared, round_, fighter), {roll.number: roll for roll in own}
    for place, number in news.items():
        roll = by_number.get(number)
        if roll is None or place not in needs or not meets(roll, needs[place]):
            raise RefusedError(_("That roll doesn’t have the dice of that action."))
        if any(each.number not in numbers for each in tries_before(roll, own)):
            message = _("You rolled the same before. The first roll is the one that counts.")
            raise RefusedError(message)
        _give_faces(roll, place, round_, by)


def check_attached_stay(post: Post, round_: Round, fighter: Fighter, changed: Declaration) -> None:
    """Were the action changed, the engine would throw its dice anew."""
    attached = [roll for roll in rolls_to_attach(round_, fighter) if roll.step]
    if not attached:
        return
    before = _needs(post.declared or Declaration(), round_, fighter)
    after = _needs(changed, round_, fighter)
    for roll in attached:
        place = RollPlace(roll.step, roll.ruling_key)
        is_in_use = place in before and meets(roll, before[place])
        if is_in_use and not (place in after and meets(roll, after[place])):
            message = _(
                "An action with a roll can’t be changed. Ask a master to send the post back."
            )
            raise RefusedError(message)


def _needs(declared: Declaration, round_: Round, fighter: Fighter) -> dict[RollPlace, Need]:
    incoming = coming_at([fighter.key], posted_attacks(round_), round_)
    return {need.place: need for need in needs_of(fighter.key, declared, incoming, round_.book)}


def _give_faces(roll: Roll, place: RollPlace, round_: Round, by: Member) -> None:
    Roll.objects.filter(pk=roll.pk).update(step=place.step, ruling_key=place.key)
    rolls.keeper.offer(round_, by, place, list(roll.face_values), roll.speaker)


def _dice_of(roll: Roll) -> list[str]:
    return [throw.dice for throw in roll.throws]
