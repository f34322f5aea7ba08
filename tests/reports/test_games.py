"""The account of pools, items, checks and defences, and what each of its reasons gives away."""

import pytest

from apps.reports.account import without_repeats
from tests.reports.rounds import account_of, duel, step
from tests.reports.test_charts import as_text, chart_of

ROLLED = {"attack": "1d20 + @accuracy", "against": "10 + @target.evasion"}
CRITICAL = {"name": "Critical", "natural": [20, 20], "outcome": "hit", "factor": 2}


def game(ability, *, rules=None, ada=None, bo=None, ruling=None, **declarations):
    """Ada uses the ability on Bo, in Turns against monsters."""
    declarations = {"ada": [step("a1", "it", "bo")], **declarations}
    document = duel("turns", rulings={"steps": {"a1": ruling or {}}}, **declarations)
    document["rules"] |= {"mode": "pve", **(rules or {})}
    document["abilities"] = document["abilities"] | {"it": {"kind": "attack", **ability}}
    document["items"] = {"sword": {"held": True, "modifiers": {"accuracy": 2}}, "arrow": {}}
    fighters = document["fighters"]
    document["fighters"] = {
        "ada": fighters["ada"] | (ada or {}),
        "bo": fighters["bo"] | (bo or {}),
    }
    return document


def reasons(line):
    return {reason.text: reason.reveals for reason in line.why}


def test_a_critical_shows_its_dice_and_how_the_formulas_came_out():
    document = game(
        {"damage": "1d8 + @accuracy / 2"},
        rules={"check": ROLLED | {"degrees": [CRITICAL]}},
        ruling={"rolls": {"attack": [20], "damage": [3]}},
    )
    line = account_of(document)["step:a1"]

    assert line.brief == (
        "Ada → Bo · It: hit (Critical), health −7, attack roll 1d20: [20] (rolled elsewhere), "
        "damage roll 1d8: [3] (rolled elsewhere)"
    )
    assert reasons(line).items() >= {
        ("Attack: 1d20 + accuracy = [20] + 3 = 23.", "stats"),
        ("Damage 7: the ability 4, Critical ×2, armour −1.", "stats"),
        ("Damage (the ability): 1d8 + accuracy / 2 = [3] + 3 / 2 = 4.5 → 4.", "stats"),
    }


@pytest.mark.parametrize(
    ("check", "face", "told", "charted"),
    [
        ({"ties": "target"}, 11, "miss (attack 14 = defence 14)", "miss (14 = 14)"),
        (
            {"degrees": [{"name": "Saved", "margin": [None, 0], "outcome": "miss"}]},
            11,
            "miss (Saved, attack 14 = defence 14)",
            "miss (Saved, 14 = 14)",
        ),
        (
            {"against": 30, "degrees": [CRITICAL]},
            20,
            "hit (Critical, attack 23 < defence 30)",
            "hit (Critical, 23 < 30)",
        ),
    ],
)
def test_a_comparison_is_true_whatever_decided_the_blow(check, face, told, charted):
    document = game({}, rules={"check": ROLLED | check}, ruling={"rolls": {"attack": [face]}})

    assert told in account_of(document)["step:a1"].text
    assert as_text(chart_of(document))["Ada"] == [f"It → Bo: {charted}"]


@pytest.mark.parametrize(
    ("face", "why", "edited", "kept"),
    [
        (20, {}, [], []),
        (20, {("a1", "rolls.attack"): "Post 12"}, [], ["attack"]),
        (1, {}, [], ["damage"]),
        (20, {}, ["step:a1"], ["attack", "damage"]),
    ],
    ids=["shown by the blow", "with a reason", "of no effect", "beside a reworded line"],
)
def test_a_roll_made_elsewhere_is_a_ruling_only_where_that_tells_more(face, why, edited, kept):
    rolls = {"attack": [face], "damage": [3]}
    document = game({"damage": "1d8"}, rules={"check": ROLLED}, ruling={"rolls": rolls})
    lines = without_repeats(list(account_of(document, why).values()), edited=edited)

    assert {line.key for line in lines} == {
        "step:a1",
        *(f"ruling:a1:rolls.{each}" for each in kept),
    }


def test_health_and_pools_in_a_formula_are_told_apart_from_stats():
    document = game(
        {"accuracy": 9, "damage": "@left.mana - @target.health + 1"},
        rules={"pools": {"mana": {}}},
        ada={"stats": {"mana": 77}},
        bo={"health": 9},
    )
    told = reasons(account_of(document)["step:a1"])

    assert {reveals for text, reveals in told.items() if "77" in text} == {"pools"}
    assert told["In the formula, target.health = 9."] == "health"


def test_only_a_reason_about_items_names_what_is_carried():
    carrying = {"items": {"sword": 1, "arrow": 14}, "in_hand": ["sword"]}
    line = account_of(game({"consumes": {"arrow": 1}}, ada=carrying))["step:a1"]

    assert "Sword" not in line.text
    assert {reveals for text, reveals in reasons(line).items() if "Sword" in text} == {"items"}
    assert reasons(line)["Arrow: 13 left."] == "items"


def test_what_a_pool_absorbed_is_not_told_as_lost_health():
    document = game(
        {"accuracy": 9, "damage": 6},
        rules={"pools": {"ward": {"absorbs": True, "recovery": 1}}},
        bo={"stats": {"ward": 2}},
    )
    lines = account_of(document)

    assert lines["step:a1"].brief == "Ada → Bo · It: hit, damage 6 (first taken by: Ward)"
    assert reasons(lines["step:a1"])["Bo: Ward 2 → 0."] == "pools"
    assert lines["recovery:ward:bo"].reveals == "pools"


def test_a_saving_throw_that_ties_still_takes_half():
    saved = {"name": "Saved", "margin": [None, 0], "factor": 0.5}
    check = {"attack": 15, "against": 15, "always": True, "ties": "target", "degrees": [saved]}
    line = account_of(game({"damage": 9, "check": check}))["step:a1"]

    assert line.text == "Ada → Bo · It: miss (Saved, attack 15 = defence 15), health −3"
    assert "At this degree even a miss deals damage." in reasons(line)


def test_a_parry_is_named_on_the_blow_and_its_counter_has_a_line():
    document = game({})
    parry = {"kind": "defence", "defence": {"against": 8, "counter": "dart"}}
    document["abilities"]["parry"] = parry
    document["declarations"]["bo"] = {"steps": [step("b1", "parry")]}
    briefs = [line.brief for line in account_of(document).values()]

    assert briefs[:2] == [
        "Ada → Bo · It: miss (defence: Parry)",
        "Bo → Ada · Dart (counterattack): hit, health −1",
    ]
