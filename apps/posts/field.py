"""The field as a round stands: the fighters' cards, who is still to post, and the map."""

from dataclasses import dataclass
from hashlib import blake2s

from django.utils.safestring import SafeString

from apps.common.numbers import format_number
from apps.engine.events import ChargeLost
from apps.posts.selectors import posted_among
from apps.posts.thread import RoundRows
from apps.reports.maps import battle_map
from apps.reports.names import Names
from apps.reports.states import broken_charges
from apps.scenes.attacks import coming_at, open_attacks
from apps.scenes.defences import defences_among
from apps.scenes.moves import Moves
from apps.scenes.sight import SeenFighter, see_fighters, see_states, sees_pictures
from apps.scenes.viewer import Viewer
from apps.scenes.waiting import plays


@dataclass(frozen=True)
class Card:
    fighter: SeenFighter
    has_posted: bool
    is_awaited: bool
    is_out_of_time: bool
    broken_charge: str
    stats: str


@dataclass(frozen=True)
class Field:
    cards: list[Card]
    awaited: list[str]
    out_of_time: list[str]
    to_defend: list[str]
    # Whose turn it is, where posts come in turn order.
    turn: str
    # The keys of the viewer's own fighters that may post now.
    own_moves: list[str]
    # The key of one of the viewer's own fighters that is called to defend, if any is.
    own_defence: str
    map: SafeString

    @property
    def has_stats(self) -> bool:
        return any(card.stats for card in self.cards)


def see_field(viewer: Viewer, current: RoundRows, before: RoundRows | None) -> Field:
    round_ = current.round
    fighters, names = viewer.fighters_in(round_), viewer.names_in(round_)
    moves = Moves(round_, fighters, current.posts)
    awaited_keys = {fighter.key for fighter in moves.awaited}
    late_keys = {fighter.key for fighter in moves.out_of_time}
    broken = _broken_charges(viewer, before, names)
    cards = [
        Card(
            fighter=seen,
            has_posted=seen.key in moves.posted,
            is_awaited=seen.key in awaited_keys,
            is_out_of_time=seen.key in late_keys,
            broken_charge=broken.get(seen.key, ""),
            stats=_stats(seen, names),
        )
        for seen in see_fighters(viewer, round_, round_.states)
    ]
    return Field(
        cards=cards,
        awaited=[fighter.name for fighter in moves.awaited],
        out_of_time=[fighter.name for fighter in moves.out_of_time],
        to_defend=[fighter.name for fighter in moves.to_defend],
        turn=moves.turn.name if moves.turn else "",
        own_moves=[fighter.key for fighter in moves.to_move if viewer.commands(fighter)],
        own_defence=next((each.key for each in moves.to_defend if plays(viewer.member, each)), ""),
        map=battle_map(see_states(viewer, round_, round_.states), names)
        if round_.book.system.has("ground")
        else SafeString(),
    )


def phase_of(viewer: Viewer, current: RoundRows | None) -> str:
    """A digest of what the composer depends on, so that a poll can tell when it is outdated."""
    facts: list[object] = [viewer.scene.state]
    if current:
        round_ = current.round
        in_view = [fighter.key for fighter in viewer.fighters_in(round_)]
        own = {each.pk for each in viewer.fighters.values() if viewer.commands(each)}
        sent_back = [
            post.key for post in current.posts if post.is_sent_back and post.fighter_id in own
        ]
        facts += [round_.number, round_.state, in_view, sorted(own), sent_back]
        if viewer.scene.takes_posts_in_turn:
            posted = posted_among(viewer.fighters_in(round_), current.posts)
            calls = [call for call in round_.standing_calls if viewer.sees(call.defender, round_)]
            facts += [sorted(posted), round_.turn, calls]
        facts += _attacks_to_meet(viewer, current)
    return blake2s(repr(facts).encode(), digest_size=6).hexdigest()


def _attacks_to_meet(viewer: Viewer, current: RoundRows) -> list[str]:
    round_ = current.round
    if not defences_among(round_.book.abilities, round_.book):
        return []
    fighters = viewer.fighters_in(round_)
    by_id = {post.fighter_id: post for post in current.posts}
    declared = {each.key: by_id[each.pk].declared for each in fighters if each.pk in by_id}
    own = [each.key for each in fighters if plays(viewer.member, each)]
    return [each.step.id for each in coming_at(own, open_attacks(round_, declared), round_)]


def _broken_charges(viewer: Viewer, before: RoundRows | None, names: Names) -> dict[str, str]:
    if not (viewer.scene.rule_system.has("charges") and before and before.result):
        return {}
    if not sees_pictures(viewer, before.result):
        return {}
    broken = broken_charges(before.result.events_of(ChargeLost), names)
    return {key: text for key, text in broken.items() if viewer.sees(key, before.round)}


def _stats(fighter: SeenFighter, names: Names) -> str:
    named = sorted((names.stat(key), value) for key, value in fighter.stats.items())
    return " · ".join(f"{name}\u00a0{format_number(value)}" for name, value in named)
