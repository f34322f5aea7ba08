"""A duel whose fighters have a pool, items and defences."""

from apps.ruleset.book import Book
from tests.fights import make_duel

ABILITIES = {
    "slash": ("Slash", {"kind": "attack", "damage": 3, "needs": ["sword"], "slot": "short"}),
    "blast": ("Blast", {"kind": "attack", "damage": 5, "costs": {"mana": 6}, "slot": "free"}),
    "surge": ("Surge", {"kind": "attack", "spend": {"pool": "mana", "least": 1, "most": 8}}),
    "bomb": ("Bomb", {"kind": "attack", "damage": 2, "radius": 3}),
    "drink": ("Drink", {"heal": 3, "range": 0, "consumes": {"potion": 1}, "slot": "free"}),
    "draw": ("Draw", {"readies": 1, "slot": "free"}),
    "give": ("Give", {"hands_over": True, "slot": "free"}),
    "order": ("Order", {"commands": True}),
    "call": ("Call", {"summons": {"creature": "wolf"}}),
    "flee": ("Flee", {"flees": True}),
    "parry": ("Parry", {"kind": "defence", "slot": "free", "defence": {"against": 50}}),
    "brace": ("Brace", {"kind": "defence", "slot": "free", "defence": {"factor": 0.5}}),
    "guard": ("Guard", {"kind": "defence", "defence": {"covers": True}}),
}
ITEMS = {
    "sword": {"name": "Sword", "spec": {"held": True, "abilities": ["slash"]}},
    "potion": {"name": "Potion", "spec": {"abilities": ["drink"]}},
    "relic": {"name": "Relic", "spec": {}},
}


def make_armed_duel(system="turns", **settings):
    duel = make_duel(system, **settings)
    arm(duel)
    for fighter in (duel.ada, duel.bo):
        stats = duel.round.opening[fighter.key]["stats"] | {"mana": 10}
        change_state(duel, fighter, stats=stats, items={"sword": 1, "potion": 1})
    return duel


def arm(duel, abilities=ABILITIES):
    """Into the present round's copy of the rule book."""
    round_ = duel.round
    book = round_.book.to_json()
    book["rules"] |= {"pools": {"mana": {}}}
    book["abilities"] |= {
        key: {"name": name, "spec": spec, "common": key not in ("slash", "drink")}
        for key, (name, spec) in abilities.items()
    }
    round_.book = Book.model_validate(book | {"items": ITEMS, "stats": {"mana": "mana"}})
    round_.save(update_fields=["book"])


def change_state(duel, fighter, **keys):
    round_ = duel.round
    round_.opening[fighter.key] |= keys
    round_.save(update_fields=["opening"])


def step(fighter, name, use, **keys):
    return {"id": f"{fighter.key}-{name}", "use": use, **keys}


def rows(duel, *steps):
    """The composer's fields for these steps, each a dict of its own fields."""
    form = {"prose": "Words.", "round": duel.round.number, "version": 0, "steps": []}
    for letter, fields in zip("abcdef", steps, strict=False):
        form["steps"].append(letter * 8)
        form |= {f"{letter * 8}-{name}": value for name, value in fields.items()}
    return form
