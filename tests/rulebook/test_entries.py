import pytest

from apps.engine import limits
from tests.factories import CharacterFactory

HEX = {"name": " Hex  of  <b>ice</b> ", "damage": "2,5", "aliases": "frost, ICE, ice"}


def test_an_ability_sent_twice_is_added_once_and_listed_in_words(cast, master, url, fill):
    data = fill(url("ability_create"), **HEX, applies_0_condition="slowed", applies_0_rounds="2")

    pages = [master.post(url("ability_create"), data, follow=True).text for _ in range(2)]

    ability = cast.campaign.abilities.get(name="Hex of <b>ice</b>")
    assert ability.aliases == ["frost", "ice"]
    assert all("damage 2.5 · brings: Slowed for 2 rounds" in page for page in pages)
    assert "<b>ice" not in pages[0]


def test_names_are_unique_in_any_case_and_nothing_typed_is_lost(cast, master, url, fill):
    cast.campaign.abilities.filter(key="bow").update(name="Ёж")
    cast.campaign.abilities.filter(key="sword").update(is_retired=True)

    for address, name, message in [
        (url("ability_create"), "еЖ", "already has “Ёж”"),
        (url("ability_edit", "bolt"), "SWORD", "Restore it"),
        (url("condition_copy", "held"), "held", "already has “Held”"),
    ]:
        page = master.post(address, fill(address, name=name, description="My words")).text
        assert message in page
        assert "My words" in page


def test_a_stale_edit_is_held_back_until_it_is_sent_again(cast, master, url, fill):
    address, bolt = url("ability_edit", "bolt"), cast.campaign.abilities.filter(key="bolt")
    mine, theirs = fill(address, damage="7"), fill(address, damage="5")
    assert [master.post(address, theirs).status_code for _ in range(2)] == [302, 302]

    refused = master.post(address, mine)

    assert "Someone changed this" in refused.text
    assert 'value="7"' in refused.text
    assert bolt.get().spec["damage"] == 5
    master.post(address, mine | {"version": refused.context["form"]["version"].value()})
    assert bolt.get().spec["damage"] == 7


def test_a_form_from_before_a_change_of_system_is_stale(cast, master, url, fill):
    data = fill(url("ability_edit", "shield"), cost="1")
    cast.campaign.system = "turns"
    cast.campaign.save()

    assert "Someone changed this" in master.post(url("ability_edit", "shield"), data).text


def test_a_copy_has_both_systems_keys_and_leaves_the_original(cast, master, url, fill):
    address = url("ability_copy", "shield")

    master.post(address, fill(address, cost="4"))

    original = cast.campaign.abilities.get(key="shield")
    copy = cast.campaign.abilities.get(name="Shield (copy)")
    assert original.spec["cost"] == 2
    assert copy.spec == original.spec | {"cost": 4}


def test_retiring_and_restoring_are_safe_to_send_twice(cast, master, url):
    for kind, rows in [
        ("ability", cast.campaign.abilities.filter(key="bolt")),
        ("condition", cast.campaign.conditions.filter(key="held")),
    ]:
        for action in ("retire", "retire", "restore", "restore"):
            page = master.post(url(f"{kind}_{action}", rows.get().key), follow=True).text
            assert rows.get().is_retired == (action == "retire")
            assert ("<summary>Retired" in page) == (action == "retire")


def test_a_full_book_takes_no_more(cast, master, url, fill, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONDITIONS", cast.campaign.conditions.count())
    address = url("condition_create")

    assert "holds at most" in master.post(address, fill(address, name="One more")).text


def test_a_new_ability_that_only_heals_is_no_attack_until_the_master_insists(
    cast, master, url, fill
):
    address = url("ability_create")
    page = master.post(address, fill(address, name="Balm", heal="4"), follow=True)
    balm = cast.campaign.abilities.get(name="Balm")
    assert balm.spec == {"heal": 4}
    assert "It deals no damage" in page.text

    address = url("ability_edit", balm.key)
    master.post(address, fill(address, kind="attack"))
    balm.refresh_from_db()
    assert balm.spec == {"kind": "attack", "heal": 4}


@pytest.mark.parametrize("key", ["commands", "flees"])
@pytest.mark.parametrize(("damage", "kind"), [("", None), ("2", "attack")])
def test_a_new_command_or_flight_is_an_attack_only_if_it_deals_damage(
    cast, master, url, fill, key, damage, kind
):
    CharacterFactory(campaign=cast.campaign, keeper=CharacterFactory(campaign=cast.campaign))
    address = url("ability_create")
    master.post(address, fill(address, name="Away", damage=damage, **{key: "on"}))
    spec = cast.campaign.abilities.get(name="Away").spec
    assert (spec[key], spec.get("kind")) == (True, kind)


def test_dice_typed_as_the_damage_are_taken_as_a_formula(cast, master, url, fill):
    address = url("ability_create")
    master.post(address, fill(address, name="Spark", damage="1к6+2"))
    spark = cast.campaign.abilities.get(name="Spark")
    assert spark.spec == {"kind": "attack", "damage": "1d6 + 2"}


@pytest.mark.parametrize(("applied", "kind"), [("", None), ("slowed", "attack")])
def test_a_new_cure_need_not_hit_unless_it_also_afflicts(cast, master, url, fill, applied, kind):
    address = url("ability_create")
    master.post(address, fill(address, name="Cure", removes=["held"], applies_0_condition=applied))

    assert cast.campaign.abilities.get(name="Cure").spec.get("kind") == kind
