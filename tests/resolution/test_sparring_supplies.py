"""Pools, items, defences and dice on the sparring ground."""

import pytest

from apps.characters.sheets import Sheet
from apps.resolution.desk.states import before_and_after
from apps.resolution.forms.sparring import CornerForm
from apps.resolution.sparring import SIDES, Contender, spar
from apps.ruleset.book import Book
from tests.posts.composer.armoury import ABILITIES, ITEMS

SPECS = ABILITIES | {
    "surge": ("Surge", {**ABILITIES["surge"][1], "damage": "@spent * 2"}),
    "mend": ("Mend", {"heal": "1d4"}),
}


def book_with(**rules):
    return Book.model_validate(
        {
            "rules": {"system": "turns", "pools": {"mana": {}}, **rules},
            "abilities": {key: {"name": name, "spec": spec} for key, (name, spec) in SPECS.items()},
            "conditions": {},
            "stats": {"mana": "Mana"},
            "items": ITEMS,
        }
    )


def corner_form(side, book, actions=(), **fields):
    typed = {f"action_{number}": each for number, each in enumerate(actions, 1)}
    data = {f"{side}-{name}": each for name, each in (typed | fields).items()}
    sheet = Contender("sheet", side, Sheet(stats={"mana": 10}, abilities=[]))
    return CornerForm({f"{side}-character": "sheet", **data}, side, book, [sheet])


def bout_of(*actions, blue=(), book=None, seed="", **fields):
    book = book or book_with()
    forms = corner_form("red", book, actions, **fields), corner_form("blue", book, blue)
    assert [each.errors for each in forms] == [{}, {}]
    return spar(book, [each.corner() for each in forms], distance=1, seed=seed)


@pytest.mark.parametrize(
    ("actions", "fields", "stopped", "damage"),
    [
        (["at-blast", "at-blast"], {}, ["no_resource"], 5),
        (["at-blast"], {"pool_mana": "0"}, ["no_resource"], 0),
        (["at-surge"], {"spend": "3"}, [], 6),
        (["at-slash"], {}, ["no_item"], 0),
        (["at-slash"], {"in_hand": ["sword"]}, [], 3),
        (["at-slash"], {"in_hand": ["sword"], "item_sword": "0"}, ["no_item"], 0),
        (["own-draw-sword", "at-slash"], {}, [], 3),
        (["own-drink", "own-drink"], {}, ["no_item"], 0),
        (["own-drink", "own-drink"], {"item_potion": "2"}, [], 0),
        (["at-blast"], {"blue": ["own-parry"]}, [], 0),
        (["at-blast"], {"blue": ["own-brace"]}, [], 2),
    ],
)
def test_a_bout_plays_by_the_supplies_and_defences_chosen(actions, fields, stopped, damage):
    outcome = bout_of(*actions, **fields).outcome
    assert [each.why for each in outcome.steps.values() if each.why] == stopped
    assert outcome.fighters["blue"].health == 10 - damage


def test_what_was_spent_and_drawn_is_shown():
    bout = bout_of("own-draw-sword", "at-blast", "own-drink")
    red, _blue = before_and_after(bout.document, bout.outcome, bout.names)
    assert red.gained == ["Sword (in hand)", "Mana: 10 → 4", "Potion: 1 → 0"]


def test_any_formulas_dice_can_be_rolled_again():
    assert (bout_of("own-mend").has_dice, bout_of("at-blast").has_dice) == (True, False)
    assert bout_of("at-blast", book=book_with(initiative=["1d20"])).has_dice


@pytest.mark.parametrize("system", ["timeline", "turns"])
def test_every_offer_plays(system):
    book = book_with(system=system)
    groups = corner_form(SIDES[0], book).fields["action_1"].choices[1:]
    for key in (key for _group, options in groups for key, _label in options):
        assert "red-0" in bout_of(key, book=book).outcome.steps, key


def test_no_more_is_in_hand_than_there_are_hands():
    form = corner_form("red", book_with(hands=0), in_hand=["sword"])
    assert form.errors == {"in_hand": ["At most 0 can be in hand."]}
