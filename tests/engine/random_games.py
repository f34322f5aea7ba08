"""The seeded random rounds, with all of part G mixed into them."""

import random

from tests.engine.random_rounds import NAMES, random_round

DEGREES = [
    {"name": "Critical", "natural": [6, 6], "factor": 2, "applies": [{"condition": "sore"}]},
    {"name": "Graze", "margin": [-2, -1], "factor": 0.5},
]
RULES = {
    "derived": {"evasion": "@mana / 4", "ward": "@evasion + 1"},
    "pools": {"mana": {"recovery": "1d2"}, "ward": {"absorbs": True}},
    "check": {"attack": "1d6 + @accuracy", "against": "1d4 + @target.evasion", "degrees": DEGREES},
    "damage_types": {"fire": {"armour": None, "resistance": "mana"}},
}
ITEMS = {"dart": {"held": True, "modifiers": {"mana": 2}}, "flask": {"factors": {"mana": 1.5}}}
CONDITIONS = {
    "sore": {"worsens_to": "lame", "leads_to": {"condition": "sore", "rounds": 1}},
    "lame": {"worsens_to": "sore", "factors": {"mana": 0.5}, "health_per_round": "-1d2"},
}
QUICK = {"slot": "free", "time": 0.3, "cost": 0}
ABILITIES = {
    "throw": {"kind": "attack", "consumes": {"dart": 1}, "damage": "1d4!", "pushes": "2 - 1d4"},
    "sear": {"kind": "attack", "spend": {"pool": "mana", "least": 1}, "damage": "@spent"},
    "sap": {"kind": "attack", "damage_type": "fire", "restores": {"mana": -3}, "disarms": True},
    "sip": {"consumes": {"flask": 1}, "restores": {"mana": "1d4"}, "removes": ["sore"]},
    "pass": {"readies": 1, "hands_over": True, "commands": True},
    "bolt_off": {"flees": True},
    "parry": {"kind": "defence", "costs": {"mana": 2}, "defence": {"counter": "sear"}},
    "guard": {
        "kind": "defence",
        "costs": {"mana": 1},
        "defence": {"covers": True, "against": "1d6", "counter": "throw", "counter_on": "any"},
    },
}


def random_game(seed):
    rng, document = random.Random(seed), random_round(seed)
    document["rules"] = document["rules"] | RULES | {"mode": rng.choice(["pvp", "pve"])}
    document["conditions"] = document["conditions"] | CONDITIONS
    document["abilities"] |= {key: QUICK | each for key, each in ABILITIES.items()}
    for name, fighter in document["fighters"].items():
        fighter |= {"stats": {"mana": 8}, "pools": {"mana": rng.randint(0, 8), "ward": 1}}
        fighter |= {"items": {item: rng.randint(0, 2) for item in ITEMS}, "in_hand": ["dart"]}
        fighter |= {"obeys": rng.choice([None] * 5 + ["ada"])}
        plan = document["declarations"][name]["steps"]
        for number in range(4):
            step = {"id": f"{name}-{number}", "use": rng.choice(list(ABILITIES)), "spend": number}
            step |= {"target": rng.choice(NAMES), "items": rng.sample(list(ITEMS), 2)}
            plan.insert(rng.randint(0, len(plan)), step)
            document["rulings"]["steps"][step["id"]] = rng.choice([{}] * 5 + [{"outcome": "miss"}])
    return document | {"items": ITEMS, "seed": str(seed)}
