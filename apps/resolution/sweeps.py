from django.utils import timezone

from apps.common.background import Lane, survived, sweep
from apps.resolution.deadlines.clock import LONGEST_WARNING, has_run_out, is_time_to_remind
from apps.resolution.deadlines.services import expire, remind
from apps.scenes.models import Round, RoundState


@sweep(Lane.CLOCK)
def keep_deadlines() -> None:
    """This only picks the scenes. Each service looks again once it holds the scene's lock."""
    now = timezone.now()
    near = Round.objects.filter(
        state=RoundState.OPEN, expired_at=None, deadline__lte=now + LONGEST_WARNING
    )
    for round_ in near.select_related("scene").defer("opening").order_by("deadline"):
        with survived(f"the deadline of scene {round_.scene.key}"):
            if has_run_out(round_, now):
                expire(round_.scene)
            elif is_time_to_remind(round_, now):
                remind(round_.scene)
