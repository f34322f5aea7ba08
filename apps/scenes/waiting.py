"""Who is still to post. These take rows that are already loaded, and make no queries."""

from collections.abc import Collection, Iterable

from apps.campaigns.models import Member
from apps.scenes.models import Fighter, Round, Scene


def awaited(round_: Round, fighters: Iterable[Fighter], posted: Collection[str]) -> list[Fighter]:
    """Those of `fighters` without a post, in the round's order. Nobody waits for the down."""
    by_key = {fighter.key: fighter for fighter in fighters}
    return [
        by_key[key]
        for key in round_.order
        if key in by_key and key not in posted and round_.opening[key]["health"] > 0
    ]


def to_move(
    scene: Scene, round_: Round, fighters: Iterable[Fighter], posted: Collection[str]
) -> list[Fighter]:
    """Those who are awaited and may post now. A covert fighter holds nobody up."""
    waiting = awaited(round_, fighters, posted)
    if not scene.takes_posts_in_turn:
        return waiting
    for place, fighter in enumerate(waiting):
        if fighter.key not in round_.covert:
            return waiting[: place + 1]
    return waiting


def is_played_by_masters(fighter: Fighter) -> bool:
    """True as well where the player stays on the forum, has left, or may no longer write."""
    player = fighter.controller
    return player is None or not (player.user_id and player.is_active and player.can_write)


def plays(member: Member, fighter: Fighter) -> bool:
    """A master may post for anyone, but is waited for only on behalf of these."""
    if is_played_by_masters(fighter):
        return member.is_master
    return fighter.controller_id == member.pk


def players_of(fighters: Collection[Fighter], masters: Iterable[Member]) -> set[Member]:
    """The members who write these fighters' posts."""
    players = {
        fighter.controller
        for fighter in fighters
        if fighter.controller and not is_played_by_masters(fighter)
    }
    if any(map(is_played_by_masters, fighters)):
        players.update(masters)
    return players
