"""A scene's rolls as one viewer may know them, each with what became of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.urls import reverse
from django.utils.translation import gettext as _

from apps import markup
from apps.posts.models import Post
from apps.posts.sight import see_post
from apps.rolls.models import Place, Roll, narration_key
from apps.rolls.references import numbers_in
from apps.rolls.sight import SeenRoll, load_rolls_in, rolls_of, see_roll
from apps.rolls.wording import marked_line, trace
from apps.scenes.models import Result
from apps.scenes.viewer import Viewer


@dataclass(frozen=True)
class ListedRoll:
    roll: SeenRoll
    place: Place
    round_number: int | None
    # Empty for a roll that stands in its text.
    fate: str = ""
    url: str = ""
    # It was never posted, or its post was deleted.
    is_stray: bool = False


def stray_rolls(viewer: Viewer) -> str:
    """BBCode for the copy of a whole fight, in which no text would show them."""
    return "\n".join(
        f"{markup.literal(each.roll.speaker or each.roll.roller)}, {each.fate}: "
        + marked_line(replace(each.roll, is_in_text=True))
        for each in listed_rolls(viewer, list(rolls_of(viewer.scene)))
        if each.is_stray and each.place != Place.TALK
    )


def listed_rolls(viewer: Viewer, rolls: Sequence[Roll]) -> list[ListedRoll]:
    if not rolls:
        return []
    posts = viewer.scene.posts.filter(key__in=[roll.text_key for roll in rolls])
    posts_by_key = {post.key: post for post in posts.select_related("round", "author", "character")}
    load_rolls_in(viewer, posts_by_key)
    narrations = _narrations(viewer) if any(each.place == Place.NARRATION for each in rolls) else {}
    found = []
    for roll in rolls:
        if seen := see_roll(viewer, roll):
            listed = ListedRoll(seen, Place(roll.place), roll.round.number if roll.round else None)
            if post := posts_by_key.get(roll.text_key):
                found.append(_in_a_post(viewer, listed, post))
            elif result := narrations.get(roll.text_key):
                found.append(_in_a_narration(viewer, listed, result))
            else:
                found.append(_unposted(listed))
    return found


def _in_a_post(viewer: Viewer, listed: ListedRoll, post: Post) -> ListedRoll:
    """A roll may be in the open while the post that took it in is sealed, or a covert's."""
    seen = see_post(viewer, post, post.round)
    roll = seen and next((each for each in seen.rolls if each.number == listed.roll.number), None)
    if not roll:
        return _unposted(listed)
    fate = _("its post was deleted") if post.is_deleted else trace(roll)
    url = reverse("post", args=[viewer.scene.key, post.key])
    return replace(listed, roll=roll, fate=fate, url=url, is_stray=post.is_deleted)


def _in_a_narration(viewer: Viewer, listed: ListedRoll, result: Result) -> ListedRoll:
    # A secret one stood in hidden text, which has become a private addition.
    is_cited = listed.roll.is_secret or listed.roll.number in numbers_in(result.narration)
    roll, number = replace(listed.roll, is_in_text=is_cited), result.round.number
    url = reverse("round", args=[viewer.scene.key, number])
    return replace(listed, roll=roll, round_number=number, fate=trace(roll), url=url)


def _unposted(listed: ListedRoll) -> ListedRoll:
    return replace(listed, fate=_("not posted"), is_stray=True)


def _narrations(viewer: Viewer) -> dict[str, Result]:
    """The latest version of each."""
    results = Result.objects.filter(round__scene=viewer.scene).select_related("round")
    ordered = results.only("narration", "round__number").order_by("version")
    return {narration_key(result.round.number): result for result in ordered}
