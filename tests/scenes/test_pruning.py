import pytest

from apps.engine.document import Step
from apps.scenes.models import Round
from apps.scenes.pruning import is_wasted

BOOK = {
    "rules": {"system": "turns"},
    "abilities": {
        "bolt": {"name": "Bolt", "spec": {"kind": "attack"}},
        "mend": {"name": "Mend", "spec": {"heal": 3}},
    },
    "conditions": {},
    "stats": {},
}
STATES = {"fallen": {"health": 0}, "standing": {"health": 4}}


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ({"use": "bolt", "target": "fallen"}, True),
        ({"use": "bolt", "target": "standing"}, False),
        ({"use": "bolt", "target": "fallen", "fallback": "standing"}, False),
        ({"use": "bolt", "target": "trigger"}, False),
        ({"use": "mend", "target": "fallen"}, False),
    ],
)
def test_only_an_attack_with_no_target_left_standing_is_wasted(step, expected):
    assert is_wasted(Step(id="a", **step), Round(rulebook=BOOK, opening=STATES)) is expected
