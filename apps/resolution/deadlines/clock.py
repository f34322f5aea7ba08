"""A round's clock as a value, and the sums on it. Nothing here touches the database."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.utils import timezone

from apps.scenes.models import Round

LONGEST_WARNING = timedelta(hours=24)
LEAST_BETWEEN_REMINDERS = timedelta(hours=12)
# Two clicks on one button come closer together than this, and two typed times never do.
_A_MOMENT = timedelta(seconds=30)


@dataclass(frozen=True)
class Clock:
    """Running towards a deadline, paused with some time left, or neither."""

    deadline: datetime | None = None
    paused_with: timedelta | None = None

    @classmethod
    def of(cls, round_: Round) -> "Clock":
        return cls(round_.deadline, round_.paused_with)

    def extended(self, by: timedelta) -> "Clock":
        """From now, if the deadline has passed. Days keep the hour in the active time zone."""
        if self.paused_with is not None:
            return Clock(paused_with=self.paused_with + by)
        now = timezone.now()
        start = max(self.deadline or now, now).astimezone(UTC)
        # Python adds to a local time by the wall clock, and to UTC by the time that passes.
        end = timezone.localtime(start) + by if by.days else start + by
        return Clock(end.astimezone(UTC))

    def paused(self) -> "Clock":
        if self.deadline is None:
            return self
        return Clock(paused_with=max(self.deadline - timezone.now(), timedelta(0)))

    def resumed(self) -> "Clock":
        return self if self.paused_with is None else Clock(timezone.now() + self.paused_with)

    def is_about(self, other: "Clock") -> bool:
        if self.deadline and other.deadline:
            return abs(self.deadline - other.deadline) < _A_MOMENT
        if self.paused_with is not None and other.paused_with is not None:
            return abs(self.paused_with - other.paused_with) < _A_MOMENT
        return self == other


def is_time_to_remind(round_: Round, now: datetime) -> bool:
    """With a quarter of the round's or the turn's time left, or a day.

    A deadline that was put off a little, or a reopened round, brings no second reminder.
    """
    if not round_.is_open or round_.deadline is None:
        return False
    began_at = (round_.turn and round_.turn_began_at) or round_.opened_at
    due = round_.deadline - min((round_.deadline - began_at) / 4, LONGEST_WARNING)
    is_news = round_.reminded_at is None or due - round_.reminded_at >= LEAST_BETWEEN_REMINDERS
    return is_news and due <= now < round_.deadline


def has_run_out(round_: Round, now: datetime) -> bool:
    is_pending = round_.is_open and round_.expired_at is None
    return is_pending and round_.deadline is not None and round_.deadline <= now
