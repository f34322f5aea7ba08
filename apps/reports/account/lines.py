"""What an account is made of."""

from dataclasses import dataclass
from typing import Literal

Reveals = Literal["", "numbers", "stats", "health", "pools", "items"]
LineKind = Literal["action", "response", "movement", "state", "ruling", "round"]


@dataclass(frozen=True, slots=True)
class Reason:
    """A part of a line's "why". A scene that hides what it `reveals` leaves it out."""

    text: str
    rule: str
    reveals: Reveals = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Gist:
    """What a line comes to, for summaries. It tells nothing that the line's `brief` doesn't.

    The `doer` does the `action` to the `target`, which may be itself. A condition's tick has no
    doer, and a fall or a flight no action. `health` and `effects` are what came to the target.
    """

    doer: str
    action: str
    target: str
    verdict: str = ""
    notes: tuple[str, ...] = ()
    health: float = 0
    effects: tuple[str, ...] = ()
    on_doer: tuple[str, ...] = ()

    @property
    def matter(self) -> tuple[str, str, str]:
        """Gists in a row that have one matter, as the blows of an attack do, are told as one."""
        return self.doer, self.action, self.target


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    """One line of the account.

    `key` stays the same when the round is played again with other rulings. `fighters` are all
    whom the line names or gives away, the one it is about first. `brief` is `text` without the
    compared numbers. Neither has anyone's remaining health.
    """

    key: str
    kind: LineKind
    text: str
    brief: str
    fighters: tuple[str, ...] = ()
    step: str | None = None
    response: str | None = None
    # Whom this line of a step is about, and which blow on that fighter.
    target: str | None = None
    blow: int = 1
    outcome: str = ""
    masters_only: bool = False
    # A scene that hides this leaves the whole line out.
    reveals: Reveals = ""
    why: tuple[Reason, ...] = ()
    # None if the line doesn't matter to a summary.
    gist: Gist | None = None
    # A ruling that only gives faces, which its action's own lines show as well.
    is_a_repeat: bool = False
    # How both texts start, and how a ruling's end if it has a reason.
    opening: str = ""
    ending: str = ""
