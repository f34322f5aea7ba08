import hashlib
import re
from dataclasses import dataclass, replace
from enum import StrEnum, auto

# Tags with which a script on the board dresses the author as a character, for one post.
_MASK_TAGS = r"nick|nic|icon|ava|status|sta|sign|sgn|lz|fld\d"
_MASK = re.compile(
    rf"\[({_MASK_TAGS})\]((?>.*?(?=\[/?(?:{_MASK_TAGS})\])))\[/\1\]", re.IGNORECASE | re.DOTALL
)
_TAG = re.compile(r"\[/?[a-z*]+(?:=[^\[\]]*+)?\]", re.IGNORECASE)
_NOT_A_WORD = re.compile(r"\W+")

MAX_NAME_LENGTH = 90


class Notice(StrEnum):
    """What whoever pasted a post should be told."""

    SIGNATURE = auto()
    MASK = auto()
    CLOSED_SPOILER = auto()
    # Plain text shows where hidden text starts, but not where it ends.
    HIDDEN_TO_THE_END = auto()


class Problem(StrEnum):
    TOO_BIG = auto()
    TOO_COMPLEX = auto()
    NOT_A_PAGE = auto()


class UnreadableError(ValueError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


@dataclass(frozen=True)
class ForumPost:
    """`text` is BBCode. The rest is empty where the page didn't give it."""

    text: str
    author: str = ""
    # The name on the author's mask.
    nick: str = ""
    number: str = ""
    url: str = ""
    notices: frozenset[Notice] = frozenset()

    @property
    def speaker(self) -> str:
        return (self.nick or self.author)[:MAX_NAME_LENGTH]

    def unmasked(self) -> "ForumPost":
        masks = _MASK.findall(self.text)
        if not masks:
            return self
        nicks = [value for tag, value in masks if tag.lower() in ("nick", "nic")]
        return replace(
            self,
            text=_MASK.sub("", self.text).strip(),
            # An earlier one would be in a quotation.
            nick=" ".join(_TAG.sub("", nicks[-1]).split()) if nicks else "",
            notices=self.notices | {Notice.MASK},
        )


def digest_of(text: str) -> str:
    """The same for the same words, however they were formatted or copied."""
    words = _NOT_A_WORD.sub("", _TAG.sub("", text)).casefold()
    return hashlib.sha256(words.encode()).hexdigest()[:32]
