"""A pasted post that awaits the master's confirmation, and its place in the form's data.

The open card's fields stand in the form under the composer's own names, so that one set of
templates and buttons serves both pages. Each other card's are packed into one hidden field.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from django.http import QueryDict
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from apps.posts.composer.controls import TRIED
from apps.posts.composer.kinds.base import no_data
from apps.posts.composer.stored import as_data, as_fields
from apps.posts.services.drafts import Fields
from apps.posts.services.pasting import Original
from apps.posts.step_ids import TOKEN, new_token
from apps.threads import MAX_NAME_LENGTH, Notice

MAX_CARDS = 60
LEFT_OUT = "-"

_PREFIX = "paste-"
_CARDS, _OPEN = f"{_PREFIX}cards", f"{_PREFIX}open"
_OF_THE_PAGE = ("round", "once", TRIED)
_FIELDS = TypeAdapter(Fields)


class Reason(StrEnum):
    """Why a post was left out without the master's asking."""

    NOBODY = auto()
    OLD = auto()
    SUPERSEDED = auto()
    HAS_POSTED = auto()
    EDITED = auto()


class Origin(BaseModel):
    author: str = Field("", max_length=MAX_NAME_LENGTH, pattern="^[^\0]*$")
    # Several, once posts are joined.
    originals: list[Original] = []
    notices: list[Notice] = []
    reason: Reason | None = None
    # The key of the fighter whose actions were looked for in the text.
    read_for: str = ""


@dataclass(eq=False)
class Card:
    origin: Origin
    data: QueryDict = field(default_factory=no_data)
    # A fighter's key, LEFT_OUT, or nothing while the master has yet to say.
    choice: str = ""
    token: str = field(default_factory=new_token)
    is_open: bool = False

    @property
    def prose(self) -> str:
        return self.data.get("prose", "")

    @property
    def choice_name(self) -> str:
        return f"{_PREFIX}fighter-{self.token}"

    def leave_out(self, reason: Reason) -> None:
        self.choice, self.origin.reason = LEFT_OUT, reason

    def hidden_fields(self) -> list[tuple[str, str]]:
        packed = _FIELDS.dump_json(as_fields(self.data)).decode()
        return [
            (_CARDS, self.token),
            (f"{_PREFIX}origin-{self.token}", self.origin.model_dump_json()),
            (_OPEN, self.token) if self.is_open else (f"{_PREFIX}fields-{self.token}", packed),
        ]


def cards_in(data: QueryDict) -> list[Card]:
    tokens = dict.fromkeys(filter(TOKEN.fullmatch, data.getlist(_CARDS)))
    return [_card(data, token) for token in list(tokens)[:MAX_CARDS]]


def with_cards(data: QueryDict, cards: list[Card]) -> QueryDict:
    """The form's data as a browser would send it, were the page drawn with these cards."""
    drawn = next((card.data.copy() for card in cards if card.is_open), no_data())
    for card in cards:
        for name, value in [*card.hidden_fields(), (card.choice_name, card.choice)]:
            drawn.appendlist(name, value)
    for name in _OF_THE_PAGE:
        drawn.pop(name, None)
        if name in data:
            drawn[name] = data.get(name, "")
    return drawn


def _card(data: QueryDict, token: str) -> Card:
    try:
        origin = Origin.model_validate_json(data.get(f"{_PREFIX}origin-{token}", ""))
    except ValidationError:
        origin = Origin()
    card = Card(origin, token=token, is_open=data.get(_OPEN) == token)
    card.choice = data.get(card.choice_name, "")
    fields = (
        as_fields(data) if card.is_open else _unpacked(data.get(f"{_PREFIX}fields-{token}", ""))
    )
    card.data = as_data({name: values for name, values in fields.items() if _is_a_cards(name)})
    return card


def _unpacked(packed: str) -> Fields:
    try:
        return _FIELDS.validate_json(packed)
    except ValidationError:
        return {"prose": [packed]}


def _is_a_cards(name: str) -> bool:
    return name not in _OF_THE_PAGE and not name.startswith(_PREFIX)
