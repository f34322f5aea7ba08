"""Malformed documents are refused with their place, and well-formed ones never are."""

import json

import pytest

from apps.engine import DocumentError, limits, resolve
from tests.engine.books import document, steps

ADA = "declarations.ada"
STEP = f"{ADA}.steps[0]"
RESPONSE = f"{ADA}.responses[0]"
OTHER = {"use": "other"}
DART = {"use": "dart", "target": "bo"}


def declares(**declaration):
    return {"declarations": {"ada": declaration}}


def does(**step):
    return declares(steps=steps(step))


def responds(when, **more):
    return declares(responses=[{"id": "r1", "when": when, **more}])


def responses(count):
    return [{"id": f"r{n}", "when": {"event": "within", "metres": n}} for n in range(count)]


MALFORMED_TIMELINE = [
    ({"format": 2}, "format"),
    ({"rules": {"system": "chess"}}, "rules.system"),
    ({"rules": {"min_length": 60.001}}, "rules.min_length"),
    ({"abilities": {"dart": {"time": 0.009}}}, "abilities.dart.time"),
    ({"abilities": {"dart": {"cost": "1"}}}, "abilities.dart.cost"),
    ({"abilities": {"dart": {"flight_speed": 0}}}, "abilities.dart.flight_speed"),
    ({"abilities": {"dart": {"removes": ["wet"]}}}, "abilities.dart.removes[0]"),
    ({"abilities": {"dart": {"damage_dice": "d"}}}, "abilities.dart.damage_dice"),
    ({"abilities": {"wait": {}}}, "abilities.wait"),
    ({"fighters": {"ada": {"at": [0, float("inf")]}}}, "fighters.ada.at[1]"),
    ({"fighters": {"ada": {"conditions": {"wet": 1}}}}, "fighters.ada.conditions.wet"),
    (does(use="fly"), f"{STEP}.use"),
    (does(use="defend"), f"{STEP}.use"),
    (does(use="dart"), f"{STEP}.target"),
    (does(use="dart", target="trigger"), f"{STEP}.target"),
    (does(**DART, also=["cy"]), f"{STEP}.also[0]"),
    (does(use="blink"), f"{STEP}.to"),
    (does(use="wait"), f"{STEP}.seconds"),
    (does(use="wait", seconds=0), f"{STEP}.seconds"),
    (does(id="trigger", **OTHER), f"{STEP}.id"),
    (declares(invest={"accuracy": -1}), f"{ADA}.invest.accuracy"),
    (declares(invest={"accuracy": 1.5}), f"{ADA}.invest.accuracy"),
    (declares(invest={"accuracy": True}), f"{ADA}.invest.accuracy"),
    (declares(invest={"armour": 1}), f"{ADA}.invest.armour"),
    (declares(movement={"direction": [0, 0]}), f"{ADA}.movement"),
    (declares(movement={"keep": 1}), f"{ADA}.movement"),
    (declares(movement={"away": "bo", "to": [1, 1]}), f"{ADA}.movement"),
    (declares(movement={"away": "cy"}), f"{ADA}.movement.away"),
    (responds({"event": "within"}), f"{RESPONSE}.when.metres"),
    (responds({"event": "use", "ability": "fly"}), f"{RESPONSE}.when.ability"),
    (responds({"event": "other"}, movement={"away": "trigger"}), f"{RESPONSE}.movement.away"),
    (responds({"event": "hit"}, steps=[{"id": "r1", **OTHER}]), f"{RESPONSE}.steps[0].id"),
    (responds({"event": "hit"}, steps=steps(*[OTHER] * 51)), f"{RESPONSE}.steps"),
    (declares(steps=steps(*[OTHER] * 51)), f"{ADA}.steps"),
    (declares(responses=responses(21)), f"{ADA}.responses"),
    ({"rulings": {"steps": {"a1": {}}}}, "rulings.steps.a1"),
    (does(**DART) | {"rulings": {"steps": {"a1": {"target": "cy"}}}}, "rulings.steps.a1.target"),
]
MALFORMED_TURNS = [
    (does(use="wait", seconds=1), f"{STEP}.use"),
    (does(use="walk"), STEP),
    (does(use="charge", **{"for": "fly"}), f"{STEP}.for"),
    (declares(movement={"away": "bo"}), f"{ADA}.movement"),
    (responds({"event": "hit"}), f"{ADA}.responses"),
    ({"order": ["ada"]}, "order"),
    ({"order": ["ada", "bo", "ada"]}, "order[2]"),
]


@pytest.mark.parametrize(
    ("book", "keys", "place"),
    [
        *[("timeline", *each) for each in MALFORMED_TIMELINE],
        *[("turns", *each) for each in MALFORMED_TURNS],
    ],
)
def test_a_malformed_document_is_refused_with_its_place(book, keys, place):
    with pytest.raises(DocumentError) as raised:
        resolve(document(book, **keys))

    assert raised.value.place == place


def test_what_is_left_out_takes_its_default_and_the_state_is_written_in_full():
    outcome = resolve({"rules": {"system": "turns"}, "fighters": {"ada": {}}})

    assert outcome.keys() == {"fighters", "steps", "problems", "questions", "events"}
    assert outcome["fighters"] == {
        "ada": {"health": 10, "at": [0, 0], "conditions": {}, "charging": None, "revealed": False}
    }


def test_a_whole_number_may_be_written_with_a_point():
    outcome = resolve(document("timeline", **declares(invest={"accuracy": 2.0}, steps=steps(DART))))

    assert outcome["steps"]["a1"]["accuracy"] == 5


def test_a_document_may_reach_every_stated_limit():
    keys = declares(steps=steps(*[DART] * 50), responses=responses(20))
    crowd = {f"extra{n}": {"at": [n, 1]} for n in range(198)}

    outcome = resolve(document("timeline", **keys, fighters=crowd, rulings={"length": 60}))

    assert (len(outcome["fighters"]), len(outcome["steps"]), outcome["length"]) == (200, 50, 60)


@pytest.mark.parametrize("system", ["timeline", "turns"])
@pytest.mark.parametrize("sign", [1, -1])
def test_numbers_at_their_bounds_give_a_state_that_can_be_played_on(system, sign):
    most, far = limits.MAX_NUMBER, sign * limits.MAX_METRES
    stats = dict.fromkeys(("strength", "armour", "accuracy", "riding", "short"), sign * most)
    scaling = {"to": "damage", "stat": "strength", "times": most, "per": limits.MIN_DIVISOR}
    blow = {"kind": "attack", "damage": most, "scaling": [scaling], "flight_speed": 0.001}
    giant = {
        "speed": limits.MAX_FACTOR,
        "health_per_round": most,
        "modifiers": {"max_health": most},
    }
    sheet = {"stats": stats | {"max_health": most}, "conditions": {"giant": limits.MAX_ROUNDS}}
    own = {"steps": steps({"use": "blow", "target": "bo"}, {"use": "run", "away": "bo"})}
    chase = {}
    if system == "timeline":
        own = {"steps": own["steps"][:1], "movement": {"pace": "fast", "direction": [sign, 1e-300]}}
        chase = {"movement": {"keep": 0, "from": "ada"}}
    played = document(
        system,
        abilities={"blow": blow},
        conditions={"giant": giant},
        fighters={"ada": sheet | {"at": [far, far]}, "bo": sheet | {"at": [-far, -far]}},
        declarations={"ada": own, "bo": chase},
    )

    outcome = json.loads(json.dumps(resolve(played), allow_nan=False))

    assert outcome["steps"]["a1"]["outcome"] == ("hit" if sign > 0 else "miss")
    assert resolve(played | {"fighters": outcome["fighters"]})["steps"].keys() >= {"a1"}
