import pytest

from apps.engine.document import (
    Ability,
    ClosingState,
    FighterRuling,
    ResponseRuling,
    Rulings,
    StepRuling,
)
from apps.reports.account import describe_ruling
from tests.reports.books import NAMES
from tests.reports.rounds import account_of, duel, step

EXAMPLES = [
    ("round", "length", 2.5, "the round lasts 2.5 s"),
    ("round", "stop_at", 0, "the round stops at 0 s"),
    ("steps", "outcome", "hit", "it hits"),
    ("steps", "damage", 0, "the damage is 0"),
    ("steps", "factor", 0.5, "half damage"),
    ("steps", "rolls", {"damage": [3, 5]}, "damage roll made elsewhere: 3 5"),
    ("steps", "blows", [{"blow": 2, "outcome": "hit"}], "it hits"),
    ("steps", "accuracy", 2, "accuracy +2"),
    ("steps", "evasion", -1, "evasion −1"),
    ("steps", "notice", "never", "it is never noticed"),
    ("steps", "notice", None, "left to the rules"),
    ("steps", "target", "bo", "the target is Bo"),
    ("steps", "waive", True, "the rules are waived"),
    ("steps", "as", {"damage": 2, "kind": "attack"}, "counts as an attack; damage 2"),
    ("responses", "priority", -1, "priority −1"),
    ("responses", "at", 1, "the circumstance comes about at 1 s"),
    ("responses", "at", None, "the circumstance never comes about"),
    ("fighters", "modifiers", {"evasion": -2, "armour": 1}, "armour +1, evasion −2"),
    ("fighters", "alert", False, "counts as off guard"),
    ("fighters", "after", {"health": 3}, "after the round, health is 3"),
    ("fighters", "after.health", 0, "after the round, health is 0"),
    ("fighters", "after.at", [1, 2], "after the round, the position is (1, 2)"),
    ("fighters", "after.conditions", {"poisoned": 1}, "after the round, Poisoned (1 round)"),
    ("fighters", "after.charging", None, "after the round, no charge"),
    ("fighters", "after.revealed", False, "after the round, can conceal intent"),
    ("fighters", "after.covert", True, "after the round, hidden from the players"),
    ("fighters", "after.used", {"mend": 2}, "after the round, uses spent: Mend 2"),
    ("fighters", "after.cooldowns", {}, "after the round, nothing is cooling down"),
    ("fighters", "after.pools", {"strength": 3}, "after the round, strength 3"),
    ("fighters", "after.items", {"gone": 2}, "after the round, Unknown item ×2"),
    ("fighters", "after.in_hand", [], "after the round, nothing in hand"),
    ("fighters", "after.fled", True, "after the round, flees the fight"),
    ("fighters", "after.status", "hurt", "after the round, status: hurt"),
    ("fighters", "after.note", "limps", "after the round, note: limps"),
]


def keys_of(model):
    return {field.alias or name for name, field in model.model_fields.items()}


@pytest.mark.parametrize(("scope", "key", "value", "text"), EXAMPLES)
def test_a_ruling_reads_as_words(scope, key, value, text):
    assert describe_ruling(key, value, NAMES, scope=scope) == text


def test_the_examples_have_every_key_of_a_ruling():
    scopes = {"steps": StepRuling, "responses": ResponseRuling, "fighters": FighterRuling}
    wanted = {(scope, key) for scope, model in scopes.items() for key in keys_of(model)}
    wanted |= {("round", key) for key in keys_of(Rulings) - set(scopes)}
    wanted |= {("fighters", f"after.{key}") for key in keys_of(ClosingState)}
    assert {(scope, key) for scope, key, *_ in EXAMPLES} == wanted


def test_every_key_of_a_rewritten_ability_is_told():
    ability = Ability.model_validate(
        {
            "slot": "short",
            "applies": [{"condition": "poisoned", "rounds": 2, "to": "self"}],
            "removes": ["shielded"],
            "focus": {"damage": 3},
            "scaling": [{"to": "damage", "stat": "strength", "per": 5}],
            "teleports": True,
        }
    )
    told = describe_ruling("as", ability.model_dump(mode="json"), NAMES, scope="steps").split("; ")
    assert len(told) == len(keys_of(Ability))
    assert {
        "takes short action",
        "brings Poisoned (2 rounds) to the user",
        "removes Shielded",
        "arcane focus damage +3 (1 turn)",
        "grows with strength × 1/5 (damage)",
        "teleports",
        "range: no",
    } <= set(told)


@pytest.mark.parametrize(
    ("plan", "priority", "ending"),
    [
        (["ritual"], 1, "priority 1 (it interrupts the action under way)"),
        (["ritual"], 0, "priority 0 (it waits for the action under way)"),
        ([], 1, "priority 1"),
    ],
)
def test_a_priority_says_what_came_of_it(plan, priority, ending):
    shield = {"id": "r", "when": {"event": "attack"}, "steps": [step("b2", "shield")]}
    document = duel(
        ada=[step("a1", "bolt", "bo")],
        bo={"steps": [step("b1", use) for use in plan], "responses": [shield]},
        rulings={"responses": {"r": {"priority": priority}}},
    )
    assert account_of(document)["ruling:r:priority"].text.endswith(ending)
