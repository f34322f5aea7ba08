import pytest

from apps.campaigns.models import System
from apps.campaigns.rulebook import book_of
from tests.campaigns.cast import fresh


def stats_of(cast):
    return book_of(cast.campaign).current_stats()


def test_a_built_in_stat_is_renamed_and_gets_its_name_back(cast, master, url, fill):
    address = url("stat_edit", "evasion")
    stale = fill(address, name="dodge")

    master.post(address, fill(address, name="agility"))
    assert "Someone changed this" in master.post(address, stale).text
    assert stats_of(cast)["evasion"] == "agility"

    master.post(address, fill(address, name=""))
    assert stats_of(cast)["evasion"] == "evasion"


def test_an_own_stat_is_added_once_retired_and_restored(cast, master, url, fill):
    data = fill(url("stats"), name="Luck")
    assert [master.post(url("stat_create"), data).status_code for _ in range(2)] == [302, 302]
    key = cast.campaign.stats.get().key

    master.post(url("stat_retire", key))
    assert key not in stats_of(cast)
    assert "Restore it" in master.post(url("stat_create"), {"name": "LUCK"}).text

    master.post(url("stat_restore", key))
    assert stats_of(cast)[key] == "Luck"


def test_a_stat_cannot_take_a_built_in_name(master, url):
    assert "already has “armour”" in master.post(url("stat_create"), {"name": "Armour"}).text


@pytest.mark.parametrize("system", [System.TIMELINE, System.TURNS])
def test_only_options_that_differ_from_the_defaults_are_stored(cast, master, url, fill, system):
    cast.campaign.system = system
    cast.campaign.save()

    master.post(url("options"), fill(url("options"), armour="percent"))

    assert fresh(cast.campaign).options == {"armour": "percent"}


def test_options_are_saved_and_the_other_systems_are_kept(cast, master, url, fill):
    cast.campaign.options = {"walk_metres": 9, "order_by": "strength", "patience": 20}
    cast.campaign.save()
    typed = {"min_length": "2,5", "patience": "", "skills": ["evasion"]}
    pace = {"pace_modifiers_0_stat": "accuracy", "pace_modifiers_0_amount": "−2"}
    stale = fill(url("options"), pace_fast="3")

    master.post(url("options"), fill(url("options"), **typed, **pace))
    assert "Someone changed this" in master.post(url("options"), stale).text
    master.post(url("options"), fill(url("options")))

    assert fresh(cast.campaign).options == {
        "walk_metres": 9,
        "order_by": "strength",
        "min_length": 2.5,
        "skills": ["evasion"],
        "pace_modifiers": {"fast": {"accuracy": -2}},
    }


def test_an_option_out_of_the_engines_bounds_is_refused(cast, master, url, fill):
    page = master.post(url("options"), fill(url("options"), min_length="61")).text

    assert "Enter a number from 0 to 60." in page
    assert fresh(cast.campaign).options == {}
