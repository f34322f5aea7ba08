"""What a poll must bring to a page, when only the current round's posts have changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.utils.crypto import salted_hmac

from apps.common.keys import key_from
from apps.posts.models import Post
from apps.posts.paging import MOST_OF_THE_CURRENT_ROUND
from apps.rolls.sight import load_rolls_in, see_rolls_in
from apps.scenes.defences import defences_among
from apps.scenes.models import Round
from apps.scenes.stamps import setting_of
from apps.scenes.viewer import Viewer


@dataclass(frozen=True)
class Shown:
    """What a page has of a fight. Its polls send this back, so the server remembers nothing."""

    # A digest of all but the texts of the current round's posts.
    setting: str
    # How many of those posts the page leaves out, and the versions of the rest.
    folded: int
    versions: tuple[int, ...]

    @classmethod
    def of(cls, viewer: Viewer, round_: Round, known: Sequence[Post], folded: int) -> Self:
        posts = known[folded:]
        load_rolls_in(viewer, (post.key for post in posts))
        versions = tuple(_version_seen(viewer, post) for post in posts)
        return cls(_setting(viewer, round_, known), folded, versions)

    @classmethod
    def read(cls, text: str) -> Self | None:
        setting, *numbers = text.split("-")
        try:
            folded, *versions = map(int, numbers)
        except ValueError:
            return None
        return cls(setting, folded, tuple(versions))

    def __str__(self) -> str:
        return "-".join(map(str, [self.setting, self.folded, *self.versions]))


@dataclass(frozen=True)
class News:
    edited: list[Post]
    added: list[Post]
    # What the page has once it has these.
    shown: Shown


def news_since(before: Shown, viewer: Viewer, round_: Round, known: Sequence[Post]) -> News | None:
    """None if more than a few posts have changed, so that the page must be drawn again."""
    now = Shown.of(viewer, round_, known, before.folded)
    if now.setting != before.setting or len(known) < before.folded + len(before.versions):
        return None
    posts = known[before.folded :]
    added = list(posts[len(before.versions) :])
    if len(added) > MOST_OF_THE_CURRENT_ROUND:
        return None
    versions = zip(posts, before.versions, now.versions, strict=False)
    return News([post for post, old, new in versions if old != new], added, now)


def _version_seen(viewer: Viewer, post: Post) -> int:
    """A post can take in a roll, or have one attached, with no edit. Each term only ever grows."""
    rolls = see_rolls_in(viewer, post.key, "")
    return post.version + len(rolls) + sum(roll.is_attached for roll in rolls)


def _setting(viewer: Viewer, round_: Round, known: Sequence[Post]) -> str:
    """Made of what this viewer may know, and keyed, so that hidden numbers can't be guessed at."""
    fighters = [
        (each.key, each.name, each.controller_id, round_.opening[each.key])
        for each in viewer.fighters_in(round_)
    ]
    sent_back = [(post.key, post.sent_back_note) for post in known if post.is_sent_back]
    facts: list[object] = [setting_of(viewer.scene.stamp), viewer.member.role, fighters, sent_back]
    if defences_among(round_.book.abilities, round_.book):
        # A defence is told by the attack that it answers, so an edit can reword other posts.
        facts += [(post.key, post.version) for post in known if post.version > 1]
    return key_from(salted_hmac(__name__, repr(facts), algorithm="sha256").digest())
