"""The ids of steps and responses. Rulings hang on them, so an edit keeps those that it can.

An id is the fighter's key, a token that follows a row of the form, and a digest of the deed.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping

from apps.common.fields import PLACES
from apps.common.keys import key_from, new_key
from apps.common.types import Json
from apps.engine.document import Declaration, Step, Trigger

_TOKEN_LENGTH = 8
TOKEN = re.compile(f"[a-z2-7]{{{_TOKEN_LENGTH}}}")
_WHAT = ("use", "for", "text", "when")
_WHOM = ("target", "also", "fallback")
_WHERE = ("to", "toward", "away", "metres")
_DEED = (*_WHAT, *_WHOM, *_WHERE)
# These count only when they are given, so that the ids issued without them stay the same.
_WITH_WHAT = ("spend", "items", "answers")
_DEED_LENGTH = 8
_ISSUED = re.compile(f"(?P<token>{TOKEN.pattern})([a-z2-7]{{{_DEED_LENGTH}}})?")


def new_token() -> str:
    return new_key()[:_TOKEN_LENGTH]


def token_of(stored_id: str) -> str:
    """An id that came from elsewhere, such as an import, gets a token of its own."""
    if issued := _ISSUED.fullmatch(stored_id.partition("-")[2]):
        return issued["token"]
    return _digest(stored_id, _TOKEN_LENGTH)


def name_of(token: str, step: Step | None = None, when: Trigger | None = None) -> str:
    """What an id is made from. A response, and each of its steps, comes with its `when`.

    It changes with what is done, when, to whom and where, so that a ruling on the old deed lapses.
    """
    given = (step.to_json() if step else {}) | ({"when": when.to_json()} if when else {})
    deed = [_as_a_form_shows(given.get(key)) for key in _DEED]
    deed += [{key: _as_a_form_shows(given[key])} for key in _WITH_WHAT if given.get(key)]
    return token + _digest(json.dumps(deed, sort_keys=True), _DEED_LENGTH)


def ids_by_name(declaration: Declaration) -> dict[str, str]:
    ids = {name_of(token_of(step.id), step): step.id for step in declaration.steps}
    for response in declaration.responses:
        ids[name_of(token_of(response.id), when=response.when)] = response.id
        ids |= {name_of(token_of(step.id), step, response.when): step.id for step in response.steps}
    return ids


def ids_in(declaration: Declaration) -> Iterator[str]:
    yield from (step.id for step in declaration.all_steps())
    yield from (response.id for response in declaration.responses)


def with_ids(written: Json, owner: str) -> Json:
    """A declaration's JSON with the ids that it lacks. The same JSON always gets the same ones."""
    completed = dict(written)
    for name in ("steps", "responses"):
        if isinstance(listed := written.get(name), list):
            completed[name] = [
                _with_id(each, owner, f"{written.get('id')} {name} {place}")
                for place, each in enumerate(listed)
            ]
    return completed


def _with_id(written: object, owner: str, place: str) -> object:
    if not isinstance(written, Mapping):
        return written
    token = _digest(place + json.dumps(written, sort_keys=True, default=str), _TOKEN_LENGTH)
    return with_ids({"id": f"{owner}-{token}", **written}, owner)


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
