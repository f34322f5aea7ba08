from apps.engine import state
from apps.engine.document import Definitions, Fighter, StateChange

BOOK = Definitions.model_validate(
    {
        "rules": {"system": "turns"},
        "abilities": {"potion": {"uses": 2}, "punch": {}},
        "conditions": {"hale": {"modifiers": {"max_health": 5}}, "asleep": {"incapacitates": True}},
    }
)
HALE = Fighter(health=15, conditions={"hale": None}, used={"potion": 3})


def test_the_maximum_counts_conditions():
    assert state.max_health(HALE, BOOK) == 15
    assert state.within_bounds(HALE, BOOK).health == 15


def test_health_falls_with_a_lifted_condition():
    changed = state.changed(HALE, StateChange(lifted=["hale"], conditions={"asleep": 1}))

    assert changed.conditions == {"asleep": 1}
    assert state.within_bounds(changed, BOOK).health == 10


def test_the_unconscious_are_unable_but_not_down():
    asleep = Fighter(conditions={"asleep": 2})

    assert state.is_unable(asleep, BOOK)
    assert not state.is_down(asleep, BOOK)


def test_uses_left_never_go_below_none():
    assert [state.uses_left(HALE, BOOK, each) for each in ("potion", "punch")] == [0, None]


def test_only_what_differs_is_news():
    change = StateChange(health=15, at=(1, 0), conditions={"hale": None}, lifted=["asleep"])

    assert state.only_news(change, HALE).to_json() == {"at": [1, 0]}
