"""The field as a round stands: the fighters' cards, who is still to post, and the map."""

from dataclasses import dataclass
from hashlib import blake2s

from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import ngettext

from apps.common.numbers import format_number
from apps.engine.events import ChargeLost
from apps.posts.paging import CROWD
from apps.posts.selectors import posted_among
from apps.posts.thread import RoundRows
from apps.reports.maps import battle_map
from apps.reports.names import Names
from apps.reports.states import broken_charges
from apps.scenes.attacks import coming_at, open_attacks
from apps.scenes.defences import defences_among
from apps.scenes.models import Fighter
from apps.scenes.moves import Moves
from apps.scenes.sight import SeenFighter, see_fighters, see_opening, sees_pictures
from apps.scenes.viewer import Viewer
from apps.scenes.waiting import plays

MOST_NAMES = 8


@dataclass(frozen=True)
class Move:
    """Where a fighter stands with its post."""

    key: str
    has_posted: bool
    is_awaited: bool
    is_out_of_time: bool


@dataclass(frozen=True)
class FighterCard:
    fighter: SeenFighter
    move: Move
    broken_charge: str
    stats: str


class Field:
    """Each part is worked out when it is asked for, since a poll needs few of them."""

    def __init__(self, viewer: Viewer, rounds: list[RoundRows], *, most_cards: int = CROWD) -> None:
        """`rounds` end with the current one. The one before it tells what broke a charge."""
        *earlier, current = rounds
        self._viewer, self._round, self._most_cards = viewer, current.round, most_cards
        self._before = earlier[-1] if earlier else None
        self.fighters = viewer.fighters_in(current.round)
        self._moves = Moves(current.round, self.fighters, current.posts)

    @cached_property
    def with_cards(self) -> list[Fighter]:
        """In a crowd, the viewer's own fighters and then the first of the rest."""
        own_first = sorted(self.fighters, key=lambda each: not plays(self._viewer.member, each))
        chosen = set(own_first[: self._most_cards])
        return [each for each in self.fighters if each in chosen]

    @property
    def is_crowd(self) -> bool:
        return len(self.fighters) > self._most_cards

    @cached_property
    def cards(self) -> list[FighterCard]:
        viewer, round_ = self._viewer, self._round
        names = viewer.names_in(round_)
        broken = _broken_charges(viewer, self._before, names)
        moves = {each.key: self.move_of(each) for each in self.with_cards}
        return [
            FighterCard(seen, moves[seen.key], broken.get(seen.key, ""), _stats(seen, names))
            for seen in see_fighters(viewer, round_, round_.states, only=moves)
        ]

    @cached_property
    def stats(self) -> list[tuple[str, str]]:
        return [(card.fighter.name, card.stats) for card in self.cards if card.stats]

    def move_of(self, fighter: Fighter) -> Move:
        moves = self._moves
        return Move(
            fighter.key,
            has_posted=fighter.key in moves.posted,
            is_awaited=fighter in moves.awaited,
            is_out_of_time=fighter in moves.out_of_time,
        )

    @cached_property
    def map(self) -> SafeString:
        viewer, round_ = self._viewer, self._round
        if not round_.book.system.has("ground"):
            return SafeString()
        return battle_map(see_opening(viewer, round_), viewer.names_in(round_))

    @property
    def awaited(self) -> str:
        return _listed(self._moves.awaited)

    @property
    def out_of_time(self) -> str:
        return _listed(self._moves.out_of_time)

    @property
    def to_defend(self) -> str:
        return _listed(self._moves.to_defend)

    @property
    def turn(self) -> str:
        """Whose turn it is, where posts come in turn order."""
        return self._moves.turn.name if self._moves.turn else ""

    @property
    def has_own_move(self) -> bool:
        return any(map(self._viewer.commands, self._moves.to_move))

    @property
    def own_defence(self) -> str:
        """The key of one of the viewer's own fighters that is called to defend, if any is."""
        called = self._moves.to_defend
        return next((each.key for each in called if plays(self._viewer.member, each)), "")


def _listed(fighters: list[Fighter]) -> str:
    names = ", ".join(fighter.name for fighter in fighters[:MOST_NAMES])
    if (more := len(fighters) - MOST_NAMES) <= 0:
        return names
    message = ngettext("%(names)s and %(count)s more", "%(names)s and %(count)s more", more)
    return message % {"names": names, "count": more}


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
