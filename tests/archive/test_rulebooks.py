import pytest
from django.urls import reverse

from apps.campaigns.starter import install_starter_library
from tests.archive.transfers import as_upload
from tests.factories import AbilityFactory, ConditionFactory, MasterFactory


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
