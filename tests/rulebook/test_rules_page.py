import re

import pytest
from django.utils.html import strip_tags

from apps.campaigns.models import System
from apps.campaigns.rulebook import copy_rulebook
from apps.engine.document import Rules
from apps.ruleset.forms import OptionsForm
from apps.ruleset.keys.options import OPTIONS

CLAUSES = {"C": 11, "T": 15, "A": 11, "F": 6, "H": 8}
# The system is chosen in the settings, and the mode in each scene.
ENGINE_OPTIONS = set(Rules.model_fields) - {"system", "mode"}


def anchors(page):
    return set(re.findall(r'id="([A-FH-Z]\d+)"', page))


def clauses_of(parts):
    return {f"{part}{number + 1}" for part in parts for number in range(CLAUSES[part])}


def test_the_page_has_its_own_systems_clauses_and_the_others_on_request(master, url):
    assert anchors(master.get(url("rules")).text) == clauses_of("CTFH")
    assert anchors(master.get(url("rules"), {"system": "x"}).text) == clauses_of("CTFH")
    assert anchors(master.get(url("rules"), {"system": "turns"}).text) == clauses_of("CTAFH")


def test_every_option_of_the_engine_is_explained_and_can_be_set(cast, master, url):
    cast.campaign.items.create(name="Rope")
    page = "".join(master.get(url("rules"), {"system": each}).text for each in System.values)
    books = [copy_rulebook(cast.campaign) | {"rules": {"system": each}} for each in System.values]
    fields = {f"{name}_" for book in books for name in OptionsForm(book=book, spec={}).fields}
    offered = {name for name in ENGINE_OPTIONS if any(f.startswith(f"{name}_") for f in fields)}

    assert set(OPTIONS.by_name) == ENGINE_OPTIONS
    assert offered == ENGINE_OPTIONS
    assert [name for name, key in OPTIONS.by_name.items() if str(key.help_text) not in page] == []


def test_the_campaigns_own_numbers_and_names_stand_in_the_text(cast, master, url):
    cast.campaign.options = {"min_length": 4.5, "pace_modifiers": {"fast": {"accuracy": -2}}}
    cast.campaign.save()
    cast.campaign.stats.create(key="accuracy", name="<aim> 100%s")

    text = " ".join(strip_tags(master.get(url("rules")).text).split())

    assert "but not before 4.5 s." in text
    assert "a round lasts this long. Default: 3." in text
    assert "the attacker’s &lt;aim&gt; 100%s is at least" in text
    assert "Fast pace: &lt;aim&gt; 100%s −2" in text


def further_rules(page):
    return set(re.findall(r'class="clause" id="(G\d+)"', page))


@pytest.mark.parametrize(
    ("options", "ability", "condition", "shown"),
    [
        ({}, {}, {}, ""),
        ({}, {"heal": "1d4"}, {}, "G1"),
        ({}, {}, {"factors": {"evasion": 2}}, "G2"),
        ({"derived": {"evasion": "@strength"}}, {}, {}, "G1 G2"),
        ({"pools": {"strength": {}}}, {}, {}, "G3"),
        ({"check": {"attack": "1d20"}}, {}, {}, "G1 G5"),
        ({}, {"check": {"degrees": [{"name": "Graze"}]}}, {}, "G1 G5 G6"),
        ({"damage_types": {"fire": {}}}, {}, {}, "G7"),
        ({}, {"kind": "defence"}, {}, "G8"),
        ({}, {"commands": True}, {}, "G9"),
        ({}, {"summons": {"creature": "wolf"}}, {}, "G9"),
        ({}, {"pushes": 2}, {}, "G10"),
        ({}, {"pushes": "1d4"}, {}, "G1 G10"),
        ({}, {"flees": True}, {}, "G10"),
        ({"initiative": ["1d20"]}, {}, {}, "G1 G11"),
    ],
)
def test_further_rules_are_shown_to_the_campaigns_that_use_them(
    cast, master, url, options, ability, condition, shown
):
    campaign = cast.campaign
    campaign.system, campaign.options = System.TURNS, options
    campaign.save()
    campaign.abilities.update(spec=ability)
    campaign.conditions.update(spec=condition)

    page = master.get(url("rules")).text

    assert further_rules(page) == {"G12", *shown.split()}
    # The rest can still be linked to.
    assert len(re.findall(r'id="G\d+"', page)) == 12
