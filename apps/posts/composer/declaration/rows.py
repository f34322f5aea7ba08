"""The lists in a declaration form, and the buttons that change them.

A list is one repeated field of tokens, and each row's fields are named after its token. So a row
keeps its values, and its id in the round document, wherever it is moved.
"""

import hashlib
import json
import re

from django.http import QueryDict

from apps.common.fields import PLACES
from apps.common.keys import key_from, new_key
from apps.common.types import Json

PLAN = "steps"
RESPONSES = "responses"
# The parts that are unfolded, by their prefix.
SECTIONS = "sections"

_TOKEN_LENGTH = 8
_TOKEN = re.compile(f"[a-z2-7]{{{_TOKEN_LENGTH}}}")
_WHAT = ("use", "for", "text", "when")
_WHOM = ("target", "also", "fallback")
_WHERE = ("to", "toward", "away", "metres")
_DEED = (*_WHAT, *_WHOM, *_WHERE)
_DEED_LENGTH = 8
_ISSUED = re.compile(f"(?P<token>{_TOKEN.pattern})([a-z2-7]{{{_DEED_LENGTH}}})?")


def new_token() -> str:
    return new_key()[:_TOKEN_LENGTH]


def token_of(stored_id: str) -> str:
    """An id that came from elsewhere, such as an import, gets a token of its own."""
    if issued := _ISSUED.fullmatch(stored_id.partition("-")[2]):
        return issued["token"]
    return _digest(stored_id, _TOKEN_LENGTH)


def name_of(token: str, part: Json) -> str:
    """What a row's id is made from. A response's step comes with the response's `when`.

    It changes with what is done, when, to whom and where, so that a ruling on the old deed lapses.
    """
    deed = [_as_a_form_shows(part.get(key)) for key in _DEED]
    return token + _digest(json.dumps(deed, sort_keys=True), _DEED_LENGTH)


def _as_a_form_shows(value: object) -> object:
    """A deed is still the same after a trip through the database and the form."""
    match value:
        case int() | float():
            return round(float(value), PLACES)
        case list():
            return [_as_a_form_shows(each) for each in value]
        case dict():
            return {key: _as_a_form_shows(each) for key, each in value.items()}
    return value


def _digest(text: str, length: int) -> str:
    return key_from(hashlib.sha256(text.encode()).digest())[:length]


def ids_in(declaration: Json) -> dict[str, str]:
    """The ids of a stored declaration by `name_of`. Rulings hang on them, so edits keep them."""
    parts = list(declaration.get("steps", []))
    for response in declaration.get("responses", []):
        parts.append(response)
        parts += [step | {"when": response["when"]} for step in response.get("steps", [])]
    return {name_of(token_of(part["id"]), part): part["id"] for part in parts}


def steps_of(response: str) -> str:
    return f"{response}-{PLAN}"


def tokens_in(data: QueryDict, name: str) -> list[str]:
    return list(dict.fromkeys(filter(_TOKEN.fullmatch, data.getlist(name))))


def add_row(data: QueryDict, name: str) -> str:
    token = new_token()
    data.appendlist(name, token)
    return token


def rearrange(data: QueryDict, command: str) -> str:
    """Obey a button, such as `up:steps:<token>`. Returns the id of what should get the focus."""
    match command.split(":"):
        case ["add", name] if name == RESPONSES:
            response = add_row(data, name)
            add_row(data, steps_of(response))
            return f"id_{response}"
        case ["add", name] if name.endswith(PLAN):
            return f"id_{add_row(data, name)}"
        case ["unfold", section]:
            data.appendlist(SECTIONS, section)
            return f"id_{section}"
        case ["remove", name, token]:
            data.setlist(name, [each for each in data.getlist(name) if each != token])
            return f"unfold_{token}" if name == SECTIONS else f"add_{name}"
        case [("up" | "down") as way, name, token]:
            _shift(data, name, token, -1 if way == "up" else 1)
            return f"id_{token}"
    return ""


def _shift(data: QueryDict, name: str, token: str, places: int) -> None:
    tokens = tokens_in(data, name)
    if token in tokens:
        place = tokens.index(token)
        tokens.insert(max(place + places, 0), tokens.pop(place))
        data.setlist(name, tokens)
