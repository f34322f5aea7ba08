"""What a viewer may see of rolls. `SeenRoll` lists what is allowed, and no more."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from django.db.models import Prefetch, Q, QuerySet
from django.urls import reverse

from apps.engine.formulas import Throw
from apps.rolls.models import Place, Roll, narration_key
from apps.rolls.references import numbers_in
from apps.scenes.models import Round, Scene
from apps.scenes.sight import SeenResult
from apps.scenes.viewer import Viewer

# Nearly always, one of a scene's first few rolls is in the open.
FIRST_LOOK = 5


@dataclass(frozen=True)
class SeenRoll:
    number: int
    # Its text cites it, but it is not for this viewer, who gets none of what follows.
    is_veiled: bool = False

    roller: str = ""
    speaker: str = ""
    label: str = ""
    formula: str = ""
    throws: tuple[Throw, ...] = ()
    # None, and no readings, where it would give a hidden stat away.
    total: int | None = None
    readings: tuple[tuple[str, float], ...] = ()
    is_secret: bool = False
    is_attached: bool = False
    rolled_at: datetime | None = None
    # Empty for one who reads by a shared link.
    record_url: str = ""
    was_in_text: bool = False
    is_in_text: bool = False

    def without_words(self) -> "SeenRoll":
        """As a deleted post leaves it."""
        return replace(self, speaker="", label="")


def rolls_of(scene: Scene) -> QuerySet[Roll]:
    """Secret ones included. Where nobody rolls, this takes no query."""
    if not scene.has_rolls:
        return Roll.objects.none()
    rounds = Prefetch("round", Round.objects.defer("opening", "defaults"))
    return scene.rolls.select_related("by").prefetch_related(rounds)


def load_rolls_in(viewer: Viewer, text_keys: Iterable[str]) -> None:
    """All at once, so that `see_rolls_in` takes no query for any of these texts."""
    loaded = viewer.rolls_by_text
    if viewer.scene.has_rolls and (missing := set(text_keys) - loaded.keys()):
        loaded.update({key: [] for key in missing})
        for roll in rolls_of(viewer.scene).filter(text_key__in=missing):
            loaded[roll.text_key].append(roll)


def sees_any_roll(viewer: Viewer) -> bool:
    if viewer.is_master or not viewer.scene.has_rolls:
        return viewer.scene.has_rolls
    rolls = rolls_of(viewer.scene).filter(Q(is_secret=False) | Q(by_id=viewer.member.pk))
    looks = rolls[:FIRST_LOOK], rolls[FIRST_LOOK:]
    return any(see_roll(viewer, roll) for look in looks for roll in look)


def see_rolls_in(viewer: Viewer, text_key: str, shown: str, private: str = "") -> list[SeenRoll]:
    """Every roll that a text has had. `shown` and `private` are what the viewer reads of it."""
    load_rolls_in(viewer, [text_key])
    own: list[Roll] = viewer.rolls_by_text.get(text_key, [])
    cited = numbers_in(shown) | numbers_in(private) if own else set()
    seen = []
    for roll in own:
        if visible := see_roll(viewer, roll):
            seen.append(replace(visible, is_in_text=roll.number in cited))
        elif roll.number in cited:
            seen.append(SeenRoll(roll.number, is_veiled=True, is_in_text=True))
    return seen


def see_waiting_rolls(viewer: Viewer) -> list[SeenRoll]:
    """Those made ahead of a text, which none has taken in yet."""
    return see_rolls_in(viewer, "", "")


def see_narrated_rolls(viewer: Viewer, result: SeenResult) -> list[SeenRoll]:
    private = " ".join(whisper.text for whisper in result.whispers)
    return see_rolls_in(viewer, narration_key(result.round_number), result.narration_html, private)


def see_roll(viewer: Viewer, roll: Roll) -> SeenRoll | None:
    """None comes back if the viewer may not know of it."""
    is_own = viewer.is_master or viewer.is_member(roll.by_id)
    if not (is_own or _is_in_the_open(viewer, roll)):
        return None
    sees_sum = is_own or _sees_what_it_read(viewer, roll)
    # The master's characters are unknown until they have spoken.
    knows_speaker = is_own or roll.text_key or roll.fighter_id or not roll.by.is_master
    return SeenRoll(
        number=roll.number,
        roller=roll.by.name,
        speaker=roll.speaker if knows_speaker else "",
        label=roll.label,
        formula=roll.formula,
        throws=tuple(roll.throws),
        total=roll.total if sees_sum else None,
        readings=tuple(roll.values_read) if sees_sum else (),
        is_secret=roll.is_secret,
        is_attached=bool(roll.step),
        rolled_at=roll.rolled_at,
        record_url="" if viewer.share_token else reverse("rolls", args=[viewer.scene.key]),
        was_in_text=roll.was_in_text,
    )


def _is_in_the_open(viewer: Viewer, roll: Roll) -> bool:
    if roll.is_secret:
        return False
    if roll.place == Place.NARRATION:
        # It has a text once the result is published.
        return bool(roll.text_key)
    if roll.fighter_id is None:
        return True
    fighter = viewer.fighter_by_id(roll.fighter_id)
    if not (fighter and roll.round and viewer.sees(fighter.key, roll.round)):
        return False
    return viewer.commands(fighter) or roll.round.is_published or not viewer.scene.is_sealed


def _sees_what_it_read(viewer: Viewer, roll: Roll) -> bool:
    if roll.reads_secret_sheet:
        return False
    fighter, scene = viewer.fighter_by_id(roll.fighter_id), viewer.scene
    if fighter and viewer.commands(fighter):
        return True
    return (
        (scene.shows_stats or not roll.reads_stats)
        and (scene.shows_health or not roll.reads_health)
        and (scene.shows("pools") or not roll.reads_pools)
    )
