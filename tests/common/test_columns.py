from apps.common.columns import Typed
from apps.engine.document import Fighter


class Row:
    states = Typed("opening", dict[str, Fighter])


def test_a_typed_value_follows_its_column():
    row = Row()
    row.opening = {"ada": {"health": 3}}
    assert row.states["ada"].health == 3

    row.opening = {"ada": {"health": 2}}
    assert row.states["ada"].health == 2


def test_only_the_keys_that_were_given_are_stored():
    row = Row()

    row.states = {"ada": Fighter(at=(1, 2), charging=None)}

    assert row.opening == {"ada": {"at": [1, 2], "charging": None}}
