"""What must hold for any round. Every key has a tilde, so that a key on show is easy to find."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

from apps import engine
from apps.reports.account import write_account
from apps.reports.charts import round_chart
from apps.reports.maps import battle_map
from apps.reports.names import Names
from tests.reports.books import ABILITIES, CONDITIONS, names_of
from tests.reports.rounds import MORE_ABILITIES, duel

FIGHTERS = {"~a": "Ada", "~b": "Bodo", "~c": "Cyd", "~d": "Dirk"}
SPECS = ABILITIES | MORE_ABILITIES
STEP_RULINGS = [
    {"outcome": "hit"},
    {"outcome": "miss"},
    {"outcome": "cancelled"},
    {"damage": 1, "accuracy": 2},
    {
        "as": {
            "kind": "attack",
            "radius": 4,
            "heal": 1,
            "applies": [{"condition": "hearty", "to": "self"}],
        }
    },
    {"as": {"kind": "action", "radius": 4, "removes": ["poisoned"], "heal": 1}},
    {"target": "~c"},
]


def random_step(random, key):
    use = random.choice(sorted(SPECS))
    target, other = random.sample(sorted(FIGHTERS), 2)
    step = {"id": key, "use": use, "target": target}
    if use == "blink":
        return step | {"to": [random.randrange(9), 1]}
    return step | ({"also": [other]} if use == "volley" else {"fallback": other})


def random_round(seed):
    random, system = Random(seed), ["timeline", "turns"][seed % 2]
    fighters, declarations, rulings = {}, {}, {}
    for key in FIGHTERS:
        fighters[key] = {
            "at": [random.randrange(9), random.randrange(3)],
            "health": random.randrange(11),
            "conditions": dict.fromkeys(random.sample(sorted(CONDITIONS), 1), 1),
            "covert": random.random() < 0.2,
        }
        steps = [random_step(random, f"{key}{number}") for number in range(3)]
        rulings[steps[0]["id"]] = random.choice(STEP_RULINGS)
        declarations[key] = {"steps": steps}
        if system == "timeline":
            when = {"event": random.choice(["attack", "hit", "miss"])}
            response = {"id": f"{key}r", "when": when, "steps": [steps.pop()], "priority": 1}
            declarations[key]["responses"] = [response | {"movement": {"away": "trigger"}}]
    return duel(system, rulings={"steps": rulings}, **declarations) | {"fighters": fighters}


@pytest.mark.parametrize("seed", range(60))
def test_any_round_is_told_in_full_and_lists_whom_it_names(seed):
    document = random_round(seed)
    outcome, names = engine.resolve(document), Names(FIGHTERS, names_of(document).book)
    lines = write_account(document, outcome, names)

    assert {f"step:{step}" for step in outcome["steps"]} <= {line.key for line in lines}
    rolls = sum(event["code"] == "dice_rolled" for event in outcome["events"])
    assert sum(line.brief.count(" roll ") for line in lines) == rolls
    for line in lines:
        words = " ".join([line.text, line.brief, *(reason.text for reason in line.why)])
        assert line.why
        assert not re.search("~|None|%", words)
        assert {key for key, name in FIGHTERS.items() if name in words} == set(line.fighters)

    without_dirk = Names({key: FIGHTERS[key] for key in ("~a", "~b", "~c")}, names.book)
    for figure in (
        round_chart(document, outcome, without_dirk),
        battle_map(outcome["fighters"], without_dirk, outcome=outcome),
    ):
        assert not re.search("~|Dirk|someone|style=", figure)
        assert "Ada" in "".join(ElementTree.fromstring(figure).itertext())
