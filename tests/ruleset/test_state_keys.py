"""Every key of a fighter's state is described, and is hidden unless its description says not."""

from apps.engine.document import ClosingState, Fighter, StateChange
from apps.ruleset.keys.state import OUTWARD_KEYS, STATE_KEYS


def test_every_key_is_described():
    assert STATE_KEYS.keys() == Fighter.model_fields.keys() | StateChange.model_fields.keys()


def test_every_key_that_can_be_set_has_its_words():
    keys = STATE_KEYS.values()
    assert {key.name for key in keys if key.adjusted} == StateChange.model_fields.keys()
    assert {key.name for key in keys if key.ruled} == ClosingState.model_fields.keys()


def test_every_key_that_can_be_ruled_has_its_fields():
    assert [key.name for key in STATE_KEYS.values() if key.ruled and not key.editor] == []


def test_a_key_that_gives_something_away_can_be_told_without_it():
    telling = [key for key in STATE_KEYS.values() if key.reveals]
    assert [key.name for key in telling if key.ruled and not key.ruled_vaguely] == []
    assert OUTWARD_KEYS.isdisjoint(key.name for key in telling)
