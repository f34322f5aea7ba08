"""Who owes a post, and who writes it. `apps.scenes.moves` builds on these."""

from collections.abc import Collection, Iterable

from apps.campaigns.models import Member
from apps.engine.state import is_unable
from apps.scenes.models import Fighter, Round


def awaited(round_: Round, fighters: Iterable[Fighter], posted: Collection[str]) -> list[Fighter]:
    """Those of `fighters` without a post, in the round's order. Nobody waits for the unable."""
    silent = {fighter.key: fighter for fighter in fighters if fighter.key not in posted}
    return [silent[key] for key in round_.order if key in silent and can_act(round_, key)]


def can_act(round_: Round, fighter_key: str) -> bool:
    return not is_unable(round_.states[fighter_key], round_.book.definitions)


def share_a_player(one: Fighter, other: Fighter) -> bool:
    """Players who stay on the forum count apart, although the masters enter all their posts."""
    return one.controller_id == other.controller_id


def is_played_by_masters(fighter: Fighter) -> bool:
    """True as well where the player stays on the forum, has left, or may no longer write."""
    player = fighter.controller
    return player is None or not (player.user_id and player.is_active and player.can_write)


def plays(member: Member, fighter: Fighter) -> bool:
    """A master may post for anyone, but is waited for only on behalf of these."""
    if is_played_by_masters(fighter):
        return member.is_master
    return fighter.controller_id == member.pk
