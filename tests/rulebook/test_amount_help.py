"""What a master is told while typing a formula."""

import html
import re

import pytest
from django.utils.html import strip_tags

from apps.rulebook.spreadsheets import AbilitySpreadsheet
from tests.factories import CharacterFactory


@pytest.fixture
def sheets(cast):
    cast.campaign.stats.create(key="mana", name="<b>Mana")
    cast.campaign.options = {"derived": {"evasion": "@strength / 2"}, "pools": {"mana": {}}}
    cast.campaign.save()
    ada = CharacterFactory(campaign=cast.campaign, stats={"strength": 12, "accuracy": -2})
    ogre = CharacterFactory(campaign=cast.campaign, stats={"strength": 30, "mana": 7}, is_npc=True)
    return {"user": ada.key, "target": ogre.key}


@pytest.fixture
def told(master, url, sheets):
    def told_(amount, **asked):
        page = master.get(url("amount_help"), sheets | {"amount": amount} | asked).text
        working = page.partition('<div class="amount-sheets"')[0]
        return " ".join(html.unescape(strip_tags(working)).split())

    return told_


@pytest.mark.parametrize(
    ("amount", "words"),
    [
        ("1d8 + Strength / 5", "1d8 + 12 / 5 = from 3 to 10, usually about 6"),
        ("strength / 5", "12 / 5 = 2.4 → 2"),
        ("evasion", "6"),
        ("1 - accuracy", "1 − (−2) = 3"),
        ("target.left.<b>Mana * spent", "7 × 3 = 21"),
        ("4", ""),
        ("1d8 + <i>", "“<” doesn’t belong here. Is a sign such as + missing? Here: 1d8 + ▸<i>"),
    ],
)
def test_a_formula_is_worked_out_for_the_chosen_sheets(told, amount, words):
    assert told(amount, purpose="check", spent="3") == words


def test_a_sheet_that_is_gone_gives_way_to_default_stats(told):
    assert told("strength + 1", user="gone", purpose="none") == "5 + 1 = 6"


@pytest.mark.parametrize(
    ("purpose", "amount", "exposed"),
    [
        ("effect", "strength + target.health / 2", "target.health"),
        ("effect", "strength", None),
        ("tick", "-maximum health / 10", "maximum health"),
        ("check", "1d20 + target.evasion", None),
    ],
)
def test_a_published_amount_that_reads_its_target_brings_a_warning(told, purpose, amount, exposed):
    warning = re.search(r"a scene may hide: (.*)\.$", told(amount, purpose=purpose))
    assert (warning and warning[1]) == exposed


@pytest.mark.parametrize("purpose", ["effect", "own", "derived"])
def test_every_name_on_offer_can_be_used(master, url, told, purpose):
    page = master.get(url("amount_help"), {"purpose": purpose}).text
    names = [html.unescape(each) for each in re.findall(r'tabindex="-1">(.*?)<', page)]

    assert names[0] == "<b>Mana"
    assert ("target.strength" in names) == (purpose == "effect")
    for name in (names[0], *names[-3:]):
        assert told(name, purpose=purpose)[0].isdigit()


def test_saving_and_a_tables_preview_warn_too(cast, master, url, fill):
    address, formula = url("ability_create"), "target.health / 2"
    saved = master.post(address, fill(address, name="Halve", damage=formula), follow=True)
    [change] = AbilitySpreadsheet(cast.campaign).preview(f"Name,Damage\nRend,{formula}", None).due

    [warning] = change.warnings
    assert warning.endswith("may hide: target.health.")
    assert warning in saved.text
