import pytest

from apps.engine.document import Ability
from apps.ruleset.aiming import reaches_others


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        ({"heal": 3}, True),
        ({"heal": 3, "range": 0}, False),
        ({"scaling": [{"to": "heal", "stat": "wisdom"}]}, True),
        ({"applies": [{"condition": "shielded", "to": "self"}]}, False),
        ({"applies": [{"condition": "shielded"}]}, True),
    ],
)
def test_whether_an_ability_can_be_aimed_at_another(spec, expected):
    assert reaches_others(Ability.model_validate(spec)) is expected
