"""What a master, and what time itself, does to a deadline. Nothing here publishes."""

from datetime import datetime
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _

from apps.accounts.zones import zone_names
from apps.campaigns.models import Member
from apps.common.errors import RefusedError, StaleError
from apps.notifications.models import NoticeKind
from apps.posts.selectors import posted_keys
from apps.resolution.deadlines.clock import Clock, has_run_out, is_time_to_remind
from apps.resolution.services.closing import close_round
from apps.scenes.models import ChangeKind, DeadlinePolicy, Round, Scene
from apps.scenes.notices import masters_of, tell
from apps.scenes.services.locking import changing, round_in_play
from apps.scenes.waiting import awaited, players_of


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
        fighters = scene.fighters.select_related("controller__user")
        silent = players_of(awaited(round_, fighters, posted_keys(round_)), masters_of(scene))
        present = [member for member in silent if not _is_away(member, now)]
        tell(present, NoticeKind.REMINDER, round_, occasion=_occasion(now))


def expire(scene: Scene) -> None:
    """Apply the scene's policy, once for each deadline."""
    with changing(scene) as scene:
        round_, now = scene.current_round, timezone.now()
        if round_ is None or not has_run_out(round_, now):
            return
        round_.expired_at = now
        round_.save(update_fields=["expired_at"])
        if _was_reopened_late(round_):
            return
        if scene.deadline_policy == DeadlinePolicy.CLOSE:
            close_round(scene, None, round_number=round_.number)
        tell(masters_of(scene), NoticeKind.DEADLINE, round_, occasion=_occasion(now))


def _was_reopened_late(round_: Round) -> bool:
    """A master who reopens a round past its deadline wants it open."""
    return round_.changes.filter(kind=ChangeKind.REOPENED, made_at__gte=round_.deadline).exists()


def _is_away(member: Member, now: datetime) -> bool:
    if member.user is None:
        return False
    zone = member.user.time_zone if member.user.time_zone in zone_names() else "UTC"
    return member.user.is_away(timezone.localdate(now, ZoneInfo(zone)))


def _occasion(now: datetime) -> str:
    return str(now.timestamp())
