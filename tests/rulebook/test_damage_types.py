import pytest


@pytest.fixture
def torch(cast):
    cast.campaign.options = {"damage_types": {"fire": {}}}
    cast.campaign.save()
    spec = {"kind": "attack", "damage_type": "fire"}
    return cast.campaign.abilities.create(name="Torch", spec=spec)


def test_a_renamed_type_keeps_its_abilities(master, url, fill, torch):
    master.post(url("options"), fill(url("options"), damage_types_0_name="flame"))

    torch.refresh_from_db()
    assert torch.spec["damage_type"] == "flame"


def test_a_type_in_use_is_not_removed(cast, master, url, fill, torch):
    answer = master.post(url("options"), fill(url("options"), damage_types_0_name=""))

    assert "“Torch” uses “fire”" in answer.text
    cast.campaign.refresh_from_db()
    assert cast.campaign.options == {"damage_types": {"fire": {}}}
