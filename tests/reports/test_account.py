import re

from tests.reports.rounds import account_of, duel, step

BOLT = step("a1", "bolt", "bo")
HIT = {"invest": {"accuracy": 1}, "steps": [BOLT]}
SHIELD = {"id": "r", "when": {"event": "attack"}, "steps": [step("b1", "shield")]}


def whys(line, *allowed):
    return [reason.text for reason in line.why if reason.reveals in ("", *allowed)]


def test_a_hit_has_its_numbers_and_where_they_came_from():
    line = account_of(duel(ada=HIT))["step:a1"]
    assert line.text == "1 s · Ada → Bo · Bolt: hit (accuracy 4 ≥ evasion 4), health −3"
    assert line.brief == "1 s · Ada → Bo · Bolt: hit, health −3"
    assert (line.fighters, line.outcome, line.kind) == (("ada", "bo"), "hit", "action")
    assert {(each.text, each.rule, each.reveals) for each in line.why} >= {
        ("Accuracy 4 ≥ evasion 4.", "C5", "numbers"),
        ("Accuracy 4: base 3, invested points +1.", "C4", "stats"),
        ("Damage 3: the ability 4, armour −1.", "C6", "stats"),
        ("Bo: health 10 → 7.", "C6", "health"),
    }


def test_stats_appear_only_in_what_can_be_hidden():
    stats = {"accuracy": 917, "evasion": 613, "max_health": 829, "concentration": 431}
    fighters = {"ada": {"stats": stats}, "bo": {"stats": stats}}
    rulings = {"fighters": {"bo": {"modifiers": {"evasion": 277}, "after": {"health": 555}}}}
    lines = account_of(duel(ada=[BOLT], others=fighters, rulings=rulings)).values()
    in_the_open = " ".join(text for line in lines for text in [line.brief, *whys(line)])
    assert re.findall(r"\d{3}", in_the_open) == []
    but_for_health = " ".join(
        t for line in lines for t in [line.text, *whys(line, "numbers", "stats")]
    )
    assert "917" in but_for_health
    assert not re.search("829|825|555", but_for_health)


def test_a_felling_blow_does_not_tell_how_little_health_was_left():
    account = account_of(
        duel(ada=[step("a1", "doom", "bo")], rulings={"steps": {"a1": {"outcome": "hit"}}})
    )
    assert account["step:a1"].text == "1 s · Ada → Bo · Doom: hit (the master’s ruling), health −29"
    assert (account["fall:bo"].text, account["fall:bo"].fighters) == (
        "1 s · Bo: goes down",
        ("bo",),
    )


def test_a_response_is_told_from_its_trigger_to_its_block():
    assert [
        line.text for line in account_of(duel(ada=HIT, bo={"responses": [SHIELD]})).values()
    ] == [
        "0 s · Bo: responds (Ada attacks Bo)",
        "0.7 s · Bo · Shield: Shielded (1 round)",
        "1 s · Ada → Bo · Bolt: blocked (Shielded), the block is spent",
        "3 s · The round ends",
    ]


def test_a_response_that_never_fires_has_a_line_with_or_without_steps():
    flight = {"id": "f", "when": {"event": "hit", "by": "ada"}, "movement": {"away": "ada"}}
    account = account_of(duel(bo={"responses": [SHIELD, flight]}))
    assert account["step:b1"].text == "Bo · Shield: not triggered (if an opponent attacks anyone)"
    assert account["response:f"].text == "Bo · Response: not triggered (if Ada hits anyone)"
    assert account["response:f"].fighters == ("bo", "ada")


def test_each_blow_shows_its_own_roll():
    document = duel(
        "turns", ada=[step("a1", "flurry", "bo")], others={"bo": {"stats": {"max_health": 99}}}
    )
    lines = list(account_of(document).values())
    assert [line.key for line in lines] == ["step:a1", "blow:a1:bo:2"]
    for line in lines:
        told = re.search(
            r"health −(\d+), damage roll 2d6\+1: \[(\d), (\d)\] \+ 1 = (\d+)$", line.brief
        )
        damage, first, second, total = map(int, told.groups())
        assert damage == total == first + second + 1


def test_an_area_attack_is_public_though_it_catches_a_covert_fighter():
    lurker = {"cy": {"at": [11, 0], "covert": True}}
    account = account_of(duel("turns", ada=[step("a1", "fireball", to=[10, 0])], others=lurker))
    assert [(line.key, line.fighters) for line in account.values()] == [
        ("step:a1", ("ada",)),
        ("blow:a1:bo:1", ("ada", "bo")),
        ("blow:a1:cy:1", ("ada", "cy")),
    ]


def test_a_ruling_stands_before_its_step_with_its_reason():
    rulings = {"steps": {"a1": {"outcome": "cancelled"}}}
    ruling, cancelled, _end = account_of(
        duel(ada=HIT, rulings=rulings), {("a1", "outcome"): "fog"}
    ).values()
    assert ruling.text == "The master’s ruling · Ada → Bo · Bolt: it is cancelled, reason: “fog”"
    assert (cancelled.key, cancelled.text) == (
        "step:a1",
        "Ada → Bo · Bolt: cancelled by the master",
    )


def test_where_a_fighter_slips_away_to_is_for_masters_only():
    rulings = {
        "fighters": {
            "bo": {"after": {"covert": True, "at": [5, 5]}},
            "ada": {"after": {"at": [1, 1]}},
        }
    }
    account = account_of(duel("turns", rulings=rulings), {("ada", "after.at"): "pushed"})
    assert {key for key, line in account.items() if line.masters_only} == {
        "ruling:bo:after.at",
        "ruling:bo:after.covert",
    }
    assert account["ruling:ada:after.at"].text.endswith("(1, 1), reason: “pushed”")


def test_movement_and_ticks_are_told():
    poisoned = {"bo": {"conditions": {"poisoned": 1, "hearty": 3}}}
    account = account_of(duel(ada={"movement": {"direction": [0, 1]}}, others=poisoned))
    assert {line.text for line in account.values()} == {
        "Ada: moves (0, 0) → (0, 4.5), 4.5 m",
        "3 s · The round ends",
        "Bo · Poisoned: health −1, wears off",
    }


def test_a_broken_charge_is_about_its_fighter_alone():
    charging = {"bo": {"charging": {"for": "meteor", "turns": 1}}}
    line = account_of(duel("turns", ada=[BOLT], others=charging))["charge-lost:bo"]
    assert (line.text, line.fighters) == (
        "Bo · Preparation turn (Meteor): broken by a hit",
        ("bo",),
    )


def test_a_healing_of_several_has_a_line_for_each():
    hurt = {key: {"health": 2, "at": [1, 0]} for key in ("bo", "cy")}
    account = account_of(duel("turns", ada=[step("a1", "rain", to=[0, 0])], others=hurt))
    assert [(line.text, line.fighters) for line in account.values()] == [
        ("Ada · Rain at the point (0, 0): done", ("ada",)),
        ("Ada → Bo · Rain at the point (0, 0): health +2", ("ada", "bo")),
        ("Ada → Cy · Rain at the point (0, 0): health +2", ("ada", "cy")),
    ]


def test_a_further_target_that_is_down_is_told():
    volley = [step("a1", "volley", "bo", also=["cy"])]
    account = account_of(duel("turns", ada=volley, others={"cy": {"health": 0}}))
    assert account["skipped:a1:cy"].text == "Ada → Cy · Volley: the target is already down"
    assert account["step:a1"].fighters == ("ada", "bo")


def test_a_charge_is_preparation_and_then_focus():
    told = []
    for held in 0, 1:
        ada = {"ada": {"charging": {"for": "storm", "turns": held} if held else None}}
        document = duel("turns", ada=[step("a1", "charge", **{"for": "storm"})], others=ada)
        told += [line.text for line in account_of(document).values()]
    assert told == ["Ada · Preparation turn (Storm): 1 of 1", "Ada · Arcane focus (Storm): 1 turn"]
