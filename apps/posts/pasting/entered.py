"""Telling whether a forum post is in the scene already."""

from dataclasses import dataclass
from enum import Enum, auto

from apps import markup
from apps.posts.models import PastedPost, PostKind
from apps.scenes.models import Round
from apps.threads import ForumPost, digest_of

# A shorter text, such as a bare "Shield", may well be written again.
_UNMISTAKABLE_LENGTH = 200
# Enough to cover any one page of a thread.
_TYPED_POSTS_COMPARED = 100


class Seen(Enum):
    NEVER = auto()
    THIS_ROUND = auto()
    EARLIER = auto()
    PERHAPS_EARLIER = auto()
    EDITED_SINCE = auto()


@dataclass(frozen=True)
class _Trace:
    digest: str
    fighter: str | None
    is_of_this_round: bool
    author: str = ""
    number: str = ""


class Entered:
    def __init__(self, round_: Round) -> None:
        pasted = PastedPost.objects.filter(post__scene=round_.scene).order_by("-pk")
        self._traces = [
            _Trace(digest, fighter, round_id == round_.pk, author, number)
            for digest, fighter, round_id, author, number in pasted.values_list(
                "digest", "post__fighter__key", "post__round", "author", "number"
            )
        ]
        typed = round_.scene.posts.filter(originals=None).exclude(kind=PostKind.CHAT)
        latest = typed.order_by("-pk").values_list("prose", "fighter__key", "round")
        self._traces += [
            _Trace(digest_of(prose), fighter, round_id == round_.pk)
            for prose, fighter, round_id in latest[:_TYPED_POSTS_COMPARED]
            if prose
        ]

    def seen(self, post: ForumPost, fighter_key: str) -> Seen:
        """By the board's number where both have one, and else by the words."""
        digest = digest_of(post.text)
        for trace in self._traces:
            if post.number and (trace.author, trace.number) == (post.speaker, post.number):
                if not trace.is_of_this_round:
                    return Seen.EARLIER
                return Seen.THIS_ROUND if trace.digest == digest else Seen.EDITED_SINCE
        # A stored post's prose has no hidden text.
        digests = {digest, digest_of(markup.take_hidden(post.text)[0])}
        is_unmistakable = len(post.text) >= _UNMISTAKABLE_LENGTH
        for trace in self._traces:
            is_another = bool(post.number and trace.number) or trace.digest not in digests
            if not is_another and (is_unmistakable or trace.fighter == fighter_key):
                if trace.is_of_this_round:
                    return Seen.THIS_ROUND
                return Seen.EARLIER if is_unmistakable else Seen.PERHAPS_EARLIER
        return Seen.NEVER
