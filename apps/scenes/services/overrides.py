"""Letting a correction through to a fighter whom an adjustment held back from it."""

from collections.abc import Iterable

from apps.campaigns.models import Member
from apps.engine.document import StateChange
from apps.scenes.models import Adjustment, ChangeKind, Fighter
from apps.scenes.openings import rebuild_opening
from apps.scenes.overrides import Override, without
from apps.scenes.services.keeping import keep_again
from apps.scenes.services.locking import changing_posts_of, record_change


def drop_overrides(fighter: Fighter, by: Member, overrides: Iterable[Override]) -> int | None:
    """The rest of each adjustment stays. Gives the round's version that this made, if any."""
    parts = {each.adjustment.pk: each.change for each in overrides if each.fighter == fighter}
    with changing_posts_of(fighter.scene, [fighter], by=by) as scene:
        round_ = scene.current_round
        if round_ is None or not (adjustments := round_.adjustments.filter(pk__in=parts)):
            return None
        for adjustment in adjustments:
            _drop(adjustment, parts[adjustment.pk])
        rebuild_opening(round_)
        keep_again(scene, by)
        record_change(round_, ChangeKind.ADJUSTED, by, fighter.name)
        return round_.version


def _drop(adjustment: Adjustment, part: StateChange) -> None:
    adjustment.change = without(adjustment.change, part)
    if adjustment.change.model_fields_set:
        adjustment.save(update_fields=["changes"])
    else:
        adjustment.delete()
