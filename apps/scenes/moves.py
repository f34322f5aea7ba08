"""Whose move it is. Pages, notices, reminders and deadlines all ask here.

It works on rows that are already loaded. A new thing to wait for is a new `Task`, yielded by
`Moves.duties_of`; `apps.scenes.calls` then tells its member, and withdraws the call in time.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from itertools import takewhile
from typing import Protocol

from django.utils import timezone
from django.utils.functional import cached_property

from apps.campaigns.models import Member
from apps.scenes.models import Fighter, Round
from apps.scenes.waiting import awaited, can_act, is_played_by_masters, plays, share_a_player

# In place of a fighter's key: the time for those called to defend, after the last post.
DEFENCES = "defences"


class RoundPost(Protocol):
    """What matters here of a post, whose model is a layer above."""

    @property
    def fighter_id(self) -> int | None: ...
    @property
    def is_sent_back(self) -> bool: ...
    @property
    def edited_at(self) -> datetime | None: ...


class Task(Enum):
    REVISE = auto()  # a post that was sent back
    POST = auto()
    DEFEND = auto()  # against an attack that came after the fighter's post
    # The rest are the masters'.
    POST_LAST = auto()  # for their own fighters, the only ones left
    CLOSE = auto()
    PUBLISH = auto()
    HANDLE_DEADLINE = auto()


@dataclass(frozen=True)
class Duty:
    task: Task
    fighters: list[Fighter] = field(default_factory=list)


class Moves:
    """A round's moves among `fighters`. Leaving out a covert one changes nothing for the rest."""

    def __init__(
        self, round_: Round, fighters: Iterable[Fighter], posts: Iterable[RoundPost]
    ) -> None:
        self.round = round_
        by_key = {fighter.key: fighter for fighter in fighters}
        self._fighters = [by_key[key] for key in round_.order if key in by_key]
        by_id = {post.fighter_id: post for post in posts}
        self._posts = {each.key: by_id[each.pk] for each in self._fighters if each.pk in by_id}
        self.posted = {key for key, post in self._posts.items() if not post.is_sent_back}

    @cached_property
    def with_a_post(self) -> list[Fighter]:
        """Those whose post can be read, even if it was sent back."""
        return [each for each in self._fighters if each.key in self._posts]

    @cached_property
    def sent_back(self) -> list[Fighter]:
        if not self.round.scene.is_fight:
            return []
        return [each for each in self.with_a_post if each.key not in self.posted]

    @cached_property
    def awaited(self) -> list[Fighter]:
        """Those whom the round still waits for, in its order."""
        return [each for each in self._silent if each not in self.out_of_time]

    @cached_property
    def out_of_time(self) -> list[Fighter]:
        """Those whose turn ran out without a post."""
        if not self.round.scene.takes_posts_in_turn:
            return []
        return [each for each in self._silent if each.key in self.round.out_of_time]

    @cached_property
    def turn(self) -> Fighter | None:
        """Where posts come in turn order, whose turn it is. A covert fighter holds nobody up."""
        if not self.round.scene.takes_posts_in_turn:
            return None
        return next(iter(self._awaited_in_view), None)

    @cached_property
    def to_move(self) -> list[Fighter]:
        """Those who are awaited, and for whom nobody else has to post first."""
        if self.turn is None:
            return self.awaited
        return self.awaited[: self.awaited.index(self.turn) + 1]

    @cached_property
    def to_defend(self) -> list[Fighter]:
        """Those who may answer at once. They hold up no post, only the round's close."""
        if not (self.round.scene.is_fight and self.round.is_open):
            return []
        called = {call.defender for call in self.round.standing_calls if call.state == "open"}
        posted = (each for each in self._fighters if each.key in called & self.posted)
        return [each for each in posted if can_act(self.round, each.key)]

    @property
    def awaits_defences(self) -> bool:
        """As with posts, a covert fighter holds nobody up."""
        return any(each.key not in self.round.covert for each in self.to_defend)

    @property
    def timed(self) -> str:
        """What has a time of its own at present: a fighter's turn, the `DEFENCES`, or nothing."""
        if self.turn:
            return self.turn.key
        return DEFENCES if self.awaits_defences else ""

    @cached_property
    def on_the_clock(self) -> list[Fighter]:
        """Those whom the deadline concerns. The covert get no time of their own: it would show."""
        turn = self.turn
        if turn is None:
            return [*self.awaited, *self.to_defend]
        in_a_row = list(takewhile(lambda each: share_a_player(each, turn), self._awaited_in_view))
        return [each for each in self.awaited if each in in_a_row or each.key in self.round.covert]

    def duties_of(self, member: Member) -> Iterator[Duty]:
        """All that the round asks of the member now, the most pressing first."""
        if not (self.round.scene.is_fight and member.is_active):
            return
        if own := [each for each in self.sent_back if plays(member, each)]:
            yield Duty(Task.REVISE, own)
        if own := [each for each in self._to_move_for(member) if self._is_new(each)]:
            is_last = member.is_master and all(plays(member, each) for each in self.awaited)
            yield Duty(Task.POST_LAST if is_last else Task.POST, own)
        if own := [each for each in self.to_defend if plays(member, each)]:
            yield Duty(Task.DEFEND, own)
        if member.is_master and (task := self._masters_task):
            yield Duty(task)

    @property
    def was_closed_late(self) -> bool:
        """Whether the passed deadline is still the latest news of a closed round."""
        expired_at = self.round.expired_at
        edits = (post.edited_at for post in self._posts.values() if post.edited_at)
        return expired_at is not None and all(edit <= expired_at for edit in edits)

    @property
    def _masters_task(self) -> Task | None:
        if self.round.is_closed:
            return None if self.sent_back else Task.PUBLISH
        if not self.awaited and all(map(is_played_by_masters, self.to_defend)):
            return Task.CLOSE
        if self.round.deadline and self.round.deadline <= timezone.now():
            return Task.HANDLE_DEADLINE
        return None

    @cached_property
    def _silent(self) -> list[Fighter]:
        if not (self.round.scene.is_fight and self.round.is_open):
            return []
        return awaited(self.round, self._fighters, self.posted)

    @property
    def _awaited_in_view(self) -> list[Fighter]:
        return [each for each in self.awaited if each.key not in self.round.covert]

    def _to_move_for(self, member: Member) -> list[Fighter]:
        """Every player is asked after each post, so none looks through all the fighters."""
        near = self.to_move if member.is_master else self._to_move_by_player.get(member.pk, [])
        return [each for each in near if plays(member, each)]

    @cached_property
    def _to_move_by_player(self) -> dict[int | None, list[Fighter]]:
        by_player = defaultdict(list)
        for fighter in self.to_move:
            by_player[fighter.controller_id].append(fighter)
        return by_player

    def _is_new(self, fighter: Fighter) -> bool:
        return fighter.key not in self._posts
