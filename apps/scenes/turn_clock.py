"""Where posts come in turn order, each turn has its own time."""

from datetime import timedelta

from django.utils import timezone

from apps.scenes.models import Fighter, Round, Scene
from apps.scenes.moves import Moves

# For a deadline that was set by hand, in a scene without hours.
USUAL_TIME = timedelta(days=1)


def time_to_post(scene: Scene) -> timedelta:
    return timedelta(hours=scene.deadline_hours) if scene.deadline_hours else USUAL_TIME


def is_timing_the_turn(moves: Moves) -> bool:
    return moves.round.turn == moves.timed


def begin_turn_again(round_: Round, fighter: Fighter) -> None:
    """If the turn is this fighter's, `follow_the_turn` will take it for a new one."""
    if round_.turn == fighter.key:
        round_.turn = ""
        round_.save(update_fields=["turn"])


def follow_the_turn(moves: Moves) -> None:
    """Give a turn that has just begun its whole time. No deadline is ever brought forward."""
    if is_timing_the_turn(moves):
        return
    round_ = moves.round
    if not moves.timed:
        round_.turn = ""
        round_.save(update_fields=["turn"])
        return
    time, now = time_to_post(round_.scene), timezone.now()
    if round_.deadline:
        round_.deadline = max(round_.deadline, now + time)
    elif round_.paused_with is not None:
        round_.paused_with = max(round_.paused_with, time)
    round_.turn, round_.turn_began_at = moves.timed, now
    round_.reminded_at = round_.expired_at = None
    clock = ["deadline", "paused_with", "reminded_at", "expired_at"]
    round_.save(update_fields=["turn", "turn_began_at", *clock])
