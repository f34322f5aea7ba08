import pytest

from apps.engine.document import Ability, Definitions, Fighter, Rules, Step
from apps.engine.threats import threatened_by


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        ({"heal": 3}, True),
        ({"heal": 3, "range": 0}, False),
        ({"scaling": [{"to": "heal", "stat": "wisdom"}]}, True),
        ({"applies": [{"condition": "shielded", "to": "self"}]}, False),
        ({"applies": [{"condition": "shielded"}]}, True),
        ({"kind": "attack", "range": 0}, True),
        ({"pushes": 2}, True),
        ({"restores": {"mana": 2}}, True),
        ({"disarms": True}, True),
        ({"hands_over": True}, True),
        ({"commands": True}, True),
        ({"readies": 1}, False),
        ({"flees": True}, False),
        ({"summons": {"creature": "wolf"}, "range": 5}, False),
        ({"kind": "defence", "range": 5}, False),
        ({"kind": "defence", "defence": {"covers": True}}, True),
    ],
)
def test_whether_an_ability_can_be_aimed_at_another(spec, expected):
    assert Ability.model_validate(spec).reaches_others is expected


@pytest.mark.parametrize(
    ("spec", "aim", "expected"),
    [
        ({}, {"target": "bo", "fallback": "far"}, {"bo", "far"}),
        ({"max_targets": 2}, {"target": "bo", "also": ["ally"]}, {"bo", "ally"}),
        ({"radius": 5}, {"target": "bo"}, {"bo", "ally"}),
        ({"radius": 5, "spares": "side"}, {"to": [1, 0]}, {"bo"}),
    ],
)
def test_whom_an_attack_is_coming_at(spec, aim, expected):
    states = {
        "ada": Fighter(side="red"),
        "ally": Fighter(side="red", at=(1, 0)),
        "bo": Fighter(side="blue", at=(2, 0)),
        "far": Fighter(side="blue", at=(20, 0)),
    }
    abilities = {"bolt": Ability(kind="attack", **spec)}
    definitions = Definitions(rules=Rules(system="turns"), abilities=abilities)
    assert threatened_by(Step(id="s", use="bolt", **aim), "ada", states, definitions) == expected
