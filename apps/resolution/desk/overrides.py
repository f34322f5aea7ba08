"""Warning of the adjustments that override a correction."""

from dataclasses import dataclass

from apps.resolution.playing import Play
from apps.scenes.models import Fighter
from apps.scenes.overrides import Override, overrides_in
from apps.scenes.record import describe_change


@dataclass(frozen=True)
class OverrideWarning:
    fighter: Fighter
    round_number: int
    # Such as "health set to 5".
    text: str


def overrides_at(play: Play) -> list[Override]:
    """Both a correction's desk and that of the round after it have them."""
    open_round = play.round.scene.current_round
    if play.corrects is None:
        return overrides_in(play.round)
    if open_round is None or open_round.number != play.round.number + 1:
        return []
    return overrides_in(open_round, draft=play.outcome.fighters)


def override_warnings(play: Play) -> list[OverrideWarning]:
    by_fighter: dict[Fighter, list[str]] = {}
    for each in overrides_at(play):
        words = describe_change(each.change, each.adjustment.round)
        by_fighter.setdefault(each.fighter, []).append(words)
    number = play.round.number + 1 if play.corrects else play.round.number
    return [OverrideWarning(each, number, "; ".join(texts)) for each, texts in by_fighter.items()]
