"""Dice in a preview, which never rolls."""

from django.utils.translation import gettext as _

from apps import markup
from apps.rolls.models import Place
from apps.rolls.references import numbers_in
from apps.rolls.sight import SeenRoll, rolls_of, see_roll
from apps.rolls.wording import as_hearsay
from apps.scenes.viewer import Viewer


def with_tags_unrolled(source: str) -> str:
    def promise(tag: markup.DiceTag) -> str:
        words = _("%(roll)s, not rolled yet") % {"roll": f"{tag.label} {tag.formula}".strip()}
        return f"[i]({markup.literal(words)})[/i]"

    return markup.with_dice_replaced(
        source, {tag: promise(tag) for tag in markup.dice_tags(source)}
    )


def as_foreseen(narration: str, master: Viewer) -> str:
    """A narration for a preview of its result. No roll is bound to it until it is published."""
    narrated = rolls_of(master.scene).filter(place=Place.NARRATION, text_key="")
    waiting = (see_roll(master, roll) for roll in narrated)
    in_public = [
        SeenRoll(roll.number, is_veiled=True) if roll.is_secret else roll
        for roll in filter(None, waiting)
    ]
    return as_hearsay(with_tags_unrolled(narration), in_public)


def own_rolls_in(viewer: Viewer, source: str) -> list[SeenRoll]:
    cited = rolls_of(viewer.scene).filter(by=viewer.member, number__in=numbers_in(source))
    return [seen for roll in cited if (seen := see_roll(viewer, roll))]
