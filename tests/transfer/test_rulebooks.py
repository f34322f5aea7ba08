import pytest
from django.urls import reverse

from apps.campaigns.starter import install_starter_library
from tests.factories import AbilityFactory, ConditionFactory, MasterFactory
from tests.transfer.sending import as_upload


@pytest.fixture
def shared(db, client_of):
    master = MasterFactory(campaign__options={"min_length": 4})
    campaign = master.campaign
    install_starter_library(campaign)
    luck = campaign.stats.create(name="Luck")
    jinx = ConditionFactory(campaign=campaign, name="Сглаз", spec={"modifiers": {luck.key: -1}})
    AbilityFactory(campaign=campaign, name="Hex", spec={"applies": [{"condition": jinx.key}]})
    return client_of(master).get(reverse("rulebook_export", args=[campaign.key])).json()


def test_an_import_adds_and_updates_after_a_preview(shared, client_of):
    master = MasterFactory()
    campaign, client = master.campaign, client_of(master)
    luck = campaign.stats.create(name="luck")
    jinx = ConditionFactory(campaign=campaign, name="СГЛАЗ")
    own = AbilityFactory(campaign=campaign)
    url = reverse("rulebook_import", args=[campaign.key])
    preview = client.post(url, {"file": as_upload(shared)})
    assert "To replace yours: Сглаз" in preview.text
    assert campaign.abilities.get() == own
    for _twice in range(2):
        client.post(url, {"previewed": preview.context["previewed"], "with_options": "on"})
    assert campaign.abilities.count() == len(shared["rulebook"]["abilities"]) + 1
    assert campaign.abilities.get(name="Hex").spec == {"applies": [{"condition": jinx.key}]}
    assert campaign.conditions.get(pk=jinx.pk).spec == {"modifiers": {luck.key: -1}}
    campaign.refresh_from_db()
    assert campaign.options == {"min_length": 4}


def test_a_book_that_names_a_missing_condition_is_refused(shared, client_of):
    master = MasterFactory()
    shared["rulebook"]["conditions"].pop()
    url = reverse("rulebook_import", args=[master.campaign.key])
    assert "damaged" in client_of(master).post(url, {"file": as_upload(shared)}).text
    assert client_of(master).post(url, {"previewed": "forged"}).status_code == 409
    assert not master.campaign.abilities.exists()


def import_into(master, client_of, shared):
    client, url = client_of(master), reverse("rulebook_import", args=[master.campaign.key])
    preview = client.post(url, {"file": as_upload(shared)})
    if "previewed" in preview.context:
        client.post(url, {"previewed": preview.context["previewed"]})
    return preview.text


def test_a_starter_ability_made_ones_own_is_neither_replaced_nor_retired(shared, client_of):
    master = MasterFactory()
    abilities = master.campaign.abilities
    install_starter_library(master.campaign)
    abilities.filter(key="fireball").update(name="Stupefy", spec={"kind": "attack", "damage": 9})
    [frost] = [each for each in shared["rulebook"]["abilities"] if each["key"] == "frost"]
    frost["is_retired"] = True

    import_into(master, client_of, shared)

    assert abilities.get(name="Stupefy").spec["damage"] == 9
    assert abilities.filter(name="Fireball").exists()
    assert not abilities.get(key="frost").is_retired


def test_a_stat_named_like_a_renamed_one_is_refused(shared, client_of):
    master = MasterFactory()
    master.campaign.stats.create(key="evasion", name="Luck")
    assert "already has “Luck”" in import_into(master, client_of, shared)
    assert master.campaign.stats.count() == 1


def test_a_description_with_a_secret_is_refused(shared, client_of):
    master = MasterFactory()
    shared["rulebook"]["abilities"][-1]["description"] = "A curse [hide]on the king[/hide]"
    assert "[hide] hides nothing here" in import_into(master, client_of, shared)
    assert not master.campaign.abilities.exists()


def test_the_preview_shows_all_that_is_replaced(shared, client_of):
    master = MasterFactory(campaign__options={"patience": 20})
    campaign = master.campaign
    AbilityFactory(campaign=campaign, name="Hex", description="Mine", aliases=["Curse"])
    ConditionFactory(campaign=campaign, name="Сглаз", spec={"breaks_charge": True})
    shared["rulebook"]["stats"].append({"key": "armour", "name": "Shell", "is_retired": False})

    url = reverse("rulebook_import", args=[campaign.key])
    page = client_of(master).post(url, {"file": as_upload(shared)}).text

    for old in ("Mine", "Curse", "breaks a charge", "armour", "20"):
        assert f">{old}</del>" in page
    for new in ("Сглаз", "Luck −1", "Shell", "4"):
        assert f">{new}</ins>" in page


def test_a_change_after_the_preview_is_shown_and_not_overwritten(shared, client_of):
    master = MasterFactory()
    client, url = client_of(master), reverse("rulebook_import", args=[master.campaign.key])
    first = client.post(url, {"file": as_upload(shared)})
    AbilityFactory(campaign=master.campaign, name="Hex", description="Just written")

    second = client.post(url, {"previewed": first.context["previewed"]})

    assert "changed since the preview" in second.text
    assert master.campaign.abilities.get().description == "Just written"
    assert client.post(url, {"previewed": second.context["previewed"]}).status_code == 302
    assert master.campaign.abilities.get(name="Hex").description == ""
