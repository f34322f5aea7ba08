"""Keeping a scene's calls to act in step with whose move it is.

A call is a notice that exists for as long as its duty does. So no service says who is to be told:
each change to a scene ends in `update_calls`, which compares what is due with what is there.
"""

from collections import defaultdict
from collections.abc import Iterator

from django.utils import timezone

from apps.campaigns.models import Member
from apps.notifications.models import Notice, NoticeKind
from apps.notifications.services import calls_within, withdraw
from apps.scenes.moves import Duty, Moves, Task
from apps.scenes.notices import cause_of, causes_in, tell
from apps.scenes.selectors import masters_in
from apps.scenes.waiting import plays

KINDS = {
    Task.REVISE: NoticeKind.SENT_BACK,
    Task.POST: NoticeKind.YOUR_MOVE,
    Task.DEFEND: NoticeKind.DEFEND,
    Task.POST_LAST: NoticeKind.ONLY_YOURS,
    Task.CLOSE: NoticeKind.ALL_POSTED,
    Task.PUBLISH: NoticeKind.CLOSED,
    Task.HANDLE_DEADLINE: NoticeKind.DEADLINE,
}


def update_calls(moves: Moves, by: Member | None) -> None:
    """Tell those to whom the move has newly passed, and withdraw the calls that are over.

    The caller holds the scene's lock. `by` has just made the change, and needs no word of it.
    """
    round_ = moves.round
    due: dict[tuple[int | None, str, str], tuple[Member, NoticeKind, str]] = {
        (member.pk, kind, cause_of(round_, occasion)): (member, kind, occasion)
        for member in _concerned(moves)
        for duty in moves.duties_of(member)
        for kind, occasion in _calls_for(duty, moves)
    }
    over = []
    for call in calls_within(round_.scene.campaign_id, causes_in(round_.scene)):
        is_due = due.pop((call.member_id, call.kind, call.cause), None)
        if not (is_due or _still_reminds(call, moves)):
            over.append(call)
    withdraw(over)
    alike = defaultdict(list)
    for member, kind, occasion in due.values():
        alike[kind, occasion, member == by].append(member)
    for (kind, occasion, is_known), members in alike.items():
        tell(members, kind, round_, occasion=occasion, is_known=is_known)


def _concerned(moves: Moves) -> list[Member]:
    fighters = (*moves.sent_back, *moves.to_move, *moves.to_defend)
    players = (each.controller for each in fighters if each.controller)
    return [*dict.fromkeys(players), *masters_in(moves.round.scene)]


def _calls_for(duty: Duty, moves: Moves) -> Iterator[tuple[NoticeKind, str]]:
    """Each with its occasion, which sets it apart from an earlier call of its kind."""
    kind = KINDS[duty.task]
    match duty.task:
        case Task.REVISE | Task.DEFEND:
            yield from ((kind, fighter.key) for fighter in duty.fighters)
        case Task.POST if moves.round.scene.takes_posts_in_turn:
            yield kind, duty.fighters[-1].key
        case Task.PUBLISH if moves.was_closed_late:
            yield NoticeKind.DEADLINE, "closed"
        case _:
            yield kind, ""


def _still_reminds(call: Notice, moves: Moves) -> bool:
    """The clock sends a reminder, which holds while its member has a post to make in time."""
    round_, member = moves.round, call.member
    if member is None or not member.is_active:
        return False
    if call.kind != NoticeKind.REMINDER or not call.cause.startswith(cause_of(round_)):
        return False
    is_running = round_.deadline is not None and round_.deadline > timezone.now()
    return is_running and any(plays(member, each) for each in moves.on_the_clock)
