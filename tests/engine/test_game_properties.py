"""What holds for every round that uses part G, tried on seeded random ones."""

import json
from collections import Counter

import pytest

from apps.engine import DocumentError, Outcome, resolve, state
from apps.engine.reading import read_document
from tests.engine.books import merged
from tests.engine.random_games import ITEMS, random_game
from tests.engine.random_rounds import NAMES
from tests.engine.test_properties import ENDINGS, backwards, events


@pytest.fixture(scope="module")
def rounds():
    return [(document, resolve(document)) for document in map(random_game, range(80))]


def test_the_order_of_keys_never_matters(rounds):
    for document, outcome in rounds:
        assert resolve(backwards(document)) == outcome


def test_every_step_and_counter_ends_once_and_no_counter_is_countered(rounds):
    countered = 0
    for document, outcome in rounds:
        endings = Counter(each["step"] for each in outcome["events"] if each["code"] in ENDINGS)
        endings.update({each["step"] for each in events(outcome, "attack_landed")})
        declared, counters = document["rulings"]["steps"], events(outcome, "countered")
        countered += len(counters)

        assert endings == dict.fromkeys([*declared, *(each["counter"] for each in counters)], 1)
        assert all(each["attack"] in declared for each in counters)
    assert countered > 10


def test_pools_are_paid_once_in_full_and_every_change_is_on_record(rounds):
    for document, outcome in rounds:
        for name in NAMES:
            pools, paid = dict(document["fighters"][name]["pools"]), Counter()
            for each in events(outcome, "pool_changed", name):
                assert each["before"] == pools[each["pool"]]
                assert 0 <= each["after"] <= each["maximum"]
                pools[each["pool"]] = each["after"]
                for change in each["changes"]:
                    if change["cause"] in ("cost", "spend"):
                        paid[change["step"]] += 1
                        assert each["after"] == pytest.approx(each["before"] + change["amount"])
            assert outcome["fighters"][name]["pools"] == pools
            assert set(paid.values()) <= {1}


def test_no_item_is_made_or_lost(rounds):
    for document, outcome in rounds:
        consumed = Counter(each["item"] for each in events(outcome, "item_consumed"))
        for item in ITEMS:
            before = sum(each["items"][item] for each in document["fighters"].values())
            after = sum(each["items"][item] for each in outcome["fighters"].values())

            assert after == before - consumed[item]


def test_an_outcome_reads_back_and_its_fighters_play_the_next_round(rounds):
    for document, outcome in rounds:
        following = read_document(document | {"fighters": outcome["fighters"]})

        assert Outcome.model_validate(json.loads(json.dumps(outcome))).to_json() == outcome
        assert resolve(following.to_json())["fighters"].keys() == set(NAMES)
        for fighter in following.fighters.values():
            assert state.within_bounds(fighter, following) == fighter


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ({"rules": {"derived": {"mana": "@ward"}}}, "rules.derived"),
        ({"rules": {"derived": {"wit": "1d6"}}}, "rules.derived.wit"),
        ({"rules": {"derived": {"wit": "@health"}}}, "rules.derived.wit"),
        ({"abilities": {"sear": {"damage": "1 +"}}}, "abilities.sear.damage"),
        ({"abilities": {"sear": {"damage": "@left.zeal"}}}, "abilities.sear.damage"),
        ({"abilities": {"sear": {"damage_type": "ice"}}}, "abilities.sear.damage_type"),
        ({"abilities": {"sear": {"kind": "action"}}}, "abilities.parry.defence.counter"),
        ({"conditions": {"sore": {"worsens_to": "dead"}}}, "conditions.sore.worsens_to"),
        ({"fighters": {"bo": {"items": {"axe": 1}}}}, "fighters.bo.items.axe"),
        ({"fighters": {"bo": {"obeys": "ed"}}}, "fighters.bo.obeys"),
    ],
)
def test_a_malformed_game_is_refused_with_its_place(keys, place):
    with pytest.raises(DocumentError) as raised:
        resolve(merged(random_game(1), keys))

    assert raised.value.place == place
