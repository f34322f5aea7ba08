"""What a master, and what time itself, does to a deadline. Nothing here publishes."""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _

from apps.accounts.zones import zone_names
from apps.campaigns.models import Member
from apps.common.errors import RefusedError, StaleError
from apps.notifications.models import NoticeKind
from apps.resolution.deadlines.clock import Clock, has_run_out, is_time_to_remind
from apps.resolution.services.closing import close_round
from apps.scenes.models import DeadlinePolicy, Fighter, Scene
from apps.scenes.moves import Moves
from apps.scenes.notices import tell
from apps.scenes.selectors import moves_in
from apps.scenes.services.locking import changing, round_in_play
from apps.scenes.turn_clock import is_timing_the_turn
from apps.scenes.waiting import plays


def set_clock(scene: Scene, wanted: Clock, *, seen: Clock, round_number: int) -> None:
    """`wanted` is worked out from the clock that the master saw, so two clicks extend once."""
    with changing(scene) as scene:
        round_ = round_in_play(scene, round_number)
        current = Clock.of(round_)
        if current.is_about(wanted):
            return
        if current != seen:
            raise StaleError(_("The deadline was changed after you opened this page."))
        if wanted.paused_with is not None and not wanted.paused_with:
            raise RefusedError(_("The deadline has passed. Give more time first."))
        round_.deadline, round_.paused_with = wanted.deadline, wanted.paused_with
        round_.expired_at = None
        round_.save(update_fields=["deadline", "paused_with", "expired_at"])


def remind(scene: Scene) -> None:
    with changing(scene, privately=True) as scene:
        round_, now = scene.current_round, timezone.now()
        if round_ is None or not is_time_to_remind(round_, now):
            return
        round_.reminded_at = now
        round_.save(update_fields=["reminded_at"])
        silent = _players_of(moves_in(round_).on_the_clock, scene)
        present = [member for member in silent if not _is_away(member, now)]
        tell(present, NoticeKind.REMINDER, round_, occasion=_occasion(now))


def expire(scene: Scene) -> None:
    """Apply the scene's policy, once for each deadline."""
    with changing(scene) as scene:
        round_, now = scene.current_round, timezone.now()
        if round_ is None or not has_run_out(round_, now):
            return
        moves = moves_in(round_)
        if not is_timing_the_turn(moves):
            return  # The deadline was not this turn's, which now gets its own time.
        round_.expired_at = now
        round_.save(update_fields=["expired_at"])
        if scene.deadline_policy != DeadlinePolicy.CLOSE:
            return
        if _has_turns_to_come(moves):
            _pass_the_turn(moves, now)
        else:
            close_round(scene, None, round_number=round_.number)


def _has_turns_to_come(moves: Moves) -> bool:
    """After the last post, those who are called to defend get a time of their own."""
    if moves.turn is None:
        return False
    return len(moves.on_the_clock) < len(moves.awaited) or moves.awaits_defences


def _pass_the_turn(moves: Moves, now: datetime) -> None:
    round_ = moves.round
    late = [each for each in moves.on_the_clock if each.key not in round_.covert]
    round_.out_of_time += [each.key for each in late]
    round_.save(update_fields=["out_of_time"])
    tell(_players_of(late, round_.scene), NoticeKind.OUT_OF_TIME, round_, occasion=_occasion(now))


def _players_of(fighters: list[Fighter], scene: Scene) -> list[Member]:
    writers = scene.campaign.members.writers().select_related("user")
    return [member for member in writers if any(plays(member, each) for each in fighters)]


def _is_away(member: Member, now: datetime) -> bool:
    if member.user is None:
        return False
    zone = member.user.time_zone if member.user.time_zone in zone_names() else "UTC"
    return member.user.is_away(timezone.localdate(now, ZoneInfo(zone)))


def _occasion(now: datetime) -> str:
    return str(now.timestamp())
