import pytest

from apps.campaigns.descriptions import describe_ability, describe_condition


def book(system):
    conditions = {"wet": {"name": "Soaked", "description": "", "retired": False, "spec": {}}}
    stats = {"accuracy": "aim", "dex": "dexterity"}
    return {"rules": {"system": system}, "abilities": {}, "conditions": conditions, "stats": stats}


@pytest.mark.parametrize(
    ("system", "spec", "facts"),
    [
        ("timeline", {"slot": "free"}, "costs 1; takes 1 s"),
        ("turns", {"time": 2}, "short action"),
        (
            "timeline",
            {"kind": "attack", "damage": 4, "accuracy": -1, "range": 30, "flight_speed": 20},
            "damage 4; aim −1; range 30 m; costs 1; takes 1 s; flies at 20 m/s",
        ),
        (
            "turns",
            {
                "kind": "attack",
                "damage": 16,
                "blows": 2,
                "accuracy_dice": "1d6-3",
                "scaling": [{"to": "damage", "stat": "dex", "per": 5}],
                "radius": 2.5,
                "spares": "side",
                "uses": 1,
            },
            "damage 16 + dexterity / 5; 2 blows; aim +1d6−3; "
            "everyone of other sides within 2.5 m; full action; 1 use a fight",
        ),
        (
            "turns",
            {"kind": "attack", "slot_pve": "short", "preparation": 2, "focus": {"damage": 2}},
            "attack without damage; full action; in PvE: short action; 2 preparation turns; "
            "arcane focus: damage +2 a turn, for up to 1 turn",
        ),
        (
            "turns",
            {
                "heal": 3,
                "applies": [{"condition": "wet", "rounds": 2, "to": "self"}, {"condition": "wet"}],
                "removes": ["wet"],
                "teleports": True,
                "teleport_range": 9,
            },
            "heals 3; on oneself: Soaked for 2 rounds; brings: Soaked; removes: Soaked; "
            "teleports up to 9 m; short action",
        ),
    ],
)
def test_an_ability_in_plain_words(system, spec, facts):
    assert "; ".join(describe_ability(spec, book(system))) == facts


def test_a_condition_in_plain_words_for_each_system():
    spec = {"modifiers": {"accuracy": 2}, "speed": 0.5, "mount_speed": 9, "breaks_charge": True}
    both = ["aim +2", "speed × 0.5"]

    assert describe_condition(spec, book("timeline")) == [*both, "a mount of 9 m/s"]
    assert describe_condition(spec, book("turns")) == [*both, "breaks a charge"]
