from apps.engine.document import Ability, Rules
from apps.engine.document.values import ConditionId, StatAmounts
from apps.ruleset.renaming import renamed

KEY_MAPS = {"stat": {"luck": "wit", "wit": "luck"}, "condition": {"wet": "soaked", "luck": "lucky"}}


def test_only_references_are_renamed_each_by_its_kind():
    spec = {
        "tags": ["wet"],
        "applies": [{"condition": "luck", "rounds": 2}],
        "scaling": [{"to": "heal", "stat": "luck"}, {"to": "heal", "stat": "strength"}],
    }

    assert renamed(Ability.model_validate(spec), KEY_MAPS) == {
        "tags": ["wet"],
        "applies": [{"condition": "lucky", "rounds": 2}],
        "scaling": [{"to": "heal", "stat": "wit"}, {"to": "heal", "stat": "strength"}],
    }


def test_two_keys_of_a_map_may_change_places():
    rules = Rules(system="turns", pace_modifiers={"fast": {"luck": 1, "wit": 2}})

    assert renamed(rules, KEY_MAPS)["pace_modifiers"] == {"fast": {"wit": 1, "luck": 2}}


def test_a_new_key_needs_only_its_type():
    class Richer(Ability):
        needs: ConditionId
        drains: StatAmounts

    ability = Richer(needs="wet", drains={"luck": 3})

    assert renamed(ability, KEY_MAPS) == {"needs": "soaked", "drains": {"wit": 3}}
