"""What a fight has done to each of its characters."""

from dataclasses import dataclass

from apps.characters.models import Character
from apps.engine.document import Fighter as State
from apps.engine.state import within_bounds
from apps.scenes.models import Adjustment, AdjustmentKind, Scene
from apps.scenes.openings import state_on_leaving


@dataclass(frozen=True)
class Aftermath:
    character: Character
    entered: State
    ended: State


def aftermaths(scene: Scene) -> list[Aftermath]:
    """From its first joining to its last state, since one who comes back is as it left."""
    round_ = scene.current_round
    if round_ is None:
        return []
    joinings = Adjustment.objects.filter(round__scene=scene, kind=AdjustmentKind.JOINED)
    first: dict[Character, State] = {}
    last: dict[Character, State | None] = {}
    for joining in joinings.select_related("fighter__character"):
        fighter = joining.fighter
        if fighter and fighter.character and fighter.is_one_of_a_kind:
            first.setdefault(fighter.character, joining.first_state)
            last[fighter.character] = round_.states.get(fighter.key) or state_on_leaving(fighter)
    definitions = round_.book.definitions
    return [
        Aftermath(
            character,
            # Under the sheet that it ended with: a maximum lowered by an edit is no wound.
            within_bounds(first[character].model_copy(update={"stats": ended.stats}), definitions),
            within_bounds(ended, definitions),
        )
        for character, ended in last.items()
        if ended
    ]


def usually_kept(scene: Scene) -> list[str]:
    """The keys that the master chose for this fight or, while it runs, for the campaign's last."""
    if scene.kept_keys is not None or scene.is_finished:
        return list(scene.kept_keys or [])
    chosen = Scene.objects.filter(
        campaign_id=scene.campaign_id, kept_keys__isnull=False, finished_at__isnull=False
    )
    return list(chosen.order_by("-finished_at").values_list("kept_keys", flat=True).first() or [])
