from apps.campaigns.models import Ability
from apps.campaigns.rulebook import book_of
from apps.engine import document
from apps.rulebook.differences import entry_differences, option_differences
from apps.rulebook.spreadsheets import AbilitySpreadsheet
from tests.sheets.test_writing import EVERY_KEY

CHANGED = EVERY_KEY | {
    "applies": [{"condition": "slowed", "rounds": 3}],
    "removes": ["slowed"],
    "stationary": True,
    "flight_time": 2,
    "defence": {"counter": "sword"},
    "check": {"attack": "1d20"},
    "damage_type": "fire",
    "costs": {"strength": 1},
    "spend": {"pool": "strength"},
    "restores": {"strength": "1d4"},
    "needs": ["rope"],
    "consumes": {"rope": 1},
    "readies": 1,
    "disarms": True,
    "hands_over": True,
    "commands": True,
    "summons": {"creature": "wolf"},
    "flees": True,
}


def test_every_key_of_an_ability_is_shown_in_words(cast):
    cast.campaign.items.create(key="rope", name="Rope")
    book = book_of(cast.campaign)
    for key in document.Ability.model_fields:
        differences = entry_differences(Ability(), Ability(spec={key: CHANGED[key]}), book)
        assert differences, key
        assert all(each.label != "Effect" and each.old != each.new for each in differences), key


def test_a_table_that_changes_no_number_still_shows_its_changes(cast):
    text = "Name,Aliases,Description,Common,Slot\nMagic bolt,zap,Crackles,yes,free"
    [change] = AbilitySpreadsheet(cast.campaign).preview(text, None).due
    assert {each.label: each.new for each in change.differences} == {
        "Other names": "zap",
        "Description": "Crackles",
        "Everyone can use it": "yes",
        "Slot": "free",
    }


def test_an_option_is_shown_even_if_no_page_offers_it(cast):
    book = book_of(cast.campaign)
    new = book.with_rules(patience=20, mode="pve").rules
    differences = option_differences(book.rules, new, book)
    assert {each.label: each.new for each in differences} == {
        "Longest wait, s": "20",
        "mode": "pve",
    }
